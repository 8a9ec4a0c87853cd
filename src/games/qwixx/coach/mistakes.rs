//! The turns of a game for which the coach knows better ones.

use super::judge::Judge;
use super::plan::Plan;
use super::reason::{Habit, Reason};
use crate::engine::Record;
use crate::games::qwixx::rules::{Board, Choice, Event, Qwixx};

/// The rest of a turn, from its first wrong step on.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// The turn, counted from 1.
    pub turn: usize,
    /// How many of the record's moves came before it.
    pub moves_before: usize,
    /// What the player could know, which is not the others' white choices.
    pub board: Board,
    pub made: Plan,
    pub best: Plan,
    /// In points for a solo game, and otherwise in chance to win, from 0 to 1.
    pub cost: f64,
    pub is_close: bool,
}

/// A roll or a choice, with the boards around it.
pub(super) struct Moment {
    turn: usize,
    pub moves_before: usize,
    pub before: Board,
    pub choice: Option<Choice>,
    pub after: Board,
}

impl Moment {
    /// Those of a record, leaving out its first `skipped` moves.
    pub fn all(record: &Record<Qwixx>, skipped: usize) -> Vec<Self> {
        let (mut board, mut turn) = (*record.opening().board(), 0);
        let mut moments = Vec::new();
        for (moves_before, events) in record.replay(0..record.moves().len()).enumerate() {
            let (before, mut choice) = (board, None);
            match events.first() {
                Some(Event::Rolled { dice, .. }) if board.roll(dice.faces()).is_ok() => turn += 1,
                Some(Event::Chose(made)) => (board, choice) = (board.after(*made), Some(*made)),
                _ => {}
            }
            moments.push(Self {
                turn,
                moves_before,
                before,
                choice,
                after: board,
            });
        }
        moments.split_off(skipped)
    }
}

impl Mistake {
    /// Those after the first `skipped` moves, in the order of play. Where people play, the
    /// computers' are left out.
    pub fn all(judge: Judge, record: &Record<Qwixx>, skipped: usize) -> Vec<Self> {
        let players = record.game().players();
        let has_people = players.iter().any(|player| player.is_person());
        let judged = (0..players.len()).filter(|seat| !has_people || players[*seat].is_person());
        let mut mistakes = Vec::new();
        for turn in Moment::all(record, skipped).chunk_by(|a, b| a.turn == b.turn) {
            mistakes.extend(
                judged
                    .clone()
                    .filter_map(|seat| Self::in_turn(judge, turn, seat)),
            );
        }
        mistakes.sort_by_key(|mistake| mistake.moves_before);
        mistakes
    }

    fn in_turn(judge: Judge, turn: &[Moment], player: usize) -> Option<Self> {
        let steps = turn.iter().filter_map(|moment| {
            let made = moment.choice.filter(|made| made.player == player)?;
            Some((
                moment,
                made,
                judge.loss(&moment.before.before_white_choices(), made),
            ))
        });
        let mut steps = steps.skip_while(|(.., loss)| *loss < judge.least_loss());
        let ((moment, first, loss), later) = (steps.next()?, steps.next());
        let (board, cost) = (
            moment.before.before_white_choices(),
            loss + later.map_or(0.0, |(.., loss)| loss),
        );
        Some(Self {
            turn: moment.turn,
            moves_before: moment.moves_before,
            board,
            // The game may have stopped before the color step.
            made: later.map_or_else(
                || judge.plan_from(&board, first),
                |(_, second, _)| Plan {
                    first,
                    second: Some(second),
                },
            ),
            best: judge.plan_from(&board, judge.best(&board, player)),
            cost,
            is_close: judge.is_close(cost),
        })
    }

    pub fn reason(&self) -> Reason {
        match Reason::between(&self.board, self.best, self.made) {
            Reason::Subtle if self.is_close => Reason::Close,
            reason => reason,
        }
    }

    pub fn habit(&self) -> Option<Habit> {
        Habit::between(&self.board, self.best, self.made)
    }
}
