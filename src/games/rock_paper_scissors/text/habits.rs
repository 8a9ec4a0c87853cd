//! What the habits panel says.

use super::gesture;
use crate::games::rock_paper_scissors::coach::{FEWEST_ROUNDS, Finding, Habits, Pattern, Step};
use crate::games::rock_paper_scissors::rules::Outcome;

/// A step that was taken less often is not worth a sentence.
const FEWEST_TIMES: u32 = 3;

/// A headline, and the evidence for it.
pub fn insight(habits: &Habits) -> (String, String) {
    match habits.finding() {
        Some(finding) => (headline(finding.pattern), evidence(finding)),
        None if habits.rounds < FEWEST_ROUNDS => (
            tr!("Too little to tell"),
            trn!(
                "Play {n} more round.",
                "Play {n} more rounds.",
                FEWEST_ROUNDS - habits.rounds
            ),
        ),
        None => (
            tr!("No clear habit"),
            trn!(
                "Chance could explain your last {n} throw.",
                "Chance could explain your last {n} throws.",
                habits.rounds
            ),
        ),
    }
}

/// What the player has most often done after this outcome.
pub fn usual_step(habits: &Habits, outcome: Outcome) -> String {
    let usual = habits.usual_step(outcome);
    match usual.filter(|(_, times, _)| *times >= FEWEST_TIMES) {
        None => tr!("Nothing stands out yet."),
        Some((Step::Repeat, times, chances)) => trn!(
            "You threw the same again {n} time out of {chances}.",
            "You threw the same again {n} times out of {chances}.",
            times,
            chances = chances
        ),
        Some((Step::Forward, times, chances)) => trn!(
            "You switched to what beats your last throw, as from rock to paper, {n} time out of {chances}.",
            "You switched to what beats your last throw, as from rock to paper, {n} times out of {chances}.",
            times,
            chances = chances
        ),
        Some((Step::Backward, times, chances)) => trn!(
            "You switched to what your last throw beats, as from paper to rock, {n} time out of {chances}.",
            "You switched to what your last throw beats, as from paper to rock, {n} times out of {chances}.",
            times,
            chances = chances
        ),
    }
}

fn after(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win => tr!("After a win"),
        Outcome::Loss => tr!("After a loss"),
        Outcome::Tie => tr!("After a tie"),
    }
}

fn headline(pattern: Pattern) -> String {
    let habit = match pattern {
        Pattern::Favors(favorite) => tr!("You favor {gesture}", gesture = gesture(favorite)),
        Pattern::Shuns(rarest) => tr!("You avoid {gesture}", gesture = gesture(rarest)),
        Pattern::Takes(Step::Repeat, _) => tr!("You repeat your throw"),
        Pattern::Takes(Step::Forward, _) => tr!("You switch to what beats your last throw"),
        Pattern::Takes(Step::Backward, _) => tr!("You switch to what your last throw beats"),
        Pattern::Switches(_) => tr!("You hardly ever repeat a throw"),
    };
    match pattern {
        Pattern::Takes(_, Some(outcome)) | Pattern::Switches(Some(outcome)) => {
            tr!(
                // Translators: for instance "After a win: You repeat your throw".
                "{occasion}: {habit}",
                occasion = after(outcome),
                habit = habit
            )
        }
        _ => habit,
    }
}

fn evidence(
    Finding {
        pattern,
        times,
        chances,
    }: Finding,
) -> String {
    let usual = if matches!(pattern, Pattern::Shuns(_) | Pattern::Switches(_)) {
        2.0
    } else {
        1.0
    };
    let expected = (f64::from(chances) * usual / 3.0).round() as u32;
    trn!(
        "That happened {n} time out of {chances}. Aim for about {expected} to be hard to read.",
        "That happened {n} times out of {chances}. Aim for about {expected} to be hard to read.",
        times,
        chances = chances,
        expected = expected,
    )
}
