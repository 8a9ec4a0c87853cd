//! Hint, its reasons, the review of a quest, and the players that the benchmark sets beside Hint.

#[cfg(feature = "bench")]
pub mod bench;
mod harm;
mod options;
mod reason;
mod review;
#[cfg(test)]
mod tests;
mod worth;
#[cfg(any(test, feature = "bench"))]
pub mod yardsticks;

use super::rules::{Cost, Deed, Fight, Move, Phase, Quest, Search};
use crate::engine::{Chance, Coached};
use harm::Turn;
pub use harm::{Harm, Source, Victim};
use options::best_option;
pub use options::{Motive, motive};
pub use reason::{Reason, Remedy};
pub use review::{Habit, Regret, Round};
use worth::worth;

/// The best whole turn that the search finds. It sees the board alone, and so nothing of chance.
pub fn best_turn(fight: &Fight) -> Vec<Deed> {
    Search {
        width: 32,
        enough: i32::MAX,
    }
    .run(fight, worth)
    .deeds
}

/// What is left of the best turn. While the player follows the hints, they keep to one plan.
pub fn rest_of_turn(quest: &Quest) -> Vec<Deed> {
    let (mut fight, mut plan) = (*quest.round_start(), best_turn(quest.round_start()));
    for deed in plan.drain(..quest.deeds_done().min(plan.len())) {
        fight.perform(deed, &mut ());
    }
    if fight == *quest.fight() {
        plan
    } else {
        best_turn(quest.fight())
    }
}

/// Where Hint's turn leads, from the present position to the monsters' last blow.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    pub cost: Cost,
    /// Whether a hero takes damage to keep an arriving monster out.
    pub blocks: bool,
    /// Why the next hero does what they do.
    pub reason: Reason,
}

pub fn prospect(quest: &Quest) -> Prospect {
    let plan = rest_of_turn(quest);
    let turn = Turn::play(quest.fight(), &plan);
    Prospect {
        cost: turn.cost(),
        blocks: turn.planned.marked().meets(turn.planned.party_squares()),
        reason: Reason::for_plan(quest.fight(), &plan),
    }
}

/// The next move of whoever is due.
pub fn advice(quest: &Quest) -> Option<Move> {
    let fixed = quest.forced_move().or_else(|| quest.scripted_move());
    fixed.or_else(|| match quest.phase() {
        Phase::Party => Some(
            rest_of_turn(quest)
                .first()
                .map_or(Move::END_TURN, |deed| (*deed).into()),
        ),
        _ => best_option(quest).map(|option| Move::Choose { option }),
    })
}

impl Coached for Quest {
    fn auto_move(&self, _: &mut Chance) -> Option<Move> {
        advice(self)
    }

    fn is_lesson(&self) -> bool {
        self.is_guided()
    }
}
