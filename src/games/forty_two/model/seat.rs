use std::cell::{Cell, OnceCell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

use crate::games::forty_two::rules::{Holder, Player, Settlement};
use crate::games::forty_two::text as words;
use crate::i18n::numbers::whole;
use crate::ui::Tone;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Seat)]
    pub struct Seat {
        #[property(get)]
        pub(super) name: RefCell<String>,
        #[property(get)]
        pub(super) points: RefCell<String>,
        #[property(get)]
        pub(super) bet: RefCell<String>,
        /// The latest win, loss or draw with its amount, or nothing.
        #[property(get)]
        pub(super) latest: RefCell<String>,
        #[property(get)]
        pub selected: Cell<bool>,
        pub(super) holder: OnceCell<Holder>,
        pub(super) tone: Cell<Tone>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Seat {
        const NAME: &str = "ParlorSeat";
        type Type = super::Seat;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Seat {}
}

glib::wrapper! {
    /// A player or the house.
    pub struct Seat(ObjectSubclass<imp::Seat>);
}

impl Default for Seat {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Seat {
    pub(super) fn new(holder: Holder) -> Self {
        let seat = Self::default();
        update!(&seat, name = words::holder(&holder));
        let _ = seat.imp().holder.set(holder);
        seat
    }

    pub fn holder(&self) -> &Holder {
        self.imp().holder.get().expect("`new` sets it")
    }

    pub fn tone(&self) -> Tone {
        self.imp().tone.get()
    }

    pub(super) fn show(&self, player: &Player, latest: Option<&Settlement>) {
        self.imp()
            .tone
            .set(Tone::of(latest.map_or(0, Settlement::gain)));
        update!(
            self,
            points = whole(player.points),
            bet = whole(player.bet),
            latest = latest.map(words::badge).unwrap_or_default(),
        );
    }
}
