use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::model::Stage;
use crate::view::widgets::Title;
use crate::view::{GameView, ViewExt};

view! {
    /// A past game's table, with controls to step through its moves.
    pub struct ReviewView(Stage, "review") {
        narrow: adw::Breakpoint,
        header: adw::HeaderBar,
        title: Title,
        toolbar: adw::Bin,
        table: adw::Bin,
        position: gtk::Adjustment,
        caption: gtk::Label,
        slider: gtk::Scale,
    }
}

impl ReviewView {
    pub fn fill(&self, title: &str, seed: u32, view: &impl GameView) {
        // Translators: under a game's name, while it is stepped through in the history.
        let subtitle = tr!("Past game no. {number}", number = seed.to_string());
        self.imp().title.set_subtitle(subtitle);
        self.imp().title.set_title(title);
        self.imp().table.set_child(Some(view));
        self.imp().toolbar.set_child(view.toolbar().as_ref());
    }

    pub fn focus_slider(&self) {
        self.imp().slider.grab_focus();
    }

    /// How many moves are shown.
    pub fn position(&self) -> &gtk::Adjustment {
        &self.imp().position
    }

    fn setup(&self) {
        super::slim_down_at(&self.imp().header, &self.imp().narrow);
        self.watch(self.position(), &["value", "upper"], |view, position| {
            let (shown, moves) = (position.value().round() as u64, position.upper() as u64);
            let caption = tr!("Move {number} of {total}", number = shown, total = moves);
            view.imp().caption.set_label(&caption);
            view.imp()
                .slider
                .update_property(&[gtk::accessible::Property::ValueText(&caption)]);
        });
    }
}
