//! Forty-Two: each hand is dealt up to 42, and compared with the house's.

mod card;
mod errors;
mod hand;
mod matches;
mod moves;
pub mod names;
mod player;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use crate::engine::{Chance, Game, MAX_CARRIED, MAX_STAKE, Name, Played, Player, Tally};
pub use card::{Card, Deck, Rank, Suit};
pub use hand::{Hand, TARGET};
pub use matches::{MATCH_LENGTHS, MATCH_PLAYERS, Match, match_stakes, seats_from};
pub use moves::{Carried, Error, Event, Holder, MatchSetup, Move, Settlement, Setup, Verdict};
pub use player::Bettor;

pub const MAX_PLAYERS: usize = 20;
pub const MATCH_MODE: &str = "forty-two-match";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FortyTwo {
    players: Vec<Bettor>,
    deck: Deck,
    progress: Option<Match>,
}

impl FortyTwo {
    pub fn players(&self) -> &[Bettor] {
        &self.players
    }

    pub fn deck(&self) -> Deck {
        self.deck
    }

    /// The players who may bet and deal now: in a match, only the one whose turn it is.
    pub fn bettors(&self) -> impl Iterator<Item = &Bettor> {
        let (is_free_play, next) = (self.progress.is_none(), self.next_seat());
        let seated = self.players.iter().enumerate();
        seated
            .filter(move |(seat, player)| {
                player.is_waiting() && (is_free_play || next == Some(*seat))
            })
            .map(|(_, player)| player)
    }

    /// The first who may bet and deal now, going round the table from this seat.
    pub fn bettor_from(&self, holder: &Holder) -> Option<&Bettor> {
        let first = match holder {
            Holder::Player(name) if self.progress.is_none() => self.seat_of(name),
            _ => None,
        };
        let mut onward = self
            .players
            .iter()
            .skip(first.unwrap_or(self.players.len()));
        onward
            .find(|player| player.is_waiting())
            .or_else(|| self.bettors().next())
    }

    pub fn is_house_due(&self) -> bool {
        !self.players.is_empty() && !self.is_over() && !self.players.iter().any(Bettor::is_waiting)
    }

    /// What this player may bet.
    pub fn stakes(&self, player: &Bettor) -> RangeInclusive<u64> {
        match self.progress {
            Some(_) => match_stakes(player.points),
            None => 1..=player.points.min(MAX_STAKE),
        }
    }

    /// The allowed bet that is nearest to this amount.
    pub fn nearest_stake(&self, player: &Bettor, amount: u64) -> u64 {
        let (least, most) = self.stakes(player).into_inner();
        amount.max(least).min(most)
    }

    fn seat_of(&self, name: &Name) -> Option<usize> {
        let names = || self.players.iter().map(|player| &player.name);
        // Ignoring case is slow, and saved moves spell the name exactly.
        let exactly = names().position(|seated| seated == name);
        exactly.or_else(|| names().position(|seated| seated.eq_ignoring_case(name)))
    }

    /// The seat of a player who may bet and deal now.
    fn waiting_seat(&self, name: &Name) -> Result<usize, Error> {
        match self.seat_of(name) {
            None => Err(Error::NoSuchPlayer(name.clone())),
            Some(seat) if self.players[seat].result.is_some() => {
                Err(Error::AlreadyDealt(name.clone()))
            }
            Some(seat) => match self.next_seat().filter(|next| *next != seat) {
                Some(next) => Err(Error::TurnOf(self.players[next].name.clone())),
                None => Ok(seat),
            },
        }
    }

    fn betting_seat(&self, name: &Name) -> Result<usize, Error> {
        let seat = self.waiting_seat(name)?;
        (self.players[seat].bet > 0)
            .then_some(seat)
            .ok_or_else(|| Error::NoBet(name.clone()))
    }

    fn seat(&mut self, player: Bettor) -> Result<(), Error> {
        if self.players.len() >= MAX_PLAYERS {
            return Err(Error::TableFull);
        }
        if let Some(seat) = self.seat_of(&player.name) {
            return Err(Error::NameTaken(self.players[seat].name.clone()));
        }
        self.players.push(player);
        Ok(())
    }

    fn add_player(&mut self, name: &Name, points: u64, most: u64) -> Result<Event, Error> {
        if !(1..=most).contains(&points) {
            return Err(Error::PointsOutOfRange { most });
        }
        self.seat(Bettor::new(name.clone(), points))?;
        Ok(Event::Joined(name.clone()))
    }

