use std::cell::{Cell, OnceCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::tile_model::TileModel;
use crate::ui::paint::art;
use crate::ui::widgets::{Canvas, Felt};
use crate::ui::{BoundView, ModelProperty, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::Tile, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/tile.ui")]
    pub struct Tile {
        /// What the view shows. It is set once.
        #[property(type = Option<TileModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<TileModel>,
        /// Whether the picture lies beside the words, so that all tiles fit a phone.
        #[property(get, set)]
        pub(super) small: Cell<bool>,
        #[template_child]
        pub button: TemplateChild<gtk::Button>,
        #[template_child]
        pub layout: TemplateChild<gtk::Box>,
        #[template_child]
        pub felt: TemplateChild<Felt>,
        #[template_child]
        pub picture: TemplateChild<Canvas>,
        #[template_child]
        pub tagline: TemplateChild<gtk::Label>,
        #[template_child]
        pub standing: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Tile {
        const NAME: &str = "ParlorTile";
        type Type = super::Tile;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Tile {}
    impl WidgetImpl for Tile {}
    impl BinImpl for Tile {}
}

glib::wrapper! {
    /// A game's illustrated button on the home page.
    pub struct Tile(ObjectSubclass<imp::Tile>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for Tile {
    type Model = TileModel;

    fn model_cell(&self) -> &OnceCell<TileModel> {
        &self.imp().model
    }

    fn setup(&self) {
        let (imp, key) = (self.imp(), self.model().key());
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
        self.watch(self.model(), &["standing"], |tile, _| tile.choose_lines());
        self.connect_notify(Some("small"), |tile, _| tile.choose_lines());
        imp.picture
            .paint(move |cr, area, _| art::draw_tile(cr, &key, area));
    }
}

impl Tile {
    pub fn new(model: &TileModel, action: &str) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view.imp().button.set_action_name(Some(action));
        view
    }

    pub fn take_focus(&self) {
        self.imp().button.grab_focus();
    }

    /// A small tile has room for the tagline or for how its game stands, but not for both.
    fn choose_lines(&self) {
        let imp = self.imp();
        let (is_small, is_under_way) = (imp.small.get(), self.model().under_way());
        imp.tagline.set_visible(!is_small || !is_under_way);
        imp.standing.set_visible(!is_small || is_under_way);
        self.set_compact_style(is_small);
    }

    /// Puts a small picture beside the words while one of the breakpoints applies.
    pub fn lie_down_at(&self, breakpoints: &[&adw::Breakpoint]) {
        let (imp, across) = (self.imp(), gtk::Orientation::Horizontal.to_value());
        for small in breakpoints {
            small.add_setter(self, "small", Some(&true.to_value()));
            small.add_setter(&*imp.layout, "orientation", Some(&across));
            small.add_setter(&*imp.felt, "width-request", Some(&112.to_value()));
            small.add_setter(&*imp.felt, "height-request", Some(&64.to_value()));
        }
    }

    /// Lays it down for good, as wide as the page.
    pub fn make_band(&self, small: &[&adw::Breakpoint]) {
        let imp = self.imp();
        imp.layout.set_orientation(gtk::Orientation::Horizontal);
        imp.felt.set_size_request(200, 100);
        imp.felt.set_vexpand(false);
        self.add_css_class("band");
        self.lie_down_at(small);
    }
}
