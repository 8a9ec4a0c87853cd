//! The player's side of a fight: the guide and the turn's buttons, or else how it ended.

use std::cell::{Cell, OnceCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::formulas::Formulas;
use super::paint::glyphs;
use crate::games::quest::model::{Panel, QuestModel, Risk};
use crate::ui::widgets::{Canvas, VerdictCard};
use crate::ui::{BoundView, ModelProperty, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::PlayerBar, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/quest/player-bar.ui")]
    pub struct PlayerBar {
        /// What the view shows. It is set once.
        #[property(type = Option<QuestModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<QuestModel>,
        /// Whether the turn's buttons are all in one row.
        #[property(get, set)]
        narrow: Cell<bool>,
        #[template_child]
        pub(super) weapon: TemplateChild<Canvas>,
        #[template_child]
        pub(super) skill: TemplateChild<Canvas>,
        #[template_child]
        pub(super) forecast: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) end_turn: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) journey: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub(super) set_out: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) verdict: TemplateChild<VerdictCard>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayerBar {
        const NAME: &str = "ParlorQuestPlayerBar";
        type Type = super::PlayerBar;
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
    impl ObjectImpl for PlayerBar {}
    impl WidgetImpl for PlayerBar {}
    impl BinImpl for PlayerBar {}
}

glib::wrapper! {
    pub struct PlayerBar(ObjectSubclass<imp::PlayerBar>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for PlayerBar {
    type Model = QuestModel;

    fn model_cell(&self) -> &OnceCell<QuestModel> {
        &self.imp().model
    }

    fn setup(&self) {
        let (imp, board) = (self.imp(), self.model().board());
        imp.weapon.watch(&board, &["scene"], |canvas, board| {
            if let Some(arms) = board.arms() {
                canvas.paint_variant(arms as u32, move |cr, within, ink| {
                    glyphs::draw(cr, within, glyphs::of_arms(arms), ink)
                });
            }
        });
        imp.skill.watch(&board, &["scene"], |canvas, board| {
            let gift = board.skill().map(|skill| skill.gift());
            canvas.paint_variant(
                gift.map_or(0, |gift| gift as u32),
                move |cr, within, ink| {
                    glyphs::draw(cr, within, gift.map_or(glyphs::STAR, glyphs::of_gift), ink)
                },
            );
        });
        self.watch(&board, &["risk", "ready"], |view, board| {
            let imp = view.imp();
            imp.end_turn
                .set_css_class("suggested-action", board.ready());
            for (class, risk) in [
                ("safe", Risk::Safe),
                ("wounds", Risk::Wounds),
                ("losses", Risk::Losses),
            ] {
                imp.forecast.set_css_class(class, board.risk() == risk);
            }
        });
    }
}

impl PlayerBar {
    pub fn main_button(&self) -> &gtk::Button {
        let imp = self.imp();
        match self.model().panel() {
            Panel::Turn => &imp.end_turn,
            Panel::Verdict => imp.verdict.next_button(),
            Panel::Debrief => &imp.set_out,
            Panel::Ending => imp.journey.upcast_ref(),
        }
    }
}
