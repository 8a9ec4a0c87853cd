//! Hints about the next throw.
//!
//! A clue leans toward some gestures and away from others. Half of them are about what the computer
//! itself is likely to throw, since that is what a clever player answers. None says how it should
//! be read: the judges try every clue in all three rotations.

use super::{Gesture, Round, Triple, add_scaled, gains, only, peak, rotated};

/// What the throws in a situation are measured from, so that "repeat after a win" is learned once
/// and not once for each gesture.
#[derive(Clone, Copy)]
enum Anchor {
    Nothing,
    Player,
    Computer,
}

/// How many of the player's and of the computer's last throws make up a situation.
#[rustfmt::skip]
const SITUATIONS: &[(usize, usize, Anchor)] = {
    use Anchor::*;
    &[
        (0, 0, Nothing), (1, 0, Player), (1, 1, Player), (2, 0, Player),
        (1, 0, Nothing), (2, 0, Nothing), (3, 0, Nothing), (4, 0, Nothing),
        (0, 1, Nothing), (0, 2, Nothing), (0, 3, Nothing), (0, 4, Nothing),
        (1, 1, Nothing), (2, 2, Nothing), (3, 3, Nothing), (2, 1, Nothing), (1, 2, Nothing),
        (3, 0, Player), (2, 2, Player),
        (0, 1, Computer), (0, 2, Computer), (0, 3, Computer),
    ]
};

/// The first situations are habits that people have: a favorite gesture, a favorite step, a step
/// for each outcome, and a step for each step before it.
const HUMAN_SITUATIONS: usize = 4;

/// People's commonest habit: having stepped from one gesture to another, they step on the same way
/// round. These are the chances of that for most people, for those who do it much more, and for
/// those who avoid it. The first is from Brockbank and Vul's games between people.
const STEPPING_ON: [f32; 3] = [0.45, 0.7, 0.2];

/// The first clues are the chances that each of these habits gives, less a third.
pub const HUMAN_CLUES: usize = STEPPING_ON.len() + HUMAN_SITUATIONS;

/// How much of a count is kept each time that its situation comes up again.
const MEMORIES: [f32; 2] = [1.0, 0.8];
const LONGEST_MATCHES: [u16; 3] = [3, 6, 30];
const WINDOWS: [usize; 4] = [5, 10, 20, 100];
const LAGS: usize = 6;

/// What followed a situation: by memory, the player's throws and the computer's.
type Sequels = [[Triple; 2]; MEMORIES.len()];

pub struct Clues {
    tables: Vec<Vec<Sequels>>,
    /// For each earlier round, how far back from it the player's throws, the computer's, and
    /// both agree with those back from the latest round.
    agreements: Vec<[u16; 3]>,
}

impl Default for Clues {
    fn default() -> Self {
        let table = |(player, computer, _): &(usize, usize, Anchor)| {
            vec![Sequels::default(); 3_usize.pow((player + computer) as u32)]
        };
        Self {
            tables: SITUATIONS.iter().map(table).collect(),
            agreements: Vec::new(),
        }
    }
}

impl Clues {
    pub fn learn(&mut self, before: &[Round], round: Round) {
        for (table, situation) in self.tables.iter_mut().zip(SITUATIONS) {
            let Some((index, anchor)) = locate(situation, before) else {
                continue;
            };
            for (sequels, memory) in table[index].iter_mut().zip(MEMORIES) {
                for (counts, throw) in sequels.iter_mut().zip(sides(round)) {
                    *counts = counts.map(|count| count * memory);
                    counts[throw.places_after(anchor)] += 1.0;
                }
            }
        }
        self.agreements.insert(0, [0; 3]);
        for (lengths, earlier) in self.agreements.iter_mut().zip(before) {
            let same = [
                earlier.player == round.player,
                earlier.computer == round.computer,
                *earlier == round,
            ];
            *lengths = std::array::from_fn(|kind| if same[kind] { lengths[kind] + 1 } else { 0 });
        }
        self.agreements.truncate(before.len());
    }

