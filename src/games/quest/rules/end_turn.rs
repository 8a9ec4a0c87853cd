//! What End Turn sets off, and the forecast of it. Nothing here is left to chance.

use super::{
    Arrival, Attack, Cause, Creature, Deed, Fight, Gift, HEROES, Happening, MAX_MARKS, Pattern,
    Trick, Witness,
};

impl Fight {
    /// Fire burns, the hazard strikes, the attacks land in order, the wagon rolls or the captive
    /// runs, and then the marked monsters arrive.
    pub fn end_turn(&mut self, witness: &mut impl Witness) {
        for square in (self.terrain.fire & self.occupied()) - self.cage() {
            if let Some(who) = self
                .who_is_at(square)
                .filter(|who| !self.is_fireproof(*who))
            {
                self.hurt(who, 1, Cause::Fire, witness);
            }
        }
        if self.outcome().is_none() {
            self.unleash_hazard(witness);
        }
        for who in self.non_heroes() {
            // One at a time, since the first attack can change the second.
            while let Some(attack) = self.attacks_of(who).next() {
                if self.outcome().is_some() {
                    return;
                }
                self.land(&attack, witness);
            }
        }
        if self.outcome().is_none() {
            self.advance_wards(witness);
        }
        let is_last_round = self.round >= self.last_round;
        if is_last_round && self.outcome().is_none() {
            self.fail(witness);
        }
        self.is_time_up = is_last_round;
        if self.outcome().is_none() {
            self.arrive(witness);
            if self.creatures[HEROES].has_trick(Trick::Regenerates) && !self.is_enraged {
                self.heal(HEROES, witness);
            }
        }
    }

    pub fn is_fireproof(&self, who: usize) -> bool {
        self.creatures[who].has_trick(Trick::Fireproof) || self.has_gift(who, Gift::Torch)
    }

    /// The attack that moves with a monster, were it to land on the board as it is now.
    pub fn announced(&self, who: usize) -> Option<Attack> {
        let monster = &self.creatures[who];
        let (aim, kind, from) = (monster.aim?, monster.kind?, monster.at?);
        let damage = kind.traits().damage + self.blessing(who);
        Some(self.attack_of(who, from, self.form_of(who)?, aim, damage))
    }

    /// All that a monster has announced, in order.
    pub fn attacks_of(&self, who: usize) -> impl Iterator<Item = Attack> + use<> {
        let spell = (who == HEROES).then(|| self.announced_spell()).flatten();
        self.announced(who).into_iter().chain(spell)
    }

    /// All that the monsters have announced, in order.
    pub fn attacks(&self) -> impl Iterator<Item = Attack> {
        self.non_heroes().flat_map(|who| self.attacks_of(who))
    }

    /// What other monsters add to this one's damage.
    pub(super) fn blessing(&self, who: usize) -> u8 {
        let blesses =
            |monster: &Creature| monster.at.is_some() && monster.has_trick(Trick::Blesses);
        u8::from(!blesses(&self.creatures[who]) && self.creatures().iter().any(blesses))
    }

    fn land(&mut self, attack: &Attack, witness: &mut impl Witness) {
        let who = attack.who;
        match attack.is_spell {
            true => self.spell = None,
            false => self.creatures[who].aim = None,
        }
        witness.note(self, Happening::Attacked(*attack));
        if attack.pattern == Pattern::Charge {
            let run = attack.from.distance(attack.end) - u8::from(!attack.struck.is_empty());
            if let Some(to) = attack
                .from
                .toward(attack.direction, run)
                .filter(|_| run > 0)
            {
                self.slide(who, attack.from, to, witness);
                self.ignite(attack.from, witness);
            }
        }
        let was_empty = self.vacant().has(attack.end);
        for square in attack.struck {
            let victim = self.who_is_at(square);
            self.feats.crossfire += u8::from(victim.is_some_and(|victim| self.is_foe(victim)));
            self.hit(square, attack.damage, Cause::Blow(who), witness);
            if victim.is_some_and(|victim| self.has_gift(victim, Gift::Thorns)) {
                self.hurt(who, 2, Cause::Thorns, witness);
            }
            match attack.pattern {
                Pattern::Shove => self.push(square, attack.direction, who, witness),
                Pattern::Blaze => self.ignite(square, witness),
                _ => {}
            }
        }
        match attack.pattern {
            Pattern::Boulder | Pattern::Rockslide if was_empty => {
                self.barricade(attack.end, witness)
            }
            Pattern::Embers => self.ignite(attack.end, witness),
            _ => {}
        }
    }

