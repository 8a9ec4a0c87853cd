//! Tells from a header, or else from the shape of a row, what a file holds and where.

use std::collections::HashSet;

use strum::VariantArray;

use super::cells::{whole_number, without_note};
use super::text::{DELIMITERS, Row, rows};
use super::{CsvError, MAX_ROWS};
use crate::games::heroes::rules::{Damage, StatError};

const STATS: [&str; 3] = ["str", "dex", "con"];
/// Headers that count as much as a column's own name, in any letter case.
const SPELLED_OUT: [(&str, &str); 5] = [
    ("strength", "str"),
    ("dexterity", "dex"),
    ("constitution", "con"),
    ("hit points", "hp"),
    ("armor class", "ac"),
];
/// What other lists call our columns.
const ALIASES: [(&str, &str); 7] = [
    ("armour class", "ac"),
    ("damage dice", "damage"),
    ("monster", "name"),
    ("monster name", "name"),
    ("monster type", "type"),
    ("creature type", "type"),
    ("weapon name", "weapon"),
];
/// The name in a list that has no other, the likelier first.
const CREATURE: [&str; 2] = ["creature name", "creature"];
/// Columns that tell a list of monsters when too few of ours are there to tell.
const MONSTER_SIGNS: [&str; 9] = [
    "cr",
    "challenge",
    "challenge rating",
    "xp",
    "type",
    "monster",
    "monster name",
    "creature",
    "creature name",
];
/// Only a list that gives ability scores has these.
const OTHER_ABILITIES: [&str; 4] = ["wis", "wisdom", "cha", "charisma"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Kind {
    Characters,
    Weapons,
    Monsters,
}

impl Kind {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn columns(self) -> &'static [&'static str] {
        match self {
            Self::Characters => &[
                "name", "str", "dex", "con", "weapon", "damage", "bonus", "avatar",
            ],
            Self::Weapons => &["name", "damage", "bonus"],
            Self::Monsters => &["name", "type", "hp", "ac", "str", "dex", "con"],
        }
    }

    pub fn header(self) -> String {
        self.columns().join(",")
    }

    fn required(self) -> &'static [&'static str] {
        match self {
            Self::Characters => &self.columns()[..5],
            Self::Weapons => &["name", "damage"],
            Self::Monsters => &["name", "hp", "ac", "str", "dex", "con"],
        }
    }
}

pub struct Layout {
    pub kind: Kind,
    pub delimiter: char,
    /// For each cell of a row, which of the kind's columns it is.
    pub columns: Vec<Option<&'static str>>,
    /// The number of the row from which on there is data.
    pub first_row: usize,
    pub has_title: bool,
    /// Whether the stats are fifth-edition ability scores, where 10 is average.
    pub has_ability_scores: bool,
}

impl Layout {
    pub fn of(text: &str) -> Result<Self, CsvError> {
        let first_rows = || DELIMITERS.map(|delimiter| (delimiter, rows(text, delimiter).next()));
        let mut widest = 0;
        for (delimiter, row) in first_rows() {
            match row {
                None => return Err(CsvError::Empty),
                Some(Ok(row)) if !is_header(&row) => {
                    widest = row.width().max(widest);
                    if let Some(kind) = kind_by_shape(&row) {
                        return Ok(Self::without_header(kind, delimiter));
                    }
                }
                Some(_) => {}
            }
        }
        let headers = DELIMITERS.into_iter().filter_map(|delimiter| {
            let candidates = rows(text, delimiter).flatten().take(MAX_ROWS);
            let (above, header) = candidates.enumerate().find(|(_, row)| is_header(row))?;
            Some((header, delimiter, above > 0))
        });
        match headers.min_by_key(|(header, ..)| header.number) {
            Some((header, delimiter, has_title)) => {
                Self::from_header(&header, delimiter, has_title)
            }
            // So it is with a spreadsheet's own format, and UTF-16 without its byte order mark.
            None if text.contains('\0') => Err(CsvError::NotText),
            None => match (rows(text, ',').next(), row_of_words(text)) {
                (Some(Err(error)), _) => Err(error),
                (_, Some((header, delimiter, has_title))) => {
                    Self::from_header(&header, delimiter, has_title)
                }
                _ if widest < Kind::Weapons.columns().len() => Err(CsvError::TooFewColumns),
                _ => Err(CsvError::UnknownOrder),
            },
        }
    }

