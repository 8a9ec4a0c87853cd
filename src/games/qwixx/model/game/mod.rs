//! What the page of a game shows.

mod coaching;
mod events;

use std::cell::{Cell, Ref, RefCell};
use std::sync::OnceLock;

use glib::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use super::lines::{Happening, RatedChoice};
use super::outcome::Outcome;
use super::sheet::{Notes, Seats, SheetModel};
use crate::engine::{Player, Record};
use crate::games::qwixx::rules::{Board, Choice, Dice, Faces, Phase, Qwixx, Square};
use crate::games::qwixx::text as words;
use crate::ui::{Log, PageState, Part, signals};

/// What the side panel shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "ParlorQwixxPanel")]
pub enum Panel {
    #[default]
    Log,
    /// What the guide or a trial asks.
    Task,
    Hint,
    Solving,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::QwixxModel)]
    pub struct QwixxModel {
        /// What all pages have in common.
        #[property(get)]
        pub(super) page_state: RefCell<PageState>,
        /// Everyone's sheets, as `SheetModel`s.
        #[property(name = "seats", type = gio::ListModel, get = |model: &Self| model.seats.list())]
        pub(super) seats: Seats,
        /// Whether one player plays alone.
        #[property(get)]
        pub(super) solo: Cell<bool>,
        /// Whether several people share the screen, so that each button has to say whose it is.
        #[property(get)]
        pub(super) shared: Cell<bool>,
        /// Who rolls next.
        #[property(get)]
        pub(super) roller: RefCell<String>,
        /// Whose turn it is.
        #[property(get)]
        pub(super) active: RefCell<String>,
        /// Who is to choose next.
        #[property(get)]
        pub(super) chooser: RefCell<String>,
        /// How the game has ended, if it has.
        #[property(get)]
        pub(super) outcome: RefCell<Outcome>,
        /// "Roll", or what takes its place with the players' own dice.
        #[property(get)]
        pub(super) roll_label: RefCell<String>,
        /// It tells of the penalty, if passing costs one.
        #[property(get)]
        pub(super) pass_color_label: RefCell<String>,
        /// What the side panel shows.
        #[property(get, builder(Panel::default()))]
        pub(super) panel: Cell<Panel>,
        /// What the figures of a solo hint are.
        #[property(get)]
        pub(super) hint_title: RefCell<String>,
        /// What a hint advises, and why.
        #[property(get)]
        pub(super) hint_reason: RefCell<String>,
        /// Whether the guide is on.
        #[property(get)]
        pub(super) guided: Cell<bool>,
        pub(super) shows_costs: Cell<bool>,
        /// How far the solver is, from 0 to 1.
        #[property(get)]
        pub(super) progress: Cell<f64>,
        pub(super) players: RefCell<Vec<Player>>,
        pub(super) wins: RefCell<Vec<u32>>,
        /// The whole of a past game, which has no controller to ask for it.
        pub(super) past_record: RefCell<Option<Record<Qwixx>>>,
        /// Whether the ending has yet to be sounded.
        pub(super) has_just_ended: Cell<bool>,
        /// The solo score that a screen reader has last been told.
        pub(super) told_score: Cell<Option<i32>>,
        pub(super) board: Cell<Option<Board>>,
        pub(super) turn: Cell<u32>,
        /// The crosses of the latest roll, with their players.
        pub(super) fresh: RefCell<Vec<(usize, Square)>>,
        /// The person whom the page waits for.
        pub(super) asked: Cell<Option<usize>>,
        /// Who took a penalty on the latest roll.
        pub(super) penalized: Cell<Option<usize>>,
        pub(super) own_dice: Cell<bool>,
        /// Whether any roll of this game was made with real dice.
        pub(super) has_own_rolls: Cell<bool>,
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
            SIGNALS.get_or_init(|| vec![signals::with_value("rolling"), signals::plain("shown")])
        }
    }
}

glib::wrapper! {
    /// What the page of a game shows.
    pub struct QwixxModel(ObjectSubclass<imp::QwixxModel>);
}

impl QwixxModel {
    pub fn sheets(&self) -> Vec<SheetModel> {
        self.imp().seats.sheets()
    }

