//! The rows of the New Game and New Match dialogs.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use adw::prelude::*;

use super::forms::DEFAULT_POINTS;
use crate::engine::{MAX_STAKE, Name};
use crate::games::forty_two::rules::{
    Entrant, Level, MATCH_LENGTHS, MATCH_PLAYERS, MAX_PLAYERS, MatchSetup, Move,
};
use crate::games::forty_two::text::{matches, player_name};
use crate::i18n::numbers;
use crate::ui::dialogs::{Form, Problem};
use crate::ui::{Ui, ViewExt};

/// In the order of a seat's drop-down.
const KINDS: [Option<Level>; 4] = [
    None,
    Some(Level::Easy),
    Some(Level::Normal),
    Some(Level::Hard),
];

struct EntrantRow {
    name: adw::EntryRow,
    kind: gtk::DropDown,
    remove: gtk::Button,
}

/// The part of a form that seats everyone.
pub struct Seating {
    ui: Ui,
    is_match: bool,
    rows: RefCell<Vec<EntrantRow>>,
}

impl Seating {
    pub fn for_free_play(form: &Form, names: &[String]) -> Rc<Self> {
        let seating = Self::new(form, false);
        for name in names {
            seating.add_row(name, None);
        }
        if names.is_empty() {
            seating.add_newcomer();
        }
        seating
            .ui
            .get::<adw::EntryRow>("points")
            .set_text(&numbers::whole(DEFAULT_POINTS));
        seating
    }

    pub fn for_match(form: &Form, setup: &MatchSetup) -> Rc<Self> {
        let seating = Self::new(form, true);
        for entrant in &setup.players {
            seating.add_row(entrant.name.as_str(), entrant.computer);
        }
        let rounds: adw::ComboRow = seating.ui.get("rounds");
        rounds.set_model(Some(&gtk::StringList::from_iter(
            MATCH_LENGTHS.map(numbers::whole),
        )));
        let chosen = MATCH_LENGTHS
            .iter()
            .position(|length| *length == setup.rounds);
        rounds.set_selected(chosen.unwrap_or(0) as u32);
        seating
    }

    /// The moves that seat the players of free play.
    pub fn read_players(&self) -> Result<Vec<Move>, Problem> {
        let entrants = self.entrants()?;
        let points = Form::whole(&self.ui.get("points"), 1..=MAX_STAKE)?;
        let joining = |entrant: Entrant| Move::AddPlayer {
            name: entrant.name,
            points,
        };
        Ok(entrants.into_iter().map(joining).collect())
    }

    pub fn read_match(&self) -> Result<MatchSetup, Problem> {
        let chosen = self.ui.get::<adw::ComboRow>("rounds").selected() as usize;
        Ok(MatchSetup {
            rounds: MATCH_LENGTHS.get(chosen).copied().unwrap_or_default(),
            players: self.entrants()?,
        })
    }

    fn new(form: &Form, is_match: bool) -> Rc<Self> {
        let ui = Ui::load("forty-two/seating");
        ui.get::<gtk::Widget>("points").set_visible(!is_match);
        ui.get::<gtk::Widget>("rounds").set_visible(is_match);
        form.append(&ui.get::<gtk::Widget>("group"));
        let seating = Rc::new(Self {
            ui,
            is_match,
            rows: RefCell::default(),
        });
        seating
            .ui
            .get::<gtk::Button>("add")
            .connect_clicked(glib::clone!(
                #[weak]
                seating,
                move |_| seating.add_newcomer()
            ));
        seating
    }

    fn entrants(&self) -> Result<Vec<Entrant>, Problem> {
        let entrant = |row: &EntrantRow| {
            let name: Name = Form::name(&row.name)?;
            let computer = KINDS.get(row.kind.selected() as usize).copied().flatten();
            Ok(Entrant { name, computer })
        };
        self.rows.borrow().iter().map(entrant).collect()
    }

    fn sizes(&self) -> RangeInclusive<usize> {
        if self.is_match {
            MATCH_PLAYERS
        } else {
            1..=MAX_PLAYERS
        }
    }

    /// A match gains a computer, and free play a person.
    fn add_newcomer(self: &Rc<Self>) {
        let computers = matches::computer_names()
            .into_iter()
            .filter(|_| self.is_match);
        let is_free = |name: &String| {
            self.rows
                .borrow()
                .iter()
                .all(|row| row.name.text() != *name)
        };
        let name = computers.chain((1..).map(player_name)).find(is_free);
        self.add_row(
            &name.unwrap_or_default(),
            self.is_match.then_some(Level::Normal),
        );
    }

    fn add_row(self: &Rc<Self>, name: &str, computer: Option<Level>) {
        let ui = Ui::load("forty-two/seating-row");
        let row = EntrantRow {
            name: ui.get("name"),
            kind: ui.get("kind"),
            remove: ui.get("remove"),
        };
        row.name.set_text(name);
        row.kind.set_visible(self.is_match);
        row.kind
            .set_model(Some(&gtk::StringList::from_iter(KINDS.map(matches::kind))));
        row.kind
            .set_selected(KINDS.iter().position(|kind| *kind == computer).unwrap_or(0) as u32);
        let seating = Rc::downgrade(self);
        row.remove.connect_clicked(move |button| {
            if let Some(seating) = seating.upgrade() {
                seating.remove_row(button);
            }
        });
        self.ui
            .get::<adw::PreferencesGroup>("players")
            .add(&row.name);
        self.rows.borrow_mut().push(row);
        self.number_rows();
    }

    fn remove_row(&self, button: &gtk::Button) {
        let place = self
            .rows
            .borrow()
            .iter()
            .position(|row| row.remove == *button);
        let Some(place) = place else { return };
        let row = self.rows.borrow_mut().remove(place);
        self.number_rows();
        self.ui.get::<gtk::Button>("add").grab_focus();
        self.ui
            .get::<adw::PreferencesGroup>("players")
            .remove(&row.name);
    }

    fn number_rows(&self) {
        let (rows, sizes) = (self.rows.borrow(), self.sizes());
        for (number, row) in (1_usize..).zip(rows.iter()) {
            row.name.set_title(&tr!("Seat {number}", number = number));
            row.kind
                .override_accessible_name(&tr!("Who Plays Seat {number}", number = number));
            row.remove.set_sensitive(rows.len() > *sizes.start());
        }
        self.ui
            .get::<gtk::Button>("add")
            .set_sensitive(rows.len() < *sizes.end());
    }
}
