//! Craps, on the one-bet Classic table and the full Casino table.

mod bet;
mod checks;
mod dice;
mod errors;
mod group;
mod house;
mod moves;
pub mod names;
mod payout;
mod progress;
mod spot;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

pub use bet::{Bet, POINTS};
pub use dice::{Call, Dice};
pub use group::Group;
pub use house::{House, OddsLimit};
pub use moves::{BetResult, Error, Event, Move, Resolution, Setup, Table};
pub use payout::{Outcome, outcome};
pub use progress::{Progress, Totals};
pub use spot::{Spot, Spots};

use crate::engine::{Chance, Game, MAX_CARRIED, MAX_STAKE, Played, Tally};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Craps {
    table: Table,
    house: House,
    opening_bank: u64,
    bank: u64,
    progress: Progress,
    stakes: [u32; Spot::COUNT],
    /// The spots whose stake is not 0.
    in_play: Spots,
    /// Whether the player has called each bet working or off.
    calls: [Option<bool>; Spot::COUNT],
    wins: u64,
    losses: u64,
    /// The dice that lie on the table, and what they meant.
    last_roll: Option<(Dice, Call)>,
}

impl Craps {
    pub fn table(&self) -> Table {
        self.table
    }

    pub fn house(&self) -> &House {
        &self.house
    }

