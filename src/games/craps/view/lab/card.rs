use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::charts;
use crate::games::craps::model::lab::ResultModel;
use crate::ui::widgets::Canvas;
use crate::ui::{BoundView, ModelProperty, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::LabCard, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/craps/lab-card.ui")]
    pub struct LabCard {
        /// What the view shows. It is set once.
        #[property(type = Option<ResultModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<ResultModel>,
        #[template_child]
        pub(super) spread: TemplateChild<Canvas>,
        #[template_child]
        pub(super) endings: TemplateChild<Canvas>,
        #[template_child]
        pub(super) header: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) menu: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) cost: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) lasting: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) bank_needed: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) goal: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LabCard {
        const NAME: &str = "ParlorLabCard";
        type Type = super::LabCard;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for LabCard {}
    impl WidgetImpl for LabCard {}
    impl BinImpl for LabCard {}
}

glib::wrapper! {
    /// One system's answers and charts.
    pub struct LabCard(ObjectSubclass<imp::LabCard>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for LabCard {
    type Model = ResultModel;

    fn model_cell(&self) -> &OnceCell<ResultModel> {
        &self.imp().model
    }

    fn setup(&self) {
        for answer in self.model().answers() {
            self.watch(&answer, &["plain"], |card, _| {
                card.set_accessible_description(&card.model().report())
            });
        }
        self.watch(self.model(), &[], |card, model| {
            let (imp, [spread, endings]) = (card.imp(), [model.charts(), model.charts()]);

            imp.spread.set_accessible_name(&model.spread_text());
            imp.endings
                .set_accessible_name(&[model.ahead(), model.endings_text()].join("\n"));
            imp.spread
                .paint(move |cr, area, ink| charts::draw_spread(cr, area, &spread, ink));
            imp.endings
                .paint(move |cr, area, ink| charts::draw_endings(cr, area, &endings, ink));
        });
    }
}

impl LabCard {
    pub fn new(model: &ResultModel, menu: Option<&gtk::MenuButton>) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view.imp().menu.set_child(menu);
        view
    }

    /// The parts that should lie level with those of the cards beside it.
    pub fn rows(&self) -> [&gtk::Widget; 5] {
        let imp = self.imp();
        [
            imp.header.upcast_ref(),
            imp.cost.upcast_ref(),
            imp.lasting.upcast_ref(),
            imp.bank_needed.upcast_ref(),
            imp.goal.upcast_ref(),
        ]
    }
}
