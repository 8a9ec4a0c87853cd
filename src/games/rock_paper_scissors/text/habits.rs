//! What the habits panel says.

use super::gesture;
use crate::games::rock_paper_scissors::coach::{
    FEWEST_ROUNDS, Finding, Habits, Lead, Pattern, Step,
};
use crate::games::rock_paper_scissors::rules::Outcome;
use crate::i18n::translate::list;

/// A step that was taken less often is not worth a sentence.
const FEWEST_TIMES: u32 = 3;

/// A headline, and the evidence for it.
pub fn insight(habits: &Habits, lead: Option<Lead>) -> (String, String) {
    match (habits.finding(), lead) {
        (Some(finding), _) => (headline(finding.pattern), evidence(finding)),
        (None, Some(lead)) => (
            tr!("Mastermind seems to read you"),
            trn!(
                "It leads {losses} to {wins} over the last {n} round. Chance seldom does that, so you probably have a habit that this panel cannot name.",
                "It leads {losses} to {wins} over the last {n} rounds. Chance seldom does that, so you probably have a habit that this panel cannot name.",
                lead.rounds,
                losses = lead.losses,
                wins = lead.wins
            ),
        ),
        (None, None) if habits.rounds < FEWEST_ROUNDS => (
            tr!("Too little to tell"),
            trn!(
                "Play {n} more round.",
                "Play {n} more rounds.",
                FEWEST_ROUNDS - habits.rounds
            ),
        ),
        (None, None) => (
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
        Pattern::Repeats(cycle) => tr!(
            // Translators: {throws} is a list such as "Rock, Rock, Paper".
            "You repeat a pattern: {throws}",
            throws = list(cycle.throws().iter().copied().map(gesture))
        ),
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
    if let Pattern::Repeats(_) = pattern {
        return trn!(
            "It fits {times} of your last {n} throw.",
            "It fits {times} of your last {n} throws.",
            chances,
            times = times
        );
    }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::AnyRecord;
    use crate::games::rock_paper_scissors::rules::{Gesture, Move, RockPaperScissors};
    use crate::testing::record;

    fn told(game: &RockPaperScissors) -> (String, String) {
        insight(&Habits::of(game.recent()), Lead::of(game))
    }

    fn throws(letters: &str) -> impl Iterator<Item = Gesture> {
        letters
            .chars()
            .map(|letter| Gesture::ALL["RPS".find(letter).unwrap()])
    }

    #[test]
    fn a_repeating_pattern_is_named_the_same_way_round_after_round() {
        for (pattern, name) in [
            ("RRPPSS", "Rock, Rock, Paper, Paper, Scissors, Scissors"),
            ("SPRP", "Rock, Paper, Scissors, Paper"),
            (
                "RPRSSPS",
                "Rock, Paper, Rock, Scissors, Scissors, Paper, Scissors",
            ),
        ] {
            let mut game = record::<RockPaperScissors>(r#"{"opponent":"mastermind"}"#, &[]);
            for (round, thrown) in (1..=36).zip(throws(&pattern.repeat(9))) {
                game.play_line(
                    serde_json::to_string(&Move::throw(thrown))
                        .unwrap()
                        .as_bytes(),
                )
                .unwrap();
                if round >= 30 {
                    let (headline, evidence) = told(game.game());
                    assert_eq!(headline, format!("You repeat a pattern: {name}"));
                    assert_eq!(evidence, "It fits 30 of your last 30 throws.");
                }
            }
            let foreseen = Habits::of(game.game().recent()).predictability().unwrap();
            assert!(foreseen > 0.55, "{pattern}: {foreseen}");
        }
    }

    #[test]
    fn a_plain_lead_of_masterminds_is_never_put_down_to_chance() {
        let after_losing_to = |opponent: &str| {
            let mut game =
                record::<RockPaperScissors>(&format!(r#"{{"opponent":"{opponent}"}}"#), &[]);
            // No three throws in a row come twice.
            for player in throws("RRRPRRSRPPRPSRSPRSSPPPSPSSS") {
                let line = serde_json::json!({"do": "throw", "player": player, "computer": player.beaten_by(), "strategy": opponent});
                game.play_line(line.to_string().as_bytes()).unwrap();
            }
            told(game.game())
        };
        assert_eq!(after_losing_to("random").0, "No clear habit");
        let (headline, evidence) = after_losing_to("mastermind");
        assert_eq!(headline, "Mastermind seems to read you");
        assert!(evidence.starts_with("It leads 27 to 0 over the last 27 rounds."));
    }
}
