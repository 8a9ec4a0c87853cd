//! From rows to characters, weapons and monsters.

use std::fs::File;
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;

use serde::Serialize;

use super::cells::{self, unguarded, whole_number, without_note};
use super::layout::Layout;
use super::text::{Row, decode, rows};
use super::{CellError, CsvError, Kind, MAX_BYTES, MAX_ROWS, MAX_TYPE_CHARS};
use crate::engine::Name;
use crate::games::heroes::rules::{Character, Damage, Monster, StatError, Weapon};

/// What a file holds. Its JSON is what `parlor inspect` prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum List {
    Characters(Vec<Character>),
    Weapons(Vec<Weapon>),
    Monsters(Vec<Monster>),
}

/// A file as it was read.
#[derive(Debug)]
pub struct Sheet {
    pub list: List,
    /// Why each bad row of weapons or monsters was left out. One bad character refuses the file.
    pub skipped: Vec<CsvError>,
    /// Whether the monsters' stats were ability scores, and have been halved.
    pub is_halved: bool,
    /// Whether the file has anything that writing the list back would lose.
    pub(super) has_extras: bool,
}

pub fn read_file(path: &Path, known: &[Weapon]) -> Result<Sheet, CsvError> {
    read(File::open(path).map_err(CsvError::Unreadable)?, known)
}

/// A character's damage and bonus may be left out where its weapon is among the known ones.
pub fn read(input: impl Read, known: &[Weapon]) -> Result<Sheet, CsvError> {
    let mut bytes = Vec::new();
    let length = input.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    if length.map_err(CsvError::Unreadable)? as u64 > MAX_BYTES {
        return Err(CsvError::TooLarge);
    }
    let text = decode(&bytes)?;
    let layout = Layout::of(&text)?;
    let mut sheet = Sheet {
        list: match layout.kind {
            Kind::Characters => List::Characters(Vec::new()),
            Kind::Weapons => List::Weapons(Vec::new()),
            Kind::Monsters => List::Monsters(Vec::new()),
        },
        skipped: Vec::new(),
        is_halved: layout.has_ability_scores,
        has_extras: layout.has_title,
    };
    let mut count = 0;
    for row in rows(&text, layout.delimiter) {
        if let Ok(row) = &row {
            let mut cells = layout.columns.iter().zip(&row.cells);
            sheet.has_extras |= cells.any(|(column, cell)| column.is_none() && !cell.is_empty());
            if row.number < layout.first_row || layout.is_repeated_by(row) {
                continue;
            }
        }
        count += 1;
        if count > MAX_ROWS {
            return Err(CsvError::TooManyRows);
        }
        match row.and_then(|row| sheet.add(row, &layout, known)) {
            Ok(()) => {}
            Err(error) if layout.kind == Kind::Characters => return Err(error),
            Err(error) => sheet.skipped.push(error),
        }
    }
    if sheet.skipped.len() == count {
        let first = sheet.skipped.into_iter().next();
        return Err(first.unwrap_or(CsvError::OnlyHeader));
    }
    Ok(sheet)
}

impl Sheet {
    fn add(&mut self, row: Row, layout: &Layout, known: &[Weapon]) -> Result<(), CsvError> {
        if row.width() > layout.columns.len() {
            return Err(CsvError::TooManyCells { row: row.number });
        }
        let fields = Fields { row, layout };
        match &mut self.list {
            List::Weapons(list) => list.push(fields.weapon("name", &[])?),
            List::Monsters(list) => list.push(fields.monster()?),
            List::Characters(list) => {
                let mut character = fields.character(known)?;
                self.has_extras |= character.avatar.is_some() && character.known_avatar().is_none();
                character.avatar = Some(character.portrait().to_owned());
                list.push(character);
            }
        }
        Ok(())
    }
}

/// A row, by the names of its columns.
struct Fields<'a> {
    row: Row,
    layout: &'a Layout,
}

