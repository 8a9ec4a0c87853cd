//! Ways of weighing the clues. Each ends in a belief about the player's next throw.

use super::clues::HUMAN_CLUES;
use super::{Gesture, Triple, add_scaled, dot, gains, only, rotated};

pub trait Judge: Send + Sync {
    fn believe(&self, clues: &[Triple]) -> Triple;
    fn learn(&mut self, clues: &[Triple], belief: Triple, thrown: Gesture);
}

/// The first is the one to go by until the others have had time to learn.
pub fn panel() -> Vec<Box<dyn Judge>> {
    let regression = |rate, memory| {
        Box::new(Regression {
            rate,
            memory,
            weights: Vec::new(),
        }) as Box<dyn Judge>
    };
    let leaders = |memory, sharpness| {
        Box::new(Leaders {
            memory,
            sharpness,
            scores: Vec::new(),
        }) as Box<dyn Judge>
    };
    vec![
        Box::new(HumanHabits(COMMONNESS)),
        regression(0.03, 1.0),
        regression(0.15, 0.995),
        regression(0.1, 0.95),
        leaders(1.0, 0.5),
        leaders(0.98, 1.0),
        leaders(0.9, 2.0),
    ]
}

/// How common each of the human clues' habits is taken to be, before a throw has been seen.
const COMMONNESS: [f32; HUMAN_CLUES] = [0.63, 0.10, 0.09, 0.04, 0.04, 0.07, 0.03];

/// Weighs only the few habits that people have, by Bayes' rule. With so little to choose from, it
/// needs only a few rounds. It believes true chances, less a third.
struct HumanHabits([f32; HUMAN_CLUES]);

impl Judge for HumanHabits {
    fn believe(&self, clues: &[Triple]) -> Triple {
        let mut belief = [0.0; 3];
        for (clue, credit) in clues.iter().zip(self.0) {
            add_scaled(&mut belief, *clue, credit);
        }
        belief
    }

    fn learn(&mut self, clues: &[Triple], _: Triple, thrown: Gesture) {
        for (clue, credit) in clues.iter().zip(&mut self.0) {
            *credit *= clue[thrown as usize] + 1.0 / 3.0;
        }
        // No habit is ever ruled out, as people change.
        let total: f32 = self.0.iter().sum();
        self.0 =
            std::array::from_fn(|habit| 0.99 * self.0[habit] / total + 0.01 * COMMONNESS[habit]);
    }
}

/// Adds all clues up, by logistic regression. It finds habits that no one clue shows.
struct Regression {
    rate: f32,
    memory: f32,
    /// For each clue, the weight of each rotation, and how much it has been corrected so far.
    weights: Vec<(Triple, f32)>,
}

impl Judge for Regression {
    fn believe(&self, clues: &[Triple]) -> Triple {
        let mut logits = [0.0; 3];
        for (clue, (weights, _)) in clues.iter().zip(&self.weights) {
            (0..3).for_each(|places| {
                add_scaled(&mut logits, rotated(*clue, places), weights[places])
            });
        }
        let top = logits[0].max(logits[1]).max(logits[2]);
        let odds = logits.map(|logit| (logit - top).exp());
        odds.map(|share| share / odds.iter().sum::<f32>())
    }

    fn learn(&mut self, clues: &[Triple], belief: Triple, thrown: Gesture) {
        let mut surprise = only(thrown);
        add_scaled(&mut surprise, belief, -1.0);
        self.weights.resize(clues.len(), ([0.0; 3], 0.5));
        for (clue, (weights, corrected)) in clues.iter().zip(&mut self.weights) {
            let slope: Triple = std::array::from_fn(|places| dot(rotated(*clue, places), surprise));
            *corrected = *corrected * self.memory + dot(slope, slope) + 1e-4;
            *weights = weights.map(|weight| weight * self.memory);
            add_scaled(weights, slope, self.rate / corrected.sqrt());
        }
    }
}

/// Follows the few clues that would have won most. It locks on to a simple habit quickly.
struct Leaders {
    memory: f32,
    sharpness: f32,
    scores: Vec<Triple>,
}

impl Judge for Leaders {
    fn believe(&self, clues: &[Triple]) -> Triple {
        let top = self.scores.iter().flatten().copied().fold(0.0, f32::max);
        let mut belief = [0.0; 3];
        for (clue, scores) in clues.iter().zip(&self.scores) {
            for (places, score) in scores.iter().enumerate() {
                let lag = (top - score) * self.sharpness;
                if lag < 8.0 {
                    add_scaled(&mut belief, rotated(*clue, places), (-lag).exp());
                }
            }
        }
        belief
    }

    fn learn(&mut self, clues: &[Triple], _: Triple, thrown: Gesture) {
        self.scores.resize(clues.len(), [0.0; 3]);
        for (clue, scores) in clues.iter().zip(&mut self.scores) {
            *scores = std::array::from_fn(|places| {
                let answer = super::peak(gains(rotated(*clue, places)));
                scores[places] * self.memory + dot(answer, gains(only(thrown)))
            });
        }
    }
}
