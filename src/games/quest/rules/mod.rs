//! A quest: six fights, with a reward and a choice of roads between them.

mod bestiary;
mod blows;
mod boss;
mod company;
mod dealing;
mod end_turn;
mod errors;
mod fight;
mod first_edition;
mod happening;
mod hazard;
mod hero;
mod journey;
mod laurels;
mod lesson;
mod moves;
mod objective;
mod orders;
mod party;
mod play;
mod report;
mod score;
mod search;
mod second_edition;
mod setup;
mod skills;
mod square;
#[cfg(test)]
mod tests;
mod travel;

use std::sync::Arc;

use crate::games::heroes::rules::{Arms, Character};
pub use bestiary::{Kind, Pattern, Side, Stance, Trick};
pub use boss::{BOSS_DAMAGE_LIMIT, Spell};
pub use company::{Company, ready_made_party, reserves};
pub use end_turn::{Cost, Forecast};
pub use errors::Error;
pub use fight::{
    Aim, Arrival, BOSS_ROUNDS, Creature, Fight, HEROES, MAX_CREATURES, MAX_MARKS, Outcome,
    SUPPLIES, Terrain,
};
pub use happening::{Attack, Cause, Happening, Witness};
pub use hazard::{HAZARD_DAMAGE, Hazard};
pub use hero::{Gift, Hero, Skill};
pub use journey::{Chapter, FIGHTS, Feats, Goal, Land, Map, RESTOCK, Reward, Road};
pub use laurels::{Exploit, Laurels};
pub use moves::{Event, Move};
pub use objective::{Objective, PENALTY, ROLL};
pub use orders::{Board, Nest, Orders, Plan};
pub use party::{Deed, Verb};
pub use score::Merit;
pub use search::Search;
pub use setup::{Edition, Level, Peril, Setup, nearest_arms};
pub use square::{Area, Direction, SIDE, Square};

/// What is due next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The monsters' part of a round of the guided fight.
    Lesson,
    Map,
    Roads,
    ChooseRoad([Road; 2]),
    Begin,
    Party,
    Monsters,
    Rewards,
    ChooseReward([Reward; 3]),
    /// One gift, once for each hero who can use it.
    ChooseHero(Vec<Reward>),
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Quest {
    edition: Edition,
    level: Level,
    peril: u8,
    company: Option<Company>,
    is_single: bool,
    party: Arc<[Character; HEROES]>,
    arms: [Arms; HEROES],
    /// The ready-made party, for as long as it is playing the guided fight.
    pupils: Option<Arc<[Character; HEROES]>>,
    phase: Phase,
    map: Option<Map>,
    /// The present fight's number, from 1.
    number: u8,
    road: Road,
    /// The present or latest fight, which also carries the supplies, wounds and gifts.
    fight: Fight,
    /// The fight as it was when the party's turn began.
    round_start: Fight,
    deeds_done: usize,
    chapters: Vec<Chapter>,
    /// Rewards that have yet to be handed out, the next one last.
    unclaimed: Vec<Reward>,
}

impl Quest {
    pub fn level(&self) -> Level {
        self.level
    }

    pub fn edition(&self) -> Edition {
        self.edition
    }

    pub fn peril(&self) -> u8 {
        self.peril
    }

    pub fn company(&self) -> Option<Company> {
        self.company
    }

    pub fn map(&self) -> Option<&Map> {
        self.map.as_ref()
    }

    /// What the reward of supplies adds.
    pub fn restock(&self) -> u8 {
        RESTOCK - u8::from(Peril::Scarcity.applies_at(self.peril))
    }

    pub fn is_single(&self) -> bool {
        self.is_single
    }

    pub fn is_guided(&self) -> bool {
        self.pupils.is_some()
    }

    /// The heroes who are fighting now.
    pub fn party(&self) -> &[Character; HEROES] {
        self.pupils.as_ref().unwrap_or(&self.party)
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn number(&self) -> u8 {
        self.number
    }

    pub fn road(&self) -> &Road {
        &self.road
    }

    pub fn fight(&self) -> &Fight {
        &self.fight
    }

    pub fn round_start(&self) -> &Fight {
        &self.round_start
    }

    /// How many deeds the party has done in this round.
    pub fn deeds_done(&self) -> usize {
        self.deeds_done
    }

    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// How the quest ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let last = self.chapters.last().filter(|_| self.phase == Phase::Over)?;
        Some(last.outcome)
    }

    pub fn is_won(&self) -> bool {
        self.outcome() == Some(Outcome::Won)
    }

    /// A party that has lost keeps none.
    pub fn supplies_kept(&self) -> u8 {
        match self.outcome() {
            None | Some(Outcome::Won) => self.fight.supplies,
            Some(_) => 0,
        }
    }

    /// The one move that the guided fight allows now, if it is that strict.
    pub fn scripted_move(&self) -> Option<Move> {
        let is_due = self.is_guided() && self.phase == Phase::Party;
        let script = lesson::script(self.fight.round).filter(|_| is_due)?;
        Some(
            script
                .get(self.deeds_done)
                .map_or(Move::END_TURN, |deed| (*deed).into()),
        )
    }

    /// The move that needs no player, with its chance left open.
    pub fn forced_move(&self) -> Option<Move> {
        match self.phase {
            Phase::Lesson => Some(Move::Lesson {}),
            Phase::Map => Some(Move::Map { map: None }),
            Phase::Roads => Some(Move::Roads { roads: None }),
            Phase::Begin => Some(Move::Begin { board: None }),
            Phase::Monsters => Some(Move::Monsters { orders: None }),
            Phase::Rewards => Some(Move::Rewards { rewards: None }),
            _ => None,
        }
    }
}
