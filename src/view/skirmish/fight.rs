use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::card::CreatureCard;
use super::field::FieldView;
use super::paint::token::Look;
use super::{inspector, parts};
use crate::model::skirmish::{FightModel, Inspection, SquareState};
use crate::rules::skirmish::{Area, Square};
use crate::view::ViewExt;
use crate::view::widgets::LogView;

/// A creature's button in the strip, and the state that its name gives.
type Chip = (gtk::Button, Cell<Option<(Square, SquareState)>>);

view! {
    /// The grid, with the order of turns above it, the actions below and the log beside it.
    pub struct FightView(FightModel, "skirmish/fight") {
        breakpoints: adw::BreakpointBin,
        narrow: adw::Breakpoint,
        strip: gtk::Box,
        field: FieldView,
        controls: adw::Clamp,
        strike: gtk::Button,
        end_turn: gtk::Button,
        outcome: gtk::Box,
        outcome_icon: gtk::Image,
        again: gtk::Button,
        actor: CreatureCard,
        target: CreatureCard,
        log: LogView,
    }
    state {
        chips: RefCell<Vec<Chip>>,
        inspector: glib::WeakRef<gtk::Popover>,
    }
}

impl FightView {
    pub fn next_action(&self) -> gtk::Button {
        let (imp, model) = (self.imp(), self.model());
        match model.aim() {
            _ if model.over() => imp.again.get(),
            Some(_) => imp.strike.get(),
            // The action is spent or cannot be used, so nothing is lost.
            None => imp.end_turn.get(),
        }
    }

    fn setup(&self) {
        let (imp, model) = (self.imp(), self.model());
        self.watch(&*imp.breakpoints, &["current-breakpoint"], |view, bin| {
            view.set_compact_style(bin.current_breakpoint() == Some(view.imp().narrow.get()));
        });
        imp.field.set_property("model", model);
        imp.actor.set_property("model", model.actor());
        imp.target.set_property("model", model.target());
        imp.log.show_lines(
            &model.log(),
            &tr!("Log of the fight"),
            &tr!("Every roll will be listed here"),
        );
        imp.controls.set_visible(model.stage().playable());
        model.recast().connect(self, |view, ()| view.make_chips());
        model.changed().connect(self, |view, ()| view.show_turn());
        model.inspected().connect(self, Self::inspect);
        model
            .staged()
            .connect(self, |view, _| view.close_inspector());
        self.connect_unmap(Self::close_inspector);
        self.make_chips();
    }

    fn make_chips(&self) {
        let imp = self.imp();
        imp.chips
            .take()
            .iter()
            .for_each(|(chip, _)| imp.strip.remove(chip));
        for creature in self.model().creatures() {
            let chip = parts::token(&creature, Look::in_strip).in_button();
            parts::aim_at(&chip, "game.inspect", &creature);
            // The grid has the same creatures, and forty more stops would bury it for the keyboard.
            chip.set_focusable(false);
            chip.set_tooltip_text(Some(&creature.name()));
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
        imp.outcome
            .set_visible(model.over() && model.stage().playable());
        imp.outcome_icon.set_icon_name(Some(if model.won() {
            "parlor-trophy-symbolic"
        } else {
            "parlor-shield-symbolic"
        }));
        imp.outcome.set_css_class("won", model.won());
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
        self.imp()
            .inspector
            .upgrade()
            .inspect(|popover| popover.popdown());
    }
}
