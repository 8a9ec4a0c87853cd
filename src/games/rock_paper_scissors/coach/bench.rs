use super::people::PEOPLE;
use crate::engine::bench::{Benchmark, report, timed};
use crate::engine::{AnyRecord, Chance, Record};
use crate::games::load;
use crate::games::rock_paper_scissors::rules::{Gesture, Move, Opponent, RockPaperScissors, Setup};

pub const ALL: &[Benchmark] = &[
    Benchmark {
        name: "mastermind-habits",
        about: "Mastermind against people with simple habits",
        run: habits,
    },
    Benchmark {
        name: "mastermind-speed",
        about: "Mastermind in a session of 100,000 rounds",
        run: speed,
    },
];

fn habits() {
    const SESSIONS: u32 = 1000;
    for person in PEOPLE {
        let lead = |rounds| {
            let total: i64 = (0..SESSIONS)
                .map(|seed| person.masterminds_lead(1_000_000 + seed, rounds))
                .sum();
            total as f64 / f64::from(SESSIONS)
        };
        println!(
            "{:44} mean lead {:+.1} after 10 rounds, {:+.1} after 30",
            person.habit,
            lead(10),
            lead(30)
        );
    }
}

fn speed() {
    let mut record = Record::<RockPaperScissors>::new(1, Setup::new(Opponent::Mastermind, false))
        .expect("any setup is legal");
    let mut chance = Chance::for_computer(1, 0);
    let mut throw = |record: &mut Record<RockPaperScissors>| {
        timed(|| record.play(Move::throw(Gesture::ALL[chance.below(3)]))).1
    };
    // One short of forgetting, when there is most to learn again on resuming.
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
