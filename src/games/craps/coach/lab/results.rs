use super::histogram::Histogram;

/// The points in a session at which the spread of the chips is noted.
pub const MILESTONES: usize = 20;

/// The sum of some sessions of one system.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub sessions: u64,
    pub rolls: u64,
    gain: i128,
    ahead: u64,
    broke: u64,
    /// The sums of gain², gain × rolls and rolls², from which the sampling error follows.
    products: [i128; 3],
    spreads: [Histogram; MILESTONES],
}

impl Results {
    pub(super) fn note_milestone(&mut self, milestone: usize, gain: i64) {
        self.spreads[milestone - 1].add(gain);
    }

    pub(super) fn note_session(&mut self, gain: i64, rolls: u64, is_broke: bool) {
        self.sessions += 1;
        self.rolls += rolls;
        self.ahead += u64::from(gain > 0);
        self.broke += u64::from(is_broke);
        let (gain, rolls) = (i128::from(gain), i128::from(rolls));
        self.gain += gain;
        self.add_products([gain * gain, gain * rolls, rolls * rolls]);
    }

    pub fn merged(mut self, other: Self) -> Self {
        self.sessions += other.sessions;
        self.rolls += other.rolls;
        self.gain += other.gain;
        self.ahead += other.ahead;
        self.broke += other.broke;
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

    /// The mean cost of 100 rolls.
    pub fn cost_per_100_rolls(&self) -> f64 {
        // Negating the whole number, and not the quotient, never gives -0.0.
        100.0 * -self.gain as f64 / self.rolls.max(1) as f64
    }

    /// The margin within which the cost is 95% sure. It comes from how the sessions differ, so it
    /// takes two of them.
    pub fn margin(&self) -> Option<f64> {
        if self.sessions < 2 || self.rolls == 0 {
            return None;
        }
        let (sessions, rolls) = (self.sessions as f64, self.rolls as f64);
        let rate = self.gain as f64 / rolls;
        let [gains, mixed, lengths] = self.products.map(|sum| sum as f64);
        let scatter = gains - 2.0 * rate * mixed + rate * rate * lengths;
        // Sessions that all cost the same leave only the rounding of that subtraction.
        let scatter = if scatter > gains * 1e-12 {
            scatter
        } else {
            0.0
        };
        let error = (scatter * sessions / (sessions - 1.0)).sqrt() / rolls;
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
