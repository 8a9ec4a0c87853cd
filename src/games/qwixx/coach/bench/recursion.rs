//! The yardstick for the solver: plain memoized recursion, on one thread.
//!
//! It takes the two savings without which nobody would wait for it. Mirrored sheets share an
//! entry, and the colored dice are averaged by sorting their faces, not by trying all 1,296 rolls.

use std::array::from_fn;

use crate::games::qwixx::rules::{
    BOXES, LAST_PLACE, MAX_PENALTIES, PENALTY_POINTS, Rules, row_points,
};

/// A row is a number, which stands for how many boxes it has passed and how many it has crossed.
type Rows = [usize; 4];
const CLOSED: usize = triangle(LAST_PLACE) + 1;
const SHEETS: usize = triangle(triangle(CLOSED + 1));
/// Tables are indexed by the sum of two dice.
const SUMS: usize = 13;

const fn triangle(side: usize) -> usize {
    side * (side + 1) / 2
}

fn unordered(a: usize, b: usize) -> usize {
    triangle(a.max(b)) + a.min(b)
}

/// The mean score of perfect play.
pub fn mean_score(rules: Rules) -> f64 {
    Recursion::new(rules).points_to_come([0; 4], 0)
}

struct Recursion {
    closed_rows_to_end: usize,
    /// By row and place: the row after a legal cross there, and the points that it gains.
    crosses: [[Option<(usize, f64)>; BOXES]; CLOSED + 1],
    /// The number of each pair of rows, in either order.
    pairs: [[usize; CLOSED + 1]; CLOSED + 1],
    /// By penalties and sheet. NaN is not known yet.
    memo: Vec<f64>,
}

impl Recursion {
    fn new(rules: Rules) -> Self {
        let row = |passed, crossed| triangle(passed) - passed + crossed;
        let mut crosses = [[None; BOXES]; CLOSED + 1];
        for passed in 0..BOXES {
            for crossed in passed.min(1)..=passed {
                let gain = |added| f64::from(row_points(crossed + added) - row_points(crossed));
                let places = &mut crosses[row(passed, crossed)];
                for (place, cross) in places[..LAST_PLACE].iter_mut().enumerate().skip(passed) {
                    *cross = Some((row(place + 1, crossed + 1), gain(1)));
                }
                if crossed >= rules.crosses_before_last_box() {
                    places[LAST_PLACE] = Some((CLOSED, gain(1 + usize::from(rules.has_locks()))));
                }
            }
        }
        Self {
            closed_rows_to_end: rules.closed_rows_to_end(),
            crosses,
            pairs: from_fn(|a| from_fn(|b| unordered(a, b))),
            memo: vec![f64::NAN; SHEETS * usize::from(MAX_PENALTIES)],
        }
    }

    fn is_over(&self, rows: Rows) -> bool {
        let [a, b, c, d] = rows.map(|row| usize::from(row == CLOSED));
        a + b + c + d >= self.closed_rows_to_end
    }

    #[inline(always)]
    fn cross(&self, rows: Rows, row: usize, number: usize) -> Option<(Rows, f64)> {
        let place = if row < 2 { number - 2 } else { 12 - number };
        let (next, points) = self.crosses[rows[row]][place]?;
        let after = from_fn(|other| if other == row { next } else { rows[other] });
        Some((after, points))
    }

    #[inline(always)]
    fn points_to_come(&mut self, rows: Rows, penalties: usize) -> f64 {
        if penalties == usize::from(MAX_PENALTIES) || self.is_over(rows) {
            return 0.0;
        }
        let [red, yellow, green, blue] = rows;
        let sheet = unordered(self.pairs[red][yellow], self.pairs[green][blue]);
        let index = penalties * SHEETS + sheet;
        if self.memo[index].is_nan() {
            self.memo[index] = self.mean_over_rolls(rows, penalties);
        }
        self.memo[index]
    }

    fn mean_over_rolls(&mut self, rows: Rows, penalties: usize) -> f64 {
        let miss = self.points_to_come(rows, penalties + 1) - f64::from(PENALTY_POINTS);
        let mut one_cross = [[f64::NEG_INFINITY; SUMS]; 4];
        for (row, worths) in one_cross.iter_mut().enumerate() {
            for (number, worth) in worths.iter_mut().enumerate().skip(2) {
                if let Some((after, points)) = self.cross(rows, row, number) {
                    *worth = points + self.points_to_come(after, penalties);
                }
            }
        }
        let mut total = 0.0;
        for white in 2..SUMS {
            let lowest_die = white.saturating_sub(6).max(1);
            let (mut without_color, mut with_color) = (miss, one_cross);
            for (white_row, white_only) in one_cross.iter().enumerate() {
                without_color = max(without_color, white_only[white]);
                let crossed = self.cross(rows, white_row, white);
                let Some((rows, white_points)) = crossed.filter(|(rows, _)| !self.is_over(*rows))
                else {
                    continue;
                };
                for (row, worths) in with_color.iter_mut().enumerate() {
                    let numbers = worths[..=white - lowest_die + 6].iter_mut().enumerate();
                    for (number, worth) in numbers.skip(lowest_die + 1) {
                        if let Some((after, points)) = self.cross(rows, row, number) {
                            let to_come = self.points_to_come(after, penalties);
                            *worth = max(*worth, white_points + points + to_come);
                        }
                    }
                }
            }
            for low in lowest_die..=white / 2 {
                let orders = if 2 * low == white { 1.0 } else { 2.0 };
                total += orders * sum_over_colors(&with_color, [low, white - low], without_color);
            }
        }
        total / 46656.0
    }
}

/// The worth of the best play, summed over the 1,296 rolls of the colored dice.
fn sum_over_colors(with_color: &[[f64; SUMS]; 4], whites: [usize; 2], without_color: f64) -> f64 {
    // Kept sorted as they come, which for so few is faster than sorting afterward.
    let (mut useful_faces, mut count) = ([(0.0, 0); 24], 0);
    for (die, worths) in with_color.iter().enumerate() {
        for face in 1..=6 {
            let worth = max(worths[whites[0] + face], worths[whites[1] + face]);
            if worth > without_color {
                let mut place = count;
                while place > 0 && useful_faces[place - 1].0 < worth {
                    useful_faces[place] = useful_faces[place - 1];
                    place -= 1;
                }
                useful_faces[place] = (worth, die);
                count += 1;
            }
        }
    }
    // From the best face down, each decides the rolls that show it and no better one.
    let (mut faces_left, mut rolls_left, mut sum) = ([6; 4], 1296, 0.0);
    for (worth, die) in &useful_faces[..count] {
        faces_left[*die] -= 1;
        let rolls: i32 = faces_left.iter().product();
        sum += f64::from(rolls_left - rolls) * worth;
        rolls_left = rolls;
    }
    sum + f64::from(rolls_left) * without_color
}

/// Faster than `f64::max`, which has to deal with NaN.
fn max(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}
