//! What a fight is about, and the things that go with it: the rolling wagon, nests and the captive.

use serde::{Deserialize, Serialize};

use super::{Area, Fight, HEROES, Happening, Kind, Square, Witness};

/// The squares that an escorted wagon rolls in a round.
pub const ROLL: u8 = 2;
/// The supplies that a failed race costs.
pub const PENALTY: u8 = 2;
/// The most supplies that a guard can lose and still be met.
const GUARD_ALLOWANCE: u8 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Objective {
    #[default]
    Guard,
    Escort,
    Nests,
    Rescue,
    Boss,
}

impl Objective {
    pub fn wagons(self) -> usize {
        match self {
            Self::Guard | Self::Boss => 3,
            Self::Nests | Self::Rescue => 2,
            Self::Escort => 1,
        }
    }

    /// Whether it ends the fight once it is met, and costs a penalty if it is not.
    pub fn is_race(self) -> bool {
        matches!(self, Self::Escort | Self::Nests | Self::Rescue)
    }
}

impl Fight {
    pub fn objective(&self) -> Objective {
        self.objective
    }

    /// Whether the objective would count as met if the fight were won now.
    pub fn meets_objective(&self) -> bool {
        match self.objective {
            Objective::Guard => self.feats.supplies_lost <= GUARD_ALLOWANCE,
            Objective::Escort => self.ahead.is_empty(),
            Objective::Nests => self.nests.is_empty(),
            Objective::Rescue => {
                self.wards.meets(self.terrain.wagons.neighbors()) && !self.is_caged
            }
            Objective::Boss => self.creatures[HEROES].at.is_none(),
        }
    }

    /// Whether the penalty has been paid.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// The squares of the road that the escorted wagon has yet to roll over.
    pub fn ahead(&self) -> Area {
        self.ahead
    }

    pub fn nests(&self) -> Area {
        self.nests
    }

    /// The captive's square, caged or not.
    pub fn wards(&self) -> Area {
        self.wards
    }

    pub fn cage(&self) -> Area {
        if self.is_caged {
            self.wards
        } else {
            Area::EMPTY
        }
    }

    /// The captive comes onto the board first.
    pub fn captive(&self) -> Option<usize> {
        (self.creatures[HEROES].kind == Some(Kind::Captive)).then_some(HEROES)
    }

    /// What monsters attack: the heroes, the wagons and a captive who is free.
    pub fn prey(&self) -> Area {
        self.party_squares | self.terrain.wagons | (self.wards - self.cage())
    }

    /// The steps from these squares to the side of a wagon, if no creature were in the way.
    pub fn steps_home(&self, from: Area) -> Option<u8> {
        let ground = self.terrain.ground();
        let mut near = self.terrain.wagons.neighbors() & ground;
        for steps in 0.. {
            if near.meets(from) {
                return Some(steps);
            }
            let wider = near.spread(1, ground);
            if wider == near {
                break;
            }
            near = wider;
        }
        None
    }

    pub(super) fn fail(&mut self, witness: &mut impl Witness) {
        if self.objective.is_race() && !self.has_failed && !self.meets_objective() {
            let supplies = PENALTY.min(self.supplies);
            self.supplies -= supplies;
            self.feats.supplies_lost += supplies;
            self.has_failed = true;
            witness.note(self, Happening::Failed { supplies });
        }
    }

    /// The escorted wagon rolls, or the captive runs.
    pub(super) fn advance_wards(&mut self, witness: &mut impl Witness) {
        match self.objective {
            Objective::Escort => self.roll(witness),
            Objective::Rescue if !self.is_caged => self.run_home(witness),
            _ => {}
        }
    }

    fn roll(&mut self, witness: &mut impl Witness) {
        for _ in 0..ROLL {
            let next = (self.terrain.wagons.neighbors() & self.ahead).next();
            let Some((from, to)) = self.terrain.wagons.into_iter().next().zip(next) else {
                return;
            };
            if !(self.terrain.ground() - self.occupied()).has(to) {
                return witness.note(
                    self,
                    Happening::Stopped {
                        at: from,
                        before: to,
                    },
                );
            }
            self.terrain.wagons = to.into();
            self.ahead -= to;
            witness.note(self, Happening::Rolled { from, to });
        }
    }

    /// She goes to the square in reach that is nearest to a wagon, and keeps out of fire and marks.
    fn run_home(&mut self, witness: &mut impl Witness) {
        let Some((who, from)) = self.captive().zip(self.wards.into_iter().next()) else {
            return;
        };
        let safe = self.reach(who) - self.terrain.fire - self.marked();
        let steps = |square: &Square| self.steps_home((*square).into()).unwrap_or(u8::MAX);
        if let Some(to) = safe.min_by_key(steps).filter(|to| steps(to) < steps(&from)) {
            self.place(who, Some(to));
            witness.note(self, Happening::Walked { who, from, to });
        } else {
            witness.note(self, Happening::Stalled { who });
        }
    }
}
