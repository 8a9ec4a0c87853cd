//! Boards and the monsters' decisions, as a record holds them: how they are checked and carried out.

use serde::{Deserialize, Serialize};

use super::{
    Aim, Area, Arrival, BOSS_ROUNDS, Edition, Error, Fight, HEROES, Happening, Hazard, Kind,
    MAX_CREATURES, MAX_MARKS, Objective, Road, SIDE, Side, Spell, Square, Terrain, Witness,
};

const MAX_HP: u8 = 30;

/// A fight's opening.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    pub terrain: Terrain,
    pub party: [Square; HEROES],
    pub monsters: Vec<Arrival>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub nests: Vec<Nest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub captive: Option<Square>,
    /// For the first round.
    pub orders: Orders,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nest {
    pub hp: u8,
    pub at: Square,
}

impl Board {
    /// With no creatures but the party, and no orders.
    pub fn bare(terrain: Terrain, party: [Square; HEROES]) -> Self {
        Self {
            terrain,
            party,
            monsters: Vec::new(),
            nests: Vec::new(),
            captive: None,
            orders: Orders::default(),
        }
    }

    fn fits(&self, objective: Objective) -> bool {
        let Terrain {
            wagons,
            walls,
            pits,
            fire,
            barricades,
            road,
        } = self.terrain;
        let kinds = [wagons, walls, pits, fire, barricades, road - wagons];
        let covered = kinds.into_iter().fold(Area::EMPTY, |all, area| all | area);
        let nests = if objective == Objective::Nests {
            1..=4
        } else {
            0..=0
        };
        kinds.iter().map(|area| area.size()).sum::<usize>() == covered.size()
            && wagons.size() == objective.wagons()
            && (1..=8).contains(&self.monsters.len())
            && self.monsters[0].kind.is_boss() == (objective == Objective::Boss)
            && nests.contains(&self.nests.len())
            && self
                .nests
                .iter()
                .all(|nest| (1..=MAX_HP).contains(&nest.hp))
            && self.captive.is_some() == (objective == Objective::Rescue)
            && match objective {
                Objective::Escort => leads_to_the_far_edge(wagons, road),
                _ => road.is_empty(),
            }
    }
}

/// Whether a road runs from the wagon to the last column, without a fork or a gap.
fn leads_to_the_far_edge(wagon: Area, road: Area) -> bool {
    let (mut at, mut ahead) = (wagon, road - wagon);
    while (at.neighbors() & ahead).size() == 1 {
        at = at.neighbors() & ahead;
        ahead -= at;
    }
    road.meets(wagon) && ahead.is_empty() && at != wagon && at.all(|end| end.x() == SIDE - 1)
}

/// All that the monsters decide in one round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Orders {
    /// One for each monster on the board, by their numbers.
    pub plans: Vec<Plan>,
    #[serde(default)]
    pub marks: Vec<Arrival>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spell: Option<Spell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hazard: Option<Hazard>,
}

/// Where a monster goes, and the square that it then aims at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    pub to: Square,
    /// From edition 2 on, a monster with nothing to aim at just advances.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Square>,
}

impl Fight {
    /// The same party on a new board, before the monsters' first orders.
    pub(super) fn on_board(&self, board: &Board, road: &Road) -> Result<Self, Error> {
        let (terrain, objective) = (board.terrain, road.objective());
        if !board.fits(objective)
            || self.edition == Edition::First && !terrain.barricades.is_empty()
        {
            return Err(match self.edition {
                Edition::First => Error::BadBoard,
                Edition::Second => Error::UnfitBoard,
            });
        }
        let mut fight = Self {
            terrain,
            objective,
            goal: road.goal,
            ahead: terrain.road - terrain.wagons,
            is_caged: board.captive.is_some(),
            ..self.cleared()
        };
        for (hero, at) in board.party.into_iter().enumerate() {
            fight.check_vacant(at)?;
            fight.place(hero, Some(at));
            fight.heroes[hero].begin_fight();
        }
        let nests = board.nests.iter().map(|&Nest { hp, at }| Arrival {
            kind: Kind::Nest,
            hp,
            at,
        });
        for arrival in nests.chain(board.captive.map(|at| Arrival::fresh(Kind::Captive, at))) {
            fight.check_vacant(arrival.at)?;
            fight.admit(arrival);
        }
        for (place, arrival) in board.monsters.iter().enumerate() {
            fight.check_arrival(arrival, place == 0)?;
            fight.admit(*arrival);
        }
        if objective == Objective::Boss {
            fight.last_round = match self.edition {
                Edition::First => 8,
                Edition::Second => BOSS_ROUNDS,
            };
        }
        Ok(fight)
    }

