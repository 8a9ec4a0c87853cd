use super::clues::Clues;
use super::judges::{self, Judge};
use super::{Forecast, Gesture, Round, Triple, add_scaled, dot, gains, only, peak, rotated};
use crate::engine::Chance;

/// How much of past winnings still counts a round later.
const MEMORY: f32 = 0.98;
/// The winnings that the first judge is credited with, while the others can only have been lucky.
const HEAD_START: f32 = 18.0;
/// The round by which half of the head start is gone.
const HEAD_START_ROUNDS: f32 = 45.0;
/// How many rounds' worth of pure chance an advice's record of hits begins with.
const DOUBT: f32 = 9.0;
/// How much more a shifted advice must have won before it is preferred.
const SHIFT_HANDICAP: f32 = 3.0;
/// How steeply a judge's vote falls off with its winnings.
const SHARPNESS: f32 = 0.3;
/// The losses at which the panel is not followed at all.
const PATIENCE: f32 = 10.0;

struct Seat {
    judge: Box<dyn Judge>,
    belief: Triple,
    /// What its advice would have won lately: as given, and shifted to outwit a player who sees
    /// it coming.
    winnings: Triple,
    /// How often that advice would have won the round lately.
    hits: Triple,
}

/// Learns from a run of rounds, and advises on the next.
pub struct Learner {
    rounds: Vec<Round>,
    source: Clues,
    clues: Vec<Triple>,
    seats: Vec<Seat>,
    /// What following the panel would have won lately.
    form: f32,
}

impl Default for Learner {
    fn default() -> Self {
        let seat = |judge| Seat {
            judge,
            belief: [0.0; 3],
            winnings: [0.0; 3],
            hits: [0.0; 3],
        };
        Self {
            rounds: Vec::new(),
            source: Clues::default(),
            clues: Vec::new(),
            seats: judges::panel().into_iter().map(seat).collect(),
            form: 0.0,
        }
    }
}

impl Learner {
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// Learns whichever of these rounds are new. It starts over if the earlier ones have changed.
    pub fn catch_up(&mut self, rounds: &[Round]) {
        if !rounds.starts_with(&self.rounds) {
            *self = Self::default();
        }
        for round in &rounds[self.rounds.len()..] {
            self.learn(*round);
        }
    }

    /// A throw, and what it rests on.
    pub fn choose(&self, chance: &mut Chance) -> (Gesture, Forecast) {
        // If the judges are losing, the player is predicting them. A random throw cannot be predicted.
        let trust = 1.0 + (self.form + self.head_start() / 2.0) / PATIENCE;
        let is_trusted = (chance.below(1 << 16) as f32) < trust * (1 << 16) as f32;
        let advice = self.advice();
        let mut throws = Vec::from(Gesture::ALL);
        throws.retain(|throw| !is_trusted || advice[*throw as usize] > 0.0);
        let throw = throws[chance.below(throws.len())];
        if throws.len() == Gesture::ALL.len() {
            return (throw, Forecast::Guess);
        }
        let forecast = Forecast::Expects {
            gesture: throw.shifted(2),
            percent: (100.0 * self.sureness(throw)).round().clamp(1.0, 99.0) as u8,
        };
        (throw, forecast)
    }

    fn head_start(&self) -> f32 {
        HEAD_START * 0.5_f32.powf((self.rounds.len() as f32 / HEAD_START_ROUNDS).powi(3))
    }

    /// Each judge's advice in each shift, by their indexes, with the vote that it casts for each throw.
    fn ballots(&self) -> Vec<((usize, usize), Triple)> {
        let head_start = self.head_start();
        let standing = |(judge, places): (usize, usize)| {
            self.seats[judge].winnings[places]
                + match (judge, places) {
                    (0, 0) => head_start,
                    (_, 0) => 0.0,
                    _ => -SHIFT_HANDICAP,
                }
        };
        let options =
            (0..self.seats.len()).flat_map(|judge| (0..3).map(move |places| (judge, places)));
        let top = options.clone().map(standing).fold(f32::MIN, f32::max);
        let ballot = |(judge, places): (usize, usize)| {
            let weight = ((standing((judge, places)) - top) * SHARPNESS).exp();
            let answer = rotated(peak(gains(self.seats[judge].belief)), places);
            ((judge, places), answer.map(|share| share * weight))
        };
        options.map(ballot).collect()
    }

    fn advice(&self) -> Triple {
        let mut votes = [0.0; 3];
        for (_, vote) in self.ballots() {
            add_scaled(&mut votes, vote, 1.0);
        }
        peak(votes)
    }

    /// The chance that this throw wins, as those who voted for it see it. The first judge has true
    /// chances, and the others go by how often they have been right.
    fn sureness(&self, throw: Gesture) -> f32 {
        let rounds = (1.0 - MEMORY.powi(self.rounds.len() as i32)) / (1.0 - MEMORY);
        let (mut sum, mut weights) = (0.0, 0.0);
        for ((judge, places), vote) in self.ballots() {
            let seat = &self.seats[judge];
            let chance = match (judge, places) {
                (0, 0) => seat.belief[throw.shifted(2) as usize] + 1.0 / 3.0,
                _ => (seat.hits[places] + DOUBT / 3.0) / (rounds + DOUBT),
            };
            sum += chance * vote[throw as usize];
            weights += vote[throw as usize];
        }
        sum / weights
    }

    fn learn(&mut self, round: Round) {
        let payoffs = gains(only(round.player));
        self.form = self.form * MEMORY + dot(self.advice(), payoffs);
        for seat in &mut self.seats {
            let answer = peak(gains(seat.belief));
            seat.winnings = std::array::from_fn(|places| {
                seat.winnings[places] * MEMORY + dot(rotated(answer, places), payoffs)
            });
            seat.hits = std::array::from_fn(|places| {
                seat.hits[places] * MEMORY
                    + rotated(answer, places)[round.player.beaten_by() as usize]
            });
            seat.judge.learn(&self.clues, seat.belief, round.player);
        }
        self.source.learn(&self.rounds, round);
        self.rounds.push(round);
        self.clues = self.source.gather(&self.rounds);
        for seat in &mut self.seats {
            seat.belief = seat.judge.believe(&self.clues);
        }
    }
}
