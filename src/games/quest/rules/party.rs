//! The party's turn: walking, the weapons, disarming and the choice of a skill.

use strum::VariantArray;

use super::{
    Aim, Area, Attack, Cause, Cost, Direction, Error, Fight, Gift, HEROES, Happening, Pattern,
    Square, Witness,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Verb {
    Walk,
    Act,
    Disarm,
    Skill,
}

impl Verb {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();
}

/// One thing that a hero does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deed {
    pub hero: usize,
    pub verb: Verb,
    pub at: Square,
}

impl Fight {
    /// The squares at which a hero can do this now.
    pub fn targets(&self, hero: usize, verb: Verb) -> Area {
        let Some(from) = self.creatures[hero].at else {
            return Area::EMPTY;
        };
        match verb {
            Verb::Walk => self.reach(hero),
            _ if !self.heroes[hero].may_act => Area::EMPTY,
            Verb::Act => self.aims(hero, from),
            Verb::Disarm => self.disarmable(hero, from),
            Verb::Skill => self.skill_targets(hero, from),
        }
    }

    pub fn deeds(&self) -> impl Iterator<Item = Deed> {
        let kinds = (0..HEROES).flat_map(|hero| Verb::ALL.map(|verb| (hero, verb)));
        kinds.flat_map(|(hero, verb)| {
            self.targets(hero, verb)
                .map(move |at| Deed { hero, verb, at })
        })
    }

    /// A weapon can be aimed wherever it would touch a creature or a barricade.
    fn aims(&self, hero: usize, from: Square) -> Area {
        let pattern = self.heroes[hero].pattern();
        let occupied = self.occupied() | self.terrain.barricades;
        let mut aims = Area::EMPTY;
        for direction in Direction::ALL {
            if pattern == Pattern::Blast {
                let landings = pattern
                    .ranges()
                    .filter_map(|range| from.toward(direction, range));
                aims |= landings.collect::<Area>() & (occupied | occupied.neighbors());
                continue;
            }
            let struck = self.struck_by(
                pattern,
                from,
                Aim {
                    direction,
                    range: 1,
                },
            );
            if struck.meets(occupied) {
                aims |= match pattern {
                    Pattern::Shot => struck - from.neighbors(),
                    _ => struck & from.ray(direction),
                };
            }
        }
        aims
    }

    fn disarmable(&self, hero: usize, from: Square) -> Area {
        if self.heroes[hero].disarms == 0 {
            return Area::EMPTY;
        }
        let near = match self.has_gift(hero, Gift::Whip) {
            true => self.in_sight(from),

            false => from.neighbors(),
        };
        (near & self.monster_squares).filtered(|square| {
            self.who_is_at(square)
                .is_some_and(|who| self.attacks_of(who).next().is_some())
        })
    }

    /// Whether a deed hurts or moves a monster or a nest, opens the cage or clears a barricade.
    pub fn is_of_use(&self, deed: Deed) -> bool {
        let mut after = *self;
        after.perform(deed, &mut ());
        let has_changed = |who| self.is_foe(who) && after.creatures[who] != self.creatures[who];
        self.non_heroes().any(has_changed)
            || after.is_caged != self.is_caged
            || after.terrain.barricades != self.terrain.barricades
    }

    fn can_strike_monster(&self, hero: usize) -> bool {
        let verb = Verb::Act;
        self.targets(hero, verb)
            .any(|at| self.is_of_use(Deed { hero, verb, at }))
    }

    /// Whether a hero has not acted, and still could: after a walk, or on a monster from here.
    pub fn is_idle(&self, hero: usize) -> bool {
        let state = &self.heroes[hero];
        self.creatures[hero].at.is_some()
            && state.may_act
            && !(self.monster_squares | self.cage()).is_empty()
            && (state.may_walk
                || self.can_strike_monster(hero)
                || !self.targets(hero, Verb::Skill).is_empty())
    }

    /// Whether a hero's weapon can still affect a monster in this round, from here or after a walk.
    fn can_reach_monster(&self, hero: usize) -> bool {
        let verb = Verb::Walk;
        let can_strike_from = |at| {
            let mut fight = *self;
            fight.perform(Deed { hero, verb, at }, &mut ());
            fight.can_strike_monster(hero)
        };
        self.can_strike_monster(hero) || self.targets(hero, verb).any(can_strike_from)
    }

    /// The idle heroes who could still be of use: against a cost, or against a monster.
    pub fn useful_idlers(&self) -> impl Iterator<Item = usize> {
        let is_free = self.forecast().cost() == Cost::default();
        (0..HEROES)
            .filter(move |hero| self.is_idle(*hero) && (!is_free || self.can_reach_monster(*hero)))
    }

