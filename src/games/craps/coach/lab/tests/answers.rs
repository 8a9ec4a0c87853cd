//! The four answers about a trip, against exact figures and against other dice.

use std::sync::atomic::AtomicBool;

use super::*;
use crate::games::craps::coach::{edge, prospects};
use crate::games::craps::rules::{Bet, Outcome, Setup};

/// The full number takes too long without optimization.
const SESSIONS: u64 = if cfg!(debug_assertions) { 200 } else { 10_000 };
static GO_ON: AtomicBool = AtomicBool::new(false);

fn rich() -> Experiment {
    Experiment {
        bank: 10_000,
        sessions: SESSIONS,
        ..Experiment::default()
    }
}

/// The edges as every book on craps gives them.
fn known_edge(bet: Bet, number: Option<u8>) -> f64 {
    match (bet, number) {
        (Bet::Pass | Bet::Come, _) => 7.0 / 495.0,
        (Bet::DontPass | Bet::DontCome, _) => 3.0 / 220.0,
        (Bet::Place, Some(6 | 8)) => 1.0 / 66.0,
        (Bet::Place, Some(5 | 9)) => 1.0 / 25.0,
        (Bet::Field, _) => 1.0 / 18.0,
        _ if bet.is_odds() => 0.0,
        _ => panic!("no flat system has {bet:?}"),
    }
}

/// The cost of 100 rolls with no dice thrown: every table that the system can come to, by its chance.
fn exact_cost(system: &System, rolls: u64) -> f64 {
    let mut follower = Follower::new(system, 10, House::default()).unwrap();
    let mut tables = vec![Craps::new(&Setup::casino(1_000_000, House::default())).unwrap()];
    let (mut next_tables, mut costs) = (Vec::new(), Vec::new());
    while let Some(mut table) = tables.get(costs.len()).cloned() {
        follower.arrange(&mut table, drop);
        let mut cost = 0.0;
        next_tables.push(Vec::from_iter(Dice::all().map(|dice| {
            let mut next = table.clone();
            next.roll(dice, |result| {
                if !matches!(result.outcome, Outcome::Moves(_)) {
                    let edge = known_edge(result.spot.bet(), result.spot.number());
                    cost += edge * result.stake as f64 / 36.0;
                }
            });
            let is_same =
                |known: &Craps| (known.point(), known.in_play()) == (next.point(), next.in_play());
            tables.iter().position(is_same).unwrap_or_else(|| {
                tables.push(next);
                tables.len() - 1
            })
        })));
        costs.push(cost);
    }
    let (mut chances, mut total) = (vec![1.0], 0.0);
    for _ in 0..rolls {
        let mut after = vec![0.0; tables.len()];
        for (table, chance) in chances.into_iter().enumerate() {
            total += chance * costs[table];
            next_tables[table]
                .iter()
                .for_each(|next| after[*next] += chance / 36.0);
        }
        chances = after;
    }
    100.0 * total / rolls as f64
}

#[test]
fn a_cost_is_steady_and_that_of_a_flat_system_is_the_exact_one() {
    assert_eq!(
        format!("{:.2}", exact_cost(&built_in("pass-odds"), 200)),
        "4.19"
    );
    for (key, system) in System::built_in() {
        let results = run(&rich(), &system, 0..SESSIONS);
        let (cost, margin) = (results.cost_per_100_rolls(), results.margin().unwrap());
        let is_flat = system.rules.iter().all(|rule| rule.climb.is_none());
        if is_flat {
            let exact = exact_cost(&system, rich().rolls);
            assert!(
                (cost - exact).abs() < 1.7 * margin,
                "{key}: {cost} ± {margin}, not {exact}"
            );
        }
        let most = if is_flat { 0.01 } else { 0.03 };
        assert!(
            SESSIONS < 10_000 || margin < most * cost,
            "{key}: {cost} ± {margin}"
        );
    }
}

