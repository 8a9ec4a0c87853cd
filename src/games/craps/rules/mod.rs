//! Craps, on the one-bet Classic table and the full Casino table.

mod dice;
mod errors;
mod moves;
pub mod names;
mod payout;
mod spot;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::engine::{Chance, Game, MAX_STAKE, Played, Tally};
pub use dice::{Call, Dice};
pub use moves::{BetResult, Error, Event, Move, Resolution, Setup, Table};
pub use payout::{Outcome, outcome};
pub use spot::{Bet, POINTS, Spot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Craps {
    table: Table,
    bank: u64,
    point: Option<u8>,
    bets: BTreeMap<Spot, u64>,
    wins: u64,
    losses: u64,
    /// The dice that lie on the table, and what they meant.
    last_roll: Option<(Dice, Call)>,
}

impl Craps {
    pub fn table(&self) -> Table {
        self.table
    }

    pub fn bank(&self) -> u64 {
        self.bank
    }

    pub fn point(&self) -> Option<u8> {
        self.point
    }

    pub fn wins(&self) -> u64 {
        self.wins
    }

    pub fn losses(&self) -> u64 {
        self.losses
    }

    pub fn last_roll(&self) -> Option<(Dice, Call)> {
        self.last_roll
    }

    pub fn stake(&self, spot: Spot) -> u64 {
        self.bets.get(&spot).copied().unwrap_or(0)
    }

    pub fn bets(&self) -> impl Iterator<Item = (Spot, u64)> {
        self.bets.iter().map(|(spot, stake)| (*spot, *stake))
    }

    pub fn on_table(&self) -> u64 {
        self.bets.values().sum()
    }

    /// Whether a Classic round is decided and waits for Play Again.
    pub fn awaits_again(&self) -> bool {
        let decided = |(_, call): (Dice, Call)| call.player_won().is_some();
        self.table == Table::Classic && self.last_roll.is_some_and(decided)
    }

    pub fn check_roll(&self) -> Result<(), Error> {
        if self.is_over() {
            Err(Error::Over)
        } else if self.awaits_again() {
            Err(Error::RoundDecided)
        } else {
            Ok(())
        }
    }

    pub fn check_again(&self) -> Result<(), Error> {
        match self.table {
            _ if self.is_over() => Err(Error::Over),
            Table::Casino => Err(Error::NoRoundsAtCasino),
            Table::Classic if self.awaits_again() => Ok(()),
            Table::Classic => Err(Error::RoundUndecided),
        }
    }

    /// Whether the spot takes bets now, whatever their amount.
    pub fn check_open(&self, spot: Spot) -> Result<(), Error> {
        self.check_roll()?;
        match (spot.bet(), spot.flat()) {
            _ if self.table == Table::Classic && spot != Spot::PASS => Err(Error::PassOnly),
            _ if spot.has_traveled() => Err(Error::AlreadyTraveled),
            (Bet::Pass | Bet::DontPass, _) if self.point.is_some() => Err(Error::PointIsOn),
            (_, Some(flat)) if self.stake(flat) == 0 => Err(Error::NeedsFlatBet(flat)),
            (Bet::Come | Bet::DontCome | Bet::PassOdds | Bet::DontPassOdds, _) => {
                self.point.map(drop).ok_or(Error::NeedsPoint)
            }
            _ => Ok(()),
        }
    }

    pub fn check_bet(&self, spot: Spot, amount: u64) -> Result<(), Error> {
        self.check_open(spot)?;
        if amount == 0 {
            return Err(Error::EmptyBet);
        }
        if amount > self.bank {
            return Err(Error::AboveBank { bank: self.bank });
        }
        let total = self.stake(spot) + amount;
        match self.odds_limit(spot) {
            Some((multiple, most)) if total > most => Err(Error::AboveOddsLimit { multiple, most }),
            _ if total > MAX_STAKE => Err(Error::SpotFull),
            _ => Ok(()),
        }
    }

    pub fn check_take_down(&self, spot: Spot) -> Result<(), Error> {
        self.check_roll()?;
        if self.stake(spot) == 0 {
            Err(Error::NothingThere)
        } else if spot.is_contract(self.point) {
            Err(Error::Contract)
        } else {
            Ok(())
        }
    }

    /// For odds: the multiple of the flat bet that they may reach, and that many chips.
    pub fn odds_limit(&self, spot: Spot) -> Option<(u64, u64)> {
        let flat = self.stake(spot.flat()?);
        let multiple = payout::odds_multiple(spot.bet(), spot.number().or(self.point)?);
        Some((multiple, multiple * flat))
    }

    /// What these dice would do to the chips on the table.
    pub fn results_of(&self, dice: Dice) -> Vec<BetResult> {
        self.bets()
            .map(|(spot, stake)| BetResult {
                spot,
                stake,
                outcome: outcome(spot, stake, self.point, dice),
            })
            .filter(|result| result.outcome != Outcome::Stands)
            .collect()
    }

    fn place(&mut self, spot: Spot, amount: u64) -> Result<Vec<Event>, Error> {
        self.check_bet(spot, amount)?;
        self.bank -= amount;
        *self.bets.entry(spot).or_default() += amount;
        Ok(vec![Event::Placed { spot, amount }])
    }

    fn take_down(&mut self, spot: Spot) -> Result<Vec<Event>, Error> {
        self.check_take_down(spot)?;
        let mut events = Vec::new();
        for spot in spot.odds().into_iter().chain([spot]) {
            if let Some(amount) = self.bets.remove(&spot) {
                self.bank += amount;
                events.push(Event::TakenDown { spot, amount });
            }
        }
        Ok(events)
    }

    fn roll(&mut self, dice: Dice) -> Vec<Event> {
        let (point, call) = (self.point, Call::of(dice, self.point));
        let results = self.results_of(dice);
        self.pay(&results);
        match call.player_won() {
            Some(true) => (self.wins, self.point) = (self.wins + 1, None),
            Some(false) => (self.losses, self.point) = (self.losses + 1, None),
            None => self.point = point.or(Some(dice.total())),
        }
        self.last_roll = Some((dice, call));
        let resolution = Resolution {
            dice,
            call,
            point,
            results,
            worth: self.bank + self.on_table(),
        };
        vec![Event::Rolled(dice), Event::Resolved(resolution)]
    }

    fn pay(&mut self, results: &[BetResult]) {
        for result in results {
            let stays = result.spot.bet().stays_up_after_a_win();
            match result.outcome {
                Outcome::Wins(profit) if stays => {
                    self.bank += profit;
                    continue;
                }
                Outcome::Wins(profit) => self.bank += result.stake + profit,
                Outcome::Returned => self.bank += result.stake,
                Outcome::Loses | Outcome::Moves(_) | Outcome::Stands => {}
            }
            self.bets.remove(&result.spot);
        }
        // Only now, so that a bet arriving on a number is not swept up with the one decided there.
        for result in results {
            if let Outcome::Moves(destination) = result.outcome {
                self.bets.insert(destination, result.stake);
            }
        }
    }
}

impl Game for Craps {
    const KEY: &str = "craps";
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Error = Error;

    fn new(setup: &Setup) -> Result<Self, Error> {
        if setup.bank > MAX_STAKE {
            return Err(Error::BankTooLarge);
        }
        Ok(Self {
            table: setup.table,
            bank: setup.bank,
            point: None,
            bets: BTreeMap::new(),
            wins: 0,
            losses: 0,
            last_roll: None,
        })
    }

    fn play(&mut self, mut mv: Move, chance: &mut Chance) -> Result<Played<Self>, Error> {
        let events = match &mut mv {
            Move::Bet { on, number, amount } => self.place(Spot::new(*on, *number)?, *amount)?,
            Move::TakeDown { on, number } => self.take_down(Spot::new(*on, *number)?)?,
            Move::Roll { dice } => {
                self.check_roll()?;
                let faces = dice.get_or_insert_with(|| [chance.die(6), chance.die(6)]);
                self.roll(Dice::new(*faces)?)
            }
            Move::Again {} => {
                self.check_again()?;
                self.last_roll = None;
                vec![Event::RoundBegun]
            }
        };
        Ok(Played {
            completed: mv,
            events,
        })
    }

    fn legal_moves(&self) -> Vec<Move> {
        let bets = Spot::all()
            .flat_map(|spot| [1, 7, 30].map(|amount| (spot, amount)))
            .filter(|(spot, amount)| self.check_bet(*spot, *amount).is_ok())
            .map(|(spot, amount)| Move::bet(spot, amount));
        let removable = Spot::all().filter(|spot| self.check_take_down(*spot).is_ok());
        bets.chain(removable.map(Move::take_down))
            .chain(self.check_roll().ok().map(|()| Move::ROLL))
            .chain(self.check_again().ok().map(|()| Move::Again {}))
            .collect()
    }

    fn is_over(&self) -> bool {
        self.bank == 0 && self.bets.is_empty()
    }

    fn is_draw(mv: &Move) -> bool {
        matches!(mv, Move::Roll { .. })
    }

    fn report(&self) -> Value {
        let bets: Vec<_> = self
            .bets()
            .map(
                |(spot, stake)| json!({"on": spot.bet(), "number": spot.number(), "amount": stake}),
            )
            .collect();
        json!({
            "bank": self.bank,
            "point": self.point,
            "bets": bets,
            "wins": self.wins,
            "losses": self.losses,
        })
    }

    fn tally(event: &Event, tally: &mut Tally) {
        let Event::Resolved(roll) = event else { return };
        tally.count("rolls");
        for face in roll.dice.faces() {
            tally.count_die(6, face);
        }
        if let Some(won) = roll.call.player_won() {
            tally.count(if won { "wins" } else { "losses" });
        }
        tally.add("net", roll.net());
        tally.keep_best("roll", roll.net());
    }
}
