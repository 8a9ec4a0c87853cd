//! Each of Hint's reasons is checked against what the rules then do.

use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::games::quest::coach::reason::first_part;
use crate::games::quest::rules::{Cause, Company, HEROES, Happening, Level, Outcome, Reward, Verb};

struct Played {
    planned: Fight,
    end: Fight,
    /// What the deeds did, and then what End Turn did.
    happenings: [Vec<Happening>; 2],
}

fn play(start: &Fight, deeds: &[Deed]) -> Played {
    let (mut planned, mut own) = (*start, Vec::new());
    for deed in deeds {
        planned.check(*deed).unwrap();
        planned.perform(*deed, &mut own);
    }
    let forecast = planned.forecast();
    Played {
        planned,
        end: forecast.after,
        happenings: [own, forecast.happenings],
    }
}

impl Played {
    /// What happens from a monster's attacks until the next monster's.
    fn blows_of(&self, monster: usize) -> Vec<Happening> {
        let turns = self.happenings[1].chunk_by(|_, next| !matches!(next, Happening::Attacked(_)));
        let own = turns
            .filter(|turn| matches!(turn[0], Happening::Attacked(attack) if attack.who == monster));
        let is_blow = |happening: &Happening| {
            !matches!(
                happening,
                Happening::Hurt {
                    cause: Cause::Blocking,
                    ..
                }
            )
        };
        own.flatten().copied().filter(is_blow).collect()
    }

    fn suffers(&self, Harm { source, victim }: Harm) -> bool {
        let has_cause = |wanted| {
            let is_wanted = |happening: &Happening| matches!(happening, Happening::Hurt { cause, .. } if *cause == wanted);
            self.happenings[1]
                .iter()
                .copied()
                .filter(is_wanted)
                .collect()
        };
        let caused: Vec<_> = match source {
            Source::Monster(who) => self.blows_of(who),
            Source::Party => self.happenings[0].clone(),
            Source::Fire => has_cause(Cause::Fire),
            Source::Arrival => has_cause(Cause::Blocking),
            Source::Hazard => (self.happenings[1].iter().copied())
                .skip_while(|happening| !matches!(happening, Happening::Unleashed(_)))
                .take_while(|happening| {
                    !matches!(
                        happening,
                        Happening::Attacked(_)
                            | Happening::Hurt {
                                cause: Cause::Blocking,
                                ..
                            }
                    )
                })
                .collect(),
        };
        caused.iter().any(|happening| match (*happening, victim) {
            (Happening::Raided { at }, Victim::Wagon(wagon)) => at == wagon,
            (
                Happening::Hurt {
                    who, damage: 1.., ..
                }
                | Happening::Plunged { who, .. },
                Victim::Creature(ours),
            ) => who == ours,
            _ => false,
        })
    }
}

/// `deeds` lead to `good`.
fn is_true(reason: Reason, start: &Fight, deeds: &[Deed], bad: &Played) -> bool {
    let good = play(start, deeds);
    let (now, acts) = (&good.planned, |hero| {
        deeds.iter().any(|deed| deed.hero == hero)
    });
    let gap = |fight: &Fight, hero| {
        fight
            .monster_squares()
            .map(|foe| fight.creature(hero).at.unwrap().distance(foe))
            .min()
    };
    match reason {
        Reason::Wins => now.outcome() == Some(Outcome::Won),
        Reason::KeepsObjective => bad.end.has_failed() && !good.end.has_failed(),
        Reason::Averts { hero, harm, remedy } => {
            acts(hero)
                && bad.suffers(harm)
                && !good.suffers(harm)
                && is_remedy(remedy, hero, harm, start, deeds)
        }
        Reason::Invites(harm) => {
            bad.suffers(harm) && !good.suffers(harm) && !play(start, &[]).suffers(harm)
        }
        Reason::Frees { hero } => acts(hero) && !start.cage().is_empty() && now.cage().is_empty(),
        Reason::Fells { hero, who } => {
            acts(hero)
                && start.is_foe(who)
                && start.creature(who).hp > 0
                && now.creature(who).hp == 0
        }
        Reason::Wounds { hero, who, damage } => {
            acts(hero)
                && start.is_foe(who)
                && start.creature(who).hp == now.creature(who).hp + damage
        }
        Reason::ClearsWay { hero } if start.captive().is_some() => {
            acts(hero)
                && good.end.steps_home(good.end.wards()).unwrap()
                    < bad.end.steps_home(bad.end.wards()).unwrap_or(u8::MAX)
        }
        Reason::ClearsWay { hero } => {
            acts(hero) && good.end.ahead().size() < bad.end.ahead().size()
        }
        Reason::Blocks { hero, at } => {
            now.creature(hero).at == Some(at)
                && good.happenings[1].contains(&Happening::Blocked { at })
        }
        Reason::Cheaper => Cost::between(start, &good.end) < Cost::between(start, &bad.end),
        Reason::Approaches { hero } => gap(now, hero) < gap(start, hero),
        Reason::Close => Cost::between(start, &good.end) >= Cost::between(start, &bad.end),
        Reason::NothingLeft => deeds.is_empty(),
    }
}