    pub fn past_record(&self) -> Option<Record<Qwixx>> {
        self.imp().past_record.borrow().clone()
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

    /// Fires when the dice start to tumble.
    pub fn connect_rolling<V: ObjectType>(&self, view: &V, handler: impl Fn(&V, &Dice) + 'static) {
        signals::connect_with_value(self, "rolling", view, handler);
    }

    /// Fires when the dice, the hint or the person asked may have changed.
    pub fn connect_shown<V: ObjectType>(&self, view: &V, handler: impl Fn(&V) + 'static) {
        signals::connect(self, "shown", view, handler);
    }

    /// The crosses that the person asked can make with one click, those that skip least first.
    pub fn crosses(&self) -> Vec<Choice> {
        let Some((board, player)) = self.imp().board.get().zip(self.asked()) else {
            return Vec::new();
        };
        let mut crosses = board.reachable_crosses(player);
        crosses.sort_by_key(|cross| {
            cross
                .square
                .map(|square| board.sheets()[player].skipped_by(square))
        });
        crosses
    }

    /// What Space should do in a step: what the hint or the guide advises, or else the cross that skips
    /// least, or else the pass. It is never a penalty.
    pub fn suggestion(&self) -> Option<Choice> {
        let (board, player) = (self.imp().board.get()?, self.asked()?);
        let nearest = self
            .crosses()
            .first()
            .copied()
            .or(board.choices(player).next());
        let hinted = self.hint().first().map(|best| best.choice);
        let choice = hinted.or(self.guided_choice(&board)).or(nearest)?;
        (choice.square.is_some() || !board.is_penalty_looming()).then_some(choice)
    }

    pub fn set_own_dice(&self, own_dice: bool) {
        let has_changed = self.imp().own_dice.replace(own_dice) != own_dice;
        update!(
            self,
            roll_label = if own_dice {
                tr!("Enter Dice…")
            } else {
                // Translators: a verb; throws the dice.
                tr!("Roll")
            }
        );
        self.show_kind_of_dice();
        if has_changed {
            self.prompt();
        }
    }

    fn show_kind_of_dice(&self) {
        let imp = self.imp();
        self.page_state()
            .set_real_dice(imp.own_dice.get() || imp.has_own_rolls.get());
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
        let choices = words::spoken::choices(&players, &board, player);
        page_state.announce_as(Part::Prompt, &choices.unwrap_or_default());
        page_state.set_status(match imp.penalized.get() {
            Some(seat) => words::prompt_after_penalty(&players[seat], &prompt),
            None => prompt,
        });
        if self.guided() {
            self.guide(&board);
        }
    }

    /// Once the turn of a trial is judged, nobody is asked for more.
    fn follow_verdict(&self) {
        let is_judged = self.page_state().verdict().is_some();
        self.outcome().set_judged(is_judged);
        if let Some(board) = self.imp().board.get().filter(|_| is_judged) {
            self.imp().asked.take();
            self.show(board);
        }
    }

    fn choose_panel(&self) {
        let panel = match self.hint().first() {
            Some(_) => Panel::Hint,
            _ if self.is_solving() => Panel::Solving,
            _ if !self.page_state().task().is_empty() && self.page_state().verdict().is_none() => {
                Panel::Task
            }
            _ => Panel::Log,
        };
        update!(self, panel = panel);
    }

    fn show(&self, board: Board) {
        let imp = self.imp();
        imp.board.set(Some(board));
        let (fresh, hint, wins) = (
            imp.fresh.borrow().clone(),
            self.hint().clone(),
            imp.wins.borrow().clone(),
        );
        let notes = Notes {
            offers_choices: self.asked().is_some(),
            shows_costs: self.has_costs_on_show(),
            fresh: &fresh,
            hint: &hint,
            wins: &wins,
        };
        for sheet in self.sheets() {
            sheet.show_board(&board, &notes);
        }
        let (players, active) = (imp.players.borrow().clone(), board.active());
        let name = |seat: usize| players[seat % players.len()].name.to_string();
        let is_penalty_asked = board.is_penalty_looming() && self.asked().is_some();
        update!(
            self,
            pass_color_label = words::pass_color_label(is_penalty_asked),
            roller = name(active + usize::from(board.pass_before_roll().is_some())),
            active = name(active),
            chooser = name(self.asked().unwrap_or(active)),
        );
        self.choose_panel();
        self.emit_by_name::<()>("shown", &[]);
    }
}
