//! What the monsters decide in a round.

use super::Dealer;
use super::boards::ring;
use crate::games::quest::rules::dealing::Deals;
use crate::games::quest::rules::{
    Aim, Area, Arrival, Attack, Direction, Fight, HEROES, Kind, Orders, Pattern, Plan, ROLL, Spell,
    Square,
};

/// The squares on which a monster would be hit, or would get in an attack's way.
fn path_of(attack: &Attack) -> Area {
    match attack.pattern {
        Pattern::Shot | Pattern::Charge => {
            attack.from.ray(attack.direction) - attack.end.ray(attack.direction)
        }
        _ => attack.struck,
    }
}

impl Dealer<'_> {
    pub(super) fn any_orders(&mut self, fight: &Fight) -> Orders {
        let (mut fight, mut orders, mut in_harms_way) = (*fight, Orders::default(), Area::EMPTY);
        fight.rouse_boss(&mut ());
        for who in fight.standing_monsters() {
            let plan = self.plan(&fight, who, in_harms_way);
            fight
                .follow(who, plan, 0, &mut ())
                .expect("the plan is one of the legal ones");
            in_harms_way |= fight.announced(who).as_ref().map_or(Area::EMPTY, path_of);
            orders.plans.push(plan);
        }
        orders.spell = self.spell(&fight);
        orders.hazard = self.hazard(&fight);
        (fight.spell, fight.hazard) = (orders.spell, orders.hazard);
        orders.marks = self.marks(&fight, orders.plans.len());
        orders
    }

    /// A monster attacks its prey if it can, and otherwise comes closer. It spares its own side, keeps
    /// out of fire, and likes to stand in an escorted wagon's way.
    fn plan(&mut self, fight: &Fight, who: usize, in_harms_way: Area) -> Plan {
        let (pattern, from) = (
            fight.form_of(who).unwrap_or(Pattern::Strike),
            fight.creatures[who].at,
        );
        let squares = (fight.reach(who) - in_harms_way) | from;
        let mut fight = *fight;
        fight.place(who, None);
        let (wagons, prey) = (fight.terrain.wagons, fight.prey());
        let roadblocks = wagons.spread(ROLL, fight.ahead);
        let (for_wagon, for_hero) = if self.happens(self.pressure.greed) {
            (60, 30)
        } else {
            (30, 60)
        };
        let mut plans = Vec::new();
        for to in squares {
            let burns = fight.terrain.fire.has(to) && !fight.is_fireproof(who);
            let footing = 25 * i32::from(roadblocks.has(to))
                - 45 * i32::from(burns)
                - 6 * i32::from(fight.steps_home(to.into()).unwrap_or(u8::MAX));
            plans.push((footing + self.chance.below(8) as i32, Plan { to, at: None }));
            for aim in aims(pattern) {
                let (at, struck) = (
                    to.toward(aim.direction, aim.range),
                    fight.struck_by(pattern, to, aim),
                );
                if at.is_some() && struck.meets(prey) {
                    let hits = |area: Area| i32::from(struck.meets(area));
                    let worth = 200
                        + for_wagon * hits(wagons)
                        + for_hero * hits(fight.party_squares)
                        + 45 * hits(fight.wards & prey)
                        - 100 * hits(fight.monster_squares | fight.cage());
                    plans.push((
                        worth + footing + self.chance.below(20) as i32,
                        Plan { to, at },
                    ));
                }
            }
        }
        let best = plans.into_iter().max_by_key(|(worth, _)| *worth);
        best.expect("a monster can stay where it is").1
    }

    /// A phantom shoots at a wagon along a line that can be blocked. Any other spell falls on the
    /// heroes and on the squares from which they would strike the boss, and never on a wagon.
    fn spell(&mut self, fight: &Fight) -> Option<Spell> {
        let (stance, boss) = (fight.stance(HEROES)?, fight.creatures[HEROES].at?);
        let (terrain, mut trial) = (fight.terrain, *fight);
        let spells: Vec<_> = match stance.spell {
            Pattern::Shot => fight
                .vacant()
                .flat_map(|from| (fight.in_sight(from) & fight.prey()).map(move |at| (from, at)))
                .filter(|(from, at)| from.distance(*at) >= 3)
                .map(|(from, at)| Spell {
                    at,
                    from: Some(from),
                })
                .collect(),
            _ => terrain
                .ground()
                .map(|at| Spell { at, from: None })
                .collect(),
        };
        let for_wagon = match stance.spell {
            Pattern::Shot if self.happens(self.pressure.greed) => 100,
            Pattern::Shot => 0,
            _ => -1000,
        };
        let mut worths = Vec::new();
        for spell in spells {
            trial.spell = Some(spell);
            let struck = trial.announced_spell()?.struck;
            let count = |area: Area| (struck & area).size() as i32;
            if struck.meets(fight.prey()) {
                let worth = for_wagon * count(terrain.wagons)
                    + 40 * count(fight.party_squares)
                    + 15 * count(boss.neighbors() & terrain.ground())
                    - 60 * count(fight.monster_squares);
                worths.push((worth + self.chance.below(20) as i32, spell));
            }
        }
        let (worth, spell) = worths.into_iter().max_by_key(|(worth, _)| *worth)?;
        (worth > -500).then_some(spell)
    }

    /// Arrivals come where they can attack in their first round. Each nest hatches one beside itself.
    fn marks(&mut self, fight: &Fight, standing: usize) -> Vec<Arrival> {
        let (road, pressure) = (&self.quest.road, &self.pressure);
        // An enraged boss calls for help.
        let crowd = (pressure.crowd
            + 100 * usize::from(fight.is_enraged)
            + pressure.surge * usize::from(fight.round)
            + self.chance.below(100))
            / 100;
        let wanted = crowd
            .saturating_sub(standing)
            .max(fight.nests.size())
            .max(1);

        let kinds = &road.monsters[usize::from(road.boss().is_some())..];
        let mut free = fight.vacant()
            - fight.terrain.fire
            - fight.terrain.road
            - fight.endangered()
            - fight.phantom()
            - fight.terrain.wagons.neighbors();
        let (mut nests, mut marks) = (fight.nests, Vec::new());
        for _ in 0..wanted.min(fight.room_for_marks()) {
            let Some(kind) = self.chance.pick(kinds).copied() else {
                break;
            };
            let sites = match nests.next() {
                Some(nest) => nest.neighbors(),
                None => {
                    ring(&fight.terrain, 3..=(kind.traits().steps + 1).clamp(4, 5))
                        - fight.party_squares.neighbors()
                }
            };
            if let Some(at) = self.square_of(sites & free) {
                free -= at;
                marks.push(self.arrival(kind, at));
            }
        }
        marks
    }

    pub(super) fn arrival(&mut self, kind: Kind, at: Square) -> Arrival {
        let extra = match kind.is_boss() {
            true => self.pressure.boss_hp,
            false => 2 * u8::from(self.happens(self.pressure.veterans)),
        };
        Arrival {
            kind,
            hp: kind.traits().hp + extra,
            at,
        }
    }
}

fn aims(pattern: Pattern) -> impl Iterator<Item = Aim> {
    Direction::ALL
        .into_iter()
        .flat_map(move |direction| pattern.ranges().map(move |range| Aim { direction, range }))
}
