//! The small dialog about one creature.

use adw::prelude::*;

use super::card::CreatureCard;
use super::parts;
use crate::games::skirmish::model::Inspection;
use crate::ui::{REPEAT_KEY, Ui, ViewExt};

/// Half of the widest that the dialog gets, in pixels, with its padding.
const HALF_WIDTH: i32 = 164;

/// Points at `place`, which is in the coordinates of `parent`.
pub fn show(
    parent: &impl IsA<gtk::Widget>,
    place: &gtk::gdk::Rectangle,
    inspection: &Inspection,
) -> gtk::Popover {
    let (ui, creature) = (Ui::load("skirmish/inspector"), &inspection.creature);
    let popover: gtk::Popover = ui.get("inspector");
    ui.get::<adw::Bin>("card")
        .set_child(Some(&CreatureCard::new(creature)));
    ui.get::<gtk::Widget>("actions")
        .set_visible(inspection.attack.is_some());
    ui.get::<gtk::Widget>("walk_first")
        .set_visible(inspection.needs_walk);
    for (name, odds) in [
        ("attack", &inspection.attack),
        ("disarm", &inspection.disarm),
    ] {
        ui.get::<gtk::Label>(&format!("{name}_odds"))
            .set_label(odds.as_deref().unwrap_or_default());
        parts::aim_at(
            &ui.get::<gtk::Button>(name),
            &format!("game.{name}-creature"),
            creature,
        );
    }
    popover.set_accessible_name(&creature.name());
    popover.set_accessible_description(&creature.figures());
    if let Some(content) = popover.child() {
        content.repaint_once_shown();
    }
    popover.set_parent(parent);
    popover.reach_first(REPEAT_KEY, "app.repeat");
    point_within(&popover, parent.as_ref(), place);
    let opener = parent
        .root()
        .and_then(|root| root.focus())
        .map(|focus| focus.downgrade());
    popover.connect_closed(move |popover| {
        if let Some(root) = popover.root().filter(|_| popover.holds_focus()) {
            root.set_focus(opener.as_ref().and_then(glib::WeakRef::upgrade).as_ref());
        }
        // Not at once, since a button's action is looked up through its parents.
        popover.soon(WidgetExt::unparent);
    });
    popover.popup();
    let remark = match &inspection.attack {
        Some(_) if inspection.needs_walk => ui.get::<gtk::Label>("walk_first").text().into(),
        Some(_) => String::new(),
        // With no button to take the focus, a screen reader would not notice the dialog.
        None => [
            creature.name(),
            creature.figures(),
            tr!("Escape closes this"),
        ]
        .join("\n"),
    };
    parent.speak(&remark);
    popover
}

/// GTK keeps a popover on the screen, but not in the window. One that is moved aside has no arrow.
fn point_within(popover: &gtk::Popover, parent: &gtk::Widget, place: &gtk::gdk::Rectangle) {
    let (center, margin) = (
        place.x() + place.width() / 2,
        HALF_WIDTH.min(parent.width() / 2),
    );
    let shift = center.clamp(margin, parent.width() - margin) - center;
    let mut anchor = *place;
    anchor.set_x(place.x() + shift);
    popover.set_pointing_to(Some(&anchor));
    popover.set_has_arrow(shift.abs() <= place.width() / 2);
    if place.y() + place.height() > parent.height() / 2 {
        popover.set_position(gtk::PositionType::Top);
    }
}
