//! The lists that come with the app. Their names are English here and in records.

use std::sync::LazyLock;

use super::{List, Sheet, read};
use crate::games::heroes::rules::{Character, Monster, Weapon};

macro_rules! embedded {
    ($file:literal, $kind:path, $item:ty) => {{
        static LIST: LazyLock<Vec<$item>> = LazyLock::new(|| {
            let bytes = include_bytes!(concat!("../../../../../resources/lists/", $file));
            match read(&bytes[..], &[]) {
                Ok(Sheet {
                    list: $kind(items),
                    skipped,
                    ..
                }) if skipped.is_empty() => items,
                other => unreachable!("{} is sound: {other:?}", $file),
            }
        });
        &LIST
    }};
}

pub fn weapons() -> &'static [Weapon] {
    embedded!("weapons.csv", List::Weapons, Weapon)
}

/// The weakest first.
pub fn monsters() -> &'static [Monster] {
    embedded!("monsters.csv", List::Monsters, Monster)
}

pub fn heroes() -> &'static [Character] {
    embedded!("heroes.csv", List::Characters, Character)
}
