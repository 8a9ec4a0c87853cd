//! A small neural network that tells each player's chance to win, between two turns. A game
//! alone on a mixed sheet has a network of the same shape, whose rating is the points to come.
//!
//! It rates each player against the rest, and a softmax turns the ratings into chances. The
//! first layer looks at one row at a time, on the classic sheet with the same weights for all
//! four. The second adds the penalties, the order of play and the lead.
//! `parlor-bench qwixx-train` makes the weights.

use std::array::from_fn;
use std::sync::LazyLock;

use super::lanes::{max, zip};
use super::solver::RowState;
use super::weights::{Shape, Vector, WIDTH, part};
use crate::games::qwixx::rules::{Board, Layout, MAX_PLAYERS, Phase, Row};

/// The points that a solo rating of 1 stands for.
pub const POINTS_PER_RATING: f64 = 32.0;

#[derive(Clone)]
pub struct Network {
    pub weights: Vec<Vector>,
}

/// What the network is told about a board.
pub struct Inputs {
    pub players: usize,
    pub rows: [[usize; 4]; MAX_PLAYERS],
    penalties: [usize; MAX_PLAYERS],
    scores: [i32; MAX_PLAYERS],
    active: usize,
}

/// One player's rating, with the steps that led to it.
#[cfg_attr(
    not(feature = "bench"),
    allow(dead_code, reason = "training reads the steps")
)]
pub struct Trace {
    pub rows: [Vector; 4],
    pub pooled: Vector,
    pub hidden: Vector,
    pub rating: f32,
}

impl Inputs {
    pub fn of(board: &Board) -> Self {
        let mut inputs = Self {
            players: board.sheets().len(),
            rows: Default::default(),
            penalties: Default::default(),
            scores: Default::default(),
            active: board.active(),
        };
        for (player, sheet) in board.sheets().iter().enumerate() {
            inputs.rows[player] = Row::ALL.map(|row| {
                let copy = row
                    .index()
                    .checked_sub(1)
                    .filter(|_| !board.layout().is_classic());
                let start = copy.map_or(0, |copy| part::FURTHER_ROWS + copy * part::MIXING);
                start + RowState::of(board, player, row).index()
            });
            inputs.penalties[player] = sheet.penalties().into();
            inputs.scores[player] = board.score(player);
        }
        inputs
    }

    pub fn rivals(&self, player: usize) -> impl Iterator<Item = usize> {
        (0..self.players).filter(move |rival| *rival != player)
    }

    /// The lead over the best rival, scaled to be near 1.
    pub fn lead(&self, player: usize) -> f32 {
        let best = self.rivals(player).map(|rival| self.scores[rival]).max();
        best.map_or(0, |best| self.scores[player] - best) as f32 / 16.0
    }

    /// The vectors that the second layer adds for the penalties and the order of play.
    pub fn circumstances(&self, player: usize) -> [usize; 3] {
        let most = self.rivals(player).map(|rival| self.penalties[rival]).max();
        let wait = (player + self.players - self.active) % self.players;
        [
            part::OWN_PENALTIES + self.penalties[player],
            part::RIVAL_PENALTIES + most.unwrap_or(0),
            part::ORDER + (self.players - 1) * MAX_PLAYERS + wait,
        ]
    }
}

