//! How well the coach teaches: its reasons, its rule of thumb and the habits that it names.

use std::sync::atomic::AtomicBool;

use rayon::prelude::*;

use crate::engine::bench::{report, timed};
use crate::engine::{Described, HABIT_GAMES, Level, Record, Toll};
use crate::games::qwixx::coach::pupils::{PLANTED, Pupil};
use crate::games::qwixx::coach::{Review, Solution};
use crate::games::qwixx::rules::{Layout, Qwixx, Rules, Setup};

/// Nothing was tuned on the game numbers from here on.
const FIRST_SEED: u32 = 1_000_000;
const THUMB_GAMES: u32 = 100_000;
const REASON_GAMES: u32 = 1000;
const HABIT_RUNS: u32 = 100;

fn games(
    pupil: Pupil,
    sheet: Layout,
    count: u32,
) -> impl IndexedParallelIterator<Item = Record<Qwixx>> {
    let setup = Setup {
        sheet,
        ..Setup::solo()
    };
    (FIRST_SEED..FIRST_SEED + count)
        .into_par_iter()
        .map(move |seed| pupil.play(&setup, seed))
}

fn mean_score(pupil: Pupil, count: u32) -> (f64, f64) {
    let scores =
        games(pupil, Layout::Classic, count).map(|game| game.game().board().score(0).into());
    let scores: Vec<f64> = scores.collect();
    let mean = scores.iter().sum::<f64>() / f64::from(count);
    let squares: f64 = scores.iter().map(|score| (score - mean).powi(2)).sum();
    (mean, 1.96 * squares.sqrt() / f64::from(count))
}

fn reasons(pupil: Pupil, sheet: Layout) {
    let reviews = games(pupil, sheet, REASON_GAMES)
        .filter_map(|game| Review::of(&game, &AtomicBool::new(false)));
    let costly = reviews
        .flat_map_iter(|review| review.mistakes)
        .filter(|mistake| mistake.cost >= 2.0);
    let are_general: Vec<_> = costly
        .map(|mistake| mistake.reason().is_general())
        .collect();
    let specific = are_general
        .iter()
        .filter(|is_general| !**is_general)
        .count();
    println!(
        "{sheet:?}, {pupil:?}: {:.1}% of {} mistakes of 2 points or more have a specific reason",
        100.0 * specific as f64 / are_general.len() as f64,
        are_general.len()
    );
}

fn habits(pupil: Pupil, planted: Option<&str>) {
    let toll = |game| {
        Some(Toll::of(
            &Qwixx::ANALYST?.analyze(&game, &AtomicBool::new(false))?,
        ))
    };
    let all = games(pupil, Layout::Classic, HABIT_RUNS * HABIT_GAMES as u32);
    let tolls: Vec<_> = all.filter_map(toll).collect();
    let named = tolls.chunks(HABIT_GAMES).map(Toll::costliest_habit);
    let right = named
        .filter(|named| named.map(|(key, _)| key) == planted)
        .count();
    let lost = tolls.iter().map(|toll| toll.lost).sum::<f64>() / tolls.len() as f64;
    println!("{pupil:?}, who loses {lost:.1} a game: judged right in {right} of {HABIT_RUNS} runs");
}

pub fn run() {
    // Solving takes all threads, so it cannot begin inside one of the games.
    Solution::shared(Rules::Official);
    let ordinary = [
        Pupil::Computer(Level::Easy),
        Pupil::Computer(Level::Normal),
        Pupil::RuleOfThumb,
    ];
    for pupil in ordinary {
        let (mean, margin) = mean_score(pupil, THUMB_GAMES);
        println!("{pupil:?} averages {mean:.2} ± {margin:.2} over {THUMB_GAMES} games");
        for sheet in Layout::ALL {
            reasons(pupil, sheet);
        }
    }
    habits(Pupil::Habitual(None, 0.0), None);
    for error in [0.0, 3.0] {
        for habit in PLANTED {
            habits(Pupil::Habitual(Some(habit), error), Some(habit.key()));
        }
    }
    for sheet in Layout::ALL {
        let played: Vec<_> = games(Pupil::RuleOfThumb, sheet, 20).collect();
        let review = |game| timed(|| Review::with_spread(game, &AtomicBool::new(false))).1;
        report(
            &format!("the review of a finished game, {sheet:?}"),
            played.iter().map(review).collect(),
        );
    }
}
