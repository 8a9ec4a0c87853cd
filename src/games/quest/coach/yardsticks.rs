//! Simpler players, to measure Hint and the levels by.

use super::{advice, worth};
use crate::engine::{Game, Record};
use crate::games::quest::rules::{Deed, Fight, HEROES, Move, Phase, Quest, Setup, Verb};

/// Decides a whole turn.
pub type Player = fn(&Fight) -> Vec<Deed>;

/// Plays a quest to its end, with Hint's roads and rewards. `watch` sees each turn as it is chosen.
pub fn play_out(
    setup: &Setup,
    seed: u32,
    player: Player,
    mut watch: impl FnMut(&Fight, &[Deed]),
) -> Record<Quest> {
    let mut record = Record::<Quest>::new(seed, setup.clone()).expect("the setup is sound");
    while !record.game().is_over() {
        let quest = record.game();
        let mut moves = Vec::new();
        if *quest.phase() == Phase::Party && quest.scripted_move().is_none() {
            let deeds = player(quest.fight());
            watch(quest.fight(), &deeds);
            moves.extend(deeds.into_iter().map(Move::from).chain([Move::END_TURN]));
        } else {
            moves.extend(advice(quest));
        }
        for mv in moves {
            // The last deed may have ended the fight.
            if mv != Move::END_TURN || *record.game().phase() == Phase::Party {
                record.play(mv).expect("the player keeps to the rules");
            }
        }
    }
    record
}

/// Lets each hero in turn play the part that `appeal` likes best, given the fight before and after.
fn one_by_one(fight: &Fight, appeal: impl Fn(usize, &Fight, &Fight) -> i32) -> Vec<Deed> {
    let (mut fight, mut deeds) = (*fight, Vec::new());
    for hero in 0..HEROES {
        // A second part is only possible with Fury.
        while fight.outcome().is_none() && fight.hero(hero).may_act {
            let mut best = (appeal(hero, &fight, &fight), None);
            fight.for_each_part(hero, |part, after| {
                let appeal = appeal(hero, &fight, after);
                if appeal > best.0 {
                    best = (appeal, Some((part, *after)));
                }
            });
            let Some((part, after)) = best.1 else { break };
            deeds.extend(part.deeds());
            fight = after;
            if part.deeds().all(|deed| deed.verb == Verb::Walk) {
                break;
            }
        }
    }
    deeds
}

/// Picks each hero's best action alone, in a fixed order, judging as Hint does.
pub fn soloist(fight: &Fight) -> Vec<Deed> {
    one_by_one(fight, |_, _, after| worth(&after.ended()))
}

/// Hits the nearest monster that it can, or walks toward one, and ignores the announcements.
pub fn brawler(fight: &Fight) -> Vec<Deed> {
    one_by_one(fight, |hero, before, after| {
        let Some((from, to)) = before.creature(hero).at.zip(after.creature(hero).at) else {
            return i32::MIN;
        };
        let hit = before.non_heroes().filter(|who| {
            before.is_foe(*who) && after.creature(*who).hp < before.creature(*who).hp
        });
        let nearest_hit = hit
            .filter_map(|who| before.creature(who).at)
            .map(|at| at.distance(from))
            .min();
        let gap = before.monster_squares().map(|at| at.distance(to)).min();
        let harm = before.supplies() - after.supplies()
            + before.party_hp().saturating_sub(after.party_hp());
        let disarms = after.feats().disarmed - before.feats().disarmed;
        nearest_hit.map_or(0, |distance| 1000 - 20 * i32::from(distance))
            - i32::from(gap.unwrap_or(0))
            - 2000 * i32::from(harm + disarms)
    })
}
