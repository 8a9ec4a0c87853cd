//! Mastermind: the best answer to many competing predictions of the player.
//!
//! `clues` turns the rounds so far into a few hundred hints about the next throw. Several `judges`
//! each weigh all of them in their own way, and the `learner` follows the judges that have been
//! winning, or throws at random while none has.

mod clues;
mod judges;
mod learner;

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Gesture, Round};
use crate::engine::Chance;
use learner::Learner;

/// Mastermind remembers between one and two spans of rounds, so that neither a throw nor resuming
/// gets slower as a session grows.
const SPAN: usize = 1000;

pub fn remember(recent: &mut Vec<Round>, round: Round) {
    recent.push(round);
    if recent.len() == 2 * SPAN {
        recent.drain(..SPAN);
    }
}

/// What has been learned from the remembered rounds. It is only a cache: the choice depends on
/// those rounds and on chance alone, so copies of a game share it and comparisons ignore it.
#[derive(Clone, Default)]
pub struct Mind(Arc<Mutex<Option<[Learner; 2]>>>);

impl Mind {
    pub fn choose(&self, recent: &[Round], chance: &mut Chance) -> Gesture {
        let mut learners = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let [elder, understudy] = learners.get_or_insert_default();
        if !recent.starts_with(elder.rounds()) {
            *elder = std::mem::take(understudy);
        }
        elder.catch_up(recent);
        // It learns the later span alongside, to take over at once when the earlier is forgotten.
        understudy.catch_up(recent.get(SPAN..).unwrap_or_default());
        elder.choose(chance)
    }
}

impl PartialEq for Mind {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Mind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Mind")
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
