//! What the Qwixx page shows.

mod lines;
mod sheet;

use std::cell::{Cell, Ref, RefCell};

use glib::subclass::prelude::*;

pub use lines::{Advice, RatedChoice};
pub use sheet::{BoxFace, SheetFace, SheetModel};

use self::lines::Happening;
use self::sheet::Notes;
use super::{Beat, Cue, Log, Mirror, Sound, Stage};
use crate::rules::qwixx::{Board, Choice, Dice, Event, Faces, Phase, Player, Qwixx, Square, Step};
use crate::store::Record;
use crate::words::qwixx as words;

model! {
    pub struct QwixxModel {
        stage: Stage,
        solo: bool,
        over: bool,
        /// Who won, once the game is over.
        result: String,
        roll_label: String,
        /// It tells of the penalty, if passing costs one.
        pass_color_label: String,
        /// "log", "hint" or "solving".
        panel: String,
        /// How far the solver is, from 0 to 1.
        progress: f64,
    }
    state {
        players: RefCell<Vec<Player>>,
        sheets: RefCell<Vec<SheetModel>>,
        board: Cell<Option<Board>>,
        turn: Cell<u32>,
        /// The crosses of the latest roll, with their players.
        fresh: RefCell<Vec<(usize, Square)>>,
        /// The person whom the page waits for.
        asked: Cell<Option<usize>>,
        /// Who took a penalty on the latest roll.
        penalized: Cell<Option<usize>>,
        own_dice: Cell<bool>,
        hint: RefCell<Vec<RatedChoice>>,
        is_solving: Cell<bool>,
        log: Log<Happening>,
        seated: Cue,
        rolling: Cue<Dice>,
        shown: Cue,
    }
}

impl QwixxModel {
    pub fn sheets(&self) -> Vec<SheetModel> {
        self.imp().sheets.borrow().clone()
    }

    pub fn log_lines(&self) -> gio::ListModel {
        self.imp().log.lines()
    }

    pub fn hint(&self) -> Ref<'_, Vec<RatedChoice>> {
        self.imp().hint.borrow()
    }

    /// The person whom the page waits for.
    pub fn asked(&self) -> Option<usize> {
        self.imp().asked.get()
    }

    /// The dice that lie on the table.
    pub fn faces(&self) -> Faces {
        let dice = self.imp().board.get().and_then(|board| board.dice());
        dice.map(Dice::faces).unwrap_or_default()
    }

    /// Fires when there is a new set of sheets.
    pub fn seated(&self) -> &Cue {
        &self.imp().seated
    }

    /// Fires when the dice start to tumble.
    pub fn rolling(&self) -> &Cue<Dice> {
        &self.imp().rolling
    }

    /// Fires when the dice, the hint or the person asked may have changed.
    pub fn shown(&self) -> &Cue {
        &self.imp().shown
    }

    /// What Space should do in a step: what the hint advises, or else the cross that skips
    /// least, or else the pass. It is never a penalty.
    pub fn suggestion(&self) -> Option<Choice> {
        let (board, player) = (self.imp().board.get()?, self.asked()?);
        let skipped = |square: Square| square.place() - board.sheets()[player].passed(square.row());
        let nearest = board
            .choices(player)
            .min_by_key(|choice| choice.square.map_or(usize::MAX, skipped));
        let choice = self.hint().first().map(|best| best.choice).or(nearest)?;
        (choice.square.is_some() || !board.is_penalty_looming()).then_some(choice)
    }

    pub fn set_own_dice(&self, own_dice: bool) {
        let has_changed = self.imp().own_dice.replace(own_dice) != own_dice;
        update!(
            self,
            roll_label = if own_dice {
                tr!("Enter Dice…")
            } else {
                tr!("Roll")
            }
        );
        if has_changed {
            self.prompt();
        }
    }

    /// `None` once there is nothing to wait for.
    pub fn set_solving(&self, progress: Option<f64>) {
        self.imp().is_solving.set(progress.is_some());
        update!(self, progress = progress.unwrap_or(1.0));
        self.choose_panel();
    }

    pub fn is_solving(&self) -> bool {
        self.imp().is_solving.get()
    }

    /// Takes the choices with their mean final scores, the best first.
    pub fn show_hint(&self, ranked: &[(Choice, Option<f64>)]) {
        let Some(board) = self.imp().board.get() else {
            return;
        };
        self.imp().hint.replace(RatedChoice::all(&board, ranked));
        self.show(board);
        if let Some(best) = self.hint().first() {
            self.stage().say(best.sentence());
        }
    }

    fn is_computer(&self, seat: usize) -> bool {
        self.imp().players.borrow()[seat].computer.is_some()
    }

    /// Says what the page waits for, if it waits for a person.
    fn prompt(&self) {
        let (imp, stage) = (self.imp(), self.stage());
        let Some(board) = imp.board.get() else { return };
        // A person also enters the computers' dice.
        let needs_dice = imp.own_dice.get() && board.phase() == Phase::Roll;
        let Some(player) = self.asked().or(needs_dice.then(|| board.active())) else {
            return;
        };
        let players = imp.players.borrow().clone();
        let prompt = words::prompt(&players, &board, player, imp.own_dice.get());
        // A screen reader has been told of the penalty already.
        stage.announce(&prompt);
        stage.set_status(match imp.penalized.get() {
            Some(seat) => words::prompt_after_penalty(&players[seat], &prompt),
            None => prompt,
        });
    }

    fn choose_panel(&self) {
        let panel = match self.hint().first() {
            Some(best) if best.mean.is_some() => "hint",
            _ if self.is_solving() => "solving",
            _ => "log",
        };
        update!(self, panel = panel.to_owned());
    }

    fn show(&self, board: Board) {
        let imp = self.imp();
        imp.board.set(Some(board));
        let advice = |seat, square| {
            let is_about = |rated: &&RatedChoice| {
                (rated.choice.player, rated.choice.square) == (seat, Some(square))
            };
            self.hint().iter().find(is_about).map(|rated| rated.advice)
        };
        let fresh = imp.fresh.borrow().clone();
        let notes = Notes {
            offers_choices: self.asked().is_some(),
            fresh: &fresh,
            advice: &advice,
        };
        self.sheets()
            .iter()
            .for_each(|sheet| sheet.show(&board, &notes));
        let is_penalty_asked = board.is_penalty_looming() && self.asked().is_some();
        update!(
            self,
            pass_color_label = words::pass_color_label(is_penalty_asked)
        );
        self.choose_panel();
        self.shown().emit(&());
    }

    /// Keeps what later showings need to know of an event, and gives its line for the log.
    fn note(&self, event: &Event) -> Happening {
        let imp = self.imp();
        match event {
            Event::Rolled { .. } => {
                imp.turn.set(imp.turn.get() + 1);
                imp.fresh.take();
                imp.penalized.take();
            }
            Event::Penalized { player } => imp.penalized.set(Some(*player)),
            Event::Chose(choice) => imp
                .fresh
                .borrow_mut()
                .extend(choice.square.map(|square| (choice.player, square))),
            _ => {}
        }
        Happening::new(&imp.players.borrow(), imp.turn.get(), event)
    }

    fn sentence(&self, event: &Event) -> String {
        words::event_sentence(&self.imp().players.borrow(), event)
    }
}

