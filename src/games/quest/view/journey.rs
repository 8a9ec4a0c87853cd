//! The ending of a quest: the arrival or the loss, the road taken, the score and what was earned.

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::formulas::Formulas;
use super::paint::scenery;
use crate::games::quest::model::{Journey, QuestModel};
use crate::i18n::numbers::whole;
use crate::i18n::translate::{captioned, with_full_stop};
use crate::ui::widgets::Canvas;
use crate::ui::{BoundView, ModelProperty, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::JourneyView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/quest/journey.ui")]
    pub struct JourneyView {
        /// What the view shows. It is set once.
        #[property(type = Option<QuestModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<QuestModel>,
        #[template_child]
        pub(super) picture: TemplateChild<Canvas>,
        #[template_child]
        pub(super) way: TemplateChild<Canvas>,
        #[template_child]
        pub(super) score: TemplateChild<adw::Bin>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for JourneyView {
        const NAME: &str = "ParlorQuestJourneyView";
        type Type = super::JourneyView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            Formulas::bind_template_callbacks(class);
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for JourneyView {}
    impl WidgetImpl for JourneyView {}
    impl BinImpl for JourneyView {}
}

glib::wrapper! {
    pub struct JourneyView(ObjectSubclass<imp::JourneyView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for JourneyView {
    type Model = QuestModel;

    fn model_cell(&self) -> &OnceCell<QuestModel> {
        &self.imp().model
    }

    fn setup(&self) {
        self.watch(
            self.model(),
            &["journey", "shows-journey"],
            |view, model| {
                if model.shows_journey() {
                    view.show_journey(model.journey());
                }
            },
        );
    }
}

impl JourneyView {
    fn show_journey(&self, journey: Journey) {
        let imp = self.imp();
        let total = (trc!("quest", "Score"), journey.score());
        let (grid, mut spoken) = (gtk::Grid::builder().column_spacing(12).build(), Vec::new());
        for (row, (merit, points)) in (0..).zip(journey.merits.iter().chain([&total])) {
            for (column, text) in [(0, merit.clone()), (1, whole(*points))] {
                let label = gtk::Label::builder()
                    .accessible_role(gtk::AccessibleRole::Presentation)
                    .label(text)
                    .xalign(column as f32)
                    .hexpand(column == 0)
                    .wrap(column == 0)
                    .css_classes(["numeric"])
                    .build();
                label.set_css_class("heading", row as usize == journey.merits.len());
                grid.attach(&label, column, row, 1, 1);
            }
            spoken.push(with_full_stop(&captioned(merit, &whole(*points))));
        }
        imp.score.set_child(Some(&grid));
        imp.score.set_accessible_name(&spoken.join(" "));
        imp.way.set_accessible_name(&journey.spoken());
        let same = journey.clone();
        imp.way
            .paint_afresh(move |cr, within, _| scenery::draw_way(cr, within, &same));
        imp.picture
            .paint_afresh(move |cr, within, _| scenery::draw_ending(cr, within, &journey));
    }
}
