//! Mastermind: the best answer to many competing predictions of the player.
//!
//! `clues` turns the rounds so far into a few hundred hints about the next throw. Several `judges`
//! each weigh all of them in their own way, and the `learner` follows the judges that have been
//! winning, or throws at random while none has.

mod clues;
mod judges;
mod learner;

use crate::engine::Chance;
use crate::games::rock_paper_scissors::rules::{Forecast, Gesture, Round, SPAN};
use learner::Learner;

/// What has been learned from the rounds that a game keeps. It is only a cache: the choice depends
/// on those rounds and on chance alone.
#[derive(Default)]
pub struct Mind {
    elder: Learner,
    /// It learns the later span alongside, to take over at once when the earlier is forgotten.
    understudy: Learner,
}

impl Mind {
    pub fn choose(&mut self, recent: &[Round], chance: &mut Chance) -> (Gesture, Forecast) {
        self.catch_up(recent);
        self.elder.choose(chance)
    }

    pub fn catch_up(&mut self, recent: &[Round]) {
        if !recent.starts_with(self.elder.rounds()) {
            self.elder = std::mem::take(&mut self.understudy);
        }
        self.elder.catch_up(recent);
        self.understudy
            .catch_up(recent.get(SPAN..).unwrap_or_default());
    }

    /// How many of these rounds are still to be learned.
    pub fn unlearned(&self, recent: &[Round]) -> usize {
        let known = [&self.elder, &self.understudy].map(Learner::rounds);
        let rest = known
            .into_iter()
            .find_map(|rounds| recent.strip_prefix(rounds));
        rest.unwrap_or(recent).len()
    }
}

/// A number for each gesture.
type Triple = [f32; 3];

fn rotated(triple: Triple, places: usize) -> Triple {
    std::array::from_fn(|index| triple[(index + 3 - places) % 3])
}

/// What each throw gains against a player who throws with these weights.
fn gains(player: Triple) -> Triple {
    std::array::from_fn(|throw| player[(throw + 2) % 3] - player[(throw + 1) % 3])
}

/// All the weight on the largest, shared if there are several.
fn peak(triple: Triple) -> Triple {
    let top = triple[0].max(triple[1]).max(triple[2]);
    let marks = triple.map(|value| f32::from(u8::from(value >= top - 1e-6)));
    marks.map(|mark| mark / (marks[0] + marks[1] + marks[2]))
}

fn only(gesture: Gesture) -> Triple {
    rotated([1.0, 0.0, 0.0], gesture as usize)
}

fn dot(a: Triple, b: Triple) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn add_scaled(sum: &mut Triple, term: Triple, factor: f32) {
    *sum = std::array::from_fn(|index| sum[index] + term[index] * factor);
}
