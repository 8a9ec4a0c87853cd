//! What a player's last rounds say about their habits.

use strum::VariantArray;

use crate::games::rock_paper_scissors::rules::{Gesture, Outcome, RockPaperScissors, Round, SPAN};

const ROUNDS_STUDIED: usize = 30;
pub const FEWEST_ROUNDS: usize = 10;

/// The most throws in a sequence that the player is seen to repeat.
const LONGEST_CYCLE: usize = 10;
/// How many standard deviations of chance make a lead plain.
const PLAIN_LEAD: f64 = 2.0;

/// Some forty patterns are tried, so one is reported only if chance makes it this rarely.
const RARITY: f64 = 0.005;

/// What a player does next, by the gesture that they just threw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Step {
    Repeat,
    /// Rock to paper, paper to scissors, scissors to rock.
    Forward,
    Backward,
}

impl Step {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Favors(Gesture),
    Shuns(Gesture),
    /// After rounds with that outcome, or after any.
    Takes(Step, Option<Outcome>),
    Switches(Option<Outcome>),
    Repeats(Cycle),
}

/// A sequence of throws that comes round again and again, such as R R P P S S.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    throws: [Gesture; LONGEST_CYCLE],
    length: usize,
}

impl Cycle {
    /// The cycle of this length that most of the throws fit, and how many do.
    fn best_fit(thrown: &[Gesture], length: usize) -> (Self, u32) {
        let (mut throws, mut fits) = ([Gesture::Rock; LONGEST_CYCLE], 0);
        for (place, usual) in throws[..length].iter_mut().enumerate() {
            let times = |gesture: &Gesture| {
                let at_place = thrown.iter().skip(place).step_by(length);
                at_place.filter(|thrown| *thrown == gesture).count() as u32
            };
            *usual = Gesture::ALL.into_iter().max_by_key(times).unwrap_or(*usual);
            fits += times(usual);
        }
        // A cycle is always named from the same throw, so its text is the same every round.
        let told_from = |start: &usize| {
            Vec::from_iter((0..length).map(|place| throws[(start + place) % length] as u8))
        };
        let start = (0..length).min_by_key(told_from).unwrap_or(0);
        throws[..length].rotate_left(start);
        (Self { throws, length }, fits)
    }

    pub fn throws(&self) -> &[Gesture] {
        &self.throws[..self.length]
    }
}

/// A lead of Mastermind's that chance seldom gives. It shows a habit, even if no pattern is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    pub rounds: usize,
    /// The player's.
    pub wins: usize,
    pub losses: usize,
}

impl Lead {
    /// Looks at the rounds that the panel studies, and then further back, for a faint habit.
    pub fn of(game: &RockPaperScissors) -> Option<Self> {
        let all = game.rounds_against_mastermind();
        let over = |most: usize| {
            let rounds = &all[all.len().saturating_sub(most)..];
            let count = |outcome| {
                rounds
                    .iter()
                    .filter(|round| round.outcome() == outcome)
                    .count()
            };
            Self {
                rounds: rounds.len(),
                wins: count(Outcome::Win),
                losses: count(Outcome::Loss),
            }
        };
        [ROUNDS_STUDIED, 100, SPAN]
            .into_iter()
            .map(over)
            .find(Self::is_plain)
    }

    fn is_plain(&self) -> bool {
        let (wins, losses) = (self.wins as f64, self.losses as f64);
        losses - wins > PLAIN_LEAD * (wins + losses).sqrt()
    }
}

/// A pattern that held `times` times out of `chances`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub pattern: Pattern,
    pub times: u32,
    pub chances: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Habits {
    pub rounds: usize,
    pub thrown: [u32; 3],
    /// By outcome, how often each step followed.
    pub steps: [[u32; 3]; 3],
    /// The player's throws, in order.
    sequence: Vec<Gesture>,
    /// The throws that a simple guesser, knowing only the earlier ones, would have foreseen.
    guessed: f64,
}

impl Habits {
    pub fn of(recent: &[Round]) -> Self {
        let rounds = &recent[recent.len().saturating_sub(ROUNDS_STUDIED)..];
        let mut habits = Self::default();
        for (index, round) in rounds.iter().enumerate() {
            let last = index.checked_sub(1).map(|index| rounds[index]);
            habits.guessed += habits.chance_to_guess(last, round.player);
            habits.rounds += 1;
            habits.sequence.push(round.player);
            habits.thrown[round.player as usize] += 1;
            if let Some(last) = last {
                habits.steps[last.outcome() as usize][round.player.places_after(last.player)] += 1;
            }
        }
        habits
    }

    /// From about a third for chance up to 1, once there is enough to go by.
    pub fn predictability(&self) -> Option<f64> {
        (self.rounds >= FEWEST_ROUNDS).then(|| self.guessed / self.rounds as f64)
    }

