//! What End Turn sets off, and the forecast of it. Nothing here is left to chance.

use super::{
    Aim, Arrival, Attack, Cause, Creature, Deed, Fight, Form, Gift, HEROES, Happening, Kind,
    MAX_MARKS, Square, Witness,
};

impl Fight {
    /// Fire burns, the attacks land in order, and then the marked monsters arrive.
    pub fn end_turn(&mut self, witness: &mut impl Witness) {
        for square in self.terrain.fire & self.occupied() {
            if let Some(who) = self
                .who_is_at(square)
                .filter(|who| !self.is_fireproof(*who))
            {
                self.hurt(who, 1, Cause::Fire, witness);
            }
        }
        for who in self.monsters() {
            if let Some(attack) = self.announced(who) {
                if self.outcome().is_some() {
                    return;
                }
                self.land(&attack, witness);
            }
        }
        self.is_time_up = self.round >= self.last_round;
        if self.outcome().is_none() {
            self.arrive(witness);
            if self.creatures[HEROES].kind == Some(Kind::Troll) {
                self.heal(HEROES, witness);
            }
        }
    }

    pub fn is_fireproof(&self, who: usize) -> bool {
        self.creatures[who].kind == Some(Kind::Hound) || self.has_gift(who, Gift::Torch)
    }

    /// A monster's attack, were it to land on the board as it is now.
    pub fn announced(&self, who: usize) -> Option<Attack> {
        let monster = &self.creatures[who];
        let (aim, kind, from) = (monster.aim?, monster.kind?, monster.at?);
        Some(self.monster_attack(who, kind, from, aim))
    }

    fn monster_attack(&self, who: usize, kind: Kind, from: Square, aim: Aim) -> Attack {
        let blesses = |other: &Creature| other.kind == Some(Kind::Acolyte) && other.at.is_some();
        let is_blessed = kind != Kind::Acolyte && self.creatures().iter().any(blesses);
        let traits = kind.traits();
        self.attack_of(
            who,
            from,
            traits.form,
            aim,
            traits.damage + u8::from(is_blessed),
        )
    }

    fn land(&mut self, attack: &Attack, witness: &mut impl Witness) {
        let who = attack.who;
        self.creatures[who].aim = None;
        witness.note(self, Happening::Attacked(*attack));
        if attack.form == Form::Charge {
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
        for square in attack.struck {
            if let Some(victim) = self.who_is_at(square) {
                self.feats.crossfire += u8::from(victim >= HEROES);
                self.hurt(victim, attack.damage, Cause::Blow(who), witness);
                if self.has_gift(victim, Gift::Thorns) {
                    self.hurt(who, 2, Cause::Thorns, witness);
                }
                if attack.form == Form::Shove {
                    self.push(square, attack.direction, who, witness);
                }
            } else if self.terrain.wagons.has(square) {
                self.raid(square, witness);
            }
        }
    }

    fn arrive(&mut self, witness: &mut impl Witness) {
        for place in 0..MAX_MARKS {
            let Some(arrival) = self.marks[place].take() else {
                continue;
            };
            match self.who_is_at(arrival.at) {
                Some(blocker) => {
                    self.feats.blocked += 1;
                    witness.note(self, Happening::Blocked { at: arrival.at });
                    self.hurt(blocker, 1, Cause::Blocking, witness);
                }
                None => {
                    let who = self.admit(arrival);
                    witness.note(self, Happening::Arrived { who });
                }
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
        let waiting = self.after.monsters().filter(move |_| is_cut_short);
        self.attacks()
            .copied()
            .chain(waiting.filter_map(|who| self.after.announced(who)))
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
            hp: (0..HEROES).map(lost).sum(),
        }
    }
}
