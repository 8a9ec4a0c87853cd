//! Sentences about what happens in a fight, and to whom.

use super::board::skill;
use super::names::{self, square};
use crate::games::heroes::rules::Character;
use crate::games::quest::rules::{Cause, Deed, Fight, HEROES, Happening, Hazard, Square, Verb};
use crate::i18n::translate::list;

/// Knows the heroes' names.
#[derive(Clone, Copy)]
pub struct Narrator<'a>(pub &'a [Character; HEROES]);

impl Narrator<'_> {
    pub fn name(self, fight: &Fight, who: usize) -> String {
        match fight.creature(who).kind {
            Some(kind) => names::monster(kind),
            None => names::hero(&self.0[who]),
        }
    }

    pub(super) fn placed(self, fight: &Fight, who: usize, at: Square) -> String {
        // Translators: as in "Goblin on C4".
        tr!(
            // Translators: a creature and its square, as in "Goblin on C4".
            "{name} on {square}",
            name = self.name(fight, who),
            square = square(at)
        )
    }

    /// With its square, if another monster has the same name.
    pub(super) fn own_name(self, fight: &Fight, who: usize) -> String {
        let creature = fight.creature(who);
        let is_twin = |other| other != who && fight.creature(other).kind == creature.kind;
        match creature.at.filter(|_| fight.non_heroes().any(is_twin)) {
            Some(at) => self.placed(fight, who, at),
            None => self.name(fight, who),
        }
    }

    /// In the present tense, which serves both for what happens and for what would.
    pub fn tell(self, fight: &Fight, happening: Happening) -> Option<String> {
        self.tell_with(fight, happening, &|who| self.name(fight, who))
    }

    pub(super) fn tell_with(
        self,
        fight: &Fight,
        happening: Happening,
        name: &dyn Fn(usize) -> String,
    ) -> Option<String> {
        Some(match happening {
            Happening::Walked { who, to, .. } if !fight.is_foe(who) => {
                tr!(
                    "{name} moves to {square}.",
                    name = name(who),
                    square = square(to)
                )
            }
            Happening::Attacked(attack) if attack.who >= HEROES => match fight.is_hit_by(&attack) {
                true => tr!("{name} attacks.", name = self.own_name(fight, attack.who)),
                false => tr!(
                    "{name} hits nothing.",
                    name = self.own_name(fight, attack.who)
                ),
            },
            Happening::Hurt {
                who: HEROES,
                damage: 0,
                ..
            } if fight.is_boss_braced() => tr!(
                "{name} takes no more damage in this round.",
                name = name(HEROES)
            ),
            Happening::Hurt { who, damage: 0, .. } => tr!("{name} is unharmed.", name = name(who)),
            Happening::Hurt {
                who,
                damage,
                cause: Cause::Fire,
                ..
            } => {
                trn!(
                    "{name} burns for {n} damage.",
                    "{name} burns for {n} damage.",
                    damage,
                    name = name(who)
                )
            }
            Happening::Hurt { who, damage, .. } => {
                trn!(
                    "{name} takes {n} damage.",
                    "{name} takes {n} damage.",
                    damage,
                    name = name(who)
                )
            }
            Happening::Felled { who, .. } => tr!("{name} is out.", name = name(who)),
            Happening::Slid { who, to, .. } | Happening::Flew { who, to, .. }
                if !fight.terrain().pits.has(to) =>
            {
                tr!(
                    "{name} ends up on {square}.",
                    name = name(who),
                    square = square(to)
                )
            }
            Happening::Bumped { who, .. } => {
                tr!("{name} is pushed into something solid.", name = name(who))
            }
            Happening::Held { who, .. } => tr!("{name} does not budge.", name = name(who)),
            Happening::Plunged { who, .. } => tr!("{name} falls into the pit.", name = name(who)),
            Happening::Swapped { who, other } => {
                tr!(
                    "{name} changes places with {other}.",
                    name = name(who),
                    other = name(other)
                )
            }
            Happening::Raided { at } => {
                tr!("The wagon on {square} loses a supply.", square = square(at))
            }
            Happening::Disarmed { who, .. } => tr!("{name} is disarmed.", name = name(who)),
            Happening::Ignited { at } => tr!("{square} catches fire.", square = square(at)),
            Happening::Healed { who } => tr!("{name} heals 1 hit point.", name = name(who)),
            Happening::Raged { hero } if fight.outcome().is_none() => {
                tr!("{name} may act again.", name = name(hero))
            }
            Happening::Arrived { who } => tr!(
                "{name} arrives on {square}.",
                name = name(who),
                square = square(fight.creature(who).at?)
            ),
            Happening::Blocked { at } => {
                tr!("The arrival on {square} is blocked.", square = square(at))
            }
            Happening::Taunted { who } => tr!("{name} turns its attack.", name = name(who)),
            Happening::Shielded { at } => tr!("{square} is shielded.", square = square(at)),
            Happening::Deflected { at } => tr!(
                "The shield saves the wagon on {square}.",
                square = square(at)
            ),
            Happening::Barricaded { at } => {
                tr!("A barricade blocks {square}.", square = square(at))
            }
            Happening::Smashed { at } => {
                tr!("The barricade on {square} breaks.", square = square(at))
            }
            Happening::Unleashed(Hazard::Tree { .. }) => tr!("The tree falls."),
            Happening::Sank { at } => tr!("{square} becomes a pit.", square = square(at)),
            Happening::Rolled { to, .. } => {
                tr!("The wagon rolls to {square}.", square = square(to))
            }
            Happening::Stopped { before, .. } => tr!(
                "The wagon stops, since {square} is taken.",
                square = square(before)
            ),
            Happening::Stalled { .. } => tr!("The captive waits, since her way is not clear."),
            Happening::Freed { .. } => tr!("The cage breaks open."),
            Happening::Failed { supplies } => trn!(
                "The objective fails, which costs {n} supply.",
                "The objective fails, which costs {n} supplies.",
                supplies
            ),
            Happening::Enraged { who } => tr!(
                "{name} is enraged, and changes its attacks.",
                name = name(who)
            ),
            _ => return None,
        })
    }

    pub(super) fn victims(self, fight: &Fight, squares: impl Iterator<Item = Square>) -> String {
        let victim = |at| {
            if fight.shields().has(at) {
                return Some(tr!("Shield on {square}", square = square(at)));
            }
            if fight.terrain().wagons.has(at) {
                // Translators: a blow on a wagon costs one supply, whatever its damage.
                return Some(tr!("Wagon on {square} (1 supply)", square = square(at)));
            }
            if fight.terrain().barricades.has(at) {
                return Some(trc!("terrain", "Barricade"));
            }
            Some(self.placed(fight, fight.who_is_at(at)?, at))
        };
        let victims: Vec<_> = squares.filter_map(victim).collect();
        if victims.is_empty() {
            trc!("victims or losses", "nothing")
        } else {
            list(victims)
        }
    }

    /// A deed as a command: "Move Sir Aldous to B4".
    pub fn deed(self, fight: &Fight, Deed { hero, verb, at }: Deed) -> String {
        let (name, square) = (self.name(fight, hero), square(at));
        match verb {
            Verb::Walk => tr!("Move {name} to {square}.", name = name, square = square),
            Verb::Act => tr!("Have {name} attack {square}.", name = name, square = square),
            Verb::Disarm => tr!("Have {name} disarm {square}.", name = name, square = square),
            Verb::Skill => tr!(
                "Have {name} use {skill} on {square}.",
                name = name,
                skill = skill(fight, hero),
                square = square
            ),
        }
    }

    pub fn health(self, fight: &Fight, who: usize) -> String {
        let creature = fight.creature(who);
        trn!(
            "{name}, {hp} of {n} hit point",
            "{name}, {hp} of {n} hit points",
            creature.max_hp,
            name = self.name(fight, who),
            hp = creature.hp
        )
    }
}
