//! Whether positions that Hard rates at some chance are won that often.

use rayon::prelude::*;

use super::tournament::play;
use crate::engine::Level::{self, Hard, Normal};
use crate::games::qwixx::coach::computer;
use crate::games::qwixx::coach::network::Network;
use crate::games::qwixx::rules::Layout;

const GAMES: u32 = 2000;

pub fn run() {
    println!(
        "{GAMES} games a line; the share won of the positions rated nearest to 0%, 10%, … 100%"
    );
    for layout in Layout::ALL {
        for levels in [&[Hard, Hard][..], &[Hard; 4], &[Hard, Normal]] {
            let bands = bands(layout, levels);
            let gap = |band: &Band| 100.0 * (band.won - band.rated).abs() / band.positions;
            let widest = bands.iter().map(gap).fold(0.0, f64::max);
            let won = bands.map(|band| format!("{:5.1}", 100.0 * band.won / band.positions));
            println!(
                "{layout:?}, {levels:?}\n {}; at most {widest:.1} points from the mean rating",
                won.concat()
            );
        }
    }
}

/// Sums over the positions whose ratings round to the same tenth.
#[derive(Clone, Copy, Default)]
struct Band {
    positions: f64,
    rated: f64,
    won: f64,
}

/// Counts each player's position before each roll. A shared win is split, as in the ratings.
fn bands(layout: Layout, levels: &[Level]) -> [Band; 11] {
    let network = Network::for_contest(layout);
    let game = |seed: u32| {
        let level = |player: usize| levels[(player + seed as usize) % levels.len()];
        let boards = play(layout, levels.len(), seed, |board, player, chance| {
            computer::decide(level(player), board, player, chance)
        });
        boards.iter().map(|board| network.chances(board)).collect()
    };
    let games: Vec<Vec<_>> = (0..GAMES).into_par_iter().map(game).collect();
    let mut bands = [Band::default(); 11];
    for (result, positions) in games.iter().filter_map(|game| game.split_last()) {
        for chances in positions {
            for (rated, won) in chances.iter().zip(result).take(levels.len()) {
                let band = &mut bands[(rated * 10.0).round() as usize];
                band.positions += 1.0;
                band.rated += rated;
                band.won += won;
            }
        }
    }
    bands
}
