use adw::prelude::*;

use crate::games::qwixx::rules::{Edition, Level, MAX_PLAYERS, Player, Setup};
use crate::games::qwixx::text::{default_name, level_name};
use crate::ui::dialogs::{Form, Problem};
use crate::ui::{Ui, ViewExt};

/// Who can sit in a seat, in the order of the drop-down.
const KINDS: [Option<Level>; 4] = [
    None,
    Some(Level::Easy),
    Some(Level::Normal),
    Some(Level::Hard),
];

/// The rows that set up a new game.
pub struct StartForm {
    ui: Ui,
    seats: Vec<(adw::EntryRow, gtk::DropDown)>,
}

impl StartForm {
    /// Adds the rows to a form, filled in as for the last game.
    pub fn new(form: &Form, last: &Setup, own_dice: bool) -> Self {
        let ui = Ui::load("qwixx/start");
        let (rules, count): (adw::ToggleGroup, adw::ToggleGroup) =
            (ui.get("rules"), ui.get("count"));
        rules.set_active((last.rules == Edition::Practice).into());
        ui.get::<adw::SwitchRow>("five_crosses")
            .set_active(last.five_crosses);
        ui.get::<adw::SwitchRow>("own_dice").set_active(own_dice);
        let seats: Vec<_> = (0..MAX_PLAYERS)
            .map(|seat| seat_row(seat, last.players.get(seat)))
            .collect();
        for (seat, (row, _)) in (0_u32..).zip(&seats) {
            count.add(
                adw::Toggle::builder()
                    .label(crate::i18n::numbers::whole(seat + 1))
                    .build(),
            );
            ui.get::<adw::PreferencesGroup>("players").add(row);
            row.watch(&count, &["active"], move |row, count| {
                row.set_visible(seat <= count.active())
            });
        }
        count.set_active(last.players.len() as u32 - 1);
        ui.get::<gtk::Widget>("five_crosses")
            .watch(&rules, &["active"], |row, rules| {
                row.set_visible(rules.active() == 1)
            });
        count.watch(&rules, &["active"], |count, rules| {
            count.set_sensitive(rules.active() == 0);
            if rules.active() == 1 {
                count.set_active(0);
            }
        });
        form.append(&ui.get::<gtk::Widget>("players"));
        form.append(&ui.get::<gtk::Widget>("options"));
        Self { ui, seats }
    }

    pub fn own_dice(&self) -> bool {
        self.ui.get::<adw::SwitchRow>("own_dice").is_active()
    }

    pub fn setup(&self) -> Result<Setup, Problem> {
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
                computer: KINDS.get(kind.selected() as usize).copied().flatten(),
            });
        }
        let is_practice = self.ui.get::<adw::ToggleGroup>("rules").active() == 1;
        Ok(Setup {
            rules: if is_practice {
                Edition::Practice
            } else {
                Edition::Official
            },
            five_crosses: is_practice && self.ui.get::<adw::SwitchRow>("five_crosses").is_active(),
            players,
        })
    }
}

fn seat_row(seat: usize, player: Option<&Player>) -> (adw::EntryRow, gtk::DropDown) {
    let title = tr!("Player {number}", number = seat + 1);
    let name = player.map_or_else(|| default_name(seat), |player| player.name.clone());
    let row = adw::EntryRow::builder()
        .title(title)
        .text(name.as_str())
        .activates_default(true)
        .build();

    let labels =
        KINDS.map(|kind| kind.map_or_else(|| trc!("kind of player", "Person"), level_name));
    let kind = gtk::DropDown::from_strings(&labels.each_ref().map(String::as_str));
    let computer = player.map_or(Some(Level::Normal), |player| player.computer);
    kind.set_selected(KINDS.iter().position(|kind| *kind == computer).unwrap_or(0) as u32);
    kind.set_width_request(104);
    kind.set_valign(gtk::Align::Center);
    let purpose = tr!(
        "Player {number}: a person, or a computer of this level",
        number = seat + 1
    );
    kind.set_tooltip_text(Some(&purpose));
    kind.set_accessible_name(&purpose);
    row.add_suffix(&kind);
    (row, kind)
}
