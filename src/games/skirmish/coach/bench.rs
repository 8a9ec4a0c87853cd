use super::yardsticks::{long_run, long_run_against_simple_monsters};
use super::{Difficulty, Tactics, chance_to_win, pick_encounter};
use crate::engine::bench::{Benchmark, report, timed};
use crate::engine::{Chance, Game};
use crate::games::heroes::roster::csv::built_in;
use crate::games::heroes::rules::{Character, Monster, Weapon};
use crate::games::skirmish::rules::{Setup, Skirmish};

pub const ESTIMATE: Benchmark = Benchmark {
    name: "skirmish-estimate",
    about: "The chance to win of four heroes against six monsters, beside a long run",
    run: estimate,
};

pub const ENCOUNTERS: Benchmark = Benchmark {
    name: "skirmish-encounters",
    about: "How often Easy, Fair and Deadly encounters are won, by party",
    run: encounters,
};

pub const TACTICS: Benchmark = Benchmark {
    name: "skirmish-tactics",
    about: "The monsters' wins, beside those of monsters that attack the nearest hero",
    run: tactics,
};

fn fight(party: &[Character], monsters: Vec<Monster>) -> Skirmish {
    let (size, party) = (10, party.to_vec());
    Skirmish::new(&Setup {
        size,
        party,
        monsters,
    })
    .expect("the setup is within the limits")
}

fn pick(party: &[Character], difficulty: Difficulty, seed: u32) -> Vec<Monster> {
    let (bestiary, chance) = (built_in::monsters(), &mut Chance::for_computer(seed, 0));
    pick_encounter(10, party, bestiary, difficulty, chance, &|| false).expect("nothing cancels it")
}

fn estimate() {
    let (mut timings, mut worst) = (Vec::new(), 0.0_f64);
    let mut chance = Chance::for_computer(0, 0);
    while timings.len() < 20 {
        let monsters = (0..6).filter_map(|_| chance.pick(built_in::monsters()).cloned());
        let game = fight(built_in::heroes(), monsters.collect());
        let (estimate, time) = timed(|| chance_to_win(&game, &|| false));
        // One-sided fights are both short and easy to call.
        if let Some(estimate @ 0.1..0.9) = estimate {
            worst = worst.max((estimate - long_run(&game, 50_000)).abs());
            timings.push(time);
        }
    }
    report("time, over 20 close fights", timings);
    println!("largest gap to 50,000 plays: {:.1} points", worst * 100.0);
}

fn encounters() {
    let heroes = built_in::heroes();
    let weakling = Character {
        str: 0,
        dex: 0,
        con: 0,
        ..heroes[3].clone()
    };
    let champion = Character {
        weapon: Weapon {
            damage: "4d10".parse().expect("these are dice"),
            bonus: 8,
            ..heroes[1].weapon.clone()
        },
        ..heroes[1].clone()
    };
    for (label, party) in [
        ("one hero without stats", vec![weakling.clone()]),
        ("four heroes without stats", vec![weakling; 4]),
        ("one ready-made hero", heroes[..1].to_vec()),
        ("four ready-made heroes", heroes.to_vec()),
        ("four heroes with 4d10, +8", vec![champion; 4]),
    ] {
        let mut timings = Vec::new();
        for difficulty in Difficulty::ALL {
            let (mut rates, mut rounds) = (Vec::new(), 0);
            for seed in 0..8 {
                let (monsters, time) = timed(|| pick(&party, difficulty, seed));
                timings.push(time);
                let game = fight(&party, monsters);
                rates.push(100.0 * long_run(&game, 10_000));
                rounds += rounds_of(game, seed);
            }
            rates.sort_by(f64::total_cmp);
            let mean = rates.iter().sum::<f64>() / rates.len() as f64;
            let row = format!("{label}, {difficulty:?}");
            println!(
                "{row:44} won {mean:.1}% ({:.1} to {:.1}), in {} rounds",
                rates[0],
                rates[7],
                rounds / 8
            );
        }
        report("  time to pick", timings);
    }
}

fn rounds_of(mut game: Skirmish, seed: u32) -> u32 {
    let (tactics, mut chance) = (Tactics::new(&game), Chance::for_draw(seed, 0));
    while let Some(mv) = tactics.choose(&game) {
        game.play(mv, &mut chance)
            .expect("tactics choose legal moves");
    }
    game.round()
}

fn tactics() {
    let (heroes, mut chance) = (built_in::heroes(), Chance::for_computer(1, 0));
    for count in [3, 6, 12, 24] {
        let (mut tuned, mut simple, mut fights) = (0.0, 0.0, 0.0);
        while fights < 10.0 {
            let kinds = &built_in::monsters()[..2 + chance.below(11)];
            let monsters = (0..count).filter_map(|_| chance.pick(kinds).cloned());
            let game = fight(heroes, monsters.collect());
            // The bands are chosen by how the simple monsters do, so as not to favor the tuned.
            if (0.3..0.9).contains(&long_run_against_simple_monsters(&game, 100)) {
                simple += 100.0 * (1.0 - long_run_against_simple_monsters(&game, 2000));
                tuned += 100.0 * (1.0 - long_run(&game, 2000));
                fights += 1.0;
            }
        }
        let (tuned, simple) = (tuned / fights, simple / fights);
        println!("{count:2} monsters: tuned win {tuned:.1}%, simple win {simple:.1}%");
    }
}