    fn without_header(kind: Kind, delimiter: char) -> Self {
        Self {
            kind,
            delimiter,
            columns: kind.columns().iter().copied().map(Some).collect(),
            first_row: 1,
            has_title: false,
            has_ability_scores: false,
        }
    }

    fn from_header(header: &Row, delimiter: char, has_title: bool) -> Result<Self, CsvError> {
        let mut named = columns_of(header);
        let is_weapon_named =
            kind_by_columns(&named) == Kind::Weapons && named.contains(&Some("weapon"));
        let place_of = |name| header.cells.iter().position(|cell| is_alike(name, cell));
        if !named.contains(&Some("name"))
            && !is_weapon_named
            && let Some(place) = CREATURE.into_iter().find_map(place_of)
        {
            named[place] = Some("name");
        }
        let has_weapon_column = ["weapon", "damage", "bonus"]
            .iter()
            .any(|name| named.contains(&Some(name)));
        let kind = match kind_by_columns(&named) {
            Kind::Weapons if has_weapon_column => Kind::Weapons,
            Kind::Weapons if MONSTER_SIGNS.into_iter().find_map(place_of).is_some() => {
                Kind::Monsters
            }
            Kind::Weapons => Kind::Characters,
            kind => kind,
        };
        let row = header.number;
        if kind == Kind::Weapons
            && !named.contains(&Some("name"))
            && let Some(place) = named.iter().position(|name| *name == Some("weapon"))
        {
            named[place] = Some("name");
        }
        let count = |column: &str| named.iter().filter(|name| **name == Some(column)).count();
        let required = kind.required().iter().copied();
        let columns: Vec<_> = required.filter(|column| count(column) == 0).collect();
        if !columns.is_empty() {
            return Err(CsvError::MissingColumns { row, columns, kind });
        }
        if let Some(&column) = kind.columns().iter().find(|column| count(column) > 1) {
            return Err(CsvError::RepeatedColumn { row, column });
        }
        let is_ability = |cell: &String| OTHER_ABILITIES.iter().any(|name| is_alike(name, cell));
        let ours = |name: Option<_>| name.filter(|name| kind.columns().contains(name));
        Ok(Self {
            kind,
            delimiter,
            columns: named.into_iter().map(ours).collect(),
            first_row: row + 1,
            has_title,
            has_ability_scores: kind == Kind::Monsters && header.cells.iter().any(is_ability),
        })
    }

    /// Whether a row is the header again, as where two files were joined.
    pub fn is_repeated_by(&self, row: &Row) -> bool {
        let mut columns = self.columns.iter().enumerate();
        columns.all(|(index, name)| {
            name.is_none()
                || match column(row.cell(index)) {
                    Some("weapon") if self.kind == Kind::Weapons => *name == Some("name"),
                    None if is_creature(row.cell(index)) => *name == Some("name"),
                    found => found == *name,
                }
        })
    }
}

/// Each spelling of our own, with the column that it stands for.
fn spellings() -> impl Iterator<Item = (&'static str, &'static str)> {
    let ours = Kind::ALL.into_iter().flat_map(Kind::columns);
    ours.map(|name| (*name, *name)).chain(SPELLED_OUT)
}

fn exact_column(cell: &str) -> Option<&'static str> {
    spellings().find_map(|(spelling, name)| spelling.eq_ignore_ascii_case(cell).then_some(name))
}

fn column(cell: &str) -> Option<&'static str> {
    let mut all = spellings().chain(ALIASES);
    all.find_map(|(spelling, name)| is_alike(spelling, cell).then_some(name))
}

