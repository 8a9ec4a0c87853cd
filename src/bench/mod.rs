//! The benchmarks that `build-aux/dev bench NAME` runs. Each prints a small table.

mod qwixx;
mod rock_paper_scissors;
mod saving;
mod skirmish;
#[cfg(feature = "gui")]
mod window;

use std::process::ExitCode;
use std::time::{Duration, Instant};

struct Benchmark {
    name: &'static str,
    about: &'static str,
    run: fn(),
}

fn all() -> impl Iterator<Item = &'static Benchmark> {
    [
        saving::ALL,
        #[cfg(feature = "gui")]
        window::ALL,
        qwixx::ALL,
        skirmish::ALL,
        rock_paper_scissors::ALL,
    ]
    .into_iter()
    .flatten()
}

pub fn run() -> ExitCode {
    let names: Vec<_> = std::env::args().skip(1).collect();
    let find = |name: &String| all().find(|benchmark| benchmark.name == name);
    let chosen: Option<Vec<_>> = names.iter().map(find).collect();
    let Some(chosen) = chosen.filter(|chosen| !chosen.is_empty()) else {
        all().for_each(|benchmark| println!("{:20} {}", benchmark.name, benchmark.about));
        return ExitCode::from(u8::from(!names.is_empty()));
    };
    for benchmark in chosen {
        println!("# {}", benchmark.about);
        (benchmark.run)();
    }
    ExitCode::SUCCESS
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed())
}

/// Prints the median, the 99th percentile and the worst of some timings.
fn report(label: &str, mut timings: Vec<Duration>) {
    timings.sort_unstable();
    let at = |percent: usize| timings[(timings.len() - 1) * percent / 100];
    println!(
        "{label:56} median {:.2?}, p99 {:.2?}, worst {:.2?}",
        at(50),
        at(99),
        at(100)
    );
}
