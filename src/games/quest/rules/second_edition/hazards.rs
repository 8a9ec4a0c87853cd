//! Where a land's hazard strikes. It goes for the thick of the fight, so that it is both a danger and
//! a tool, and never for what cannot get out of the way.

use super::Dealer;
use super::boards::is_joined;
use crate::games::quest::rules::dealing::Deals;
use crate::games::quest::rules::{Area, Direction, Fight, Hazard, Land, Square};

const TREE_LENGTH: u8 = 3;
/// A fen stops sinking at this many pits.
const MOST_PITS: usize = 9;
/// With this many fires, only squares that already burn erupt.
const MOST_FIRES: usize = 8;

impl Dealer<'_> {
    /// The fight has its monsters in place.
    pub(super) fn hazard(&mut self, fight: &Fight) -> Option<Hazard> {
        let terrain = fight.terrain;
        // A monster that stood in it would fall without the party's doing.
        let open = terrain.ground() - fight.monster_squares - fight.wards;
        let thick =
            ((fight.monster_squares - fight.nests).neighbors() | fight.party_squares) & open;
        match self.quest.road.land {
            Land::Greenwood => {
                let falls = terrain
                    .walls
                    .flat_map(|from| Direction::ALL.map(|way| (from, fall(fight, from, way))));
                let fit: Vec<_> = falls
                    .filter(|(_, squares)| {
                        squares.size() >= 2 && squares.meets(thick) && (*squares - open).is_empty()
                    })
                    .collect();
                let (from, squares) = *self.chance.pick(&fit)?;
                Some(Hazard::Tree { from, squares })
            }
            Land::Fen if terrain.pits.size() >= MOST_PITS => None,
            Land::Fen => {
                let sites = thick - terrain.road - terrain.wagons.neighbors();
                let is_spare =
                    |square| is_joined(terrain.ground() - fight.nests - fight.cage() - square);
                let squares = self.square_of(sites.filtered(is_spare))?.into();
                Some(Hazard::Flood { squares })
            }
            Land::Cinders => {
                let sites = match terrain.fire.size() < MOST_FIRES {
                    true => thick - terrain.road - terrain.fire,
                    false => thick & terrain.fire,
                };
                let first = self.square_of(sites)?;
                let squares = Area::from(first) | self.square_of(sites - first);
                Some(Hazard::Eruption { squares })
            }
        }
    }
}

/// The ground that a tree would fall across, as far as something solid or a pit.
fn fall(fight: &Fight, from: Square, way: Direction) -> Area {
    (1..=TREE_LENGTH)
        .map_while(|range| {
            from.toward(way, range)
                .filter(|square| fight.terrain.ground().has(*square))
        })
        .collect()
}
