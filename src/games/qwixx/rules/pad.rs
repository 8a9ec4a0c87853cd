//! The score pad: sheets for a game with real dice, which the app never sees.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Error, LAST_PLACE, Layout, MAX_PENALTIES, MAX_PLAYERS, Mark, Player, Row, Rules, Sheet, Square,
    night,
};
use crate::engine::{Chance, Game, Played, Tally};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub players: Vec<Player>,
    #[serde(default, skip_serializing_if = "Layout::is_classic")]
    pub sheet: Layout,
    #[serde(default, skip_serializing_if = "night::is_first_seat")]
    pub first: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wins: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Move {
    Cross { player: usize, row: Row, number: u8 },
    Erase { player: usize, row: Row, number: u8 },
    Penalty { player: usize },
    ErasePenalty { player: usize },
    Finish {},
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Crossed(usize, Square),
    Erased(usize, Square),
    Penalized(usize),
    PenaltyErased(usize),
    Finished { best: i32 },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pad {
    setup: Arc<Setup>,
    sheets: Vec<Sheet>,
    is_finished: bool,
}

impl Pad {
    pub const RULES: Rules = Rules::Official;

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    pub fn scores(&self) -> Vec<i32> {
        self.sheets
            .iter()
            .map(|sheet| sheet.score(Self::RULES))
            .collect()
    }

    /// The players with the top score.
    pub fn leaders(&self) -> Vec<usize> {
        let scores = self.scores();
        let is_top = |seat: &usize| scores.get(*seat) == scores.iter().max();
        (0..scores.len()).filter(is_top).collect()
    }

    /// Others may still cross in a locked row, since it may be the same roll.
    pub fn is_locked(&self, row: Row) -> bool {
        self.sheets.iter().any(|sheet| sheet.has_finished(row))
    }

    /// Whether the sheets show the end of a game. The players say when the last mark is made.
    pub fn may_finish(&self) -> bool {
        let locked = Row::ALL.into_iter().filter(|row| self.is_locked(*row));
        locked.count() >= Self::RULES.closed_rows_to_end()
            || self
                .sheets
                .iter()
                .any(|sheet| sheet.penalties() == MAX_PENALTIES)
    }

    pub fn mark(&self, player: usize, square: Square) -> Mark {
        self.sheets[player].mark(square, Self::RULES)
    }

    /// Each player's wins tonight, this game included once it is over. Empty before any win.
    pub fn wins(&self) -> Vec<u32> {
        let winners = if self.is_finished {
            self.leaders()
        } else {
            Vec::new()
        };
        night::wins_after(self.sheets.len(), &self.setup.wins, &winners)
    }

    pub fn rematch(&self) -> Setup {
        Setup {
            first: (self.setup.first + 1) % self.sheets.len(),
            wins: self.wins(),
            ..self.setup().clone()
        }
    }

    fn apply(&mut self, mv: Move) -> Result<Vec<Event>, Error> {
        let layout = self.setup.sheet;
        let find = |row, number| layout.square(row, number).ok_or(Error::NoSuchNumber);
        Ok(match mv {
            _ if self.is_finished => return Err(Error::Over),
            Move::Cross {
                player,
                row,
                number,
            } => {
                let (sheet, square) = (self.sheet_mut(player)?, find(row, number)?);
                sheet.check_cross(square, Self::RULES)?;
                sheet.cross(square);
                vec![Event::Crossed(player, square)]
            }
            Move::Erase {
                player,
                row,
                number,
            } => {
                let (sheet, square) = (self.sheet_mut(player)?, find(row, number)?);
                if !sheet.is_crossed(square) {
                    return Err(Error::NothingToErase);
                }
                sheet.erase(square);
                let mut events = vec![Event::Erased(player, square)];
                // A lock cannot stand on fewer than five crosses.
                if sheet.has_finished(row)
                    && sheet.crosses(row) <= Self::RULES.crosses_before_last_box()
                {
                    let last = layout.square_at(row, LAST_PLACE);
                    sheet.erase(last);
                    events.push(Event::Erased(player, last));
                }
                events
            }
            Move::Penalty { player } => {
                let sheet = self.sheet_mut(player)?;
                if sheet.penalties() == MAX_PENALTIES {
                    return Err(Error::NoPenaltyBoxLeft);
                }
                sheet.penalize();
                vec![Event::Penalized(player)]
            }
            Move::ErasePenalty { player } => {
                self.sheet_mut(player)?.erase_penalty()?;
                vec![Event::PenaltyErased(player)]
            }
            Move::Finish {} if self.may_finish() => {
                self.is_finished = true;
                vec![Event::Finished {
                    best: self.scores()[self.leaders()[0]],
                }]
            }
            Move::Finish {} => return Err(Error::NotEnded),
        })
    }

    fn sheet_mut(&mut self, player: usize) -> Result<&mut Sheet, Error> {
        self.sheets.get_mut(player).ok_or(Error::NoSuchPlayer)
    }
}

impl Game for Pad {
    const KEY: &str = "qwixx-pad";
    const HAS_CHANCE: bool = false;
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Error = Error;

    fn new(setup: &Setup) -> Result<Self, Error> {
        let count = setup.players.len();
        if !(1..=MAX_PLAYERS).contains(&count) {
            return Err(Error::PlayerCount);
        }
        if setup.players.iter().any(|player| player.computer.is_some()) {
            return Err(Error::PadIsForPeople);
        }
        night::check(count, setup.first, &setup.wins)?;
        Ok(Self {
            setup: setup.clone().into(),
            sheets: vec![Sheet::default(); count],
            is_finished: false,
        })
    }

    fn play(&mut self, mv: Move, _: &mut Chance) -> Result<Played<Self>, Error> {
        Ok(Played {
            events: self.apply(mv)?,
            completed: mv,
        })
    }

    fn legal_moves(&self) -> Vec<Move> {
        let moves_of = |player| {
            let marks = self.setup.sheet.all_squares().flat_map(move |square| {
                let (row, number) = (square.row(), square.number());
                [
                    Move::Cross {
                        player,
                        row,
                        number,
                    },
                    Move::Erase {
                        player,
                        row,
                        number,
                    },
                ]
            });
            marks.chain([Move::Penalty { player }, Move::ErasePenalty { player }])
        };
        let all = (0..self.sheets.len())
            .flat_map(moves_of)
            .chain([Move::Finish {}]);
        all.filter(|mv| self.clone().apply(*mv).is_ok()).collect()
    }

    fn is_over(&self) -> bool {
        self.is_finished
    }

    fn is_draw(_: &Move) -> bool {
        false
    }

    fn is_past_undoing(&self) -> bool {
        false
    }

    fn report(&self) -> Value {
        let locked = Row::ALL.into_iter().filter(|row| self.is_locked(*row));
        let sheets = self
            .sheets
            .iter()
            .map(|sheet| sheet.report(self.setup.sheet, Self::RULES));
        json!({
            "closed": locked.collect::<Vec<_>>(),
            "may_finish": self.may_finish() && !self.is_finished,
            "players": sheets.collect::<Vec<_>>(),
        })
    }

    fn tally(event: &Event, tally: &mut Tally) {
        if let Event::Finished { best } = event {
            tally.count("pad games");
            tally.keep_best("pad score", (*best).into());
        }
    }
}
