use std::cell::{Cell, RefCell};
use std::sync::OnceLock;

use glib::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use super::outcome::Outcome;
use super::sheet::{Seats, SheetModel};
use crate::engine::{Game, Position};
use crate::games::qwixx::rules::pad::{Event, Pad};
use crate::games::qwixx::text::{Standings, pad_prompt, pad_sentence, spoken};
use crate::ui::{Beat, GameModel, PageState, Part, Sound, signals};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::PadModel)]
    pub struct PadModel {
        /// What all pages have in common.
        #[property(get)]
        pub(super) page_state: RefCell<PageState>,
        /// Everyone's sheets, as `SheetModel`s.
        #[property(name = "seats", type = gio::ListModel, get = |model: &Self| model.seats.list())]
        pub(super) seats: Seats,
        /// How the game has ended, if it has.
        #[property(get)]
        pub(super) outcome: RefCell<Outcome>,
        /// Whether the sheets show the end of a game that has not been finished.
        #[property(get)]
        pub(super) may_finish: Cell<bool>,
        /// What has happened since the pad was last shown.
        pub(super) news: RefCell<Vec<Event>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PadModel {
        const NAME: &str = "ParlorQwixxPadModel";
        type Type = super::PadModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for PadModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| vec![signals::with_value("featured")])
        }
    }
}

glib::wrapper! {
    /// What the score pad shows.
    pub struct PadModel(ObjectSubclass<imp::PadModel>);
}

impl PadModel {
    /// Fires with the seat whose sheet should be on show: the one that starts, and the one that wins.
    pub fn connect_featured<V: ObjectType>(
        &self,
        view: &V,
        handler: impl Fn(&V, &usize) + 'static,
    ) {
        signals::connect_with_value(self, "featured", view, handler);
    }

    pub fn sheets(&self) -> Vec<SheetModel> {
        self.imp().seats.sheets()
    }
}

impl GameModel for PadModel {
    type Game = Pad;

    fn new(page_state: &PageState) -> Self {
        let model: Self = glib::Object::new();
        update!(&model, page_state = page_state.clone());
        model
    }

    fn restore(&self, position: Option<&Position<Pad>>) {
        let setup = position.map(|position| position.game().setup());
        let (players, layout) = setup
            .map(|setup| (&setup.players[..], setup.sheet))
            .unwrap_or_default();
        self.imp().seats.seat(players, layout, &self.page_state());
        self.imp().news.take();
    }

    /// Several people reach for one screen, so no click may have to wait for an animation.
    fn beat(&self, _: &Event) -> Beat {
        Beat::INSTANT
    }

    fn begin(&self, _: &Event) {}

    fn end(&self, event: &Event) {
        self.imp().news.borrow_mut().push(*event);
    }

    fn settle(&self, pad: &Pad) {
        let (news, page_state) = (self.imp().news.take(), self.page_state());
        for (seat, sheet) in self.sheets().iter().enumerate() {
            let fresh = match news[..] {
                [Event::Crossed(player, square)] if player == seat => Some(square),
                _ => None,
            };
            sheet.show_pad(pad, fresh);
        }
        let (could_finish, may_finish) = (self.may_finish(), pad.may_finish() && !pad.is_over());
        update!(self, may_finish = may_finish);
        self.outcome().show(&Standings::of_pad(pad));
        let is_blank = pad.sheets().iter().all(|sheet| sheet.marks() == 0);
        if pad.is_over() {
            signals::emit_with_value(self, "featured", pad.leaders()[0]);
        } else if is_blank && news.is_empty() {
            signals::emit_with_value(self, "featured", pad.setup().first);
        }
        let scores = spoken::scores(&pad.setup().players, pad.sheets(), Pad::RULES);
        let Some(sentence) = pad_sentence(pad, &news) else {
            // After an undo, the leader's score alone would not tell whose has changed.
            if !is_blank {
                page_state.announce_as(Part::Prompt, &scores);
                return page_state.set_status(pad_prompt(pad));
            }
            return page_state.prompt(pad_prompt(pad));
        };
        page_state.set_status(sentence);
        if pad.is_over() {
            self.outcome().announce_ending(&page_state);
            return page_state.announce(&scores);
        }
        page_state.sound(Sound::Mark);
        for event in news {
            tell_of(pad, event, &page_state);
        }
        if may_finish && !could_finish {
            page_state.announce(&tr!(
                "That ends the game. Make any last marks for this roll, then finish with Ctrl+F."
            ));
        }
    }
}

/// The focused box says that it is crossed, but not that a cross is gone.
fn tell_of(pad: &Pad, event: Event, page_state: &PageState) {
    let is_lock = matches!(event, Event::Crossed(_, square) if square.is_last());
    if is_lock || matches!(event, Event::Erased(..)) {
        page_state.announce(&pad_sentence(pad, &[event]).unwrap_or_default());
    }
    let seat = match event {
        Event::Crossed(seat, _) | Event::Erased(seat, _) => seat,
        Event::Penalized(seat) | Event::PenaltyErased(seat) => seat,
        Event::Finished { .. } => return,
    };
    let (player, sheet) = (&pad.setup().players[seat], &pad.sheets()[seat]);
    page_state.announce(&spoken::score(player, sheet, Pad::RULES));
}
