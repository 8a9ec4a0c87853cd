//! The forms that set up a new game and a new score pad.

use adw::prelude::*;

use crate::engine::Name;
use crate::games::qwixx::rules::{Edition, Layout, Level, MAX_PLAYERS, Player, Setup, pad};
use crate::games::qwixx::text::{computer_name, default_name, layout_name, level_name};
use crate::i18n::numbers::whole;
use crate::ui::dialogs::{Form, Problem};
use crate::ui::{Ui, ViewExt};

/// Who can sit in a seat, in the order of the drop-down.
const KINDS: [Option<Level>; 4] = [
    None,
    Some(Level::Easy),
    Some(Level::Normal),
    Some(Level::Hard),
];

/// The form, filled in as for the last game, and what reads its setup and its Own Dice switch.
pub fn for_game(
    last: &Setup,
    own_dice: bool,
) -> (Form, impl Fn() -> Result<(Setup, bool), Problem> + use<>) {
    let (form, rows) = Rows::new(&last.players, last.sheet, true);
    let (rules, count): (adw::ToggleGroup, adw::ToggleGroup) =
        (rows.ui.get("rules"), rows.ui.get("count"));
    let [five_crosses, dice] =
        ["five_crosses", "own_dice"].map(|id| rows.ui.get::<adw::SwitchRow>(id));
    let is_practice = |rules: &adw::ToggleGroup| rules.active() == 1;
    rules.set_active((last.rules == Edition::Practice).into());
    five_crosses.set_active(last.five_crosses);
    dice.set_active(own_dice);
    five_crosses.watch(&rules, &["active"], move |row, rules| {
        row.set_visible(is_practice(rules))
    });
    rows.sheet().watch(&rules, &["active"], move |row, rules| {
        row.set_visible(!is_practice(rules))
    });
    count.watch(&rules, &["active"], move |count, rules| {
        count.set_sensitive(!is_practice(rules));
        if is_practice(rules) {
            count.set_active(0);
        }
    });
    let answers = move || {
        let is_practice = is_practice(&rules);
        let setup = Setup {
            rules: if is_practice {
                Edition::Practice
            } else {
                Edition::Official
            },
            five_crosses: is_practice && five_crosses.is_active(),
            players: rows.players()?,
            sheet: if is_practice {
                Layout::Classic
            } else {
                rows.layout()
            },
            first: 0,
            wins: Vec::new(),
        };
        Ok((setup, dice.is_active()))
    };
    (form, answers)
}

/// Like `for_game`, with no computers and no choice of rules.
pub fn for_pad(
    last: &pad::Setup,
    is_under_way: bool,
) -> (Form, impl Fn() -> Result<pad::Setup, Problem> + use<>) {
    let (form, rows) = Rows::new(&last.players, last.sheet, false);
    for id in [
        "computers_note",
        "rules",
        "five_crosses",
        "own_dice",
        "rules_note",
    ] {
        rows.ui.get::<gtk::Widget>(id).set_visible(false);
    }
    if is_under_way {
        form.append(&rows.ui.get::<gtk::Widget>("replaces"));
    }
    let answers = move || {
        Ok(pad::Setup {
            players: rows.players()?,
            sheet: rows.layout(),
            first: 0,
            wins: Vec::new(),
        })
    };
    (form, answers)
}

struct Rows {
    ui: Ui,
    seats: Vec<(adw::EntryRow, gtk::DropDown)>,
}

impl Rows {
    fn new(players: &[Player], layout: Layout, has_computers: bool) -> (Form, Self) {
        let (form, ui) = (
            Form::new(&tr!("New Game"), &tr!("_Start")),
            Ui::load("qwixx/start"),
        );
        let count: adw::ToggleGroup = ui.get("count");
        let seat = |seat| {
            let computer = has_computers.then_some(Level::Normal);
            let newcomer = Player {
                name: usual_name(seat, computer),
                computer,
            };
            let (row, kind) = seat_row(seat, players.get(seat).unwrap_or(&newcomer));
            kind.set_visible(has_computers);
            count.add(adw::Toggle::builder().label(whole(seat + 1)).build());
            ui.get::<adw::PreferencesGroup>("players").add(&row);
            row.watch(&count, &["active"], move |row, count| {
                row.set_visible(seat as u32 <= count.active())
            });
            (row, kind)
        };
        let seats = (0..MAX_PLAYERS).map(seat).collect();
        count.set_active(players.len() as u32 - 1);
        form.append(&ui.get::<gtk::Widget>("players"));
        form.append(&ui.get::<gtk::Widget>("options"));
        let rows = Self { ui, seats };
        rows.sheet().set_model(Some(
            &Layout::ALL
                .map(layout_name)
                .into_iter()
                .collect::<gtk::StringList>(),
        ));
        rows.sheet().set_selected(layout as u32);
        (form, rows)
    }

    fn sheet(&self) -> adw::ComboRow {
        self.ui.get("sheet")
    }

    fn layout(&self) -> Layout {
        Layout::ALL
            .get(self.sheet().selected() as usize)
            .copied()
            .unwrap_or_default()
    }

    fn players(&self) -> Result<Vec<Player>, Problem> {
        let mut players: Vec<Player> = Vec::new();
        for (row, kind) in self.seats.iter().filter(|(row, _)| row.get_visible()) {
            let name = Form::name(row)?;
            if players
                .iter()
                .any(|player| player.name.eq_ignoring_case(&name))
            {
                return Err(Problem::in_row(row, tr!("Another player has this name")));
            }
            players.push(Player {
                name,
                computer: chosen_kind(kind),
            });
        }
        Ok(players)
    }
}

fn usual_name(seat: usize, computer: Option<Level>) -> Name {
    computer.map_or_else(|| default_name(seat), |level| computer_name(level, seat))
}

fn chosen_kind(kind: &gtk::DropDown) -> Option<Level> {
    KINDS.get(kind.selected() as usize).copied().flatten()
}

fn seat_row(seat: usize, player: &Player) -> (adw::EntryRow, gtk::DropDown) {
    let row = adw::EntryRow::builder()
        .title(tr!("Player {number}", number = seat + 1))
        .text(player.name.as_str())
        .activates_default(true)
        .build();
    let labels =
        KINDS.map(|kind| kind.map_or_else(|| trc!("kind of player", "Person"), level_name));
    let kind = gtk::DropDown::from_strings(&labels.each_ref().map(String::as_str));
    kind.set_selected(
        KINDS
            .iter()
            .position(|kind| *kind == player.computer)
            .unwrap_or(0) as u32,
    );
    kind.set_width_request(104);
    kind.set_valign(gtk::Align::Center);
    let purpose = tr!(
        "Player {number}: a person, or a computer of this level",
        number = seat + 1
    );
    kind.set_tooltip_text(Some(&purpose));
    kind.set_accessible_name(&purpose);
    row.add_suffix(&kind);
    // A name that was typed stays. Any other follows the kind of player.
    kind.connect_selected_notify(glib::clone!(
        #[weak]
        row,
        move |kind| {
            if KINDS
                .iter()
                .any(|kind| usual_name(seat, *kind).as_str() == row.text())
            {
                row.set_text(usual_name(seat, chosen_kind(kind)).as_str());
            }
        }
    ));
    (row, kind)
}
