//! The four figures of each system in one small table, for where the cards do not fit side by side.

use adw::prelude::*;

use crate::games::craps::model::lab::ResultModel;

pub fn fill(table: &gtk::Grid, systems: &[ResultModel]) {
    let label = |text: &str, class: &str| {
        let label = gtk::Label::builder()
            .label(text)
            .css_classes([class])
            .wrap(true);
        label
            .wrap_mode(gtk::pango::WrapMode::WordChar)
            .xalign(0.0)
            .yalign(1.0)
            .build()
    };
    let headings = [
        tr!("Cost of an Hour"),
        // Translators: a column of percentages.
        tr!("Bank Lasts"),
        tr!("Bank for 9 in 10"),
        // Translators: a column of percentages.
        tr!("Goal Before Broke"),
    ];
    for (column, heading) in (0..).zip(&headings) {
        table.attach(&label(heading, "caption"), column, 0, 1, 1);
    }
    for (row, system) in (1..).step_by(2).zip(systems) {
        let name = label(&system.name(), "caption-heading");
        name.set_margin_top(6);
        table.attach(&name, 0, row, headings.len() as i32, 1);
        for (column, answer) in (0..).zip(system.answers()) {
            let figure = label("", "numeric");
            answer
                .bind_property("figure", &figure, "label")
                .sync_create()
                .build();
            table.attach(&figure, column, row + 1, 1, 1);
        }
    }
}
