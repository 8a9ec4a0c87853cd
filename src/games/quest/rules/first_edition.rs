//! What chance decides in edition 1: roads, rewards, boards and the monsters' orders.
//!
//! This is frozen, because a game number keeps its boards. It has lists of its own to draw from, so
//! that a new gift or monster changes no draw. `tests/game_numbers.rs` pins what it deals.

use super::dealing::Deals;
use super::{
    Aim, Area, Arrival, Board, Direction, FIGHTS, Fight, Gift, Goal, HEROES, Kind, Land, Level,
    Orders, Pattern, Plan, Reward, Road, SUPPLIES, Square, Terrain,
};
use crate::engine::Chance;

const LANDS: [Land; 3] = [Land::Greenwood, Land::Fen, Land::Cinders];
const BOSSES: [Kind; 3] = [Kind::Troll, Kind::Rakshasa, Kind::Dragon];
const GOALS: [Goal; 6] = [
    Goal::KeepSupplies,
    Goal::NoDisarming,
    Goal::Pit,
    Goal::Crossfire,
    Goal::Block,
    Goal::Slay,
];
const GIFTS: [Gift; 17] = [
    Gift::Whetstone,
    Gift::Boots,
    Gift::Heartstone,
    Gift::Mail,
    Gift::Thorns,
    Gift::Anchor,
    Gift::Wings,
    Gift::Torch,
    Gift::Gauntlets,
    Gift::Ram,
    Gift::Fang,
    Gift::Fury,
    Gift::Gloves,
    Gift::Charm,
    Gift::Cloak,
    Gift::Whip,
    Gift::Mask,
];

/// Draws the things of one fight.
pub(super) struct Dealer<'a> {
    pub level: Level,
    /// The fight's place in a quest, from 1.
    pub stage: u8,
    pub is_single: bool,
    pub road: &'a Road,
    pub chance: &'a mut Chance,
}

/// How hard the monsters press.
struct Pressure {
    /// The monsters of the first round.
    opening: usize,
    /// The mean arrivals of a round, in hundredths.
    arrivals: usize,
    /// The most monsters on the board and marked.
    crowd: usize,
    /// The chance in a hundred that a monster has two hit points more than its kind.
    veterans: usize,
    /// How often a later round's orders are drawn again if no turn answers them.
    redraws: usize,
    /// What a boss has beyond its kind's hit points.
    boss_hp: u8,
}

