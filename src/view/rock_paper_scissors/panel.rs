use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::model::rock_paper_scissors::RockPaperScissorsModel;
use crate::rules::rock_paper_scissors::{Gesture, Opponent, Outcome};
use crate::view::ViewExt;
use crate::view::paint::chart;
use crate::view::widgets::Canvas;
use crate::words::numbers::{percent, whole};
use crate::words::rock_paper_scissors::{self as words, habits};
use crate::words::translate::list;

view! {
    /// The choice of opponent, and the player's own habits.
    pub struct HabitsPanel(RockPaperScissorsModel, "rock-paper-scissors/panel") {
        opponent: adw::ComboRow,
        cheat: adw::SwitchRow,
        shares: Canvas,
        steps: gtk::Grid,
    }
}

impl HabitsPanel {
    fn setup(&self) {
        let (imp, model) = (self.imp(), self.model());
        let names = Opponent::ALL.map(|opponent| words::opponent(opponent).0);
        imp.opponent
            .set_model(Some(&gtk::StringList::from_iter(names)));
        self.show_opponent();
        let choose = glib::clone!(
            #[weak(rename_to = panel)]
            self,
            move || panel.choose_opponent()
        );
        let choose_again = choose.clone();
        imp.opponent.connect_selected_notify(move |_| choose());
        imp.cheat.connect_active_notify(move |_| choose_again());
        self.lay_steps();
        model.changed().connect(self, |panel, ()| {
            panel.show_opponent();
            panel.show_habits();
        });
    }

    fn show_opponent(&self) {
        let (imp, model) = (self.imp(), self.model());
        // Both rows change before either says so, or the first would be taken for a choice.
        let _together = (imp.opponent.freeze_notify(), imp.cheat.freeze_notify());
        imp.opponent.set_selected(model.opponent());
        let is_mixed = Opponent::ALL[model.opponent() as usize] == Opponent::Mixed;
        imp.cheat.set_visible(is_mixed);
        imp.cheat.set_active(if is_mixed {
            model.may_cheat()
        } else {
            imp.cheat.is_active()
        });
    }

    fn choose_opponent(&self) {
        let choice = (self.imp().opponent.selected(), self.imp().cheat.is_active());
        let _ = self.activate_action("game.set-opponent", Some(&choice.to_variant()));
        self.show_opponent();
    }

    fn lay_steps(&self) {
        let grid = &self.imp().steps;
        let label = |text: &str| {
            gtk::Label::builder()
                .label(text)
                .wrap(true)
                .wrap_mode(gtk::pango::WrapMode::WordChar)
        };
        let steps = [
            (trc!("next throw", "Same"), tr!("The same gesture again")),
            (
                trc!("next throw", "Stronger"),
                tr!("The gesture that beats your last one"),
            ),
            (
                trc!("next throw", "Weaker"),
                tr!("The gesture that your last one beats"),
            ),
        ];
        for (column, (name, meaning)) in (1..).zip(steps) {
            grid.attach(
                &label(&name)
                    .tooltip_text(meaning)
                    .css_classes(["dimmed"])
                    .build(),
                column,
                0,
                1,
                1,
            );
        }
        for (row, outcome) in (1..).zip(Outcome::ALL) {
            grid.attach(
                &label(&habits::after(outcome))
                    .xalign(0.0)
                    .hexpand(true)
                    .build(),
                0,
                row,
                1,
                1,
            );
            (1..=3).for_each(|column| grid.attach(&label("").build(), column, row, 1, 1));
        }
    }

    fn show_habits(&self) {
        let (imp, habits) = (self.imp(), self.model().habits());
        for (row, steps) in (1..).zip(habits.steps) {
            for (column, times) in (1..).zip(steps) {
                imp.steps
                    .child_at(column, row)
                    .inspect(|cell| cell.set_property("label", whole(times)));
            }
        }
        let bars = Gesture::ALL.map(|gesture| {
            let share = f64::from(habits.thrown[gesture as usize]) / habits.rounds.max(1) as f64;
            (
                tr!(
                    "{gesture} {share}",
                    gesture = words::gesture(gesture),
                    share = percent(share, 0)
                ),
                share,
            )
        });
        imp.shares
            .set_accessible_name(&list(bars.iter().map(|(label, _)| label)));
        imp.shares
            .paint(move |cr, area, ink| chart::draw_bars(cr, area, &bars, 1.0 / 3.0, ink));
    }
}
