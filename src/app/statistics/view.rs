use std::cell::{OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::model::StatisticsModel;
use super::{dice, history_row, lifetime};
use crate::games;
use crate::ui::{BoundView, ModelProperty, ViewExt, header};

pub const SEARCH_KEYS: &str = "<Control>f";
const USUAL_CARD_WIDTH: i32 = 560;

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
        pub(super) breakpoints: TemplateChild<adw::BreakpointBin>,
        #[template_child]
        pub(super) two_columns: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) three_columns: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) columns: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) dice_section: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) dice: TemplateChild<adw::WrapBox>,
        pub(super) cards: RefCell<Vec<gtk::Widget>>,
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
            .bidirectional()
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
        model.connect_changed(self, Self::show_figures);
        self.watch(&*imp.breakpoints, &["current-breakpoint"], |view, bin| {
            view.set_size_class(
                "roomy",
                bin.current_breakpoint() == Some(view.imp().three_columns.get()),
            );
            view.set_compact_style(bin.current_breakpoint() == Some(view.imp().narrow.get()));
            view.soon(Self::deal_cards);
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

    fn show_figures(&self) {
        let (imp, lifetimes) = (self.imp(), self.model().lifetimes());
        imp.cards.replace(
            lifetimes
                .iter()
                .map(|lifetime| lifetime::card(self.model(), lifetime))
                .collect(),
        );
        self.deal_cards();
        imp.dice
            .child_widgets()
            .iter()
            .for_each(|chart| imp.dice.remove(chart));
        dice::charts(&lifetimes)
            .iter()
            .for_each(|chart| imp.dice.append(chart));
        imp.dice_section
            .set_visible(imp.dice.first_child().is_some());
    }

    /// Puts each card in the column that is shortest so far.
    fn deal_cards(&self) {
        let (imp, cards) = (self.imp(), self.imp().cards.borrow().clone());
        let count = match imp.breakpoints.current_breakpoint() {
            Some(breakpoint) if breakpoint == *imp.three_columns => 3,
            Some(breakpoint) if breakpoint == *imp.two_columns => 2,
            _ => 1,
        };
        for column in imp.columns.child_widgets() {
            column.child_widgets().iter().for_each(WidgetExt::unparent);
            imp.columns.remove(&column);
        }
        let new_column = |_| (gtk::Box::new(gtk::Orientation::Vertical, 18), 0);
        let mut columns = Vec::from_iter((0..cards.len().min(count)).map(new_column));
        columns
            .iter()
            .for_each(|(column, _)| imp.columns.append(column));
        for card in cards {
            if let Some((column, height)) = columns.iter_mut().min_by_key(|(_, height)| *height) {
                column.append(&card);
                let width = card
                    .measure(gtk::Orientation::Horizontal, -1)
                    .0
                    .max(USUAL_CARD_WIDTH);
                *height += card.measure(gtk::Orientation::Vertical, width).1;
            }
        }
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
