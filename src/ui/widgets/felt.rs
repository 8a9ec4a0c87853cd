use std::cell::RefCell;
use std::collections::HashMap;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gdk, graphene};

use super::canvas::Pixels;
use crate::ui::ViewExt;
use crate::ui::paint::{Color, Rect, felt};

const TILE: Rect = Rect::new(0.0, 0.0, 96.0, 96.0);

thread_local! {
    static COLORS: RefCell<HashMap<&'static str, Color>> = RefCell::default();
    static GRAIN: Option<gdk::Texture> = tile(|cr| felt::draw_grain(cr, TILE));
}

fn tile(paint: impl FnOnce(&cairo::Context)) -> Option<gdk::Texture> {
    Pixels::paint(TILE, 1.0, paint).map(Pixels::into_texture)
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Felt)]
    pub struct Felt {
        /// The key of the game whose color it has.
        #[property(get, set)]
        game: RefCell<String>,
        vignette: RefCell<Option<gdk::Texture>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Felt {
        const NAME: &str = "ParlorFelt";
        type Type = super::Felt;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("felt");
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Felt {
        fn constructed(&self) {
            self.parent_constructed();
            let felt = self.obj();
            felt.set_overflow(gtk::Overflow::Hidden);
            felt.connect_game_notify(|felt| felt.imp().recolor());
            let style = adw::StyleManager::default();
            felt.watch(&style, &["dark", "high-contrast"], |felt, _| {
                felt.imp().recolor()
            });
        }
    }

    impl WidgetImpl for Felt {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let felt = self.obj();
            let area = graphene::Rect::new(0.0, 0.0, felt.width() as f32, felt.height() as f32);
            if let Some(vignette) = &*self.vignette.borrow() {
                snapshot.append_texture(vignette, &area);
            }
            if let Some(grain) = GRAIN.with(Clone::clone) {
                let tile = graphene::Rect::new(0.0, 0.0, TILE.width as f32, TILE.height as f32);
                snapshot.push_repeat(&area, Some(&tile));
                snapshot.append_texture(&grain, &tile);
                snapshot.pop();
            }
            self.parent_snapshot(snapshot);
        }
    }

    impl BinImpl for Felt {}

    impl Felt {
        fn recolor(&self) {
            let Some(color) =
                COLORS.with_borrow(|colors| colors.get(self.game.borrow().as_str()).copied())
            else {
                return;
            };
            let style = adw::StyleManager::default();
            let shade = match (style.is_high_contrast(), style.is_dark()) {
                (true, _) => 0.55,
                (false, true) => 0.28,
                (false, false) => 0.0,
            };
            let cloth = color.darker(shade);
            self.vignette
                .replace(tile(|cr| felt::draw_vignette(cr, TILE, cloth)));
            self.obj().queue_draw();
        }
    }
}

glib::wrapper! {
    /// A table's cloth, behind one child. Text on it is white in every style.
    pub struct Felt(ObjectSubclass<imp::Felt>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Felt {
    /// Gives a game's tables their color, as 0xRRGGBB.
    pub fn register(game: &'static str, color: u32) {
        COLORS.with_borrow_mut(|colors| colors.insert(game, Color::hex(color)));
    }
}
