/// Counts of gains and losses, in bins that widen with the amount. Small amounts are exact, the
/// rest are right to within 2%, and the memory does not grow with the number of sessions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Histogram {
    /// For losses and for the rest, by size.
    sides: [Vec<u32>; 2],
    /// The worst gain and its count. It is kept exactly, since broke sessions pile up there.
    worst: Option<(i64, u32)>,
}

/// Each doubling of the amount is split into 2 to this power bins.
const FINENESS: u32 = 5;

fn bin_of(size: u64) -> usize {
    let coarseness = (size | 1).ilog2().saturating_sub(FINENESS);
    ((u64::from(coarseness) << FINENESS) + (size >> coarseness)) as usize
}

fn smallest_in(bin: usize) -> f64 {
    let coarseness = (bin >> FINENESS).saturating_sub(1);
    (bin - (coarseness << FINENESS)) as f64 * 2_f64.powi(coarseness as i32)
}

impl Histogram {
    pub fn add(&mut self, gain: i64) {
        let (side, bin) = (
            &mut self.sides[usize::from(gain >= 0)],
            bin_of(gain.unsigned_abs()),
        );
        if side.len() <= bin {
            side.resize(bin + 1, 0);
        }
        side[bin] += 1;
        self.note_worst(gain, 1);
    }

    fn note_worst(&mut self, gain: i64, count: u32) {
        match &mut self.worst {
            Some((worst, _)) if *worst < gain => {}
            Some((worst, total)) if *worst == gain => *total += count,
            worst => *worst = Some((gain, count)),
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for (side, others) in self.sides.iter_mut().zip(&other.sides) {
            side.resize(side.len().max(others.len()), 0);
            for (count, more) in side.iter_mut().zip(others) {
                *count += more;
            }
        }
        if let Some((gain, count)) = other.worst {
            self.note_worst(gain, count);
        }
    }

    /// The gain below which this share of the sessions lie.
    pub fn quantile(&self, share: f64) -> f64 {
        let mut left = share * self.total();
        self.bins()
            .find(|(_, _, count)| {
                left -= count;
                left <= 0.0
            })
            .map_or(0.0, |(low, high, _)| (low + high) / 2.0)
    }

    /// The share of the sessions with less than this gain.
    pub fn share_below(&self, gain: f64) -> f64 {
        let below = self
            .bins()
            .map(|(low, high, count)| count * ((gain - low) / (high - low)).clamp(0.0, 1.0));
        below.sum::<f64>() / self.total().max(1.0)
    }

    fn total(&self) -> f64 {
        self.bins().map(|(_, _, count)| count).sum()
    }

    /// The edges and the count of each bin that is in use, from the worst loss up.
    fn bins(&self) -> impl Iterator<Item = (f64, f64, f64)> {
        let span = |(bin, count): (usize, &u32)| {
            (
                smallest_in(bin) - 0.5,
                smallest_in(bin + 1) - 0.5,
                f64::from(*count),
            )
        };
        let losses = self.sides[0]
            .iter()
            .enumerate()
            .rev()
            .map(span)
            .map(|(low, high, count)| (-high, -low, count));
        let mut bins = losses
            .chain(self.sides[1].iter().enumerate().map(span))
            .filter(|bin| bin.2 > 0.0);
        // The lowest bin is split into the worst gain and the rest, so that nothing lies below it.
        let lowest = bins.next().zip(self.worst);
        let split = lowest.map(|((_, high, count), (gain, worst))| {
            let (gain, worst) = (gain as f64, f64::from(worst));
            [
                (gain - 0.5, gain + 0.5, worst),
                (gain + 0.5, high, count - worst),
            ]
        });
        split
            .into_iter()
            .flatten()
            .filter(|bin| bin.2 > 0.0)
            .chain(bins)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worst_gain_is_exact_and_nothing_lies_below_it() {
        for worst in [-100, -1000, -1001, -123_456] {
            let (mut histogram, mut other) = (Histogram::default(), Histogram::default());
            histogram.add(worst + 1);
            histogram.add(worst);
            other.add(worst);
            other.add(50);
            histogram.merge(&other);
            assert_eq!(histogram.quantile(0.5), worst as f64);
            let below = [-0.5, 0.5].map(|edge| histogram.share_below(worst as f64 + edge));
            assert_eq!(below, [0.0, 0.5]);
        }
    }

    #[test]
    fn quantiles_are_exact_for_small_gains_and_close_for_large_ones() {
        for gain in [-1_000_000_007, -999, -63, -1, 0, 17, 64, 1234, i64::MAX] {
            let mut histogram = Histogram::default();
            for gain in [i64::MIN, gain, i64::MAX] {
                histogram.add(gain);
            }
            let slack = if gain.abs() < 64 {
                0.0
            } else {
                gain.abs() as f64 / 50.0
            };
            assert!(
                (histogram.quantile(0.5) - gain as f64).abs() <= slack,
                "{gain}"
            );
        }
    }
}
