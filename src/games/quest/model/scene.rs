//! All that the board shows at one moment.

use crate::games::heroes::rules::Character;
use crate::games::quest::rules::{
    Area, Attack, Deed, Fight, Forecast, HEROES, Happening, Kind, Land, Square, Verb,
};

pub fn portrait_of(kind: Kind) -> &'static str {
    match kind {
        Kind::Rat => "cellar-rat",
        Kind::Goblin => "goblin",
        Kind::Acolyte => "acolyte",
        Kind::Skeleton => "rattlebones",
        Kind::Witch => "marsh-witch",
        Kind::Hound => "ember-hound",
        Kind::Brute => "toadstool-brute",
        Kind::Devil => "bearded-devil",
        Kind::Wyrmling => "gold-dragon-wyrmling",
        Kind::Troll => "moss-troll",
        Kind::Rakshasa => "rakshasa",
        Kind::Dragon => "adult-black-dragon",
        Kind::Nest => "nest",
        Kind::Captive => "captive",
    }
}

#[derive(Clone, Debug, PartialEq, glib::Boxed)]
#[boxed_type(name = "ParlorQuestScene", nullable)]
pub struct Scene {
    pub fight: Fight,
    pub land: Land,
    pub portraits: [&'static str; HEROES],
    pub selected: Option<usize>,
    /// What a click would do, for each square where it does anything.
    pub offers: Vec<Deed>,
    /// The square that Hint or the guide points to.
    pub advised: Option<Square>,
    /// What the deed under the pointer would do.
    pub preview: Option<Forecast>,
    /// What End Turn would do, after that deed if there is one. `None` while things are moving.
    pub forecast: Option<Forecast>,
    /// The creature under the pointer, whose attack stands out, and whose walk shows if it is a monster.
    pub inspected: Option<usize>,
}

impl Scene {
    /// The fight alone, with nothing of a turn that is being planned.
    pub(super) fn bare(fight: Fight, land: Land, party: &[Character; HEROES]) -> Self {
        Self {
            fight,
            land,
            portraits: party.each_ref().map(Character::portrait),
            selected: None,
            offers: Vec::new(),
            advised: None,
            preview: None,
            forecast: None,
            inspected: None,
        }
    }

    /// Adds what a deed would do, if there is one, and what End Turn would do then.
    pub(super) fn foresee(&mut self, deed: Option<Deed>) {
        self.preview = deed.map(|deed| self.fight.preview(deed));
        self.forecast = Some(self.outlook().forecast());
    }

    pub fn portrait(&self, who: usize) -> &'static str {
        self.fight
            .creature(who)
            .kind
            .map_or_else(|| self.portraits[who], portrait_of)
    }

    pub fn offer_at(&self, square: Square) -> Option<Deed> {
        self.offers.iter().copied().find(|deed| deed.at == square)
    }

    pub fn offered(&self, verb: Verb) -> Area {
        self.offers
            .iter()
            .filter(|deed| deed.verb == verb)
            .map(|deed| deed.at)
            .collect()
    }

    /// The fight that the threats are drawn for.
    pub fn outlook(&self) -> &Fight {
        self.preview
            .as_ref()
            .map_or(&self.fight, |preview| &preview.after)
    }

    pub fn threats(&self) -> Vec<Attack> {
        match &self.forecast {
            Some(forecast) => forecast.threats().collect(),
            None if self.fight.outcome().is_some() => Vec::new(),
            None => self.fight.attacks().collect(),
        }
    }

    /// Where the monster under the pointer could walk.
    pub fn roaming(&self) -> Area {
        let monster = self.inspected.filter(|who| self.fight.is_foe(*who));
        monster.map_or(Area::EMPTY, |who| self.fight.reach(who))
    }

    /// The hit points that a creature is about to lose, to the deed on preview and to End Turn.
    pub fn at_risk(&self, who: usize) -> u8 {
        let Some(forecast) = &self.forecast else {
            return 0;
        };
        let heals = forecast
            .happenings
            .iter()
            .filter(|happening| **happening == Happening::Healed { who })
            .count() as u8;
        self.fight
            .creature(who)
            .hp
            .saturating_sub(forecast.after.creature(who).hp.saturating_sub(heals))
    }
}

/// What clicks do for a hero. Unless the player has picked a verb, a hero walks where possible and
/// attacks only foes, cages and barricades, so that a click on an ally or a wagon never harms it.
pub fn offers(fight: &Fight, hero: usize, picked: Option<Verb>) -> Vec<Deed> {
    let deeds = |verb| {
        fight
            .targets(hero, verb)
            .map(move |at| Deed { hero, verb, at })
    };
    if let Some(verb @ (Verb::Act | Verb::Disarm | Verb::Skill)) = picked {
        return deeds(verb).collect();
    }
    let taken = fight.targets(hero, Verb::Walk) | fight.prey();
    let attacks = deeds(Verb::Act).filter(|deed| !taken.has(deed.at) && fight.is_of_use(*deed));
    deeds(Verb::Walk).chain(attacks).collect()
}
