//! The party's chance to win, found by playing the fight many times.

use rayon::prelude::*;

use super::Tactics;
use crate::engine::Chance;
use crate::games::skirmish::rules::{Move, Side, Skirmish};

/// Enough for a standard error of at most 0.8 points.
const FIGHTS: u64 = 4000;
/// Fights between creatures that can hardly hurt each other are long, so fewer are played.
const MOVE_BUDGET: u64 = 6_000_000;
const FIRST_BATCH: u64 = 32;
const LARGEST_BATCH: u64 = 512;

/// Plays a fight out with both sides on automatic. `None` means that it was canceled.
pub fn chance_to_win(game: &Skirmish, is_canceled: &dyn Fn() -> bool) -> Option<f64> {
    let mut trial = Trial::new(game, 0);
    while !trial.is_complete() {
        if is_canceled() {
            return None;
        }
        trial.play_batch();
    }
    Some(trial.win_rate())
}

/// A growing number of plays of one fight.
pub(super) struct Trial<'a> {
    game: &'a Skirmish,
    tactics: Tactics,
    seed: u32,
    fights: u64,
    wins: u64,
    moves: u64,
}

impl<'a> Trial<'a> {
    pub fn new(game: &'a Skirmish, seed: u32) -> Self {
        Self {
            game,
            tactics: Tactics::new(game),
            seed,
            fights: 0,
            wins: 0,
            moves: 0,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.fights >= FIGHTS || self.moves >= MOVE_BUDGET
    }

    pub fn play_batch(&mut self) {
        let count = self.fights.clamp(FIRST_BATCH, LARGEST_BATCH);
        let numbers = self.fights..(self.fights + count).min(FIGHTS);
        self.fights = numbers.end;
        let choose = |game: &Skirmish| self.tactics.choose(game);
        let (wins, moves) = play_many(self.game, self.seed, numbers, choose);
        (self.wins, self.moves) = (self.wins + wins, self.moves + moves);
    }

    pub fn fights(&self) -> u64 {
        self.fights
    }

    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.fights as f64
    }
}

/// Counts the party's wins and everyone's moves.
fn play_many(
    opening: &Skirmish,
    seed: u32,
    numbers: std::ops::Range<u64>,
    choose: impl Fn(&Skirmish) -> Option<Move> + Sync,
) -> (u64, u64) {
    let play = |number| {
        let (mut game, mut moves) = (opening.clone(), 0);
        // A computer's stream, so that no estimate has seen the dice of a real game.
        let mut chance = Chance::for_computer(seed, number);
        while let Some(mut mv) = choose(&game) {
            let played = game.apply(&mut mv, &mut chance, &mut drop);
            played.expect("tactics choose legal moves");
            moves += 1;
        }
        (u64::from(game.winner() == Some(Side::Party)), moves)
    };
    let plays = numbers.into_par_iter().map(play);
    plays.reduce(|| (0, 0), |a, b| (a.0 + b.0, a.1 + b.1))
}

/// What tests and benchmarks measure the estimate and the tactics against.
#[cfg(any(test, feature = "bench"))]
pub mod yardsticks {
    use super::*;
    use crate::games::skirmish::coach::tactics::close_in;

    /// Not the seed of any estimate.
    const SEED: u32 = u32::MAX;

    /// The party's share of wins in automatic play.
    pub fn long_run(game: &Skirmish, fights: u64) -> f64 {
        let tactics = Tactics::new(game);
        play_many(game, SEED, 0..fights, |game| tactics.choose(game)).0 as f64 / fights as f64
    }

    /// The same, against monsters that walk to the nearest hero and attack.
    pub fn long_run_against_simple_monsters(game: &Skirmish, fights: u64) -> f64 {
        let tactics = Tactics::new(game);
        let choose = |game: &Skirmish| {
            if game.side_to_move() != Some(Side::Monsters) {
                return tactics.choose(game);
            }
            let here = game.creature(game.turn()?).at?;
            let walk = || close_in(game, Side::Monsters, here).map(|to| Move::Walk { to });
            let mv = match game.check_armed() {
                Ok(_) => game.targets().next().map(Move::attack).or_else(walk),
                Err(_) => None,
            };
            Some(mv.unwrap_or(Move::END_TURN))
        };
        play_many(game, SEED, 0..fights, choose).0 as f64 / fights as f64
    }
}