    fn bet(&mut self, name: &Name, amount: u64) -> Result<Event, Error> {
        let seat = self.waiting_seat(name)?;
        let stakes = self.stakes(&self.players[seat]);
        if !stakes.contains(&amount) {
            let (least, most) = stakes.into_inner();
            return Err(Error::BetOutOfRange { least, most });
        }
        let player = &mut self.players[seat];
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
            let Some(result) = player.result.take() else {
                continue;
            };
            let bet = std::mem::take(&mut player.bet);
            player.past_bets = [bet, player.past_bets[0]];
            let settlement = Settlement {
                name: player.name.clone(),
                is_person: player.is_person(),
                verdict: Verdict::of(result, house_result),
                bet,
                result,
                house_result,
            };
            player.points = player.points.saturating_add_signed(settlement.gain());
            player.net += settlement.gain();
            events.push(Event::Settled(settlement));
        }
        self.deck = Deck::FULL;
        if let Some(progress) = self.progress {
            return self.end_match_round(progress, events);
        }
        let broke = self.players.extract_if(.., |player| player.points == 0);
        events.extend(broke.map(|player| Event::Removed(player.name)));
        events.push(Event::RoundEnded);
    }
}

impl Game for FortyTwo {
    const KEY: &str = "forty-two";
    const HAS_OPEN_SEATS: bool = true;
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Error = Error;

    fn new(setup: &Setup) -> Result<Self, Error> {
        let mut game = Self::default();
        match &setup.match_setup {
            Some(_) if !setup.carried.is_empty() => return Err(Error::CarriedIntoMatch),
            Some(setup) => game.begin_match(setup)?,
            None => {
                for Carried { name, points } in &setup.carried {
                    game.add_player(name, *points, MAX_CARRIED)?;
                }
            }
        }
        Ok(game)
    }

    fn mode(setup: &Setup) -> &'static str {
        match setup.match_setup {
            Some(_) => MATCH_MODE,
            None => Self::KEY,
        }
    }

    fn play(&mut self, mut mv: Move, chance: &mut Chance) -> Result<Played<Self>, Error> {
        if self.is_over() {
            return Err(Error::MatchIsOver);
        }
        // Moves share their players' names, since a record may have a million of them.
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
            (Move::AddPlayer { .. } | Move::RemovePlayer { .. }, _) if self.progress.is_some() => {
                return Err(Error::SeatsAreFixed);
            }
            (Move::AddPlayer { name, points }, _) => {
                vec![self.add_player(name, *points, MAX_STAKE)?]
            }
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
        let (mut moves, is_free_play) = (Vec::new(), self.progress.is_none());
        for player in self.bettors() {
            let name = || player.name.clone();
            moves.extend(is_free_play.then(|| Move::RemovePlayer { name: name() }));
            let (least, most) = self.stakes(player).into_inner();
            moves.extend([least, most].map(|amount| Move::Bet {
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
        let newcomer = newcomer.filter(|_| is_free_play && self.players.len() < MAX_PLAYERS);
        moves.extend(newcomer.map(|name| Move::AddPlayer { name, points: 100 }));
        moves
    }

    fn is_seating(mv: &Move) -> bool {
        matches!(mv, Move::AddPlayer { .. })
    }

    fn seated(&self) -> Vec<Player> {
        self.players().iter().map(Bettor::player).collect()
    }

    fn is_over(&self) -> bool {
        self.progress.is_some_and(|progress| progress.is_over)
    }

    fn is_draw(mv: &Move) -> bool {
        matches!(mv, Move::Deal { .. } | Move::House { .. })
    }

    fn is_computers(&self, _: &Move) -> bool {
        self.next_player().is_some_and(|player| !player.is_person())
    }

    fn report(&self) -> Value {
        let report = |player: &Bettor| {
            json!({
                "name": player.name,
                "points": player.points,
                "bet": player.bet,
                "result": player.result,
            })
        };
        let players: Value = self.players.iter().map(report).collect();
        let mut report = json!({"players": players, "house_due": self.is_house_due()});
        if let Some(progress) = self.progress {
            report["round"] = progress.round.into();
            report["next"] = json!(self.next_player().map(|player| &player.name));
        }
        if self.is_over() {
            let winners = self.leaders().into_iter();
            report["winners"] = winners.map(|player| json!(player.name)).collect();
        }
        report
    }

    fn tally(event: &Event, tally: &mut Tally) {
        match event {
            Event::RoundEnded => tally.count("rounds"),
            Event::MatchEnded { people_won, .. } => {
                tally.count("matches");
                tally.add("matches-won", (*people_won == Some(true)).into());
            }
            Event::Settled(settlement) if settlement.is_person => {
                tally.count(["wins", "draws", "losses"][settlement.verdict as usize]);
                tally.add("perfect", (settlement.result == TARGET).into());
            }
            _ => {}
        }
    }
}
