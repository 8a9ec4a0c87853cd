//! Sentences about a fight: what is on a square, what happens, and what it costs.

use super::names::{self, explained, square};
use super::objectives;
use crate::games::heroes::rules::Character;
use crate::games::heroes::text::{arms_action, arms_name};
use crate::games::quest::coach::Prospect;
use crate::games::quest::rules::{
    Attack, Cause, Cost, Deed, Fight, Forecast, Form, HEROES, Happening, Hazard, Square, Verb,
};
use crate::i18n::translate::list;

/// Knows the heroes' names.
#[derive(Clone, Copy)]
pub struct Narrator<'a>(pub &'a [Character; HEROES]);

impl Narrator<'_> {
    pub fn name(self, fight: &Fight, who: usize) -> String {
        match fight.creature(who).kind {
            Some(kind) => names::monster(kind),
            None => names::hero(&self.0[who]),
        }
    }

    fn placed(self, fight: &Fight, who: usize, at: Square) -> String {
        // Translators: as in "Goblin on C4".
        tr!(
            "{name} on {square}",
            name = self.name(fight, who),
            square = square(at)
        )
    }

    /// With its square, if another monster has the same name.
    fn own_name(self, fight: &Fight, who: usize) -> String {
        let creature = fight.creature(who);
        let is_twin = |other| other != who && fight.creature(other).kind == creature.kind;
        match creature.at.filter(|_| fight.non_heroes().any(is_twin)) {
            Some(at) => self.placed(fight, who, at),
            None => self.name(fight, who),
        }
    }

    /// In the present tense, which serves both for what happens and for what would.
    pub fn tell(self, fight: &Fight, happening: Happening) -> Option<String> {
        self.tell_with(fight, happening, &|who| self.name(fight, who))
    }

    fn tell_with(
        self,
        fight: &Fight,
        happening: Happening,
        name: &dyn Fn(usize) -> String,
    ) -> Option<String> {
        Some(match happening {
            Happening::Walked { who, to, .. } if !fight.is_foe(who) => {
                tr!(
                    "{name} moves to {square}.",
                    name = name(who),
                    square = square(to)
                )
            }
            Happening::Attacked(attack) if attack.who >= HEROES => match fight.is_hit_by(&attack) {
                true => tr!("{name} attacks.", name = self.own_name(fight, attack.who)),
                false => tr!(
                    "{name} hits nothing.",
                    name = self.own_name(fight, attack.who)
                ),
            },
            Happening::Hurt {
                who: HEROES,
                damage: 0,
                ..
            } if fight.is_boss_braced() => tr!(
                "{name} takes no more damage in this round.",
                name = name(HEROES)
            ),
            Happening::Hurt { who, damage: 0, .. } => tr!("{name} is unharmed.", name = name(who)),
            Happening::Hurt {
                who,
                damage,
                cause: Cause::Fire,
                ..
            } => {
                tr!(
                    "{name} burns for {damage} damage.",
                    name = name(who),
                    damage = damage
                )
            }
            Happening::Hurt { who, damage, .. } => {
                tr!(
                    "{name} takes {damage} damage.",
                    name = name(who),
                    damage = damage
                )
            }
            Happening::Felled { who, .. } => tr!("{name} is out.", name = name(who)),
            Happening::Slid { who, to, .. } | Happening::Flew { who, to, .. }
                if !fight.terrain().pits.has(to) =>
            {
                tr!(
                    "{name} ends up on {square}.",
                    name = name(who),
                    square = square(to)
                )
            }
            Happening::Bumped { who, .. } => {
                tr!("{name} is pushed into something solid.", name = name(who))
            }
            Happening::Held { who, .. } => tr!("{name} does not budge.", name = name(who)),
            Happening::Plunged { who, .. } => tr!("{name} falls into the pit.", name = name(who)),
            Happening::Swapped { who, other } => {
                tr!(
                    "{name} changes places with {other}.",
                    name = name(who),
                    other = name(other)
                )
            }
            Happening::Raided { at } => {
                tr!("The wagon on {square} loses a supply.", square = square(at))
            }
            Happening::Disarmed { who, .. } => tr!("{name} is disarmed.", name = name(who)),
            Happening::Ignited { at } => tr!("{square} catches fire.", square = square(at)),
            Happening::Healed { who } => tr!("{name} heals 1 hit point.", name = name(who)),
            Happening::Raged { hero } if fight.outcome().is_none() => {
                tr!("{name} may act again.", name = name(hero))
            }
            Happening::Arrived { who } => tr!(
                "{name} arrives on {square}.",
                name = name(who),
                square = square(fight.creature(who).at?)
            ),
            Happening::Blocked { at } => {
                tr!("The arrival on {square} is blocked.", square = square(at))
            }
            Happening::Taunted { who } => tr!("{name} turns its attack.", name = name(who)),
            Happening::Shielded { at } => tr!("{square} is shielded.", square = square(at)),
            Happening::Deflected { at } => tr!(
                "The shield saves the wagon on {square}.",
                square = square(at)
            ),
            Happening::Barricaded { at } => {
                tr!("A barricade blocks {square}.", square = square(at))
            }
            Happening::Smashed { at } => {
                tr!("The barricade on {square} breaks.", square = square(at))
            }
            Happening::Unleashed(Hazard::Tree { .. }) => tr!("The tree falls."),
            Happening::Sank { at } => tr!("{square} becomes a pit.", square = square(at)),
            Happening::Rolled { to, .. } => {
                tr!("The wagon rolls to {square}.", square = square(to))
            }
            Happening::Stopped { before, .. } => tr!(
                "The wagon stops, since {square} is taken.",
                square = square(before)
            ),
            Happening::Stalled { .. } => tr!("The captive waits, since her way is not clear."),
            Happening::Freed { .. } => tr!("The cage breaks open."),
            Happening::Failed { supplies } => trn!(
                "The objective fails, which costs {n} supply.",
                "The objective fails, which costs {n} supplies.",
                supplies
            ),
            Happening::Enraged { who } => tr!(
                "{name} is enraged, and changes its attacks.",
                name = name(who)
            ),
            _ => return None,
        })
    }

    pub fn preview(self, preview: &Forecast) -> String {
        // Translators: {outcome} is some sentences, such as "Goblin takes 2 damage."
        tr!(
            "If you choose this square: {outcome}",
            outcome = self.consequences(preview, false)
        )
    }

    /// The same for a screen reader, which has just named the square.
    pub fn spoken_preview(self, fight: &Fight, deed: Deed) -> String {
        let (name, outcome) = (
            self.name(fight, deed.hero),
            self.consequences(&fight.preview(deed), deed.verb == Verb::Walk),
        );
        let preview = match deed.verb {
            // Translators: here and below, {outcome} is some sentences on what would follow.
            Verb::Walk => tr!(
                "Move {name} here. {outcome}",
                name = name,
                outcome = outcome
            ),
            Verb::Act => tr!(
                "Attack with {name}: {outcome}",
                name = name,
                outcome = outcome
            ),
            Verb::Disarm => tr!(
                "Disarm with {name}: {outcome}",
                name = name,
                outcome = outcome
            ),
            // Translators: {skill} is a noun, such as "Hook".
            Verb::Skill => tr!(
                "{skill} with {name}: {outcome}",
                skill = skill(fight, deed.hero),
                name = name,
                outcome = outcome
            ),
        };
        preview.trim_end().to_owned()
    }

    /// All that a deed would do, the attacks that it turns, and what End Turn would then cost.
    fn consequences(self, preview: &Forecast, is_brief: bool) -> String {
        let Forecast {
            before,
            after,
            happenings,
        } = preview;
        // Two of a kind that it touches are told apart by their squares.
        let is_touched = |who| before.creature(who) != after.creature(who);
        let name = |who| {
            let is_twin = |other| {
                other != who
                    && is_touched(other)
                    && before.creature(other).kind == before.creature(who).kind
            };
            match before
                .creature(who)
                .at
                .filter(|_| before.non_heroes().any(is_twin))
            {
                Some(at) => self.placed(before, who, at),
                None => self.name(before, who),
            }
        };
        let mut sentences: Vec<_> = happenings
            .iter()
            .filter(|happening| !(is_brief && matches!(happening, Happening::Walked { .. })))
            .filter_map(|happening| self.tell_with(after, *happening, &name))
            .collect();
        let (was, is) = (before.forecast(), after.forecast());
        for attack in is.threats() {
            if was
                .threats()
                .any(|old| old.order == attack.order && old.struck != attack.struck)
            {
                let name = self.own_name(after, attack.who);
                sentences.push(tr!(
                    "{name} would then hit: {targets}.",
                    name = name,
                    targets = self.victims(after, attack.struck)
                ));
            }
        }
        sentences.extend(
            Some(progress(&is))
                .filter(|now| *now != progress(&was) && after.outcome().is_none())
                .flatten(),
        );
        // A screen reader goes over many squares, and is told only what a walk would change.
        if is_brief && is.cost() == was.cost() && after.outcome().is_none() {
            return sentences.join(" ");
        }
        sentences.push(match is.cost() {
            _ if after.is_lost() => tr!("That would lose the quest."),
            _ if after.outcome().is_some() => tr!("That would win the fight."),
            cost if cost.loses_quest => tr!("End Turn would then lose the quest."),
            cost => tr!("End Turn would then cost: {losses}.", losses = losses(cost)),
        });
        sentences.join(" ")
    }

    fn victims(self, fight: &Fight, squares: impl Iterator<Item = Square>) -> String {
        let victim = |at| {
            if fight.terrain().wagons.has(at) {
                // Translators: a blow on a wagon costs one supply, whatever its damage.
                return Some(tr!("Wagon on {square} (1 supply)", square = square(at)));
            }
            if fight.terrain().barricades.has(at) {
                return Some(trc!("terrain", "Barricade"));
            }
            Some(self.placed(fight, fight.who_is_at(at)?, at))
        };
        let victims: Vec<_> = squares.filter_map(victim).collect();
        if victims.is_empty() {
            trc!("victims or losses", "nothing")
        } else {
            list(victims)
        }
    }

    /// A deed as a command: "Move Sir Aldous to B4".
    pub fn deed(self, fight: &Fight, Deed { hero, verb, at }: Deed) -> String {
        let (name, square) = (self.name(fight, hero), square(at));
        match verb {
            Verb::Walk => tr!("Move {name} to {square}.", name = name, square = square),
            Verb::Act => tr!("Have {name} attack {square}.", name = name, square = square),
            Verb::Disarm => tr!("Have {name} disarm {square}.", name = name, square = square),
            Verb::Skill => tr!(
                "Have {name} use {skill} on {square}.",
                name = name,
                skill = skill(fight, hero),
                square = square
            ),
        }
    }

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
        let mut sentences = vec![format!("{}.", list(parts))];
        let is_source =
            |attack: &Attack| Some(attack.who) == who || attack.is_spell && attack.from == at;
        for attack in forecast.threats().filter(is_source) {
            sentences.push(tr!(
                // Translators: {order} is the attack's place in the order, from 1.
                "Attack {order}, for {damage} damage, will hit: {targets}.",
                order = attack.order,
                damage = attack.damage,
                targets = self.victims(fight, attack.struck)
            ));
            if attack.form == Form::Shove {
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
                    tr!("Safe from {name} on {square}.", name = name, square = from)
                }
                true => tr!(
                    "Threatened by {name} on {square}, for 1 supply.",
                    name = name,
                    square = from
                ),
                false => tr!(
                    "Threatened by {name} on {square}, for {damage} damage.",
                    name = name,
                    square = from,
                    damage = attack.damage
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

    pub fn health(self, fight: &Fight, who: usize) -> String {
        let creature = fight.creature(who);
        trn!(
            "{name}, {hp} of {n} hit point",
            "{name}, {hp} of {n} hit points",
            creature.max_hp,
            name = self.name(fight, who),
            hp = creature.hp
        )
    }
}

/// The rules of whatever is on a square.
pub fn lore(fight: &Fight, at: Square) -> String {
    let terrain = fight.terrain();
    match fight
        .who_is_at(at)
        .map(|who| (who, fight.creature(who).kind))
    {
        Some((who, Some(kind))) => {
            let limit = fight.stance(who).map(|_| objectives::boss_limit());
            let walks = fight.is_foe(who) && kind.traits().steps > 0;
            let steps = walks.then(|| {
                trn!(
                    "Walks up to {n} square.",
                    "Walks up to {n} squares.",
                    kind.traits().steps
                )
            });
            Vec::from_iter(
                [names::trick(kind, fight.edition())]
                    .into_iter()
                    .chain(steps)
                    .chain(limit),
            )
            .join(" ")
        }
        Some((hero, None)) => weapon(fight, hero),
        None if terrain.wagons.has(at) => tr!("Each blow or collision costs the party a supply."),
        None if terrain.walls.has(at) => tr!("It stops steps, shots and pushes."),
        None if terrain.pits.has(at) => {
            tr!("A creature that is pushed in is out, unless it is a boss.")
        }
        None if terrain.fire.has(at) => {
            tr!("It does 1 damage to whoever stands in it when the turn ends.")
        }
        None if terrain.barricades.has(at) => {
            tr!("It is as solid as a wall, until any blow, collision or arrival breaks it.")
        }
        None if fight.phantom() == Some(at) => {
            tr!("Nothing can touch it, but its shot stops at the first thing in its way.")
        }
        None if fight.ahead().has(at) => tr!(
            "The wagon rolls 2 squares along it after each round’s attacks, and stops for anyone in its way."
        ),
        None => String::new(),
    }
}

/// The name of a hero's skill; empty if there is none.
pub fn skill(fight: &Fight, hero: usize) -> String {
    let skill = fight.hero(hero).skill;
    skill
        .map(|skill| names::gift(skill.gift()))
        .unwrap_or_default()
}

pub fn weapon(fight: &Fight, hero: usize) -> String {
    let arms = fight.hero(hero).arms;
    explained(arms_name(arms), arms_action(arms))
}

/// How far End Turn would take the escorted wagon or the captive.
pub fn progress(forecast: &Forecast) -> Option<String> {
    let Forecast { before, after, .. } = forecast;
    let has_moved = |happening: &Happening| matches!(happening, Happening::Walked { .. });
    match (before.ahead().size(), after.wards().next()) {
        _ if after.has_failed() && !before.has_failed() => Some(tr!("The objective would fail.")),
        (1.., _) if after.ahead().is_empty() => Some(tr!("The wagon would get through.")),
        (ahead @ 1.., _) => Some(match ahead - after.ahead().size() {
            0 => tr!("The wagon would not move."),
            rolled => trn!(
                "The wagon would roll {n} square.",
                "The wagon would roll {n} squares.",
                rolled
            ),
        }),
        (_, Some(_)) if !after.cage().is_empty() => None,
        (_, Some(_)) if after.meets_objective() => Some(tr!("The captive would reach a wagon.")),
        (_, Some(to)) if forecast.happenings.iter().any(has_moved) => Some(tr!(
            "The captive would run to {square}.",
            square = square(to)
        )),
        (_, Some(_)) => Some(tr!("The captive’s way would not be clear.")),
        _ => None,
    }
}

/// What a hero's weapon does, and the names of the gifts.
pub fn powers(fight: &Fight, hero: usize) -> String {
    let gifts = list(fight.hero(hero).gifts().map(names::gift));
    [weapon(fight, hero), gifts]
        .join("\n")
        .trim_end()
        .to_owned()
}

/// What a hero can still do in this round.
pub fn readiness(fight: &Fight, hero: usize) -> String {
    let state = fight.hero(hero);
    match (state.may_walk, state.may_act) {
        _ if fight.creature(hero).at.is_none() => tr!("Out of this fight"),
        (true, true) => tr!("Can move and act"),
        (false, true) => tr!("Can still act"),
        (true, false) => tr!("Can still move"),
        (false, false) => tr!("Done for this round"),
    }
}

pub fn round(fight: &Fight) -> String {
    tr!(
        "Round {round} of {count}",
        round = fight.round().max(1),
        count = fight.last_round()
    )
}

pub fn supplies(count: u8) -> String {
    trn!("{n} supply", "{n} supplies", count)
}

pub fn hit_points(count: u8) -> String {
    trn!("{n} hit point", "{n} hit points", count)
}

pub fn losses(cost: Cost) -> String {
    let parts = [
        cost.loses_quest
            .then(|| trc!("victims or losses", "the quest")),
        (cost.supplies > 0).then(|| supplies(cost.supplies)),
        (cost.heroes > 0).then(|| trn!("{n} hero", "{n} heroes", cost.heroes)),
        (cost.hp > 0).then(|| hit_points(cost.hp)),
    ];
    match cost == Cost::default() {
        true => trc!("victims or losses", "nothing"),
        false => list(parts.into_iter().flatten()),
    }
}

pub fn forecast(cost: Cost) -> String {
    match cost {
        _ if cost.loses_quest => tr!("End Turn now loses the quest"),
        _ if cost == Cost::default() => tr!("End Turn now costs nothing"),
        _ => tr!("End Turn now costs {losses}", losses = losses(cost)),
    }
}

/// The next step, and what the whole turn that it belongs to would cost.
pub fn hint(step: String, prospect: Option<Prospect>) -> String {
    let price = prospect.map(|Prospect { cost, blocks }| match cost {
        _ if cost == Cost::default() => tr!("The whole plan loses nothing."),
        _ if blocks => tr!(
            "The whole plan keeps a monster out, and costs {losses}.",
            losses = losses(cost)
        ),
        _ => tr!("The whole plan costs {losses}.", losses = losses(cost)),
    });
    let advice = Vec::from_iter([step].into_iter().chain(price)).join(" ");
    tr!("Hint: {advice}", advice = advice)
}
