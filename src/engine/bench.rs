//! What the benchmarks share.

use std::time::{Duration, Instant};

pub struct Benchmark {
    pub name: &'static str,
    pub about: &'static str,
    pub run: fn(),
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed())
}

/// Prints the median, the 99th percentile and the worst of some timings.
pub fn report(label: &str, mut timings: Vec<Duration>) {
    timings.sort_unstable();
    let at = |percent: usize| timings[(timings.len() - 1) * percent / 100];
    println!(
        "{label:56} median {:.2?}, p99 {:.2?}, worst {:.2?}",
        at(50),
        at(99),
        at(100)
    );
}
