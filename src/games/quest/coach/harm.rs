//! Who harms whom in a turn.

use crate::games::quest::rules::{Cause, Cost, Deed, Fight, HEROES, Happening, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The attack of this creature, with the collisions that it causes.
    Monster(usize),
    Hazard,
    Fire,
    /// Standing where a monster is to arrive.
    Arrival,
    /// A deed of the party itself.
    Party,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victim {
    Wagon(Square),
    /// A hero or the captive.
    Creature(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Harm {
    pub source: Source,
    pub victim: Victim,
}

/// Some deeds and then End Turn, played out on a copy.
pub struct Turn {
    pub start: Fight,
    /// After the deeds.
    pub planned: Fight,
    pub end: Fight,
    pub happenings: Vec<Happening>,
}

impl Turn {
    pub fn play(start: &Fight, deeds: &[Deed]) -> Self {
        let (mut planned, mut happenings) = (*start, Vec::new());
        for deed in deeds {
            planned.perform(*deed, &mut happenings);
        }
        let forecast = planned.forecast();
        happenings.extend(forecast.happenings);
        Self {
            start: *start,
            planned,
            end: forecast.after,
            happenings,
        }
    }

    pub fn cost(&self) -> Cost {
        Cost::between(&self.start, &self.end)
    }

    pub fn fails_objective(&self) -> bool {
        self.end.has_failed() && !self.start.has_failed()
    }

    /// What the party suffers, the gravest first.
    pub fn harms(&self) -> Vec<Harm> {
        let is_ours = |who: usize| who < HEROES || self.start.captive() == Some(who);
        let (mut acting, mut harms) = (Source::Party, Vec::new());
        for happening in &self.happenings {
            let mut note =
                |source, victim, weight: u8| harms.push((Harm { source, victim }, weight));
            match *happening {
                Happening::Attacked(attack) if attack.who >= HEROES => {
                    acting = Source::Monster(attack.who)
                }
                Happening::Unleashed(_) => acting = Source::Hazard,
                Happening::Raided { at } => note(acting, Victim::Wagon(at), u8::MAX),
                Happening::Plunged { who, .. } if is_ours(who) => {
                    note(acting, Victim::Creature(who), self.start.creature(who).hp)
                }
                Happening::Hurt {
                    who,
                    damage: damage @ 1..,
                    cause,
                    ..
                } if is_ours(who) => {
                    let source = match cause {
                        Cause::Fire => Source::Fire,
                        Cause::Blocking => Source::Arrival,
                        _ => acting,
                    };
                    note(source, Victim::Creature(who), damage);
                }
                _ => {}
            }
        }
        harms.sort_by_key(|(_, weight)| std::cmp::Reverse(*weight));
        harms.into_iter().map(|(harm, _)| harm).collect()
    }

    /// The gravest harm of this turn that the other is without. A lost turn stops early, and so spares nothing.
    pub fn harm_spared_by(&self, other: &Self) -> Option<Harm> {
        let others = Some(other.harms()).filter(|_| !other.end.is_lost())?;
        self.harms().into_iter().find(|harm| !others.contains(harm))
    }

    /// The monsters and nests that this monster's attack hurts.
    pub fn foes_hit_by(&self, monster: usize) -> impl Iterator<Item = usize> {
        self.happenings
            .iter()
            .filter_map(move |happening| match *happening {
                Happening::Hurt {
                    who,
                    cause: Cause::Blow(by),
                    damage: 1..,
                    ..
                } if by == monster && self.start.is_foe(who) => Some(who),
                _ => None,
            })
    }
}