impl Mirror for QwixxModel {
    type Game = Qwixx;

    fn new(stage: &Stage) -> Self {
        let model = Self::default();
        update!(
            &model,
            stage = stage.clone(),
            solo = true,
            panel = "log".to_owned()
        );
        model.set_own_dice(false);
        model
    }

    fn restore(&self, record: Option<&Record<Qwixx>>) {
        let (imp, stage) = (self.imp(), self.stage());
        let players = record
            .map(|record| record.game().players().to_vec())
            .unwrap_or_default();
        let events: Vec<_> = record.into_iter().flat_map(Record::events).collect();
        imp.board.take();
        imp.turn.take();
        imp.penalized.take();
        imp.fresh.take();
        imp.hint.take();
        if imp.players.replace(players.clone()) != players {
            let seat = |(seat, player)| SheetModel::new(seat, player, &stage);
            imp.sheets
                .replace(players.iter().enumerate().map(seat).collect());
            update!(self, solo = players.len() == 1);
            self.seated().emit(&());
        }
        imp.log
            .reset(events.iter().map(|event| self.note(event)).collect());
        stage.set_status(
            events
                .last()
                .map(|event| self.sentence(event))
                .unwrap_or_default(),
        );
    }

    fn beat(&self, event: &Event) -> Beat {
        match *event {
            Event::Rolled { .. } => Beat::new(700, 150),
            Event::Chose(Choice {
                player,
                step,
                square,
            }) => match (self.is_computer(player), step, square) {
                (false, Step::White, None) => Beat::INSTANT,
                (false, Step::Color, None) => Beat::new(0, 250),
                (false, _, Some(_)) => Beat::new(160, 250),
                (true, Step::White, None) => Beat::new(0, 100),
                (true, Step::White, Some(_)) => Beat::new(220, 60),
                (true, Step::Color, None) => Beat::new(0, 700),
                (true, Step::Color, Some(_)) => Beat::new(360, 700),
            },
            Event::Penalized { .. } | Event::Closed(_) => Beat::new(0, 800),
            Event::Ended { .. } => Beat::INSTANT,
        }
    }

    fn begin(&self, event: &Event) {
        let (imp, stage) = (self.imp(), self.stage());
        imp.hint.take();
        imp.asked.take();
        match event {
            Event::Rolled { dice, .. } => {
                imp.fresh.take();
                imp.board
                    .get()
                    .into_iter()
                    .for_each(|board| self.show(board));
                stage.set_status(tr!("Rolling…"));
                stage.sound(Sound::Dice);
                self.rolling().emit(dice);
            }
            Event::Chose(Choice {
                player,
                square: Some(square),
                ..
            }) => {
                stage.sound(Sound::Mark);
                self.sheets()[*player].crossing().emit(square);
            }
            _ => {}
        }
    }

    fn end(&self, event: &Event) {
        let (imp, stage) = (self.imp(), self.stage());
        imp.log.push(self.note(event));
        stage.say(self.sentence(event));
        match event {
            Event::Rolled { dice, .. } => stage.announce(&words::colored_dice(*dice)),
            // The cross must not wait for the penalty or the locks that follow it.
            Event::Chose(choice) => imp
                .board
                .get()
                .into_iter()
                .for_each(|board| self.show(board.after(*choice))),
            Event::Penalized { .. } => stage.sound(Sound::Hit),
            Event::Closed(_) => stage.sound(Sound::Chip),
            Event::Ended { finishes, .. } => {
                let is_won = finishes
                    .iter()
                    .any(|finish| finish.won && finish.computer.is_none());
                stage.sound(if is_won { Sound::Win } else { Sound::Lose });
            }
        }
    }

    fn settle(&self, game: &Qwixx) {
        let (board, stage) = (*game.board(), self.stage());
        let asked = game
            .next_player()
            .filter(|seat| stage.playable() && !self.is_computer(*seat));
        self.imp().asked.set(asked);
        let over = board.phase() == Phase::Over;
        update!(
            self,
            over = over,
            result = if over {
                words::result(game)
            } else {
                String::new()
            }
        );
        self.show(board);
        self.prompt();
    }
}
