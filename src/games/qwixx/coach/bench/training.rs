//! Teaches the network by temporal differences, mostly from games against itself.

use std::array::from_fn;

use rayon::prelude::*;

use super::tournament::{self, Contender};
use crate::engine::{Chance, Level};
use crate::games::qwixx::coach::computer::{self, greedy_choice};
use crate::games::qwixx::coach::network::{Inputs, Network, POINTS_PER_RATING, add, dot};
use crate::games::qwixx::coach::weights::{Shape, Vector, WIDTH, part};
use crate::games::qwixx::coach::{SoloCoach, Solution};
use crate::games::qwixx::rules::{Board, Layout, MAX_PLAYERS, Phase, Rules};

const GAMES: u32 = 1_000_000;
/// The mixed sheets start from the classic weights, and so need fewer games.
const MIXED_GAMES: u32 = 200_000;
const SOLO_GAMES: u32 = 1_000_000;
const MOST_EASY_TURNS: usize = 16;
const GAMES_PER_STEP: u32 = 16;
/// Training never meets the dice of the tournament, whose seeds count up from 0.
const FIRST_SEED: u32 = 1 << 31;
const FIRST_RATE: f32 = 0.002;
/// How much a board's target owes to later boards than the next.
const LAMBDA: f64 = 0.5;
const TABLE_SIZES: [usize; 8] = [2, 2, 2, 2, 2, 3, 4, 5];
/// One seat in five goes to these, so that the network also knows sheets unlike its own.
const SPARRING_PARTNERS: [Contender; 4] = [
    Contender::FewSkips(3),
    Contender::PerfectSolo,
    Contender::Computer(Level::Easy),
    Contender::Computer(Level::Normal),
];

pub fn run() {
    Solution::shared(Rules::Official);
    train(
        "classic",
        Layout::Classic,
        untrained(Layout::Classic),
        GAMES,
        |network, seed, slopes| learn(network, &spar(network, Layout::Classic, seed), slopes),
    );
}

const MIXED_SHEETS: [(Layout, &str); 2] = [
    (Layout::MixedNumbers, "mixed-numbers"),
    (Layout::MixedColors, "mixed-colors"),
];

pub fn run_for_solo_games() {
    MIXED_SHEETS.into_par_iter().for_each(|(layout, name)| {
        train(
            &format!("{name}-solo"),
            layout,
            untrained(layout),
            SOLO_GAMES,
            |network, seed, slopes| learn_solo(network, &play_alone(network, layout, seed), slopes),
        );
    });
}

/// Half of the games are taken over from Easy. The coach has to rate sheets that it would never
/// come to by itself, or it would find fault with good moves.
fn play_alone(network: &Network, layout: Layout, seed: u32) -> Vec<Board> {
    let easy_turns = Chance::for_computer(seed, 1)
        .below(2 * MOST_EASY_TURNS)
        .saturating_sub(MOST_EASY_TURNS);
    let mut turns = 0;
    let mut boards = tournament::play(layout, 1, seed, |board, player, chance| {
        turns += usize::from(board.phase() == Phase::White);
        match turns <= easy_turns {
            true => computer::decide(Level::Easy, board, player, chance),
            false => SoloCoach::Estimate(network).best(board),
        }
    });
    boards.split_off(easy_turns.min(boards.len()))
}

pub fn run_for_mixed_sheets() {
    for (layout, name) in MIXED_SHEETS {
        let mut network = Network::for_contest(Layout::Classic).clone();
        for _ in 1..4 {
            network.weights.extend_from_within(..part::MIXING);
        }
        train(
            name,
            layout,
            network,
            MIXED_GAMES,
            |network, seed, slopes| learn(network, &spar(network, layout, seed), slopes),
        );
    }
}

/// `study` plays the game of a seed, and adds what it teaches to the slopes.
fn train(
    file: &str,
    layout: Layout,
    mut network: Network,
    games: u32,
    study: impl Fn(&Network, u32, &mut [Vector]),
) {
    let mut optimizer = Adam::default();
    let mut slopes = vec![[0.0; WIDTH]; network.weights.len()];
    for game in 1..=games {
        study(&network, FIRST_SEED + game, &mut slopes);
        if game % GAMES_PER_STEP == 0 {
            let left = 1.0 - game as f32 / games as f32;
            optimizer.step(&mut network, &mut slopes, FIRST_RATE * left);
        }
        if game % (games / 4) == 0 {
            println!("{file}: {game} of {games} games");
        }
    }
    let bytes = Shape::of(layout).write(&network.weights);
    std::fs::write(file, bytes).expect("a writable folder");
}

fn untrained(layout: Layout) -> Network {
    let vectors = Shape::of(layout).vectors();
    let mut chance = Chance::for_computer(FIRST_SEED, 0);
    let mut weight = || (chance.word() as f32 / u32::MAX as f32 - 0.5) * 0.3;
    Network {
        weights: (0..vectors).map(|_| from_fn(|_| weight())).collect(),
    }
}

