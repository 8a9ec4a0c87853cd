//! Plays a system at a table. The lab and the window both use this.

use std::fmt;

use super::rule::chips;
use super::{Amount, Climb, Decision, Growth, Reset, Rule, System};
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
    orders: Vec<Order>,
    /// Line and Come bets, which stay until they are decided.
    lines: Spots,
    has_ladders: bool,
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

/// A rule for one spot, in the form that is quickest to follow.
#[derive(Clone, Debug)]
struct Order {
    spot: Spot,
    /// A bit for each point with which the rule applies; bit 0 is for no point.
    points: u16,
    fewer_than: Option<(u32, Spots)>,
    size: Size,
    /// What is wanted before the coming roll; 0 if the rule does not apply.
    wanted: u64,
}

#[derive(Clone, Debug)]
enum Size {
    Chips(u64),
    Odds { flat: Spot, times: u64 },
    FullOdds,
    Ladder(Box<Ladder>),
}

#[derive(Clone, Debug)]
struct Ladder {
    steps: Vec<u32>,
    climb: Climb,
    watched: Spots,
    step: usize,
}

impl Ladder {
    fn units(&self) -> u64 {
        let last = self.steps.len() - 1;
        let (units, beyond) = (
            u64::from(self.steps[self.step.min(last)]),
            self.step.saturating_sub(last),
        );
        match self.climb.then {
            Growth::Stay => units,
            Growth::Add => units + beyond as u64,
            Growth::Double => units << beyond.min(30),
        }
    }
}

impl Order {
    fn new(rule: &Rule, spot: Spot, unit: u64) -> Self {
        let applies = |point: &u8| {
            rule.point.is_none_or(|needed| needed == (*point > 0))
                && rule.unless_point != Some(*point)
        };
        let size = match (&rule.amount, &rule.climb) {
            (Amount::Units(steps), Some(climb)) => {
                let named = climb
                    .of
                    .iter()
                    .map(|selection| selection.spots())
                    .reduce(Spots::or);
                let own = Spot::all().filter(|other| other.origin() == spot).collect();
                Size::Ladder(Box::new(Ladder {
                    steps: steps.clone(),
                    climb: climb.clone(),
                    watched: named.unwrap_or(own),
                    step: 0,
                }))
            }
            (Amount::Units(steps), None) => Size::Chips(chips(spot, unit * u64::from(steps[0]))),
            (Amount::Odds(times), _) => Size::Odds {
                flat: spot.flat().unwrap_or(spot),
                times: (*times).into(),
            },
            (Amount::FullOdds, _) => Size::FullOdds,
        };
        let points = (0..=10).filter(applies).map(|point| 1 << point).sum();
        Self {
            spot,
            points,
            fewer_than: rule.fewer_than.map(|limit| (limit.count, limit.of.spots())),
            size,
            wanted: 0,
        }
    }

    #[inline]
    fn applies(&self, game: &Craps) -> bool {
        self.points & 1 << game.point().unwrap_or(0) != 0
            && self
                .fewer_than
                .is_none_or(|(count, of)| game.in_play().and(of).size() < count)
    }

    fn chips(&mut self, game: &Craps, unit: u64) -> u64 {
        let spot = self.spot;
        match &mut self.size {
            Size::Chips(amount) => *amount,
            Size::Odds { flat, times } => game.stake(*flat) * *times,
            Size::FullOdds => game.most_on(spot),
            Size::Ladder(ladder) => {
                let amount = |ladder: &Ladder| {
                    chips(spot, ladder.units().saturating_mul(unit)).min(game.most_on(spot))
                };
                let is_due =
                    !spot.bet().is_line() || game.stake(spot) == 0 && game.check_open(spot).is_ok();
                if is_due && amount(ladder) > game.bank() + game.stake(spot) {
                    ladder.step = 0;
                }
                amount(ladder)
            }
        }
    }
}

impl Follower {
    /// `unit` is at most `MAX_STAKE`.
    pub fn new(system: &System, unit: u64, house: House) -> Result<Self, NeverBets> {
        let orders = system.rules.iter().flat_map(|rule| {
            rule.spots()
                .iter()
                .map(move |spot| Order::new(rule, spot, unit))
        });
        let mut follower = Self {
            unit,
            least_bet: 0,
            orders: orders.collect(),
            lines: Spot::all().filter(|spot| spot.bet().is_line()).collect(),
            has_ladders: system.rules.iter().any(|rule| rule.climb.is_some()),
            won: Spots::default(),
            lost: Spots::default(),
        };
        follower.least_bet = follower.clone().find_least_bet(house)?;
        Ok(follower)
    }

    /// Tries the system on an empty table with each point and with none, and a bank without limit.
    fn find_least_bet(mut self, house: House) -> Result<u64, NeverBets> {
        let rich = Setup {
            carried: Some(MAX_CARRIED),
            ..Setup::casino(0, house)
        };
        let fresh = Craps::new(&rich).map_err(NeverBets::BadHouse)?;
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

    /// Goes back to the first step of every ladder, for a new session.
    pub fn start_over(&mut self) {
        for order in &mut self.orders {
            if let Size::Ladder(ladder) = &mut order.size {
                ladder.step = 0;
            }
        }
    }

    /// Brings the table to what the rules want, and reports each move. Of two rules for one spot,
    /// the first that applies counts. A bet that the table refuses is left out.
    #[inline]
    pub fn arrange(&mut self, game: &mut Craps, mut report: impl FnMut(Move)) {
        let mut kept = Spots::default();
        for order in &mut self.orders {
            order.wanted = if order.applies(game) && !kept.has(order.spot) {
                order.chips(game, self.unit)
            } else {
                0
            };
            if order.wanted > 0 {
                kept.set(order.spot, true);
            }
            let excess = game.stake(order.spot).saturating_sub(order.wanted);
            if order.wanted > 0
                && excess > 0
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
            if wanted > stake
                && (stake == 0 || !spot.bet().is_line())
                && game.place(spot, wanted - stake).is_ok()
            {
                report(Move::bet(spot, wanted - stake));
            }
        }
    }

    #[inline]
    pub fn note_result(&mut self, result: BetResult) {
        if self.has_ladders {
            self.won
                .set(result.spot, matches!(result.outcome, Outcome::Wins(_)));
            self.lost.set(result.spot, result.outcome == Outcome::Loses);
        }
    }

    /// Climbs and resets the ladders, once all results of a roll have been noted.
    #[inline]
    pub fn end_roll(&mut self, call: Call) {
        if !self.has_ladders {
            return;
        }
        let (won, lost) = (
            std::mem::take(&mut self.won),
            std::mem::take(&mut self.lost),
        );
        for order in &mut self.orders {
            let Size::Ladder(ladder) = &mut order.size else {
                continue;
            };
            let (wins, losses) = (
                won.and(ladder.watched).size(),
                lost.and(ladder.watched).size(),
            );
            let starts_over = match ladder.climb.reset {
                Reset::Win => wins > 0,
                Reset::Loss => losses > 0,
                Reset::SevenOut => call == Call::SevenOut,
            };
            let steps = if ladder.climb.on == Decision::Win {
                wins
            } else {
                losses
            };
            ladder.step = if starts_over {
                0
            } else {
                ladder.step + steps as usize
            };
        }
    }

    /// Whether nothing is on the table, and the bank covers no bet that the system could begin with.
    pub fn is_broke(&self, game: &Craps) -> bool {
        game.bank() < self.least_bet && game.in_play().is_empty()
    }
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
