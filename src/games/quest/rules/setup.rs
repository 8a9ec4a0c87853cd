//! What a quest is played with: its edition, level, peril and party.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Company, Error, HEROES, ready_made_party};
use crate::games::heroes::rules::{Arms, Character};

/// A set of rules. A released one never changes, because its game numbers keep their boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub enum Edition {
    #[default]
    First,
    Second,
}

impl TryFrom<u32> for Edition {
    type Error = Error;

    fn try_from(number: u32) -> Result<Self, Error> {
        match number {
            1 => Ok(Self::First),
            2 => Ok(Self::Second),
            _ => Err(Error::NoSuchEdition),
        }
    }
}

impl From<Edition> for u32 {
    fn from(edition: Edition) -> Self {
        edition as Self + 1
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();
}

/// A rule that makes Normal harder. Peril 3 has the first three of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Peril {
    Horde,
    Veterans,
    LeanWagons,
    Ambush,
    Greed,
    Scarcity,
    Tyrant,
    NoRespite,
}

impl Peril {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();
    pub const LAST: u8 = Self::ALL.len() as u8;

    pub fn applies_at(self, peril: u8) -> bool {
        (self as u8) < peril
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    #[serde(default, skip_serializing_if = "is_default")]
    pub edition: Edition,
    #[serde(default)]
    pub level: Level,
    #[serde(default, skip_serializing_if = "is_default")]
    pub peril: u8,
    /// In place of `party`. If both are left out, the first company plays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub company: Option<Company>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub party: Option<Vec<Character>>,
    /// What the weapons of `party` play as; the nearest arms if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arms: Option<[Arms; HEROES]>,
    /// One middle fight instead of a whole quest.
    #[serde(default, skip_serializing_if = "is_default")]
    pub single: bool,
    /// Whether it opens with the guided fight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub guided: bool,
}

impl Setup {
    /// The edition that new quests are played in, on Normal with the first company.
    pub fn latest() -> Self {
        Self {
            edition: Edition::Second,
            ..Self::default()
        }
    }

    /// The company that plays. Edition 1 has none, and nor has a party of the player's own.
    pub fn playing_company(&self) -> Option<Company> {
        (self.edition != Edition::First && self.party.is_none())
            .then(|| self.company.unwrap_or_default())
    }

    /// Checks the setup, and gives its heroes with what their weapons play as.
    pub(super) fn recruits(&self) -> Result<([Character; HEROES], [Arms; HEROES]), Error> {
        let has_later_keys = self.peril > 0 || self.company.is_some() || self.arms.is_some();
        if self.edition == Edition::First && has_later_keys {
            return Err(Error::NeedsSecondEdition);
        }
        if self.peril > Peril::LAST || self.peril > 0 && self.level != Level::Normal {
            return Err(Error::BadPeril);
        }
        let party: [Character; HEROES] = match (self.party.clone(), self.company, self.arms) {
            (Some(party), None, _) => party.try_into().map_err(|_| Error::PartySize)?,
            (None, company, None) => company.map_or_else(ready_made_party, Company::heroes),
            _ => return Err(Error::CompanyOrParty),
        };
        party
            .iter()
            .try_for_each(Character::check)
            .map_err(Error::Character)?;
        let arms = self.arms.unwrap_or_else(|| nearest_arms(&party));
        Ok((party, arms))
    }
}

pub fn nearest_arms(party: &[Character; HEROES]) -> [Arms; HEROES] {
    party.each_ref().map(|hero| Arms::nearest(&hero.weapon))
}
