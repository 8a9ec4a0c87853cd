//! The score pad: sheets for a game with real dice, which the app never sees.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Error, LAST_PLACE, Layout, MAX_PENALTIES, MAX_PLAYERS, Mark, Row, Rules, Sheet, Square, night,
};
use crate::engine::{Chance, Game, Played, Player, Tally};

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

impl Setup {
    pub fn new(players: Vec<Player>, sheet: Layout) -> Self {
        Self {
            players,
            sheet,
            first: 0,
            wins: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Move {
    Cross {
        player: usize,
        row: Row,
        number: u8,
        /// Allows the cross even on a box that was skipped.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        anyway: bool,
    },
    Erase {
        player: usize,
        row: Row,
        number: u8,
    },
    Penalty {
        player: usize,
    },
    ErasePenalty {
        player: usize,
    },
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

/// Why a cross is against the rules. The pad can still make it, since it may correct a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    Skipped,
    Locked,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pad {
    setup: Arc<Setup>,
    sheets: Vec<Sheet>,
    is_finished: bool,
    /// For each locked row, how many marks each sheet had when it was locked.
    marks_at_lock: [Option<[usize; MAX_PLAYERS]>; 4],
    /// For each player, the crosses that were erased since that player's latest new mark.
    just_erased: [Sheet; MAX_PLAYERS],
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
        match self.sheets[player].mark(square, Self::RULES) {
            Mark::Open if self.is_closed_to(player, square.row()) => Mark::Lost,
            mark => mark,
        }
    }

    /// The move that crosses this box, and what stands against it.
    pub fn cross(&self, player: usize, square: Square) -> (Move, Option<Objection>) {
        let checked = self
            .sheets
            .get(player)
            .map(|sheet| sheet.check_cross(square, Self::RULES));
        let anyway = matches!(checked, Some(Err(Error::LeftOfCross(_))));
        let objection = match checked {
            None | Some(Err(Error::AlreadyCrossed(_) | Error::TooFewCrosses { .. })) => None,
            _ if self.is_finished || self.just_erased[player].is_crossed(square) => None,
            _ if self.is_closed_to(player, square.row()) => Some(Objection::Locked),
            _ => anyway.then_some(Objection::Skipped),
        };
        let (row, number) = (square.row(), square.number());
        (
            Move::Cross {
                player,
                row,
                number,
                anyway,
            },
            objection,
        )
    }

    /// Each other player's next mark may still be in a locked row, since it may be the same roll.
    fn is_closed_to(&self, player: usize, row: Row) -> bool {
        let sheet = &self.sheets[player];
        self.marks_at_lock[row.index()]
            .is_some_and(|marks| sheet.marks() > marks[player] || sheet.has_finished(row))
    }

    fn remember(&mut self, event: Event) {
        match event {
            Event::Erased(player, square) => self.just_erased[player].cross(square),
            Event::Crossed(player, square) if self.just_erased[player].is_crossed(square) => {
                self.just_erased[player].erase(square)
            }
            Event::Crossed(player, _) | Event::Penalized(player) => {
                self.just_erased[player] = Sheet::default()
            }
            Event::PenaltyErased(_) | Event::Finished { .. } => {}
        }
        let marks = std::array::from_fn(|seat| self.sheets.get(seat).map_or(0, Sheet::marks));
        for row in Row::ALL {
            let earlier = self.marks_at_lock[row.index()];
            self.marks_at_lock[row.index()] = self.is_locked(row).then(|| earlier.unwrap_or(marks));
        }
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
                anyway,
            } => {
                let (sheet, square) = (self.sheet_mut(player)?, find(row, number)?);
                match sheet.check_cross(square, Self::RULES) {
                    Err(Error::LeftOfCross(_)) if anyway => {}
                    checked => checked?,
                }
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
            marks_at_lock: Default::default(),
            just_erased: Default::default(),
        })
    }

    fn play(&mut self, mv: Move, _: &mut Chance) -> Result<Played<Self>, Error> {
        let events = self.apply(mv)?;
        events.iter().for_each(|event| self.remember(*event));
        Ok(Played {
            events,
            completed: mv,
        })
    }

    fn legal_moves(&self) -> Vec<Move> {
        let moves_of = |player| {
            let marks = self.setup.sheet.all_squares().flat_map(move |square| {
                let (row, number) = (square.row(), square.number());
                [
                    self.cross(player, square).0,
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

    fn seated(&self) -> Vec<Player> {
        self.setup.players.clone()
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
        if let Event::Finished { .. } = event {
            tally.count("pad games");
        }
    }
}
