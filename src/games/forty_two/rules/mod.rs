//! Forty-Two: each hand is dealt up to 42, and compared with the house's.

mod card;
mod errors;
mod hand;
mod moves;
pub mod names;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use serde_json::{Value, json};

use crate::engine::{Chance, Game, MAX_STAKE, Name, Played, Tally};
pub use card::{Card, Deck, Rank, Suit};
pub use hand::{Hand, TARGET};
pub use moves::{Error, Event, Holder, Move, Settlement, Setup, Verdict};

pub const MAX_PLAYERS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: Name,
    pub points: u64,
    /// 0 for none.
    pub bet: u64,
    /// Of the hand dealt in this round.
    pub result: Option<u8>,
}

impl Player {
    pub fn largest_bet(&self) -> u64 {
        self.points.min(MAX_STAKE)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FortyTwo {
    players: Vec<Player>,
    deck: Deck,
}

impl FortyTwo {
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn deck(&self) -> Deck {
        self.deck
    }

    /// The players who have not dealt in this round.
    pub fn waiting(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.result.is_none())
    }

    pub fn is_house_due(&self) -> bool {
        !self.players.is_empty() && self.waiting().next().is_none()
    }

    fn seat_of(&self, name: &Name) -> Option<usize> {
        let names = || self.players.iter().map(|player| &player.name);
        // Ignoring case is slow, and saved moves spell the name exactly.
        let exactly = names().position(|seated| seated == name);
        exactly.or_else(|| names().position(|seated| seated.eq_ignoring_case(name)))
    }

    /// The seat of a player who has yet to deal.
    fn waiting_seat(&self, name: &Name) -> Result<usize, Error> {
        match self.seat_of(name) {
            None => Err(Error::NoSuchPlayer(name.clone())),
            Some(seat) if self.players[seat].result.is_some() => {
                Err(Error::AlreadyDealt(name.clone()))
            }
            Some(seat) => Ok(seat),
        }
    }

    fn betting_seat(&self, name: &Name) -> Result<usize, Error> {
        let seat = self.waiting_seat(name)?;
        (self.players[seat].bet > 0)
            .then_some(seat)
            .ok_or_else(|| Error::NoBet(name.clone()))
    }

    fn add_player(&mut self, name: &Name, points: u64) -> Result<Event, Error> {
        if self.players.len() >= MAX_PLAYERS {
            return Err(Error::TableFull);
        }
        if let Some(seat) = self.seat_of(name) {
            return Err(Error::NameTaken(self.players[seat].name.clone()));
        }
        if !(1..=MAX_STAKE).contains(&points) {
            return Err(Error::PointsOutOfRange);
        }
        self.players.push(Player {
            name: name.clone(),
            points,
            bet: 0,
            result: None,
        });
        Ok(Event::Joined(name.clone()))
    }

    fn bet(&mut self, name: &Name, amount: u64) -> Result<Event, Error> {
        let seat = self.waiting_seat(name)?;
        let player = &mut self.players[seat];
        if !(1..=player.largest_bet()).contains(&amount) {
            return Err(Error::BetOutOfRange {
                most: player.largest_bet(),
            });
        }
        player.bet = amount;
        Ok(Event::BetPlaced(player.name.clone(), amount))
    }

    fn deal(
        &mut self,
        holder: Holder,
        cards: &mut Option<Vec<Card>>,
        chance: &mut Chance,
    ) -> Result<(u8, Vec<Event>), Error> {
        let hand = Hand::deal(self.deck, cards.as_deref(), chance)?;
        let mut events = vec![Event::HandBegun(holder.clone())];
        for (index, card) in hand.cards().iter().enumerate() {
            let event = if hand.is_bust_card(index) {
                Event::BustCard
            } else {
                Event::Card
            };
            events.push(event(holder.clone(), *card));
            self.deck = self.deck.without(*card);
            events.extend((self.deck == Deck::FULL).then_some(Event::FreshDeck));
        }
        events.push(Event::Result(holder, hand.result()));
        *cards = Some(hand.cards().into());
        Ok((hand.result(), events))
    }

    fn settle(&mut self, house_result: u8, events: &mut Vec<Event>) {
        for player in &mut self.players {
            let result = player.result.take().unwrap_or(0);
            let verdict = match result.cmp(&house_result) {
                Ordering::Greater => Verdict::Win,
                Ordering::Equal => Verdict::Draw,
                Ordering::Less => Verdict::Loss,
            };
            let bet = std::mem::take(&mut player.bet);
            let settlement = Settlement {
                name: player.name.clone(),
                verdict,
                bet,
                result,
                house_result,
            };
            player.points = player.points.saturating_add_signed(settlement.gain());
            events.push(Event::Settled(settlement));
        }
        let broke = self.players.extract_if(.., |player| player.points == 0);
        events.extend(broke.map(|player| Event::Removed(player.name)));
        events.push(Event::RoundEnded);
        self.deck = Deck::FULL;
    }
}

impl Game for FortyTwo {
    const KEY: &str = "forty-two";
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Error = Error;

