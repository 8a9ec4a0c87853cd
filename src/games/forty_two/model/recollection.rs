//! What the page remembers of earlier rounds, which the game's state does not hold.

use std::collections::HashMap;

use crate::engine::Name;
use crate::games::forty_two::rules::{Deck, Event, FortyTwo, Hand, Holder, Settlement};
use crate::games::forty_two::text as words;
use crate::i18n::numbers::whole;
use crate::ui::{LogEntry, LogLine, Recap, Tone};

/// A line in the history of rounds.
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
pub struct Memory {
    pub hand: Hand,
    /// The deck that the house drew from against this hand, once it has.
    pub faced: Option<Deck>,
    pub settlement: Option<Settlement>,
}

#[derive(Clone, Default)]
pub struct Recollection {
    pub seats: HashMap<Holder, Memory>,
    /// Those who lost their last points in the last round. Their hands stay until the next bet.
    pub just_out: Vec<Name>,
    pub deck: Deck,
    pub rounds: u32,
    /// Whose turn it last was to do something.
    pub latest: Holder,
}

impl Recap for Recollection {
    type Game = FortyTwo;
    type Entry = Settled;

    fn note(&mut self, event: &Event) -> Option<Settled> {
        match event {
            Event::HandBegun(holder) => {
                if *holder == Holder::House {
                    self.seats
                        .values_mut()
                        .for_each(|memory| memory.faced = Some(self.deck));
                }
                let memory = self.seats.entry(holder.clone()).or_default();
                (memory.hand, memory.faced) = Default::default();
                self.latest = holder.clone();
            }
            Event::Card(holder, card) | Event::BustCard(holder, card) => {
                self.seats.get_mut(holder)?.hand.take(*card);
                self.deck = self.deck.without(*card);
            }
            Event::Settled(settlement) => {
                self.seats
                    .get_mut(&Holder::Player(settlement.name.clone()))?
                    .settlement = Some(settlement.clone());
                return Some(Settled {
                    round: self.rounds + 1,
                    settlement: settlement.clone(),
                });
            }
            Event::Joined(name) | Event::BetPlaced(name, _) | Event::BetCanceled(name) => {
                for out in self.just_out.drain(..) {
                    self.seats.remove(&Holder::Player(out));
                }
                self.latest = Holder::Player(name.clone());
            }
            Event::Removed(name) => self.just_out.push(name.clone()),
            Event::Left(name) => _ = self.seats.remove(&Holder::Player(name.clone())),
            Event::RoundEnded => (self.rounds, self.deck) = (self.rounds + 1, Deck::FULL),
            Event::FreshDeck | Event::Result(..) => {}
        }
        None
    }
}
