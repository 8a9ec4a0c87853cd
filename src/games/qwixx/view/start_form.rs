//! The forms that set up a new game and a new score pad.

use std::rc::Rc;

use adw::prelude::*;

use crate::games::qwixx::rules::{Edition, Layout, MAX_PLAYERS, Setup, pad};
use crate::games::qwixx::text::layout_name;
use crate::ui::dialogs::{Form, Problem, Seating, Seats};
use crate::ui::{Context, Ui, ViewExt};

pub const GAME_SEATS: Seats = Seats {
    fewest: 1,
    most: MAX_PLAYERS,
    has_computers: true,
};
pub const PAD_SEATS: Seats = Seats {
    has_computers: false,
    ..GAME_SEATS
};

/// The form, filled in as for the last game, and what reads its setup and its Own Dice switch.
pub fn for_game(
    context: &Rc<Context>,
    last: &Setup,
    own_dice: bool,
) -> (Form, impl Fn() -> Result<(Setup, bool), Problem> + use<>) {
    let form = Form::new(&tr!("New Game"), &tr!("_Start"));
    let seating = Seating::new(&form, context, GAME_SEATS, &last.players);
    let (ui, sheet) = add_options(&form, last.sheet);
    let rules: adw::ToggleGroup = ui.get("rules");
    let [five_crosses, dice] = ["five_crosses", "own_dice"].map(|id| ui.get::<adw::SwitchRow>(id));
    let is_practice = |rules: &adw::ToggleGroup| rules.active() == 1;
    rules.set_active((last.rules == Edition::Practice).into());
    five_crosses.set_active(last.five_crosses);
    dice.set_active(own_dice);
    five_crosses.watch(&rules, &["active"], move |row, rules| {
        row.set_visible(is_practice(rules))
    });
    let seats = Rc::downgrade(&seating);
    sheet.watch(&rules, &["active"], move |row, rules| {
        row.set_visible(!is_practice(rules));
        if let Some(seating) = seats.upgrade() {
            seating.limit_to(if is_practice(rules) { 1 } else { MAX_PLAYERS });
        }
    });
    let answers = move || {
        let (edition, layout) = match is_practice(&rules) {
            true => (Edition::Practice, Layout::Classic),
            false => (Edition::Official, chosen_layout(&sheet)),
        };
        let setup = Setup {
            rules: edition,
            five_crosses: edition == Edition::Practice && five_crosses.is_active(),
            players: seating.players()?,
            sheet: layout,
            first: 0,
            wins: Vec::new(),
        };
        Ok((setup, dice.is_active()))
    };
    (form, answers)
}

/// Like `for_game`, with no computers and no choice of rules.
pub fn for_pad(
    context: &Rc<Context>,
    last: &pad::Setup,
    is_under_way: bool,
) -> (Form, impl Fn() -> Result<pad::Setup, Problem> + use<>) {
    let form = Form::new(&tr!("New Game"), &tr!("_Start"));
    let seating = Seating::new(&form, context, PAD_SEATS, &last.players);
    let (ui, sheet) = add_options(&form, last.sheet);
    for id in ["rules", "five_crosses", "own_dice", "rules_note"] {
        ui.get::<gtk::Widget>(id).set_visible(false);
    }
    if is_under_way {
        form.append(&ui.get::<gtk::Widget>("replaces"));
    }
    let answers = move || Ok(pad::Setup::new(seating.players()?, chosen_layout(&sheet)));
    (form, answers)
}

fn add_options(form: &Form, layout: Layout) -> (Ui, adw::ComboRow) {
    let ui = Ui::load("qwixx/start");
    let sheet: adw::ComboRow = ui.get("sheet");
    Form::offer(&sheet, Layout::ALL.map(layout_name), layout as usize);
    form.append(&ui.get::<gtk::Widget>("options"));
    (ui, sheet)
}

fn chosen_layout(sheet: &adw::ComboRow) -> Layout {
    let chosen = Layout::ALL.get(sheet.selected() as usize);
    chosen.copied().unwrap_or_default()
}
