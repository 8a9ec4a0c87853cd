//! What a land does by itself. It is announced like an attack, lands before the first of them, and
//! spares neither side.

use serde::{Deserialize, Serialize};

use super::{Area, Cause, Fight, Happening, Square, Witness};

pub const HAZARD_DAMAGE: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Hazard {
    /// The tree on a wall's square falls across these squares, and leaves its own free.
    Tree { from: Square, squares: Area },
    /// These squares become pits. A boss holds its square up, and is only hurt.
    Flood { squares: Area },
    /// These squares are hurt and catch fire.
    Eruption { squares: Area },
}

impl Hazard {
    pub fn squares(self) -> Area {
        let (Self::Tree { squares, .. } | Self::Flood { squares } | Self::Eruption { squares }) =
            self;
        squares
    }
}

impl Fight {
    pub fn hazard(&self) -> Option<Hazard> {
        self.hazard
    }

    pub fn endangered(&self) -> Area {
        self.hazard.map_or(Area::EMPTY, Hazard::squares)
    }

    pub(super) fn allows(&self, hazard: Hazard) -> bool {
        let open = match hazard {
            Hazard::Tree { from, .. } if !self.terrain.walls.has(from) => Area::EMPTY,
            Hazard::Tree { .. } => self.terrain.ground(),
            Hazard::Eruption { .. } => self.terrain.ground(),
            Hazard::Flood { .. } => {
                self.terrain.ground() - self.terrain.road - self.nests - self.cage()
            }
        };
        (1..=4).contains(&hazard.squares().size()) && (hazard.squares() - open).is_empty()
    }

    pub(super) fn unleash_hazard(&mut self, witness: &mut impl Witness) {
        let Some(hazard) = self.hazard.take() else {
            return;
        };
        if let Hazard::Tree { from, .. } = hazard {
            self.terrain.walls -= from;
        }
        witness.note(self, Happening::Unleashed(hazard));
        for square in hazard.squares() {
            match (hazard, self.who_is_at(square)) {
                (Hazard::Flood { .. }, who) if !who.is_some_and(|who| self.is_boss(who)) => {
                    self.terrain.pits |= square;
                    self.terrain.fire -= square;
                    self.terrain.barricades -= square;
                    witness.note(self, Happening::Sank { at: square });
                    if let Some(who) = who {
                        self.plunge(who, square, witness);
                    }
                }
                _ => self.hit(square, HAZARD_DAMAGE, Cause::Hazard, witness),
            }
            if matches!(hazard, Hazard::Eruption { .. }) {
                self.ignite(square, witness);
            }
        }
    }
}
