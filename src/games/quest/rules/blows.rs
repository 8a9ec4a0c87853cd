//! Damage, pushes and collisions, which are the same whoever causes them.

use super::{Aim, Attack, Cause, Direction, Fight, Form, Gift, HEROES, Happening, Square, Witness};

impl Fight {
    pub(super) fn attack_of(
        &self,
        who: usize,
        from: Square,
        form: Form,
        aim: Aim,
        damage: u8,
    ) -> Attack {
        let (struck, ray) = (self.struck_by(form, from, aim), from.ray(aim.direction));
        let pit = from.first_toward(aim.direction, self.terrain.pits);
        let farthest = |squares: super::Area| squares.max_by_key(|square| from.distance(*square));
        let end = farthest(struck & ray)
            .or(pit.filter(|_| form == Form::Charge))
            .or_else(|| farthest(ray));
        Attack {
            who,
            form,
            from,
            direction: aim.direction,
            end: end.unwrap_or(from),
            struck,
            damage,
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
        let damage = match cause {
            Cause::Collision | Cause::Blocking if self.has_gift(who, Gift::Anchor) => 0,
            Cause::Blow(HEROES..) if self.has_gift(who, Gift::Mail) => damage.saturating_sub(1),
            _ => damage,
        };
        let damage = damage.min(self.creatures[who].hp);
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
        self.feats.felled += u8::from(who >= HEROES);
    }

    pub(super) fn raid(&mut self, at: Square, witness: &mut impl Witness) {
        if self.supplies > 0 {
            self.supplies -= 1;
            self.feats.supplies_lost += 1;
            witness.note(self, Happening::Raided { at });
        }
    }

    pub(super) fn ignite(&mut self, at: Square, witness: &mut impl Witness) {
        if !self.terrain.fire.has(at) {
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
            self.remove(who);
            self.feats.plunged += u8::from(who >= HEROES);
            witness.note(self, Happening::Plunged { who, at: to });
        }
    }

    /// Whether the attack finds a creature or a wagon.
    pub fn is_hit_by(&self, attack: &Attack) -> bool {
        attack.struck.meets(self.occupied() | self.terrain.wagons)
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
        let is_too_large = to.is_some_and(|to| self.terrain.pits.has(to))
            && self.creatures[who].kind.is_some_and(super::Kind::is_boss);
        if is_too_large || self.has_gift(who, Gift::Anchor) {
            return witness.note(self, Happening::Held { who, at, direction });
        }
        if let Some(to) = to.filter(|to| !(self.terrain.solid() | self.occupied()).has(*to)) {
            return self.slide(who, at, to, witness);
        }
        witness.note(self, Happening::Bumped { who, at, direction });
        let other = to.and_then(|to| self.who_is_at(to));
        for victim in [Some(who), other].into_iter().flatten() {
            let is_rammed = victim >= HEROES && self.has_gift(by, Gift::Ram);
            if victim >= HEROES || !self.has_gift(by, Gift::Charm) {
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
    }
}
