//! The true odds of craps bets, found by paying them over all 36 rolls.

use crate::engine::{Coached, Fraction, to_f64};
use crate::games::craps::rules::{Bet, BetResult, Call, Craps, Dice, Outcome, Spot, outcome};

impl Coached for Craps {}

/// A stake that every payout and commission divides, so that nothing is rounded.
const EVEN_STAKE: u64 = 1200;

/// How a bet fares from now until it is decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospects {
    pub win_chance: Fraction,
    pub mean_loss: Fraction,
}

pub fn prospects(spot: Spot, stake: u64, point: Option<u8>) -> Prospects {
    let point = working_point(spot, point);
    let decided = |win_chance, loss| Prospects {
        win_chance: Fraction::from_integer(win_chance),
        mean_loss: Fraction::from_integer(loss),
    };
    // A roll that changes nothing is as good as not made, so it is left out of the mean.
    let ends: Vec<_> = Dice::all()
        .filter_map(|dice| match outcome(spot, stake, point, dice) {
            Outcome::Wins(profit) => Some(decided(1, -i128::from(profit))),
            Outcome::Loses => Some(decided(0, stake.into())),
            Outcome::Returned => Some(decided(0, 0)),
            Outcome::Moves(destination) => Some(prospects(destination, stake, point)),
            Outcome::Stands if Call::of(dice, point) == Call::PointSet => {
                Some(prospects(spot, stake, Some(dice.total())))
            }
            Outcome::Stands => None,
        })
        .collect();
    let mean = |part: fn(&Prospects) -> Fraction| {
        ends.iter().map(part).sum::<Fraction>() / ends.len() as i128
    };
    Prospects {
        win_chance: mean(|end| end.win_chance),
        mean_loss: mean(|end| end.mean_loss),
    }
}

/// The share of a fresh bet that the house keeps in the long run, before rounding.
pub fn house_edge(spot: Spot) -> Fraction {
    prospects(spot.origin(), EVEN_STAKE, None).mean_loss / i128::from(EVEN_STAKE)
}

/// One of the amounts that a bet can win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prize {
    pub totals: Vec<u8>,
    pub profit: u64,
    /// The profit for each chip staked, before rounding.
    pub rate: Fraction,
}

/// What the stake would win, by the totals that win it.
pub fn prizes(spot: Spot, stake: u64, point: Option<u8>) -> Vec<Prize> {
    let point = working_point(spot, point);
    let mut prizes: Vec<Prize> = Vec::new();
    for dice in Dice::all() {
        let (Outcome::Wins(profit), Outcome::Wins(even_profit)) = (
            outcome(spot, stake, point, dice),
            outcome(spot, EVEN_STAKE, point, dice),
        ) else {
            continue;
        };
        let rate = Fraction::from_integer(even_profit.into()) / i128::from(EVEN_STAKE);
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

/// The totals on which the next roll that counts would lose the bet. A Hard bet's own number is
/// among them, as it loses unless it is a pair.
pub fn losing_totals(spot: Spot, point: Option<u8>) -> Vec<u8> {
    let point = working_point(spot, point);
    let loses = |total: &u8| {
        let mut rolls = Dice::all().filter(|dice| dice.total() == *total);
        rolls.any(|dice| outcome(spot, 1, point, dice) == Outcome::Loses)
    };
    (2..=12).filter(loses).collect()
}

/// What rounding does to a stake that is not paid in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rounding {
    /// The house edge on this very stake.
    pub edge: Fraction,
    /// Multiples of this stake are paid in full.
    pub unit: u64,
}

pub fn rounding(spot: Spot, stake: u64, point: Option<u8>) -> Option<Rounding> {
    let edge_on = |stake| prospects(spot, stake, point).mean_loss / i128::from(stake);
    let (edge, full_edge) = (edge_on(stake), edge_on(EVEN_STAKE));
    if edge == full_edge {
        return None;
    }
    let unit = (2..=EVEN_STAKE).find(|unit| edge_on(*unit) == full_edge)?;
    Some(Rounding { edge, unit })
}

/// What a decided bet was expected to cost when it was made.
pub fn expected_cost(result: &BetResult, point: Option<u8>) -> f64 {
    let point = point.filter(|_| result.spot.flat().is_some());
    match result.outcome {
        Outcome::Stands | Outcome::Moves(_) => 0.0,
        Outcome::Returned if result.spot.flat().is_some() => 0.0,
        _ => to_f64(prospects(result.spot.origin(), result.stake, point).mean_loss),
    }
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

/// Only the line bets care whether there is a point; the rest are judged as they work, with one.
fn working_point(spot: Spot, point: Option<u8>) -> Option<u8> {
    match spot.bet() {
        Bet::Pass | Bet::DontPass => point,
        _ => point.or(Some(6)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::record;

    fn spot(bet: Bet, number: u8) -> Spot {
        Spot::new(bet, Some(number)).unwrap()
    }

    #[test]
    fn a_pass_bet_is_worth_less_once_it_has_a_point() {
        assert_eq!(
            prospects(Spot::PASS, 1, None).win_chance,
            Fraction::new(244, 495)
        );
        assert_eq!(
            prospects(Spot::PASS, 1, Some(4)).win_chance,
            Fraction::new(1, 3)
        );
    }

    #[test]
    fn rounding_is_reported_with_the_stake_that_avoids_it() {
        let five_on_six = rounding(spot(Bet::Place, 6), 5, None).unwrap();
        assert_eq!(
            (five_on_six.edge, five_on_six.unit),
            (Fraction::new(1, 11), 6)
        );
        assert_eq!(rounding(spot(Bet::Place, 6), 12, None), None);
        assert_eq!(rounding(spot(Bet::Lay, 4), 10, None).unwrap().unit, 40);
    }

    #[test]
    fn prizes_are_grouped_by_what_they_pay() {
        let field = prizes(Spot::new(Bet::Field, None).unwrap(), 5, None);
        let listed: Vec<_> = field
            .iter()
            .map(|prize| (prize.profit, &prize.totals[..]))
            .collect();
        assert_eq!(listed, [(10, &[2, 12][..]), (5, &[3, 4, 9, 10, 11][..])]);
        assert_eq!(losing_totals(spot(Bet::Hard, 8), None), [7, 8]);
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