    fn arrive(&mut self, witness: &mut impl Witness) {
        for place in 0..MAX_MARKS {
            let Some(arrival) = self.marks[place].take() else {
                continue;
            };
            if (self.terrain.ground() - self.occupied()).has(arrival.at) {
                let who = self.admit(arrival);
                witness.note(self, Happening::Arrived { who });
                continue;
            }
            self.feats.blocked += 1;
            witness.note(self, Happening::Blocked { at: arrival.at });
            match self.who_is_at(arrival.at) {
                Some(blocker) => self.hurt(blocker, 1, Cause::Blocking, witness),
                None => self.smash(arrival.at, witness),
            }
        }
    }

    pub(super) fn admit(&mut self, Arrival { kind, hp, at }: Arrival) -> usize {
        let who = usize::from(self.count);
        self.count += 1;
        self.creatures[who] = Creature {
            kind: Some(kind),
            hp,
            max_hp: hp,
            ..Creature::default()
        };
        self.place(who, Some(at));
        who
    }

    /// What End Turn would do now.
    pub fn forecast(&self) -> Forecast {
        Forecast::of(self, |fight, happenings| {
            if fight.outcome().is_none() {
                fight.end_turn(happenings);
            }
        })
    }

    /// What a legal deed would do.
    pub fn preview(&self, deed: Deed) -> Forecast {
        Forecast::of(self, |fight, happenings| fight.perform(deed, happenings))
    }
}

/// Something played out on a copy of a fight, by the same code that plays it for real.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub before: Fight,
    pub happenings: Vec<Happening>,
    pub after: Fight,
}

impl Forecast {
    fn of(before: &Fight, play: impl FnOnce(&mut Fight, &mut Vec<Happening>)) -> Self {
        let (mut after, mut happenings) = (*before, Vec::new());
        play(&mut after, &mut happenings);
        Self {
            before: *before,
            happenings,
            after,
        }
    }

    pub fn attacks(&self) -> impl Iterator<Item = &Attack> {
        self.happenings
            .iter()
            .filter_map(|happening| match happening {
                Happening::Attacked(attack) => Some(attack),
                _ => None,
            })
    }

    /// For a forecast of End Turn: its attacks, and those that a lost quest would cut short. They
    /// matter too, since they land once the losing blow is averted.
    pub fn threats(&self) -> impl Iterator<Item = Attack> {
        let is_cut_short = self.after.is_lost() && !self.before.is_lost();
        let waiting = self.after.attacks().filter(move |_| is_cut_short);
        self.attacks().copied().chain(waiting)
    }

    pub fn cost(&self) -> Cost {
        Cost::between(&self.before, &self.after)
    }
}

/// What the party loses. Of two costs, the lesser is the cheaper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub loses_quest: bool,
    pub supplies: u8,
    pub heroes: u8,
    /// Of the heroes and the captive.
    pub hp: u8,
}

impl Cost {
    pub fn between(before: &Fight, after: &Fight) -> Self {
        let lost = |hero: usize| {
            before.creatures[hero]
                .hp
                .saturating_sub(after.creatures[hero].hp)
        };
        Self {
            loses_quest: after.is_lost(),
            supplies: before.supplies - after.supplies,
            heroes: (before.party_squares.size() - after.party_squares.size()) as u8,
            hp: (0..HEROES).chain(before.captive()).map(lost).sum(),
        }
    }
}
