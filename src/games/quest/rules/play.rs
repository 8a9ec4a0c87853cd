//! Playing a quest's moves.

use std::sync::Arc;

use serde_json::Value;

use super::dealing::Deals;
use super::{
    Board, Edition, Error, Event, Fight, Happening, Move, Orders, Outcome, Phase, Quest, Road,
    Setup, Witness, first_edition, lesson, nearest_arms, ready_made_party, report, second_edition,
};
use crate::engine::{Chance, Game, Played, Tally};

impl Game for Quest {
    const KEY: &str = "quest";
    const TODAY: &str = "today-quest";

    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Error = Error;

    fn new(setup: &Setup) -> Result<Self, Error> {
        let (party, arms) = setup.recruits()?;
        // The guided fight is the same in every edition.
        let pupils = ready_made_party();
        let fight = Fight::mustered(Edition::First, &pupils, nearest_arms(&pupils));
        let mut quest = Self {
            edition: setup.edition,
            level: setup.level,
            peril: setup.peril,
            company: setup.playing_company(),
            is_single: setup.single,
            party: Arc::new(party),
            arms,
            pupils: Some(Arc::new(pupils)),
            phase: Phase::Lesson,
            map: None,
            number: 1,
            road: Road::default(),
            fight,
            round_start: fight,
            deeds_done: 0,
            chapters: Vec::new(),
            unclaimed: Vec::new(),
        };
        if !setup.guided {
            quest.set_out();
        }
        Ok(quest)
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
            (Move::Map { map }, Phase::Map) => {
                self.unfold(*map.get_or_insert_with(|| second_edition::map(chance)))?;
            }
            (Move::Roads { roads }, Phase::Roads) => {
                let roads = roads.get_or_insert_with(|| {
                    self.dealer(chance).roads(&self.fight, self.road_count())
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
                self.pick(reward, &mut events);
            }
            (Move::Choose { option }, Phase::ChooseHero(ways)) => {
                self.unclaimed
                    .push(*ways.get(*option).ok_or(Error::NoSuchOption)?);
                self.hand_out(&mut events);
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
            (Phase::ChooseHero(ways), _) => options(ways.len()),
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
            Move::Map { .. }
                | Move::Roads { .. }
                | Move::Begin { .. }
                | Move::Monsters { .. }
                | Move::Rewards { .. }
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
                tally.add("goals", chapter.met_goal.into());
                tally.add("felled", chapter.feats.felled.into());
                tally.add("plunged", chapter.feats.plunged.into());
                tally.add("crossfire", chapter.feats.crossfire.into());
            }
            Event::QuestEnded {
                is_single: false,
                is_won,
                ..
            } => {
                tally.count("quests");
                tally.add("quests-won", (*is_won).into());
            }
            _ => {}
        }
    }
}

impl Quest {
    fn dealer<'a>(&'a self, chance: &'a mut Chance) -> Box<dyn Deals + 'a> {
        match self.edition {
            Edition::First => Box::new(first_edition::Dealer {
                level: self.level,
                stage: self.stage(),
                is_single: self.is_single,
                road: &self.road,
                chance,
            }),
            Edition::Second => Box::new(second_edition::Dealer::new(self, chance)),
        }
    }

    fn begin(&mut self, board: &Board, events: &mut Vec<Event>) -> Result<(), Error> {
        let mut fight = self.fight.on_board(board, &self.road)?;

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
        self.set_out();
        events.push(Event::LessonEnded { is_skipped });
    }
}
