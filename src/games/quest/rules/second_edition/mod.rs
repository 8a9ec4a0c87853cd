//! What chance decides in edition 2: the map, roads, rewards, boards and the monsters' orders.
//!
//! A game number keeps its boards, so once released this is as frozen as edition 1. It too has lists
//! of its own to draw from, and `tests/game_numbers.rs` pins what it deals.

mod boards;
mod hazards;
mod orders;
mod pressure;
mod roads;

use super::dealing::Deals;
use super::{Board, Fight, Kind, Land, Map, Orders, Quest, Reward, Road};
use crate::engine::Chance;
use pressure::Pressure;

const LANDS: [Land; 3] = [Land::Greenwood, Land::Fen, Land::Cinders];
const BOSSES: [Kind; 3] = [Kind::Troll, Kind::Rakshasa, Kind::Dragon];

pub(super) fn map(chance: &mut Chance) -> Map {
    let mut lands = LANDS;
    lands.rotate_left(chance.below(3));
    lands[1..].rotate_left(chance.below(2));
    Map {
        lands,
        boss: BOSSES[chance.below(BOSSES.len())],
    }
}

pub(super) struct Dealer<'a> {
    quest: &'a Quest,
    pressure: Pressure,
    chance: &'a mut Chance,
}

impl<'a> Dealer<'a> {
    pub fn new(quest: &'a Quest, chance: &'a mut Chance) -> Self {
        Self {
            quest,
            pressure: Pressure::of(quest),
            chance,
        }
    }

    fn happens(&mut self, percent: usize) -> bool {
        self.chance.below(100) < percent
    }
}

impl Deals for Dealer<'_> {
    fn roads(&mut self, fight: &Fight, count: usize) -> Vec<Road> {
        self.unlike_roads(fight, count)
    }

    fn rewards(&mut self, fight: &Fight) -> [Reward; 3] {
        self.three_rewards(fight)
    }

    fn board(&mut self, party: &Fight) -> Board {
        let mut tries = 0;
        loop {
            // A party that can answer nothing meets fewer monsters, so that this always ends.
            let monsters = self.pressure.opening.saturating_sub(tries / 300).max(1);
            if let Some(board) = self.fair_board(party, monsters) {
                return board;
            }
            tries += 1;
        }
    }

    fn orders(&mut self, fight: &Fight) -> Orders {
        let mut orders = self.any_orders(fight);
        for _ in 0..self.pressure.redraws {
            let next = fight.after_orders(&orders, &mut ());
            if next.is_ok_and(|next| next.safe_turn().is_some()) {
                break;
            }
            orders = self.any_orders(fight);
        }
        orders
    }

    fn chance(&mut self) -> &mut Chance {
        self.chance
    }
}
