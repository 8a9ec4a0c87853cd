//! Skirmish: a party of characters fights monsters on a square grid.

mod errors;
mod fighter;
mod grid;
mod moves;
#[cfg(test)]
mod tests;
mod turn;

use std::ops::Range;
use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};

use crate::engine::{Chance, Game, Played, Tally};
pub use fighter::{Fighter, Side};
pub use grid::{Area, Path, Reach, SIZES, STEPS, Square};
pub use moves::{Attack, Error, Event, Grapple, Hit, Move, Setup};
pub use turn::DISARMED_TURNS;

/// A fight. Its creatures are numbered from 0, the party first.
#[derive(Clone, Debug, PartialEq)]
pub struct Skirmish {
    size: u8,
    fighters: Arc<[Fighter]>,
    party_size: usize,
    creatures: Vec<Creature>,
    free: Area,
    /// Empty until the fight begins.
    order: Arc<[usize]>,
    /// The place in the order of the creature whose turn it is.
    place: usize,
    round: u32,
    steps: u8,
    acted: bool,
    winner: Option<Side>,
}

/// What changes about a creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Creature {
    pub hp: i32,
    pub at: Option<Square>,
    /// Its turns left without an action.
    pub disarmed: u8,
}

impl Skirmish {
    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn fighters(&self) -> &[Fighter] {
        &self.fighters
    }

    pub fn fighter(&self, creature: usize) -> &Fighter {
        &self.fighters[creature]
    }

    pub fn creature(&self, creature: usize) -> Creature {
        self.creatures[creature]
    }

    /// Which one it is, from 1, if several creatures have its name.
    pub fn number_among_namesakes(&self, creature: usize) -> Option<usize> {
        let name = &self.fighter(creature).name;
        let namesakes = |among: &[Fighter]| among.iter().filter(|f| f.name == *name).count();
        (namesakes(&self.fighters) > 1).then(|| namesakes(&self.fighters[..=creature]))
    }

    /// The numbers of a side's creatures, standing or not.
    pub fn members(&self, side: Side) -> Range<usize> {
        match side {
            Side::Party => 0..self.party_size,
            Side::Monsters => self.party_size..self.creatures.len(),
        }
    }

    /// A side's creatures that still stand, and where.
    pub fn on_board(&self, side: Side) -> impl Iterator<Item = (usize, Square)> {
        self.members(side)
            .filter_map(|creature| Some((creature, self.creatures[creature].at?)))
    }

    pub fn free(&self) -> Area {
        self.free
    }

    pub fn order(&self) -> &[usize] {
        &self.order
    }

    pub fn turn(&self) -> Option<usize> {
        self.order.get(self.place).copied()
    }

    /// The side that is to move, while the fight is on.
    pub fn side_to_move(&self) -> Option<Side> {
        Some(self.fighter(self.check_turn().ok()?).side)
    }

    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn steps(&self) -> u8 {
        self.steps
    }

    pub fn winner(&self) -> Option<Side> {
        self.winner
    }

    /// Where the creature whose turn it is can walk.
    pub fn reach(&self) -> Reach {
        let start = self.check_turn().ok().and_then(|c| self.creatures[c].at);
        start.map_or_else(Reach::default, |at| Reach::new(at, self.steps, self.free))
    }

    /// The enemies that can be attacked or disarmed now.
    pub fn targets(&self) -> impl Iterator<Item = usize> {
        (0..self.creatures.len()).filter(|target| self.check_action(*target).is_ok())
    }

    /// The creature whose turn it is, if the fight is on.
    pub fn check_turn(&self) -> Result<usize, Error> {
        match self.winner {
            Some(_) => Err(Error::Over),
            None => self.turn().ok_or(Error::NotBegun),
        }
    }

    pub fn check_walk(&self, to: Square) -> Result<Path, Error> {
        if self.creatures[self.check_turn()?].at == Some(to) {
            return Err(Error::AlreadyThere);
        }
        self.check_free(to, &self.free)?;
        match self.steps {
            0 => Err(Error::NoStepsLeft),
            steps => self.reach().path(to).ok_or(Error::OutOfReach { steps }),
        }
    }

