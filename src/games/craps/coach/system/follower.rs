//! Plays a system at a table. The lab and the window both use this.

use std::fmt;

use super::System;
use super::ladder::Turn;
use super::order::Order;
use crate::engine::{Game, MAX_CARRIED};
use crate::games::craps::rules::names::spot_name;
use crate::games::craps::rules::{
    BetResult, Call, Craps, Dice, Error, House, Move, Outcome, Setup, Spot, Spots,
};

/// A system, and how far each of its ladders has been climbed.
#[derive(Clone, Debug)]
pub struct Follower {
    unit: u64,
    /// The cheapest bet that the system could put on an empty table, with or without a point.
    least_bet: u64,
    /// The most that it has on the table once the first point is set.
    first_round: u64,
    /// The fewest chips that the bank had to spare when they were wanted; below 0 if it fell short.
    spare: i64,
    pub(super) orders: Vec<Order>,
    /// Line and Come bets, which stay until they are decided.
    lines: Spots,
    has_ladders: bool,
    /// Whether some rule counts the bets that are up, and so may want otherwise once others are made.
    counts_bets: bool,
    /// Whether arranging the table again would change nothing.
    is_settled: bool,
    won: Spots,
    lost: Spots,
}

/// Why a system could never bet at a table, however large the bank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NeverBets {
    BadHouse(Error),
    Refused(Spot, Error),
    NoRuleApplies,
}

impl Follower {
    /// `unit` is at most `MAX_STAKE`.
    pub fn new(system: &System, unit: u64, house: House) -> Result<Self, NeverBets> {
        let orders = system.rules.iter().enumerate().flat_map(|rule| {
            let spots = rule.1.spots().iter();
            spots.map(move |spot| Order::new(rule, spot, unit))
        });
        let mut follower = Self {
            unit,
            least_bet: 0,
            first_round: 0,
            spare: i64::MAX,
            orders: orders.collect(),
            lines: Spot::all().filter(|spot| spot.bet().is_line()).collect(),
            has_ladders: system.rules.iter().any(|rule| rule.climb.is_some()),
            counts_bets: system.rules.iter().any(|rule| rule.fewer_than.is_some()),
            is_settled: false,
            won: Spots::default(),
            lost: Spots::default(),
        };
        let rich = Setup {
            carried: Some(MAX_CARRIED),
            ..Setup::casino(0, house)
        };
        let fresh = Craps::new(&rich).map_err(NeverBets::BadHouse)?;
        follower.least_bet = follower.clone().find_least_bet(&fresh)?;
        follower.first_round = follower.clone().find_first_round(fresh);
        Ok(follower)
    }

    fn find_first_round(mut self, mut fresh: Craps) -> u64 {
        self.arrange(&mut fresh, drop);
        let with_point = Dice::all().filter(|dice| Call::of(*dice, None) == Call::PointSet);
        let chips = with_point.map(|dice| {
            let mut table = fresh.clone();
            table.roll(dice, drop);
            self.arrange(&mut table, drop);
            table.on_table()
        });
        chips.fold(fresh.on_table(), u64::max)
    }

    /// Tries the system on an empty table with each point and with none.
    fn find_least_bet(mut self, fresh: &Craps) -> Result<u64, NeverBets> {
        // One roll leads to every point, and a 7 to the table as it was.
        let tables = Dice::all().map(|dice| {
            let mut table = fresh.clone();
            table.roll(dice, drop);
            table
        });
        let (mut stakes, mut refusals) = (Vec::new(), Vec::new());
        for empty in tables.chain([fresh.clone()]) {
            let mut table = empty.clone();
            self.arrange(&mut table, drop);
            let first_bets = table.bets().filter(|(spot, _)| !spot.is_odds());
            stakes.extend(first_bets.map(|(_, stake)| stake));
            for (place, order) in self.orders.iter().enumerate() {
                if order.applies(&empty)
                    && let Err(error) = empty.check_bet(order.spot, order.wanted)
                {
                    // A limit on the amount explains more than a spot that is closed for now.
                    let is_closed = empty.check_open(order.spot).is_err();
                    refusals.push(((is_closed, place), NeverBets::Refused(order.spot, error)));
                }
            }
        }
        stakes.into_iter().min().ok_or_else(|| {
            let best = refusals.into_iter().min_by_key(|(rank, _)| *rank);
            best.map_or(NeverBets::NoRuleApplies, |(_, reason)| reason)
        })
    }

    /// How many spots its rules look at before each roll, which is what makes it slow or fast.
    pub fn spot_count(&self) -> usize {
        self.orders.len()
    }

