use std::cell::RefCell;
use std::collections::BTreeMap;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::tile::Tile;
use crate::model::AppModel;
use crate::rules::GameId;

const TILES_IN_FIRST_ROW: usize = 3;

view! {
    /// The home page: a tile for each game.
    pub struct HomeView(AppModel, "home") {
        narrow: adw::Breakpoint,
        primary_menu: gtk::MenuButton,
        first_row: gtk::Box,
        second_row: gtk::Box,
    }
    state {
        tiles: RefCell<BTreeMap<GameId, Tile>>,
    }
}

impl HomeView {
    pub fn set_menu(&self, primary: &gio::Menu) {
        super::set_menu(&self.imp().primary_menu, primary);
    }

    pub fn focus_tile(&self, id: GameId) {
        if let Some(tile) = self.imp().tiles.borrow().get(&id) {
            tile.imp().button.grab_focus();
        }
    }

    fn setup(&self) {
        let imp = self.imp();
        for (index, id) in GameId::ALL.into_iter().enumerate() {
            let tile = Tile::new(self.model().tile(id));
            tile.lie_down_at(&imp.narrow);
            let row = if index < TILES_IN_FIRST_ROW {
                &imp.first_row
            } else {
                &imp.second_row
            };
            row.append(&tile);
            imp.tiles.borrow_mut().insert(id, tile);
        }
    }
}
