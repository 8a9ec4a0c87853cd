//! The true odds of craps bets, found by paying them over all 36 rolls.

use std::collections::HashMap;

use num_traits::{FromPrimitive, Num};

use crate::engine::Fraction;
use crate::games::craps::rules::{
    Bet, BetResult, Craps, Dice, House, Outcome, POINTS, Progress, Spot, Totals, outcome,
};

/// A stake that every payout and commission divides, so that nothing is rounded.
pub const EVEN_STAKE: u64 = 1200;

/// `f64` for the page, or a fraction for an exact answer. Fire's needs more than 128 bits.
pub trait Number: Num + FromPrimitive + Clone {
    fn whole(number: u64) -> Self {
        Self::from_u64(number).expect("every kind of number holds a stake")
    }
}

impl<N: Num + FromPrimitive + Clone> Number for N {}

/// How a bet fares from now until it is decided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospects<N = f64> {
    pub win_chance: N,
    pub mean_loss: N,
}

pub fn prospects<N: Number>(
    spot: Spot,
    stake: u64,
    house: &House,
    progress: Progress,
) -> Prospects<N> {
    Explorer {
        stake,
        house,
        known: HashMap::new(),
    }
    .prospects(spot, what_matters(spot, progress))
}

/// How a bet fares from the moment when it is made. Only odds behind the line depend on the point.
pub fn when_made<N: Number>(
    spot: Spot,
    stake: u64,
    house: &House,
    point: Option<u8>,
) -> Prospects<N> {
    let progress = Progress::with_point(point.filter(|_| spot.is_odds()));
    prospects(spot.origin(), stake, house, progress)
}

/// The share of this very stake that the house keeps in the long run, rounding included.
pub fn edge<N: Number>(spot: Spot, stake: u64, house: &House, point: Option<u8>) -> N {
    when_made::<N>(spot, stake, house, point).mean_loss / N::whole(stake)
}

/// How a bet ranks by its house edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Fair,
    Good,
    Costly,
    Poor,
}

impl Grade {
    pub fn of(edge: f64) -> Self {
        match edge {
            ..1e-9 => Self::Fair,
            ..0.02 => Self::Good,
            ..0.05 => Self::Costly,
            _ => Self::Poor,
        }
    }
}

/// Leaves out what the bet does not depend on, so that most rolls change nothing for it.
fn what_matters(spot: Spot, progress: Progress) -> Progress {
    let none = Progress::default();
    match spot.bet() {
        Bet::Pass | Bet::DontPass => Progress::with_point(progress.point),
        Bet::PassOdds | Bet::DontPassOdds => Progress::with_point(progress.point.or(Some(6))),
        Bet::Fire => Progress {
            point: progress.point,
            points_made: progress.points_made,
            ..none
        },
        bet => Progress {
            rolled: progress.rolled.and(bet.totals_to_collect()),
            ..none
        },
    }
}

struct Explorer<'a, N> {
    stake: u64,
    house: &'a House,
    known: HashMap<(Spot, Progress), Prospects<N>>,
}

impl<N: Number> Explorer<'_, N> {
    fn prospects(&mut self, spot: Spot, progress: Progress) -> Prospects<N> {
        if let Some(known) = self.known.get(&(spot, progress)) {
            return known.clone();
        }
        let [wins, loss, returns] = self.until_back_at(progress, spot, progress);
        let ends = N::one() - returns;
        let found = Prospects {
            win_chance: wins / ends.clone(),
            mean_loss: loss / ends,
        };
        self.known.insert((spot, progress), found.clone());
        found
    }

    /// The chance to win and the mean loss without passing `start` again, and the chance of passing
    /// it, as Fire does when a point is made twice.
    fn until_back_at(&mut self, start: Progress, spot: Spot, progress: Progress) -> [N; 3] {
        let (mut sums, mut rolls) = ([(); 3].map(|()| N::zero()), 0);
        let onward = |then: Prospects<N>| [then.win_chance, then.mean_loss, N::zero()];
        for dice in Dice::all() {
            let next = what_matters(spot, progress.after(dice));
            let terms = match outcome(spot, self.stake, self.house, progress, dice) {
                Outcome::Wins(profit) => [N::one(), N::zero() - N::whole(profit), N::zero()],
                Outcome::Loses => [N::zero(), N::whole(self.stake), N::zero()],
                Outcome::Returned => [N::zero(), N::zero(), N::zero()],
                Outcome::Moves(destination) => onward(self.prospects(destination, next)),
                // A roll that changes nothing is as good as not made.
                Outcome::Stands if next == progress => continue,
                Outcome::Stands if next == start => [N::zero(), N::zero(), N::one()],
                Outcome::Stands if next.point.is_some() => self.until_back_at(start, spot, next),
                Outcome::Stands => onward(self.prospects(spot, next)),
            };
            for (sum, term) in sums
                .iter_mut()
                .zip(terms)
                .filter(|(_, term)| !term.is_zero())
            {
                *sum = sum.clone() + term;
            }
            rolls += 1;
        }
        sums.map(|sum| sum / N::whole(rolls))
    }
}

/// One of the amounts that a bet can win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prize {
    pub totals: Vec<u8>,
    pub profit: u64,
    /// The profit for each chip staked, before rounding.
    pub rate: Fraction,
}

