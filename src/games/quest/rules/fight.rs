//! A fight's state, which is small and `Copy` so that a search can try thousands of turns.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{
    Area, Direction, Edition, Feats, Gift, Goal, Hazard, Hero, Kind, Objective, Pattern, Side,
    Spell, Square, Trick,
};
use crate::games::heroes::rules::{Arms, Character, Figures};

pub const HEROES: usize = 3;
/// The most creatures of one fight, the fallen included.
pub const MAX_CREATURES: usize = 30;
pub const MAX_MARKS: usize = 4;
pub const SUPPLIES: u8 = 7;

pub const ROUNDS: u8 = 5;
pub const BOSS_ROUNDS: u8 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    pub wagons: Area,
    #[serde(default)]
    pub walls: Area,
    #[serde(default)]
    pub pits: Area,
    #[serde(default)]
    pub fire: Area,
    /// Solid until something hits them.
    #[serde(default, skip_serializing_if = "is_empty")]
    pub barricades: Area,
    /// The way of an escorted wagon, from the square on which it starts.
    #[serde(default, skip_serializing_if = "is_empty")]
    pub road: Area,
}

fn is_empty(area: &Area) -> bool {
    area.is_empty()
}

impl Terrain {
    /// What stops steps, shots and pushes.
    pub fn solid(&self) -> Area {
        self.walls | self.wagons | self.barricades
    }

    /// Where a creature can stand.
    pub fn ground(&self) -> Area {
        !(self.solid() | self.pits)
    }
}

/// A monster that is about to come onto the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrival {
    pub kind: Kind,
    pub hp: u8,
    pub at: Square,
}

impl Arrival {
    /// With the usual hit points of its kind.
    pub fn fresh(kind: Kind, at: Square) -> Self {
        let hp = kind.traits().hp;
        Self { kind, hp, at }
    }
}

/// An attack's direction and range, which it keeps when its monster is moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub direction: Direction,
    pub range: u8,
}

