//! The coach's findings in words, for the pages that all games share.

use std::sync::atomic::AtomicBool;

use super::reasons::{self, plan_name};
use crate::engine::{self, Analysis, Analyst, Game, Record, Stand, Unit};
use crate::games::qwixx::coach::{Habit, Judge, Mistake, Review};
use crate::games::qwixx::rules::{MAX_PLAYERS, Move, Qwixx};
use crate::i18n::numbers::{decimal, percent};

pub struct QwixxAnalyst;

impl Analyst<Qwixx> for QwixxAnalyst {
    fn analyze(&self, record: &Record<Qwixx>, canceled: &AtomicBool) -> Option<Analysis> {
        Some(analysis(record.game(), &Review::of(record, canceled)?))
    }

    fn has_toll(&self, game: &Qwixx) -> bool {
        game.is_over() && game.board().is_solo() && game.players()[0].is_person()
    }

    /// The others have made their white choices, so that only one player is left to move.
    fn position(&self, record: &Record<Qwixx>, moves_before: usize) -> Record<Qwixx> {
        let mut position = record.truncated(moves_before);
        let is_white = |mv: &&Move| matches!(mv, Move::White { .. });
        for mv in record.moves()[moves_before..]
            .iter()
            .take_while(is_white)
            .skip(1)
        {
            position
                .play(*mv)
                .expect("white choices are legal in any order");
        }
        position.truncated(usize::MAX)
    }

    fn is_answered(&self, trial: &Record<Qwixx>) -> bool {
        let player = match trial.moves().get(trial.copied_moves()) {
            Some(Move::White { player, .. }) => *player,
            first => return first.is_some(),
        };
        trial.game().board().step_of(player).is_err()
    }

    fn judge(&self, trial: &Record<Qwixx>) -> Option<engine::Mistake> {
        let judge = Judge::unless(trial.game().board(), &AtomicBool::new(false))?;
        let mistake = Mistake::all(judge, trial, trial.copied_moves()).pop()?;
        Some(in_words(trial.game(), &mistake))
    }

    fn habit(&self, key: &str) -> Option<engine::Habit> {
        let habit = Habit::ALL.into_iter().find(|habit| habit.key() == key);
        habit.map(reasons::habit)
    }
}

/// Against others, the course is that of the first person.
pub fn analysis(game: &Qwixx, review: &Review) -> Analysis {
    let players = game.players();
    let seat = players
        .iter()
        .position(|player| player.is_person())
        .unwrap_or(0);
    let solo = review.solo.as_ref();
    let stand = |(moves, values): &(usize, [f64; MAX_PLAYERS])| Stand {
        moves: *moves,
        value: values[seat],
        text: match solo {
            Some(_) => tr!(
                "Expected final score: {score}",
                score = decimal(values[seat], 0)
            ),
            None => tr!(
                "Estimated chance to win of {name}: {share}",
                name = players[seat].name,
                share = percent(values[seat], 0)
            ),
        },
    };
    Analysis {
        mistakes: Vec::from_iter(
            review
                .mistakes
                .iter()
                .map(|mistake| in_words(game, mistake)),
        ),
        lost: solo.map_or(0.0, |solo| solo.lost),
        course: review.course.iter().map(stand).collect(),
    }
}

fn in_words(game: &Qwixx, mistake: &Mistake) -> engine::Mistake {
    let Mistake {
        turn, board, cost, ..
    } = mistake;
    let [made, best] = [mistake.made, mistake.best].map(|plan| plan_name(board, plan));
    let name = &game.players()[mistake.made.first.player].name;
    let (title, task, correction, figure) = match board.is_solo() {
        true => (
            // Translators: here and below, {choice} is a move, such as "Red 7" or "Pass White".
            tr!("Turn {turn}: {choice}", turn = turn, choice = made),
            tr!(
                "On turn {turn} you chose {choice}. Find something better.",
                turn = turn,
                choice = made
            ),
            tr!(
                // Translators: {points} is as in "2.5 points".
                "That gives up {points} on average. Best: {choice}.",
                points = Unit::Points.mean(*cost),
                choice = best
            ),
            decimal(-cost, 1),
        ),
        false => (
            tr!(
                "Turn {turn}, {name}: {choice}",
                turn = turn,
                name = name,
                choice = made
            ),
            tr!(
                "On turn {turn}, {name} chose {choice}. Find something better.",
                turn = turn,
                name = name,
                choice = made
            ),
            tr!(
                // Translators: {share} is a percentage.
                "That gives up an estimated {share} in chance to win. Best: {choice}.",
                share = percent(*cost, 1),
                choice = best
            ),
            percent(-cost, 1),
        ),
    };
    engine::Mistake {
        moves_before: mistake.moves_before,
        title,
        task,
        correction,
        reason: reasons::reason(&mistake.reason()),
        cost: *cost,
        figure,
        is_slight: mistake.is_close,
        habit: mistake.habit().map(Habit::key),
    }
}
