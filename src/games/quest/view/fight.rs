//! The fight: the board, with the party and the controls beside or below it.

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk::EventType::{ButtonPress, KeyPress, TouchBegin};

use super::badge;
use super::board::BoardView;
use super::card::Card;
use super::formulas::Formulas;
use super::journey::JourneyView;
use super::paint::pictures;
use super::player_bar::PlayerBar;
use crate::games::quest::model::{BoardModel, CardModel, Panel, QuestModel, Topic};
use crate::ui::widgets::Canvas;
use crate::ui::{BoundView, ModelProperty, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::FightView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/quest/fight.ui")]
    pub struct FightView {
        /// What the view shows. It is set once.
        #[property(type = Option<QuestModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<QuestModel>,
        #[template_child]
        pub(super) layouts: TemplateChild<adw::MultiLayoutView>,
        #[template_child]
        pub(super) board: TemplateChild<BoardView>,
        #[template_child]
        pub(super) journey: TemplateChild<JourneyView>,
        #[template_child]
        pub(super) task: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) gifts: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) supplies: TemplateChild<Canvas>,
        #[template_child]
        pub(super) heroes: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) controls: TemplateChild<PlayerBar>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FightView {
        const NAME: &str = "ParlorQuestFight";
        type Type = super::FightView;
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
    impl ObjectImpl for FightView {}
    impl WidgetImpl for FightView {}
    impl BinImpl for FightView {}
}

glib::wrapper! {
    pub struct FightView(ObjectSubclass<imp::FightView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for FightView {
    type Model = QuestModel;

    fn model_cell(&self) -> &OnceCell<QuestModel> {
        &self.imp().model
    }

    fn setup(&self) {
        // A part that moves to another layout takes the new font at once, but keeps its old sizes.
        self.imp()
            .layouts
            .connect_layout_notify(ViewExt::forget_sizes);
        let model = self.model();
        let (imp, board, state) = (self.imp(), model.board(), model.page_state());
        imp.controls.set_property("model", model);
        imp.journey.set_property("model", model);
        imp.board.bind(&board, &state);
        self.on_input([TouchBegin], |view| view.model().board().set_touched(true));
        self.on_input([KeyPress, ButtonPress], |view| {
            view.model().board().set_touched(false)
        });
        self.add_badges(&board);
        for (place, hero) in (0..).zip(board.heroes().iter::<CardModel>().flatten()) {
            imp.heroes.append(&Card::new(
                &hero,
                state.playable().then_some("game.hero"),
                place,
            ));
        }
        imp.heroes.keep_usable_while_busy();
        imp.supplies
            .watch(&board, &["scene", "supplies"], |canvas, board| {
                let Some(scene) = board.scene() else { return };
                let left = scene.fight.supplies();
                let at_risk = scene
                    .forecast
                    .map_or(0, |forecast| left - forecast.after.supplies());
                canvas.set_accessible_name(&board.supplies());
                canvas
                    .paint(move |cr, within, _| pictures::draw_supplies(cr, within, left, at_risk));
            });
    }
}

impl FightView {
    fn add_badges(&self, board: &BoardModel) {
        let (imp, objective, boss) = (self.imp(), Canvas::decoration(), Canvas::decoration());
        imp.task
            .prepend(&badge::new(board, Topic::Objective, &objective));
        objective.watch(board, &["scene"], |canvas, board| {
            if let Some(objective) = board.scene().map(|scene| scene.fight.objective()) {
                canvas.paint_variant(objective as u32, move |cr, within, _| {
                    pictures::draw_objective(cr, within, objective)
                });
            }
        });
        let boss_badge = badge::new(board, Topic::Boss, &boss);
        imp.task.append(&boss_badge);
        boss_badge.watch(board, &["scene"], |badge, board| {
            badge.set_visible(board.boss_ahead().is_some())
        });
        boss.watch(board, &["scene"], |canvas, board| {
            if let Some(kind) = board.boss_ahead() {
                canvas.paint_variant(kind as u32, move |cr, within, _| {
                    pictures::draw_monsters(cr, within, &[kind])
                });
            }
        });
        imp.gifts.watch(board, &["gifts"], |grid, board| {
            grid.child_widgets()
                .iter()
                .for_each(|badge| grid.remove(badge));
            for (place, gift) in (0..).zip(board.gifts().0) {
                let canvas = Canvas::decoration();
                canvas.paint(move |cr, within, _| pictures::draw_gifts(cr, within, &[gift]));
                grid.attach(
                    &badge::new(board, Topic::Gift(gift), &canvas),
                    place / 2,
                    place % 2,
                    1,
                    1,
                );
            }
        });
    }

    pub fn next_action(&self) -> Option<gtk::Widget> {
        let (imp, model) = (self.imp(), self.model());
        let board = model.board();
        // The board's cursor may be left over from the fight before.
        let is_opening = board
            .quest()
            .is_some_and(|quest| quest.fight().round() == 1 && quest.deeds_done() == 0);
        let button = match (model.panel(), board.advice().map(|advice| advice.deed())) {
            (Panel::Turn, Some(Some(deed))) => imp.board.square(deed.at),
            (Panel::Turn, None) if imp.board.holds_focus() && !is_opening => return None,
            (Panel::Turn, None) => imp
                .board
                .square(board.turn()?.creature(board.selected()).at?),
            _ => imp.controls.main_button(),
        };
        Some(button.clone().upcast())
    }
}