    /// The pattern that chance explains least, if it is clear.
    pub fn finding(&self) -> Option<Finding> {
        let mut candidates = Vec::new();
        let mut consider = |pattern, times, chances, usual| {
            candidates.push((
                binomial_tail(times, chances, usual),
                Finding {
                    pattern,
                    times,
                    chances,
                },
            ));
        };
        let rounds = self.rounds as u32;
        for (gesture, times) in Gesture::ALL.into_iter().zip(self.thrown) {
            consider(Pattern::Favors(gesture), times, rounds, 1.0 / 3.0);
            consider(Pattern::Shuns(gesture), rounds - times, rounds, 2.0 / 3.0);
        }
        for after in [None].into_iter().chain(Outcome::ALL.map(Some)) {
            let steps = after.map_or(self.all_steps(), |outcome| self.steps[outcome as usize]);
            let chances = steps.iter().sum();
            for (step, times) in Step::ALL.into_iter().zip(steps) {
                consider(Pattern::Takes(step, after), times, chances, 1.0 / 3.0);
            }
            consider(
                Pattern::Switches(after),
                chances - steps[Step::Repeat as usize],
                chances,
                2.0 / 3.0,
            );
        }
        for length in 2..=LONGEST_CYCLE.min(self.rounds / 2) {
            let (cycle, times) = Cycle::best_fit(&self.sequence, length);
            // It is the best of all cycles of its length, and any of those might have fit by chance.
            let rarity = binomial_tail(times, rounds, 1.0 / 3.0) * 3_f64.powi(length as i32);
            let pattern = Pattern::Repeats(cycle);
            candidates.push((
                rarity,
                Finding {
                    pattern,
                    times,
                    chances: rounds,
                },
            ));
        }
        let (rarity, finding) = candidates.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
        (self.rounds >= FEWEST_ROUNDS && rarity < RARITY).then_some(finding)
    }

    /// The step that most often followed this outcome, if one did, with how often and out of how many.
    pub fn usual_step(&self, after: Outcome) -> Option<(Step, u32, u32)> {
        let counts = self.steps[after as usize];
        let (step, times) = Step::ALL
            .into_iter()
            .zip(counts)
            .max_by_key(|(_, times)| *times)?;
        let is_alone = counts.iter().filter(|other| **other == times).count() == 1;
        is_alone.then(|| (step, times, counts.iter().sum()))
    }

    fn all_steps(&self) -> [u32; 3] {
        std::array::from_fn(|step| self.steps.iter().map(|steps| steps[step]).sum())
    }

    /// How often this gesture has followed the same two throws as the latest.
    fn times_after_last_two(&self, gesture: Gesture) -> u32 {
        let [.., older, last] = self.sequence[..] else {
            return 0;
        };
        let triples = self.sequence.windows(3);
        triples
            .filter(|triple| *triple == [older, last, gesture])
            .count() as u32
    }

    fn chance_to_guess(&self, last: Option<Round>, thrown: Gesture) -> f64 {
        let evidence = Gesture::ALL.map(|gesture| {
            let by_step = last.map_or(0, |last| {
                let step = gesture.places_after(last.player);
                self.all_steps()[step] + 2 * self.steps[last.outcome() as usize][step]
            });
            self.thrown[gesture as usize] + by_step + 8 * self.times_after_last_two(gesture)
        });
        let strongest = evidence.iter().max();
        let guesses = evidence
            .iter()
            .filter(|weight| Some(*weight) == strongest)
            .count();
        f64::from(u8::from(Some(&evidence[thrown as usize]) == strongest)) / guesses as f64
    }
}

/// The chance of at least `times` hits in `chances` tries.
fn binomial_tail(times: u32, chances: u32, hit: f64) -> f64 {
    let mut exactly = (1.0 - hit).powi(chances as i32);
    let mut tail = 0.0;
    for hits in 0..=chances {
        tail += if hits >= times { exactly } else { 0.0 };
        exactly *= f64::from(chances - hits) / f64::from(hits + 1) * hit / (1.0 - hit);
    }
    tail
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Chance;

    fn habits(seed: u32, rounds: usize, next: impl Fn(Round, Gesture) -> Gesture) -> Habits {
        let mut chance = Chance::for_computer(seed, 0);
        let mut any = || Gesture::ALL[chance.below(3)];
        let first = Round {
            player: any(),
            computer: any(),
        };
        let follow = |last: &Round| {
            Some(Round {
                player: next(*last, any()),
                computer: any(),
            })
        };
        Habits::of(
            &std::iter::successors(Some(first), follow)
                .take(rounds)
                .collect::<Vec<_>>(),
        )
    }

    #[test]
    fn a_clear_habit_is_named_with_its_true_count() {
        let cycling = habits(1, 100, |last, _| last.player.shifted(1));
        let pattern = Pattern::Takes(Step::Forward, None);
        assert_eq!(
            cycling.finding(),
            Some(Finding {
                pattern,
                times: 29,
                chances: 29
            })
        );
        assert!(cycling.predictability().unwrap() > 0.85);
        let staying = habits(1, 30, |last, any| {
            if last.outcome() == Outcome::Win {
                last.player
            } else {
                any
            }
        });
        assert_eq!(
            staying.finding().unwrap().pattern,
            Pattern::Takes(Step::Repeat, Some(Outcome::Win))
        );
    }

    #[test]
    fn a_few_rounds_tell_nothing() {
        let brief = habits(1, FEWEST_ROUNDS - 1, |last, _| last.player);
        assert_eq!((brief.finding(), brief.predictability()), (None, None));
    }

    #[test]
    fn a_random_player_is_seldom_told_of_a_habit() {
        let all: Vec<_> = (0..1000)
            .map(|seed| habits(seed, 30, |_, any| any))
            .collect();
        assert!(all.iter().filter_map(Habits::finding).count() < 80);
        let mean = all.iter().filter_map(Habits::predictability).sum::<f64>() / 1000.0;
        assert!((mean - 1.0 / 3.0).abs() < 0.01, "{mean}");
    }
}
