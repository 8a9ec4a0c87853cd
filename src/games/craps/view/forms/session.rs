use adw::prelude::*;
use adw::subclass::prelude::*;

use super::house::HouseRows;
use crate::engine::MAX_STAKE;
use crate::games::craps::rules::{House, Setup, Table};
use crate::i18n::numbers::whole;
use crate::ui::dialogs::{Form, Problem};

template! {
    /// The choice of table, and the bank.
    pub struct SessionRows(adw::PreferencesGroup) from "/io/github/parlor_games/Parlor/ui/craps/start.ui" {
        casino: gtk::CheckButton,
        bank: adw::EntryRow,
    }
}

/// Adds the rows of a new session to the form, and returns what reads them.
pub fn session(
    form: &Form,
    bank: u64,
    house: House,
) -> impl Fn() -> Result<Setup, Problem> + use<> {
    let rows = SessionRows::default();
    let (casino, bank_row) = (rows.imp().casino.get(), rows.imp().bank.get());
    bank_row.set_text(&whole(bank));
    form.append(&rows);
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
