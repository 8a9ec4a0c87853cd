//! How far a quest has come, its result and its story.

use super::board::{hit_points, supplies};
use super::names;
use crate::games::quest::rules::{Chapter, FIGHTS, Land, Outcome, Quest, Reward, Road};
use crate::i18n::translate::list;

/// Which fight this is.
pub fn stage(quest: &Quest) -> String {
    match (quest.is_guided(), quest.is_single()) {
        (true, _) => tr!("Guided fight"),
        (_, true) => tr!("A single fight"),
        _ => tr!(
            "Fight {number} of {count}",
            number = quest.number(),
            count = FIGHTS
        ),
    }
}

/// Why the latest fight is won, and how its side goal went.
pub fn victory(quest: &Quest) -> String {
    let fight = quest.fight();
    let is_cleared = fight.round() < fight.last_round();
    let reason = match is_cleared {
        true => tr!("The fight is won: no monster is left, and none is on its way."),
        false => tr!("The fight is won: the party has held out."),
    };
    let goal = quest.chapters().last().and_then(|chapter| {
        let goal = names::goal(chapter.road.goal?);
        Some(match chapter.road.reward.filter(|_| chapter.met_goal()) {
            Some(prize) => tr!(
                // Translators: {reward} is a gift and what it does, and ends with a period.
                "The side goal is met, and its gift is already yours. {reward}",
                reward = explained_reward(quest, prize)
            ),
            None if chapter.met_goal() => tr!("The side goal is met."),
            None => tr!("Side goal missed: {goal}", goal = goal),
        })
    });
    Vec::from_iter([reason].into_iter().chain(goal)).join("\n")
}

/// Which fight the roads lead to, and the reward that has just been picked.
pub fn crossroads(quest: &Quest, land: Land) -> String {
    let picked = quest.chapters().last().and_then(|chapter| chapter.picked);
    let received = picked.map(|reward| names::received(quest.party(), reward));
    let next = [names::land(land), stage(quest)].join(" · ");
    Vec::from_iter(received.into_iter().chain([next])).join("\n")
}

fn explained_reward(quest: &Quest, reward: Reward) -> String {
    names::explained(
        names::reward(quest.party(), reward),
        names::reward_effect(reward),
    )
}

pub fn result(quest: &Quest) -> String {
    match (quest.is_won(), quest.is_single()) {
        (true, true) => tr!("The fight is won"),
        (true, false) => tr!("The wagons are home"),
        (false, true) => tr!("The fight is lost"),
        (false, false) => tr!("The quest is lost"),
    }
}

/// Why a quest is lost, if it is.
pub fn defeat(quest: &Quest) -> Option<String> {
    Some(match quest.outcome()? {
        Outcome::Won => return None,
        Outcome::OutOfSupplies => tr!("The supplies ran out."),
        Outcome::OutOfHeroes => tr!("No hero is left standing."),
        Outcome::OutOfTime => tr!("The boss outlasted the last round."),
    })
}

pub fn kept(quest: &Quest) -> String {
    // Translators: as in "5 supplies and 12 hit points kept".
    tr!(
        "{supplies} and {hp} kept",
        supplies = supplies(quest.supplies_kept()),
        hp = hit_points(quest.fight().party_hp())
    )
}

pub fn summary(quest: &Quest) -> String {
    match quest.is_single() {
        true => kept(quest),
        false => tr!(
            "Score {score} on {level}",
            score = quest.score(),
            level = names::level(quest.level())
        ),
    }
}

/// A paragraph for the start, and one for each fight.
pub fn story(quest: &Quest) -> String {
    let [first, second, third] = quest.party().each_ref().map(names::hero);
    let mut paragraphs = vec![tr!(
        "{first}, {second} and {third} set out with three wagons.",
        first = first,
        second = second,
        third = third
    )];
    let mut land = None;
    for (place, chapter) in quest.chapters().iter().enumerate() {
        let is_new_land = land.replace(chapter.road.land) != Some(chapter.road.land);
        paragraphs.push(tell_chapter(quest, place, chapter, is_new_land));
    }
    paragraphs.join("\n\n")
}

/// The fights take turns with three openings, so that the story does not read like a form.
fn tell_encounter(place: usize, road: &Road) -> String {
    let monsters = list(road.monsters.iter().map(|kind| names::monster(*kind)));
    match place % 3 {
        0 => tr!("An ambush was waiting: {monsters}.", monsters = monsters),
        1 => tr!(
            "At dusk, raiders crept up on the camp: {monsters}.",
            monsters = monsters
        ),
        _ => tr!(
            "Around the next bend, the road was barred: {monsters}.",
            monsters = monsters
        ),
    }
}

fn tell_chapter(quest: &Quest, place: usize, chapter: &Chapter, is_new_land: bool) -> String {
    let Chapter { road, feats, .. } = chapter;
    let mut sentences = Vec::new();
    sentences.extend(is_new_land.then(|| match road.land {
        Land::Greenwood => tr!("The road led under the oaks of the Greenwood."),
        Land::Fen => tr!("The wheels sank deep in the mud of the Sunken Fen."),
        Land::Cinders => tr!("Ash fell like snow on the Cinder Peaks."),
    }));
    sentences.push(match road.boss() {
        Some(boss) => tr!(
            "The last pass had a keeper: {name}.",
            name = names::monster(boss)
        ),
        None => tell_encounter(place, road),
    });
    sentences.push(match (feats.plunged, feats.crossfire) {
        (plunged @ 2.., crossfire) if plunged >= crossfire => trn!(
            "{n} monster went down a pit.",
            "{n} monsters went down the pits.",
            plunged
        ),
        (_, blows @ 2..) => trn!(
            "The monsters struck each other {n} time.",
            "The monsters struck each other {n} times.",
            blows
        ),
        _ if feats.felled == 0 => tr!("No monster fell."),
        _ => trn!("{n} monster fell.", "{n} monsters fell.", feats.felled),
    });
    sentences.push(match (chapter.outcome, feats.supplies_lost) {
        (Outcome::OutOfSupplies, _) => {
            tr!("The last of the supplies was lost, and the party turned back.")
        }
        (Outcome::OutOfHeroes, _) => tr!("No hero was left standing to guard the wagons."),
        (Outcome::OutOfTime, _) => tr!("Night fell with the pass still barred."),
        (Outcome::Won, _) if road.boss().is_some() => tr!(
            "In round {round} the keeper fell too, and the way home was open.",
            round = chapter.rounds
        ),
        (Outcome::Won, 0) => tr!("The wagons rolled on without a scratch."),
        (Outcome::Won, lost) => trn!(
            "The wagons rolled on, {n} supply lighter.",
            "The wagons rolled on, {n} supplies lighter.",
            lost
        ),
    });
    let prize = road.reward.filter(|_| chapter.met_goal());
    let gains: Vec<_> = prize
        .into_iter()
        .chain(chapter.picked)
        .map(|reward| names::reward(quest.party(), reward))
        .collect();
    if !gains.is_empty() {
        sentences.push(tr!("The spoils: {rewards}.", rewards = list(gains)));
    }
    sentences.join(" ")
}
