//! The name of a square, which is all that a screen reader gets of the board.

use super::names::{self, square};
use super::{Narrator, objectives};
use crate::games::quest::rules::{Attack, Forecast, Pattern, Square};
use crate::i18n::translate::{list, with_full_stop};

impl Narrator<'_> {
    /// What is on a square, and what will hit it.
    pub fn square(self, forecast: &Forecast, at: Square) -> String {
        let (fight, terrain) = (&forecast.before, forecast.before.terrain());
        let who = fight.who_is_at(at);
        let features = [
            (terrain.walls, trc!("terrain", "Wall")),
            (terrain.wagons, trc!("terrain", "Wagon")),
            (terrain.pits, trc!("terrain", "Pit")),
            (terrain.fire, trc!("terrain", "Fire")),
            (terrain.barricades, trc!("terrain", "Barricade")),
            (fight.ahead(), trc!("terrain", "Road")),
            (fight.cage(), trc!("terrain", "Cage")),
            (fight.shields(), trc!("terrain", "Shielded")),
            (fight.phantom().into(), trc!("terrain", "Phantom")),
        ];
        let mut parts = vec![square(at)];
        parts.extend(who.map(|who| self.health(fight, who)));
        parts.extend(
            features
                .into_iter()
                .filter(|(area, _)| area.has(at))
                .map(|(_, name)| name),
        );
        let mut sentences = vec![with_full_stop(&list(parts))];
        let is_source =
            |attack: &Attack| Some(attack.who) == who || attack.is_spell && attack.from == at;
        for attack in forecast.threats().filter(is_source) {
            sentences.push(trn!(
                // Translators: {order} is the attack's place in the order, from 1.
                "Attack {order}, for {n} damage, will hit: {targets}.",
                "Attack {order}, for {n} damage, will hit: {targets}.",
                attack.damage,
                order = attack.order,
                targets = self.victims(fight, attack.struck)
            ));
            if attack.pattern == Pattern::Shove {
                sentences.push(tr!("The blow also pushes."));
            }
            if attack.is_spell {
                sentences.push(tr!("No push moves that attack."));
            }
        }
        if who.is_some_and(|who| {
            fight.standing_monsters().contains(&who) && fight.attacks_of(who).next().is_none()
        }) {
            sentences.push(tr!("No attack in this round."));
        }
        sentences.extend(
            fight
                .hazard()
                .filter(|hazard| hazard.squares().has(at))
                .map(objectives::warning),
        );
        for attack in forecast.threats().filter(|attack| attack.struck.has(at)) {
            let (name, from) = (self.name(fight, attack.who), square(attack.from));
            sentences.push(match terrain.wagons.has(at) {
                _ if fight.shields().has(at) => {
                    // Translators: {square} is where the attacker stands.
                    tr!("Safe from {name} on {square}.", name = name, square = from)
                }
                true => tr!(
                    "Threatened by {name} on {square}, for 1 supply.",
                    name = name,
                    square = from
                ),
                false => trn!(
                    "Threatened by {name} on {square}, for {n} damage.",
                    "Threatened by {name} on {square}, for {n} damage.",
                    attack.damage,
                    name = name,
                    square = from
                ),
            });
        }
        if who.is_some_and(|who| forecast.after.creature(who).at.is_none()) {
            sentences.push(tr!("Will be out after End Turn."));
        }
        for mark in fight.marks().filter(|mark| mark.at == at) {
            sentences.push(tr!(
                "{name} will arrive here, unless someone stands in the way.",
                name = names::monster(mark.kind)
            ));
        }
        sentences.join(" ")
    }
}
