//! The part of a form that seats the players. It is the same in every game.

mod seat;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::seat::{Seat, Sitter};
use super::{Form, Problem};
use crate::engine::{Level, Name, Player};
use crate::i18n::translate::list;
use crate::ui::{Context, ViewExt, widgets};
pub use seat::name_row;

/// Offers a known person, in a box of the class `seat-offers`.
pub fn name_button(name: &Name) -> gtk::Button {
    gtk::Button::builder()
        .label(name.as_str())
        .can_shrink(true)
        .css_classes(["known"])
        .build()
}

/// Who can sit at a game's table.
#[derive(Clone, Copy, Debug)]
pub struct Seats {
    pub fewest: usize,
    pub most: usize,
    pub has_computers: bool,
}

impl Seats {
    /// The lineup as this game can seat it, if it can.
    pub fn fit(self, mut lineup: Vec<Player>) -> Option<Vec<Player>> {
        let has_room_for_all = self.has_computers && lineup.len() <= self.most;
        lineup.retain(|player| player.is_person() || has_room_for_all);
        (self.fewest..=self.most)
            .contains(&lineup.len())
            .then_some(lineup)
    }
}

template! {
    /// The widgets of a [`Seating`].
    pub struct SeatingRows(gtk::Box) from "/io/github/parlor_games/Parlor/ui/seating.ui" {
        last_lineup: gtk::Button,
        last_names: gtk::Label,
        seats: adw::PreferencesGroup,
        offers: adw::WrapBox,
        add_person: gtk::Button,
        add_computer: gtk::Button,
    }
}

pub struct Seating {
    widgets: SeatingRows,
    context: Rc<Context>,
    seats: Cell<Seats>,
    rows: RefCell<Vec<Rc<Seat>>>,
    /// The names of those who are at the table already, and not in the form.
    taken: Vec<Name>,
    /// A button for each known person who has no seat.
    offers: RefCell<Vec<(Name, gtk::Button)>>,
}

impl Seating {
    /// For a new game, filled in with the players of the one before.
    pub fn new(form: &Form, context: &Rc<Context>, seats: Seats, players: &[Player]) -> Rc<Self> {
        let seating = Self::build(form, context, seats, Vec::new());
        let people = context.people().get().clone();
        match players {
            [only] if only.name.is_placeholder() => seating.seat_all(&[people.first_player()]),
            _ => seating.seat_all(&people.brought_up_to_date(players)),
        }
        seating
    }

    /// For those who join a game under way.
    pub fn for_newcomers(
        form: &Form,
        context: &Rc<Context>,
        seats: Seats,
        taken: Vec<Name>,
    ) -> Rc<Self> {
        let seats = Seats {
            fewest: 1,
            most: seats.most.saturating_sub(taken.len()).max(1),
            ..seats
        };
        let seating = Self::build(form, context, seats, taken);
        seating.seat_all(&[]);
        form.dialog().set_focus(seating.rows.borrow()[0].field());
        seating
    }

    /// Puts the seats beyond these out of use, for as long as the chosen rules have no room for them.
    pub fn limit_to(self: &Rc<Self>, most: usize) {
        self.seats.update(|seats| Seats { most, ..seats });
        self.refresh();
    }

    /// An empty field gives a placeholder, such as "Player 2".
    pub fn players(&self) -> Result<Vec<Player>, Problem> {
        let (seats, people) = (self.seats_in_use(), self.context.people().get().clone());
        let computers = seats.iter().filter(|seat| seat.field().is_none());
        let mut taken = self.taken.clone();
        taken.extend(computers.filter_map(|seat| Some(seat.player()?.name)));
        let mut players = Vec::new();
        for seat in &seats {
            let Some(field) = seat.field() else {
                players.extend(seat.player());
                continue;
            };
            let name = match Form::free_name(field, &taken)? {
                // "ada" is the Ada who is known.
                Some(typed) => (people.present_name(&typed))
                    .filter(|known| known.eq_ignoring_case(&typed))
                    .unwrap_or(typed),
                None => Name::new(&field.title()).map_err(Problem::new)?,
            };
            taken.push(name.clone());
            players.push(Player::person(name));
        }
        self.context.change_people(|people| {
            let named = players.iter().filter(|player| player.is_named_person());
            // Others are noted once their game has begun.
            for player in named
                .filter(|player| people.find(&player.name).is_some())
                .collect::<Vec<_>>()
            {
                people.welcome(&player.name);
            }
        });
        Ok(players)
    }