    pub fn check(&self, Deed { hero, verb, at }: Deed) -> Result<(), Error> {
        let state = self.heroes.get(hero).ok_or(Error::NoSuchHero)?;
        if self.targets(hero, verb).has(at) {
            return Ok(());
        }
        Err(match verb {
            _ if self.creatures[hero].at.is_none() => Error::Fallen,
            Verb::Walk if !state.may_walk => Error::AlreadyMoved,
            Verb::Walk if !(self.terrain.ground() - self.occupied()).has(at) => Error::NotFree,
            Verb::Walk => Error::OutOfReach {
                steps: state.steps_left,
            },
            _ if !state.may_act => Error::AlreadyActed,
            Verb::Act => Error::NoTarget,
            Verb::Disarm if state.disarms == 0 => Error::NoDisarmLeft,
            Verb::Disarm => Error::NothingToDisarm,
            Verb::Skill if state.skill.is_none() => Error::NoSkill,
            Verb::Skill => Error::NoSkillTarget,
        })
    }

    /// Carries out a deed that `check` accepts.
    pub fn perform(&mut self, Deed { hero, verb, at }: Deed, witness: &mut impl Witness) {
        let Some(from) = self.creatures[hero].at else {
            return;
        };
        match verb {
            Verb::Walk => {
                let walks_on = self.heroes[hero].walks_on_after_striking();
                let steps = if walks_on {
                    self.steps_to(hero, at)
                } else {
                    u8::MAX
                };
                let state = &mut self.heroes[hero];
                (state.steps_left, state.may_walk) =
                    (state.steps_left.saturating_sub(steps), false);
                self.place(hero, Some(at));
                witness.note(
                    self,
                    Happening::Walked {
                        who: hero,
                        from,
                        to: at,
                    },
                );
            }
            Verb::Act => self.act(hero, from, at, witness),
            Verb::Skill => {
                let state = &mut self.heroes[hero];
                (state.may_act, state.may_walk) = (false, false);
                self.use_skill(hero, from, at, witness);
            }
            Verb::Disarm => {
                let Some(who) = self.who_is_at(at) else {
                    return;
                };
                let state = &mut self.heroes[hero];
                (state.may_act, state.may_walk) = (false, false);
                state.disarms -= 1;
                // A boss loses its spell only once its other attack is gone.
                if self.creatures[who].aim.take().is_none() {
                    self.spell = None;
                }
                self.feats.disarmed += 1;
                witness.note(self, Happening::Disarmed { hero, who });
            }
        }
    }

    fn act(&mut self, hero: usize, from: Square, at: Square, witness: &mut impl Witness) {
        let Some(aim) = Aim::between(from, at) else {
            return;
        };
        let state = &mut self.heroes[hero];
        state.may_act = false;
        state.may_walk = state.walks_on_after_striking() && state.steps_left > 0;
        let (state, before) = (*state, self.creatures);
        let felled_before = self.feats.felled;
        let attack = self.attack_of(hero, from, state.pattern(), aim, state.damage);
        witness.note(self, Happening::Attacked(attack));

        if attack.pattern == Pattern::Swap {
            self.swap(&attack, witness);
        } else {
            for square in attack.struck {
                self.hero_strikes(hero, square, witness);
            }
            self.push_after(&attack, witness);
        }

        if state.has(Gift::Torch) {
            for who in self.non_heroes() {
                let was_struck = self.is_foe(who) && attack.struck.meets(before[who].at.into());
                if let Some(now_at) = self.creatures[who].at.filter(|_| was_struck) {
                    self.ignite(now_at, witness);
                }
            }
        }
        if self.feats.felled > felled_before {
            if state.has(Gift::Fang) {
                self.heal(hero, witness);
            }
            if state.has(Gift::Fury) && !state.has_raged {
                (self.heroes[hero].may_act, self.heroes[hero].has_raged) = (true, true);
                witness.note(self, Happening::Raged { hero });
            }
        }
    }

    fn swap(&mut self, attack: &Attack, witness: &mut impl Witness) {
        let is_rooted = (self.nests | self.cage()).has(attack.end);
        let Some(other) = self.who_is_at(attack.end).filter(|_| !is_rooted) else {
            return self.hero_strikes(attack.who, attack.end, witness);
        };
        self.place(other, None);
        self.place(attack.who, Some(attack.end));
        self.place(other, Some(attack.from));
        witness.note(
            self,
            Happening::Swapped {
                who: attack.who,
                other,
            },
        );
        if self.is_foe(other) {
            self.hero_strikes(attack.who, attack.from, witness);
        }
    }

    fn hero_strikes(&mut self, hero: usize, square: Square, witness: &mut impl Witness) {
        let state = self.heroes[hero];
        if state.has(Gift::Charm) && self.prey().has(square) {
            return;
        }
        let is_unhurt_foe =
            |who| self.is_foe(who) && self.creatures[who].hp == self.creatures[who].max_hp;
        let is_ambushed =
            state.has(Gift::Mask) && self.who_is_at(square).is_some_and(is_unhurt_foe);
        self.hit(
            square,
            state.damage + 2 * u8::from(is_ambushed),
            Cause::Blow(hero),
            witness,
        );
    }

    fn push_after(&mut self, attack: &Attack, witness: &mut impl Witness) {
        if attack.pattern == Pattern::Blast {
            self.push_outward(attack.end, attack.who, witness);
        } else if self.heroes[attack.who].pushes() {
            // The farthest goes first, to make room.
            for square in Area::from(attack.end).chain(attack.struck - attack.end) {
                self.push(square, attack.direction, attack.who, witness);
            }
        }
    }
}
