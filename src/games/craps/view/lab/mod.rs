//! The page of the strategy lab.

mod card;
mod charts;
pub mod pictures;
mod summary;
mod systems;

use std::cell::{OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::card::LabCard;
use crate::games::craps::model::lab::{LabModel, ResultModel, SystemModel};
use crate::ui::widgets::{allow_wide_children, panel_toggle};
use crate::ui::{BoundView, GameView, ModelProperty, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::LabView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/craps/lab.ui")]
    pub struct LabView {
        /// What the view shows. It is set once.
        #[property(type = Option<LabModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<LabModel>,
        #[template_child]
        pub(super) breakpoints: TemplateChild<adw::BreakpointBin>,
        #[template_child]
        pub(super) low: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) settings: TemplateChild<adw::WrapBox>,
        #[template_child]
        pub(super) split: TemplateChild<adw::OverlaySplitView>,
        #[template_child]
        pub(super) systems: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) results: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) summary: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) placeholder: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) two_columns: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) one_column: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) setting: TemplateChild<gtk::Button>,
        pub(super) cards: RefCell<Vec<LabCard>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LabView {
        const NAME: &str = "ParlorLabView";
        type Type = super::LabView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for LabView {}
    impl WidgetImpl for LabView {}
    impl BinImpl for LabView {}
}

glib::wrapper! {
    /// The systems in a side panel, and a card of results for each chosen one.
    pub struct LabView(ObjectSubclass<imp::LabView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for LabView {
    type Model = LabModel;

    fn model_cell(&self) -> &OnceCell<LabModel> {
        &self.imp().model
    }

    fn setup(&self) {
        allow_wide_children(&self.imp().settings);
        let (imp, model) = (self.imp(), self.model());
        self.watch(&*imp.breakpoints, &["current-breakpoint"], |view, _| {
            view.arrange()
        });
        imp.systems.bind_model(Some(model.systems()), |system| {
            systems::row(system.downcast_ref().expect("the list holds systems")).upcast()
        });
        // Cancel goes at the end of a run, and the cards at the start of one.
        self.watch(model, &["running"], |view, _| {
            view.soon(Self::recover_focus)
        });
        model.results().connect_items_changed(glib::clone!(
            #[weak(rename_to = view)]
            self,
            move |_, _, _, _| view.make_cards()
        ));
    }
}

impl LabView {
    pub fn new(model: &LabModel) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view
    }

    fn make_cards(&self) {
        let (imp, model) = (self.imp(), self.model());
        for grid in [&imp.results, &imp.summary] {
            for child in grid.child_widgets() {
                grid.remove(&child);
            }
        }
        let levels = [(); 5].map(|()| gtk::SizeGroup::new(gtk::SizeGroupMode::Vertical));
        let card = |result: ResultModel| {
            let mut listed = model.systems().iter::<SystemModel>().flatten();
            let system = listed.find(|system| system.key() == result.key());
            let card = LabCard::new(&result, system.as_ref().map(systems::menu_button).as_ref());
            for (level, row) in levels.iter().zip(card.rows()) {
                level.add_widget(row);
            }
            imp.results.attach(&card, 0, 0, 1, 1);
            card
        };
        imp.cards
            .replace(model.results().iter().flatten().map(card).collect());
        summary::fill(&imp.summary, &model.played());
        self.arrange();
    }

    fn arrange(&self) {
        let (imp, cards) = (self.imp(), self.imp().cards.borrow());
        let columns = match imp.breakpoints.current_breakpoint() {
            Some(current) if current == *imp.one_column => 1,
            Some(current) if current == *imp.two_columns || current == *imp.low => 2,
            _ => 4,
        };
        let layout = imp.results.layout_manager();
        for (place, card) in (0..).zip(cards.iter()) {
            let cell = layout.as_ref().map(|layout| layout.layout_child(card));
            if let Some(cell) = cell.and_downcast::<gtk::GridLayoutChild>() {
                cell.set_column(place % columns);
                cell.set_row(place / columns);
            }
        }
        imp.summary
            .set_visible(cards.len() > columns as usize && !self.model().played().is_empty());
        imp.placeholder.set_visible(cards.is_empty());
    }

    fn recover_focus(&self) {
        let focus = self.root().and_then(|root| root.focus());
        if focus.is_none_or(|focus| !focus.is_mapped()) {
            self.model().page_state().hand_back();
        }
    }
}

impl GameView for LabView {
    type Model = LabModel;

    fn for_model(model: &LabModel) -> Self {
        Self::new(model)
    }

    fn next_action(&self) -> Option<gtk::Widget> {
        let focus = self.root().and_then(|root| root.focus());
        let is_in_place = self.holds_focus() && focus.is_some_and(|focus| focus.is_mapped());
        (!is_in_place).then(|| self.imp().setting.get().upcast())
    }

    fn toolbar(&self) -> Option<gtk::Widget> {
        Some(
            panel_toggle(
                &self.imp().split,
                &self.model().page_state(),
                // Translators: betting systems.
                &tr!("Systems"),
            )
            .upcast(),
        )
    }
}
