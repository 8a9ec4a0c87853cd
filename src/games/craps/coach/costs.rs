//! What the house expects to keep of each bet that is decided.

use std::sync::OnceLock;

use super::odds::{EVEN_STAKE, when_made};
use crate::games::craps::rules::{BetResult, House, Outcome, Spot};

/// A row for each point, with room for the totals that are none.
const ROWS_OF_A_SPOT: usize = 11;

/// The cost of each stake up to `EVEN_STAKE`.
type Row = Box<[OnceLock<f64>]>;

/// The exact costs at one table. Each is worked out once, since the lab asks millions of times a second.
#[derive(Debug)]
pub struct Costs {
    house: House,
    rows: Vec<OnceLock<Row>>,
}

impl Default for Costs {
    fn default() -> Self {
        Self::new(House::default())
    }
}

impl Costs {
    pub fn new(house: House) -> Self {
        Self {
            house,
            rows: vec![OnceLock::new(); Spot::COUNT * ROWS_OF_A_SPOT],
        }
    }

    /// What a bet was expected to cost when it was made, if this result decides it. `point` is the
    /// one before the roll.
    #[inline]
    pub fn of(&self, result: &BetResult, point: Option<u8>) -> f64 {
        let (spot, stake) = (result.spot, result.stake);
        match result.outcome {
            Outcome::Stands | Outcome::Moves(_) => 0.0,
            Outcome::Returned if spot.is_odds() => 0.0,
            _ if stake <= EVEN_STAKE => self.of_stake(spot, stake, point),
            // Nothing is rounded off a multiple of the even stake, so the two parts add up.
            _ => {
                self.of_stake(spot, EVEN_STAKE, point) * (stake / EVEN_STAKE) as f64
                    + self.of_stake(spot, stake % EVEN_STAKE, point)
            }
        }
    }

    #[inline]
    fn of_stake(&self, spot: Spot, stake: u64, point: Option<u8>) -> f64 {
        let point = point.filter(|_| spot.is_odds());
        let row = self.rows[spot.index() * ROWS_OF_A_SPOT + usize::from(point.unwrap_or(0))]
            .get_or_init(|| (0..=EVEN_STAKE).map(|_| OnceLock::new()).collect());
        *row[stake as usize]
            .get_or_init(|| when_made::<f64>(spot, stake, &self.house, point).mean_loss)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::craps::coach::edge;

    #[test]
    fn a_lost_bet_costs_its_stake_times_the_edge_of_that_stake() {
        let (costs, point) = (Costs::default(), Some(5));
        for spot in Spot::all().filter(|spot| !spot.bet().is_long_shot()) {
            for stake in [1, 17, 1200, 2400, 123_457] {
                let outcome = Outcome::Loses;
                let cost = costs.of(
                    &BetResult {
                        spot,
                        stake,
                        outcome,
                    },
                    point,
                );
                let exact = edge::<f64>(spot, stake, &House::default(), point) * stake as f64;
                assert!((cost - exact).abs() < 1e-7, "{stake} on {spot:?}");
            }
        }
    }
}
