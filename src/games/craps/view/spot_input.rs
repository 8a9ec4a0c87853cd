//! What the pointer and the focus do on a spot, on the felt and in the list alike.

use adw::prelude::*;

use crate::games::craps::model::SpotModel;
use crate::ui::ViewExt;

/// Makes a widget bet on the spot, take it down on a right-click, and explain it when pointed at.
pub(super) fn make_spot(
    widget: &(impl IsA<gtk::Actionable> + IsA<gtk::Widget>),
    model: &SpotModel,
) {
    let key = model.key().to_variant();
    widget.set_focus_on_click(false);
    widget.set_action_target_value(Some(&key));
    widget.set_action_name(Some("game.bet"));
    let activate = move |controller: &gtk::EventController, action| {
        if let Some(widget) = controller.widget() {
            widget.run_action(action, Some(&key));
        }
    };
    let pointer = gtk::EventControllerMotion::new();
    let focus = gtk::EventControllerFocus::new();
    let right_click = gtk::GestureClick::builder()
        .button(gtk::gdk::BUTTON_SECONDARY)
        .build();
    let [on_pointer, on_focus] = [activate.clone(), activate.clone()];
    pointer.connect_enter(move |pointer, _, _| on_pointer(pointer.upcast_ref(), "game.inspect"));
    focus.connect_enter(move |focus| on_focus(focus.upcast_ref(), "game.select"));
    right_click
        .connect_pressed(move |click, _, _, _| activate(click.upcast_ref(), "game.take-down"));
    widget.add_controller(pointer);
    widget.add_controller(focus);
    widget.add_controller(right_click);
}
