//! Plays a system at a table. The lab and the window both use this.

use super::rule::chips;
use super::{Amount, Climb, Decision, Growth, Reset, Rule, System};
use crate::games::craps::rules::{BetResult, Call, Craps, Move, Outcome, Spot, Spots};

/// A system, and how far each of its ladders has been climbed.
#[derive(Clone, Debug)]
pub struct Follower {
    unit: u64,
    orders: Vec<Order>,
    /// Line and Come bets, which stay until they are decided.
    lines: Spots,
    has_ladders: bool,
    won: Spots,
    lost: Spots,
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
    pub fn new(system: &System, unit: u64) -> Self {
        let orders = system.rules.iter().flat_map(|rule| {
            rule.spots()
                .iter()
                .map(move |spot| Order::new(rule, spot, unit))
        });
        Self {
            unit,
            orders: orders.collect(),
            lines: Spot::all().filter(|spot| spot.bet().is_line()).collect(),
            has_ladders: system.rules.iter().any(|rule| rule.climb.is_some()),
            won: Spots::default(),
            lost: Spots::default(),
        }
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
        let (point, mut kept) = (1 << game.point().unwrap_or(0), Spots::default());
        for order in &mut self.orders {
            let applies = order.points & point != 0
                && !kept.has(order.spot)
                && order
                    .fewer_than
                    .is_none_or(|(count, of)| game.in_play().and(of).size() < count);
            order.wanted = if applies {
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

    pub fn is_broke(&self, game: &Craps) -> bool {
        game.bank() < self.unit && game.in_play().is_empty()
    }
}
