use std::cell::{Cell, OnceCell};

use glib::subclass::prelude::*;

use crate::model::Tone;
use crate::rules::forty_two::{Holder, Player, Settlement};
use crate::words::forty_two as words;
use crate::words::numbers::whole;

model! {
    /// A player or the house.
    pub struct Seat {
        name: String,
        points: String,
        bet: String,
        /// The latest win, loss or draw with its amount, or nothing.
        latest: String,
        selected: bool,
    }
    state {
        holder: OnceCell<Holder>,
        tone: Cell<Tone>,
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
