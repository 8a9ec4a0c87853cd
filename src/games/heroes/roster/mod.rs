//! The player's characters, the party among them, and the lists that were loaded.

pub mod csv;
mod file;
#[cfg(test)]
mod tests;
mod text;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use self::csv::{List, built_in};
use serde::{Deserialize, Serialize};

use crate::engine::Name;
use crate::games::heroes::rules::{Character, MAX_PARTY, Monster, Weapon};
pub use file::{RosterFile, RosterRecovery};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    pub(super) members: Vec<Member>,
    /// For each slot of the party, a place in `members`.
    pub(super) slots: [Option<usize>; MAX_PARTY],
    pub(super) weapons: Vec<Weapon>,
    pub(super) monsters: Vec<Monster>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub character: Character,
    pub source: Option<Source>,
}

/// The file that a character was last loaded from or saved to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    pub path: PathBuf,
    /// The character's name in that file.
    pub name: Name,
    /// Whether the character was changed here since.
    pub edited: bool,
}

impl Source {
    fn of(character: &Character, path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            name: character.name.clone(),
            edited: false,
        }
    }
}

impl Roster {
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn slots(&self) -> [Option<usize>; MAX_PARTY] {
        self.slots
    }

    pub fn party(&self) -> Vec<Character> {
        let seated = self.slots.iter().flatten();
        seated
            .map(|member| self.members[*member].character.clone())
            .collect()
    }

    /// The built-in weapons and the loaded ones, which take the place of any of the same name.
    pub fn weapons(&self) -> Vec<Weapon> {
        merged(built_in::weapons(), &self.weapons, |weapon| &weapon.name)
    }

    pub fn monsters(&self) -> Vec<Monster> {
        merged(built_in::monsters(), &self.monsters, |monster| {
            &monster.name
        })
    }

    pub fn has_loaded_lists(&self) -> bool {
        !self.weapons.is_empty() || !self.monsters.is_empty()
    }

    pub fn has_loaded_monsters(&self) -> bool {
        !self.monsters.is_empty()
    }

    pub fn forget_loaded_monsters(&mut self) {
        self.monsters.clear();
    }

    pub fn forget_loaded_lists(&mut self) {
        (self.weapons, self.monsters) = Default::default();
    }

    /// Adds a character, who joins the party if there is room.
    pub fn add(&mut self, character: Character) -> usize {
        let source = None;
        self.members.push(Member { character, source });
        self.seat_if_room(self.members.len() - 1);
        self.members.len() - 1
    }

    /// Adds those of the ready-made heroes who are missing, and seats as many as fit.
    pub fn add_ready_made(&mut self) {
        for hero in built_in::heroes() {
            match self
                .members
                .iter()
                .position(|m| m.character.name == hero.name)
            {
                Some(member) => self.seat_if_room(member),
                None => {
                    self.add(hero.clone());
                }
            }
        }
    }

    pub fn edit(&mut self, member: usize, character: Character) {
        if let Some(member) = self.members.get_mut(member) {
            if let Some(source) = &mut member.source {
                source.edited |= member.character != character;
            }
            member.character = character;
        }
    }

    pub fn delete(&mut self, member: usize) {
        if member < self.members.len() {
            self.members.remove(member);
            for slot in &mut self.slots {
                let others = slot.filter(|seated| *seated != member);
                *slot = others.map(|seated| seated - usize::from(seated > member));
            }
        }
    }

    /// Fills or empties a slot. A member who had another slot swaps with whoever was in this one.
    pub fn seat(&mut self, slot: usize, member: Option<usize>) {
        if slot >= self.slots.len() || member.is_some_and(|member| member >= self.members.len()) {
            return;
        }
        match self
            .slots
            .iter()
            .position(|seated| member.is_some() && *seated == member)
        {
            Some(former) => self.slots.swap(slot, former),
            None => self.slots[slot] = member,
        }
    }

    /// Notes that a member was written to a file, unless it has changed in the meantime.
    pub fn note_saved(&mut self, saved: &Member, path: &Path) {
        if let Some(member) = self.members.iter_mut().find(|member| *member == saved) {
            member.source = Some(Source::of(&member.character, path));
        }
    }

    pub fn take_in(&mut self, list: List, path: &Path) {
        match list {
            List::Characters(characters) => self.take_in_characters(characters, path),
            List::Weapons(new) => self.weapons = merged(&self.weapons, &new, |w| &w.name),
            List::Monsters(new) => self.monsters = merged(&self.monsters, &new, |m| &m.name),
        }
    }

    /// Adds what the other roster has and this one lacks, and tells how many entries that is. The
    /// other party comes along only if there is none here.
    pub fn add_missing(&mut self, other: Self) -> usize {
        let count =
            |roster: &Self| roster.members.len() + roster.weapons.len() + roster.monsters.len();
        let (before, has_party) = (count(self), !self.party().is_empty());
        let own: HashMap<_, _> = (self.members.iter().map(|member| member.character.clone()))
            .zip(0..)
            .collect();
        for (index, member) in other.members.into_iter().enumerate() {
            let place = own
                .get(&member.character)
                .copied()
                .unwrap_or(self.members.len());
            if place == self.members.len() {
                self.members.push(member);
            }
            if let Some(slot) = other
                .slots
                .iter()
                .position(|seated| *seated == Some(index) && !has_party)
            {
                self.seat(slot, Some(place));
            }
        }
        extend_with_missing(&mut self.weapons, other.weapons);
        extend_with_missing(&mut self.monsters, other.monsters);
        count(self) - before
    }

    /// Loading a file again brings its characters up to date, but never overwrites an edit.
    fn take_in_characters(&mut self, characters: Vec<Character>, path: &Path) {
        let (mut twins, mut from_this_file) = (HashMap::new(), HashMap::new());
        for (index, Member { character, source }) in self.members.iter().enumerate() {
            twins.insert(character.clone(), index);
            if source.as_ref() == Some(&Source::of(character, path)) {
                from_this_file.insert(character.name.clone(), index);
            }
        }
        let mut taken = HashSet::new();
        for character in characters {
            let earlier = [twins.get(&character), from_this_file.get(&character.name)];
            let earlier = earlier
                .into_iter()
                .flatten()
                .copied()
                .find(|index| taken.insert(*index));
            let index = earlier.unwrap_or_else(|| self.add(character.clone()));
            let source = Some(Source::of(&character, path));
            self.members[index] = Member { character, source };
            self.seat_if_room(index);
        }
    }

    fn seat_if_room(&mut self, member: usize) {
        if !self.slots.contains(&Some(member))
            && let Some(slot) = self.slots.iter_mut().find(|slot| slot.is_none())
        {
            *slot = Some(member);
        }
    }
}

/// The old items and then the new. New items oust the old ones of their name, but not each other.
fn merged<T: Clone>(old: &[T], new: &[T], name: impl Fn(&T) -> &Name) -> Vec<T> {
    let key = |item| name(item).folded().collect::<String>();
    let ousted: HashSet<_> = new.iter().map(key).collect();
    let kept = old.iter().filter(|item| !ousted.contains(&key(item)));
    kept.chain(new).cloned().collect()
}

fn extend_with_missing<T: PartialEq>(own: &mut Vec<T>, mut others: Vec<T>) {
    others.retain(|other| !own.contains(other));
    own.append(&mut others);
}
