use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::model::craps::CrapsModel;
use crate::view::ViewExt;
use crate::view::paint::chip;
use crate::view::widgets::Canvas;
use crate::words::numbers;

view! {
    /// The player's side of the table: the bet or the chips, and the next action.
    pub struct CrapsControls(CrapsModel, "craps/controls") {
        stakes: gtk::Stack,
        bet: gtk::Entry,
        rack: gtk::Box,
        repeat: gtk::Button,
        again: gtk::Button,
        roll: gtk::Button,
        start: gtk::Button,
    }
}

impl CrapsControls {
    pub fn bet_text(&self) -> String {
        self.imp().bet.text().into()
    }

    pub fn focus_bet(&self) {
        self.imp().bet.grab_focus();
    }

    pub fn next_action(&self) -> gtk::Widget {
        let (imp, model) = (self.imp(), self.model());
        match (model.over(), model.decided()) {
            (true, _) => imp.start.get().upcast(),
            (false, true) => imp.again.get().upcast(),
            (false, false) => imp.roll.get().upcast(),
        }
    }

    fn setup(&self) {
        for value in chip::values() {
            self.imp().rack.append(&self.chip_button(value));
        }
        self.imp()
            .bet
            .connect_activate(|bet| _ = bet.activate_action("game.place-bet", None));
        // Also when the round changes, so that a new one starts from a valid amount.
        self.watch(self.model(), &["offer", "can-bet"], |view, model| {
            view.imp().bet.set_text(&numbers::whole(model.offer()));
        });
        self.watch(
            self.model(),
            &["table", "decided", "over"],
            |view, model| {
                let (imp, is_casino, is_over) =
                    (view.imp(), model.table() == "casino", model.over());
                imp.stakes.set_visible_child_name(&if is_over {
                    "over".into()
                } else {
                    model.table()
                });
                imp.repeat.set_visible(is_casino && !is_over);
                imp.again.set_visible(!is_casino && !is_over);
                imp.roll.set_visible(!is_over);
                imp.start.set_visible(is_over);
                imp.again.set_css_class("suggested-action", model.decided());
                imp.roll.set_css_class("suggested-action", !model.decided());
            },
        );
    }

    fn chip_button(&self, value: u64) -> gtk::Button {
        let canvas = Canvas::decoration();
        canvas.set_size_request(50, 50);
        canvas.paint(move |cr, area, _| chip::draw_pile(cr, area, value));
        let button = canvas.in_button();
        button.add_css_class("chip");
        button.set_focus_on_click(false);
        button.set_action_target_value(Some(&value.to_variant()));
        button.set_action_name(Some("game.choose-chip"));
        button.watch(self.model(), &["chip"], move |button, model| {
            button.set_css_class("chosen", model.chip() == value);
            button.set_accessible_name(&match model.chip() == value {
                true => tr!("Chip worth {value}, chosen", value = value),
                false => tr!("Chip worth {value}", value = value),
            });
        });
        button
    }
}