impl Deals for Dealer<'_> {
    fn roads(&mut self, fight: &Fight, count: usize) -> Vec<Road> {
        let land = match self.is_single {
            true => self.one_of(&LANDS),
            false => LANDS[usize::from(self.stage - 1) / 2],
        };
        let mut roads: Vec<Road> = Vec::new();
        while roads.len() < count {
            let has_goal = !self.is_single && self.stage < FIGHTS;
            let road = Road {
                land,
                monsters: self.band(land),
                goal: has_goal.then(|| self.one_of(&GOALS)),
                reward: has_goal.then(|| self.gift(fight)),
                ..Road::default()
            };
            let is_like = |other: &Road| {
                other.goal == road.goal
                    || other.monsters == road.monsters
                    || other.reward == road.reward
            };
            if !roads.iter().any(is_like) {
                roads.push(road);
            }
        }
        roads
    }

    /// Healing, supplies and a gift, with another gift in place of what is not needed.
    fn rewards(&mut self, fight: &Fight) -> [Reward; 3] {
        let mut rewards = Vec::new();
        rewards.extend((fight.wounds() > 0).then_some(Reward::Healing {}));
        rewards.extend((fight.supplies < SUPPLIES).then_some(Reward::Supplies {}));
        while rewards.len() < 3 {
            let gift = self.gift(fight);
            if !rewards.contains(&gift) {
                rewards.push(gift);
            }
        }
        [rewards[0], rewards[1], rewards[2]]
    }

    fn board(&mut self, party: &Fight) -> Board {
        let mut tries = 0;
        loop {
            // A party that can answer nothing meets fewer monsters, so that this always ends.
            let monsters = self.pressure().opening.saturating_sub(tries / 100).max(1);
            if let Some(board) = self.fair_board(party, monsters) {
                return board;
            }
            tries += 1;
        }
    }

    fn orders(&mut self, fight: &Fight) -> Orders {
        let mut orders = self.any_orders(fight);
        for _ in 0..self.pressure().redraws {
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

impl Dealer<'_> {
    fn pressure(&self) -> Pressure {
        let stage = usize::from(self.stage) - 1;
        // Steady arrivals keep every round a puzzle, and a small crowd keeps a slip from snowballing.
        let (opening, arrivals, crowd, veterans, redraws, boss_hp) = match self.level {
            Level::Easy => (2, 150, 4 + stage / 3, 0, 3, 0),
            Level::Normal => (3, 200, 5 + stage / 2, 0, 2, 1),
            Level::Hard => (4, 242 + 12 * stage, 9, 5, 0, 5),
        };
        let is_last = self.stage == FIGHTS;
        Pressure {
            opening: opening + usize::from(stage >= 3 && !is_last),
            arrivals: if is_last { arrivals * 3 / 5 } else { arrivals },
            crowd,
            veterans: veterans * stage,
            redraws,
            boss_hp,
        }
    }

    /// The kinds of one fight: one that is easy to fell, and two others.
    fn band(&mut self, land: Land) -> Vec<Kind> {
        use Kind::{Acolyte, Brute, Devil, Goblin, Hound, Rat, Skeleton, Witch, Wyrmling};
        let (small, others): (&[Kind], &[Kind]) = match land {
            Land::Greenwood if self.stage == 1 => (&[Rat], &[Goblin, Skeleton]),
            Land::Greenwood => (&[Rat, Acolyte], &[Goblin, Skeleton, Brute, Hound]),
            Land::Fen => (&[Rat, Witch], &[Goblin, Skeleton, Brute, Wyrmling]),
            Land::Cinders => (&[Acolyte, Witch], &[Hound, Devil, Wyrmling, Skeleton]),
        };
        let mut band = vec![self.one_of(small)];
        while band.len() < 3 {
            let kind = self.one_of(others);
            if !band.contains(&kind) {
                band.push(kind);
            }
        }
        band.sort_by_key(|kind| *kind as u8);
        if self.stage == FIGHTS {
            band.insert(0, self.one_of(&BOSSES));
        }
        band
    }

    fn gift(&mut self, fight: &Fight) -> Reward {
        let all = (0..HEROES).flat_map(|hero| GIFTS.map(|gift| Reward::gift_for(hero, gift)));
        self.one_of(&all.filter(|gift| fight.can_take(*gift)).collect::<Vec<_>>())
    }

    fn fair_board(&mut self, party: &Fight, monsters: usize) -> Option<Board> {
        let terrain = self.terrain()?;
        let mut free = terrain.ground() - terrain.fire;
        let mut take = |dealer: &mut Self, within: Area| {
            let square = dealer.square_of(free & within)?;
            free -= square;
            Some(square)
        };
        let camp = terrain
            .wagons
            .spread(2, Area::ALL)
            .filtered(|square| square.y() >= 3);
        let mut board = Board::bare(
            terrain,
            [take(self, camp)?, take(self, camp)?, take(self, camp)?],
        );

        for place in 0..monsters {
            let at = take(self, Area::ALL.filtered(|square| square.y() <= 2))?;
            let kind = self.road.monsters[place % self.road.monsters.len()];
            board.monsters.push(self.arrival(kind, at));
        }
        let fight = party.on_board(&board, self.road).ok()?;
        board.orders = self.any_orders(&fight);
        let fight = fight.after_orders(&board.orders, &mut ()).ok()?;
        let is_threatened = fight.ended().supplies < fight.supplies;
        (is_threatened && fight.safe_turn().is_some()).then_some(board)
    }

    fn terrain(&mut self) -> Option<Terrain> {
        let mut terrain = Terrain::default();
        let inner = Area::ALL
            .filtered(|square| (1..=6).contains(&square.x()) && (1..=6).contains(&square.y()));
        let mut sites = inner.filtered(|square| square.y() >= 3);
        for _ in 0..3 {
            let wagon = self.square_of(sites)?;
            terrain.wagons |= wagon;
            sites = sites.filtered(|square| (2..=5).contains(&square.distance(wagon)));
        }
        let (walls, pits, fire) = match self.road.land {
            Land::Greenwood => (7, 2, 0),
            Land::Fen => (4, 4, 0),
            Land::Cinders => (5, 2, 3),
        };
        for _ in 0..walls {
            terrain.walls |= self.square_of(terrain.ground())?;
        }
        for _ in 0..pits + usize::from(self.road.goal == Some(Goal::Pit)) {
            terrain.pits |= self.square_of(terrain.ground() & inner)?;
        }
        for _ in 0..fire {
            terrain.fire |= self.square_of(terrain.ground() - terrain.fire)?;
        }
        let ground = terrain.ground();
        let is_joined = Area::from(ground.into_iter().next()).spread(40, ground) == ground;
        // A wagon in a long barrier could be raided from a side that no hero gets to in time.
        let is_open = |wagon: Square| {
            let mut sides = wagon.neighbors() & ground;
            let near_first = Area::from(sides.next()).spread(6, ground);
            !sides.is_empty() && (sides - near_first).is_empty()
        };
        (is_joined && terrain.wagons.into_iter().all(is_open)).then_some(terrain)
    }

    fn arrival(&mut self, kind: Kind, at: Square) -> Arrival {
        let pressure = self.pressure();
        let extra = match kind.is_boss() {
            true => pressure.boss_hp,
            false => 2 * u8::from(self.chance.below(100) < pressure.veterans),
        };
        Arrival {
            kind,
            hp: kind.traits().hp + extra,
            at,
        }
    }

    fn any_orders(&mut self, fight: &Fight) -> Orders {
        let (mut fight, mut orders, mut in_harms_way) = (*fight, Orders::default(), Area::EMPTY);
        for who in fight.standing_monsters() {
            let plan = self.plan(&fight, who, in_harms_way);
            fight
                .follow(who, plan, 0, &mut ())
                .expect("the plan is one of the legal ones");
            if let Some(attack) = fight.announced(who) {
                let flight = attack.from.ray(attack.direction) - attack.end.ray(attack.direction);
                in_harms_way |= if attack.pattern == Pattern::Lob {
                    attack.struck
                } else {
                    attack.struck | flight
                };
            }
            orders.plans.push(plan);
        }
        let pressure = self.pressure();
        let wanted = (pressure.arrivals + self.chance.below(100)) / 100;
        let room = pressure.crowd.saturating_sub(orders.plans.len());
        let mut sites = (fight.vacant() - fight.terrain.fire - fight.terrain.wagons.neighbors())
            .filtered(|square| square.y() <= 3);
        let kinds = &self.road.monsters[usize::from(self.road.boss().is_some())..];
        for _ in 0..wanted.max(1).min(room).min(fight.room_for_marks()) {
            if let Some((at, kind)) = self.square_of(sites).zip(self.chance.pick(kinds)) {
                sites -= at;
                orders.marks.push(self.arrival(*kind, at));
            }
        }
        orders
    }

    /// A monster goes for wagons or for heroes, spares its own side, and keeps out of fire.
    fn plan(&mut self, fight: &Fight, who: usize, in_harms_way: Area) -> Plan {
        let monster = fight.creatures[who];
        let pattern = monster
            .kind
            .map_or(Pattern::Strike, |kind| kind.traits().pattern);
        let squares = fight.reach(who) | monster.at;
        let mut fight = *fight;
        fight.place(who, None);
        let Terrain {
            wagons, fire, pits, ..
        } = fight.terrain;
        let (for_wagon, for_hero) = match self.chance.below(100) < 80 {
            true => (60, 30),
            false => (30, 60),
        };
        let mut plans = Vec::new();
        for to in squares {
            let is_unsafe = in_harms_way.has(to) || fire.has(to) && !fight.is_fireproof(who);
            let distance = wagons.map(|wagon| wagon.distance(to)).min().unwrap_or(0);
            let footing = -45 * i32::from(is_unsafe) - 4 * i32::from(distance);
            for (direction, range) in Direction::ALL
                .into_iter()
                .flat_map(|way| pattern.ranges().map(move |range| (way, range)))
            {
                let Some(at) = to.toward(direction, range) else {
                    continue;
                };
                let struck = fight.struck_by(pattern, to, Aim { direction, range });
                let hits = |area: Area| i32::from(struck.meets(area));
                let is_reckless = pattern == Pattern::Charge
                    && struck.is_empty()
                    && to.ray(direction).meets(pits);
                let worth = for_wagon * hits(wagons) + for_hero * hits(fight.party_squares)
                    - 70 * hits(fight.monster_squares)
                    - 100 * i32::from(is_reckless);
                plans.push((
                    worth + footing + self.chance.below(20) as i32,
                    Plan { to, at: Some(at) },
                ));
            }
        }
        let best = plans.into_iter().max_by_key(|(worth, _)| *worth);
        best.expect("every square has a direction to aim in").1
    }
}
