//! What lies between fights: the map, roads and rewards, and the side goals of edition 1.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Edition, Fight, Gift, HEROES, Kind, Objective, Outcome, SUPPLIES};

pub const FIGHTS: u8 = 6;
/// What the reward of supplies usually adds.
pub const RESTOCK: u8 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Land {
    #[default]
    Greenwood,
    Fen,
    Cinders,
}

impl Land {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();
}

/// What a quest of edition 2 knows from its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Map {
    /// Each has two fights.
    pub lands: [Land; 3],
    pub boss: Kind,
}

impl Map {
    /// Fights are numbered from 1.
    pub fn land_of(&self, fight: u8) -> Land {
        self.lands[usize::from(fight - 1) / 2]
    }
}

/// What has been done so far in one fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feats {
    pub supplies_lost: u8,
    /// Monsters that are out, by any cause.
    pub felled: u8,
    pub plunged: u8,
    /// Blows of monsters on monsters.
    pub crossfire: u8,
    pub blocked: u8,
    pub disarmed: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    KeepSupplies,
    NoDisarming,
    Pit,
    Crossfire,
    Block,
    Slay,
}

impl Goal {
    /// How often its feat must be done; 0 where it must not be.
    pub fn needed(self) -> u8 {
        match self {
            Self::KeepSupplies | Self::NoDisarming => 0,
            Self::Pit | Self::Crossfire | Self::Block => 2,
            Self::Slay => 7,
        }
    }

    pub fn count(self, feats: &Feats) -> u8 {
        match self {
            Self::KeepSupplies => feats.supplies_lost,
            Self::NoDisarming => feats.disarmed,
            Self::Pit => feats.plunged,
            Self::Crossfire => feats.crossfire,
            Self::Block => feats.blocked,
            Self::Slay => feats.felled,
        }
    }

    /// Whether it would be met if the fight were won now.
    pub fn is_met(self, feats: &Feats) -> bool {
        match self.needed() {
            0 => self.count(feats) == 0,
            needed => self.count(feats) >= needed,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Reward {
    Healing {},
    Supplies {},
    Gift {
        /// From edition 2 on, it is left out until the player has picked one.
        #[serde(skip_serializing_if = "Option::is_none")]
        hero: Option<usize>,
        gift: Gift,
    },
}

impl Reward {
    pub fn gift_for(hero: usize, gift: Gift) -> Self {
        Self::Gift {
            hero: Some(hero),
            gift,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Road {
    pub land: Land,
    /// The kinds that will be met, a boss first.
    pub monsters: Vec<Kind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Goal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub objective: Option<Objective>,
    /// For meeting the objective, or in edition 1 the side goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reward: Option<Reward>,
    /// A second reward, which makes it a rough road with more monsters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bonus: Option<Reward>,
}

impl Road {
    pub fn objective(&self) -> Objective {
        let usual = self.boss().map_or(Objective::Guard, |_| Objective::Boss);
        self.objective.unwrap_or(usual)
    }

    pub fn is_rough(&self) -> bool {
        self.bonus.is_some()
    }

    pub fn prizes(&self) -> impl Iterator<Item = Reward> + use<> {
        self.reward.into_iter().chain(self.bonus)
    }
    pub fn boss(&self) -> Option<Kind> {
        self.monsters.first().copied().filter(|kind| kind.is_boss())
    }
}

/// A fight that is over, for the ending and the score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub road: Road,
    pub outcome: Outcome,
    pub rounds: u8,
    pub feats: Feats,
    /// Whether its objective, or in edition 1 its side goal, was met. A boss counts as neither.
    pub met_goal: bool,
    /// The prizes and the picked reward, as they were taken.
    pub received: Vec<Reward>,
    /// Whether the reward that follows it has been picked.
    pub has_picked: bool,
}

impl Chapter {
    /// Whether it had an objective or a side goal, and missed it.
    pub fn is_blemished(&self) -> bool {
        !self.met_goal && self.road.reward.is_some()
    }
}

impl Fight {
    /// The reward as it can be taken. A gift for no hero yet has a way for each hero who can use it.
    pub fn ways_to_take(&self, reward: Reward) -> Vec<Reward> {
        let Reward::Gift { hero: named, gift } = reward else {
            return vec![reward];
        };
        let is_edition_fit =
            self.edition != Edition::First || named.is_some() && gift.skill().is_none();
        (0..HEROES)
            .filter(|hero| is_edition_fit && named.is_none_or(|named| named == *hero))
            .filter(|hero| self.heroes[*hero].can_use(gift))
            .map(|hero| Reward::gift_for(hero, gift))
            .collect()
    }

    pub(super) fn can_take(&self, reward: Reward) -> bool {
        !self.ways_to_take(reward).is_empty()
    }

    /// `restock` is what supplies add.
    pub(super) fn take(&mut self, reward: Reward, restock: u8) {
        match reward {
            Reward::Healing {} => {
                for hero in &mut self.creatures[..HEROES] {
                    hero.hp = hero.max_hp;
                }
            }
            Reward::Supplies {} => self.supplies = SUPPLIES.min(self.supplies + restock),
            Reward::Gift { hero: None, .. } => {}
            Reward::Gift {
                hero: Some(hero),
                gift,
            } => {
                self.heroes[hero].receive(gift);
                if gift == Gift::Heartstone {
                    self.creatures[hero].max_hp += 3;
                    self.creatures[hero].hp += 3;
                }
            }
        }
    }

    /// A fallen hero returns with 1 hit point.
    pub(super) fn revive(&mut self) {
        for hero in &mut self.creatures[..HEROES] {
            hero.hp = hero.hp.max(1);
        }
    }
}
