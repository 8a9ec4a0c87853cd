use super::clues::Clues;
use super::judges::{self, Judge};
use super::{Gesture, Round, Triple, add_scaled, dot, gains, only, peak, rotated};
use crate::engine::Chance;

/// How much of past winnings still counts a round later.
const MEMORY: f32 = 0.98;
/// The winnings that the first judge is credited with.
const HEAD_START: f32 = 15.0;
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
        };
        let mut seats: Vec<_> = judges::panel().into_iter().map(seat).collect();
        seats[0].winnings[0] = HEAD_START;
        Self {
            rounds: Vec::new(),
            source: Clues::default(),
            clues: Vec::new(),
            seats,
            form: 0.0,
        }
    }
}

impl Learner {
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// Learns whichever of these rounds are new, starting over if they tell another story.
    pub fn catch_up(&mut self, rounds: &[Round]) {
        if !rounds.starts_with(&self.rounds) {
            *self = Self::default();
        }
        for round in &rounds[self.rounds.len()..] {
            self.learn(*round);
        }
    }

    pub fn choose(&self, chance: &mut Chance) -> Gesture {
        // A panel that is losing is being read, and chance cannot be.
        let trust = (1.0 + self.form / PATIENCE).clamp(0.0, 1.0);
        let shares = self
            .advice()
            .map(|share| trust * share + (1.0 - trust) / 3.0);
        let mut draw = chance.below(1 << 16) as f32 / (1 << 16) as f32;
        let drawn = Gesture::ALL.into_iter().find(|gesture| {
            draw -= shares[*gesture as usize];
            draw < 0.0
        });
        drawn.unwrap_or(Gesture::Scissors)
    }

    fn advice(&self) -> Triple {
        let standing = |seat: &Seat, places: usize| {
            seat.winnings[places] - if places > 0 { SHIFT_HANDICAP } else { 0.0 }
        };
        let options = || {
            self.seats
                .iter()
                .flat_map(|seat| (0..3).map(move |places| (seat, places)))
        };
        let top = options()
            .map(|(seat, places)| standing(seat, places))
            .fold(f32::MIN, f32::max);
        let mut votes = [0.0; 3];
        for (seat, places) in options() {
            let weight = ((standing(seat, places) - top) * SHARPNESS).exp();
            add_scaled(
                &mut votes,
                rotated(peak(gains(seat.belief)), places),
                weight,
            );
        }
        peak(votes)
    }

    fn learn(&mut self, round: Round) {
        let payoffs = gains(only(round.player));
        self.form = self.form * MEMORY + dot(self.advice(), payoffs);
        for seat in &mut self.seats {
            let answer = peak(gains(seat.belief));
            seat.winnings = std::array::from_fn(|places| {
                seat.winnings[places] * MEMORY + dot(rotated(answer, places), payoffs)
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
