//! The guided fight. Its first two rounds allow only the deeds of a script, and the third is free.

use super::{Arrival, Board, Deed, Fight, Kind, Orders, Plan, Square, Terrain, Verb};

pub(super) const ROUNDS: u8 = 3;

const fn deed(hero: usize, verb: Verb, x: u8, y: u8) -> Deed {
    Deed {
        hero,
        verb,
        at: Square::new(x, y),
    }
}

/// The deeds of a round, or `None` for the free one.
pub(super) fn script(round: u8) -> Option<&'static [Deed]> {
    const FIRST: [Deed; 4] = [
        deed(0, Verb::Walk, 1, 3),
        deed(0, Verb::Act, 2, 3),
        deed(1, Verb::Walk, 4, 4),
        deed(1, Verb::Act, 5, 4),
    ];
    const SECOND: [Deed; 3] = [
        deed(2, Verb::Walk, 1, 5),
        deed(2, Verb::Act, 1, 1),
        deed(1, Verb::Disarm, 3, 4),
    ];
    match round {
        1 => Some(&FIRST),
        2 => Some(&SECOND),
        _ => None,
    }
}

fn arrival(kind: Kind, x: u8, y: u8) -> Arrival {
    Arrival::fresh(kind, Square::new(x, y))
}

fn plan([x, y]: [u8; 2], [at_x, at_y]: [u8; 2]) -> Plan {
    Plan {
        to: Square::new(x, y),
        at: Some(Square::new(at_x, at_y)),
    }
}

pub(super) fn board() -> Board {
    let area = |squares: &[[u8; 2]]| squares.iter().map(|[x, y]| Square::new(*x, *y)).collect();
    Board {
        terrain: Terrain {
            wagons: area(&[[2, 4], [5, 5], [3, 6]]),
            walls: area(&[[0, 0], [6, 1], [7, 2], [0, 7], [7, 7]]),
            pits: area(&[[6, 4]]),
            ..Terrain::default()
        },
        party: [Square::new(0, 5), Square::new(4, 6), Square::new(1, 7)],
        monsters: vec![arrival(Kind::Rat, 3, 0), arrival(Kind::Goblin, 5, 1)],
        nests: Vec::new(),
        captive: None,
        orders: Orders {
            plans: vec![plan([2, 3], [2, 4]), plan([5, 4], [5, 5])],
            marks: vec![arrival(Kind::Skeleton, 2, 0), arrival(Kind::Goblin, 4, 1)],
            ..Orders::default()
        },
    }
}

/// The orders that follow the round that has just ended.
pub(super) fn orders(fight: &Fight) -> Orders {
    match fight.round {
        1 => Orders {
            plans: vec![plan([2, 1], [2, 2]), plan([3, 4], [2, 4])],
            marks: vec![arrival(Kind::Rat, 0, 2)],
            ..Orders::default()
        },
        _ => Orders {
            plans: vec![
                plan([3, 2], [3, 3]),
                plan([5, 4], [5, 5]),
                plan([1, 4], [2, 4]),
            ],
            ..Orders::default()
        },
    }
}
