use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::card::CreatureCard;
use super::field::FieldView;
use super::paint::token::Look;
use super::{inspector, parts};
use crate::games::skirmish::model::{CreatureModel, FightModel, Inspection, SquareState};
use crate::games::skirmish::rules::{Area, Square};
use crate::ui::widgets::LogView;
use crate::ui::{BoundView, ModelProperty, ViewExt};

/// A creature's button in the strip, and the state that its name gives.
type Chip = (gtk::Button, Cell<Option<(Square, SquareState)>>);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::FightView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/skirmish/fight.ui")]
    pub struct FightView {
        /// What the view shows. It is set once.
        #[property(type = Option<FightModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<FightModel>,
        #[template_child]
        pub(super) breakpoints: TemplateChild<adw::BreakpointBin>,
        #[template_child]
        pub(super) narrow: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) low: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) layouts: TemplateChild<adw::MultiLayoutView>,
        #[template_child]
        pub(super) strip: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) field: TemplateChild<FieldView>,
        #[template_child]
        pub(super) split: TemplateChild<adw::OverlaySplitView>,
        #[template_child]
        pub(super) strike: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) end_turn: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) again: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) actor: TemplateChild<CreatureCard>,
        #[template_child]
        pub(super) low_actor: TemplateChild<CreatureCard>,
        #[template_child]
        pub(super) target: TemplateChild<CreatureCard>,
        #[template_child]
        pub(super) log: TemplateChild<LogView>,
        pub(super) chips: RefCell<Vec<Chip>>,
        pub(super) inspector: glib::WeakRef<gtk::Popover>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FightView {
        const NAME: &str = "ParlorFightView";
        type Type = super::FightView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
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
    /// The grid, with the order of turns above it, the actions below and the log beside it.
    pub struct FightView(ObjectSubclass<imp::FightView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for FightView {
    type Model = FightModel;

    fn model_cell(&self) -> &OnceCell<FightModel> {
        &self.imp().model
    }

    fn setup(&self) {
        let (imp, model) = (self.imp(), self.model());
        self.watch(&*imp.breakpoints, &["current-breakpoint"], |view, bin| {
            let small = [view.imp().narrow.get(), view.imp().low.get()];
            view.set_compact_style(
                bin.current_breakpoint()
                    .is_some_and(|current| small.contains(&current)),
            );
        });
        imp.layouts.connect_layout_notify(ViewExt::forget_sizes);
        imp.field.set_property("model", model);
        imp.actor.set_property("model", model.actor());
        imp.low_actor.set_property("model", model.actor());
        imp.target.set_property("model", model.target());
        imp.log.show_lines(
            &model.log(),
            &tr!("Log of the fight"),
            &tr!("Every roll will be listed here"),
        );
        imp.split
            .get()
            .bind_property("show-sidebar", &model.page_state(), "panel-shown")
            .bidirectional()
            .sync_create()
            .build();
        model.connect_recast(self, |view| view.make_chips());
        model.connect_changed(self, |view| view.show_turn());
        model.connect_inspected(self, Self::inspect);
        model.connect_staged(self, |view, _| view.close_inspector());
        self.connect_unmap(Self::close_inspector);
        self.make_chips();
    }
}

impl FightView {
    pub fn field(&self) -> &FieldView {
        &self.imp().field
    }

    pub fn next_action(&self) -> gtk::Button {
        let (imp, model) = (self.imp(), self.model());
        match model.aim() {
            _ if model.is_over() => imp.again.get(),
            Some(_) => imp.strike.get(),
            // The action is spent or cannot be used, so nothing is lost.
            None => imp.end_turn.get(),
        }
    }

    fn make_chips(&self) {
        let imp = self.imp();
        for (chip, _) in imp.chips.take() {
            imp.strip.remove(&chip);
        }
        for creature in self.model().creatures().iter::<CreatureModel>().flatten() {
            let chip = parts::token(&creature, Look::in_strip).in_button();
            parts::aim_at(&chip, "game.inspect", &creature);
            // The grid has the same creatures, and forty more stops would bury it for the keyboard.
            chip.set_focusable(false);
            chip.watch(&creature, &["initiative"], |chip, creature| {
                let text = format!("{}\n{}", creature.name(), creature.initiative());
                chip.set_tooltip_text(Some(text.trim_end()));
            });
            imp.strip.append(&chip);
            imp.chips.borrow_mut().push((chip, Cell::default()));
        }
    }

    fn show_turn(&self) {
        let (imp, model) = (self.imp(), self.model());
        let (queue, chips) = (model.queue(), imp.chips.borrow());
        for (creature, (chip, _)) in chips.iter().enumerate() {
            chip.set_visible(queue.contains(&creature));
        }
        let mut previous = None;
        for chip in queue.iter().map(|creature| &chips[*creature].0) {
            imp.strip.reorder_child_after(chip, previous.replace(chip));
        }
        for (square, state) in Area::grid(model.size()).squares().zip(model.squares()) {
            if let SquareState::Taken { creature, .. } = state
                && chips[creature].1.replace(Some((square, state))) != Some((square, state))
            {
                chips[creature]
                    .0
                    .set_accessible_name(&model.describe(square, state));
            }
        }
        for button in [&imp.strike, &imp.end_turn] {
            button.set_css_class(
                "suggested-action",
                **button == self.next_action() && model.is_players_turn(),
            );
        }
    }

    fn inspect(&self, inspection: &Inspection) {
        self.close_inspector();
        if let Some(place) = self.imp().field.bounds_of(inspection.at, self) {
            self.imp()
                .inspector
                .set(Some(&inspector::show(self, &place, inspection)));
        }
    }

    fn close_inspector(&self) {
        if let Some(popover) = self.imp().inspector.upgrade() {
            popover.popdown();
        }
    }
}