fn spar(network: &Network, layout: Layout, seed: u32) -> Vec<Board> {
    let mut chance = Chance::for_computer(seed, 1);
    let players = TABLE_SIZES[chance.below(TABLE_SIZES.len())];
    let partners: [_; MAX_PLAYERS] = from_fn(|_| {
        let partner = SPARRING_PARTNERS.get(chance.below(5 * SPARRING_PARTNERS.len()));
        partner.filter(|partner| layout.is_classic() || !matches!(partner, Contender::PerfectSolo))
    });
    tournament::play(
        layout,
        players,
        seed,
        |board, player, chance| match partners[player] {
            Some(partner) => partner.decide(board, player, chance),
            None => greedy_choice(network, &board.before_white_choices(), player),
        },
    )
}

/// Like [`learn`], for the final score of a solo game.
fn learn_solo(network: &Network, boards: &[Board], slopes: &mut [Vector]) {
    let Some((end, earlier)) = boards.split_last() else {
        return;
    };
    let mut target = network.final_score(end);
    for board in earlier.iter().rev() {
        let estimate = network.final_score(board);
        let error = target - estimate;
        propagate(
            network,
            &Inputs::of(board),
            0,
            (error / POINTS_PER_RATING) as f32,
            slopes,
        );
        target = estimate + LAMBDA * error;
    }
}

/// Adds up the slopes that move each board's chances toward those of the boards after it.
fn learn(network: &Network, boards: &[Board], slopes: &mut [Vector]) {
    let Some((end, earlier)) = boards.split_last() else {
        return;
    };
    let mut target = network.chances(end);
    for board in earlier.iter().rev() {
        let (inputs, chances) = (Inputs::of(board), network.chances(board));
        for player in 0..inputs.players {
            let error = target[player] - chances[player];
            propagate(network, &inputs, player, error as f32, slopes);
            target[player] = chances[player] + LAMBDA * error;
        }
    }
}

/// Follows [`Network::trace`] backward.
fn propagate(network: &Network, inputs: &Inputs, player: usize, error: f32, slopes: &mut [Vector]) {
    let (trace, lead) = (network.trace(inputs, player), inputs.lead(player));
    let where_active = |levels: &Vector, slope: &Vector| -> Vector {
        from_fn(|unit| if levels[unit] > 0.0 { slope[unit] } else { 0.0 })
    };
    add(&mut slopes[part::RATING], &trace.hidden, error);
    add(
        &mut slopes[part::RATING_PER_LEAD],
        &trace.hidden,
        error * lead,
    );
    let hidden = where_active(&trace.hidden, &network.output_weights(lead));
    add(&mut slopes[part::LEAD], &hidden, error * lead);
    for vector in inputs.circumstances(player) {
        add(&mut slopes[vector], &hidden, error);
    }
    for (unit, level) in trace.pooled.iter().enumerate() {
        add(&mut slopes[part::MIXING + unit], &hidden, error * level);
    }
    let pooled = from_fn(|unit| error * dot(&network.weights[part::MIXING + unit], &hidden));
    for (row, levels) in trace.rows.iter().enumerate() {
        let units = where_active(levels, &pooled);
        add(
            &mut slopes[part::OWN_ROW + inputs.rows[player][row]],
            &units,
            1.0,
        );
        if inputs.players == 1 {
            continue;
        }
        let mut strongest = [(f32::MIN, 0); WIDTH];
        for vector in inputs
            .rivals(player)
            .map(|rival| part::RIVAL_ROW + inputs.rows[rival][row])
        {
            for (best, weight) in strongest.iter_mut().zip(network.weights[vector]) {
                *best = if weight > best.0 {
                    (weight, vector)
                } else {
                    *best
                };
            }
        }
        for (unit, (_, vector)) in strongest.into_iter().enumerate() {
            slopes[vector][unit] += units[unit];
        }
    }
}

/// Kingma and Ba's optimizer: a running mean and mean square of each weight's slope.
#[derive(Default)]
struct Adam {
    moments: Vec<(f32, f32)>,
}

impl Adam {
    /// Uses up the slopes.
    fn step(&mut self, network: &mut Network, slopes: &mut [Vector], rate: f32) {
        self.moments.resize(slopes.len() * WIDTH, (0.0, 0.01));
        let weights = network.weights.as_flattened_mut().iter_mut();
        let slopes = slopes.as_flattened_mut().iter_mut().map(std::mem::take);
        for ((weight, slope), (mean, square)) in weights.zip(slopes).zip(&mut self.moments) {
            // The tiny terms keep unused weights' moments from sinking into slow subnormal numbers.
            *mean += 0.1 * (slope + 1e-20 - *mean);
            *square += 0.001 * (slope * slope + 1e-12 - *square);
            *weight += rate * *mean / square.sqrt();
        }
    }
}
