//! The words of Rock Paper Scissors.

pub mod habits;

pub use crate::games::rock_paper_scissors::rules::names::strategy;

use crate::engine::{Described, Section, Statistic, Tally};
use crate::games::rock_paper_scissors::rules::{
    Gesture, Opponent, Outcome, RockPaperScissors, Round, Setup, StrategyName,
};
use crate::i18n::numbers::whole;

pub fn gesture(gesture: Gesture) -> String {
    match gesture {
        Gesture::Rock => trc!("gesture", "Rock"),
        Gesture::Paper => trc!("gesture", "Paper"),
        Gesture::Scissors => trc!("gesture", "Scissors"),
    }
}

/// An opponent's name, and how it plays.
pub fn opponent(opponent: Opponent) -> (String, String) {
    match opponent {
        Opponent::Mixed => (
            trc!("strategy", "Mixed"),
            tr!("Picks one of the simple strategies each round"),
        ),
        Opponent::LeastUsed => (
            strategy(StrategyName::LeastUsed),
            tr!("Beats the gesture that you have thrown least"),
        ),
        Opponent::MostUsed => (
            strategy(StrategyName::MostUsed),
            tr!("Beats the gesture that you have thrown most"),
        ),
        Opponent::LastUsed => (
            strategy(StrategyName::LastUsed),
            tr!("Copies your previous gesture"),
        ),
        Opponent::Random => (
            strategy(StrategyName::Random),
            tr!("Cannot be outguessed, and cannot outguess you"),
        ),
        Opponent::Mastermind => (
            strategy(StrategyName::Mastermind),
            tr!("Learns your habits, and never peeks"),
        ),
    }
}

pub fn opponent_with_warning(setup: Setup) -> String {
    let (name, _) = opponent(setup.opponent);
    if setup.may_cheat() {
        tr!("{opponent} (may cheat)", opponent = name)
    } else {
        name
    }
}

pub fn reason(round: Round) -> String {
    let winner = if round.outcome() == Outcome::Win {
        round.player
    } else {
        round.computer
    };
    match (round.outcome(), winner) {
        (Outcome::Tie, Gesture::Rock) => tr!("Rock equals rock"),
        (Outcome::Tie, Gesture::Paper) => tr!("Paper equals paper"),
        (Outcome::Tie, Gesture::Scissors) => tr!("Scissors equal scissors"),
        (_, Gesture::Rock) => tr!("Rock breaks scissors"),
        (_, Gesture::Paper) => tr!("Paper covers rock"),
        (_, Gesture::Scissors) => tr!("Scissors cut paper"),
    }
}

pub fn log_line(round: Round, used: StrategyName) -> String {
    let (reason, strategy) = (reason(round), strategy(used));
    match round.outcome() {
        Outcome::Win => tr!(
            "{reason} (Player wins, {strategy})",
            reason = reason,
            strategy = strategy
        ),
        Outcome::Loss => tr!(
            "{reason} (Computer wins, {strategy})",
            reason = reason,
            strategy = strategy
        ),
        Outcome::Tie => tr!(
            "{reason} (Tie, {strategy})",
            reason = reason,
            strategy = strategy
        ),
    }
}

impl Described for RockPaperScissors {
    fn standing(&self) -> String {
        let (wins, losses) = (self.count(Outcome::Win), self.count(Outcome::Loss));
        tr!(
            "You {wins}, the computer {losses}",
            wins = wins,
            losses = losses
        )
    }

    fn rules() -> Vec<Section> {
        vec![
            Section::new(
                tr!("A Round"),
                tr!(
                    "You and the computer each throw a gesture at the same moment. Rock breaks scissors, paper covers rock, and scissors cut paper. The same gesture is a tie. Press R, P or S to throw."
                ),
            ),
            Section::new(
                tr!("The Opponents"),
                tr!(
                    "Least Used and Most Used throw what beats your rarest or your commonest gesture. Last Used copies your previous one, and Random leaves it to chance.\n\nMixed picks one of these each round. It may also cheat, by looking at your throw, in at most one round of ten. A switch turns that off, and the log always says which strategy was used.\n\nMastermind never looks. It runs hundreds of guesses about your habits against each other, and follows those that have been right."
                ),
            ),
            Section::new(
                tr!("Getting Better"),
                tr!(
                    "Nobody can beat throws that are truly random, but people are bad at making them. The habits panel shows what your last 30 rounds give away."
                ),
            ),
        ]
    }

    fn figures(tally: &Tally) -> Vec<Statistic> {
        vec![
            Statistic::new(tr!("Rounds won"), whole(tally.sum("wins"))),
            Statistic::new(tr!("Rounds lost"), whole(tally.sum("losses"))),
            Statistic::new(tr!("Ties"), whole(tally.sum("ties"))),
            Statistic::new(tr!("Times cheated"), whole(tally.sum("cheats"))),
        ]
    }
}
