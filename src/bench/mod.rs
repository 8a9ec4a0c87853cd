//! The benchmarks that `build-aux/dev bench NAME` runs. Each prints a small table.

mod saving;
#[cfg(feature = "gui")]
mod window;

use std::process::ExitCode;

use crate::engine::bench::Benchmark;
use crate::games;

fn all() -> impl Iterator<Item = &'static Benchmark> {
    [
        saving::ALL,
        #[cfg(feature = "gui")]
        window::ALL,
    ]
    .into_iter()
    .chain(games::ALL.iter().map(|game| game.benchmarks))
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