    pub fn least_bet(&self) -> u64 {
        self.least_bet
    }

    pub fn first_round(&self) -> u64 {
        self.first_round
    }

    /// How many fewer chips the session could have begun with, and been played just the same.
    /// `None` if the bank has fallen short.
    pub fn spare_chips(&self) -> Option<u64> {
        self.spare.try_into().ok()
    }

    /// Goes back to the first step of every ladder, for a new session.
    pub fn start_over(&mut self) {
        (self.spare, self.is_settled) = (i64::MAX, false);
        for ladder in self.orders.iter_mut().filter_map(Order::ladder) {
            ladder.start_over(Turn::SevenOut);
        }
    }

    /// Brings the table to what the rules want, and reports each move. Of two rules for one spot,
    /// the first that wants at least the table's minimum counts. A bet that the table refuses is left out.
    #[inline]
    pub fn arrange(&mut self, game: &mut Craps, mut report: impl FnMut(Move)) {
        let (mut kept, before, mut has_left_out) = (Spots::default(), game.in_play(), false);
        for order in &mut self.orders {
            order.wanted = if order.applies(game) && !kept.has(order.spot) {
                order.chips(game, self.unit, |chips| {
                    covers(game, chips, &mut self.spare)
                })
            } else {
                0
            };
            if order.wanted == 0 || order.wanted < game.least_on(order.spot) {
                continue;
            }
            kept.set(order.spot, true);
            let excess = game.stake(order.spot).saturating_sub(order.wanted);
            if excess > 0
                && !self.lines.has(order.spot)
                && game.take_down(order.spot, Some(excess), |_, _| {}).is_ok()
            {
                report(Move::reduce(order.spot, excess));
            }
        }
        // What comes down pays for what goes up.
        for spot in game.in_play().without(kept.or(self.lines)).iter() {
            if game.take_down(spot, None, |_, _| {}).is_ok() {
                report(Move::take_down(spot));
            }
        }
        for &Order { spot, wanted, .. } in &self.orders {
            let stake = game.stake(spot);
            if wanted <= stake || stake > 0 && spot.bet().is_line() {
                continue;
            }
            if covers(game, wanted - stake, &mut self.spare)
                && game.place(spot, wanted - stake).is_ok()
            {
                report(Move::bet(spot, wanted - stake));
            } else {
                has_left_out = true;
            }
        }
        self.is_settled = !has_left_out && (!self.counts_bets || game.in_play() == before);
    }

    /// Whether `arrange` can be skipped, provided that nobody else has touched the table.
    #[inline]
    pub fn is_settled(&self) -> bool {
        self.is_settled
    }

    #[inline]
    pub fn note_result(&mut self, result: BetResult) {
        self.is_settled = false;
        if self.has_ladders {
            self.won
                .set(result.spot, matches!(result.outcome, Outcome::Wins(_)));
            self.lost.set(result.spot, result.outcome == Outcome::Loses);
        }
    }

    /// Climbs and resets the ladders, once all results of a roll have been noted.
    #[inline]
    pub fn end_roll(&mut self, call: Call) {
        self.is_settled &= call == Call::NoDecision;
        if !self.has_ladders {
            return;
        }
        let (won, lost) = (
            std::mem::take(&mut self.won),
            std::mem::take(&mut self.lost),
        );
        for ladder in self.orders.iter_mut().filter_map(Order::ladder) {
            ladder.follow(won, lost, call);
        }
    }

    /// Whether nothing is on the table, and the bank covers no bet that the system could begin with.
    #[inline]
    pub fn is_broke(&mut self, game: &Craps) -> bool {
        game.in_play().is_empty() && !covers(game, self.least_bet, &mut self.spare)
    }
}

/// Whether the bank has so many chips. Every such question goes through here, which keeps `spare` true.
#[inline]
fn covers(game: &Craps, chips: u64, spare: &mut i64) -> bool {
    let left = (game.bank() as i64).saturating_sub_unsigned(chips);
    *spare = left.min(*spare);
    left >= 0
}

impl fmt::Display for NeverBets {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::BadHouse(error) => error.to_string(),
            Self::Refused(spot, error) => tr!(
                // Translators: {reason} is a sentence such as "The maximum at this table is 20 chips".
                "This system could never bet at this table. {spot}: {reason}",
                spot = spot_name(*spot),
                reason = error.to_string()
            ),
            Self::NoRuleApplies => {
                tr!(
                    "This system could never bet, since none of its rules applies to an empty table"
                )
            }
        })
    }
}
