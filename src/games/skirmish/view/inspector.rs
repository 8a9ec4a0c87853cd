use adw::prelude::*;
use adw::subclass::prelude::*;

use super::card::CreatureCard;
use super::parts;
use crate::games::skirmish::model::Inspection;
use crate::ui::{REPEAT_KEY, ViewExt};

/// Half of the widest that the dialog gets, in pixels, with its padding.
const HALF_WIDTH: i32 = 164;

template! {
    /// The small dialog about one creature.
    pub struct Inspector(gtk::Popover) from "/io/github/parlor_games/Parlor/ui/skirmish/inspector.ui" {
        card: adw::Bin,
        actions: gtk::Box,
        attack: gtk::Button,
        attack_odds: gtk::Label,
        disarm: gtk::Button,
        disarm_odds: gtk::Label,
        walk_first: gtk::Label,
    }
}

impl Inspector {
    fn new(inspection: &Inspection) -> Self {
        let inspector: Self = glib::Object::new();
        let (imp, creature) = (inspector.imp(), &inspection.creature);
        imp.card.set_child(Some(&CreatureCard::new(creature)));
        // By touch under X11, a tap beside a popover does not close it.
        let tap = gtk::GestureClick::builder().touch_only(true).build();
        tap.connect_released(glib::clone!(
            #[weak]
            inspector,
            move |_, _, _, _| inspector.popdown()
        ));
        imp.card.add_controller(tap);
        imp.actions.set_visible(inspection.attack.is_some());
        imp.walk_first.set_visible(inspection.needs_walk);
        imp.attack_odds
            .set_label(inspection.attack.as_deref().unwrap_or_default());
        imp.disarm_odds
            .set_label(inspection.disarm.as_deref().unwrap_or_default());
        parts::aim_at(&*imp.attack, "game.attack-creature", creature);
        parts::aim_at(&*imp.disarm, "game.disarm-creature", creature);
        inspector
    }
}

/// Points at `place`, which is in the coordinates of `parent`.
pub fn show(
    parent: &impl IsA<gtk::Widget>,
    place: &gtk::gdk::Rectangle,
    inspection: &Inspection,
) -> gtk::Popover {
    let (inspector, creature) = (Inspector::new(inspection), &inspection.creature);
    let popover: gtk::Popover = inspector.clone().upcast();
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
        Some(_) if inspection.needs_walk => inspector.imp().walk_first.text().into(),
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
