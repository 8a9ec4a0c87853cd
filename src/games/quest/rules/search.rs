//! A search of the party's whole turn. It is here, below the coach, because a board is only dealt
//! once a search has proved it fair. Every edition's boards and pars therefore depend on the order
//! in which it tries turns, and on its limits.

use std::cmp::Reverse;

use super::{Cost, Deed, Fight, HEROES, Square, Verb};

/// The most positions that one search weighs, so that it is the same on every machine.
const MAX_POSITIONS: usize = 40_000;

/// All that one hero does in a row: a walk, an action, and a walk after it, each optional.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    hero: u8,
    walk: Option<Square>,
    action: Option<(Verb, Square)>,
    walk_on: Option<Square>,
}

impl Part {
    pub fn deeds(self) -> impl Iterator<Item = Deed> {
        let (hero, walk) = (self.hero.into(), |to| (Verb::Walk, to));
        [self.walk.map(walk), self.action, self.walk_on.map(walk)]
            .into_iter()
            .flatten()
            .map(move |(verb, at)| Deed { hero, verb, at })
    }
}

impl Fight {
    /// Calls `visit` with each part that a hero could play, and the fight after it.
    pub fn for_each_part(&self, hero: usize, mut visit: impl FnMut(Part, &Self)) {
        let after = |fight: &Self, verb, at| {
            let mut after = *fight;
            after.perform(Deed { hero, verb, at }, &mut ());
            after
        };
        for walk in std::iter::once(None).chain(self.reach(hero).map(Some)) {
            let walked = walk.map_or(*self, |to| after(self, Verb::Walk, to));
            let mut part = Part {
                hero: hero as u8,
                walk,
                action: None,
                walk_on: None,
            };
            if walk.is_some() {
                visit(part, &walked);
            }
            for verb in [Verb::Act, Verb::Disarm, Verb::Skill] {
                for at in walked.targets(hero, verb) {
                    let acted = after(&walked, verb, at);
                    (part.action, part.walk_on) = (Some((verb, at)), None);
                    visit(part, &acted);
                    if acted.heroes[hero].may_walk && acted.outcome().is_none() {
                        for to in acted.reach(hero) {
                            part.walk_on = Some(to);
                            visit(part, &after(&acted, Verb::Walk, to));
                        }
                    }
                }
            }
        }
    }

    /// The fight once the turn has been ended, if it is not over already.
    pub fn ended(&self) -> Self {
        let mut ended = *self;
        if ended.outcome().is_none() {
            ended.end_turn(&mut ());
        }
        ended
    }

    /// The heroes who have not acted, and could each still make End Turn cheaper.
    pub fn possible_saviors(&self) -> impl Iterator<Item = usize> {
        let cost = |after: &Self| Cost::between(self, &after.ended());
        let present = cost(self);
        (0..HEROES).filter(move |hero| {
            let mut can_save = false;
            if self.heroes[*hero].may_act && present != Cost::default() {
                self.for_each_part(*hero, |_, after| can_save |= cost(after) < present);
            }
            can_save
        })
    }

    /// A turn that loses neither a supply nor the quest, if a search finds one.
    pub fn safe_turn(&self) -> Option<Vec<Deed>> {
        let worth = |ended: &Self| i32::from(ended.supplies) - 100 * i32::from(ended.is_lost());
        let enough = self.supplies.into();
        let found = Search { width: 24, enough }.run(self, worth);
        (found.worth >= enough).then_some(found.deeds)
    }
}

/// A beam search: it adds one hero's part at a time, in any order, and goes on from the best few.
pub struct Search {
    /// How many positions it goes on from.
    pub width: usize,
    /// A worth at which it stops looking.
    pub enough: i32,
}

pub struct Found {
    /// What to do before ending the turn.
    pub deeds: Vec<Deed>,
    pub worth: i32,
}

#[derive(Clone)]
struct Line {
    fight: Fight,
    deeds: Vec<Deed>,
    is_done: [bool; HEROES],
    worth: i32,
}

impl Line {
    fn then(&self, part: Part, worth: i32) -> Self {
        let mut line = Self {
            worth,
            ..self.clone()
        };
        for deed in part.deeds() {
            line.fight.perform(deed, &mut ());
            line.deeds.push(deed);
        }
        let hero = usize::from(part.hero);
        line.is_done[hero] = part.action.is_none() || !line.fight.heroes[hero].may_act;
        line
    }
}

impl Search {
    /// `worth` is given the fight as End Turn would leave it. Of equal turns, the shortest wins.
    pub fn run(&self, fight: &Fight, worth: impl Fn(&Fight) -> i32) -> Found {
        let mut best = Line {
            fight: *fight,
            deeds: Vec::new(),
            is_done: [false; HEROES],
            worth: worth(&fight.ended()),
        };
        let (mut beam, mut tried, mut positions) = (vec![best.clone()], Vec::new(), 1);
        while !beam.is_empty() && best.worth < self.enough {
            // What is left is shared out, so that the last hero is never starved of positions.
            let heroes_left = beam[0].is_done.iter().filter(|is_done| !**is_done).count();
            let allowed = (MAX_POSITIONS - positions) / heroes_left.max(1);
            tried.clear();
            for (parent, line) in beam.iter().enumerate() {
                for hero in (0..HEROES).filter(|hero| !line.is_done[*hero]) {
                    line.fight.for_each_part(hero, |part, after| {
                        if tried.len() < allowed {
                            tried.push((Reverse(worth(&after.ended())), tried.len(), parent, part));
                        }
                    });
                }
            }
            positions += tried.len();
            beam = self.best_of(&mut tried, &beam);
            if let Some(better) = beam.first().filter(|line| line.worth > best.worth) {
                best = better.clone();
            }
            beam.retain(|line| line.fight.outcome().is_none() && line.is_done.contains(&false));
        }
        Found {
            deeds: best.deeds,
            worth: best.worth,
        }
    }

    fn best_of(
        &self,
        tried: &mut Vec<(Reverse<i32>, usize, usize, Part)>,
        parents: &[Line],
    ) -> Vec<Line> {
        // Several orders of the same deeds lead to one position, so more are sorted than are kept.
        let sorted = self.width * 4;
        if tried.len() > sorted {
            tried.select_nth_unstable_by_key(sorted, |(worth, place, ..)| (*worth, *place));
            tried.truncate(sorted);
        }
        tried.sort_unstable_by_key(|(worth, place, ..)| (*worth, *place));
        let mut kept: Vec<Line> = Vec::with_capacity(self.width);
        for (Reverse(worth), _, parent, part) in tried.iter() {
            let line = parents[*parent].then(*part, *worth);
            let mut equals = kept.iter().rev().take_while(|other| other.worth == *worth);
            if !equals.any(|other| other.is_done == line.is_done && other.fight == line.fight) {
                kept.push(line);
            }
            if kept.len() == self.width {
                break;
            }
        }
        kept
    }
}