    /// Always the same number of clues, in the same order. Each adds up to 0.
    pub fn gather(&self, rounds: &[Round]) -> Vec<Triple> {
        let mut clues = Vec::from(STEPPING_ON.map(|chance| stepping_on(rounds, chance)));
        let present = self
            .tables
            .iter()
            .zip(SITUATIONS)
            .map(|(table, situation)| {
                let found = locate(situation, rounds)
                    .map(|(index, anchor)| (table[index], anchor as usize));
                let (sequels, anchor) = found.unwrap_or_default();
                sequels.map(|sides| sides.map(|counts| rotated(counts, anchor)))
            });
        clues.extend(
            present
                .clone()
                .take(HUMAN_SITUATIONS)
                .map(|[[player, _], ..]| shares(player, 3.0)),
        );
        for [player, computer] in present.flatten() {
            read_counts(player, computer, &mut clues);
        }
        for window in WINDOWS {
            let [player, computer] = count(rounds.iter().rev().take(window));
            read_counts(player, computer, &mut clues);
        }
        for kind in 0..3 {
            for cap in LONGEST_MATCHES {
                let length = |index: &usize| self.agreements[*index][kind].min(cap);
                let latest = (0..self.agreements.len())
                    .max_by_key(length)
                    .filter(|index| length(index) > 0);
                clues.extend(count(latest.map(|index| &rounds[index + 1])));
            }
        }
        for lag in 0..LAGS {
            clues.extend(count(rounds.iter().rev().nth(lag)));
        }
        for clue in &mut clues {
            let mean = clue.iter().sum::<f32>() / 3.0;
            *clue = clue.map(|value| value - mean);
        }
        clues
    }
}

/// The next throw of someone who steps on with this chance, and otherwise steps back or
/// repeats, in the ratio 28:27.
fn stepping_on(rounds: &[Round], chance: f32) -> Triple {
    let mut shares = [0.0; 3];
    if let [.., earlier, last] = rounds
        && earlier.player != last.player
    {
        shares = [chance; 3];
        shares[earlier.player as usize] = (1.0 - chance) * 28.0 / 55.0;
        shares[last.player as usize] = (1.0 - chance) * 27.0 / 55.0;
    }
    shares
}

/// The shares themselves, and what a player who acts on such counts would pick out of them.
fn read_counts(player: Triple, computer: Triple, clues: &mut Vec<Triple>) {
    clues.extend([player, computer].map(|counts| shares(counts, 1.0)));
    clues.extend(
        [
            computer,
            gains(computer),
            player,
            player.map(|count| -count),
        ]
        .map(peak),
    );
}

/// `doubt` is a number of imagined random throws, added so that small counts weigh little.
fn shares(counts: Triple, doubt: f32) -> Triple {
    counts.map(|count| count / (counts.iter().sum::<f32>() + doubt))
}

fn count<'a>(rounds: impl IntoIterator<Item = &'a Round>) -> [Triple; 2] {
    let mut counts = [[0.0; 3]; 2];
    for round in rounds {
        for (counts, throw) in counts.iter_mut().zip(sides(*round)) {
            add_scaled(counts, only(throw), 1.0);
        }
    }
    counts
}

fn sides(round: Round) -> [Gesture; 2] {
    [round.player, round.computer]
}

/// The present situation's place in its table, and the gesture that it is measured from.
fn locate(
    &(player, computer, anchor): &(usize, usize, Anchor),
    rounds: &[Round],
) -> Option<(usize, Gesture)> {
    let last = |count: usize| rounds.get(rounds.len().checked_sub(count)?..);
    let anchor = match anchor {
        Anchor::Nothing => Gesture::Rock,
        Anchor::Player => rounds.last()?.player,
        Anchor::Computer => rounds.last()?.computer,
    };
    let players = last(player)?.iter().map(|round| round.player);
    let throws = players.chain(last(computer)?.iter().map(|round| round.computer));
    Some((
        throws.fold(0, |index, throw| index * 3 + throw.places_after(anchor)),
        anchor,
    ))
}
