use adw::subclass::prelude::*;

use crate::model::Tone;
use crate::model::forty_two::Seat;
use crate::view::ViewExt;

view! {
    /// A player in the summary.
    pub struct SeatRow(Seat, "forty-two/seat-row") {
        bet: gtk::Label,
        latest: gtk::Label,
    }
}

impl SeatRow {
    pub fn in_list_row(seat: &Seat) -> gtk::ListBoxRow {
        let row = gtk::ListBoxRow::builder()
            .child(&Self::new(seat))
            .focus_on_click(false)
            .build();
        row.watch(seat, &[], |row, seat| {
            row.set_css_class("shown", seat.selected());
            let name = tr!(
                // Translators: {latest} is like "WIN +100", or empty.
                "{name}, points {points}, bet {bet}. {latest}",
                name = seat.name(),
                points = seat.points(),
                bet = seat.bet(),
                latest = seat.latest()
            );
            row.set_accessible_name(&name);
        });
        row
    }

    fn setup(&self) {
        self.watch(self.model(), &["bet", "latest"], |row, seat| {
            let (bet, latest) = (&row.imp().bet, &row.imp().latest);
            bet.set_label(&tr!("Bet {amount}", amount = seat.bet()));
            latest.set_css_class("success", seat.tone() == Tone::Good);
            latest.set_css_class("error", seat.tone() == Tone::Bad);
        });
    }
}
