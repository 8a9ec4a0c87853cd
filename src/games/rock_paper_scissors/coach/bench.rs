use rayon::prelude::*;

use super::people::{CONTRARY_PEOPLE, Course, PEOPLE, TYPICAL, wins_match};
use crate::engine::bench::{Benchmark, report, timed};
use crate::engine::{AnyRecord, Chance, Record};
use crate::games::load;
use crate::games::rock_paper_scissors::rules::{
    Gesture, Opponent, Rival, RockPaperScissors, Setup,
};

pub const ALL: &[Benchmark] = &[
    Benchmark {
        name: "mastermind-habits",
        about: "Mastermind against simulated people with simple habits",
        run: habits,
    },
    Benchmark {
        name: "mastermind-speed",
        about: "Mastermind in a session of 100,000 rounds",
        run: speed,
    },
    Benchmark {
        name: "ladder",
        about: "The share of 2,000 matches that a player wins against each rival",
        run: ladder,
    },
];

fn habits() {
    let others = CONTRARY_PEOPLE.into_iter().chain(PEOPLE);
    let trials = others.map(|person| (person, 1000, 100));
    for (person, sessions, rounds) in [(TYPICAL, 10_000, 30)].into_iter().chain(trials) {
        let seeds = (1_000_000..1_000_000 + sessions).into_par_iter();
        let courses: Vec<Course> = seeds
            .map(|seed| person.face_mastermind(seed, rounds))
            .collect();
        let leads = [10, 30, 100]
            .into_iter()
            .filter(|after| *after <= rounds)
            .map(|after| {
                let total: i64 = courses.iter().map(|course| course.leads[after - 1]).sum();
                format!("{:+.2} after {after}", total as f64 / f64::from(sessions))
            });
        let forecasts = || courses.iter().flat_map(|course| &course.forecasts);
        let count = forecasts().count() as f64;
        println!(
            "{:44} mean lead {}; {:.0}% sure, {:.0}% right",
            person,
            leads.collect::<Vec<_>>().join(", "),
            forecasts()
                .map(|(percent, _)| f64::from(*percent))
                .sum::<f64>()
                / count,
            100.0 * forecasts().filter(|(_, is_right)| *is_right).count() as f64 / count,
        );
    }
}

fn ladder() {
    for rival in Rival::ALL {
        let [knowing, random] = [true, false].map(|knows_habit| {
            let seeds = (1_000_000..1_002_000_u32).into_par_iter();
            seeds
                .filter(|seed| wins_match(rival, knows_habit, *seed))
                .count() as f64
                / 20.0
        });
        let knowing = rival
            .next()
            .map(|_| format!(", {knowing:.1}% knowing its habit"));
        println!(
            "{rival:?}: {random:.1}% at random{}",
            knowing.unwrap_or_default()
        );
    }
}

fn speed() {
    let mut record = Record::<RockPaperScissors>::new(1, Setup::new(Opponent::Mastermind, false))
        .expect("any setup is legal");
    let mut chance = Chance::for_computer(1, 0);
    let mut throw = |record: &mut Record<RockPaperScissors>| {
        let line =
            serde_json::json!({"do": "throw", "player": Gesture::ALL[chance.below(3)]}).to_string();
        timed(|| {
            record
                .play_line(line.as_bytes())
                .expect("any throw is legal")
        })
        .1
    };
    // One round before old rounds are dropped, which is when a resumed game has most to relearn.
    let timings: Vec<_> = (0..99_999).map(|_| throw(&mut record)).collect();
    report("a throw, in the first 2,000 rounds", timings[..2000].into());
    report(
        "a throw, in the last 2,000 rounds",
        timings[timings.len() - 2000..].into(),
    );
    let bytes = record.to_bytes();
    let (resumed, reading) = timed(|| {
        load(&bytes[..])
            .ok()
            .and_then(|loaded| loaded.record.downcast())
    });
    let first = throw(&mut resumed.expect("the record was just written"));
    println!("resuming {reading:.2?}, and the first throw after it {first:.2?}");
}
