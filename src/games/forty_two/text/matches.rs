//! The words of a match.

use crate::engine::{Name, Statistic, Tally};
use crate::games::forty_two::coach::Estimate;
use crate::games::forty_two::rules::{FortyTwo, Match};
use crate::i18n::numbers::{percent, whole};
use crate::i18n::translate::list;

pub fn round(progress: Match) -> String {
    tr!(
        "Round {round} of {rounds}",
        round = progress.round,
        rounds = progress.rounds
    )
}

/// While a round's hands and results still lie on the table.
pub fn after_round(
    Match {
        round,
        rounds,
        is_over,
        ..
    }: Match,
) -> String {
    tr!(
        "After round {round} of {rounds}",
        round = if is_over { round } else { round - 1 },
        rounds = rounds
    )
}

pub fn turn(name: &Name) -> String {
    // Translators: it is for this player to bet. Keep it short, as it ends a line of the status bar.
    tr!("Next to bet: {name}", name = name)
}

pub fn out(name: &Name) -> String {
    tr!("{name} has no points left and is out", name = name)
}

pub fn winners(names: &[Name]) -> String {
    match names {
        [name] => tr!("{name} wins the match", name = name),
        _ => tr!("A shared win: {names}", names = list(names)),
    }
}

/// Who has won a match that is over.
pub fn result(game: &FortyTwo) -> String {
    let leaders = game.leaders().into_iter();
    winners(
        &leaders
            .map(|player| player.name.clone())
            .collect::<Vec<_>>(),
    )
}

/// How a match was won, and where the people who did not win came in.
pub fn summary(game: &FortyTwo) -> String {
    let points = game.leaders().first().map_or(0, |player| player.points);
    let left = game
        .players()
        .iter()
        .filter(|player| player.points > 0)
        .count();
    let mut sentences = vec![match left {
        0 => tr!("The last players went out together."),
        1 => trn!(
            "The last player left, with {n} point.",
            "The last player left, with {n} points.",
            points
        ),
        _ => trn!(
            "The top score is {n} point.",
            "The top score is {n} points.",
            points
        ),
    }];
    let people: Vec<_> = game
        .players()
        .iter()
        .filter(|player| player.is_person())
        .collect();
    if let [person] = people[..]
        && game.place_of(person) > 1
    {
        sentences.push(tr!(
            "{name} finishes in place {place} of {players}.",
            name = person.name,
            place = game.place_of(person),
            players = game.players().len()
        ));
    }
    sentences.join(" ")
}

pub fn advice(best: Estimate) -> String {
    tr!(
        "Bet {stake}, for about a {chance} chance to win the match",
        stake = best.stake,
        chance = percent(best.chance, 0)
    )
}

pub fn figures(tally: &Tally) -> [Statistic; 2] {
    [
        Statistic::new(tr!("Matches finished"), whole(tally.sum("matches"))),
        Statistic::new(
            tr!("Matches won against computers"),
            whole(tally.sum("matches-won")),
        ),
    ]
}
