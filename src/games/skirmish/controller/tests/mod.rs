mod camp;
mod fight;

use adw::prelude::*;

use super::*;
use crate::games::heroes::roster::csv::built_in;
use crate::testing::app::{TestApp, window_test};

fn party(controller: &Controller) -> Vec<String> {
    let party = controller.controls.roster.borrow().party();
    party.iter().map(|hero| hero.name.to_string()).collect()
}

fn enlist_brynja(controller: &Rc<Controller>) {
    roster::change(controller, |roster| {
        roster.add(built_in::heroes()[1].clone());
    });
}

/// A dialog that is closing stays on show for a moment.
fn wait_for_page(app: &TestApp) {
    app.wait_until("no dialog is open", || {
        app.window().visible_dialog().is_none()
    });
}
