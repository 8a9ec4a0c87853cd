//! Small pieces that several of Skirmish's views are made of.

use std::cell::RefCell;

use adw::prelude::*;

use super::paint::token::{self, Look};
use crate::games::skirmish::model::CreatureModel;
use crate::ui::ViewExt;
use crate::ui::widgets::Canvas;

/// Longer lists show this many of their matches, and a search field.
const MOST_SHOWN: u32 = 48;

/// Keeps a canvas painted with a creature's token, and repaints it only when its look changes.
pub fn show_token(canvas: &Canvas, creature: &CreatureModel, look_of: fn(&CreatureModel) -> Look) {
    let shown = RefCell::new(None);
    canvas.watch(creature, &[], move |canvas, creature| {
        let look = look_of(creature);
        if shown.replace(Some(look.clone())).as_ref() != Some(&look) {
            canvas.paint(move |cr, area, _| token::draw(cr, area, &look));
        }
    });
}

pub fn token(creature: &CreatureModel, look_of: fn(&CreatureModel) -> Look) -> Canvas {
    let canvas = Canvas::decoration();
    show_token(&canvas, creature, look_of);
    canvas
}

/// A creature's picture above its name and some lines about it.
pub fn portrait_card(picture: &Canvas, name: &str, lines: &[(String, &str)]) -> gtk::Box {
    let column = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .css_classes(["portrait-card"])
        .build();
    column.append(picture);
    for (text, class) in [(name.to_owned(), "name")].iter().chain(lines) {
        let label = gtk::Label::builder()
            .label(text)
            .css_classes([*class])
            .justify(gtk::Justification::Center);
        let label = label
            .wrap(true)
            .wrap_mode(gtk::pango::WrapMode::WordChar)
            .lines(3)
            .max_width_chars(12);
        column.append(&label.ellipsize(gtk::pango::EllipsizeMode::End).build());
    }
    column
}

/// Makes a button call an action with a creature's ID.
pub fn aim_at(button: &impl IsA<gtk::Actionable>, action: &str, creature: &CreatureModel) {
    button.set_action_target_value(Some(&creature.id().to_variant()));
    button.set_action_name(Some(action));
}

/// The creatures that match the entry, which shows only if there are too many to list.
pub fn searched(creatures: &gio::ListModel, entry: &gtk::SearchEntry) -> gtk::SliceListModel {
    let name =
        gtk::PropertyExpression::new(CreatureModel::static_type(), gtk::Expression::NONE, "name");
    let filter = gtk::StringFilter::new(Some(name));
    entry.bind_property("text", &filter, "search").build();
    entry.set_visible(creatures.n_items() > MOST_SHOWN);
    let matches = gtk::FilterListModel::new(Some(creatures.clone()), Some(filter));
    gtk::SliceListModel::new(Some(matches), 0, MOST_SHOWN)
}

/// The button takes the focus and has the name, so its cell is only layout. A cell with the
/// role Presentation would hide the button from screen readers as well.
pub fn in_flow_box(button: &impl IsA<gtk::Widget>) -> gtk::FlowBoxChild {
    let cell = gtk::FlowBoxChild::builder().child(button).focusable(false);
    cell.accessible_role(gtk::AccessibleRole::Generic).build()
}