    pub fn bank(&self) -> u64 {
        self.bank
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub fn point(&self) -> Option<u8> {
        self.progress.point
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
        self.stakes[spot.index()].into()
    }

    pub fn in_play(&self) -> Spots {
        self.in_play
    }

    pub fn bets(&self) -> impl Iterator<Item = (Spot, u64)> {
        self.in_play.iter().map(|spot| (spot, self.stake(spot)))
    }

    pub fn on_table(&self) -> u64 {
        self.bets().map(|(_, stake)| stake).sum()
    }

    /// The bank plus the chips on the table.
    pub fn worth(&self) -> u64 {
        self.bank + self.on_table()
    }

    pub fn gain(&self) -> i64 {
        self.worth() as i64 - self.opening_bank as i64
    }

    /// Whether the player has called the bet working or off.
    pub fn call_on(&self, spot: Spot) -> Option<bool> {
        self.calls[spot.index()]
    }

    #[inline]
    pub fn place(&mut self, spot: Spot, amount: u64) -> Result<(), Error> {
        self.check_bet(spot, amount)?;
        self.bank -= amount;
        self.set_stake(spot, self.stake(spot) + amount);
        Ok(())
    }

    /// Takes down a bet or a part of it, and reports what comes back from each spot.
    #[inline]
    pub fn take_down(
        &mut self,
        spot: Spot,
        amount: Option<u64>,
        mut report: impl FnMut(Spot, u64),
    ) -> Result<(), Error> {
        self.check_take_down(spot, amount)?;
        let amount = amount.unwrap_or(self.stake(spot));
        let odds = spot
            .odds()
            .filter(|odds| amount == self.stake(spot) && self.stake(*odds) > 0);
        for (spot, amount) in odds
            .map(|odds| (odds, self.stake(odds)))
            .into_iter()
            .chain([(spot, amount)])
        {
            self.bank += amount;
            self.set_stake(spot, self.stake(spot) - amount);
            report(spot, amount);
        }
        Ok(())
    }

    /// Pays the table, and reports each bet that does not simply stand. The window and the lab both
    /// roll through here.
    #[inline]
    pub fn roll(&mut self, dice: Dice, mut report: impl FnMut(BetResult)) -> Call {
        let mut arrivals = [None; 2];
        for spot in self.in_play.iter() {
            let stake = self.stake(spot);
            let outcome = match self.is_off(spot) {
                true => payout::outcome_while_off(spot, dice),
                false => outcome(spot, stake, &self.house, self.progress, dice),
            };
            match outcome {
                Outcome::Stands => continue,
                Outcome::Wins(profit) if spot.bet().stays_up_after_a_win() => self.bank += profit,
                Outcome::Wins(profit) => self.settle(spot, stake + profit),
                Outcome::Returned => self.settle(spot, stake),
                Outcome::Loses => self.settle(spot, 0),
                Outcome::Moves(destination) => {
                    self.settle(spot, 0);
                    arrivals[usize::from(spot.bet() == Bet::DontCome)] = Some((destination, stake));
                }
            }
            report(BetResult {
                spot,
                stake,
                outcome,
            });
        }
        // Only now, so that a bet arriving on a number is not swept up with the one decided there.
        for (destination, stake) in arrivals.into_iter().flatten() {
            self.set_stake(destination, stake);
        }
        let call = Call::of(dice, self.point());
        self.wins += u64::from(call.passed() == Some(true));
        self.losses += u64::from(call.passed() == Some(false));
        (self.progress, self.last_roll) = (self.progress.after(dice), Some((dice, call)));
        call
    }

    /// What these dice would do to the chips on the table.
    pub fn results_of(&self, dice: Dice) -> Vec<BetResult> {
        let mut results = Vec::new();
        self.clone().roll(dice, |result| results.push(result));
        results
    }

    fn settle(&mut self, spot: Spot, to_bank: u64) {
        self.bank += to_bank;
        self.set_stake(spot, 0);
    }

    #[inline]
    fn set_stake(&mut self, spot: Spot, stake: u64) {
        // No spot holds more than `MAX_STAKE`, which fits.
        self.stakes[spot.index()] = stake as u32;
        self.in_play.set(spot, stake > 0);
        if stake == 0 {
            self.calls[spot.index()] = None;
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
        let (house, carried) = (setup.house.unwrap_or_default(), setup.carried.unwrap_or(0));
        house.check()?;
        match setup.table {
            _ if setup.bank > MAX_STAKE => Err(Error::BankTooLarge),
            _ if carried > MAX_CARRIED => Err(Error::CarriedTooMuch),
            Table::Classic if setup.house.is_some() => Err(Error::HouseAtClassic),
            table => Ok(Self {
                table,
                house,
                opening_bank: setup.bank + carried,
                bank: setup.bank + carried,
                progress: Progress::default(),
                stakes: [0; Spot::COUNT],
                in_play: Spots::default(),
                calls: [None; Spot::COUNT],
                wins: 0,
                losses: 0,
                last_roll: None,
            }),
        }
    }

    fn play(&mut self, mut mv: Move, chance: &mut Chance) -> Result<Played<Self>, Error> {
        let mut events = Vec::new();
        match &mut mv {
            &mut Move::Bet { on, number, amount } => {
                let spot = Spot::new(on, number)?;
                self.place(spot, amount)?;
                events.push(Event::Placed { spot, amount });
            }
            &mut Move::TakeDown { on, number, amount } => {
                self.take_down(Spot::new(on, number)?, amount, |spot, amount| {
                    events.push(Event::TakenDown { spot, amount })
                })?
            }
            &mut Move::Call {
                on,
                number,
                working,
            } => {
                let spot = Spot::new(on, number)?;
                self.check_call(spot)?;
                self.calls[spot.index()] = working;
                events.push(Event::Called {
                    spot,
                    is_off: self.is_off(spot),
                });
            }
            Move::Roll { dice } => {
                self.check_roll()?;
                let dice = Dice::new(*dice.get_or_insert_with(|| [chance.die(6), chance.die(6)]))?;
                let (point, mut results) = (self.point(), Vec::new());
                let call = self.roll(dice, |result| results.push(result));
                let worth = self.worth();
                events.extend([
                    Event::Rolled(dice),
                    Event::Resolved(Resolution {
                        dice,
                        call,
                        point,
                        results,
                        worth,
                    }),
                ]);
            }
            Move::Again {} => {
                self.check_again()?;
                self.last_roll = None;
                events.push(Event::RoundBegun);
            }
        }
        Ok(Played {
            completed: mv,
            events,
        })
    }

    fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for spot in Spot::all() {
            let least = if self.stake(spot) == 0 {
                self.least_on(spot)
            } else {
                1
            };
            let amounts = [least, least + 6, least + 29]
                .into_iter()
                .filter(|amount| self.check_bet(spot, *amount).is_ok());
            moves.extend(amounts.map(|amount| Move::bet(spot, amount)));
        }
        for (spot, stake) in self.bets() {
            if self.check_take_down(spot, None).is_ok() {
                moves.push(Move::take_down(spot));
            }
            if stake > 1 && self.check_take_down(spot, Some(1)).is_ok() {
                moves.push(Move::reduce(spot, 1));
            }
            if self.check_call(spot).is_ok() {
                moves.extend(
                    [Some(true), Some(false), None].map(|working| Move::call(spot, working)),
                );
            }
        }
        moves.extend(self.check_roll().ok().map(|()| Move::ROLL));
        moves.extend(self.check_again().ok().map(|()| Move::Again {}));
        moves
    }

    fn is_over(&self) -> bool {
        self.bank == 0 && self.in_play.is_empty()
    }

    fn is_draw(mv: &Move) -> bool {
        matches!(mv, Move::Roll { .. })
    }

    fn report(&self) -> Value {
        let describe = |(spot, stake): (Spot, u64)| {
            let mut bet = json!({"on": spot.bet(), "number": spot.number(), "amount": stake});
            if let Some(working) = self.call_on(spot) {
                bet["working"] = working.into();
            }
            bet
        };
        let bets: Vec<_> = self.bets().map(describe).collect();
        json!({"bank": self.bank, "point": self.point(), "bets": bets, "wins": self.wins, "losses": self.losses})
    }

    fn tally(event: &Event, tally: &mut Tally) {
        let Event::Resolved(roll) = event else { return };
        tally.count("rolls");
        tally.count_pair(roll.dice.faces());
        if let Some(won) = roll.call.passed() {
            tally.count(if won { "wins" } else { "losses" });
        }
        tally.add("net", roll.net());
        if roll.net() > 0 {
            tally.keep_best("roll", roll.net());
        }
    }
}