/// Whether it holds after one of the hero's deeds.
fn is_remedy(remedy: Remedy, hero: usize, harm: Harm, start: &Fight, deeds: &[Deed]) -> bool {
    let Source::Monster(monster) = harm.source else {
        return remedy == Remedy::Other;
    };
    let mut own = deeds
        .iter()
        .enumerate()
        .filter(|(_, deed)| deed.hero == hero);
    own.any(|(place, deed)| {
        let (before, after) = (play(start, &deeds[..place]).planned, play(start, &deeds[..=place]));
        let hits = |target| after.blows_of(monster).iter().any(|blow| matches!(blow, Happening::Hurt { who, damage: 1.., .. } | Happening::Plunged { who, .. } if *who == target));
        !after.suffers(harm)
            && match remedy {
                Remedy::Felling => before.creature(monster).hp > 0 && after.planned.creature(monster).hp == 0,
                Remedy::Disarming => deed.verb == Verb::Disarm && before.who_is_at(deed.at) == Some(monster),
                Remedy::Turning(other) => other >= HEROES && hits(other),
                Remedy::Dodging => harm.victim == Victim::Creature(hero) && after.planned.creature(hero).at != before.creature(hero).at,
                Remedy::Shielding => after.planned.shields() != before.shields(),
                Remedy::Intercepting => hits(hero),
                Remedy::Other => true,
            }
    })
}

fn quests() -> impl Iterator<Item = Record<Quest>> {
    Company::ALL
        .into_iter()
        .cycle()
        .zip(1..=30)
        .map(|(company, seed)| {
            let setup = Setup {
                company: Some(company),
                level: Level::ALL[seed as usize % 3],
                ..Setup::latest()
            };
            play_out(&setup, seed, soloist, |_, _| {})
        })
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn no_reason_for_a_hint_or_a_mistake_is_false() {
    let (mut kinds, mut remedies) = (HashSet::new(), HashSet::new());
    let mut check = |reason, start: &Fight, better: &[Deed], worse: &[Deed]| {
        assert!(
            is_true(reason, start, better, &play(start, worse)),
            "{reason:?} for {better:?} over {worse:?} in {start:?}"
        );
        kinds.insert(discriminant(&reason));
        if let Reason::Averts { remedy, .. } = reason {
            remedies.insert(discriminant(&remedy));
        }
    };
    for round in quests().flat_map(|record| Round::all(&record)) {
        let (start, plan) = (&round.start, best_turn(&round.start));
        for done in 0..=plan.len() {
            let (now, rest) = (play(start, &plan[..done]).planned, &plan[done..]);
            check(Reason::for_plan(&now, rest), &now, first_part(rest), &[]);
        }
        for worse in [round.deeds.clone(), brawler(start), Vec::new()] {
            if Cost::between(start, &play(start, &plan).end)
                < Cost::between(start, &play(start, &worse).end)
            {
                check(Reason::between(start, &plan, &worse), start, &plan, &worse);
            }
        }
    }
    assert_eq!(
        (kinds.len(), remedies.len()),
        (13, 7),
        "every kind has come up"
    );
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn no_reason_for_a_road_or_a_reward_is_false() {
    let mut kinds = HashSet::new();
    for record in quests() {
        record.walk(|_, _, quest| {
            let Some(option) = best_option(quest) else {
                return;
            };
            let (motive, fight) = (motive(quest, option), quest.fight());
            kinds.insert(discriminant(&motive));
            let is_true = match (quest.phase(), motive) {
                (_, Motive::Close) => true,
                (Phase::ChooseReward(rewards), Motive::Wounds) => {
                    rewards[option] == Reward::Healing {} && fight.wounds() > 0
                }
                (Phase::ChooseReward(rewards), Motive::Supplies) => {
                    rewards[option] == Reward::Supplies {}
                }
                (Phase::ChooseReward(rewards), Motive::Lasts) => {
                    matches!(rewards[option], Reward::Gift { .. })
                }
                (Phase::ChooseRoad(roads), Motive::TwoPrizes) => {
                    roads[option].prizes().count() == 2
                }
                (Phase::ChooseRoad(roads), Motive::Smoother) => roads[1 - option].is_rough(),
                (Phase::ChooseRoad(roads), Motive::WeakerMonsters(own, other)) => {
                    let hp = |road: usize| {
                        roads[road]
                            .monsters
                            .iter()
                            .map(|kind| u32::from(kind.traits().hp))
                            .sum::<u32>()
                    };
                    own < other && (own, other) == (hp(option), hp(1 - option))
                }
                (Phase::ChooseHero(ways), _) => is_true_of_taker(motive, fight, ways, option),
                _ => false,
            };
            assert!(is_true, "{motive:?} for {option} of {:?}", quest.phase());
        });
    }
    assert!(kinds.len() >= 8, "{}", kinds.len());
}

fn is_true_of_taker(motive: Motive, fight: &Fight, ways: &[Reward], option: usize) -> bool {
    let hero_of = |way: &Reward| match way {
        Reward::Gift { hero, .. } => hero.unwrap(),
        _ => panic!("only gifts go to one hero"),
    };
    let hero = hero_of(&ways[option]);
    ways.iter()
        .map(hero_of)
        .filter(|other| *other != hero)
        .all(|other| match motive {
            Motive::Partner(gift) => fight.hero(hero).has(gift),
            Motive::Frailest => fight.creature(hero).max_hp < fight.creature(other).max_hp,
            Motive::HitsHardest => fight.hero(hero).damage > fight.hero(other).damage,
            Motive::Slowest => fight.hero(hero).steps < fight.hero(other).steps,
            Motive::FewestGifts => {
                fight.hero(hero).gifts().count() < fight.hero(other).gifts().count()
            }
            _ => false,
        })
}
