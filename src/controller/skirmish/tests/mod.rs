mod camp;
mod fight;

use adw::prelude::*;

use super::*;
use crate::store::csv::built_in;
use crate::testing::desk::{Desk, window_test};

fn party(table: &SkirmishTable) -> Vec<String> {
    let party = table.controls.roster.borrow().party();
    party.iter().map(|hero| hero.name.to_string()).collect()
}

fn enlist_brynja(table: &Rc<SkirmishTable>) {
    roster::change(table, |roster| {
        _ = roster.add(built_in::heroes()[1].clone())
    });
}

/// A dialog that is closing stays on show for a moment.
fn wait_for_page(desk: &Desk) {
    desk.wait_until("no dialog is open", || {
        desk.window().visible_dialog().is_none()
    });
}