impl Fields<'_> {
    fn character(&self, known: &[Weapon]) -> Result<Character, CsvError> {
        let character = Character {
            name: self.name("name")?,
            str: self.number("str", Character::STAT)?,
            dex: self.number("dex", Character::STAT)?,
            con: self.number("con", Character::STAT)?,
            avatar: self.filled("avatar").ok().map(str::to_owned),
            weapon: self.weapon("weapon", known)?,
        };
        let row = self.row.number;
        match character.check() {
            Err(StatError::Overspent { total }) => Err(CsvError::Overspent { row, total }),
            _ => Ok(character),
        }
    }

    fn weapon(&self, column: &'static str, known: &[Weapon]) -> Result<Weapon, CsvError> {
        let name = self.name(column)?;
        let [has_damage, has_bonus] = ["damage", "bonus"].map(|key| !self.text(key).is_empty());
        if (has_damage && has_bonus) || self.layout.kind == Kind::Weapons {
            let damage = self.damage()?;
            let bonus = match has_bonus {
                true => self.number("bonus", Weapon::BONUS)?,
                false => 0,
            };
            return Ok(Weapon {
                name,
                damage,
                bonus,
            });
        }
        let found = known
            .iter()
            .find(|weapon| weapon.name.eq_ignoring_case(&name));
        let unknown = || self.error(column, CellError::UnknownWeapon(name.to_string()));
        let mut weapon = found.ok_or_else(unknown)?.clone();
        if has_damage {
            weapon.damage = self.damage()?;
        }
        if has_bonus {
            weapon.bonus = self.number("bonus", Weapon::BONUS)?;
        }
        Ok(weapon)
    }

    fn monster(&self) -> Result<Monster, CsvError> {
        let kind = unguarded(self.text("type"));
        if kind.chars().count() > MAX_TYPE_CHARS {
            return Err(self.error("type", CellError::TypeTooLong));
        }
        // Halving a score, rounding down, keeps its modifier.
        let divisor = if self.layout.has_ability_scores { 2 } else { 1 };
        Ok(Monster {
            name: self.name("name")?,
            kind: kind.to_owned(),
            hp: self.number("hp", Monster::HP)?,
            ac: self.number("ac", Monster::AC)?,
            str: self.number("str", Monster::STAT)? / divisor,
            dex: self.number("dex", Monster::STAT)? / divisor,
            con: self.number("con", Monster::STAT)? / divisor,
        })
    }

    fn name(&self, column: &'static str) -> Result<Name, CsvError> {
        Name::new(unguarded(self.filled(column)?))
            .map_err(|error| self.error(column, CellError::Name(error)))
    }

    fn damage(&self) -> Result<Damage, CsvError> {
        let dice = cells::damage(self.filled("damage")?);
        dice.map_err(|error| self.error("damage", error))
    }

    fn number(&self, column: &'static str, range: RangeInclusive<i32>) -> Result<i32, CsvError> {
        let (text, least, most) = (self.filled(column)?, *range.start(), *range.end());
        let error = match whole_number(without_note(text)) {
            Some(number) if range.contains(&number) => return Ok(number),
            Some(_) => CellError::OutOfRange { least, most },
            None => CellError::NotWhole(text.to_owned()),
        };
        Err(self.error(column, error))
    }

    fn filled(&self, column: &'static str) -> Result<&str, CsvError> {
        let text = Some(self.text(column)).filter(|text| !text.is_empty());
        text.ok_or_else(|| self.error(column, CellError::Empty))
    }

    fn text(&self, column: &str) -> &str {
        let mut cells = self.layout.columns.iter().zip(&self.row.cells);
        let found = cells.find(|(name, _)| **name == Some(column));
        found.map_or("", |(_, cell)| cell.as_str())
    }

    fn error(&self, column: &'static str, error: CellError) -> CsvError {
        let row = self.row.number;
        CsvError::Cell { row, column, error }
    }
}
