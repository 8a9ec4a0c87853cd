//! The people who play. Records keep the names that they were made with, and this says whose they are.

mod file;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::engine::{Name, Player};
pub use file::{FILE_NAME, PeopleFile, parse};

const MOST_OFFERED: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct People {
    /// Whoever played last comes first.
    #[serde(rename = "people")]
    known: Vec<Person>,
    /// The person for whom solo games count, unless they were played under a name.
    owner: Option<Name>,
    /// The players, in order, of the latest game in which several people gave their names.
    #[serde(rename = "last_table")]
    last_lineup: Vec<Player>,
    /// Whether the first person has been asked for a name.
    pub was_asked: bool,
    /// Whether the names in past games have been added.
    pub has_read_history: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub name: Name,
    /// The other names under which games count for this person.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also: Vec<Name>,
    /// A forgotten person stays on file, or the history would bring the name back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forgotten: bool,
}

impl Person {
    fn new(name: Name) -> Self {
        Self {
            name,
            also: Vec::new(),
            forgotten: false,
        }
    }

    fn names(&self) -> impl Iterator<Item = &Name> {
        [&self.name].into_iter().chain(&self.also)
    }
}

impl People {
    /// Those who are not forgotten.
    pub fn remembered(&self) -> impl Iterator<Item = &Person> {
        self.known.iter().filter(|person| !person.forgotten)
    }

    /// As many as a form has room to offer.
    pub fn played_lately(&self) -> impl Iterator<Item = &Person> {
        self.remembered().take(MOST_OFFERED)
    }

    /// By any of a person's names, in any letter case.
    pub fn find(&self, name: &Name) -> Option<&Person> {
        self.place_of(name).map(|place| &self.known[place])
    }

    /// The name that this one goes by now, or `None` for someone who is forgotten.
    pub fn present_name(&self, name: &Name) -> Option<Name> {
        match self.find(name) {
            Some(person) => (!person.forgotten).then(|| person.name.clone()),
            None => Some(name.clone()),
        }
    }

    pub fn owner(&self) -> Option<Name> {
        self.present_name(self.owner.as_ref()?)
    }

    /// Who sits down to a solo game.
    pub fn first_player(&self) -> Player {
        Player::person(self.owner().unwrap_or_else(|| Name::placeholder(0)))
    }

    pub fn set_owner(&mut self, name: Option<Name>) {
        if let Some(name) = &name {
            self.welcome(name);
        }
        (self.owner, self.was_asked) = (name, true);
    }

    /// The same lineup under everyone's present names, without those who are forgotten or merged.
    pub fn brought_up_to_date(&self, lineup: &[Player]) -> Vec<Player> {
        let mut players: Vec<Player> = Vec::new();
        for player in lineup {
            let name = match player.is_person() {
                true => self.present_name(&player.name),
                false => Some(player.name.clone()),
            };
            let is_free = |name: &Name| {
                players
                    .iter()
                    .all(|other| !other.name.eq_ignoring_case(name))
            };
            if let Some(name) = name.filter(is_free) {
                players.push(Player { name, ..*player });
            }
        }
        players
    }

    /// For a rematch, in which everyone keeps their seat.
    pub fn update_names(&self, lineup: &mut [Player]) {
        for seat in 0..lineup.len() {
            let is_free = |new: &Name| lineup.iter().all(|other| !other.name.eq_ignoring_case(new));
            let new = self.present_name(&lineup[seat].name);
            if let Some(new) = new.filter(|new| lineup[seat].is_person() && is_free(new)) {
                lineup[seat].name = new;
            }
        }
    }

    pub fn last_lineup(&self) -> Vec<Player> {
        Some(self.brought_up_to_date(&self.last_lineup))
            .filter(|lineup| is_group(lineup))
            .unwrap_or_default()
    }

