use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::games::craps::rules::House;
use crate::i18n::numbers::whole;
use crate::ui::dialogs::{Form, Problem};

template! {
    /// The system to follow, and its unit.
    pub struct FollowRows(adw::PreferencesGroup) from "/io/github/parlor_games/Parlor/ui/craps/follow.ui" {
        system: adw::ComboRow,
        unit: adw::EntryRow,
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
    let rows = FollowRows::default();
    let (system, unit_row) = (rows.imp().system.get(), rows.imp().unit.get());
    Form::offer(&system, names.iter().cloned(), chosen);
    unit_row.set_text(&whole(unit));
    form.append(&rows);
    move || {
        Ok((
            system.selected() as usize,
            Form::whole(&unit_row, 1..=house.maximum)?,
        ))
    }
}
