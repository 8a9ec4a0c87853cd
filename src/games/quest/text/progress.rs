//! How far a quest has come, and its result.

use super::board::{hit_points, supplies};
use super::{laurels, names, objectives};
use crate::games::quest::rules::{Chapter, FIGHTS, Land, Merit, Objective, Outcome, Quest, Reward};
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

/// Why the latest fight is won, and how its objective or side goal went.
pub fn victory(quest: &Quest) -> String {
    let fight = quest.fight();
    let is_cleared = fight.round() < fight.last_round();
    let reason = match (fight.objective(), fight.meets_objective()) {
        (Objective::Escort, true) => tr!("The fight is won: the wagon is through."),
        (Objective::Nests, true) => tr!("The fight is won: the last nest is destroyed."),
        (Objective::Rescue, true) => tr!("The fight is won: the captive is safe."),
        _ if is_cleared => tr!("The fight is won: no monster is left, and none is on its way."),
        _ => tr!("The fight is won: the party has held out."),
    };
    let received = quest
        .chapters()
        .last()
        .map_or(&[][..], |chapter| &chapter.received);
    let prize = quest
        .road()
        .objective
        .map(|_| match fight.meets_objective() {
            true if received.is_empty() => objectives::prize(quest).unwrap_or_default(),
            true => tr!(
                "The party receives: {reward}.",
                reward = list(
                    received
                        .iter()
                        .map(|reward| names::reward(quest.party(), *reward))
                )
            ),
            false => tr!("The objective was not met, so there is no prize."),
        });

    let goal = quest.chapters().last().and_then(|chapter| {
        let goal = names::goal(chapter.road.goal?);
        Some(match chapter.road.reward.filter(|_| chapter.met_goal) {
            Some(prize) => tr!(
                // Translators: {reward} is a gift and what it does, and ends with a period.
                "The side goal is met, and its gift is already yours. {reward}",
                reward = explained_reward(quest, prize)
            ),
            None if chapter.met_goal => tr!("The side goal is met."),
            None => tr!("Side goal missed: {goal}", goal = goal),
        })
    });
    Vec::from_iter([reason].into_iter().chain(prize).chain(goal)).join("\n")
}

/// The question of who gets a gift, and where the gift has come from and what it does.
pub fn handing_out(quest: &Quest, way: Reward) -> (String, String) {
    let reward = match way {
        Reward::Gift { gift, .. } => Reward::Gift { hero: None, gift },
        other => other,
    };
    let is_first_prize = quest.road().reward == Some(reward)
        && quest
            .chapters()
            .last()
            .is_some_and(|chapter| chapter.received.is_empty());
    let lines = is_first_prize
        .then(|| victory(quest))
        .into_iter()
        .chain([explained_reward(quest, reward)]);
    (tr!("Who Gets It?"), Vec::from_iter(lines).join("\n"))
}

/// The boss that waits at the end, while it is yet to be met.
pub fn boss_ahead(quest: &Quest) -> Option<String> {
    let boss = quest.map().filter(|_| quest.number() < FIGHTS)?.boss;
    // Translators: {boss} is its name and what it does.
    Some(tr!(
        "Waiting in the last fight is {boss}",
        boss = names::introduction(boss, quest.edition())
    ))
}

/// Which fight the roads lead to, and the reward that has just been picked.
pub fn crossroads(quest: &Quest, land: Land) -> String {
    let picked = quest
        .chapters()
        .last()
        .and_then(|chapter| chapter.received.last().copied());
    let received = picked.map(|reward| names::received(quest.party(), reward));
    let next = [names::land(land), stage(quest)].join(" · ");
    let hazard = quest.map().map(|_| objectives::hazard_of(land));
    Vec::from_iter(received.into_iter().chain([next]).chain(hazard)).join("\n")
}

fn explained_reward(quest: &Quest, reward: Reward) -> String {
    names::explained(
        names::reward(quest.party(), reward),
        names::reward_effect(quest, reward),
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
            level = laurels::difficulty(quest)
        ),
    }
}

pub fn merit(merit: Merit, count: u32) -> String {
    match merit {
        Merit::FightWon => trn!("{n} fight won", "{n} fights won", count),
        Merit::GoalMet => trn!("{n} objective met", "{n} objectives met", count),
        Merit::MonsterFelled => trn!("{n} monster felled", "{n} monsters felled", count),
        Merit::QuestWon => tr!("The wagons are home"),
        Merit::Peril => tr!("Peril {number}", number = count),
        Merit::SupplyKept => trn!("{n} supply kept", "{n} supplies kept", count),
        Merit::HitPointKept => trn!("{n} hit point kept", "{n} hit points kept", count),
    }
}

/// A fight that is over, as a stop on the road taken.
pub fn stop(chapter: &Chapter) -> String {
    let (land, objective) = (
        names::land(chapter.road.land),
        objectives::name(chapter.road.objective()),
    );
    let fight = list([land, chapter.road.boss().map_or(objective, names::monster)]);
    match chapter.outcome {
        Outcome::Won if chapter.is_blemished() => {
            tr!("{fight}: won, without its prize.", fight = fight)
        }
        Outcome::Won => tr!("{fight}: won.", fight = fight),
        _ => tr!("{fight}: lost.", fight = fight),
    }
}