    /// Notes who is playing now.
    pub fn note_lineup(&mut self, lineup: &[Player]) {
        for player in lineup
            .iter()
            .rev()
            .filter(|player| player.is_named_person())
        {
            let person = self.take_out(&player.name);
            self.known.insert(0, person);
        }
        if is_group(lineup) {
            self.last_lineup = lineup.to_vec();
        }
    }

    /// Notes who played in a past game. The latest game has to come first.
    pub fn note_past_lineup(&mut self, lineup: &[Player]) {
        for player in lineup.iter().filter(|player| player.is_named_person()) {
            self.place_or_add(&player.name);
        }
        if self.last_lineup.is_empty() && is_group(lineup) {
            self.last_lineup = lineup.to_vec();
        }
    }

    /// For a name that has been given on purpose, which brings back someone who was forgotten.
    pub fn welcome(&mut self, name: &Name) {
        let place = self.place_or_add(name);
        self.known[place].forgotten = false;
    }

    pub fn forget(&mut self, name: &Name) {
        let place = self.place_or_add(name);
        self.known[place].forgotten = true;
    }

    /// Drops a name that was a slip. If a past game has it after all, the history brings it back.
    pub fn drop_slip(&mut self, name: &Name) {
        let is_owner = self
            .owner()
            .is_some_and(|owner| owner.eq_ignoring_case(name));
        let is_plain =
            |place: &usize| self.known[*place].also.is_empty() && !self.known[*place].forgotten;
        if let Some(place) = self.place_of(name).filter(is_plain).filter(|_| !is_owner) {
            self.known.remove(place);
            self.has_read_history = false;
        }
    }

    /// If the new name is someone else's, the two become one person.
    pub fn rename(&mut self, old: &Name, new: &Name) {
        let place = self.place_or_add(old);
        let mut names = Vec::from_iter(self.known[place].names().cloned());
        let other = self.place_of(new).filter(|other| *other != place);
        names.extend(
            other
                .iter()
                .flat_map(|other| self.known[*other].names().cloned()),
        );
        names.retain(|name| !name.eq_ignoring_case(new));
        self.known[place] = Person {
            also: names,
            ..Person::new(new.clone())
        };
        if let Some(other) = other {
            self.known.remove(other);
        }
    }

    /// Makes one of a person's other names a person of its own again.
    pub fn separate(&mut self, name: &Name) {
        if let Some(place) = self.place_of(name) {
            self.known[place]
                .also
                .retain(|other| !other.eq_ignoring_case(name));
        }
        self.place_or_add(name);
    }

    /// Adds what the other list knows and this one does not, and tells how many people that is.
    pub fn add_missing(&mut self, other: &Self) -> usize {
        let before = self.remembered().count();
        for person in &other.known {
            let Some(place) = person.names().find_map(|name| self.place_of(name)) else {
                self.known.push(person.clone());
                continue;
            };
            let unknown = person.names().filter(|name| self.find(name).is_none());
            let unknown = Vec::from_iter(unknown.cloned());
            self.known[place].also.extend(unknown);
        }
        self.owner = self.owner.take().or(other.owner.clone());
        if self.last_lineup.is_empty() {
            self.last_lineup.clone_from(&other.last_lineup);
        }
        self.was_asked |= other.was_asked;
        self.remembered().count() - before
    }

    fn place_of(&self, name: &Name) -> Option<usize> {
        let is_theirs = |person: &Person| person.names().any(|own| own.eq_ignoring_case(name));
        self.known.iter().position(is_theirs)
    }

    fn place_or_add(&mut self, name: &Name) -> usize {
        self.place_of(name).unwrap_or_else(|| {
            self.known.push(Person::new(name.clone()));
            self.known.len() - 1
        })
    }

    fn take_out(&mut self, name: &Name) -> Person {
        let place = self.place_or_add(name);
        self.known.remove(place)
    }
}

/// Whether a lineup is worth seating again.
fn is_group(lineup: &[Player]) -> bool {
    lineup
        .iter()
        .filter(|player| player.is_named_person())
        .count()
        > 1
}
