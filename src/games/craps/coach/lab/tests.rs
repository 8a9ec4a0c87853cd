use std::collections::HashMap;

use super::*;
use crate::engine::Record;
use crate::games::craps::coach::{edge, expected_cost, prospects};
use crate::games::craps::rules::Event;

fn replayed(experiment: &Experiment, system: &System, session: u64) -> Record<Craps> {
    let mut record = Record::new(0, experiment.setup()).unwrap();
    for mv in experiment.moves(system, session) {
        record.play(mv).unwrap();
    }
    record
}

#[test]
fn a_simulated_session_replayed_as_a_record_ends_on_the_same_chips() {
    for (house, bank) in House::PRESETS.into_iter().zip([1000, 200, 90]) {
        let experiment = Experiment {
            house,
            bank,
            unit: 15,
            win_limit: Some(600),
            ..Experiment::default()
        };
        for ((key, system), session) in System::built_in().zip(0..) {
            let (results, record) = (
                experiment.run(&system, session..session + 1),
                replayed(&experiment, &system, session),
            );
            assert_eq!(
                record.game().worth() as f64,
                bank as f64 + results.mean(),
                "{key}"
            );
            assert_eq!(
                record
                    .moves()
                    .iter()
                    .filter(|mv| Craps::is_draw(mv))
                    .count() as u64,
                results.rolls
            );
        }
    }
}

#[test]
fn each_system_costs_what_its_bets_edges_say() {
    let sessions = if cfg!(debug_assertions) { 60 } else { 10_000 };
    let experiment = Experiment {
        bank: 2000,
        ..Experiment::default()
    };
    let (house, mut costs) = (&experiment.house, HashMap::new());
    for (key, system) in System::built_in() {
        let mut expected = 0.0;
        for session in 0..sessions {
            let record = replayed(&experiment, &system, session);
            for event in record.events() {
                let Event::Resolved(roll) = event else {
                    continue;
                };
                for result in roll.results {
                    let case = (
                        result.spot,
                        result.stake,
                        roll.point,
                        std::mem::discriminant(&result.outcome),
                    );
                    expected -= *costs
                        .entry(case)
                        .or_insert_with(|| expected_cost(&result, house, roll.point));
                }
            }
            // A line bet that is still up counts at its stake, though it has used up some of its luck.
            for (spot, stake) in record
                .game()
                .bets()
                .filter(|(spot, _)| spot.bet().is_line())
            {
                expected += prospects::<f64>(spot, stake, house, record.game().progress())
                    .mean_loss
                    - edge::<f64>(spot, stake, house, None) * stake as f64;
            }
        }
        let results = experiment.run(&system, 0..sessions);
        let (cost, margin) = results.cost_per_100_rolls();
        let exact = -100.0 * expected / results.rolls as f64;
        assert!(
            (cost - exact).abs() < 1.7 * margin,
            "{key}: {cost} ± {margin}, but {exact} by the edges"
        );
    }
}

#[test]
fn the_same_seed_gives_the_same_results_on_any_number_of_cores() {
    let (experiment, system) = (Experiment::default(), System::built_in().nth(7).unwrap().1);
    let on = |cores| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(cores)
            .build()
            .unwrap()
            .install(|| experiment.run(&system, 0..60))
    };
    assert_eq!(on(1), on(5));
    assert_eq!(
        on(2),
        experiment
            .run(&system, 0..7)
            .merged(experiment.run(&system, 7..60))
    );
    assert_ne!(
        on(1),
        Experiment {
            seed: 2,
            ..experiment
        }
        .run(&system, 0..60)
    );
}

#[test]
fn limits_and_an_empty_bank_end_a_session() {
    let system = System::built_in()
        .find(|(key, _)| *key == "martingale")
        .unwrap()
        .1;
    let results = Experiment {
        bank: 10,
        win_limit: Some(10),
        ..Experiment::default()
    }
    .run(&system, 0..400);
    assert_eq!(results.ahead() + results.broke(), 1.0);
    assert!((0.4..0.6).contains(&results.ahead()) && results.rolls < 2000);
}
