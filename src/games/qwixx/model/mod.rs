//! What the Qwixx page shows.

mod lines;
mod sheet;

use std::cell::{Cell, Ref, RefCell};
use std::sync::OnceLock;

use glib::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use self::lines::Happening;
use self::sheet::Notes;
use crate::engine::Position;
use crate::games::qwixx::rules::{
    Board, Choice, Dice, Event, Faces, Phase, Player, Qwixx, Square, Step,
};
use crate::games::qwixx::text as words;
use crate::ui::{Beat, GameModel, Log, PageState, Sound, signals};
pub use lines::{Advice, RatedChoice};
pub use sheet::{BoxFace, SheetFace, SheetModel};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::QwixxModel)]
    pub struct QwixxModel {
        #[property(get)]
        pub(super) page_state: RefCell<PageState>,
        #[property(get)]
        pub(super) solo: Cell<bool>,
        #[property(get)]
        pub(super) over: Cell<bool>,
        /// Who won, once the game is over.
        #[property(get)]
        pub(super) result: RefCell<String>,
        #[property(get)]
        pub(super) roll_label: RefCell<String>,
        /// It tells of the penalty, if passing costs one.
        #[property(get)]
        pub(super) pass_color_label: RefCell<String>,
        /// "log", "hint" or "solving".
        #[property(get)]
        pub(super) panel: RefCell<String>,
        /// How far the solver is, from 0 to 1.
        #[property(get)]
        pub(super) progress: Cell<f64>,
        pub(super) players: RefCell<Vec<Player>>,
        pub(super) sheets: RefCell<Vec<SheetModel>>,
        pub(super) board: Cell<Option<Board>>,
        pub(super) turn: Cell<u32>,
        /// The crosses of the latest roll, with their players.
        pub(super) fresh: RefCell<Vec<(usize, Square)>>,
        /// The person whom the page waits for.
        pub(super) asked: Cell<Option<usize>>,
        /// Who took a penalty on the latest roll.
        pub(super) penalized: Cell<Option<usize>>,
        pub(super) own_dice: Cell<bool>,
        pub(super) hint: RefCell<Vec<RatedChoice>>,
        pub(super) is_solving: Cell<bool>,
        pub(super) log: Log<Happening>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for QwixxModel {
        const NAME: &str = "ParlorQwixxModel";
        type Type = super::QwixxModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for QwixxModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| {
                vec![
                    signals::plain("seated"),
                    signals::with_value("rolling"),
                    signals::plain("shown"),
                ]
            })
        }
    }
}

glib::wrapper! {
    pub struct QwixxModel(ObjectSubclass<imp::QwixxModel>);
}

impl Default for QwixxModel {
    fn default() -> Self {
        glib::Object::new()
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
    pub fn connect_seated<V: ObjectType>(&self, view: &V, handler: impl Fn(&V) + 'static) {
        signals::connect(self, "seated", view, handler);
    }

    /// Fires when the dice start to tumble.
    pub fn connect_rolling<V: ObjectType>(&self, view: &V, handler: impl Fn(&V, &Dice) + 'static) {
        signals::connect_with_value(self, "rolling", view, handler);
    }

    pub(super) fn emit_rolling(&self, value: &Dice) {
        signals::emit_with_value(self, "rolling", value.to_owned());
    }

    /// Fires when the dice, the hint or the person asked may have changed.
    pub fn connect_shown<V: ObjectType>(&self, view: &V, handler: impl Fn(&V) + 'static) {
        signals::connect(self, "shown", view, handler);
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
            self.page_state().say(best.sentence());
        }
    }

    fn is_computer(&self, seat: usize) -> bool {
        self.imp().players.borrow()[seat].computer.is_some()
    }

    /// Says what the page waits for, if it waits for a person.
    fn prompt(&self) {
        let (imp, page_state) = (self.imp(), self.page_state());
        let Some(board) = imp.board.get() else { return };
        // A person also enters the computers' dice.
        let needs_dice = imp.own_dice.get() && board.phase() == Phase::Roll;
        let Some(player) = self.asked().or(needs_dice.then(|| board.active())) else {
            return;
        };
        let players = imp.players.borrow().clone();
        let prompt = words::prompt(&players, &board, player, imp.own_dice.get());
        // A screen reader has been told of the penalty already.
        page_state.announce(&prompt);
        page_state.set_status(match imp.penalized.get() {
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
        self.emit_by_name::<()>("shown", &[]);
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

impl GameModel for QwixxModel {
    type Game = Qwixx;

    fn new(page_state: &PageState) -> Self {
        let model = Self::default();
        update!(
            &model,
            page_state = page_state.clone(),
            solo = true,
            panel = "log".to_owned()
        );
        model.set_own_dice(false);
        model
    }

    fn restore(&self, position: Option<&Position<Qwixx>>) {
        let (imp, page_state) = (self.imp(), self.page_state());
        let players = position
            .map(|position| position.game().players().to_vec())
            .unwrap_or_default();
        let events: Vec<_> = position.into_iter().flat_map(Position::events).collect();
        imp.board.take();
        imp.turn.take();
        imp.penalized.take();
        imp.fresh.take();
        imp.hint.take();
        if imp.players.replace(players.clone()) != players {
            let seat = |(seat, player)| SheetModel::new(seat, player, &page_state);
            imp.sheets
                .replace(players.iter().enumerate().map(seat).collect());
            update!(self, solo = players.len() == 1);
            self.emit_by_name::<()>("seated", &[]);
        }
        imp.log
            .reset(events.iter().map(|event| self.note(event)).collect());
        page_state.set_status(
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
        let (imp, page_state) = (self.imp(), self.page_state());
        imp.hint.take();
        imp.asked.take();
        match event {
            Event::Rolled { dice, .. } => {
                imp.fresh.take();
                imp.board
                    .get()
                    .into_iter()
                    .for_each(|board| self.show(board));
                page_state.set_status(tr!("Rolling…"));
                page_state.sound(Sound::Dice);
                self.emit_rolling(dice);
            }
            Event::Chose(Choice {
                player,
                square: Some(square),
                ..
            }) => {
                page_state.sound(Sound::Mark);
                self.sheets()[*player].emit_crossing(square);
            }
            _ => {}
        }
    }

    fn end(&self, event: &Event) {
        let (imp, page_state) = (self.imp(), self.page_state());
        imp.log.push(self.note(event));
        page_state.say(self.sentence(event));
        match event {
            Event::Rolled { dice, .. } => page_state.announce(&words::colored_dice(*dice)),
            // The cross must not wait for the penalty or the locks that follow it.
            Event::Chose(choice) => imp
                .board
                .get()
                .into_iter()
                .for_each(|board| self.show(board.after(*choice))),
            Event::Penalized { .. } => page_state.sound(Sound::Hit),
            Event::Closed(_) => page_state.sound(Sound::Chip),
            Event::Ended { finishes, .. } => {
                let is_won = finishes
                    .iter()
                    .any(|finish| finish.won && finish.computer.is_none());
                page_state.sound(if is_won { Sound::Win } else { Sound::Lose });
            }
        }
    }

    fn settle(&self, game: &Qwixx) {
        let (board, page_state) = (*game.board(), self.page_state());
        let asked = game
            .next_player()
            .filter(|seat| page_state.playable() && !self.is_computer(*seat));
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
