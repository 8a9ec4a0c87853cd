//! Tells from a header, or else from the shape of a row, what a file holds and where.

use super::cells::whole_number;
use super::text::{DELIMITERS, Row, rows};
use super::{CsvError, MAX_ROWS};
use crate::games::skirmish::rules::{Damage, Error};

const STATS: [&str; 3] = ["str", "dex", "con"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Characters,
    Weapons,
    Monsters,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Characters, Self::Weapons, Self::Monsters];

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
            Self::Weapons | Self::Monsters => self.columns(),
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
            None => Err(match rows(text, ',').next() {
                Some(Err(error)) => error,
                _ if widest < Kind::Weapons.columns().len() => CsvError::TooFewColumns,
                _ => CsvError::UnknownOrder,
            }),
        }
    }

    fn without_header(kind: Kind, delimiter: char) -> Self {
        Self {
            kind,
            delimiter,
            columns: kind.columns().iter().copied().map(Some).collect(),
            first_row: 1,
            has_title: false,
        }
    }

    fn from_header(header: &Row, delimiter: char, has_title: bool) -> Result<Self, CsvError> {
        let named: Vec<_> = header.cells.iter().map(|cell| column(cell)).collect();
        let (kind, row) = (kind_by_columns(&named), header.number);
        for &column in kind.columns() {
            match named.iter().filter(|name| **name == Some(column)).count() {
                0 if kind.required().contains(&column) => {
                    return Err(CsvError::MissingColumn { row, column, kind });
                }
                0 | 1 => {}
                _ => return Err(CsvError::RepeatedColumn { row, column }),
            }
        }
        let ours = |name: Option<_>| name.filter(|name| kind.columns().contains(name));
        Ok(Self {
            kind,
            delimiter,
            columns: named.into_iter().map(ours).collect(),
            first_row: row + 1,
            has_title,
        })
    }

    /// Whether a row is the header again, as where two files were joined.
    pub fn is_repeated_by(&self, row: &Row) -> bool {
        let mut columns = self.columns.iter().enumerate();
        columns.all(|(index, name)| name.is_none() || column(row.cell(index)) == *name)
    }
}

fn column(cell: &str) -> Option<&'static str> {
    let ours = Kind::ALL.iter().flat_map(|kind| kind.columns());
    let spelled_out = [
        ("strength", "str"),
        ("dexterity", "dex"),
        ("constitution", "con"),
        ("hit points", "hp"),
        ("armor class", "ac"),
    ];
    let mut spellings = ours.map(|name| (*name, *name)).chain(spelled_out);
    spellings.find_map(|(spelling, name)| spelling.eq_ignore_ascii_case(cell).then_some(name))
}

fn is_header(row: &Row) -> bool {
    let known = row.cells.iter().filter_map(|cell| column(cell)).count();
    known > 2 || (known == 2 && row.cells.iter().all(|cell| whole_number(cell).is_none()))
}

fn kind_by_columns(named: &[Option<&str>]) -> Kind {
    let has = |column: &&str| named.contains(&Some(column));
    let has_all_of = |kind: Kind| kind.columns().iter().all(has);
    let is_creature = STATS.iter().filter(|stat| has(stat)).count() > 1;
    if has_all_of(Kind::Characters) {
        Kind::Characters
    } else if has_all_of(Kind::Monsters) {
        Kind::Monsters
    } else if has(&"weapon") && has(&"name") {
        Kind::Characters
    } else if has(&"hp") || has(&"ac") {
        Kind::Monsters
    } else if is_creature {
        Kind::Characters
    } else {
        Kind::Weapons
    }
}

/// Forgives one bad number, so that it gets a message of its own.
fn kind_by_shape(row: &Row) -> Option<Kind> {
    let is_number = |index: usize| whole_number(row.cell(index)).is_some();
    let numbers_in = |cells: std::ops::Range<usize>| cells.filter(|i| is_number(*i)).count();
    let is_dice = |index| row.cell(index).parse::<Damage>() != Err(Error::NotDice);
    // A spreadsheet drops a last column that is empty, which the avatar may be.
    let has_damage = is_dice(5) || (row.cell(5).is_empty() && row.cells.len() >= 8);
    match row.width() {
        3 if is_dice(1) => Some(Kind::Weapons),
        5..=8 if has_damage && numbers_in(1..4) >= 2 && !is_number(4) => Some(Kind::Characters),
        7 if !is_number(1) && numbers_in(2..7) >= 4 => Some(Kind::Monsters),
        _ => None,
    }
}
