//! What the pointer and the focus do on a spot, on the felt and in the list alike.

use adw::prelude::*;

use crate::games::craps::model::SpotModel;
use crate::ui::ViewExt;

/// Makes a widget bet on the spot or select it, take it down on a right-click, and explain it when pointed at.
pub(super) fn make_spot(
    widget: &(impl IsA<gtk::Actionable> + IsA<gtk::Widget>),
    model: &SpotModel,
) {
    let key = model.key().to_variant();
    widget.set_focus_on_click(false);
    widget.set_action_target_value(Some(&key));
    widget.set_action_name(Some("game.choose-spot"));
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
    widget.take_quick_clicks();
    describe(widget.upcast_ref(), model, &focus);
    pointer.connect_enter(move |pointer, _, _| on_pointer(pointer.upcast_ref(), "game.inspect"));
    focus.connect_enter(move |focus| on_focus(focus.upcast_ref(), "game.select"));
    right_click
        .connect_pressed(move |click, _, _, _| activate(click.upcast_ref(), "game.take-down"));
    widget.add_controller(pointer);
    widget.add_controller(focus);
    widget.add_controller(right_click);
}

/// Keeps the widget's name and look those of the spot.
pub(super) fn show_state(widget: &impl IsA<gtk::Widget>, model: &SpotModel) {
    let properties = ["label", "open", "suggested", "selected", "has-chips"];
    widget.as_ref().watch(model, &properties, |widget, spot| {
        widget.override_accessible_name(&spot.label());
        widget.set_css_class("closed", !spot.open() && !spot.has_chips());
        widget.set_css_class("suggested", spot.suggested());
        widget.set_css_class("selected-bet", spot.selected() && spot.has_chips());
    });
}

/// A screen reader would read each new description of the focused spot in full, after every chip and
/// roll. So one that goes out of date is dropped, and the new one waits until the focus has left.
fn describe(widget: &gtk::Widget, model: &SpotModel, focus: &gtk::EventControllerFocus) {
    widget.reset_relation(gtk::AccessibleRelation::DescribedBy);
    widget.watch(model, &["description"], |widget, model| {
        widget.set_accessible_description(&match widget.is_focus() {
            true => String::new(),
            false => model.description(),
        })
    });
    focus.connect_is_focus_notify(glib::clone!(
        #[weak]
        widget,
        #[weak]
        model,
        move |focus| {
            model.set_focused(focus.is_focus());
            widget.soon(move |widget| {
                if !widget.is_focus() {
                    widget.set_accessible_description(&model.description());
                }
            });
        }
    ));
}

/// The widget on show within `table` that stands for this spot.
pub(super) fn find_spot(table: &impl IsA<gtk::Widget>, model: &SpotModel) -> Option<gtk::Widget> {
    let key = model.key().to_variant();
    let bets_there = |widget: &gtk::Actionable| {
        widget
            .action_name()
            .is_some_and(|name| name == "game.choose-spot")
            && widget.action_target_value().as_ref() == Some(&key)
    };
    table.with_descendants().into_iter().find(|widget| {
        widget.is_mapped()
            && widget.is_focusable()
            && widget.dynamic_cast_ref().is_some_and(bets_there)
    })
}
