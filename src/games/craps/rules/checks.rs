//! What may be done at the table now.

use super::{Bet, Call, Craps, Dice, Error, Spot, Table, Totals, payout};
use crate::engine::{Game, MAX_STAKE};

impl Craps {
    /// Whether a Classic round is decided and waits for Play Again.
    pub fn awaits_again(&self) -> bool {
        let decided = |(_, call): (Dice, Call)| call.passed().is_some();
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
    #[inline]
    pub fn check_open(&self, spot: Spot) -> Result<(), Error> {
        self.check_roll()?;
        let progress = self.progress;
        match (spot.bet(), spot.flat()) {
            _ if self.table == Table::Classic && spot != Spot::PASS => Err(Error::PassOnly),
            _ if spot.has_traveled() => Err(Error::AlreadyTraveled),
            (Bet::Pass | Bet::DontPass, _) if progress.point.is_some() => Err(Error::PointIsOn),
            (_, Some(flat)) if self.stake(flat) == 0 => Err(Error::NeedsFlatBet(flat)),
            (Bet::Come | Bet::DontCome | Bet::PassOdds | Bet::DontPassOdds, _)
                if progress.point.is_none() =>
            {
                Err(Error::NeedsPoint)
            }
            (Bet::Small | Bet::Tall | Bet::All, _) if progress.rolled != Totals::NONE => {
                Err(Error::NeedsSeven)
            }
            (Bet::Fire, _) if progress.shooter_has_rolled => Err(Error::NeedsNewShooter),
            _ => Ok(()),
        }
    }

    #[inline]
    pub fn check_bet(&self, spot: Spot, amount: u64) -> Result<(), Error> {
        self.check_open(spot)?;
        if amount == 0 {
            return Err(Error::EmptyBet);
        }
        if amount > self.bank {
            return Err(Error::AboveBank { bank: self.bank });
        }
        let (total, least, most) = (
            self.stake(spot) + amount,
            self.least_on(spot),
            self.most_on(spot),
        );
        match total {
            _ if total < least => Err(Error::BelowMinimum { least }),
            _ if total <= most => Ok(()),
            _ if most == MAX_STAKE => Err(Error::SpotFull),
            _ if spot.is_odds() => Err(Error::AboveOddsLimit { most }),
            _ => Err(Error::AboveMaximum { most }),
        }
    }

    /// The fewest chips that the spot may hold, if it holds any.
    pub fn least_on(&self, spot: Spot) -> u64 {
        if spot.bet().has_table_limits() {
            self.house.minimum
        } else {
            1
        }
    }

    /// The most chips that the spot may hold now.
    #[inline(always)]
    pub fn most_on(&self, spot: Spot) -> u64 {
        match spot.flat() {
            Some(flat) => self.most_odds(spot, self.stake(flat)),
            None if spot.bet().has_table_limits() => self.house.maximum,
            None => MAX_STAKE,
        }
    }

    fn most_odds(&self, odds: Spot, flat: u64) -> u64 {
        let number = odds.number().or(self.point());
        number
            .map_or(0, |number| {
                payout::most_odds(odds.bet(), flat, number, &self.house)
            })
            .min(MAX_STAKE)
    }

    /// Whether the chips on the spot have to stay until they are decided.
    pub fn check_free(&self, spot: Spot) -> Result<(), Error> {
        match spot.bet() {
            Bet::Pass if self.point().is_some() => Err(Error::Contract),
            Bet::Come if spot.number().is_some() => Err(Error::Contract),
            Bet::Small | Bet::Tall | Bet::All if self.progress.rolled != Totals::NONE => {
                Err(Error::UnderWay)
            }
            Bet::Fire if self.progress.shooter_has_rolled => Err(Error::UnderWay),
            _ => Ok(()),
        }
    }

    /// `None` is the whole bet.
    #[inline]
    pub fn check_take_down(&self, spot: Spot, amount: Option<u64>) -> Result<(), Error> {
        self.check_roll()?;
        let stake = self.stake(spot);
        if stake == 0 {
            return Err(Error::NothingThere);
        }
        self.check_free(spot)?;
        let least = self.least_on(spot);
        match stake.checked_sub(amount.unwrap_or(stake)) {
            None => Err(Error::MoreThanIsThere { stake }),
            Some(0) => Ok(()),
            Some(left) if left == stake => Err(Error::EmptyBet),
            Some(left) if left < least => Err(Error::BelowMinimum { least }),
            Some(left)
                if spot
                    .odds()
                    .is_some_and(|odds| self.stake(odds) > self.most_odds(odds, left)) =>
            {
                Err(Error::LeavesTooMuchOdds)
            }
            Some(_) => Ok(()),
        }
    }

    pub fn check_call(&self, spot: Spot) -> Result<(), Error> {
        self.check_roll()?;
        match self.stake(spot) {
            _ if !spot.bet().can_be_called() => Err(Error::CannotBeCalled),
            0 => Err(Error::NothingThere),
            _ => Ok(()),
        }
    }

    /// Whether the bet sits out the next roll.
    #[inline]
    pub fn is_off(&self, spot: Spot) -> bool {
        match self.calls[spot.index()] {
            Some(working) => !working,
            None => self.is_off_by_default(spot),
        }
    }

    pub fn is_off_by_default(&self, spot: Spot) -> bool {
        self.point().is_none() && matches!(spot.bet(), Bet::Place | Bet::Buy | Bet::ComeOdds)
    }

    /// Whether nothing is on the table, and the bank cannot meet the minimum.
    pub fn is_priced_out(&self) -> bool {
        self.in_play.is_empty() && self.bank < self.house.minimum
    }
}
