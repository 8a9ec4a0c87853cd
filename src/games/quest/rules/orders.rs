//! Boards and the monsters' decisions, as a record holds them: how they are checked and carried out.

use serde::{Deserialize, Serialize};

use super::{
    Aim, Area, Arrival, BOSS_ROUNDS, Creature, Error, Feats, Fight, Goal, HEROES, Happening,
    MAX_CREATURES, MAX_MARKS, ROUNDS, Square, Terrain, Witness,
};

const MAX_HP: u8 = 30;

/// A fight's opening.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    pub terrain: Terrain,
    pub party: [Square; HEROES],
    pub monsters: Vec<Arrival>,
    /// For the first round.
    pub orders: Orders,
}

/// All that the monsters decide in one round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Orders {
    /// One for each monster on the board, by their numbers.
    pub plans: Vec<Plan>,
    #[serde(default)]
    pub marks: Vec<Arrival>,
}

/// Where a monster goes, and the square that it then aims at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    pub to: Square,
    pub at: Square,
}

impl Fight {
    /// The same party on a new board, before the monsters' first orders.
    pub(super) fn on_board(&self, board: &Board, goal: Option<Goal>) -> Result<Self, Error> {
        let Terrain {
            wagons,
            walls,
            pits,
            fire,
        } = board.terrain;
        let kinds = [wagons, walls, pits, fire];
        let overlaps = kinds.iter().map(|area| area.size()).sum::<usize>()
            != (wagons | walls | pits | fire).size();
        if overlaps || wagons.size() != 3 || !(1..=8).contains(&board.monsters.len()) {
            return Err(Error::BadBoard);
        }
        let mut fight = Self {
            terrain: board.terrain,
            count: HEROES as u8,
            marks: [None; MAX_MARKS],
            party_squares: Area::EMPTY,
            monster_squares: Area::EMPTY,
            round: 0,
            is_time_up: false,
            goal,
            feats: Feats::default(),
            ..*self
        };
        fight.creatures[HEROES..].fill(Creature::default());
        for (hero, at) in board.party.into_iter().enumerate() {
            if !fight.vacant().has(at) {
                return Err(Error::NotFree);
            }
            fight.creatures[hero].at = None;
            fight.place(hero, Some(at));
            fight.heroes[hero].begin_fight();
        }
        for (place, arrival) in board.monsters.iter().enumerate() {
            fight.check_arrival(arrival, place == 0)?;
            fight.admit(*arrival);
        }
        fight.last_round = if fight.boss().is_some() {
            BOSS_ROUNDS
        } else {
            ROUNDS
        };
        Ok(fight)
    }

    /// Ground with no creature and no mark on it.
    pub(super) fn vacant(&self) -> Area {
        self.terrain.ground() - self.occupied() - self.marks().map(|mark| mark.at).collect::<Area>()
    }

    fn check_arrival(&self, arrival: &Arrival, may_be_boss: bool) -> Result<(), Error> {
        if !(1..=MAX_HP).contains(&arrival.hp) || arrival.kind.is_boss() && !may_be_boss {
            return Err(Error::BadArrival { most_hp: MAX_HP });
        }
        self.vacant()
            .has(arrival.at)
            .then_some(())
            .ok_or(Error::NotFree)
    }

    /// How many arrivals the coming round's orders may mark.
    pub(super) fn room_for_marks(&self) -> usize {
        match self.round + 1 < self.last_round {
            true => MAX_MARKS.min(MAX_CREATURES - usize::from(self.count)),
            false => 0,
        }
    }

    pub(super) fn standing_monsters(&self) -> Vec<usize> {
        self.monsters()
            .filter(|who| self.creatures[*who].at.is_some())
            .collect()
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
        for (order, (who, plan)) in (1..).zip(standing.into_iter().zip(&orders.plans)) {
            self.follow(who, *plan, order, witness)?;
        }
        for (place, mark) in orders.marks.iter().enumerate() {
            self.check_arrival(mark, false)?;
            self.marks[place] = Some(*mark);
        }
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
        let monster = self.creatures[who];
        let (kind, from) = monster.kind.zip(monster.at).ok_or(Error::BadPlan)?;
        let aim =
            Aim::between(to, at).filter(|aim| kind.traits().form.ranges().contains(&aim.range));
        if aim.is_none() || !(self.reach(who) | from).has(to) {
            return Err(Error::BadPlan);
        }
        if to != from {
            self.place(who, Some(to));
            witness.note(self, Happening::Walked { who, from, to });
        }
        (self.creatures[who].aim, self.creatures[who].order) = (aim, order);
        witness.note(self, Happening::Announced { who });
        Ok(())
    }
}
