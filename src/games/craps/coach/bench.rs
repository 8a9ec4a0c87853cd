use std::process::Command;
use std::sync::atomic::AtomicBool;

use super::lab::{Experiment, Simulation};
use super::system::System;
use crate::engine::bench::{Benchmark, timed};
use crate::games::craps::rules::House;

pub const ALL: &[Benchmark] = &[
    Benchmark {
        name: "craps-lab",
        about: "The lab's rolls a second, beside crapssim if python3 can import it",
        run: time_rolls,
    },
    Benchmark {
        name: "craps-trip",
        about: "The time for all of the lab's answers, and the margins of its costs",
        run: time_answers,
    },
];

fn simulation(experiment: Experiment, system: &System) -> Simulation {
    Simulation::new(experiment, system).expect("the built-in systems bet")
}

fn time_answers() {
    let usual = Experiment {
        goal: Some(1000),
        ..Experiment::default()
    };
    let trip = Experiment {
        house: House::PRESETS[1],
        bank: 500,
        unit: 15,
        rolls: 300,
        goal: Some(500),
        ..usual
    };
    let canceled = AtomicBool::new(false);
    for (name, experiment) in [
        ("the first settings", usual),
        ("500 for 3 hours at a 15 table", trip),
    ] {
        let mut times = Vec::new();
        for (key, system) in System::built_in() {
            let ((bank, goal), took) = timed(|| {
                let simulation = simulation(experiment, &system);
                let results = simulation.run(0..experiment.sessions);
                let bank = simulation.bank_needed(&results, &canceled);
                (bank, simulation.chance_of_goal(&results, &canceled))
            });
            println!("{key:20} {took:10.0?}  bank {bank:?}, goal {goal:.3?}");
            times.push(took.as_secs_f64());
        }
        times.sort_by(|first, second| second.total_cmp(first));
        let slowest: f64 = times[..4].iter().sum();
        println!("With {name}, the four slowest take {slowest:.2} s\n");
    }
    let rich = Experiment {
        bank: 1000 * usual.unit,
        ..usual
    };
    for (key, system) in System::built_in() {
        let results = simulation(rich, &system).run(0..rich.sessions);
        let cost = results.cost_per_100_rolls();
        let margin = 100.0 * results.margin().unwrap_or(0.0) / cost;
        println!("{key:20} costs {cost:8.3} ± {margin:.2}%");
    }
}

fn time_rolls() {
    let experiment = Experiment {
        bank: 100_000,
        rolls: 1000,
        ..Experiment::default()
    };
    let peer = Command::new("python3")
        .arg("build-aux/crapssim_speed.py")
        .output()
        .ok();
    let peer: Option<f64> =
        peer.and_then(|output| String::from_utf8_lossy(&output.stdout).trim().parse().ok());
    match peer {
        Some(rate) => println!("crapssim, iron-cross {rate:12.0} rolls a second"),
        None => println!("crapssim is missing: pip install crapssim==0.4.1"),
    }
    for (key, system) in System::built_in() {
        let simulation = simulation(experiment, &system);
        let sessions = if key == "iron-cross" { 50_000 } else { 5_000 };
        let (results, took) = timed(|| simulation.run(0..sessions));
        let rate = results.rolls as f64 / took.as_secs_f64();
        let ratio = peer
            .filter(|_| key == "iron-cross")
            .map(|peer| format!(", {:.0} times crapssim's", rate / peer));
        println!(
            "{key:20} {rate:12.0} rolls a second{}",
            ratio.unwrap_or_default()
        );
    }
}
