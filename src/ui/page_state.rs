use std::cell::{Cell, RefCell};
use std::sync::OnceLock;

use glib::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use crate::ui::{Part, signals};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Dice,
    Card,
    Chip,
    Mark,
    Hit,
    Win,
    Lose,
    Steps,
    Swish,
    Spell,
    Scrape,
    Thud,
    Plunge,
    Splinter,
    Clang,
    Growl,
    Chime,
    Wheels,
    Rumble,
    Splash,
    Roar,
}

/// What the coach says of a turn in a trial.
#[derive(Clone, Debug, PartialEq, Eq, glib::Boxed)]
#[boxed_type(name = "ParlorVerdict", nullable)]
pub struct Verdict {
    /// Whether the turn was the best one, or as good as makes no difference.
    pub is_found: bool,
    pub heading: String,
    pub text: String,
    /// Whether no mistake follows this one.
    pub is_last: bool,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::PageState)]
    pub struct PageState {
        /// What to do next, or what just happened.
        #[property(get)]
        pub(super) status: RefCell<String>,
        /// Whether the status is the reason for a refusal.
        #[property(get)]
        pub(super) refused: Cell<bool>,
        /// Whether the status has to be shown whole, on as many lines as it takes.
        #[property(get)]
        pub(super) lengthy: Cell<bool>,
        /// Whether events are still being shown, or the computer is moving.
        #[property(get)]
        pub(super) busy: Cell<bool>,
        /// Whether there is a game at all.
        #[property(get)]
        pub(super) started: Cell<bool>,
        /// "No. 123", or nothing.
        #[property(get)]
        pub(super) game_number: RefCell<String>,
        /// Whether the window is as narrow as a phone.
        #[property(get, set)]
        pub(super) narrow: Cell<bool>,
        pub(super) seed: Cell<Option<u32>>,
        pub(super) has_real_dice: Cell<bool>,
        /// Whether it is a try at one of Today's games that does not count.
        #[property(get)]
        pub(super) uncounted: Cell<bool>,
        /// Whether the page is the one on which mistakes are tried again.
        #[property(get)]
        pub(super) in_trial: Cell<bool>,
        /// What a trial or a guide asks of the player; otherwise empty.
        #[property(get)]
        pub(super) task: RefCell<String>,
        /// Set once the turn of a trial has been judged.
        #[property(get)]
        pub(super) verdict: RefCell<Option<Verdict>>,
        /// Par, in one of Today's games; otherwise empty.
        #[property(get)]
        pub(super) par: RefCell<String>,
        /// False while a past game is stepped through, when the page hides its controls.
        #[property(get)]
        pub(super) playable: Cell<bool>,
        /// Who could be seated with one click; empty if there is no such offer.
        #[property(get)]
        pub(super) lineup_offer: RefCell<String>,
        /// How long the present event's animation lasts; 0 when nothing may move.
        #[property(get)]
        pub(super) motion_ms: Cell<u32>,
        /// Whether the side panel is open, on a page that has one.
        #[property(get, set)]
        pub(super) panel_shown: Cell<bool>,
        pub(super) before_refusal: RefCell<String>,
        pub(super) at_motion_end: RefCell<Vec<Box<dyn FnOnce()>>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PageState {
        const NAME: &str = "ParlorPageState";
        type Type = super::PageState;
    }

    #[glib::derived_properties]
    impl ObjectImpl for PageState {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| {
                vec![
                    signals::with_value("announced"),
                    signals::with_value("sounded"),
                    signals::plain("moved"),
                    signals::plain("stepped"),
                    signals::plain("settled"),
                ]
            })
        }
    }
}

glib::wrapper! {
    /// What the pages of all games have in common: the status bar, the pace and the voice.
    pub struct PageState(ObjectSubclass<imp::PageState>);
}

impl Default for PageState {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl PageState {
    pub fn new(playable: bool) -> Self {
        let page_state = Self::default();
        update!(&page_state, playable = playable);
        page_state
    }

    pub fn set_status(&self, status: String) {
        update!(self, status = status, refused = false, lengthy = false);
    }

    /// Tells a screen reader of something that happened. See `Voice` for when it is spoken.
    pub fn announce(&self, text: &str) {
        self.announce_as(Part::Detail, text);
    }

    pub fn announce_as(&self, part: Part, text: &str) {
        signals::emit_with_value(self, "announced", (part, text.to_owned()));
    }

    /// Tells both the status bar and a screen reader what to do next.
    pub fn prompt(&self, text: String) {
        self.announce_as(Part::Prompt, &text);
        self.set_status(text);
    }

    /// Tells both the status bar and a screen reader.
    pub fn say(&self, text: String) {
        self.announce(&text);
        self.set_status(text);
    }

    /// Like `say`, for several sentences that must not be cut short.
    pub fn say_at_length(&self, text: String) {
        self.say(text);
        update!(self, lengthy = true);
    }

