//! The Quest page: its start, its fights and the choices between them.

mod badge;
mod board;
mod card;
mod company_row;
pub mod dialogs;
mod effects;
mod fight;
mod formulas;
mod hero_row;
mod journey;
mod paint;
mod player_bar;
pub mod rules_pictures;
mod stage;
mod start_form;

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::card::{Card, Format};
use self::fight::FightView;
use self::paint::scenery;
use super::model::{CardModel, QuestModel, Screen};
use crate::ui::widgets::Canvas;
use crate::ui::{BoundView, GameView, ModelProperty, ViewExt};
pub use start_form::StartForm;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::QuestView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/quest/page.ui")]
    pub struct QuestView {
        /// What the view shows. It is set once.
        #[property(type = Option<QuestModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<QuestModel>,
        #[template_child]
        pub(super) breakpoints: TemplateChild<adw::BreakpointBin>,
        #[template_child]
        pub(super) low: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) choice_layouts: TemplateChild<adw::MultiLayoutView>,
        #[template_child]
        pub(super) departure: TemplateChild<Canvas>,
        #[template_child]
        pub(super) begin: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) fight: TemplateChild<FightView>,
        #[template_child]
        pub(super) way: TemplateChild<Canvas>,
        #[template_child]
        pub(super) question: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) options: TemplateChild<gtk::Box>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for QuestView {
        const NAME: &str = "ParlorQuestView";
        type Type = super::QuestView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            QuestModel::ensure_type();
            class.bind_template();
            formulas::Formulas::bind_template_callbacks(class);
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for QuestView {}
    impl WidgetImpl for QuestView {}
    impl BinImpl for QuestView {}
}

glib::wrapper! {
    pub struct QuestView(ObjectSubclass<imp::QuestView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for QuestView {
    type Model = QuestModel;

    fn model_cell(&self) -> &OnceCell<QuestModel> {
        &self.imp().model
    }

    fn setup(&self) {
        let (imp, model) = (self.imp(), self.model());
        imp.fight.set_property("model", model);
        imp.departure
            .paint(|cr, within, _| scenery::draw_departure(cr, within));
        imp.way.watch(model, &["journey"], |way, model| {
            let journey = model.journey();
            way.paint(move |cr, within, _| scenery::draw_way(cr, within, &journey));
        });
        imp.question.watch(model, &["heading"], |question, model| {
            question.set_accessible_name(&model.heading())
        });
        let action = model.page_state().playable().then_some("game.choose");
        for (place, option) in (0..).zip(model.options().iter::<CardModel>().flatten()) {
            imp.options.append(&Card::new(&option, action, place));
        }
        imp.choice_layouts
            .connect_layout_notify(ViewExt::forget_sizes);
        self.watch(&*imp.breakpoints, &["current-breakpoint"], |view, bin| {
            let format = match bin.current_breakpoint() {
                None => Format::Poster,
                Some(current) if current == *view.imp().low => Format::Strip,
                Some(_) => Format::Row,
            };
            view.set_compact_style(format != Format::Poster);
            for card in view.cards() {
                card.set_format(format);
            }
        });
    }
}

impl QuestView {
    fn cards(&self) -> impl Iterator<Item = Card> {
        let children = self.imp().options.child_widgets().into_iter();
        children.filter_map(|child| child.downcast().ok())
    }
}

impl GameView for QuestView {
    type Model = QuestModel;

    fn for_model(model: &QuestModel) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view
    }

    fn next_action(&self) -> Option<gtk::Widget> {
        match self.model().screen() {
            Screen::Start => Some(self.imp().begin.get().upcast()),
            Screen::Fight => self.imp().fight.next_action(),
            // A choice is final, so a key that was meant for the fight must not make it.
            Screen::Choice => match self.cards().find(|card| card.model().marked()) {
                Some(advised) => Some(advised.upcast()),
                None => Some(self.imp().question.get().upcast()),
            },
        }
    }
}
