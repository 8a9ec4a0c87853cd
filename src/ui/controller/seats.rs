//! What the games with named players do alike: seating the last table, and correcting a name.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use adw::prelude::*;

use super::{Controls, GameController};
use crate::engine::{AnyRecord, Coached, Game, Name, Player, Position, Record};
use crate::i18n::translate::list;
use crate::ui::dialogs::{Form, Problem, Seats, name_row};
use crate::ui::{Command, Part};

/// The controls of a mode whose players have names.
pub trait SeatedControls: Controls {
    const SEATS: Seats;

    /// Begins a game for these players, and otherwise like the one before.
    fn seat(controller: &Rc<GameController<Self>>, players: Vec<Player>);
}

#[derive(Default)]
pub(super) struct SeatWatch {
    /// The controller's revision when the players were last noted.
    noted_at: Cell<Option<u64>>,
    /// The change of the last table after which this page was played on without taking the offer.
    passed_over: Cell<Option<u32>>,
    /// A game's number, and all who have sat at it. Someone who has gone broke is still of the party.
    company: RefCell<Option<(u32, Vec<Player>)>>,
}

impl SeatWatch {
    fn company_of<G: Coached>(&self, record: &Record<G>) -> Vec<Player> {
        let known =
            (self.company.take()).filter(|(seed, _)| *seed == record.seed() && G::HAS_OPEN_SEATS);
        let mut company = known.map_or_else(|| record.all_players(), |(_, company)| company);
        let mut newcomers = record.game().seated();
        newcomers.retain(|player| !company.contains(player));
        company.append(&mut newcomers);
        self.company.replace(Some((record.seed(), company.clone())));
        company
    }
}

impl<C: SeatedControls> GameController<C> {
    pub fn last_table_command() -> Command<Self> {
        let seat = |controller: &Rc<Self>| {
            controller.confirm_replacing(&tr!("Leave This Game?"), &tr!("_Leave"), |controller| {
                if let Some(players) = controller.other_lineup() {
                    C::seat(controller, players);
                }
            })
        };
        Command::new(tr!("Seat the Last Table"), "<Control>t", seat)
            .keys_only()
            .when(|controller| controller.other_lineup().is_some())
    }

    pub fn names_command() -> Command<Self> {
        Command::new(
            tr!("Correct a Nam_e…"),
            "<Control><Shift>n",
            Self::ask_for_names,
        )
        .when(|controller| controller.is(|game| game.seated().iter().any(Player::is_person)))
        .shown_when(|controller| controller.is_ordinary())
    }

    /// For `Controls::settled`. It notes who is playing, and offers the last table if that is another.
    pub fn watch_seats(self: &Rc<Self>) {
        let (watch, people) = (&self.seat_watch, self.context.people());
        let Some((players, is_own, is_played)) = self.record().map(|record| {
            let is_own = record.marks().copied.is_none();
            (watch.company_of(&record), is_own, record.is_played())
        }) else {
            return;
        };
        match watch.noted_at.replace(Some(self.revision.get())) {
            None => {
                watch.passed_over.set(is_played.then_some(0));
                let this = self.this.clone();
                people.connect_changed(&self.page_state, move |_| {
                    if let Some(controller) = this.upgrade() {
                        controller.offer_last_lineup();
                    }
                });
                self.context.read_people_from_history();
            }
            Some(revision) if revision != self.revision.get() => {
                if is_own {
                    self.context
                        .change_people(|people| people.note_lineup(&players));
                }
                watch.passed_over.set(Some(people.table_changes()));
            }
            Some(_) => {}
        }
        self.offer_last_lineup();
    }

    /// The last table, if it fits this game and is not the one that sits here.
    fn other_lineup(&self) -> Option<Vec<Player>> {
        let people = self.context.people().get();
        let table = C::SEATS
            .fit(people.last_lineup())
            .filter(|_| self.is_ordinary())?;
        let seated = people.brought_up_to_date(&self.record()?.game().seated());
        let is_missing = |player: &Player| player.is_person() && !seated.contains(player);
        table.iter().any(is_missing).then_some(table)
    }

    fn offer_last_lineup(&self) {
        let is_open =
            self.seat_watch.passed_over.get() != Some(self.context.people().table_changes());
        let offer = self.other_lineup().filter(|_| is_open).map(|table| {
            let names = list(table.iter().map(|player| &player.name));
            tr!("Last table: {names}", names = names)
        });
        self.page_state.set_lineup_offer(offer.unwrap_or_default());
        self.refresh();
    }

    fn ask_for_names(self: &Rc<Self>) {
        let (form, group) = (
            Form::new(&tr!("Correct a Name"), &tr!("_Done")),
            adw::PreferencesGroup::new(),
        );
        group.set_description(Some(&tr!("This changes only the game on the table.")));
        let players = self.game().map(|game| game.seated()).unwrap_or_default();
        let mut rows = Vec::new();
        for (seat, player) in players
            .iter()
            .enumerate()
            .filter(|(_, player)| player.is_person())
        {
            let row = name_row(Some(&player.name));
            row.set_title(Name::placeholder(seat).as_str());
            group.add(&row);
            rows.push((player.name.clone(), row));
        }
        form.append(&group);
        form.dialog().set_focus(rows.first().map(|(_, row)| row));
        let controller = self.clone();
        form.present(&self.context.window, move || {
            let is_edited = |(old, row): &&(Name, adw::EntryRow)| {
                !["", old.as_str()].contains(&row.text().trim())
            };
            let edited = Vec::from_iter(rows.iter().filter(is_edited));
            let mut taken = Vec::from_iter(players.iter().map(|player| player.name.clone()));
            taken.retain(|name| edited.iter().all(|(old, _)| old != name));
            let mut changes = Vec::new();
            for (old, row) in edited {
                let new = Form::free_name(row, &taken)?;
                taken.extend(new.clone());
                changes.extend(new.map(|new| (old.clone(), new)));
            }
            controller.correct_names(&changes)
        });
    }

    /// Takes each old name with its new one.
    fn correct_names(&self, changes: &[(Name, Name)]) -> Result<(), Problem> {
        let new_name = |name: &Name| Some(changes.iter().find(|(old, _)| old == name)?.1.clone());
        let renamed = self.record().map(|record| record.renamed(&new_name));
        let Some(record) = renamed
            .filter(|_| !changes.is_empty())
            .transpose()
            .map_err(Problem::new)?
        else {
            return Ok(());
        };
        self.seat(Some(record));
        self.seat_watch.company.take();
        self.with_autosave(|autosave| autosave.rewrite());
        self.save();
        self.context.change_people(|people| {
            changes.iter().for_each(|(old, _)| people.drop_slip(old));
            changes
                .iter()
                .filter(|(_, new)| !new.is_placeholder())
                .for_each(|(_, new)| people.welcome(new));
        });
        self.context.read_people_from_history();
        self.show_whole_state(|record| Position::newly_opened(record));
        let names = list(changes.iter().map(|(_, new)| new));
        self.page_state
            .announce_as(Part::Outcome, &tr!("Corrected: {names}", names = names));
        self.advance();
        Ok(())
    }
}
