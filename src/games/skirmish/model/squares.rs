//! What each square of the grid is to the player.

use crate::games::skirmish::rules::{Area, Side, Skirmish, Square};
use crate::games::skirmish::text::{creature_name, square_name};
use crate::i18n::translate::list;

/// Small enough to compare for every square after every move, so that few need new words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareState {
    Free,
    Reachable {
        steps: u8,
        by_an_enemy: bool,
    },
    Taken {
        creature: usize,
        hp: i32,
        disarmed: bool,
        active: bool,
        attackable: bool,
    },
}

impl SquareState {
    /// Row by row. Only a hero's choices are lit, and only if it is for the player to make them.
    pub(super) fn of_all(game: &Skirmish, is_players_turn: bool) -> Vec<Self> {
        let reach = game.reach();
        let front = Area::from_iter(game.on_board(Side::Monsters).map(|(_, at)| at)).grown();
        let free = |square| match reach.cost(square).filter(|_| is_players_turn) {
            Some(steps) => Self::Reachable {
                steps,
                by_an_enemy: front.contains(square) && game.check_armed().is_ok(),
            },
            None => Self::Free,
        };
        let mut states: Vec<_> = Area::grid(game.size()).squares().map(free).collect();
        for (creature, Square(x, y)) in game
            .on_board(Side::Party)
            .chain(game.on_board(Side::Monsters))
        {
            states[usize::from(y) * usize::from(game.size()) + usize::from(x)] = Self::Taken {
                creature,
                hp: game.creature(creature).hp,
                disarmed: game.creature(creature).disarmed > 0,
                active: game.check_turn() == Ok(creature),
                attackable: is_players_turn && game.check_action(creature).is_ok(),
            };
        }
        states
    }

    /// The accessible name of a square in this state.
    pub(super) fn describe(self, game: &Skirmish, square: Square) -> String {
        let square = square_name(square);
        match self {
            Self::Free => square,
            Self::Reachable {
                steps,
                by_an_enemy: false,
            } => {
                trn!(
                    "{square}, {n} step away",
                    "{square}, {n} steps away",
                    steps,
                    square = square
                )
            }
            Self::Reachable { steps, .. } => trn!(
                "{square}, {n} step away, next to an enemy",
                "{square}, {n} steps away, next to an enemy",
                steps,
                square = square
            ),
            Self::Taken {
                creature,
                hp,
                disarmed,
                active,
                attackable,
            } => {
                let most = game.fighter(creature).max_hp;
                let facts = [
                    Some(creature_name(game, creature)),
                    Some(square),
                    // Translators: HP are hit points.
                    Some(tr!("{hp} of {most} HP", hp = hp, most = most)),
                    disarmed.then(|| trc!("creature", "disarmed")),
                    active.then(|| trc!("creature", "taking a turn")),
                    attackable.then(|| trc!("creature", "can be attacked")),
                ];
                list(facts.into_iter().flatten())
            }
        }
    }
}