/// What the stake would win on the next roll, by the totals that win it.
pub fn prizes(spot: Spot, stake: u64, house: &House, progress: Progress) -> Vec<Prize> {
    let pay = |stake, dice| outcome(spot, stake, house, what_matters(spot, progress), dice);
    let mut prizes: Vec<Prize> = Vec::new();
    for dice in Dice::all() {
        let (Outcome::Wins(profit), Outcome::Wins(even_profit)) =
            (pay(stake, dice), pay(EVEN_STAKE, dice))
        else {
            continue;
        };
        let rate = Fraction::new(even_profit.into(), EVEN_STAKE.into());
        match prizes.iter_mut().find(|prize| prize.rate == rate) {
            Some(prize) => prize.totals.push(dice.total()),
            None => prizes.push(Prize {
                totals: vec![dice.total()],
                profit,
                rate,
            }),
        }
    }
    for prize in &mut prizes {
        prize.totals.sort_unstable();
        prize.totals.dedup();
    }
    prizes
}

/// Everything that a bet can win over its whole life: for Fire, with four, five and six points.
pub fn all_prizes(spot: Spot, stake: u64, house: &House) -> Vec<Prize> {
    let on_the_brink = |progress| prizes(spot, stake, house, progress);
    let with_points = |made| {
        on_the_brink(Progress {
            point: Some(10),
            points_made: Totals::of(&POINTS[..made]),
            ..Progress::default()
        })
    };
    match spot.bet() {
        Bet::Small | Bet::Tall | Bet::All => on_the_brink(Progress {
            rolled: spot.bet().totals_to_collect(),
            ..Progress::default()
        }),
        Bet::Fire => {
            let mut all = [with_points(4), with_points(5)].concat();
            all.sort_by_key(|prize| prize.rate);
            all
        }
        _ => on_the_brink(Progress::default()),
    }
}

/// The totals on which the next roll that counts would lose the bet. A Hard bet's own number is
/// among them, as it loses unless it is a pair.
pub fn losing_totals(spot: Spot, house: &House, progress: Progress) -> Vec<u8> {
    let loses =
        |dice: Dice| outcome(spot, 1, house, what_matters(spot, progress), dice) == Outcome::Loses;
    (2..=12)
        .filter(|total| Dice::all().any(|dice| dice.total() == *total && loses(dice)))
        .collect()
}

/// The bet's proper unit: its multiples are paid in full.
pub fn unit(spot: Spot, house: &House, point: Option<u8>) -> u64 {
    let is_paid_in_full = |stake: &u64| {
        prizes(spot, *stake, house, Progress::with_point(point))
            .iter()
            .all(|prize| prize.rate * i128::from(*stake) == i128::from(prize.profit).into())
    };
    (1..=EVEN_STAKE).find(is_paid_in_full).unwrap_or(EVEN_STAKE)
}

/// What a total would do to the chips on the table. Hard bets make a range of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub total: u8,
    /// How many of the 36 rolls give the total.
    pub ways: u8,
    pub least: i64,
    pub most: i64,
}

pub fn forecast(game: &Craps) -> Vec<Forecast> {
    let for_total = |total| {
        let nets: Vec<i64> = Dice::all()
            .filter(|dice| dice.total() == total)
            .map(|dice| game.results_of(dice).iter().map(BetResult::net).sum())
            .collect();
        Forecast {
            total,
            ways: nets.len() as u8,
            least: nets.iter().copied().min().unwrap_or(0),
            most: nets.iter().copied().max().unwrap_or(0),
        }
    };
    (2..=12).map(for_total).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::record;

    const HOUSE: &House = &House::LEARNERS;

    fn spot(bet: Bet, number: u8) -> Spot {
        Spot::new(bet, Some(number)).unwrap()
    }

    #[test]
    fn a_pass_bet_is_worth_less_once_it_has_a_point() {
        let chance = |point| {
            prospects::<Fraction>(Spot::PASS, 1, HOUSE, Progress::with_point(point)).win_chance
        };
        assert_eq!(chance(None), Fraction::new(244, 495));
        assert_eq!(chance(Some(4)), Fraction::new(1, 3));
    }

    #[test]
    fn the_edge_is_that_of_the_stake_and_the_unit_avoids_rounding() {
        let edge = |bet, number, stake| edge::<Fraction>(spot(bet, number), stake, HOUSE, None);
        assert_eq!(
            [
                edge(Bet::Place, 6, 5),
                edge(Bet::Place, 6, 12),
                edge(Bet::Lay, 4, 5),
                edge(Bet::Lay, 10, 1)
            ],
            [(1, 11), (1, 66), (1, 5), (1, 3)].map(Fraction::from)
        );
        assert_eq!(
            [spot(Bet::Place, 6), spot(Bet::Lay, 4)].map(|spot| unit(spot, HOUSE, None)),
            [6, 40]
        );
    }

    #[test]
    fn prizes_are_grouped_by_what_they_pay() {
        let field = all_prizes(Spot::new(Bet::Field, None).unwrap(), 5, HOUSE);
        let listed: Vec<_> = field
            .iter()
            .map(|prize| (prize.profit, &prize.totals[..]))
            .collect();
        assert_eq!(listed, [(10, &[2, 12][..]), (5, &[3, 4, 9, 10, 11][..])]);
        assert_eq!(
            losing_totals(spot(Bet::Hard, 8), HOUSE, Progress::default()),
            [7, 8]
        );
        let fire = all_prizes(Spot::new(Bet::Fire, None).unwrap(), 1, HOUSE);
        assert!(fire.iter().map(|prize| prize.profit).eq([24, 249, 999]));
    }

    #[test]
    fn the_forecast_spans_the_hard_and_the_easy_way() {
        let table = record::<Craps>(
            r#"{"table":"casino","bank":100}"#,
            &[r#"{"do":"bet","on":"hard","number":4,"amount":2}"#],
        );
        let four = forecast(table.game())[2];
        assert_eq!(
            (four.total, four.ways, four.least, four.most),
            (4, 3, -2, 14)
        );
    }
}
