use crate::games::craps::coach::lab::{Experiment, MILESTONES, Results};

/// The shares of the sessions at the edges of the bands, with the middle session between them.
pub const BANDS: [f64; 5] = [0.1, 0.25, 0.5, 0.75, 0.9];
const BARS: usize = 24;

/// What one system's two charts show.
#[derive(Clone, Debug, Default)]
pub struct Charts {
    pub rolls: u64,
    /// At each milestone, the gains at `BANDS`.
    pub spread: Vec<[f64; 5]>,
    pub spread_range: (f64, f64),
    /// The share of the sessions that end in each of the equal steps of `endings_range`.
    pub endings: Vec<f64>,
    pub endings_range: (f64, f64),
    /// Where the first bar begins to hold sessions, since none can lose more than its bank.
    pub endings_floor: f64,
    pub tallest_bar: f64,
}

impl Charts {
    /// The systems' charts share their scales, so that they can be compared by eye.
    pub fn on_one_scale(experiment: &Experiment, all: &[Results]) -> Vec<Self> {
        let whole_bank = -(experiment.bank as i64) as f64;
        let range = |low, high| {
            let gains = all.iter().flat_map(|results| {
                (1..=MILESTONES).flat_map(move |milestone| {
                    [low, high].map(|share| results.quantile(milestone, share))
                })
            });
            gains.fold(
                (whole_bank.max(-1.0), 1.0),
                |(least, most): (f64, f64), gain| (least.min(gain), most.max(gain)),
            )
        };
        let (spread_range, (low, high)) = (range(BANDS[0], BANDS[4]), range(0.005, 0.995));
        // One edge falls just above 0, so that each bar is wholly ahead or wholly not.
        let step = round_up((high - low) / (BARS - 2) as f64);
        let first = (low.min(-1.0) / step).floor() * step;
        let bars = ((high - first) / step).ceil() as usize;
        let chart = |results: &Results| {
            // A bar holds its upper edge, and the first one its lower edge too.
            let below = |bar: usize| match bar {
                0 => results.share_below(first - 0.5),
                _ => results.share_below(first + step * bar as f64 + 0.5),
            };
            Self {
                rolls: experiment.rolls,
                spread: (0..=MILESTONES)
                    .map(|milestone| BANDS.map(|share| results.quantile(milestone, share)))
                    .collect(),
                spread_range,
                endings: (0..bars).map(|bar| below(bar + 1) - below(bar)).collect(),
                endings_range: (first, first + step * bars as f64),
                endings_floor: first.max(whole_bank),
                tallest_bar: 0.0,
            }
        };
        let charts: Vec<_> = all.iter().map(chart).collect();
        let tallest_bar = charts
            .iter()
            .flat_map(|chart| &chart.endings)
            .copied()
            .fold(f64::MIN_POSITIVE, f64::max);
        charts
            .into_iter()
            .map(|chart| Self {
                tallest_bar,
                ..chart
            })
            .collect()
    }
}

/// To 1, 2 or 5 times a power of ten.
fn round_up(step: f64) -> f64 {
    let power = 10_f64.powf(step.max(1.0).log10().floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|digit| digit * power)
        .find(|round| *round >= step)
        .unwrap_or(10.0 * power)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::craps::coach::lab::Simulation;
    use crate::games::craps::coach::system::System;

    #[test]
    fn no_axis_goes_below_the_bank_and_the_broke_sessions_are_in_the_first_bar() {
        let (_, system) = System::built_in().next().unwrap();
        for bank in [0, 70, 100, 130, 333] {
            let experiment = Experiment {
                bank,
                ..Experiment::default()
            };
            let results = Simulation::new(experiment, &system).unwrap().run(0..200);
            let broke = results.broke();
            let chart = Charts::on_one_scale(&experiment, &[results]).remove(0);
            let lows = [chart.spread_range.0, chart.endings_floor];
            assert!(
                lows.iter().all(|low| *low >= -(bank as f64)),
                "{bank}: {lows:?}"
            );
            assert!(
                broke > 0.1 && chart.endings[0] >= broke - 1e-9,
                "{bank}: {chart:?}"
            );
        }
    }
}
