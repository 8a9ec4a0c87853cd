use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::model::TileModel;
use crate::view::ViewExt;
use crate::view::paint::art;
use crate::view::widgets::{Canvas, Felt};

view! {
    /// A game's illustrated button on the home page.
    pub struct Tile(TileModel, "tile") {
        button: gtk::Button,
        layout: gtk::Box,
        felt: Felt,
        picture: Canvas,
    }
}

impl Tile {
    /// Puts the picture beside the words while the breakpoint applies.
    pub fn lie_down_at(&self, narrow: &adw::Breakpoint) {
        let imp = self.imp();
        narrow.add_setter(
            &*imp.layout,
            "orientation",
            Some(&gtk::Orientation::Horizontal.to_value()),
        );
        narrow.add_setter(&*imp.felt, "width-request", Some(&124.to_value()));
        narrow.add_setter(&*imp.felt, "height-request", Some(&88.to_value()));
    }

    fn setup(&self) {
        let (imp, key) = (self.imp(), self.model().key());
        imp.button.set_action_name(Some(&format!("app.{key}")));
        imp.button.set_accessible_name(&self.model().title());
        imp.button
            .watch(self.model(), &["standing"], |button, tile| {
                let description = if tile.under_way() {
                    tile.standing()
                } else {
                    tile.tagline()
                };
                button.set_accessible_description(&description);
            });
        imp.picture
            .paint(move |cr, area, _| art::draw_tile(cr, &key, area));
    }
}