    fn build(form: &Form, context: &Rc<Context>, seats: Seats, taken: Vec<Name>) -> Rc<Self> {
        let group = SeatingRows::default();
        form.append(&group);
        widgets::allow_wide_children(&group.imp().offers);
        let seating = Rc::new(Self {
            widgets: group.clone(),
            context: context.clone(),
            seats: seats.into(),
            rows: RefCell::default(),
            taken,
            offers: RefCell::default(),
        });
        seating.on_click(&seating.widgets.imp().last_lineup, Self::seat_last_lineup);
        seating.on_click(&seating.widgets.imp().add_person, Self::add_person);
        seating.on_click(&seating.widgets.imp().add_computer, Self::add_computer);
        let refresh = seating.handler(Self::refresh);
        context.people().connect_changed(&group, move |_| refresh());
        seating
    }

    fn handler<F: Fn(&Rc<Self>) + 'static>(self: &Rc<Self>, act: F) -> impl Fn() + use<F> {
        let seating = Rc::downgrade(self);
        move || {
            if let Some(seating) = seating.upgrade() {
                act(&seating);
            }
        }
    }

    fn on_click(self: &Rc<Self>, button: &gtk::Button, act: impl Fn(&Rc<Self>) + 'static) {
        let act = self.handler(act);
        button.connect_clicked(move |_| act());
    }

    fn seats_in_use(&self) -> Vec<Rc<Seat>> {
        let rows = self.rows.borrow();
        rows.iter().take(self.seats.get().most).cloned().collect()
    }

    fn is_seated(&self, name: &Name) -> bool {
        let players = Vec::from_iter(self.rows.borrow().iter().filter_map(|seat| seat.player()));
        let mut names = players.iter().map(|player| &player.name).chain(&self.taken);
        names.any(|seated| seated.eq_ignoring_case(name))
    }

    fn seat_all(self: &Rc<Self>, players: &[Player]) {
        for seat in self.rows.take() {
            self.group().remove(&seat.row);
        }
        let vacant = (players.len()..self.seats.get().fewest).map(Name::placeholder);
        for player in players.iter().cloned().chain(vacant.map(Player::person)) {
            self.add_seat(&player);
        }
    }

    fn last_lineup(&self) -> Option<Vec<Player>> {
        let lineup = self
            .seats
            .get()
            .fit(self.context.people().get().last_lineup());
        lineup.filter(|_| self.taken.is_empty())
    }

    fn seat_last_lineup(self: &Rc<Self>) {
        if let Some(lineup) = self.last_lineup() {
            self.seat_all(&lineup);
            self.tell_of(&lineup);
        }
    }

    fn add_person(self: &Rc<Self>) {
        let seat = self.add_seat(&Player::person(Name::placeholder(0)));
        // GTK warns if a text field takes the focus before it is on screen.
        seat.row.after_frames(2, |row| {
            row.grab_focus();
        });
    }

    fn add_computer(self: &Rc<Self>) {
        let computer = Player::computer(Level::Normal, |name| self.is_seated(name));
        self.add_seat(&computer);
        self.tell_of(&[computer]);
    }

    fn add_known(self: &Rc<Self>, name: &Name) {
        let (player, seats) = (Player::person(name.clone()), self.seats_in_use());
        match seats
            .iter()
            .find(|seat| seat.is_vacant())
            .and_then(|seat| seat.field())
        {
            Some(field) => field.set_text(name.as_str()),
            None => {
                self.add_seat(&player);
            }
        }
        self.tell_of(&[player]);
    }

    fn tell_of(&self, players: &[Player]) {
        let names = list(players.iter().map(|player| &player.name));
        self.group().speak(&tr!("Seated: {names}", names = names));
    }

    fn add_seat(self: &Rc<Self>, player: &Player) -> Rc<Seat> {
        let seat = Rc::new(Seat::new(player));
        let own = Rc::downgrade(&seat);
        let on_seat = |act: fn(&Rc<Self>, &Rc<Seat>)| {
            let own = own.clone();
            self.handler(move |seating| {
                if let Some(seat) = own.upgrade() {
                    act(seating, &seat);
                }
            })
        };
        let remove = on_seat(Self::remove_seat);
        seat.remove.connect_clicked(move |_| remove());
        match &seat.sitter {
            Sitter::Person(field) => {
                let refresh = self.handler(Self::refresh);
                field.connect_changed(move |_| refresh());
            }
            Sitter::Computer { level, .. } => {
                let recast = on_seat(Self::recast);
                level.connect_selected_notify(move |_| recast());
            }
        }
        self.group().add(&seat.row);
        self.rows.borrow_mut().push(seat.clone());
        self.refresh();
        seat
    }

    fn remove_seat(self: &Rc<Self>, seat: &Rc<Seat>) {
        self.rows
            .borrow_mut()
            .retain(|other| !Rc::ptr_eq(other, seat));
        self.refresh();
        self.widgets.imp().add_person.grab_focus();
        self.group().remove(&seat.row);
    }

    /// Each level has its own computers, so another level is another name and face.
    fn recast(self: &Rc<Self>, seat: &Rc<Seat>) {
        if let Sitter::Computer { level, .. } = &seat.sitter
            && let Some(level) = Level::ALL.get(level.selected() as usize)
        {
            seat.show_computer(Player::computer(*level, |name| self.is_seated(name)));
            self.refresh();
        }
    }

    fn refresh(self: &Rc<Self>) {
        let (seats, rows, in_use) = (
            self.seats.get(),
            self.rows.borrow().clone(),
            self.seats_in_use(),
        );
        let mut free = (self.taken.len()..)
            .map(Name::placeholder)
            .filter(|name| !self.is_seated(name));
        for ((place, seat), placeholder) in rows.iter().enumerate().zip(&mut free) {
            seat.row.set_visible(place < seats.most);
            seat.remove.set_visible(in_use.len() > seats.fewest);
            if let Some(field) = seat.field() {
                field.set_title(placeholder.as_str());
            }
        }
        let seated = Vec::from_iter(in_use.iter().filter_map(|seat| seat.player()));
        let other_lineup = self
            .last_lineup()
            .filter(|lineup| *lineup != seated || in_use.len() > lineup.len());
        if let Some(lineup) = &other_lineup {
            let names = list(lineup.iter().map(|player| &player.name));
            let label = tr!("Seat the last table: {names}", names = names);
            self.widgets.imp().last_names.set_text(&label);
        }
        let has_room = rows.len() < seats.most;
        self.show_button(&self.widgets.imp().last_lineup, other_lineup.is_some());
        self.show_button(&self.widgets.imp().add_person, has_room);
        self.show_button(
            &self.widgets.imp().add_computer,
            has_room && seats.has_computers,
        );
        self.offer_people(has_room || in_use.iter().any(|seat| seat.is_vacant()));
    }

    fn offer_people(self: &Rc<Self>, has_room: bool) {
        let people = self.context.people().get().clone();
        let unseated = people
            .played_lately()
            .filter(|person| has_room && !self.is_seated(&person.name));
        let wanted = Vec::from_iter(unseated.map(|person| person.name.clone()));
        for (name, button) in self.offers.borrow().clone() {
            self.show_button(&button, wanted.contains(&name));
        }
        let (offers, mut previous) = (&*self.widgets.imp().offers, None);
        for name in &wanted {
            let button = self.offer_for(name);
            offers.reorder_child_after(&button, previous.replace(button.clone()).as_ref());
        }
    }

    fn offer_for(self: &Rc<Self>, name: &Name) -> gtk::Button {
        if let Some((_, button)) = self.offers.borrow().iter().find(|(own, _)| own == name) {
            return button.clone();
        }
        let button = name_button(name);
        // Translators: a verb; gives this person a place in the game.
        button.override_accessible_name(&tr!("Seat {name}", name = name));
        let own = name.clone();
        self.on_click(&button, move |seating| seating.add_known(&own));
        self.widgets.imp().offers.append(&button);
        self.offers
            .borrow_mut()
            .push((name.clone(), button.clone()));
        button
    }

    /// A button that goes hands the focus to the next one, or else to the form's own.
    fn show_button(&self, button: &gtk::Button, is_shown: bool) {
        if !is_shown && button.is_focus() {
            let later = std::iter::successors(button.next_sibling(), WidgetExt::next_sibling);
            let next = later
                .filter(|next| next.is::<gtk::Button>())
                .find(WidgetExt::get_visible);
            let dialog = button
                .ancestor(adw::Dialog::static_type())
                .and_downcast::<adw::Dialog>();
            if let Some(next) = next.or_else(|| dialog?.default_widget()) {
                next.grab_focus();
            }
        }
        button.set_visible(is_shown);
    }

    fn group(&self) -> adw::PreferencesGroup {
        self.widgets.imp().seats.get()
    }
}
