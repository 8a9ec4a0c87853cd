//! The Qwixx page.

mod dice_form;
mod paint;
mod panel;
mod review;
mod sheet;
mod sheets;
mod start_form;
mod tray;

use adw::prelude::*;
use adw::subclass::prelude::*;

pub use dice_form::DiceForm;
pub use review::show_review;
pub use start_form::StartForm;

use self::paint::Layout;
use self::panel::CoachPanel;
use self::sheets::SheetsView;
use self::tray::DiceTray;
use super::{GameView, ViewExt};
use crate::model::qwixx::QwixxModel;
use crate::rules::qwixx::Step;

view! {
    pub struct QwixxView(QwixxModel, "qwixx/page") {
        breakpoints: adw::BreakpointBin,
        phone: adw::Breakpoint,
        layouts: adw::MultiLayoutView,
        sheets: SheetsView,
        tray: DiceTray,
        panel: CoachPanel,
        narrow_sheets: adw::LayoutSlot,
        controls: gtk::Stack,
        verdict: gtk::Box,
        turn_buttons: gtk::Box,
        roll: gtk::Button,
        pass_white: gtk::Button,
        pass_color: gtk::Button,
        hint: gtk::Button,
        again: gtk::Button,
        review: gtk::Button,
    }
}

impl QwixxView {
    fn setup(&self) {
        self.model()
            .shown()
            .connect(self, |view, ()| view.highlight_pass());
        self.watch(
            &*self.imp().breakpoints,
            &["current-breakpoint"],
            |view, _| view.arrange(),
        );
        self.watch(self.model(), &["solo"], |view, _| view.arrange());
        self.watch(self.model(), &["over", "panel"], |view, _| {
            view.show_ending()
        });
        self.watch(&*self.imp().controls, &["visible"], |view, _| {
            view.show_ending()
        });
    }

    /// In a narrow window, the result card takes the room of the dice and the log.
    fn show_ending(&self) {
        let (imp, model) = (self.imp(), self.model());
        imp.controls
            .set_visible_child_name(if model.over() { "ending" } else { "turn" });
        let is_narrow = imp.breakpoints.current_breakpoint().is_some();
        let is_crowded = is_narrow && model.over() && imp.controls.get_visible();
        imp.tray.set_visible(!is_crowded);
        imp.panel.set_visible(!is_crowded || model.is_solving());
        imp.narrow_sheets.set_vexpand(is_crowded);
    }

    /// A pass stands out when there is nothing better to do.
    fn highlight_pass(&self) {
        let pass = self
            .model()
            .suggestion()
            .filter(|choice| choice.square.is_none());
        for (button, step) in [
            (&self.imp().pass_white, Step::White),
            (&self.imp().pass_color, Step::Color),
        ] {
            button.set_css_class(
                "suggested-action",
                pass.is_some_and(|pass| pass.step == step),
            );
        }
    }

    fn arrange(&self) {
        let imp = self.imp();
        let breakpoint = imp.breakpoints.current_breakpoint();
        let name = match breakpoint {
            Some(_) => "narrow",
            None if self.model().solo() => "solo",
            None => "contest",
        };
        let is_phone = breakpoint.as_ref() == Some(&imp.phone);
        // Moving a widget to another layout takes the focus from it.
        if self.holds_focus() {
            self.soon(|view| _ = view.next_action().map(|next| next.grab_focus()));
        }
        imp.layouts.set_layout_name(name);
        imp.layouts.set_compact_style(is_phone);
        imp.sheets.arrange(
            if is_phone {
                Layout::Compact
            } else {
                Layout::Wide
            },
            breakpoint.is_some(),
        );
        imp.tray.arrange(name != "contest");
        let direction = if name == "contest" {
            gtk::Orientation::Vertical
        } else {
            gtk::Orientation::Horizontal
        };
        imp.turn_buttons.set_orientation(direction);
        imp.verdict.set_orientation(direction);
        self.show_ending();
    }
}

impl GameView for QwixxView {
    type Model = QwixxModel;

    fn for_model(model: &QwixxModel) -> Self {
        Self::new(model)
    }

    fn next_action(&self) -> Option<gtk::Widget> {
        let (imp, model) = (self.imp(), self.model());
        let button = match model.suggestion() {
            Some(choice) => match (choice.square, choice.step) {
                (Some(square), _) => imp.sheets.button(choice.player, square)?,
                (None, Step::White) => imp.pass_white.get(),
                (None, Step::Color) => imp.pass_color.get(),
            },
            None if model.over() && model.solo() => imp.review.get(),
            None if model.over() => imp.again.get(),
            None if imp.roll.is_sensitive() => imp.roll.get(),
            // All that is left is a penalty, which takes a key of its own.
            None => imp.hint.get(),
        };
        Some(button.upcast())
    }
}
