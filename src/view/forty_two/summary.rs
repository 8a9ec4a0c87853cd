use adw::prelude::*;
use adw::subclass::prelude::*;

use super::seat_row::SeatRow;
use crate::model::forty_two::{FortyTwoModel, Seat};
use crate::rules::forty_two::Holder;
use crate::view::widgets::LogView;

view! {
    /// Every player's points, bet and latest result, above the history of rounds.
    pub struct FortyTwoSummary(FortyTwoModel, "forty-two/summary") {
        players: gtk::ListBox,
        header: gtk::Box,
        history: gtk::Box,
        rounds: LogView,
    }
}

impl FortyTwoSummary {
    pub fn set_compact(&self, is_compact: bool) {
        self.imp().history.set_visible(!is_compact);
        self.imp().header.set_visible(!is_compact);
    }

    fn setup(&self) {
        let (imp, model) = (self.imp(), self.model());
        imp.rounds
            .show_lines(&model.rounds(), &tr!("Rounds"), &tr!("No rounds yet"));
        let is_player = |seat: &glib::Object| {
            seat.downcast_ref()
                .is_some_and(|seat: &Seat| *seat.holder() != Holder::House)
        };
        let players = gtk::FilterListModel::new(
            Some(model.seats().clone()),
            Some(gtk::CustomFilter::new(is_player)),
        );
        imp.players.bind_model(Some(&players), |seat| {
            let seat = seat.downcast_ref().expect("the list holds seats");
            SeatRow::in_list_row(seat).upcast()
        });
        imp.players.connect_row_activated(glib::clone!(
            #[weak]
            model,
            move |list, row| {
                if let Some(row) = row.child().and_downcast::<SeatRow>() {
                    select(list, &model, row.model());
                }
            }
        ));
    }
}

/// A past game's table has no actions, yet its hands can be looked through all the same.
pub(super) fn select(widget: &impl IsA<gtk::Widget>, model: &FortyTwoModel, seat: &Seat) {
    match model.seats().find(seat) {
        Some(place) if model.stage().playable() => {
            _ = widget.activate_action("game.select", Some(&place.to_variant()))
        }
        _ => model.select(seat.holder().clone()),
    }
}
