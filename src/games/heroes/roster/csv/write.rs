//! Saves a character without destroying anything else.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;

use csv::{QuoteStyle, WriterBuilder};

use super::cells::guarded;
use super::{CsvError, Kind, List, SaveError, read};
use crate::games::heroes::roster::Member;
use crate::games::heroes::rules::{Character, Weapon};
use crate::storage::disk;

/// Writes a new file, or replaces one that holds this character and nothing more.
pub fn save_character(path: &Path, member: &Member, known: &[Weapon]) -> Result<(), SaveError> {
    match fs::metadata(path) {
        // A missing folder is not made: in a sandbox it would be private, and gone with the app.
        Err(error)
            if error.kind() == ErrorKind::NotFound && path.parent().is_some_and(Path::is_dir) => {}
        Err(error) => return Err(SaveError::Failed(error)),
        Ok(file) if !file.is_file() => return Err(SaveError::NotACharacterFile),
        Ok(_) => check_replaceable(path, member, known)?,
    }
    disk::replace_chosen(&gio::File::for_path(path), &to_csv(&member.character))
        .map_err(SaveError::Failed)
}

fn check_replaceable(path: &Path, member: &Member, known: &[Weapon]) -> Result<(), SaveError> {
    let sheet = match read(File::open(path).map_err(SaveError::Failed)?, known) {
        Ok(sheet) => sheet,
        Err(CsvError::Empty) => return Ok(()),
        Err(CsvError::Unreadable(error)) => return Err(SaveError::Failed(error)),
        Err(_) => return Err(SaveError::NotACharacterFile),
    };
    let List::Characters(found) = &sheet.list else {
        return Err(SaveError::NotACharacterFile);
    };
    let source = member.source.as_ref().filter(|source| source.path == path);
    let is_ours = |found: &Character| {
        found.name == member.character.name || source.is_some_and(|s| s.name == found.name)
    };
    match &found[..] {
        [only] if is_ours(only) && sheet.has_extras => Err(SaveError::ExtraData),
        [only] if is_ours(only) => Ok(()),
        _ => Err(SaveError::OtherCharacters),
    }
}

pub(super) fn to_csv(character: &Character) -> Vec<u8> {
    let weapon = &character.weapon;
    let cells = [
        guarded(character.name.as_str()).into_owned(),
        character.str.to_string(),
        character.dex.to_string(),
        character.con.to_string(),
        guarded(weapon.name.as_str()).into_owned(),
        weapon.damage.to_string(),
        weapon.bonus.to_string(),
        character.portrait().to_owned(),
    ];
    // Spreadsheets also split at a semicolon, which could start a formula in the middle of a name.
    let style = if cells.iter().any(|cell| cell.contains([';', '\u{feff}'])) {
        QuoteStyle::NonNumeric
    } else {
        QuoteStyle::Necessary
    };
    let header = format!("{}\n", Kind::Characters.header()).into_bytes();
    let mut writer = WriterBuilder::new().quote_style(style).from_writer(header);
    writer.write_record(cells).expect("memory takes any write");
    writer.into_inner().expect("memory takes any write")
}
