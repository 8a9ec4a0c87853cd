//! Playing a quest's moves.

use std::sync::Arc;

use serde_json::Value;

use super::first_edition::Dealer;
use super::{
    Board, Chapter, Error, Event, FIGHTS, Fight, HEROES, Happening, Level, Move, Orders, Outcome,
    Phase, Quest, Road, Setup, Witness, lesson, ready_made_party, report,
};
use crate::engine::{Chance, Game, Played, Tally};
use crate::games::heroes::rules::Character;

/// The place in a quest whose strength a single fight has.
const SINGLE_STAGE: u8 = 4;

impl Game for Quest {
    const KEY: &str = "quest";
    const TODAY: &str = "today-quest";

    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Error = Error;

    fn new(setup: &Setup) -> Result<Self, Error> {
        let party: [Character; HEROES] = match setup.party.clone() {
            Some(party) => party.try_into().map_err(|_| Error::PartySize)?,
            None => ready_made_party(),
        };
        party
            .iter()
            .try_for_each(Character::check)
            .map_err(Error::Character)?;
        let pupils = setup.guided.then(|| Arc::new(ready_made_party()));
        let fight = Fight::mustered(pupils.as_deref().unwrap_or(&party));
        Ok(Self {
            level: setup.level,
            is_single: setup.single,
            party: Arc::new(party),
            phase: if setup.guided {
                Phase::Lesson
            } else {
                Phase::Roads
            },
            pupils,
            number: 1,
            road: Road::default(),
            fight,
            round_start: fight,
            deeds_done: 0,
            chapters: Vec::new(),
        })
    }

    fn play(&mut self, mut mv: Move, chance: &mut Chance) -> Result<Played<Self>, Error> {
        let mut events = Vec::new();
        match (&mut mv, self.phase.clone()) {
            (_, Phase::Over) => return Err(Error::Over),
            (Move::SkipLesson {}, _) if self.is_guided() => self.end_lesson(true, &mut events),
            (Move::Lesson {}, Phase::Lesson) if self.fight.round == 0 => {
                self.begin(&lesson::board(), &mut events)?;
            }
            (Move::Lesson {}, Phase::Lesson) => {
                self.begin_round(self.fight, &lesson::orders(&self.fight), &mut events)?;
            }
            (Move::Roads { roads }, Phase::Roads) => {
                let (count, is_single) = (self.road_count(), self.is_single);
                let roads = roads.get_or_insert_with(|| {
                    self.dealer(chance).roads(&self.fight, count, is_single)
                });
                self.offer_roads(roads, &mut events)?;
            }
            (Move::Choose { option }, Phase::ChooseRoad(roads)) => {
                self.take_road(roads.get(*option).ok_or(Error::NoSuchOption)?, &mut events);
            }
            (Move::Begin { board }, Phase::Begin) => {
                let board = board.get_or_insert_with(|| self.dealer(chance).board(&self.fight));
                self.begin(board, &mut events)?;
            }
            (Move::Monsters { orders }, Phase::Monsters) => {
                let orders = orders.get_or_insert_with(|| self.dealer(chance).orders(&self.fight));
                self.begin_round(self.fight, orders, &mut events)?;
            }
            (Move::Rewards { rewards }, Phase::Rewards) => {
                let rewards =
                    *rewards.get_or_insert_with(|| self.dealer(chance).rewards(&self.fight));
                if !rewards.iter().all(|reward| self.fight.can_take(*reward)) {
                    return Err(Error::BadReward);
                }
                self.phase = Phase::ChooseReward(rewards);
            }
            (Move::Choose { option }, Phase::ChooseReward(rewards)) => {
                let reward = *rewards.get(*option).ok_or(Error::NoSuchOption)?;
                self.fight.take(reward);
                events.push(Event::Rewarded(reward));
                if let Some(chapter) = self.chapters.last_mut() {
                    chapter.picked = Some(reward);
                }
                (self.number, self.phase) = (self.number + 1, Phase::Roads);
            }
            (mv, Phase::Party) => self.play_party(mv, &mut events)?,
            _ => return Err(Error::NotDue),
        }
        Ok(Played {
            completed: mv,
            events,
        })
    }

    fn legal_moves(&self) -> Vec<Move> {
        let options = |count| (0..count).map(|option| Move::Choose { option }).collect();
        let mut moves = match (&self.phase, self.scripted_move()) {
            (_, Some(scripted)) => vec![scripted],
            (Phase::Party, _) => self
                .fight
                .deeds()
                .map(Move::from)
                .chain([Move::END_TURN])
                .collect(),
            (Phase::ChooseRoad(roads), _) => options(roads.len()),
            (Phase::ChooseReward(rewards), _) => options(rewards.len()),
            _ => Vec::from_iter(self.forced_move()),
        };
        moves.extend(self.is_guided().then_some(Move::SkipLesson {}));
        moves
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn is_draw(mv: &Move) -> bool {
        matches!(
            mv,
            Move::Roads { .. } | Move::Begin { .. } | Move::Monsters { .. } | Move::Rewards { .. }
        )
    }

    fn is_computers(&self, mv: &Move) -> bool {
        matches!(mv, Move::Lesson {})
    }

    /// The party's turn is final once the monsters have struck or the fight is decided.
    fn is_past_undoing(&self) -> bool {
        self.phase != Phase::Party
    }

    fn report(&self) -> Value {
        report::of(self)
    }

    fn tally(event: &Event, tally: &mut Tally) {
        match event {
            Event::FightEnded(chapter) => {
                tally.add("fights-won", (chapter.outcome == Outcome::Won).into());
                tally.add("goals", chapter.met_goal().into());
                tally.add("felled", chapter.feats.felled.into());
                tally.add("plunged", chapter.feats.plunged.into());
                tally.add("crossfire", chapter.feats.crossfire.into());
            }
            Event::QuestEnded {
                level,
                is_single: false,
                is_won,
                score,
            } => {
                tally.count("quests");
                tally.add("quests-won", (*is_won).into());
                tally.keep_best(level.best_score_key(), (*score).into());
            }
            _ => {}
        }
    }
}

impl Level {
    pub fn best_score_key(self) -> &'static str {
        ["best-easy", "best-normal", "best-hard"][self as usize]
    }
}