impl Aim {
    pub fn between(from: Square, at: Square) -> Option<Self> {
        Some(Self {
            direction: from.direction_to(at)?,
            range: from.distance(at),
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Creature {
    /// `None` for a hero.
    pub kind: Option<Kind>,
    pub hp: u8,
    pub max_hp: u8,
    pub at: Option<Square>,
    /// The attack that a monster has announced.
    pub aim: Option<Aim>,
    /// That attack's place in this round's order, from 1.
    pub order: u8,
}

impl Creature {
    pub fn side(&self) -> Side {
        self.kind.map_or(Side::Party, Kind::side)
    }

    pub fn has_trick(&self, trick: Trick) -> bool {
        self.kind
            .is_some_and(|kind| kind.traits().trick == Some(trick))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    OutOfSupplies,
    OutOfHeroes,
    /// The boss still stands after the last round.
    OutOfTime,
}

/// Creatures are numbered from 0: the heroes, then a boss, the nests or the captive, and then the
/// monsters as they arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    pub(super) edition: Edition,
    pub(super) objective: Objective,
    pub(super) terrain: Terrain,
    pub(super) creatures: [Creature; MAX_CREATURES],
    pub(super) count: u8,
    pub(super) heroes: [Hero; HEROES],
    pub(super) marks: [Option<Arrival>; MAX_MARKS],
    pub(super) party_squares: Area,
    /// Nests included.
    pub(super) monster_squares: Area,
    pub(super) nests: Area,
    pub(super) wards: Area,
    pub(super) is_caged: bool,
    pub(super) ahead: Area,
    pub(super) has_failed: bool,
    /// Nothing on these squares is harmed in this round.
    pub(super) shields: Area,
    pub(super) hazard: Option<Hazard>,
    pub(super) spell: Option<Spell>,
    pub(super) spell_order: u8,
    pub(super) is_enraged: bool,
    /// What a boss keeps in this round, whatever hits it.
    pub(super) boss_floor: u8,
    pub(super) supplies: u8,
    pub(super) round: u8,
    pub(super) last_round: u8,
    pub(super) is_time_up: bool,
    pub(super) goal: Option<Goal>,
    pub(super) feats: Feats,
}

impl Fight {
    /// The party as it sets out, with no board yet.
    pub(super) fn mustered(
        edition: Edition,
        party: &[Character; HEROES],
        arms: [Arms; HEROES],
    ) -> Self {
        let mut creatures = [Creature::default(); MAX_CREATURES];
        for (creature, character) in creatures.iter_mut().zip(party) {
            creature.max_hp = Figures::of(character).hp;
            creature.hp = creature.max_hp;
        }
        let heroes = std::array::from_fn(|hero| Hero::new(&party[hero], arms[hero]));
        Self::of_party(edition, creatures, heroes)
    }

    /// Only what carries over from one fight to the next.
    pub(super) fn cleared(&self) -> Self {
        let mut creatures = [Creature::default(); MAX_CREATURES];
        for (creature, hero) in creatures.iter_mut().zip(&self.creatures[..HEROES]) {
            *creature = Creature { at: None, ..*hero };
        }
        Self {
            supplies: self.supplies,
            ..Self::of_party(self.edition, creatures, self.heroes)
        }
    }

    fn of_party(
        edition: Edition,
        creatures: [Creature; MAX_CREATURES],
        heroes: [Hero; HEROES],
    ) -> Self {
        Self {
            edition,
            objective: Objective::Guard,
            terrain: Terrain::default(),
            creatures,
            count: HEROES as u8,
            heroes,
            marks: [None; MAX_MARKS],
            party_squares: Area::EMPTY,
            monster_squares: Area::EMPTY,
            nests: Area::EMPTY,
            wards: Area::EMPTY,
            is_caged: false,
            ahead: Area::EMPTY,
            has_failed: false,
            shields: Area::EMPTY,
            hazard: None,
            spell: None,
            spell_order: 0,
            is_enraged: false,
            boss_floor: 0,
            supplies: SUPPLIES,
            round: 0,
            last_round: ROUNDS,
            is_time_up: false,
            goal: None,
            feats: Feats::default(),
        }
    }

    pub fn edition(&self) -> Edition {
        self.edition
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub fn creatures(&self) -> &[Creature] {
        &self.creatures[..self.count.into()]
    }

    pub fn creature(&self, who: usize) -> &Creature {
        &self.creatures[who]
    }

    pub fn hero(&self, hero: usize) -> &Hero {
        &self.heroes[hero]
    }

    /// The numbers of all but the heroes, standing or not.
    pub fn non_heroes(&self) -> Range<usize> {
        HEROES..self.count.into()
    }

    pub fn marks(&self) -> impl Iterator<Item = Arrival> + use<> {
        self.marks.into_iter().flatten()
    }

    pub fn marked(&self) -> Area {
        self.marks().map(|mark| mark.at).collect()
    }

    pub fn shields(&self) -> Area {
        self.shields
    }

    pub fn party_squares(&self) -> Area {
        self.party_squares
    }

    pub fn monster_squares(&self) -> Area {
        self.monster_squares
    }

    pub fn occupied(&self) -> Area {
        self.party_squares | self.monster_squares | self.wards
    }

    pub fn supplies(&self) -> u8 {
        self.supplies
    }

    pub fn round(&self) -> u8 {
        self.round
    }

    pub fn last_round(&self) -> u8 {
        self.last_round
    }

    pub fn goal(&self) -> Option<Goal> {
        self.goal
    }

    pub fn feats(&self) -> &Feats {
        &self.feats
    }

    pub fn party_hp(&self) -> u8 {
        self.creatures[..HEROES].iter().map(|hero| hero.hp).sum()
    }

    /// The hit points that the heroes lack.
    pub fn wounds(&self) -> u8 {
        let heroes = self.creatures[..HEROES].iter();
        heroes.map(|hero| hero.max_hp - hero.hp).sum()
    }

    /// Whether it is a monster or a nest.
    pub fn is_foe(&self, who: usize) -> bool {
        matches!(self.creatures[who].side(), Side::Monsters | Side::Nests)
    }

    pub(super) fn is_immovable(&self, who: usize) -> bool {
        self.has_gift(who, Gift::Anchor)
            || (self.nests | self.cage()).meets(self.creatures[who].at.into())
    }

    pub fn who_is_at(&self, square: Square) -> Option<usize> {
        if !self.occupied().has(square) {
            return None;
        }
        let is_there = |creature: &Creature| creature.at == Some(square);
        self.creatures.iter().position(is_there)
    }

    pub fn has_gift(&self, who: usize, gift: Gift) -> bool {
        self.heroes.get(who).is_some_and(|hero| hero.has(gift))
    }

    /// `None` while the fight goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.supplies == 0 {
            Some(Outcome::OutOfSupplies)
        } else if self.party_squares.is_empty() {
            Some(Outcome::OutOfHeroes)
        } else if let Some(boss) = self.boss() {
            match boss.at {
                None => Some(Outcome::Won),
                Some(_) => self.is_time_up.then_some(Outcome::OutOfTime),
            }
        } else if self.objective.is_race() {
            (self.is_time_up || self.meets_objective()).then_some(Outcome::Won)
        } else {
            let is_clear = self.monster_squares.is_empty() && self.marks().next().is_none();
            (is_clear || self.is_time_up).then_some(Outcome::Won)
        }
    }

    pub fn is_lost(&self) -> bool {
        self.outcome().is_some_and(|end| end != Outcome::Won)
    }

    /// The squares that a creature can pass on its way.
    fn passable(&self, who: usize) -> Area {
        let obstacles = match self.is_foe(who) {
            _ if self.has_gift(who, Gift::Wings) => return Area::ALL,
            true => self.party_squares | self.wards | self.nests,
            false => self.monster_squares | self.cage(),
        };
        self.terrain.ground() - obstacles
    }

    /// The other squares that a creature can move to now.
    pub fn reach(&self, who: usize) -> Area {
        let Some(from) = self.creatures[who].at else {
            return Area::EMPTY;
        };
        let free = self.terrain.ground() - self.occupied();
        let steps = match self.creatures[who].kind {
            _ if self.creatures[who].has_trick(Trick::Teleports) => return free,
            Some(kind) => kind.traits().steps,
            None if self.heroes[who].may_walk => self.heroes[who].steps_left,
            None => 0,
        };
        Area::from(from).spread(steps, self.passable(who)) & free
    }

    /// The steps of the shortest way to a square within reach.
    pub(super) fn steps_to(&self, who: usize, to: Square) -> u8 {
        let (mut reached, open) = (Area::from(self.creatures[who].at), self.passable(who));
        let mut steps = 0;
        while !reached.has(to) && steps < 64 {
            reached = reached.spread(1, open);
            steps += 1;
        }
        steps
    }

    /// The shortest way to a square within reach, both ends included.
    pub fn path(&self, who: usize, to: Square) -> Vec<Square> {
        let (start, open) = (Area::from(self.creatures[who].at), self.passable(who));
        let mut path = vec![to];
        for steps in (0..self.steps_to(who, to)).rev() {
            let mut nearer = path[path.len() - 1].neighbors() & start.spread(steps, open);
            path.extend(nearer.next());
        }
        path.reverse();
        path
    }

    /// The squares that an attack would strike, were it made now from this square.
    pub fn struck_by(&self, pattern: Pattern, from: Square, Aim { direction, range }: Aim) -> Area {
        let (solid, next) = (self.terrain.solid(), from.step(direction));
        match pattern {
            Pattern::Strike | Pattern::Shove | Pattern::Swap => next.into(),
            Pattern::Sweep => next.map_or(Area::EMPTY, |next| {
                let [left, right] = direction.sideways().map(|side| next.step(side));
                Area::from(next) | left | right
            }),
            Pattern::Pierce => {
                let open = next.filter(|next| !solid.has(*next));
                Area::from(next) | open.and_then(|next| next.step(direction))
            }
            Pattern::Shot => from.first_toward(direction, solid | self.occupied()).into(),
            Pattern::Charge => {
                let stops = !self.terrain.ground() | self.occupied();
                Area::from(from.first_toward(direction, stops)) - self.terrain.pits
            }
            Pattern::Lob
            | Pattern::Blast
            | Pattern::Boulder
            | Pattern::Rockslide
            | Pattern::Embers => from.toward(direction, range).into(),
            Pattern::Whirl => from.neighbors(),
            Pattern::Breath | Pattern::Blaze => {
                let stop = from.first_toward(direction, solid);
                from.ray(direction) - stop.map_or(Area::EMPTY, |stop| stop.ray(direction))
            }
        }
    }

    /// Puts a creature on a square, or takes it off the board.
    pub(super) fn place(&mut self, who: usize, at: Option<Square>) {
        let from = std::mem::replace(&mut self.creatures[who].at, at);
        let update = |squares: &mut Area| *squares = (*squares - from) | at;
        match self.creatures[who].side() {
            Side::Party => update(&mut self.party_squares),
            Side::Monsters => update(&mut self.monster_squares),
            Side::Wards => update(&mut self.wards),
            Side::Nests => {
                update(&mut self.monster_squares);
                update(&mut self.nests);
            }
        }
    }
}
