//! Damage, pushes and collisions, which are the same whoever causes them.

use super::{
    Aim, Attack, Cause, Direction, Fight, Gift, HEROES, Happening, Pattern, Side, Square, Witness,
};

impl Fight {
    pub(super) fn attack_of(
        &self,
        who: usize,
        from: Square,
        pattern: Pattern,
        aim: Aim,
        damage: u8,
    ) -> Attack {
        let (struck, ray) = (self.struck_by(pattern, from, aim), from.ray(aim.direction));
        let pit = from.first_toward(aim.direction, self.terrain.pits);
        let farthest = |squares: super::Area| squares.max_by_key(|square| from.distance(*square));
        let end = farthest(struck & ray)
            .or(pit.filter(|_| pattern == Pattern::Charge))
            .or_else(|| farthest(ray));
        Attack {
            who,
            pattern,
            from,
            direction: aim.direction,
            end: end.unwrap_or(from),
            struck,
            damage,
            order: self.creatures[who].order,
            is_spell: false,
        }
    }

    /// A blow on whatever is on a square: a creature, a wagon or a barricade.
    pub(super) fn hit(&mut self, at: Square, damage: u8, cause: Cause, witness: &mut impl Witness) {
        if let Some(who) = self.who_is_at(at) {
            self.hurt(who, damage, cause, witness);
        } else if self.terrain.wagons.has(at) {
            self.raid(at, witness);
        } else {
            self.smash(at, witness);
        }
    }

    pub(super) fn hurt(
        &mut self,
        who: usize,
        damage: u8,
        cause: Cause,
        witness: &mut impl Witness,
    ) {
        let Some(at) = self.creatures[who].at else {
            return;
        };
        if self.cage().has(at) {
            self.is_caged = false;
            return witness.note(self, Happening::Freed { at });
        }
        let damage = match cause {
            _ if self.shields.has(at) => 0,
            Cause::Collision | Cause::Blocking if self.has_gift(who, Gift::Anchor) => 0,
            Cause::Blow(HEROES..) if self.has_gift(who, Gift::Mail) => damage.saturating_sub(1),
            _ => damage,
        };
        let damage = damage.min(self.creatures[who].hp.saturating_sub(self.least_hp(who)));
        self.creatures[who].hp -= damage;
        witness.note(
            self,
            Happening::Hurt {
                who,
                at,
                damage,
                cause,
            },
        );
        if self.creatures[who].hp == 0 {
            self.remove(who);
            witness.note(self, Happening::Felled { who, at });
            self.mourn(who, witness);
        }
    }

    pub(super) fn heal(&mut self, who: usize, witness: &mut impl Witness) {
        let creature = &mut self.creatures[who];
        if creature.at.is_some() && creature.hp < creature.max_hp {
            creature.hp += 1;
            witness.note(self, Happening::Healed { who });
        }
    }

    fn remove(&mut self, who: usize) {
        self.place(who, None);
        (self.creatures[who].hp, self.creatures[who].aim) = (0, None);
        self.feats.felled += u8::from(self.creatures[who].side() == Side::Monsters);
    }

    /// A rescue fails as soon as its captive is out.
    fn mourn(&mut self, who: usize, witness: &mut impl Witness) {
        if self.captive() == Some(who) {
            self.fail(witness);
        }
    }

    pub(super) fn plunge(&mut self, who: usize, at: Square, witness: &mut impl Witness) {
        self.remove(who);
        self.feats.plunged += u8::from(self.is_foe(who));
        witness.note(self, Happening::Plunged { who, at });
        self.mourn(who, witness);
    }

    pub(super) fn barricade(&mut self, at: Square, witness: &mut impl Witness) {
        self.terrain.barricades |= at;
        self.terrain.fire -= at;
        witness.note(self, Happening::Barricaded { at });
    }

    pub(super) fn smash(&mut self, at: Square, witness: &mut impl Witness) {
        if self.terrain.barricades.has(at) {
            self.terrain.barricades -= at;
            witness.note(self, Happening::Smashed { at });
        }
    }

    fn raid(&mut self, at: Square, witness: &mut impl Witness) {
        if self.shields.has(at) {
            witness.note(self, Happening::Deflected { at });
        } else if self.supplies > 0 {
            self.supplies -= 1;
            self.feats.supplies_lost += 1;
            witness.note(self, Happening::Raided { at });
        }
    }

    pub(super) fn ignite(&mut self, at: Square, witness: &mut impl Witness) {
        if (self.terrain.ground() - self.terrain.fire).has(at) {
            self.terrain.fire |= at;
            witness.note(self, Happening::Ignited { at });
        }
    }

    /// Moves a creature to a free square, where it falls if that is a pit.
    pub(super) fn slide(
        &mut self,
        who: usize,
        from: Square,
        to: Square,
        witness: &mut impl Witness,
    ) {
        self.place(who, Some(to));
        witness.note(self, Happening::Slid { who, from, to });
        if self.terrain.pits.has(to) {
            self.plunge(who, to, witness);
        }
    }

    /// Whether the attack finds a creature, a wagon or a barricade.
    pub fn is_hit_by(&self, attack: &Attack) -> bool {
        attack
            .struck
            .meets(self.occupied() | self.terrain.wagons | self.terrain.barricades)
    }

    pub(super) fn push_outward(&mut self, center: Square, by: usize, witness: &mut impl Witness) {
        for direction in Direction::ALL {
            if let Some(square) = center.step(direction) {
                self.push(square, direction, by, witness);
            }
        }
    }

    /// Pushes whoever stands on a square. The edge of the board is as solid as a wall.
    pub(super) fn push(
        &mut self,
        at: Square,
        direction: Direction,
        by: usize,
        witness: &mut impl Witness,
    ) {
        let Some(who) = self.who_is_at(at) else {
            return;
        };
        let to = at.step(direction);
        let is_too_large = to.is_some_and(|to| self.terrain.pits.has(to)) && self.is_boss(who);
        if is_too_large || self.is_immovable(who) {
            return witness.note(self, Happening::Held { who, at, direction });
        }
        if let Some(to) = to.filter(|to| !(self.terrain.solid() | self.occupied()).has(*to)) {
            return self.slide(who, at, to, witness);
        }
        witness.note(self, Happening::Bumped { who, at, direction });
        let other = to.and_then(|to| self.who_is_at(to));
        for victim in [Some(who), other].into_iter().flatten() {
            let is_rammed = self.is_foe(victim) && self.has_gift(by, Gift::Ram);
            if self.is_foe(victim) || !self.has_gift(by, Gift::Charm) {
                self.hurt(
                    victim,
                    if is_rammed { 3 } else { 1 },
                    Cause::Collision,
                    witness,
                );
            }
        }
        if let Some(wagon) = to.filter(|to| self.terrain.wagons.has(*to))
            && !self.has_gift(by, Gift::Charm)
        {
            self.raid(wagon, witness);
        }
        if let Some(to) = to {
            self.smash(to, witness);
        }
    }
}