impl Quest {
    fn stage(&self) -> u8 {
        if self.is_single {
            SINGLE_STAGE
        } else {
            self.number
        }
    }

    fn dealer<'a>(&'a self, chance: &'a mut Chance) -> Dealer<'a> {
        Dealer {
            level: self.level,
            stage: self.stage(),
            road: &self.road,
            chance,
        }
    }

    fn road_count(&self) -> usize {
        if (2..FIGHTS).contains(&self.number) {
            2
        } else {
            1
        }
    }

    fn offer_roads(&mut self, roads: &[Road], events: &mut Vec<Event>) -> Result<(), Error> {
        let is_sound = |road: &Road| {
            (1..=4).contains(&road.monsters.len())
                && road.boss().is_some() == (self.stage() == FIGHTS)
                && !road.monsters[1..].iter().any(|kind| kind.is_boss())
        };
        if roads.len() != self.road_count() || !roads.iter().all(is_sound) {
            return Err(Error::BadRoads);
        }
        if !roads
            .iter()
            .filter_map(|road| road.reward)
            .all(|reward| self.fight.can_take(reward))
        {
            return Err(Error::BadReward);
        }
        match roads {
            [left, right] => self.phase = Phase::ChooseRoad([left.clone(), right.clone()]),
            _ => self.take_road(&roads[0], events),
        }
        Ok(())
    }

    fn take_road(&mut self, road: &Road, events: &mut Vec<Event>) {
        (self.road, self.phase) = (road.clone(), Phase::Begin);
        events.push(Event::RoadTaken(road.clone()));
    }

    fn begin(&mut self, board: &Board, events: &mut Vec<Event>) -> Result<(), Error> {
        let mut fight = self.fight.on_board(board, self.road.goal)?;
        if fight.boss().is_some() != (self.stage() == FIGHTS) {
            return Err(Error::BadBoard);
        }
        if self.is_guided() {
            fight.last_round = lesson::ROUNDS;
        }
        events.note(&fight, Happening::Began);
        self.begin_round(fight, &board.orders, events)
    }

    fn begin_round(
        &mut self,
        fight: Fight,
        orders: &Orders,
        events: &mut Vec<Event>,
    ) -> Result<(), Error> {
        self.fight = fight.after_orders(orders, events)?;
        (self.round_start, self.deeds_done, self.phase) = (self.fight, 0, Phase::Party);
        Ok(())
    }

    fn play_party(&mut self, mv: &Move, events: &mut Vec<Event>) -> Result<(), Error> {
        if self.scripted_move().is_some_and(|scripted| scripted != *mv) {
            return Err(Error::OffScript);
        }
        match mv.deed() {
            Some(deed) => {
                self.fight.check(deed)?;
                self.fight.perform(deed, events);
                self.deeds_done += 1;
            }
            None if *mv == Move::END_TURN => {
                self.fight.end_turn(events);
                self.phase = if self.is_guided() {
                    Phase::Lesson
                } else {
                    Phase::Monsters
                };
            }
            None => return Err(Error::NotDue),
        }
        let outcome = self.fight.outcome();
        if outcome.is_some() || self.phase != Phase::Party {
            events.push(Event::RoundEnded {
                start: Box::new(self.round_start),
                end: Box::new(self.fight),
            });
        }
        match outcome {
            Some(_) if self.is_guided() => self.end_lesson(false, events),
            Some(outcome) => self.end_fight(outcome, events),
            None => {}
        }
        Ok(())
    }

    fn end_lesson(&mut self, is_skipped: bool, events: &mut Vec<Event>) {
        (self.pupils, self.phase) = (None, Phase::Roads);
        self.fight = Fight::mustered(&self.party);
        events.push(Event::LessonEnded { is_skipped });
    }

    fn end_fight(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        let chapter = Chapter {
            road: self.road.clone(),
            outcome,
            rounds: self.fight.round,
            feats: self.fight.feats,
            picked: None,
        };
        let prize = self.road.reward.filter(|_| chapter.met_goal());
        self.chapters.push(chapter.clone());
        events.push(Event::FightEnded(chapter));
        if outcome != Outcome::Won || self.is_single || self.number == FIGHTS {
            self.phase = Phase::Over;
            events.push(Event::QuestEnded {
                level: self.level,
                is_single: self.is_single,
                is_won: self.is_won(),
                score: self.score(),
            });
            return;
        }
        self.fight.revive();
        if let Some(prize) = prize {
            self.fight.take(prize);
            events.push(Event::Rewarded(prize));
        }
        self.phase = Phase::Rewards;
    }
}
