use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::model::StatisticsModel;
use super::{history_row, lifetime};
use crate::games;
use crate::ui::{BoundView, ModelProperty, ViewExt, header};

pub const SEARCH_KEYS: &str = "<Control>f";

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::StatisticsView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/statistics.ui")]
    pub struct StatisticsView {
        /// What the view shows. It is set once.
        #[property(type = Option<StatisticsModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<StatisticsModel>,
        #[template_child]
        pub(super) narrow: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) header: TemplateChild<adw::HeaderBar>,
        #[template_child]
        pub(super) primary_menu: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) parts: TemplateChild<adw::ViewStack>,
        #[template_child]
        pub(super) lifetimes: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) player: TemplateChild<gtk::DropDown>,
        #[template_child]
        pub(super) game: TemplateChild<gtk::DropDown>,
        #[template_child]
        pub(super) search: TemplateChild<gtk::SearchEntry>,
        #[template_child]
        pub(super) no_match: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) history: TemplateChild<gtk::ListView>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StatisticsView {
        const NAME: &str = "ParlorStatisticsView";
        type Type = super::StatisticsView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for StatisticsView {}
    impl WidgetImpl for StatisticsView {}
    impl BinImpl for StatisticsView {}
}

glib::wrapper! {
    /// Each game's lifetime figures, and the history.
    pub struct StatisticsView(ObjectSubclass<imp::StatisticsView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for StatisticsView {
    type Model = StatisticsModel;

    fn model_cell(&self) -> &OnceCell<StatisticsModel> {
        &self.imp().model
    }

    fn setup(&self) {
        header::slim_down_at(&self.imp().header, &self.imp().narrow);
        let (imp, model) = (self.imp(), self.model());
        imp.player.set_model(Some(model.players()));
        imp.game.set_model(Some(&gtk::StringList::from_iter(
            [tr!("All Games")]
                .into_iter()
                .chain(games::ALL.iter().map(|game| (game.title)())),
        )));
        imp.player
            .bind_property("selected", model, "player")
            .build();
        imp.game.bind_property("selected", model, "game").build();
        imp.search.bind_property("text", model, "search").build();
        self.add_search_keys();
        imp.no_match
            .watch(model.games(), &["n-items"], |label, games| {
                label.set_visible(games.n_items() == 0)
            });
        let history = &imp.history;
        history.set_factory(Some(&history_row::factory()));
        // A list builds hundreds of rows at once, which can wait until it is looked at.
        let games = gtk::NoSelection::new(Some(self.model().games().clone()));
        history.connect_map(move |history| history.set_model(Some(&games)));
        history.connect_activate(|history, position| {
            history.run_action("history.review", Some(&position.to_variant()));
        });
        self.model().connect_changed(self, |view| {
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

impl StatisticsView {
    pub fn new(model: &StatisticsModel) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view
    }

    pub fn set_menu(&self, primary: &gio::Menu) {
        header::set_menu(&self.imp().primary_menu, primary);
    }

    fn add_search_keys(&self) {
        let search = gtk::CallbackAction::new(|view, _| {
            let view = view.downcast_ref::<Self>().map(Self::imp);
            view.is_some_and(|view| {
                view.parts.set_visible_child_name("history");
                view.search.grab_focus()
            })
            .into()
        });
        let keys = gtk::ShortcutController::new();
        keys.set_scope(gtk::ShortcutScope::Managed);
        keys.add_shortcut(gtk::Shortcut::new(
            gtk::ShortcutTrigger::parse_string(SEARCH_KEYS),
            Some(search),
        ));
        self.add_controller(keys);
    }
}
