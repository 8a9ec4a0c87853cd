use super::Session;
use super::histogram::Histogram;

/// The points in a session at which the spread of the chips is noted.
pub const MILESTONES: usize = 20;
/// Costs are summed in so many parts of a chip, so that the order of the sessions does not matter.
const PARTS_OF_A_CHIP: f64 = 1e6;

/// The sum of some sessions of one system.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub sessions: u64,
    pub rolls: u64,
    gain: i128,
    cost: i128,
    ahead: u64,
    broke: u64,
    reached: u64,
    /// The rolls of the sessions that ended broke.
    rolls_until_broke: u64,
    /// The sums of cost², cost × rolls and rolls², from which the sampling error follows.
    products: [i128; 3],
    spreads: [Histogram; MILESTONES],
    /// In the order of the sessions.
    pub(super) endings: Vec<Ending>,
}

/// What is kept of each session, so that further questions need not play all of them again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ending {
    pub is_broke: bool,
    pub has_reached_goal: bool,
    pub enough: Option<u64>,
}

impl Results {
    pub(super) fn note_milestone(&mut self, milestone: usize, gain: i64) {
        self.spreads[milestone - 1].add(gain);
    }

    pub(super) fn note_session(&mut self, session: &Session) {
        self.sessions += 1;
        self.rolls += session.rolls;
        self.gain += i128::from(session.gain);
        self.ahead += u64::from(session.gain > 0);
        self.reached += u64::from(session.has_reached_goal);
        if session.is_broke {
            self.broke += 1;
            self.rolls_until_broke += session.rolls;
        }
        let cost = (session.cost * PARTS_OF_A_CHIP).round() as i128;
        let rolls = i128::from(session.rolls);
        self.cost += cost;
        self.add_products([cost.saturating_mul(cost), cost * rolls, rolls * rolls]);
        self.endings.push(Ending {
            is_broke: session.is_broke,
            has_reached_goal: session.has_reached_goal,
            enough: session.enough,
        });
    }

    /// `other` has the sessions that follow these.
    pub fn merged(mut self, other: Self) -> Self {
        self.sessions += other.sessions;
        self.rolls += other.rolls;
        self.gain += other.gain;
        self.cost += other.cost;
        self.ahead += other.ahead;
        self.broke += other.broke;
        self.reached += other.reached;
        self.rolls_until_broke += other.rolls_until_broke;
        self.endings.extend(other.endings);
        self.add_products(other.products);
        for (spread, more) in self.spreads.iter_mut().zip(&other.spreads) {
            spread.merge(more);
        }
        self
    }

    fn add_products(&mut self, more: [i128; 3]) {
        for (sum, more) in self.products.iter_mut().zip(more) {
            *sum = sum.saturating_add(more);
        }
    }

    /// The mean of the final chips, less the starting bank.
    pub fn mean(&self) -> f64 {
        self.gain as f64 / self.sessions.max(1) as f64
    }

    pub fn ahead(&self) -> f64 {
        self.ahead as f64 / self.sessions.max(1) as f64
    }

    pub fn broke(&self) -> f64 {
        self.broke as f64 / self.sessions.max(1) as f64
    }

    /// The share of the sessions that got as far ahead as the goal.
    pub fn reached(&self) -> f64 {
        self.reached as f64 / self.sessions.max(1) as f64
    }

    /// The mean length of the sessions that end broke, if any do.
    pub fn rolls_until_broke(&self) -> Option<f64> {
        (self.broke > 0).then(|| self.rolls_until_broke as f64 / self.broke as f64)
    }

    /// What the house expects to keep of the bets that 100 rolls decide, each at its exact edge.
    pub fn cost_per_100_rolls(&self) -> f64 {
        100.0 * self.cost as f64 / PARTS_OF_A_CHIP / self.rolls.max(1) as f64
    }

    /// The margin within which the cost is 95% sure. It comes from how the sessions differ, so it
    /// takes two of them.
    pub fn margin(&self) -> Option<f64> {
        if self.sessions < 2 || self.rolls == 0 {
            return None;
        }
        let (sessions, rolls) = (self.sessions as f64, self.rolls as f64);
        let rate = self.cost as f64 / rolls;
        let [costs, mixed, lengths] = self.products.map(|sum| sum as f64);
        let scatter = costs - 2.0 * rate * mixed + rate * rate * lengths;
        // Sessions that all cost the same leave only the rounding of that subtraction.
        let scatter = if scatter > costs * 1e-12 {
            scatter
        } else {
            0.0
        };
        let error = (scatter * sessions / (sessions - 1.0)).sqrt() / rolls / PARTS_OF_A_CHIP;
        Some(100.0 * errors_for_95_percent(self.sessions) * error)
    }

    /// The gain below which this share of the sessions lie, at a milestone from 0 to `MILESTONES`.
    pub fn quantile(&self, milestone: usize, share: f64) -> f64 {
        milestone
            .checked_sub(1)
            .map_or(0.0, |index| self.spreads[index].quantile(share))
    }

    /// The share of the sessions that end with less than this gain.
    pub fn share_below(&self, gain: f64) -> f64 {
        self.spreads[MILESTONES - 1].share_below(gain)
    }
}

/// Student's t: how many standard errors make a 95% interval, with two sessions or more.
fn errors_for_95_percent(sessions: u64) -> f64 {
    match sessions - 1 {
        1 => 12.71,
        2 => 4.30,
        3 => 3.18,
        // This series is within 1% from here on.
        freedom => 1.96 + 2.4 / freedom as f64 + 3.1 / (freedom as f64).powi(2),
    }
}
