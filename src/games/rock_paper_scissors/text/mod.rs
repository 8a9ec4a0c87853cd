//! The words of Rock Paper Scissors.

mod described;
pub mod habits;
pub mod ladder;

pub use crate::games::rock_paper_scissors::rules::names::strategy;

use crate::games::rock_paper_scissors::rules::{
    Forecast, Gesture, Opponent, Outcome, Rival, Round, Setup, StrategyName,
};
use crate::i18n::numbers::percent;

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
    let name = setup
        .opponent
        .map(|chosen| opponent(chosen).0)
        .unwrap_or_default();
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

/// On the ladder it names the rival, as the strategy would give the habit away.
pub fn log_line(round: Round, used: StrategyName, rival: Option<Rival>) -> String {
    let (reason, strategy) = (
        reason(round),
        rival.map_or_else(|| strategy(used), ladder::name),
    );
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

pub fn forecast(forecast: Forecast) -> String {
    match forecast {
        Forecast::Guess => tr!("Mastermind had no idea, and threw at random"),
        Forecast::Expects {
            gesture: expected,
            percent: sure,
        } => tr!(
            "Mastermind expected {gesture}, and was {percent} sure",
            gesture = gesture(expected),
            percent = percent(f64::from(sure) / 100.0, 0)
        ),
    }
}