    /// The creature whose turn it is, if it still has its action.
    pub fn check_armed(&self) -> Result<usize, Error> {
        let actor = self.check_turn()?;
        if self.creatures[actor].disarmed > 0 {
            Err(Error::Disarmed)
        } else if self.acted {
            Err(Error::AlreadyActed)
        } else {
            Ok(actor)
        }
    }

    /// The creature whose turn it is, if it can attack or disarm the target.
    pub fn check_action(&self, target: usize) -> Result<usize, Error> {
        let actor = self.check_armed()?;
        let creature = self.creatures.get(target).ok_or(Error::NoSuchCreature)?;
        if self.fighter(target).side == self.fighter(actor).side {
            return Err(Error::NotAnEnemy);
        }
        let there = creature.at.ok_or(Error::Unconscious)?;
        match self.creatures[actor].at {
            Some(here) if here.distance(there) == 1 => Ok(actor),
            _ => Err(Error::NotAdjacent),
        }
    }
}

impl Game for Skirmish {
    const KEY: &str = "skirmish";
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Error = Error;

    fn new(setup: &Setup) -> Result<Self, Error> {
        setup.check()?;
        let party = setup.party.iter().map(Fighter::from);
        let monsters = setup.monsters.iter().map(Fighter::from);
        let fighters: Arc<[_]> = party.chain(monsters).collect();
        let fresh = |fighter: &Fighter| Creature {
            hp: fighter.max_hp,
            at: None,
            disarmed: 0,
        };
        Ok(Self {
            size: setup.size,
            creatures: fighters.iter().map(fresh).collect(),
            fighters,
            party_size: setup.party.len(),
            free: Area::grid(setup.size),
            order: Arc::default(),
            place: 0,
            round: 0,
            steps: 0,
            acted: false,
            winner: None,
        })
    }

    fn play(&mut self, mut mv: Move, chance: &mut Chance) -> Result<Played<Self>, Error> {
        let mut events = Vec::new();
        self.apply(&mut mv, chance, &mut |event| events.push(event))?;
        Ok(Played {
            completed: mv,
            events,
        })
    }

    fn legal_moves(&self) -> Vec<Move> {
        match self.check_turn() {
            Err(Error::NotBegun) => vec![Move::BEGIN],
            Err(_) => Vec::new(),
            Ok(_) => {
                let squares = (self.reach().area() & self.free).squares();
                let actions = |target| [Move::attack(target), Move::disarm(target)];
                squares
                    .map(|to| Move::Walk { to })
                    .chain(self.targets().flat_map(actions))
                    .chain([Move::END_TURN])
                    .collect()
            }
        }
    }

    fn is_over(&self) -> bool {
        self.winner.is_some()
    }

    fn is_draw(mv: &Move) -> bool {
        !matches!(mv, Move::Walk { .. } | Move::EndTurn {})
    }

    fn is_computers(&self, _: &Move) -> bool {
        self.side_to_move() == Some(Side::Monsters)
    }

    fn report(&self) -> Value {
        json!({
            "turn": self.turn(),
            "steps": self.steps,
            "acted": self.acted,
            "creatures": self.creatures,
            "winner": self.winner,
        })
    }

    fn tally(event: &Event, tally: &mut Tally) {
        match *event {
            Event::Joined { d20, .. } => tally.count_die(20, d20),
            Event::Grappled(Grapple { d20, .. }) => {
                d20.into_iter().for_each(|face| tally.count_die(20, face));
            }
            Event::Attacked(Attack { side, d20, hit, .. }) => {
                tally.count_die(20, d20);
                if side == Side::Party {
                    tally.count("attacks");
                    if let Some(Hit { damage, .. }) = hit {
                        tally.count("hits");
                        tally.keep_best("blow", damage.into());
                    }
                }
            }
            Event::Fell { side, .. } => tally.count(match side {
                Side::Party => "heroes-fallen",
                Side::Monsters => "monsters-fallen",
            }),
            Event::Won(Side::Party) => tally.count("wins"),
            Event::Won(Side::Monsters) => tally.count("losses"),
            Event::TurnBegan { .. } | Event::Walked { .. } => {}
        }
    }
}
