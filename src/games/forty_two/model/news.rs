//! What the status bar says once a deal has been shown.

use crate::engine::{Name, side_by_side};
use crate::games::forty_two::rules::{Event, FortyTwo, Holder, Player, Settlement};
use crate::games::forty_two::text::{self as words, matches};
use crate::i18n::translate::list;

/// What came of the move that is being shown.
#[derive(Default)]
pub struct News {
    hand: Option<(Holder, u8)>,
    settlements: Vec<Settlement>,
    /// Those who have lost their last points.
    broke: Vec<Name>,
}

impl News {
    pub fn note(&mut self, event: &Event) {
        match event {
            Event::Result(holder, result) => self.hand = Some((holder.clone(), *result)),
            Event::Settled(settlement) => self.settlements.push(settlement.clone()),
            Event::Removed(name) | Event::Out(name) => self.broke.push(name.clone()),
            _ => {}
        }
    }

    /// The weightiest thing that happened, and who is next. `None` unless the move was a deal.
    pub fn status(&self, game: &FortyTwo) -> Option<String> {
        let (holder, result) = self.hand.as_ref()?;
        let headline = match &self.broke[..] {
            [] => words::round_in_short(&self.settlements)
                .unwrap_or_else(|| words::hand_result(holder, *result)),
            [name] if game.progress().is_some() => matches::out(name),
            [name] => words::removed(name),
            names => tr!("No points left: {names}", names = list(names)),
        };
        side_by_side([headline].into_iter().chain(whose_turn(game)))
    }
}

/// Someone who plays alone knows, and a computer goes on by itself.
pub fn whose_turn(game: &FortyTwo) -> Option<String> {
    let is_due = game.bettors().next().is_some_and(Player::is_person);
    (is_due && game.players().len() > 1).then(|| words::prompt(game))
}