impl Network {
    /// The network for games of several players.
    pub fn for_contest(layout: Layout) -> &'static Self {
        static NETWORKS: [LazyLock<Network>; 3] = [
            LazyLock::new(|| Network::read(Layout::Classic, include_bytes!("weights/classic"))),
            LazyLock::new(|| {
                Network::read(Layout::MixedColors, include_bytes!("weights/mixed-colors"))
            }),
            LazyLock::new(|| {
                Network::read(
                    Layout::MixedNumbers,
                    include_bytes!("weights/mixed-numbers"),
                )
            }),
        ];
        &NETWORKS[layout as usize]
    }

    /// The classic sheet has none, since the solver is exact there.
    pub fn for_solo(layout: Layout) -> Option<&'static Self> {
        static NETWORKS: [LazyLock<Network>; 2] = [
            LazyLock::new(|| {
                Network::read(
                    Layout::MixedColors,
                    include_bytes!("weights/mixed-colors-solo"),
                )
            }),
            LazyLock::new(|| {
                Network::read(
                    Layout::MixedNumbers,
                    include_bytes!("weights/mixed-numbers-solo"),
                )
            }),
        ];
        Some(&NETWORKS[(layout as usize).checked_sub(1)?])
    }

    fn read(layout: Layout, file: &[u8]) -> Self {
        let weights = Shape::of(layout).read(file);
        Self {
            weights: weights.expect("the built-in weights fit their network"),
        }
    }

    /// An estimate of a solo game's final score, before a roll or at the end.
    pub fn final_score(&self, board: &Board) -> f64 {
        let to_come = match board.phase() {
            Phase::Over => 0.0,
            _ => self.trace(&Inputs::of(board), 0).rating,
        };
        f64::from(board.score(0)) + POINTS_PER_RATING * f64::from(to_come)
    }

    /// Each player's chance to win, before a roll or at the end. A shared win is split.
    pub fn chances(&self, board: &Board) -> [f64; MAX_PLAYERS] {
        let mut odds = [0.0; MAX_PLAYERS];
        if board.phase() == Phase::Over {
            board.leaders().for_each(|leader| odds[leader] = 1.0);
        } else {
            let inputs = Inputs::of(board);
            for (player, odds) in odds.iter_mut().enumerate().take(inputs.players) {
                *odds = f64::from(self.trace(&inputs, player).rating).exp();
            }
        }
        let total: f64 = odds.iter().sum();
        odds.map(|odds| odds / total)
    }

    pub fn trace(&self, inputs: &Inputs, player: usize) -> Trace {
        let weights = &self.weights;
        let mut rows = [[if inputs.players > 1 { f32::MIN } else { 0.0 }; WIDTH]; 4];
        let mut pooled = [0.0; WIDTH];
        for (row, units) in rows.iter_mut().enumerate() {
            for rival in inputs.rivals(player) {
                raise(units, &weights[part::RIVAL_ROW + inputs.rows[rival][row]]);
            }
            add(
                units,
                &weights[part::OWN_ROW + inputs.rows[player][row]],
                1.0,
            );
            raise(units, &[0.0; WIDTH]);
            add(&mut pooled, units, 1.0);
        }
        let lead = inputs.lead(player);
        let mut hidden = weights[part::LEAD].map(|weight| weight * lead);
        for vector in inputs.circumstances(player) {
            add(&mut hidden, &weights[vector], 1.0);
        }
        add(&mut hidden, &mix(&weights[part::MIXING..], &pooled), 1.0);
        raise(&mut hidden, &[0.0; WIDTH]);
        let rating = dot(&hidden, &self.output_weights(lead)) + lead / 2.0;
        Trace {
            rows,
            pooled,
            hidden,
            rating,
        }
    }

    /// A lead counts for more as the end comes near, so the network also says what it is worth.
    pub fn output_weights(&self, lead: f32) -> Vector {
        let mut output = self.weights[part::RATING];
        add(&mut output, &self.weights[part::RATING_PER_LEAD], lead);
        output
    }
}

// These loops lose their vector instructions when they are inlined.
#[inline(never)]
pub fn add(sum: &mut Vector, vector: &Vector, times: f32) {
    *sum = zip(*sum, *vector, |sum, value| sum + value * times);
}

#[inline(never)]
fn raise(vector: &mut Vector, floor: &Vector) {
    *vector = zip(*vector, *floor, max);
}

#[inline(never)]
fn mix(vectors: &[Vector], levels: &[f32]) -> Vector {
    let mut sum = [0.0; WIDTH];
    for (vector, level) in vectors.iter().zip(levels) {
        sum = zip(sum, *vector, |sum, weight| sum + weight * level);
    }
    sum
}

#[inline(never)]
pub fn dot(first: &Vector, second: &Vector) -> f32 {
    // Separate sums, which the compiler may keep in one vector register.
    let mut sums = [0.0; 8];
    for (a, b) in first
        .as_chunks::<8>()
        .0
        .iter()
        .zip(second.as_chunks::<8>().0)
    {
        sums = from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    sums.iter().sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_file_has_the_shape_of_its_sheet() {
        for layout in Layout::ALL {
            let solo = Network::for_solo(layout);
            assert_eq!(solo.is_none(), layout.is_classic());
            for network in solo.into_iter().chain([Network::for_contest(layout)]) {
                assert_eq!(network.weights.len(), Shape::of(layout).vectors());
            }
        }
    }
}
