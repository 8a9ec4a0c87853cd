//! The words of Rock Paper Scissors.

mod described;
pub mod habits;
pub mod how_to_play;
pub mod ladder;

pub use crate::games::rock_paper_scissors::rules::names::strategy;

use crate::engine::{Statistic, Tally};
use crate::games::rock_paper_scissors::rules::{
    Event, Forecast, Gesture, Opponent, Outcome, Rival, Round, Setup, StrategyName,
};
use crate::i18n::numbers::{percent, whole};
use crate::i18n::translate::list;

pub fn gesture(gesture: Gesture) -> String {
    match gesture {
        Gesture::Rock => trc!("gesture", "Rock"),
        Gesture::Paper => trc!("gesture", "Paper"),
        Gesture::Scissors => trc!("gesture", "Scissors"),
    }
}

pub fn opponent(opponent: Opponent) -> String {
    match opponent {
        Opponent::Mixed => trc!("strategy", "Mixed"),
        Opponent::LeastUsed => strategy(StrategyName::LeastUsed),
        Opponent::MostUsed => strategy(StrategyName::MostUsed),
        Opponent::LastUsed => strategy(StrategyName::LastUsed),
        Opponent::Random => strategy(StrategyName::Random),
        Opponent::Mastermind => strategy(StrategyName::Mastermind),
    }
}

pub fn how_it_plays(opponent: Opponent) -> String {
    match opponent {
        Opponent::Mixed => tr!("Picks one of the simple strategies each round"),
        Opponent::LeastUsed => tr!("Beats the gesture that you have thrown least"),
        Opponent::MostUsed => tr!("Beats the gesture that you have thrown most"),
        Opponent::LastUsed => tr!("Copies your previous gesture"),
        Opponent::Random => tr!("Cannot be outguessed, and cannot outguess you"),
        Opponent::Mastermind => tr!("Learns your habits, and never peeks"),
    }
}

pub fn opponent_with_warning(setup: Setup) -> String {
    let name = setup.opponent.map(opponent).unwrap_or_default();
    if setup.may_cheat() {
        tr!("{opponent} (may cheat)", opponent = name)
    } else {
        name
    }
}

fn reason(round: Round) -> String {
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

/// Who won a round, as a heading.
pub fn verdict(round: Round, rival: Option<Rival>) -> String {
    match (round.outcome(), rival) {
        (Outcome::Win, _) => tr!("You Win"),
        (Outcome::Loss, Some(rival)) => tr!("{rival} Wins", rival = ladder::name(rival)),
        (Outcome::Loss, None) => tr!("The Computer Wins"),
        (Outcome::Tie, _) => tr!("A Tie"),
    }
}

/// A round for the ear, the winner first. The strategy is news only where it changes every round.
pub fn round_aloud(round: Round, used: Option<StrategyName>, rival: Option<Rival>) -> String {
    let mut lines = vec![verdict(round, rival), reason(round)];
    lines.extend(used.map(|used| tr!("Strategy: {strategy}", strategy = strategy(used))));
    lines.join("\n")
}

/// The strip of last throws, for a screen reader.
pub fn last_throws(rounds: &[Round]) -> String {
    if rounds.is_empty() {
        return tr!("No throws yet");
    }
    let told = rounds.iter().map(|round| {
        let (own, other) = (gesture(round.player), gesture(round.computer));
        match round.outcome() {
            // Translators: an item in a list of rounds. {own} and {other} are gestures.
            Outcome::Win => tr!("{own} won against {other}", own = own, other = other),
            // Translators: an item in a list of rounds. {own} and {other} are gestures.
            Outcome::Loss => tr!("{own} lost to {other}", own = own, other = other),
            // Translators: an item in a list of rounds. Both sides threw the gesture {own}.
            Outcome::Tie => tr!("{own} tied", own = own),
        }
    });
    tr!(
        "Your last throws, oldest first: {rounds}",
        rounds = list(told)
    )
}

/// Whom the player is up against.
pub fn opponent_line(setup: Setup) -> String {
    match setup.rival {
        Some(rival) => ladder::opponent_line(rival),
        None => tr!(
            "Against {opponent}",
            opponent = opponent_with_warning(setup)
        ),
    }
}

/// On the ladder it leaves out the strategy, which would give the habit away.
pub fn log_line(round: Round, used: StrategyName, rival: Option<Rival>) -> String {
    let (reason, strategy) = (reason(round), strategy(used));
    match (round.outcome(), rival.map(ladder::name)) {
        (Outcome::Win, Some(_)) => tr!("{reason} (You win)", reason = reason),
        (Outcome::Loss, Some(rival)) => {
            // Translators: for instance "Rock breaks scissors (Boulder wins)".
            tr!("{reason} ({rival} wins)", reason = reason, rival = rival)
        }
        (Outcome::Tie, Some(_)) => tr!("{reason} (Tie)", reason = reason),
        (Outcome::Win, None) => tr!(
            "{reason} (Player wins, {strategy})",
            reason = reason,
            strategy = strategy
        ),
        (Outcome::Loss, None) => tr!(
            "{reason} (Computer wins, {strategy})",
            reason = reason,
            strategy = strategy
        ),
        (Outcome::Tie, None) => tr!(
            "{reason} (Tie, {strategy})",
            reason = reason,
            strategy = strategy
        ),
    }
}

/// `rival` is that of a match on the ladder.
pub fn event(event: Event, rival: Option<Rival>) -> String {
    match event {
        Event::Thrown(round, strategy) => log_line(round, strategy, rival),
        Event::Foresaw(foreseen) => forecast(foreseen),
        Event::OpponentChanged(setup) => tr!(
            "Your opponent is now {opponent}",
            opponent = opponent_with_warning(setup)
        ),
        Event::MatchEnded(result) => ladder::heading(result),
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

/// What Statistics shows for both modes.
pub fn round_figures(tally: &Tally) -> [Statistic; 3] {
    [
        Statistic::new(tr!("Rounds won"), whole(tally.sum("wins"))),
        Statistic::new(tr!("Rounds lost"), whole(tally.sum("losses"))),
        // Translators: a caption over the count of drawn rounds.
        Statistic::new(tr!("Ties"), whole(tally.sum("ties"))),
    ]
}