/// Whether two headers differ only in case, spaces, hyphens and underscores.
fn is_alike(one: &str, other: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = u8> {
        let kept = text
            .bytes()
            .filter(|byte| !matches!(*byte, b' ' | b'-' | b'_'));
        kept.map(|byte| byte.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}

/// The column of each cell. Beside `damage`, a `damage_dice` is only an extra column.
fn columns_of(header: &Row) -> Vec<Option<&'static str>> {
    let cells = header.cells.iter().map(String::as_str);
    let exact: HashSet<&str> = cells.clone().filter_map(exact_column).collect();
    let loose = |cell: &str| column(cell).filter(|name| !exact.contains(name));
    cells
        .map(|cell| exact_column(cell).or_else(|| loose(cell)))
        .collect()
}

fn is_header(row: &Row) -> bool {
    let known = row.cells.iter().filter_map(|cell| column(cell)).count();
    known > 2 || (known == 2 && row.cells.iter().all(|cell| whole_number(cell).is_none()))
}

fn is_creature(cell: &str) -> bool {
    CREATURE.iter().any(|name| is_alike(name, cell))
}

/// A header with too few of our columns to be known by them: a row of words above any figures. It
/// comes with its delimiter, and with whether a title is above it.
fn row_of_words(text: &str) -> Option<(Row, char, bool)> {
    let is_figure = |cell: &String| {
        whole_number(without_note(cell)).is_some()
            || cell.parse::<Damage>() != Err(StatError::NotDice)
    };
    let known = |row: &Row| {
        let is_known = |cell: &&String| column(cell).is_some() || is_creature(cell);
        row.cells.iter().filter(is_known).count()
    };
    // With another delimiter a row of figures is one long word, so the widest reading goes.
    let widest = |delimiter: &char| {
        rows(text, *delimiter)
            .flatten()
            .take(MAX_ROWS)
            .map(|row| row.width())
            .max()
    };
    let delimiter = DELIMITERS.into_iter().rev().max_by_key(widest)?;
    let rows = rows(text, delimiter).flatten().take(MAX_ROWS);
    let (above, header) = rows
        .take_while(|row| !row.cells.iter().any(is_figure))
        .enumerate()
        .filter(|(_, row)| row.width() > 1 || known(row) > 0)
        .min_by_key(|(_, row)| (row.width() < 2, known(row) == 0))?;
    Some((header, delimiter, above > 0))
}

fn kind_by_columns(named: &[Option<&str>]) -> Kind {
    let has = |column: &&str| named.contains(&Some(column));
    let has_all_of = |kind: Kind| kind.columns().iter().all(has);
    let has_stats = STATS.iter().filter(|stat| has(stat)).count() > 1;
    if has_all_of(Kind::Characters) {
        Kind::Characters
    } else if has_all_of(Kind::Monsters) {
        Kind::Monsters
    } else if has(&"weapon") && has(&"name") {
        Kind::Characters
    } else if has(&"hp") || has(&"ac") {
        Kind::Monsters
    } else if has_stats || (STATS.iter().any(has) && !has(&"damage")) {
        Kind::Characters
    } else {
        Kind::Weapons
    }
}

/// Forgives one bad number, so that it gets a message of its own.
fn kind_by_shape(row: &Row) -> Option<Kind> {
    let is_number = |index: usize| whole_number(row.cell(index)).is_some();
    let numbers_in = |cells: std::ops::Range<usize>| cells.filter(|i| is_number(*i)).count();
    let is_dice = |index| row.cell(index).parse::<Damage>() != Err(StatError::NotDice);
    // A spreadsheet drops a last column that is empty, which the avatar may be.
    let has_damage = is_dice(5) || (row.cell(5).is_empty() && row.cells.len() >= 8);
    match row.width() {
        3 if is_dice(1) => Some(Kind::Weapons),
        5..=8 if has_damage && numbers_in(1..4) >= 2 && !is_number(4) => Some(Kind::Characters),
        7 if !is_number(1) && numbers_in(2..7) >= 4 => Some(Kind::Monsters),
        _ => None,
    }
}