#[test]
fn the_cost_agrees_with_the_mean_result_allowing_for_the_bets_still_up() {
    let house = &House::default();
    for (key, system) in System::built_in() {
        let simulation = simulation(&rich(), &system);
        let luck = Vec::from_iter((0..SESSIONS / 2).map(|number| {
            let mut game = Craps::new(&rich().setup()).unwrap();
            let mut chance = Chance::for_draw(0, 0);
            let replay = |mv| drop(game.play(mv, &mut chance).unwrap());
            let session =
                simulation.play(&mut simulation.follower.clone(), number, |_, _| {}, replay);
            // A line bet that is still up counts at its stake, though it has used up some of its luck.
            let lines = game.bets().filter(|(spot, _)| spot.bet().is_line());
            let still_to_lose = lines.map(|(spot, stake)| {
                prospects::<f64>(spot, stake, house, game.progress()).mean_loss
                    - edge::<f64>(spot, stake, house, None) * stake as f64
            });
            session.gain as f64 + session.cost - still_to_lose.sum::<f64>()
        }));
        let count = luck.len() as f64;
        let mean = luck.iter().sum::<f64>() / count;
        let error = luck
            .iter()
            .map(|luck| (luck - mean).powi(2))
            .sum::<f64>()
            .sqrt()
            / count;
        assert!(mean.abs() < 3.0 * error, "{key}: {mean} ± {error}");
    }
}

#[test]
fn the_chance_of_a_goal_with_flat_pass_bets_is_the_gamblers_ruin() {
    let flat_pass = system(r#"{"bet":"pass","amount":1}"#);
    for (bank, goal) in [(5, 5), (10, 3), (3, 12)] {
        let ratio = 251.0_f64 / 244.0;
        let exact = (1.0 - ratio.powi(bank)) / (1.0 - ratio.powi(bank + goal));
        let brief = Experiment {
            bank: 10 * bank as u64,
            goal: Some(10 * goal as u64),
            rolls: 30,
            sessions: SESSIONS * 2,
            ..Experiment::default()
        };
        let brief_run = simulation(&brief, &flat_pass);
        let results = brief_run.run(0..brief.sessions);
        let Estimate { chance, margin } = brief_run.chance_of_goal(&results, &GO_ON).unwrap();
        assert!(
            (chance - exact).abs() < 1.5 * margin,
            "{chance} ± {margin}, not {exact}"
        );
        assert!(results.reached() < chance);
        let endless = Experiment {
            rolls: MAX_ROLLS,
            stops_at_goal: true,
            ..brief
        };
        assert!((run(&endless, &flat_pass, 0..brief.sessions).reached() - chance).abs() < 1e-9);
    }
}

#[test]
fn a_goal_that_takes_too_long_has_no_chance_given() {
    let far = Experiment {
        bank: 1_000_000,
        goal: Some(1_000_000),
        sessions: 2,
        ..Experiment::default()
    };
    let simulation = simulation(&far, &built_in("pass-odds"));
    assert_eq!(
        simulation.chance_of_goal(&simulation.run(0..2), &GO_ON),
        None
    );
}

#[test]
fn the_bank_needed_lasts_nine_sessions_in_ten_also_on_other_dice() {
    let trip = Experiment {
        house: House::PRESETS[1],
        bank: 500,
        unit: 15,
        rolls: if cfg!(debug_assertions) { 60 } else { 300 },
        ..rich()
    };
    for (key, system) in System::built_in() {
        let simulation = simulation(&trip, &system);
        let bank = simulation
            .bank_needed(&simulation.run(0..SESSIONS), &GO_ON)
            .unwrap();
        let broke =
            |bank, seed| run(&Experiment { bank, seed, ..trip }, &system, 0..SESSIONS).broke();
        assert!(broke(bank, trip.seed) <= 0.1, "{key}: {bank}");
        assert!(broke(bank * 100 / 105, trip.seed) > 0.1, "{key}: {bank}");
        // Both runs have a sampling error, and a bank goes by whole bets.
        let slack = 3.0 * (2.0 * 0.09 / SESSIONS as f64).sqrt();
        assert!(
            broke(bank, 2) < 0.1 + slack && broke(bank * 95 / 100, 2) > 0.1 - slack,
            "{key}: {bank}"
        );
    }
}

#[test]
fn a_search_can_be_canceled_and_may_find_no_bank() {
    let huge = Experiment {
        unit: 500_000_000,
        sessions: 50,
        ..Experiment::default()
    };
    for (experiment, canceled) in [(huge, false), (rich(), true)] {
        let simulation = simulation(&experiment, &built_in("pass-odds"));
        assert_eq!(
            simulation.bank_needed(&simulation.run(0..50), &canceled.into()),
            None
        );
    }
}

#[test]
fn a_trip_starts_from_a_new_table_and_then_keeps_its_own_changes() {
    let (mut trip, table) = (Trip::default(), Setup::casino(500, House::PRESETS[1]));
    trip.start_from(&table);
    assert_eq!(
        (trip.asked.setup().house, trip.asked.unit, trip.goal()),
        (table.house, 15, 500)
    );
    trip.asked.bank = 800;
    trip.start_from(&table);
    assert_eq!(trip.asked.bank, 800);
}
