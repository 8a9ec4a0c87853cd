mod answers;

use super::*;
use crate::engine::Record;
use crate::games::craps::rules::House;

fn simulation(experiment: &Experiment, system: &System) -> Simulation {
    Simulation::new(*experiment, system).unwrap()
}

fn run(experiment: &Experiment, system: &System, sessions: Range<u64>) -> Results {
    simulation(experiment, system).run(sessions)
}

fn built_in(key: &str) -> System {
    System::built_in()
        .find(|(known, _)| *known == key)
        .unwrap()
        .1
}

fn system(rules: &str) -> System {
    let file = format!(r#"{{"parlor-system":1,"name":"Test","rules":[{rules}]}}"#);
    System::read(file.as_bytes()).unwrap()
}

fn replayed(experiment: &Experiment, system: &System, session: u64) -> Record<Craps> {
    let mut record = Record::new(0, experiment.setup()).unwrap();
    for mv in simulation(experiment, system).moves(session) {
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
            goal: Some(600),
            stops_at_goal: true,
            ..Experiment::default()
        };
        for ((key, system), session) in System::built_in().zip(0..) {
            let (results, record) = (
                run(&experiment, &system, session..session + 1),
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
fn the_same_seed_gives_the_same_results_on_any_number_of_cores() {
    let (experiment, system) = (Experiment::default(), built_in("inside-press"));
    let on = |cores| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(cores)
            .build()
            .unwrap()
            .install(|| run(&experiment, &system, 0..60))
    };
    assert_eq!(on(1), on(5));
    assert_eq!(
        on(2),
        run(&experiment, &system, 0..7).merged(run(&experiment, &system, 7..60))
    );
    assert_ne!(
        on(1),
        run(
            &Experiment {
                seed: 2,
                ..experiment
            },
            &system,
            0..60
        )
    );
}

#[test]
fn limits_and_an_empty_bank_end_a_session() {
    let system = built_in("martingale");
    let experiment = Experiment {
        bank: 10,
        goal: Some(10),
        stops_at_goal: true,
        ..Experiment::default()
    };
    let results = run(&experiment, &system, 0..400);
    assert_eq!(results.ahead() + results.broke(), 1.0);
    assert!((0.4..0.6).contains(&results.ahead()) && results.rolls < 2000);
}

#[test]
fn chips_that_cover_no_bet_do_not_keep_a_session_going() {
    let fifty_on_pass = system(r#"{"bet":"pass","amount":5}"#);
    let with_bank = |bank| {
        let experiment = Experiment {
            bank,
            rolls: 1000,
            ..Experiment::default()
        };
        run(&experiment, &fifty_on_pass, 0..100)
    };
    assert!(with_bank(100).broke() > 0.8);
    assert_eq!(with_bank(120).rolls, with_bank(100).rolls);
    assert_eq!((with_bank(49).broke(), with_bank(49).rolls), (1.0, 0));
}

#[test]
fn the_least_bet_is_the_cheapest_start_with_or_without_a_point() {
    for (rules, least) in [
        (r#"{"bet":"place-6","amount":1,"point":true}"#, 12),
        (r#"{"bet":"pass","amount":5},{"bet":"come","amount":2}"#, 20),
        (
            r#"{"bet":"pass","amount":5},{"bet":"pass-odds","amount":"1x"}"#,
            50,
        ),
        (
            r#"{"bet":"field","amount":4},{"bet":"field","amount":1}"#,
            40,
        ),
        (
            r#"{"bet":"field","amount":4,"unless_point":9},{"bet":"field","amount":1}"#,
            10,
        ),
        (
            r#"{"bet":"fire","amount":[3,1],"climb":{"on":"loss","reset":"win"}}"#,
            30,
        ),
    ] {
        let simulation = simulation(&Experiment::default(), &system(rules));
        assert_eq!(simulation.follower().least_bet(), least, "{rules}");
    }
}

#[test]
fn a_system_that_could_never_bet_is_refused_with_the_reason() {
    let house = House {
        maximum: 20,
        ..House::default()
    };
    let experiment = Experiment {
        house,
        ..Experiment::default()
    };
    for (rules, reason) in [
        (
            r#"{"bet":"come","amount":5}"#,
            "Come: The maximum at this table is 20",
        ),
        (
            r#"{"bet":"pass-odds","amount":"full"}"#,
            "Odds need a bet on Pass",
        ),
        (
            r#"{"bet":"pass","amount":1,"point":true}"#,
            "only be made while there is no point",
        ),
        (r#"{"bet":"field","amount":0}"#, "at least 1 chip"),
        (
            r#"{"bet":"come","amount":1,"fewer_than":{"count":0,"of":"come"}}"#,
            "none of its rules",
        ),
    ] {
        let refusal = Simulation::new(experiment, &system(rules))
            .unwrap_err()
            .to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn a_margin_takes_two_sessions_and_is_wide_for_few() {
    let of = |sessions: &[(i32, u64)]| {
        let mut results = Results::default();
        for &(cost, rolls) in sessions {
            results.note_session(&Session {
                cost: cost.into(),
                rolls,
                ..Session::default()
            });
        }
        results
    };
    assert_eq!(of(&[(37, 199)]).margin(), None);
    assert_eq!(of(&[(37, 199); 3]).margin(), Some(0.0));
    // The costs 10 and 30 have a standard error of 10.
    let two = of(&[(10, 100), (30, 100)]);
    assert_eq!(two.cost_per_100_rolls(), 20.0);
    assert!((two.margin().unwrap() - 127.1).abs() < 1e-6);
    assert_eq!(of(&[(0, 100)]).cost_per_100_rolls().to_string(), "0");
}

#[test]
fn skipping_a_settled_table_changes_no_move() {
    let counting = system(
        r#"{"bet":"across","amount":[1,3],"fewer_than":{"count":3,"of":"place"},"climb":{"on":"win","back":1}},
           {"bet":"come","amount":1},{"bet":"come-odds","amount":"2x"},{"bet":"small","amount":1}"#,
    );
    let experiment = Experiment {
        bank: 250,
        ..Experiment::default()
    };
    for (system, session) in System::built_in()
        .map(|(_, system)| system)
        .chain([counting])
        .zip(0..)
    {
        let simulation = simulation(&experiment, &system);
        let (mut follower, mut moves) = (simulation.follower.clone(), Vec::new());
        let (mut game, played) = (
            Craps::new(&experiment.setup()).unwrap(),
            simulation.moves(session),
        );
        for mv in &played {
            if let Move::Roll { dice: Some(faces) } = mv {
                follower.arrange(&mut game, |mv| moves.push(mv));
                moves.push(mv.clone());
                let call = game.roll(Dice::new(*faces).unwrap(), |result| {
                    follower.note_result(result)
                });
                follower.end_roll(call);
            }
        }
        assert_eq!(moves, played[..moves.len()], "{}", system.name);
    }
}
