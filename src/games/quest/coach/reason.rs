//! Why Hint does what it does in a fight, by facts that can be checked on the board.

use super::harm::{Harm, Source, Turn, Victim};
use crate::games::quest::rules::{Deed, Fight, Outcome, Square, Verb};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Wins,
    KeepsObjective,
    Averts {
        hero: usize,
        harm: Harm,
        remedy: Remedy,
    },
    /// The player's own turn brought on a harm that Hint's never had to answer.
    Invites(Harm),
    Frees {
        hero: usize,
    },
    Fells {
        hero: usize,
        who: usize,
    },
    Wounds {
        hero: usize,
        who: usize,
        damage: u8,
    },
    /// The escorted wagon or the captive gets nearer to the goal.
    ClearsWay {
        hero: usize,
    },
    Blocks {
        hero: usize,
        at: Square,
    },
    Cheaper,
    /// The hero comes nearer to the nearest monster or nest.
    Approaches {
        hero: usize,
    },
    Close,
    NothingLeft,
}

/// How a hero averts a harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Felling,
    Disarming,
    /// The attack then hits this monster or nest.
    Turning(usize),
    Dodging,
    Shielding,
    /// The attack then hits the hero.
    Intercepting,
    Other,
}

/// What the first hero of a plan does, up to and including their action.
pub fn first_part(plan: &[Deed]) -> &[Deed] {
    let own = plan
        .iter()
        .take_while(|deed| deed.hero == plan[0].hero)
        .count();
    let action = plan[..own].iter().position(|deed| deed.verb != Verb::Walk);
    &plan[..action.map_or(own, |action| action + 1)]
}

impl Reason {
    /// For the first part of a plan, against ending the turn at once.
    pub fn for_plan(fight: &Fight, plan: &[Deed]) -> Self {
        let part = first_part(plan);
        let Some(&Deed { hero, .. }) = part.first() else {
            return Self::NothingLeft;
        };
        let (idle, active) = (Turn::play(fight, &[]), Turn::play(fight, part));
        of_stakes(&active, &idle)
            .or_else(|| averted_by(fight, part, idle.harm_spared_by(&active)?))
            .or_else(|| of_gains(hero, &idle, &active))
            .unwrap_or(Self::Close)
    }

    /// For a whole turn, against a costlier one.
    pub fn between(start: &Fight, better: &[Deed], worse: &[Deed]) -> Self {
        let (best, made) = (Turn::play(start, better), Turn::play(start, worse));
        if let Some(reason) = of_stakes(&best, &made) {
            return reason;
        }
        match made.harm_spared_by(&best) {
            Some(harm)
                if (0..better.len())
                    .all(|deeds| !Turn::play(start, &better[..deeds]).harms().contains(&harm)) =>
            {
                Self::Invites(harm)
            }
            harm => harm
                .and_then(|harm| averted_by(start, better, harm))
                .unwrap_or(Self::Cheaper),
        }
    }
}

/// Finds the deed after which the harm is gone for good.
fn averted_by(start: &Fight, deeds: &[Deed], harm: Harm) -> Option<Reason> {
    let so_far = |count: usize| Turn::play(start, &deeds[..count]);
    let key = (0..deeds.len()).rfind(|count| so_far(*count).harms().contains(&harm))?;
    let after = Some(so_far(key + 1)).filter(|after| !after.end.is_lost())?;
    Some(averts(deeds[key].hero, harm, &so_far(key), &after))
}

fn of_stakes(better: &Turn, worse: &Turn) -> Option<Reason> {
    let is_won = |turn: &Turn| turn.planned.outcome() == Some(Outcome::Won);
    if is_won(better) && !is_won(worse) {
        return Some(Reason::Wins);
    }
    let is_kept = worse.fails_objective() && !better.fails_objective() && !better.end.is_lost();
    is_kept.then_some(Reason::KeepsObjective)
}

/// `before` has the harm and `after` does not, and only this hero has acted in between.
fn averts(hero: usize, harm: Harm, before: &Turn, after: &Turn) -> Reason {
    let (was, now) = (&before.planned, &after.planned);
    let has_moved = |who: usize| was.creature(who).at != now.creature(who).at;
    let place = match harm.victim {
        Victim::Wagon(at) => Some(at),
        Victim::Creature(who) => now.creature(who).at,
    };
    let remedy = match harm.source {
        Source::Monster(monster) => {
            let is_new = |foe: &usize| before.foes_hit_by(monster).all(|old| old != *foe);
            let on_hero = Harm {
                victim: Victim::Creature(hero),
                ..harm
            };
            if now.creature(monster).at.is_none() {
                Remedy::Felling
            } else if now.hero(hero).disarms < was.hero(hero).disarms
                && now.attacks_of(monster).count() < was.attacks_of(monster).count()
            {
                Remedy::Disarming
            } else if place.is_some_and(|place| now.shields().has(place)) {
                Remedy::Shielding
            } else if let Some(foe) = after.foes_hit_by(monster).find(is_new) {
                Remedy::Turning(foe)
            } else if harm == on_hero && has_moved(hero) && !has_moved(monster) {
                Remedy::Dodging
            } else if after.harms().contains(&on_hero) && !before.harms().contains(&on_hero) {
                Remedy::Intercepting
            } else {
                Remedy::Other
            }
        }
        _ => Remedy::Other,
    };
    Reason::Averts { hero, harm, remedy }
}

fn of_gains(hero: usize, idle: &Turn, active: &Turn) -> Option<Reason> {
    let (was, now) = (&idle.planned, &active.planned);
    let damage = |who: usize| was.creature(who).hp.saturating_sub(now.creature(who).hp);
    let hurt = was
        .non_heroes()
        .filter(|who| was.is_foe(*who) && damage(*who) > 0);
    let worst_hit = hurt.max_by_key(|who| (now.creature(*who).at.is_none(), damage(*who)));
    let to_go = |end: &Fight| {
        (
            end.ahead().size(),
            end.steps_home(end.wards()).unwrap_or(u8::MAX),
        )
    };
    let gap = |fight: &Fight| {
        let at = fight.creature(hero).at?;
        fight.monster_squares().map(|foe| at.distance(foe)).min()
    };
    let mark = now
        .creature(hero)
        .at
        .filter(|at| now.marked().has(*at) && was.creature(hero).at != Some(*at));
    Some(match worst_hit {
        _ if now.cage().is_empty() && !was.cage().is_empty() => Reason::Frees { hero },
        Some(who) if now.creature(who).at.is_none() => Reason::Fells { hero, who },
        _ if to_go(&active.end) < to_go(&idle.end) => Reason::ClearsWay { hero },
        Some(who) => Reason::Wounds {
            hero,
            who,
            damage: damage(who),
        },
        None if active.cost() < idle.cost() => Reason::Cheaper,
        None => match mark.filter(|at| active.end.who_is_at(*at) == Some(hero)) {
            Some(at) => Reason::Blocks { hero, at },
            None => (gap(now)? < gap(was)?).then_some(Reason::Approaches { hero })?,
        },
    })
}