    fn new(_: &Setup) -> Result<Self, Error> {
        Ok(Self::default())
    }

    fn play(&mut self, mut mv: Move, chance: &mut Chance) -> Result<Played<Self>, Error> {
        // A million moves share their players' names instead of each keeping a copy.
        if let Move::Bet { name, .. }
        | Move::CancelBet { name }
        | Move::Deal { name, .. }
        | Move::RemovePlayer { name } = &mut mv
            && let Ok(seat) = self.waiting_seat(name)
        {
            *name = self.players[seat].name.clone();
        }
        let events = match (&mut mv, self.is_house_due()) {
            (Move::House { cards }, true) => {
                let (result, mut events) = self.deal(Holder::House, cards, chance)?;
                self.settle(result, &mut events);
                events
            }
            (Move::House { .. }, false) => return Err(Error::HouseIsNotDue),
            (_, true) => return Err(Error::HouseIsDue),
            (Move::AddPlayer { name, points }, _) => vec![self.add_player(name, *points)?],
            (Move::Bet { name, amount }, _) => vec![self.bet(name, *amount)?],
            (Move::RemovePlayer { name }, _) => {
                let seat = self.waiting_seat(name)?;
                vec![Event::Left(self.players.remove(seat).name)]
            }
            (Move::CancelBet { name }, _) => {
                let seat = self.betting_seat(name)?;
                self.players[seat].bet = 0;
                vec![Event::BetCanceled(self.players[seat].name.clone())]
            }
            (Move::Deal { name, cards }, _) => {
                let seat = self.betting_seat(name)?;
                let holder = Holder::Player(self.players[seat].name.clone());
                let (result, events) = self.deal(holder, cards, chance)?;
                self.players[seat].result = Some(result);
                events
            }
        };
        Ok(Played {
            completed: mv,
            events,
        })
    }

    fn legal_moves(&self) -> Vec<Move> {
        if self.is_house_due() {
            return vec![Move::House { cards: None }];
        }
        let mut moves = Vec::new();
        for player in self.waiting() {
            let name = || player.name.clone();
            moves.push(Move::RemovePlayer { name: name() });
            moves.extend([1, player.largest_bet()].map(|amount| Move::Bet {
                name: name(),
                amount,
            }));
            if player.bet > 0 {
                moves.extend([
                    Move::CancelBet { name: name() },
                    Move::Deal {
                        name: name(),
                        cards: None,
                    },
                ]);
            }
        }
        let newcomer = (1..)
            .filter_map(|number| Name::new(&number.to_string()).ok())
            .find(|name| self.seat_of(name).is_none());
        let newcomer = newcomer.filter(|_| self.players.len() < MAX_PLAYERS);
        moves.extend(newcomer.map(|name| Move::AddPlayer { name, points: 100 }));
        moves
    }

    fn is_over(&self) -> bool {
        false
    }

    fn is_draw(mv: &Move) -> bool {
        matches!(mv, Move::Deal { .. } | Move::House { .. })
    }

    fn report(&self) -> Value {
        let report = |player: &Player| {
            json!({
                "name": player.name,
                "points": player.points,
                "bet": player.bet,
                "result": player.result,
            })
        };
        let players: Value = self.players.iter().map(report).collect();
        json!({"players": players, "house_due": self.is_house_due()})
    }

    fn tally(event: &Event, tally: &mut Tally) {
        match event {
            Event::RoundEnded => tally.count("rounds"),
            Event::Settled(settlement) => {
                tally.count(["wins", "draws", "losses"][settlement.verdict as usize]);
                tally.add("net", settlement.gain());
                tally.add("perfect", (settlement.result == TARGET).into());
            }
            _ => {}
        }
    }
}
