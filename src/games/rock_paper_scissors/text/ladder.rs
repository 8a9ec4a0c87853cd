//! The words of the ladder.

use crate::engine::{Statistic, Tally};
use crate::games::rock_paper_scissors::rules::{
    MatchResult, Rival, RockPaperScissors, Standing, StrategyName, WINS_NEEDED, names,
};
use crate::i18n::numbers::{NOTHING, whole};

pub fn name(rival: Rival) -> String {
    match rival {
        // Translators: a rival with a hand of stone.
        Rival::Boulder => trc!("rival", "Boulder"),
        // Translators: a rival with a clockwork hand.
        Rival::Tock => trc!("rival", "Tock"),
        // Translators: a rival who is a mime.
        Rival::Echo => trc!("rival", "Echo"),
        // Translators: a rival who is a vampire.
        Rival::Vesper => trc!("rival", "Vesper"),
        // Translators: a rival who is a fox.
        Rival::Sly => trc!("rival", "Sly"),
        Rival::Mastermind => names::strategy(StrategyName::Mastermind),
    }
}

/// Whom the player is up against, and for how long.
pub fn opponent_line(rival: Rival) -> String {
    trn!(
        "Rival {rung} of {rungs}: {rival} · first to {n} win",
        "Rival {rung} of {rungs}: {rival} · first to {n} wins",
        WINS_NEEDED,
        rung = rival as usize + 1,
        rungs = Rival::ALL.len(),
        rival = name(rival)
    )
}

/// The player's record against a rival, or what keeps them from it.
pub fn record(standing: &Standing, rival: Rival) -> String {
    match standing.against(rival) {
        // Translators: a rival who cannot be played yet.
        (0, 0) if rival > standing.reach() => tr!("Locked"),
        (0, 0) => tr!("Not played yet"),
        (wins, losses) => tr!("Won {wins}, lost {losses}", wins = wins, losses = losses),
    }
}

pub fn heading(MatchResult { rival, is_won }: MatchResult) -> String {
    match (rival, is_won) {
        (Rival::Mastermind, true) => tr!("You Top the Ladder"),
        (_, true) => tr!("You Beat {rival}", rival = name(rival)),
        (_, false) => tr!("{rival} Takes the Match", rival = name(rival)),
    }
}

/// What is told once a match is over.
pub fn rival_habit(game: &RockPaperScissors, rival: Rival) -> String {
    let habit = match rival {
        Rival::Boulder => tr!("Boulder’s habit: rock, and then more rock."),
        Rival::Tock => tr!("Tock’s habit: rock, paper, scissors, round and round."),
        Rival::Echo => tr!("Echo’s habit: copying your last throw."),
        Rival::Vesper => tr!("Vesper’s habit: throwing what would have beaten your last throw."),
        Rival::Sly => tr!(
            "Sly’s habit: throwing the gesture that neither of you just threw, and after a tie the same again."
        ),
        Rival::Mastermind => return tr!("Mastermind has no habit of its own. It lives on yours."),
    };
    let evidence = match game.habitual_throws() {
        (throws, rounds) if rounds == game.rounds() => trn!(
            "{rival} kept to it in {n} round of {rounds}.",
            "{rival} kept to it in {n} rounds of {rounds}.",
            throws,
            rival = name(rival),
            rounds = rounds
        ),
        (throws, rounds) => trn!(
            "After the first round, {rival} kept to it in {n} round of {rounds}.",
            "After the first round, {rival} kept to it in {n} rounds of {rounds}.",
            throws,
            rival = name(rival),
            rounds = rounds
        ),
    };
    [habit, evidence].join(" ")
}

pub fn figures(tally: &Tally) -> [Statistic; 3] {
    let highest = tally
        .best("rung")
        .and_then(|rung| Rival::ALL.get(rung as usize));
    [
        Statistic::new(tr!("Matches won"), whole(tally.sum("matches-won"))),
        Statistic::new(tr!("Matches lost"), whole(tally.sum("matches-lost"))),
        Statistic::new(
            tr!("Highest rival beaten"),
            highest.map_or(NOTHING.to_owned(), |rival| name(*rival)),
        ),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::record;

    /// The player throws paper, and the rival throws these at random.
    fn told(rival: Rival, throws: &[&str]) -> String {
        let throw = |computer| {
            format!(
                r#"{{"do":"throw","player":"paper","computer":"{computer}","strategy":"random"}}"#
            )
        };
        let moves = Vec::from_iter(throws.iter().map(throw));
        let setup = serde_json::json!({"rival": rival}).to_string();
        let game =
            record::<RockPaperScissors>(&setup, &Vec::from_iter(moves.iter().map(String::as_str)));
        rival_habit(game.game(), rival)
    }

    #[test]
    fn the_summary_counts_the_throws_that_the_player_saw() {
        let throws = ["rock", "paper", "rock", "rock", "paper"];
        assert!(told(Rival::Boulder, &throws).ends_with(". Boulder kept to it in 3 rounds of 5."));
        assert!(
            told(Rival::Echo, &throws).ends_with("first round, Echo kept to it in 2 rounds of 4.")
        );
    }
}
