use std::cell::{Cell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::TileModel)]
    pub struct TileModel {
        /// The game's name in records and actions.
        #[property(get)]
        pub(super) key: RefCell<String>,
        /// What the player calls the game.
        #[property(get)]
        pub(super) title: RefCell<String>,
        /// A line on what it is.
        #[property(get)]
        pub(super) tagline: RefCell<String>,
        /// Whether a game is in progress.
        #[property(get)]
        pub(super) under_way: Cell<bool>,
        /// Where the game under way stands.
        #[property(get)]
        pub(super) standing: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TileModel {
        const NAME: &str = "ParlorTileModel";
        type Type = super::TileModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for TileModel {}
}

glib::wrapper! {
    /// A game on the home page.
    pub struct TileModel(ObjectSubclass<imp::TileModel>);
}

impl Default for TileModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl TileModel {
    pub(super) fn new(key: &str, title: String, tagline: String) -> Self {
        let tile = Self::default();
        update!(
            &tile,
            key = key.to_owned(),
            title = title,
            tagline = tagline
        );
        tile
    }

    pub fn set_standing(&self, standing: Option<String>) {
        update!(
            self,
            under_way = standing.is_some(),
            standing = standing.unwrap_or_default()
        );
    }
}