    /// Says why something cannot be done.
    pub fn refuse(&self, reason: String) {
        self.announce_as(Part::Reply, &reason);
        if !self.refused() {
            self.imp().before_refusal.replace(self.status());
        }
        update!(self, status = reason, refused = true);
    }

    /// Brings back the status that a refusal took the place of.
    pub fn dismiss_refusal(&self) {
        if self.refused() {
            self.set_status(self.imp().before_refusal.take());
        }
    }

    pub fn sound(&self, sound: Sound) {
        signals::emit_with_value(self, "sounded", sound);
    }

    pub fn connect_announced<V: ObjectType>(
        &self,
        view: &V,
        handler: impl Fn(&V, &(Part, String)) + 'static,
    ) {
        signals::connect_with_value(self, "announced", view, handler);
    }

    pub fn connect_sounded<V: ObjectType>(&self, view: &V, handler: impl Fn(&V, &Sound) + 'static) {
        signals::connect_with_value(self, "sounded", view, handler);
    }

    /// Fires whenever the page is the player's again.
    pub fn connect_settled<V: ObjectType>(&self, view: &V, handler: impl Fn(&V) + 'static) {
        signals::connect(self, "settled", view, handler);
    }

    /// Runs once when the present event's animation is over or skipped.
    pub fn at_motion_end(&self, finish: impl FnOnce() + 'static) {
        self.imp().at_motion_end.borrow_mut().push(Box::new(finish));
    }

    pub fn set_game(&self, seed: Option<u32>) {
        self.imp().seed.set(seed);
        let shown = seed.filter(|_| !self.imp().has_real_dice.get());
        // Ungrouped, as it is a label rather than an amount.
        let number = |seed: u32| {
            // Translators: a game's number, short enough for the header bar of a phone.
            tr!("No. {number}", number = seed.to_string())
        };
        update!(
            self,
            started = seed.is_some(),
            game_number = shown.map(number).unwrap_or_default()
        );
    }

    pub fn set_uncounted(&self, is_uncounted: bool) {
        update!(self, uncounted = is_uncounted);
    }

    pub fn set_lineup_offer(&self, offer: String) {
        update!(self, lineup_offer = offer);
    }

    pub fn set_in_trial(&self, is_in_trial: bool) {
        update!(self, in_trial = is_in_trial);
    }

    pub fn set_task(&self, task: String) {
        update!(self, task = task);
    }

    pub fn set_verdict(&self, verdict: Option<Verdict>) {
        update!(self, verdict = verdict);
    }

    pub fn set_par(&self, par: String) {
        update!(self, par = par);
    }

    /// What par, a guide or a trial adds to how things stand.
    pub fn standing(&self) -> String {
        let verdict = self
            .verdict()
            .map(|verdict| [verdict.heading, verdict.text].join("\n"));
        [self.par(), verdict.unwrap_or_else(|| self.task())].join("\n")
    }

    pub fn note_move(&self) {
        self.dismiss_refusal();
        self.emit_by_name::<()>("moved", &[]);
    }

    /// Fires as soon as a move is made, before it is shown.
    pub fn connect_moved<V: ObjectType>(&self, view: &V, handler: impl Fn(&V) + 'static) {
        signals::connect(self, "moved", view, handler);
    }

    /// A game with real dice shows no number, since that would not give anyone the same rolls.
    pub fn set_real_dice(&self, has_real_dice: bool) {
        self.imp().has_real_dice.set(has_real_dice);
        self.set_game(self.imp().seed.get());
    }

    pub fn toggle_panel(&self) {
        self.set_panel_shown(!self.panel_shown());
    }

    pub fn set_busy(&self, busy: bool) {
        update!(self, busy = busy);
        if busy {
            self.emit_by_name::<()>("stepped", &[]);
        }
    }

    /// Fires whenever a part of what is waiting has been shown, and the page stays busy.
    pub fn connect_stepped<V: ObjectType>(&self, view: &V, handler: impl Fn(&V) + 'static) {
        signals::connect(self, "stepped", view, handler);
    }

    pub fn begin_motion(&self, milliseconds: u32) {
        update!(self, motion_ms = milliseconds);
    }

    pub fn end_motion(&self) {
        update!(self, motion_ms = 0);
        self.imp()
            .at_motion_end
            .take()
            .into_iter()
            .for_each(|finish| finish());
    }

    pub fn hand_back(&self) {
        self.emit_by_name::<()>("settled", &[]);
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::rc::Rc;

    use glib::prelude::*;

    use super::*;

    #[test]
    fn a_property_notifies_only_when_it_changes() {
        let (page_state, notified) = (PageState::new(true), Rc::new(Cell::new(0)));
        let count = notified.clone();
        page_state
            .connect_notify_local(Some("game-number"), move |_, _| count.set(count.get() + 1));
        for seed in [1234, 1234, 5] {
            page_state.set_game(Some(seed));
        }
        assert_eq!(notified.get(), 2);
        assert_eq!(page_state.property::<String>("game-number"), "No. 5");
    }
}
