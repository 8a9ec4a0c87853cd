//! Qwixx, by the official rules for one to five players and by simpler ones for practice.

mod board;
mod dice;
mod errors;
mod layout;
mod moves;
pub mod names;
mod night;
pub mod pad;
mod row;
mod sheet;
mod shortcuts;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde_json::{Value, json};

use crate::engine::{Chance, Game, Played, Player, Tally};
pub use board::{Board, MAX_PLAYERS, Phase};
pub use dice::{Dice, Faces};
pub use layout::{Layout, Square};
pub use moves::{Choice, Edition, Error, Event, Finish, Move, Rules, Setup, Step};
pub use row::{BOXES, LAST_PLACE, Row};
pub use sheet::{MAX_PENALTIES, Mark, PENALTY_POINTS, Sheet, row_points};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Qwixx {
    setup: Arc<Setup>,
    board: Board,
    /// Whether the latest roll was of the players' own dice.
    is_own_roll: bool,
}

/// All six dice are always thrown, so that a game number means the same roll whatever is locked.
pub fn throw(chance: &mut Chance) -> Faces {
    std::array::from_fn(|_| Some(chance.die(6)))
}

impl Qwixx {
    pub fn players(&self) -> &[Player] {
        &self.setup.players
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Each player's wins tonight, this game included once it is over. Empty before any win.
    pub fn wins(&self) -> Vec<u32> {
        let winners: Vec<_> = self.board.leaders().filter(|_| self.is_over()).collect();
        night::wins_after(self.players().len(), &self.setup.wins, &winners)
    }

    /// The night's next game, which the next player starts.
    pub fn rematch(&self) -> Setup {
        Setup {
            first: (self.setup.first + 1) % self.players().len(),
            wins: self.wins(),
            ..self.setup().clone()
        }
    }

    /// Whether the latest roll was made with real dice.
    pub fn is_own_roll(&self) -> bool {
        self.is_own_roll
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Who a shared screen waits for. Computers decide on white first, so that a person's choice
    /// is the last one made and can be undone.
    pub fn next_player(&self) -> Option<usize> {
        let is_person = |seat: &usize| self.players()[*seat].computer.is_none();
        let roller = (self.board.phase() == Phase::Roll).then_some(self.board.active());
        roller.or_else(|| self.board.deciders().min_by_key(is_person))
    }

    fn white_choice(&self, player: usize, row: Option<Row>) -> Choice {
        let square = |row: Row| self.setup.sheet.square(row, self.board.dice()?.white_sum());
        Choice {
            player,
            step: Step::White,
            square: row.and_then(square),
        }
    }

    fn color_choice(&self, row: Option<Row>, number: Option<u8>) -> Result<Choice, Error> {
        let square = match (row, number) {
            (Some(row), Some(number)) => Some(
                self.setup
                    .sheet
                    .square(row, number)
                    .ok_or(Error::NoSuchNumber)?,
            ),
            (None, None) => None,
            _ => return Err(Error::HalfABox),
        };
        Ok(Choice {
            player: self.board.active(),
            step: Step::Color,
            square,
        })
    }

    fn choose(&mut self, choice: Choice) -> Result<Vec<Event>, Error> {
        let before = self.board;
        before.check(choice)?;
        self.board = before.after(choice);
        let mut events = vec![Event::Chose(choice)];
        if choice.square.is_none() && before.is_penalty_looming() {
            events.push(Event::Penalized {
                player: choice.player,
            });
        }
        let has_closed = |row: &Row| self.board.is_closed(*row) && !before.is_closed(*row);
        events.extend(Row::ALL.into_iter().filter(has_closed).map(Event::Closed));
        if self.is_over() {
            events.push(self.ending());
        }
        Ok(events)
    }

    fn ending(&self) -> Event {
        let finish = |(seat, player): (usize, &Player)| Finish {
            computer: player.computer,
            score: self.board.score(seat),
            won: self.board.leaders().any(|leader| leader == seat),
        };
        Event::Ended {
            rules: self.board.rules(),
            layout: self.board.layout(),
            finishes: self.players().iter().enumerate().map(finish).collect(),
        }
    }
}

impl Game for Qwixx {
    const KEY: &str = "qwixx";
    const TODAY: &str = "today-qwixx";
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Error = Error;

    fn new(setup: &Setup) -> Result<Self, Error> {
        let rules = match (setup.rules, setup.five_crosses) {
            (Edition::Official, true) => return Err(Error::OptionIsForPractice),
            (Edition::Official, false) => Rules::Official,
            (Edition::Practice, false) => Rules::Practice,
            (Edition::Practice, true) => Rules::PracticeWithFiveCrosses,
        };
        let board = Board::new(rules, setup.sheet, setup.players.len())?;
        night::check(setup.players.len(), setup.first, &setup.wins)?;
        Ok(Self {
            board: board.started_by(setup.first),
            setup: setup.clone().into(),
            is_own_roll: false,
        })
    }

    fn play(&mut self, mut mv: Move, chance: &mut Chance) -> Result<Played<Self>, Error> {
        let events = match &mut mv {
            Move::Roll {
                dice: None,
                own: true,
            } => return Err(Error::OwnDiceMissing),
            Move::Roll { dice: faces, own } => {
                let dice = self.board.roll(faces.unwrap_or_else(|| throw(chance)))?;
                (*faces, self.is_own_roll) = (Some(dice.faces()), *own);
                let player = self.board.active();
                vec![Event::Rolled { player, dice }]
            }
            Move::White { player, row } => self.choose(self.white_choice(*player, *row))?,
            Move::Color { row, number } => self.choose(self.color_choice(*row, *number)?)?,
        };
        Ok(Played {
            completed: mv,
            events,
        })
    }

    fn legal_moves(&self) -> Vec<Move> {
        let board = &self.board;
        let choices = board.deciders().flat_map(|player| board.choices(player));
        let roll = (board.phase() == Phase::Roll).then_some(Move::ROLL);
        choices.map(Move::from).chain(roll).collect()
    }

    fn seated(&self) -> Vec<Player> {
        self.players().to_vec()
    }

    fn is_over(&self) -> bool {
        self.board.phase() == Phase::Over
    }

    fn is_draw(mv: &Move) -> bool {
        matches!(mv, Move::Roll { own: false, .. })
    }

    fn is_computers(&self, mv: &Move) -> bool {
        let seat = match mv {
            // A mistyped roll has to be undone together with what the computers made of it.
            Move::Roll { own: true, .. } => return false,
            Move::White { .. } | Move::Color { .. } if self.is_own_roll => return false,
            Move::White { player, .. } => *player,
            Move::Roll { .. } | Move::Color { .. } => self.board.active(),
        };
        let player = self.players().get(seat);
        player.is_some_and(|player| player.computer.is_some())
    }

    fn is_past_undoing(&self) -> bool {
        self.is_over() && !self.is_own_roll
    }

    fn report(&self) -> Value {
        let board = &self.board;
        let waiting = board.deciders().filter(|_| board.phase() == Phase::White);
        let closed = Row::ALL.into_iter().filter(|row| board.is_closed(*row));
        let sheets = board
            .sheets()
            .iter()
            .map(|sheet| sheet.report(board.layout(), board.rules()));
        json!({
            "phase": board.phase(),
            "active": board.active(),
            "waiting": waiting.collect::<Vec<_>>(),
            "closed": closed.collect::<Vec<_>>(),
            "players": sheets.collect::<Vec<_>>(),
        })
    }

    fn tally(event: &Event, tally: &mut Tally) {
        match event {
            Event::Rolled { dice, .. } => {
                tally.count("rolls");
                if let [Some(first), Some(second), ..] = dice.faces() {
                    tally.count_pair([first, second]);
                }
                for face in dice.faces().into_iter().skip(2).flatten() {
                    tally.count_die(6, face);
                }
            }
            Event::Ended { finishes, .. } => tally_ending(finishes, tally),
            Event::Chose(_) | Event::Penalized { .. } | Event::Closed(_) => {}
        }
    }
}

/// Only people's results count.
fn tally_ending(finishes: &[Finish], tally: &mut Tally) {
    let people = || finishes.iter().filter(|finish| finish.computer.is_none());
    if people().count() == 0 {
        return;
    }
    tally.count("games");
    if people().count() < finishes.len() {
        tally.count("contests");
        tally.add("wins", people().any(|finish| finish.won).into());
    }
}
