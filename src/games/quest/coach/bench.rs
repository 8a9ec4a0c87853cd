use rayon::prelude::*;

use super::yardsticks::{Player, brawler, play_out, soloist};
use super::{advice, best_turn, cost_of};
use crate::engine::bench::{Benchmark, report, timed};
use crate::games::heroes::rules::Arms;
use crate::games::quest::rules::{Level, Setup, ready_made_party};

pub const LEVELS: Benchmark = Benchmark {
    name: "quest-levels",
    about: "Quests won by Hint and two simpler players, and rounds that have a turn without loss",
    run: levels,
};
pub const PARTIES: Benchmark = Benchmark {
    name: "quest-parties",
    about: "Hint's wins on Hard with ten variants of the ready-made party",
    run: parties,
};
pub const HINT: Benchmark = Benchmark {
    name: "quest-hint",
    about: "The time of a hint, and of dealing a board",
    run: hint,
};

/// Every player gets the game numbers from 1 to this.
const QUESTS: u32 = 400;

#[derive(Default)]
struct Results {
    won: u32,
    /// For first rounds and for all: how many there were, and how many had a turn without loss.
    first_rounds: [u32; 2],
    rounds: [u32; 2],
    /// The quests lost in each fight.
    lost_in: [u32; 6],
}

fn share(part: u32, whole: u32) -> f64 {
    100.0 * f64::from(part) / f64::from(whole)
}

fn measure(setup: &Setup, player: Player) -> Results {
    let play = |seed| {
        let mut rounds = Vec::new();
        let record = play_out(setup, seed, player, |fight, deeds| {
            let is_safe = cost_of(fight, deeds).supplies == 0 || fight.safe_turn().is_some();
            rounds.push((fight.round(), is_safe));
        });
        (record.game().clone(), rounds)
    };
    let mut results = Results::default();
    for (quest, rounds) in (1..=QUESTS).into_par_iter().map(play).collect::<Vec<_>>() {
        results.won += u32::from(quest.is_won());
        results.lost_in[usize::from(quest.number()) - 1] += u32::from(!quest.is_won());
        for (round, is_safe) in rounds {
            let count = |[all, safe]: [u32; 2]| [all + 1, safe + u32::from(is_safe)];
            results.rounds = count(results.rounds);
            if round == 1 {
                results.first_rounds = count(results.first_rounds);
            }
        }
    }
    results
}

fn levels() {
    let players: [(&str, Player); 3] = [
        ("Hint", best_turn),
        ("soloist", soloist),
        ("brawler", brawler),
    ];
    for level in Level::ALL {
        for (name, player) in players {
            let results = measure(
                &Setup {
                    level,
                    ..Setup::default()
                },
                player,
            );
            println!(
                "{:7} {name:8} wins {:5.1}%; a turn without loss in {:5.1}% of first rounds, {:5.1}% of all; lost in fight {:?}",
                format!("{level:?}"),
                share(results.won, QUESTS),
                share(results.first_rounds[1], results.first_rounds[0]),
                share(results.rounds[1], results.rounds[0]),
                results.lost_in,
            );
        }
    }
}

/// The first hero takes each weapon in turn, and then 10 in each stat with the rest shared out.
fn parties() {
    let ready_made = ready_made_party();
    let mut variants = Vec::new();
    for arms in Arms::ALL {
        let mut party = ready_made.clone();
        party[0].weapon = arms.weapon();
        variants.push((format!("{arms:?}"), party));
    }
    for (name, stats) in [
        ("STR 10", [10, 3, 2]),
        ("DEX 10", [3, 10, 2]),
        ("CON 10", [3, 2, 10]),
    ] {
        let mut party = ready_made.clone();
        [party[0].str, party[0].dex, party[0].con] = stats;
        variants.push((name.to_owned(), party));
    }
    let wins = |party: &[_]| {
        let setup = Setup {
            level: Level::Hard,
            party: Some(party.to_vec()),
            ..Setup::default()
        };
        let is_won = |seed: &u32| {
            play_out(&setup, *seed, best_turn, |_, _| {})
                .game()
                .is_won()
        };
        share(
            (1..=QUESTS).into_par_iter().filter(is_won).count() as u32,
            QUESTS,
        )
    };
    let wins: Vec<_> = variants.iter().map(|(_, party)| wins(party)).collect();
    let mean = wins.iter().sum::<f64>() / wins.len() as f64;
    for ((name, _), wins) in variants.iter().zip(wins) {
        println!(
            "{name:10} wins {wins:5.1}%, {:+.1} from the mean",
            wins - mean
        );
    }
}

fn hint() {
    let (mut hints, mut deals) = (Vec::new(), Vec::new());
    for seed in 1..=20 {
        // The shortsword has the most ways to play a turn.
        let mut party = ready_made_party();
        party[0].weapon = [Arms::Longsword, Arms::Shortsword][seed as usize % 2].weapon();
        let setup = Setup {
            level: Level::Hard,
            party: Some(party.to_vec()),
            ..Setup::default()
        };
        let mut record = crate::engine::Record::new(seed, setup).expect("the setup is sound");
        while let (Some(mv), time) = timed(|| advice(record.game())) {
            let is_dealt = record.game().forced_move().is_some();
            let (played, dealing) = timed(|| record.play(mv));
            played.expect("Hint keeps to the rules");
            if is_dealt {
                deals.push(dealing)
            } else {
                hints.push(time)
            }
        }
    }
    report("A hint", hints);
    report("Dealing a board or a round", deals);
}
