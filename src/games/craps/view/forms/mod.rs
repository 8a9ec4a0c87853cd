//! The forms of Craps. Each gives its controller a value, or says what is wrong.

mod choice;
mod house;
mod rule;
mod system;
mod trip;

use adw::prelude::*;
use strum::VariantArray;

use self::house::HouseRows;
pub use self::system::SystemForm;
pub use self::trip::TripForm;
use crate::engine::MAX_STAKE;
use crate::games::craps::coach::lesson::Lesson;
use crate::games::craps::rules::{House, Setup, Table};
use crate::games::craps::text::lessons;
use crate::i18n::numbers::whole;
use crate::ui::Ui;
use crate::ui::dialogs::{Form, Problem};

/// Adds the rows of a new session to the form, and returns what reads them.
pub fn session(
    form: &Form,
    bank: u64,
    house: House,
) -> impl Fn() -> Result<Setup, Problem> + use<> {
    let ui = Ui::load("craps/start");
    let (casino, bank_row): (gtk::CheckButton, adw::EntryRow) = (ui.get("casino"), ui.get("bank"));
    bank_row.set_text(&whole(bank));
    form.append(&ui.get::<gtk::Widget>("group"));
    let house = HouseRows::new(form, house);
    casino
        .bind_property("active", &house, "visible")
        .sync_create()
        .build();
    move || {
        let bank = Form::whole(&bank_row, 0..=MAX_STAKE)?;
        Ok(if casino.is_active() {
            Setup::casino(bank, house.read()?)
        } else {
            Setup::new(Table::Classic, bank)
        })
    }
}

/// Reads which lesson is wanted.
pub fn lesson(form: &Form, proposed: Lesson) -> impl Fn() -> Lesson + use<> {
    let (group, mut marks) = (adw::PreferencesGroup::new(), Vec::new());
    for &lesson in Lesson::VARIANTS {
        let mark = gtk::CheckButton::builder()
            .valign(gtk::Align::Center)
            .build();
        mark.set_group(marks.first().map(|(_, first)| first));
        mark.set_active(lesson == proposed);
        let row = adw::ActionRow::builder()
            .use_markup(false)
            .activatable_widget(&mark)
            .build();
        row.set_title(&lessons::title(lesson));
        row.set_subtitle(&lessons::summary(lesson));
        row.add_prefix(&mark);
        group.add(&row);
        marks.push((lesson, mark));
    }
    form.append(&group);
    move || {
        let chosen = marks.iter().find(|(_, mark)| mark.is_active());
        chosen.map_or(proposed, |(lesson, _)| *lesson)
    }
}

/// Reads which of the named systems is to be followed, and its unit.
pub fn follow(
    form: &Form,
    names: &[String],
    chosen: usize,
    unit: u64,
    house: House,
) -> impl Fn() -> Result<(usize, u64), Problem> + use<> {
    let ui = Ui::load("craps/follow");
    let (system, unit_row): (adw::ComboRow, adw::EntryRow) = (ui.get("system"), ui.get("unit"));
    Form::offer(&system, names.iter().cloned(), chosen);
    unit_row.set_text(&whole(unit));
    form.append(&ui.get::<gtk::Widget>("group"));
    move || {
        Ok((
            system.selected() as usize,
            Form::whole(&unit_row, 1..=house.maximum)?,
        ))
    }
}
