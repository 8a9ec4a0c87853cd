//! The forms that set up a new game and a new score pad.

use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::games::qwixx::rules::{Edition, Layout, MAX_PLAYERS, Setup, pad};
use crate::games::qwixx::text::layout_name;
use crate::ui::dialogs::{Form, Problem, Seating, Seats};
use crate::ui::{Context, ViewExt};

pub const GAME_SEATS: Seats = Seats {
    fewest: 1,
    most: MAX_PLAYERS,
    has_computers: true,
};
pub const PAD_SEATS: Seats = Seats {
    has_computers: false,
    ..GAME_SEATS
};

template! {
    /// The rules, the sheet and the dice of a new game.
    pub struct OptionRows(adw::PreferencesGroup) from "/io/github/parlor_games/Parlor/ui/qwixx/start.ui" {
        rules: adw::ToggleGroup,
        sheet: adw::ComboRow,
        five_crosses: adw::SwitchRow,
        own_dice: adw::SwitchRow,
    }
}

/// The form, filled in as for the last game, its Own Dice switch, and a function that reads the setup.
pub fn for_game(
    context: &Rc<Context>,
    last: &Setup,
    own_dice: bool,
) -> (
    Form,
    adw::SwitchRow,
    impl Fn() -> Result<Setup, Problem> + use<>,
) {
    let form = Form::new(&tr!("New Game"), &tr!("_Start"));
    let seating = Seating::new(&form, context, GAME_SEATS, &last.players);
    let options = add_options(&form, last.sheet);
    let imp = options.imp();
    let (rules, sheet) = (imp.rules.get(), imp.sheet.get());
    let (five_crosses, dice) = (imp.five_crosses.get(), imp.own_dice.get());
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
        Ok(setup)
    };
    (form, dice, answers)
}

/// Like `for_game`, with no computers and no choice of rules.
pub fn for_pad(
    context: &Rc<Context>,
    last: &pad::Setup,
    is_under_way: bool,
) -> (Form, impl Fn() -> Result<pad::Setup, Problem> + use<>) {
    let form = Form::new(&tr!("New Game"), &tr!("_Start"));
    let seating = Seating::new(&form, context, PAD_SEATS, &last.players);
    let options = add_options(&form, last.sheet);
    let (imp, sheet) = (options.imp(), options.imp().sheet.get());
    imp.rules.set_visible(false);
    imp.five_crosses.set_visible(false);
    imp.own_dice.set_visible(false);
    if is_under_way {
        let warning = gtk::Label::builder()
            .label(tr!("The game under way moves to the history."))
            .css_classes(["caption-heading"])
            .wrap(true)
            .xalign(0.0)
            .build();
        form.append(&warning);
    }
    let answers = move || Ok(pad::Setup::new(seating.players()?, chosen_layout(&sheet)));
    (form, answers)
}

fn add_options(form: &Form, layout: Layout) -> OptionRows {
    let options: OptionRows = glib::Object::new();
    Form::offer(
        &options.imp().sheet,
        Layout::ALL.map(layout_name),
        layout as usize,
    );
    form.append(&options);
    options
}

fn chosen_layout(sheet: &adw::ComboRow) -> Layout {
    let chosen = Layout::ALL.get(sheet.selected() as usize);
    chosen.copied().unwrap_or_default()
}
