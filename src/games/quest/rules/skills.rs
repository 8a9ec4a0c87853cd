//! The skills: where each can be used, and what it does.

use super::{Aim, Area, Cause, Direction, Fight, Gift, Happening, SIDE, Skill, Square, Witness};

/// How far a leap and a barricade go.
const SKILL_RANGE: u8 = 3;

impl Fight {
    pub(super) fn skill_targets(&self, hero: usize, from: Square) -> Area {
        let free = self.terrain.ground() - self.occupied();
        let in_lines = |ranges: std::ops::RangeInclusive<u8>| -> Area {
            let along = |direction| {
                ranges
                    .clone()
                    .filter_map(move |range| from.toward(direction, range))
            };
            Direction::ALL.into_iter().flat_map(along).collect()
        };
        let creatures = |among: Area, is_fit: &dyn Fn(usize, Square) -> bool| {
            among.filtered(|at| self.who_is_at(at).is_some_and(|who| is_fit(who, at)))
        };
        match self.heroes[hero].skill {
            None => Area::EMPTY,
            Some(Skill::Shield) => ((from.neighbors() | from) & self.prey()) - self.shields,
            Some(Skill::Leap) => in_lines(2..=SKILL_RANGE) & free,
            Some(Skill::Barricade) => in_lines(1..=SKILL_RANGE) & free,
            Some(Skill::Hook) => creatures(self.in_sight(from), &|who, at| {
                self.hooked_to(who, at, from) != at
            }),
            Some(Skill::Throw) => creatures(from.neighbors(), &|who, at| {
                self.thrown_to(who, at, from).is_some()
            }),
            Some(Skill::Taunt) => {
                creatures(in_lines(1..=SIDE) & self.monster_squares, &|who, at| {
                    self.creatures[who].aim.is_some()
                        && self.taunted(who, at, from) != self.creatures[who].aim
                })
            }
        }
    }

    /// The first thing in each direction.
    pub(super) fn in_sight(&self, from: Square) -> Area {
        let things = self.terrain.solid() | self.occupied();
        let first = |direction| from.first_toward(direction, things);
        Direction::ALL.into_iter().filter_map(first).collect()
    }

    /// Beside the hero, or in the first pit on the way, before which a boss stops.
    fn hooked_to(&self, who: usize, mut at: Square, hero: Square) -> Square {
        let direction = at.direction_to(hero).filter(|_| !self.is_immovable(who));
        while let Some(next) = direction.and_then(|direction| at.step(direction)) {
            let pits = self.terrain.pits;
            if next == hero || pits.has(at) || pits.has(next) && self.is_boss(who) {
                break;
            }
            at = next;
        }
        at
    }

    fn thrown_to(&self, who: usize, at: Square, hero: Square) -> Option<Square> {
        let open = match self.is_boss(who) {
            _ if self.is_immovable(who) => Area::EMPTY,
            true => self.terrain.ground(),
            false => !self.terrain.solid(),
        };
        hero.step(at.direction_to(hero)?)
            .filter(|to| (open - self.occupied()).has(*to))
    }

    fn taunted(&self, who: usize, at: Square, hero: Square) -> Option<Aim> {
        let (aim, ranges) = (Aim::between(at, hero)?, self.form_of(who)?.ranges());
        Some(Aim {
            range: aim.range.clamp(*ranges.start(), *ranges.end()),
            ..aim
        })
    }

    pub(super) fn use_skill(
        &mut self,
        hero: usize,
        from: Square,
        at: Square,
        witness: &mut impl Witness,
    ) {
        let Some(skill) = self.heroes[hero].skill else {
            return;
        };
        witness.note(
            self,
            Happening::UsedSkill {
                hero,
                skill,
                from,
                at,
            },
        );
        match (skill, self.who_is_at(at)) {
            (Skill::Shield, _) => {
                self.shields |= at;
                witness.note(self, Happening::Shielded { at });
            }
            (Skill::Barricade, _) => self.barricade(at, witness),
            (Skill::Leap, _) => {
                self.fly(hero, from, at, witness);
                self.push_outward(at, hero, witness);
            }
            (Skill::Hook, Some(who)) => self.slide(who, at, self.hooked_to(who, at, from), witness),
            (Skill::Throw, Some(who)) => {
                self.fly(
                    who,
                    at,
                    self.thrown_to(who, at, from).unwrap_or(at),
                    witness,
                );
                if self.is_foe(who) {
                    let damage = if self.has_gift(hero, Gift::Ram) { 3 } else { 1 };
                    self.hurt(who, damage, Cause::Collision, witness);
                }
            }
            (Skill::Taunt, Some(who)) => {
                self.creatures[who].aim = self.taunted(who, at, from);
                witness.note(self, Happening::Taunted { who });
                self.hurt(who, 1, Cause::Blow(hero), witness);
            }
            (Skill::Hook | Skill::Throw | Skill::Taunt, None) => {}
        }
    }

    fn fly(&mut self, who: usize, from: Square, to: Square, witness: &mut impl Witness) {
        self.place(who, Some(to));
        witness.note(self, Happening::Flew { who, from, to });
        if self.terrain.pits.has(to) {
            self.plunge(who, to, witness);
        }
    }
}
