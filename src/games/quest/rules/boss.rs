//! What sets a boss of edition 2 apart: a spell beside its attack, its rage, and a limit on damage.

use serde::{Deserialize, Serialize};

use super::{
    Aim, Area, Attack, Creature, Direction, Edition, Fight, HEROES, Happening, Kind, Pattern,
    Square, Stance, Witness,
};

/// The most that a boss loses in a round, so that no set of gifts skips half of its fight.
pub const BOSS_DAMAGE_LIMIT: u8 = 6;

/// A boss's second attack. It stays where it was announced, so that one push never spoils both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    pub at: Square,
    /// For a shot, the square of the phantom that fires it toward `at`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Square>,
}

impl Fight {
    pub fn boss(&self) -> Option<&Creature> {
        Some(&self.creatures[HEROES]).filter(|_| self.is_boss(HEROES))
    }

    pub fn is_boss(&self, who: usize) -> bool {
        self.creatures[who].kind.is_some_and(Kind::is_boss)
    }

    pub fn is_enraged(&self) -> bool {
        self.is_enraged
    }

    pub fn stance(&self, who: usize) -> Option<Stance> {
        let stances = self.creatures[who].kind?.stances()?;
        (self.edition != Edition::First).then(|| stances[usize::from(self.is_enraged)])
    }

    /// The pattern of the attack that moves with a monster.
    pub fn form_of(&self, who: usize) -> Option<Pattern> {
        let usual = self.creatures[who].kind?.traits().pattern;
        Some(self.stance(who).map_or(usual, |stance| stance.pattern))
    }

    pub fn phantom(&self) -> Option<Square> {
        self.spell?.from
    }

    pub(super) fn can_cast(&self, spell: Spell) -> bool {
        self.stance(HEROES).is_some_and(|stance| match spell.from {
            Some(from) => stance.spell == Pattern::Shot && from.direction_to(spell.at).is_some(),
            None => stance.spell != Pattern::Shot,
        })
    }

    /// The boss's spell, were it to land on the board as it is now.
    pub fn announced_spell(&self) -> Option<Attack> {
        let (Spell { at, from }, stance) = (self.spell?, self.stance(HEROES)?);
        let boss = &self.creatures[HEROES];
        let (caster, damage) = (boss.at?, stance.spell_damage + self.blessing(HEROES));
        let attack = match from {
            Some(phantom) => self.attack_of(
                HEROES,
                phantom,
                stance.spell,
                Aim::between(phantom, at)?,
                damage,
            ),
            None => Attack {
                end: at,
                struck: match stance.spell {
                    Pattern::Boulder => Area::from(at),
                    _ => at.neighbors() | at,
                },
                ..self.attack_of(
                    HEROES,
                    caster,
                    stance.spell,
                    Aim {
                        direction: Direction::North,
                        range: 0,
                    },
                    damage,
                )
            },
        };
        Some(Attack {
            order: self.spell_order,
            is_spell: true,
            ..attack
        })
    }

    /// The hit points that a creature keeps in this round, whatever hits it.
    pub(super) fn least_hp(&self, who: usize) -> u8 {
        if who == HEROES { self.boss_floor } else { 0 }
    }

    /// Whether the boss has taken all the damage that this round allows.
    pub fn is_boss_braced(&self) -> bool {
        self.boss_floor > 0 && self.creatures[HEROES].hp <= self.boss_floor
    }

    /// Before it plans a round, a boss at half its hit points changes its ways.
    pub(super) fn rouse_boss(&mut self, witness: &mut impl Witness) {
        if self.stance(HEROES).is_none() {
            return;
        }
        let boss = self.creatures[HEROES];
        self.boss_floor = boss.hp.saturating_sub(BOSS_DAMAGE_LIMIT);
        if !self.is_enraged && 2 * boss.hp <= boss.max_hp {
            self.is_enraged = true;
            witness.note(self, Happening::Enraged { who: HEROES });
        }
    }
}
