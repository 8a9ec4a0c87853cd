use adw::prelude::*;
use adw::subclass::prelude::*;

use super::{history_row, lifetime};
use crate::model::statistics::StatisticsModel;

view! {
    /// Each game's lifetime figures, and the history.
    pub struct StatisticsView(StatisticsModel, "statistics") {
        narrow: adw::Breakpoint,
        header: adw::HeaderBar,
        lifetimes: gtk::Box,
        history: gtk::ListView,
    }
}

impl StatisticsView {
    fn setup(&self) {
        super::slim_down_at(&self.imp().header, &self.imp().narrow);
        let history = &self.imp().history;
        history.set_factory(Some(&history_row::factory()));
        // A list builds hundreds of rows at once, which can wait until it is looked at.
        let games = gtk::NoSelection::new(Some(self.model().games().clone()));
        history.connect_map(move |history| history.set_model(Some(&games)));
        history.connect_activate(|history, position| {
            let _ = history.activate_action("history.review", Some(&position.to_variant()));
        });
        self.model().changed().connect(self, |view, ()| {
            let list = &view.imp().lifetimes;
            while let Some(group) = list.first_child() {
                list.remove(&group);
            }
            view.model()
                .lifetimes()
                .iter()
                .for_each(|game| list.append(&lifetime::group(game)));
        });
    }
}
