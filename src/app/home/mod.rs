mod tile;
mod tile_model;

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::today;
use crate::games;
use crate::ui::{BoundView, ModelProperty, PeopleModel, SavingStatus, ViewExt};
use tile::Tile;
use tile_model::TileModel;

const TILES_IN_FIRST_ROW: usize = 3;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::HomeView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/home.ui")]
    pub struct HomeView {
        /// What the view shows. It is set once.
        #[property(type = Option<SavingStatus>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<SavingStatus>,
        #[template_child]
        pub(super) narrow: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) low: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) name_question: TemplateChild<adw::Banner>,
        #[template_child]
        pub(super) viewport: TemplateChild<gtk::Viewport>,
        #[template_child]
        pub(super) band: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) primary_menu: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) first_row: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) second_row: TemplateChild<gtk::Box>,
        pub(super) tiles: RefCell<BTreeMap<&'static str, Tile>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HomeView {
        const NAME: &str = "ParlorHomeView";
        type Type = super::HomeView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for HomeView {}
    impl WidgetImpl for HomeView {}
    impl BinImpl for HomeView {}
}

glib::wrapper! {
    /// The home page: a band for Today, and a tile for each game.
    pub struct HomeView(ObjectSubclass<imp::HomeView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for HomeView {
    type Model = SavingStatus;

    fn model_cell(&self) -> &OnceCell<SavingStatus> {
        &self.imp().model
    }

    fn setup(&self) {
        let imp = self.imp();
        let today = Tile::new(
            &TileModel::new(
                today::KEY,
                tr!("Today"),
                tr!("Two games a day, the same for everyone"),
            ),
            "app.today",
        );
        today.make_band(&[&imp.narrow, &imp.low]);
        imp.band.set_child(Some(&today));
        imp.tiles.borrow_mut().insert(today::KEY, today);
        for (index, game) in games::ALL.iter().enumerate() {
            let model = TileModel::new(game.key, (game.title)(), (game.tagline)());
            let tile = Tile::new(&model, &format!("app.resume-{}", game.key));
            tile.lie_down_at(&[&imp.narrow, &imp.low]);
            match index < TILES_IN_FIRST_ROW {
                true => imp.first_row.append(&tile),
                false => imp.second_row.append(&tile),
            }
            imp.tiles.borrow_mut().insert(game.key, tile);
        }
        // A banner that slides in can push the focused tile off a phone's screen.
        if let Some(scroll) = imp.viewport.vadjustment() {
            self.watch(&scroll, &["page-size"], |home, _| {
                home.soon(Self::reveal_focused_tile);
            });
        }
        self.connect_unmap(|home| home.imp().name_question.set_revealed(false));
    }
}

impl HomeView {
    pub fn new(model: &SavingStatus) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view
    }

    pub fn set_menu(&self, primary: &gio::Menu) {
        crate::ui::header::set_menu(&self.imp().primary_menu, primary);
    }

    /// The question stays until it is answered or the page is left.
    pub fn ask_for_name(&self, people: &PeopleModel) {
        let question = &*self.imp().name_question;
        question.set_revealed(true);
        self.speak(&question.title());
        let asked = people.downgrade();
        people.connect_changed(question, move |question| {
            if asked
                .upgrade()
                .is_some_and(|people| people.get().owner().is_some())
            {
                question.set_revealed(false);
            }
        });
    }

    pub fn focus_tile(&self, game: &str) {
        if let Some(tile) = self.imp().tiles.borrow().get(game) {
            tile.take_focus();
        }
    }

    fn reveal_focused_tile(&self) {
        let imp = self.imp();
        if let Some(tile) = imp.tiles.borrow().values().find(|tile| tile.holds_focus()) {
            imp.viewport.scroll_to(tile, None);
        }
    }

    pub fn set_standing(&self, game: &str, standing: Option<String>) {
        if let Some(tile) = self.imp().tiles.borrow().get(game) {
            tile.model().set_standing(standing);
        }
    }
}
