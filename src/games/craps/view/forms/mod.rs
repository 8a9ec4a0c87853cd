//! The forms of Craps. Each gives its controller a value, or says what is wrong.

mod house;
mod rule;
mod system;

use adw::prelude::*;

use self::house::HouseRows;
pub use self::system::SystemForm;
use crate::engine::MAX_STAKE;
use crate::games::craps::coach::lab::{Experiment, MAX_ROLLS, MAX_SESSIONS};
use crate::games::craps::rules::{House, Setup, Table};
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
        .bind_property("active", house.group(), "visible")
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

pub fn experiment(
    form: &Form,
    old: Experiment,
) -> impl Fn() -> Result<Experiment, Problem> + use<> {
    let ui = Ui::load("craps/experiment");
    let values = [
        ("bank", Some(old.bank)),
        ("unit", Some(old.unit)),
        ("rolls", Some(old.rolls)),
        ("sessions", Some(old.sessions)),
        ("win_limit", old.win_limit),
        ("loss_limit", old.loss_limit),
    ];
    let [bank, unit, rolls, sessions, win_limit, loss_limit] = values.map(|(id, value)| {
        let row: adw::EntryRow = ui.get(id);
        row.set_text(&value.map(whole).unwrap_or_default());
        row
    });
    form.append(&ui.get::<gtk::Widget>("group"));
    let house = HouseRows::new(form, old.house);
    move || {
        let limit = |row: &adw::EntryRow| {
            (!row.text().trim().is_empty())
                .then(|| Form::whole(row, 1..=MAX_STAKE))
                .transpose()
        };
        let house = house.read()?;
        Ok(Experiment {
            house,
            bank: Form::whole(&bank, 0..=MAX_STAKE)?,
            unit: Form::whole(&unit, house.minimum..=house.maximum)?,
            rolls: Form::whole(&rolls, 1..=MAX_ROLLS)?,
            sessions: Form::whole(&sessions, 1..=MAX_SESSIONS)?,
            win_limit: limit(&win_limit)?,
            loss_limit: limit(&loss_limit)?,
            seed: old.seed,
        })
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
            Form::whole(&unit_row, house.minimum..=house.maximum)?,
        ))
    }
}
