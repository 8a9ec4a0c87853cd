//! A board for each objective.

use super::Dealer;
use crate::games::quest::rules::dealing::Deals;
use crate::games::quest::rules::{
    Area, Board, Fight, HEROES, Land, Nest, Objective, SIDE, Square, Terrain,
};

const NESTS: usize = 2;
/// A hero who can move to fewer squares than this is boxed in.
pub const ELBOW_ROOM: usize = 6;

fn inner() -> Area {
    Area::ALL.filtered(|square| (1..=6).contains(&square.x()) && (1..=6).contains(&square.y()))
}

/// The ground that is so many steps from the wagons.
pub(super) fn ring(terrain: &Terrain, steps: std::ops::RangeInclusive<u8>) -> Area {
    let within = |steps| terrain.wagons.spread(steps, terrain.ground());
    within(*steps.end()) - within(*steps.start() - 1)
}

pub(super) fn is_joined(ground: Area) -> bool {
    Area::from(ground.into_iter().next()).spread(40, ground) == ground
}

impl Dealer<'_> {
    /// `None` if a draw has left no room, or the first round is idle, cramped or has no answer.
    pub(super) fn fair_board(&mut self, party: &Fight, monsters: usize) -> Option<Board> {
        let (road, terrain) = (&self.quest.road, self.terrain()?);
        let mut free = terrain.ground() - terrain.fire - terrain.road;
        let mut take = |dealer: &mut Self, within: Area| {
            let square = dealer.square_of(free & within)?;
            free -= square;
            Some(square)
        };
        let camp = ring(&terrain, 1..=2);
        let mut board = Board::bare(
            terrain,
            [take(self, camp)?, take(self, camp)?, take(self, camp)?],
        );
        match road.objective() {
            Objective::Nests => {
                let mut sites = ring(&terrain, 3..=4);
                for _ in 0..NESTS {
                    let at = take(self, sites)?;
                    sites = sites.filtered(|square| square.distance(at) >= 4);
                    board.nests.push(Nest {
                        hp: self.pressure.nest_hp,
                        at,
                    });
                }
            }
            Objective::Rescue => board.captive = Some(take(self, ring(&terrain, 8..=8))?),
            Objective::Guard | Objective::Escort | Objective::Boss => {}
        }
        let (boss, band) = road.monsters.split_at(usize::from(road.boss().is_some()));
        let band = band.iter().cycle().skip(self.chance.below(3));
        for kind in boss.iter().chain(band).take(monsters) {
            let at = take(self, ring(&terrain, 3..=6))?;
            board.monsters.push(self.arrival(*kind, at));
        }
        let fight = party.on_board(&board, road).ok()?;
        board.orders = self.any_orders(&fight);
        let fight = fight.after_orders(&board.orders, &mut ()).ok()?;
        let is_fit = is_joined(terrain.ground() - fight.nests() - fight.cage())
            && (0..HEROES).all(|hero| fight.reach(hero).size() >= ELBOW_ROOM)
            && fight.attacks().count() >= board.monsters.len().min(3)
            && fight.ended().supplies < fight.supplies;
        (is_fit && fight.safe_turn().is_some()).then_some(board)
    }

    fn terrain(&mut self) -> Option<Terrain> {
        let (road, mut terrain) = (&self.quest.road, Terrain::default());
        if road.objective() == Objective::Escort {
            (terrain.wagons, terrain.road) = self.wagon_road();
        } else {
            // A race needs room to run.
            let first_row = if road.objective().is_race() { 5 } else { 3 };
            let mut sites = inner().filtered(|square| square.y() >= first_row);
            for _ in 0..road.objective().wagons() {
                let wagon = self.square_of(sites)?;
                terrain.wagons |= wagon;
                sites = sites.filtered(|square| (2..=5).contains(&square.distance(wagon)));
            }
        }
        // The hazards go on to fell trees, dig pits and light fires.
        let (walls, pits, fire) = match road.land {
            Land::Greenwood => (8, 2, 0),
            Land::Fen => (4, 2, 0),
            Land::Cinders => (5, 2, 1),
        };
        for _ in 0..walls {
            terrain.walls |= self.square_of(terrain.ground() - terrain.road)?;
        }
        for _ in 0..pits {
            terrain.pits |= self.square_of((terrain.ground() - terrain.road) & inner())?;
        }
        for _ in 0..fire {
            terrain.fire |= self.square_of(terrain.ground() - terrain.road - terrain.fire)?;
        }
        // A wagon in a long barrier could be raided from a side that no hero gets to in time.
        let is_open = |wagon: Square| {
            let mut sides = wagon.neighbors() & terrain.ground();
            let near_first = Area::from(sides.next()).spread(6, terrain.ground());
            !sides.is_empty() && (sides - near_first).is_empty()
        };
        terrain.wagons.into_iter().all(is_open).then_some(terrain)
    }

    /// The wagon, and its road across the board, which changes rows once. It has 9 squares to go, so
    /// that five rounds leave one to spare.
    fn wagon_road(&mut self) -> (Area, Area) {
        let (bend, upper) = (
            2 + self.chance.below(4) as u8,
            2 + self.chance.below(2) as u8,
        );
        let [first, second] = self.one_of(&[[upper, upper + 2], [upper + 2, upper]]);
        let before = (0..=bend).map(|x| Square::new(x, first));
        let after = (bend..SIDE).map(|x| Square::new(x, second));
        (
            Square::new(0, first).into(),
            before
                .chain(after)
                .chain([Square::new(bend, upper + 1)])
                .collect(),
        )
    }
}
