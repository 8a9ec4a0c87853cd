//! What a screen reader is told once a person can act again. A bet and a hand that have been
//! settled by then are not told separately, since the settlement names both.

use glib::subclass::prelude::*;

use super::FortyTwoModel;
use crate::engine::{Described, Game, Name};
use crate::games::forty_two::rules::{Bettor, Event, FortyTwo, Hand, Holder, Settlement, names};
use crate::games::forty_two::text::{self as words, aloud, matches};
use crate::ui::{GameModel, Part};

/// What has happened since a person could last act.
#[derive(Default)]
pub struct PendingSpeech {
    /// The latest settlement of each player, with its hand.
    settled: Vec<(Settlement, Hand)>,
    /// The sentences for those who have lost their last points.
    broke: Vec<String>,
    /// The bets and results of the round that is still open.
    open: Vec<Event>,
    has_round_ended: bool,
    has_opened: bool,
}

impl PendingSpeech {
    pub fn opening() -> Self {
        Self {
            has_opened: true,
            ..Self::default()
        }
    }
}

impl FortyTwoModel {
    pub(super) fn note_for_speech(&self, event: &Event) {
        let mut pending_speech = self.imp().pending_speech.borrow_mut();
        match event {
            Event::BetPlaced(..) | Event::Result(Holder::Player(_), _) => {
                pending_speech.open.push(event.clone())
            }
            Event::Settled(settlement) => {
                let hand = self.hand_of(&settlement.name);
                pending_speech
                    .settled
                    .retain(|(old, _)| old.name != settlement.name);
                pending_speech.settled.push((settlement.clone(), hand));
            }
            Event::Removed(name) => pending_speech.broke.push(words::removed(name)),
            Event::Out(name) => pending_speech.broke.push(matches::out(name)),
            Event::RoundEnded => {
                pending_speech.open.clear();
                pending_speech.has_round_ended = true;
            }
            _ => {}
        }
    }

    pub(super) fn tell(&self) {
        let (pending_speech, game) = (
            self.imp().pending_speech.take(),
            self.imp().game.borrow().clone(),
        );
        let (page_state, mut lines) = (self.page_state(), Vec::new());
        let (people, computers): (Vec<_>, Vec<_>) = pending_speech
            .settled
            .iter()
            .partition(|(settlement, _)| settlement.is_person);
        let points = match people.len() == 1 && !computers.is_empty() {
            true => aloud::points_briefly,
            false => aloud::points,
        };
        for (settlement, hand) in &people {
            lines.push(words::settlement(settlement));
            let player = player_named(&game, &settlement.name).filter(|player| player.points > 0);
            lines.extend(player.map(points));
            // With others at the table a round has enough to tell, and the C key tells the cards.
            lines.extend(
                (pending_speech.settled.len() == 1).then(|| aloud::cards(hand, names::rank)),
            );
        }
        lines.extend(
            computers
                .iter()
                .map(|(settlement, _)| aloud::gain(settlement)),
        );
        lines.extend(pending_speech.broke);
        if let Some(progress) = game.progress().filter(|_| pending_speech.has_round_ended) {
            match game.leaders()[..] {
                _ if game.is_over() => {
                    let ending = [self.ending(), self.ending_summary()];
                    page_state.announce_as(Part::Outcome, &ending.join("\n"));
                }
                [leader] if people.len() == 1 => {
                    lines.push(matches::round(progress));
                    lines.push(tr!("{name} leads", name = leader.name));
                }
                _ => lines.push(game.standing()),
            }
        }
        lines.extend(
            pending_speech
                .open
                .iter()
                .flat_map(|event| self.open_lines(&game, event)),
        );
        if !lines.is_empty() || pending_speech.has_opened {
            page_state.announce(&lines.join("\n"));
            self.tell_next_bet(&game);
        }
    }

    /// A match's Deal button bets too, and does not say how much or for whom.
    fn tell_next_bet(&self, game: &FortyTwo) {
        let Some(player) = self.bettor().filter(|_| self.is_match() && self.can_bet()) else {
            return;
        };
        let people = game.players().iter().filter(|player| player.is_person());
        let whose = (people.count() > 1).then(|| matches::turn(&player.name));
        let lines = [whose.unwrap_or_default(), self.page_standing()];
        self.page_state()
            .announce_as(Part::Prompt, &lines.join("\n"));
    }

    fn open_lines(&self, game: &FortyTwo, event: &Event) -> Vec<String> {
        let computer = |name| player_named(game, name).filter(|player| !player.is_person());
        match event {
            Event::BetPlaced(name, amount) if computer(name).is_none() => {
                vec![words::bet(name, *amount)]
            }
            Event::Result(holder @ Holder::Player(name), result) => match computer(name) {
                Some(player) => vec![aloud::bet_and_hand(player, *result)],
                None => vec![
                    aloud::hand_result(holder, *result),
                    aloud::cards(&self.hand_of(name), names::rank),
                    aloud::odds(*result, game.deck()),
                ],
            },
            _ => Vec::new(),
        }
    }

    fn hand_of(&self, name: &Name) -> Hand {
        self.imp().past.recap().hand(&Holder::Player(name.clone()))
    }

    /// The hand on show, with its chances if it waits for the house.
    pub fn hand_in_words(&self) -> String {
        let (holder, hand) = (self.holder(), self.hand());
        if !hand.is_complete() {
            return tr!("{name} has no hand yet", name = self.holder_name());
        }
        let mut lines = vec![
            aloud::hand_result(&holder, hand.result()),
            self.remark(),
            aloud::cards(&hand, names::name),
        ];
        if holder != Holder::House && self.imp().past.recap().live_hand(&holder).is_some() {
            lines.push(aloud::odds(hand.result(), self.deck()));
        }
        lines.join("\n")
    }
}

fn player_named<'a>(game: &'a FortyTwo, name: &Name) -> Option<&'a Bettor> {
    game.players().iter().find(|player| player.name == *name)
}
