use std::process::Command;

use super::lab::Experiment;
use super::system::System;
use crate::engine::bench::{Benchmark, timed};

pub const ALL: &[Benchmark] = &[Benchmark {
    name: "craps-lab",
    about: "The lab's rolls a second, beside crapssim if python3 can import it",
    run,
}];

fn run() {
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
        let follower = experiment
            .follower(&system)
            .expect("the built-in systems bet");
        let (results, took) = timed(|| {
            experiment.run(
                &follower,
                0..if key == "iron-cross" { 50_000 } else { 5_000 },
            )
        });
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