    /// Ground with no creature and no mark on it.
    pub(super) fn vacant(&self) -> Area {
        self.terrain.ground() - self.occupied() - self.marked()
    }

    fn check_vacant(&self, at: Square) -> Result<(), Error> {
        self.vacant().has(at).then_some(()).ok_or(Error::NotFree)
    }

    fn check_arrival(
        &self,
        Arrival { kind, hp, at }: &Arrival,
        may_be_boss: bool,
    ) -> Result<(), Error> {
        if kind.side() != Side::Monsters {
            return Err(Error::NoMonster);
        }
        if !(1..=MAX_HP).contains(hp) || kind.is_boss() && !may_be_boss {
            return Err(Error::BadArrival { most_hp: MAX_HP });
        }
        self.check_vacant(*at)
    }

    /// How many arrivals the coming round's orders may mark.
    pub(super) fn room_for_marks(&self) -> usize {
        let (marks, creatures) = match self.edition {
            Edition::First => (3, 18),
            Edition::Second => (MAX_MARKS, MAX_CREATURES),
        };
        match self.round + 1 < self.last_round {
            true => marks.min(creatures - usize::from(self.count)),
            false => 0,
        }
    }

    pub fn standing_monsters(&self) -> Vec<usize> {
        let is_standing = |who: &usize| {
            let creature = &self.creatures[*who];
            creature.at.is_some() && creature.side() == Side::Monsters
        };
        self.non_heroes().filter(is_standing).collect()
    }

    /// The fight at the start of the party's next turn.
    pub(super) fn after_orders(
        mut self,
        orders: &Orders,
        witness: &mut impl Witness,
    ) -> Result<Self, Error> {
        let standing = self.standing_monsters();
        if orders.plans.len() != standing.len() {
            return Err(Error::OnePlanEach);
        }
        if orders.marks.len() > self.room_for_marks() {
            return Err(Error::TooManyMarks);
        }
        self.round += 1;
        self.shields = Area::EMPTY;
        self.rouse_boss(witness);
        if orders.spell.is_some_and(|spell| !self.can_cast(spell)) {
            return Err(Error::BadPlan);
        }
        let mut attacks = 0;
        for (who, plan) in standing.into_iter().zip(&orders.plans) {
            attacks += u8::from(plan.at.is_some());
            self.follow(who, *plan, attacks, witness)?;
            if who == HEROES && orders.spell.is_some() {
                attacks += 1;
                (self.spell, self.spell_order) = (orders.spell, attacks);
                witness.note(&self, Happening::Announced { who });
            }
        }
        for (place, mark) in orders.marks.iter().enumerate() {
            self.check_arrival(mark, false)?;
            self.marks[place] = Some(*mark);
        }
        if orders
            .hazard
            .is_some_and(|hazard| self.edition == Edition::First || !self.allows(hazard))
        {
            return Err(Error::BadHazard);
        }
        self.hazard = orders.hazard;
        self.heroes.iter_mut().for_each(super::Hero::begin_round);
        witness.note(&self, Happening::RoundBegan);
        Ok(self)
    }

    pub(super) fn follow(
        &mut self,
        who: usize,
        Plan { to, at }: Plan,
        order: u8,
        witness: &mut impl Witness,
    ) -> Result<(), Error> {
        let (pattern, from) = self
            .form_of(who)
            .zip(self.creatures[who].at)
            .ok_or(Error::BadPlan)?;
        let aim = at
            .and_then(|at| Aim::between(to, at))
            .filter(|aim| pattern.ranges().contains(&aim.range));
        let only_advances = at.is_none() && self.edition != Edition::First;
        if aim.is_none() && !only_advances || !(self.reach(who) | from).has(to) {
            return Err(Error::BadPlan);
        }
        if to != from {
            self.place(who, Some(to));
            witness.note(self, Happening::Walked { who, from, to });
        }
        (self.creatures[who].aim, self.creatures[who].order) = (aim, order);
        if aim.is_some() {
            witness.note(self, Happening::Announced { who });
        }
        Ok(())
    }
}
