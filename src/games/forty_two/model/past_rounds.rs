//! What the page remembers of earlier rounds, which the game's state does not hold.

use std::collections::HashMap;

use crate::engine::Name;
use crate::games::forty_two::rules::{Deck, Event, FortyTwo, Hand, Holder, Settlement};
use crate::games::forty_two::text as words;
use crate::i18n::numbers::whole;
use crate::ui::{LogEntry, LogLine, Recap, Tone};

/// A line in the history of rounds.
#[derive(Clone)]
pub struct Settled {
    pub round: u32,
    pub settlement: Settlement,
}

impl LogEntry for Settled {
    fn line(&self, _: usize) -> LogLine {
        LogLine::new(
            whole(self.round),
            words::settlement(&self.settlement),
            Tone::of(self.settlement.gain()),
        )
    }
}

#[derive(Clone, Default)]
struct SeatRecord {
    hand: Hand,
    /// How many rounds had ended when the hand was dealt.
    dealt_after: u32,
    settled: Option<Settled>,
}

#[derive(Clone, Default)]
pub struct PastRounds {
    seats: HashMap<Holder, SeatRecord>,
    /// How many rounds have ended.
    rounds: u32,
    /// Whether the last round's results lie on the table, as they do until the next bet.
    pub shows_results: bool,
    /// Those who lost their last points in the last round. Their hands stay until the next bet.
    pub just_out: Vec<Name>,
    /// The deck that the next card comes from.
    pub deck: Deck,
    /// Whose turn it last was to do something.
    pub latest: Holder,
}

impl PastRounds {
    /// The last hand that was dealt to this seat, as far as it has been shown.
    pub fn hand(&self, holder: &Holder) -> Hand {
        let memory = self.seats.get(holder);
        memory.map(|memory| memory.hand.clone()).unwrap_or_default()
    }

    /// That hand, if it belongs to the round that is being played.
    pub fn live_hand(&self, holder: &Holder) -> Option<&Hand> {
        let memory = self.seats.get(holder)?;
        (memory.dealt_after == self.rounds).then_some(&memory.hand)
    }

    /// How many rounds back that hand was dealt, if it has left the table.
    pub fn age_of_hand(&self, holder: &Holder) -> Option<u32> {
        let age = self.rounds - self.seats.get(holder)?.dealt_after;
        (age > u32::from(self.shows_results)).then_some(age)
    }

    pub fn last_result(&self, holder: &Holder) -> Option<&Settlement> {
        let settled = self.seats.get(holder)?.settled.as_ref()?;
        (settled.round >= self.rounds).then_some(&settled.settlement)
    }

    /// The last round's result, while it lies on the table.
    pub fn fresh_result(&self, holder: &Holder) -> Option<&Settlement> {
        self.last_result(holder).filter(|_| self.shows_results)
    }
}

impl Recap for PastRounds {
    type Game = FortyTwo;
    type Entry = Settled;

    fn opening(game: &FortyTwo) -> Self {
        let first = game.players().first();
        Self {
            latest: first.map_or(Holder::House, |player| Holder::Player(player.name.clone())),
            ..Self::default()
        }
    }

    fn note(&mut self, event: &Event) -> Option<Settled> {
        match event {
            Event::HandBegun(holder) => {
                let memory = self.seats.entry(holder.clone()).or_default();
                (memory.hand, memory.dealt_after) = (Hand::default(), self.rounds);
                self.latest = holder.clone();
            }
            Event::Card(holder, card) | Event::BustCard(holder, card) => {
                self.seats.get_mut(holder)?.hand.take(*card);
                self.deck = self.deck.without(*card);
            }
            Event::Settled(settlement) => {
                let memory = self
                    .seats
                    .get_mut(&Holder::Player(settlement.name.clone()))?;
                memory.settled = Some(Settled {
                    round: self.rounds + 1,
                    settlement: settlement.clone(),
                });
                return memory.settled.clone();
            }
            Event::Joined(name) | Event::BetPlaced(name, _) | Event::BetCanceled(name) => {
                for out in self.just_out.drain(..) {
                    self.seats.remove(&Holder::Player(out));
                }
                (self.latest, self.shows_results) = (Holder::Player(name.clone()), false);
            }
            Event::Removed(name) => self.just_out.push(name.clone()),
            Event::Left(name) => {
                self.seats.remove(&Holder::Player(name.clone()));
            }
            Event::RoundEnded => {
                (self.rounds, self.deck, self.shows_results) = (self.rounds + 1, Deck::FULL, true);
            }
            Event::FreshDeck
            | Event::Result(..)
            | Event::Out(_)
            | Event::RoundBegun(_)
            | Event::MatchEnded { .. } => {}
        }
        None
    }
}
