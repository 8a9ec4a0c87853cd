use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::model::Stage;
use crate::view::GameView;

view! {
    /// A past game's table, with controls to step through its moves.
    pub struct ReviewView(Stage, "review") {
        title: adw::WindowTitle,
        toolbar: adw::Bin,
        table: adw::Bin,
        position: gtk::Adjustment,
        caption: gtk::Label,
        slider: gtk::Scale,
    }
}

impl ReviewView {
    pub fn fill(&self, title: &str, view: &impl GameView) {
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
        let show = glib::clone!(
            #[weak(rename_to = view)]
            self,
            move |position: &gtk::Adjustment| {
                let (shown, moves) = (position.value().round() as u64, position.upper() as u64);
                let caption = tr!("Move {number} of {total}", number = shown, total = moves);
                view.imp().caption.set_label(&caption);
                view.imp()
                    .slider
                    .update_property(&[gtk::accessible::Property::ValueText(&caption)]);
            }
        );
        self.position().connect_value_changed(show.clone());
        self.position().connect_changed(show);
    }
}
