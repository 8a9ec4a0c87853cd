//! The positions that teach the rules. The rules themselves play them, so they cannot mislead.

use super::scene::Scene;
use crate::engine::Record;
use crate::games::quest::rules::{
    Arrival, Board, Deed, Kind, Land, Move, Plan, Quest, Road, Setup, Square, Terrain, Verb,
};

#[derive(Clone, Copy, Debug)]
pub enum Example {
    Raid,
    Order,
    Push,
    Pierce,
}

/// The heroes of the ready-made party who have a longsword and a warhammer.
const KNIGHT: usize = 0;
const DWARF: usize = 1;

fn at(column: u8) -> Square {
    Square::new(column, Example::ROW)
}

impl Example {
    /// All that matters is on the first `LENGTH` squares of this row.
    pub const ROW: u8 = 3;
    pub const LENGTH: u8 = 5;

    pub fn scene(self) -> Option<Scene> {
        let (board, deed) = self.position();
        let road = Road {
            monsters: vec![Kind::Rat],
            ..Road::default()
        };
        let mut record = Record::<Quest>::new(0, Setup::default()).ok()?;
        let roads = Some(vec![road]);
        record.play(Move::Roads { roads }).ok()?;
        record.play(Move::Begin { board: Some(board) }).ok()?;
        let (fight, party) = (*record.game().fight(), record.game().party());
        let mut scene = Scene::bare(fight, Land::Greenwood, party);
        scene.foresee(deed);
        Some(scene)
    }

    /// The board, and the deed on preview.
    fn position(self) -> (Board, Option<Deed>) {
        let wagons = [at(3), Square::new(6, 7), Square::new(7, 7)]
            .into_iter()
            .collect();
        let party = [0, 1, 2].map(|column| Square::new(column, 7));
        let mut board = Board::bare(
            Terrain {
                wagons,
                ..Terrain::default()
            },
            party,
        );

        let attack = |hero, column| Deed {
            hero,
            verb: Verb::Act,
            at: at(column),
        };
        let deed = match self {
            Self::Raid => {
                board.party[KNIGHT] = at(0);
                board.terrain.walls = at(4).into();
                add_monster(&mut board, Kind::Rat, 2, 3);
                None
            }
            Self::Order => {
                add_monster(&mut board, Kind::Skeleton, 0, 1);
                add_monster(&mut board, Kind::Goblin, 2, 3);
                board.orders.marks.push(Arrival::fresh(Kind::Rat, at(4)));
                None
            }
            Self::Push => {
                board.party[DWARF] = at(1);
                board.terrain.wagons = (board.terrain.wagons - at(3)) | at(0);
                board.terrain.pits = at(3).into();
                add_monster(&mut board, Kind::Goblin, 2, 1);
                Some(attack(DWARF, 2))
            }
            Self::Pierce => {
                board.party[KNIGHT] = at(0);
                add_monster(&mut board, Kind::Rat, 1, 0);
                add_monster(&mut board, Kind::Acolyte, 2, 3);
                Some(attack(KNIGHT, 1))
            }
        };
        (board, deed)
    }
}

fn add_monster(board: &mut Board, kind: Kind, column: u8, aimed_at: u8) {
    board.monsters.push(Arrival::fresh(kind, at(column)));
    board.orders.plans.push(Plan {
        to: at(column),
        at: Some(at(aimed_at)),
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::quest::rules::HEROES;

    #[test]
    fn each_example_does_what_its_caption_says() {
        let ended = |example: Example| example.scene().unwrap().forecast.unwrap();
        assert_eq!(ended(Example::Raid).cost().supplies, 1);
        let order = ended(Example::Order);
        assert_eq!(order.cost().supplies, 1);
        assert_eq!(order.after.creature(HEROES + 1).hp, 3);
        assert!(order.after.who_is_at(at(4)).is_some());
        for example in [Example::Push, Example::Pierce] {
            let scene = example.scene().unwrap();
            assert!(scene.outlook().monster_squares().is_empty(), "{example:?}");
        }
    }
}
