//! What the status bar says once a deal has been shown.

use crate::engine::{Name, side_by_side};
use crate::games::forty_two::rules::{Event, FortyTwo, Holder, Settlement};
use crate::games::forty_two::text::{self as words, matches};
use crate::i18n::translate::list;

/// What came of the move that is being shown.
#[derive(Default)]
pub struct MoveSummary {
    hand: Option<(Holder, u8)>,
    settlements: Vec<Settlement>,
    /// Those who have lost their last points.
    broke: Vec<Name>,
}

impl MoveSummary {
    pub fn note(&mut self, event: &Event) {
        match event {
            Event::Result(holder, result) => self.hand = Some((holder.clone(), *result)),
            Event::Settled(settlement) => self.settlements.push(settlement.clone()),
            Event::Removed(name) | Event::Out(name) => self.broke.push(name.clone()),
            _ => {}
        }
    }

    pub fn hands_settled(&self) -> usize {
        self.settlements.len()
    }

    /// Who is to bet after this move, if it was a deal and that needs saying.
    pub fn whose_turn(&self, game: &FortyTwo) -> Option<String> {
        let (dealt_to, _) = self.hand.as_ref()?;
        // Someone who plays alone knows, and a computer goes on by itself.
        let needs_saying = game.players().len() > 1 && game.bettor_from(dealt_to)?.is_person();
        needs_saying.then(|| words::prompt(game, dealt_to))
    }

    /// The most important thing that happened, and who is next. `None` unless the move was a deal.
    pub fn status(&self, game: &FortyTwo) -> Option<String> {
        let (holder, result) = self.hand.as_ref()?;
        let headline = match &self.broke[..] {
            [] => words::round_in_short(&self.settlements)
                .unwrap_or_else(|| words::hand_result(holder, *result)),
            [name] if game.progress().is_some() => matches::out(name),
            [name] => words::removed(name),
            names => tr!("No points left: {names}", names = list(names)),
        };
        side_by_side([headline].into_iter().chain(self.whose_turn(game)))
    }
}
