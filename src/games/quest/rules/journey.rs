//! What lies between fights: levels, lands, roads, side goals and rewards.

use serde::{Deserialize, Serialize};

use super::{Fight, Gift, HEROES, Kind, Outcome, SUPPLIES};

pub const FIGHTS: u8 = 6;
/// What the reward of supplies adds.
pub const RESTOCK: u8 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Land {
    #[default]
    Greenwood,
    Fen,
    Cinders,
}

impl Land {
    /// In the order of a quest, which has two fights in each.
    pub const ALL: [Self; 3] = [Self::Greenwood, Self::Fen, Self::Cinders];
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
    Gift { hero: usize, gift: Gift },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Road {
    pub land: Land,
    /// The kinds that will be met, a boss first.
    pub monsters: Vec<Kind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Goal>,
    /// For meeting the goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reward: Option<Reward>,
}

impl Road {
    pub fn boss(&self) -> Option<Kind> {
        self.monsters.first().copied().filter(|kind| kind.is_boss())
    }
}

/// A fight that is over, for the story and the score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub road: Road,
    pub outcome: Outcome,
    pub rounds: u8,
    pub feats: Feats,
    /// The reward that was picked afterward.
    pub picked: Option<Reward>,
}

impl Chapter {
    pub fn met_goal(&self) -> bool {
        self.outcome == Outcome::Won && self.road.goal.is_some_and(|goal| goal.is_met(&self.feats))
    }
}

impl Fight {
    pub(super) fn can_take(&self, reward: Reward) -> bool {
        match reward {
            Reward::Gift { hero, gift } => {
                self.heroes.get(hero).is_some_and(|hero| hero.can_use(gift))
            }
            _ => true,
        }
    }

    pub(super) fn take(&mut self, reward: Reward) {
        match reward {
            Reward::Healing {} => {
                for hero in &mut self.creatures[..HEROES] {
                    hero.hp = hero.max_hp;
                }
            }
            Reward::Supplies {} => self.supplies = SUPPLIES.min(self.supplies + RESTOCK),
            Reward::Gift { hero, gift } => {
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
