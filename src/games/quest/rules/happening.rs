//! The single things that happen in a fight.

use super::{Area, Direction, Fight, Hazard, Pattern, Skill, Square};

/// An attack as it is made, by a hero or a monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub who: usize,
    pub pattern: Pattern,
    pub from: Square,
    pub direction: Direction,
    /// The farthest square that it gets to in its direction.
    pub end: Square,
    pub struck: Area,
    pub damage: u8,
    /// Its place in the round, from 1; 0 for a hero's.
    pub order: u8,
    /// Whether it is a boss's second attack.
    pub is_spell: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// An attack of this creature.
    Blow(usize),
    Collision,
    Fire,
    /// Standing where a monster was to arrive.
    Blocking,
    Thorns,
    Hazard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// The board is laid out.
    Began,
    Walked {
        who: usize,
        from: Square,
        to: Square,
    },
    Attacked(Attack),
    /// The damage can be 0, where a gift or a shield has taken it all.
    Hurt {
        who: usize,
        at: Square,
        damage: u8,
        cause: Cause,
    },
    Felled {
        who: usize,
        at: Square,
    },
    /// Pushed, hooked, or carried along by its own charge.
    Slid {
        who: usize,
        from: Square,
        to: Square,
    },
    /// Pushed against something solid.
    Bumped {
        who: usize,
        at: Square,
        direction: Direction,
    },
    /// Pushed, but immovable or too large for the pit.
    Held {
        who: usize,
        at: Square,
        direction: Direction,
    },
    Plunged {
        who: usize,
        at: Square,
    },
    Swapped {
        who: usize,
        other: usize,
    },
    /// A wagon was hit, which costs a supply.
    Raided {
        at: Square,
    },
    Disarmed {
        hero: usize,
        who: usize,
    },
    Ignited {
        at: Square,
    },
    Healed {
        who: usize,
    },
    /// Fury gave the hero another action.
    Raged {
        hero: usize,
    },
    Arrived {
        who: usize,
    },
    Blocked {
        at: Square,
    },
    Announced {
        who: usize,
    },
    UsedSkill {
        hero: usize,
        skill: Skill,
        from: Square,
        at: Square,
    },
    /// Through the air, by a leap or a throw.
    Flew {
        who: usize,
        from: Square,
        to: Square,
    },
    Taunted {
        who: usize,
    },
    Shielded {
        at: Square,
    },
    /// A shield has saved a wagon's supply.
    Deflected {
        at: Square,
    },
    Barricaded {
        at: Square,
    },
    /// A barricade is gone.
    Smashed {
        at: Square,
    },
    Unleashed(Hazard),
    /// The square has become a pit.
    Sank {
        at: Square,
    },
    /// The escorted wagon goes one square.
    Rolled {
        from: Square,
        to: Square,
    },
    /// The escorted wagon has something in its way.
    Stopped {
        at: Square,
        before: Square,
    },
    /// The captive has no free square in reach that is nearer to a wagon.
    Stalled {
        who: usize,
    },
    /// The captive's cage is open.
    Freed {
        at: Square,
    },
    /// The objective can no longer be met, which costs these supplies.
    Failed {
        supplies: u8,
    },
    Enraged {
        who: usize,
    },
    /// The next arrivals and the hazard are marked, and it is the party's turn.
    RoundBegan,
}

/// Hears of each happening, with the fight as it is just after. A search passes `()`, for free.
pub trait Witness {
    fn note(&mut self, fight: &Fight, happening: Happening);
}

impl Witness for () {
    fn note(&mut self, _: &Fight, _: Happening) {}
}

impl Witness for Vec<Happening> {
    fn note(&mut self, _: &Fight, happening: Happening) {
        self.push(happening);
    }
}
