//! The words for what a fight is about, and for the lands' hazards.

use super::names::{self, explained, square};
use crate::games::quest::rules::{
    BOSS_DAMAGE_LIMIT, BOSS_ROUNDS, Edition, Fight, HAZARD_DAMAGE, Hazard, Land, Objective,
    PENALTY, Quest,
};
use crate::i18n::translate::list;

pub fn name(objective: Objective) -> String {
    match objective {
        Objective::Guard => trc!("objective", "Guard"),
        Objective::Escort => trc!("objective", "Escort"),
        Objective::Nests => trc!("objective", "Nests"),
        Objective::Rescue => trc!("objective", "Rescue"),
        Objective::Boss => trc!("objective", "Boss"),
    }
}

/// What is to be done.
pub fn task(objective: Objective) -> String {
    match objective {
        Objective::Guard => tr!("Hold out for five rounds, and lose at most 1 supply."),
        Objective::Escort => tr!(
            "Keep the road clear. The wagon rolls 2 squares after each round’s attacks, and must reach the far edge in five rounds."
        ),
        Objective::Nests => {
            tr!("Destroy every nest in five rounds. Until then, they hatch monsters.")
        }
        Objective::Rescue => tr!(
            "Strike the cage to open it. The captive then runs 2 steps a round, and must reach a wagon in five rounds."
        ),
        Objective::Boss => trn!(
            "Fell it in {n} round, or the quest is lost.",
            "Fell it in {n} rounds, or the quest is lost.",
            BOSS_ROUNDS
        ),
    }
}

pub fn boss_limit() -> String {
    trn!(
        "It takes at most {n} damage in a round.",
        "It takes at most {n} damage in a round.",
        BOSS_DAMAGE_LIMIT,
    )
}

/// The task, and what failing it costs or what stands in its way.
pub fn terms(objective: Objective) -> String {
    let stake = match objective {
        Objective::Boss => Some(boss_limit()),
        _ => objective.is_race().then(|| {
            trn!(
                "Failing costs {n} supply.",
                "Failing costs {n} supplies.",
                PENALTY
            )
        }),
    };
    Vec::from_iter([task(objective)].into_iter().chain(stake)).join(" ")
}

/// The task, what failing it costs, and what meeting it earns.
pub fn briefing(quest: &Quest, fight: &Fight) -> String {
    match fight.edition() {
        Edition::First => progress(fight),
        Edition::Second => {
            Vec::from_iter([terms(fight.objective())].into_iter().chain(prize(quest))).join(" ")
        }
    }
}

pub fn prize(quest: &Quest) -> Option<String> {
    let prizes = Vec::from_iter(
        quest
            .road()
            .prizes()
            .map(|prize| names::reward(quest.party(), prize)),
    );
    (!prizes.is_empty()).then(|| tr!("Prize: {rewards}.", rewards = list(prizes)))
}

/// How the objective stands, or in edition 1 the side goal.
pub fn progress(fight: &Fight) -> String {
    let text = match fight.objective() {
        Objective::Boss => {
            let boss = fight.boss().and_then(|boss| boss.kind).map(names::monster);
            return tr!(
                "Fell {name} by round {round}, or lose the quest",
                name = boss.unwrap_or_default(),
                round = fight.last_round()
            );
        }
        _ if fight.edition() == Edition::First => {
            return match fight.goal() {
                Some(goal) => names::goal_progress(goal, fight.feats()),
                None => tr!("Guard the wagons until the last round is over"),
            };
        }
        _ if fight.has_failed() => tr!("Failed. Hold out until the last round is over"),
        Objective::Guard if !fight.meets_objective() => {
            tr!("Failed. Hold out until the last round is over")
        }
        Objective::Guard if fight.feats().supplies_lost > 0 => tr!("Lose no more supplies"),
        Objective::Guard => tr!("Lose at most 1 supply"),
        _ if fight.meets_objective() => trc!("objective", "Met"),
        Objective::Escort => trn!(
            "The wagon has {n} square to go",
            "The wagon has {n} squares to go",
            fight.ahead().size()
        ),
        Objective::Nests => trn!(
            "Destroy {n} nest",
            "Destroy {n} nests",
            fight.nests().size()
        ),
        Objective::Rescue => match (fight.cage().next(), fight.steps_home(fight.wards())) {
            (Some(cage), Some(steps)) => trn!(
                "Strike the cage on {square}, {n} step from a wagon",
                "Strike the cage on {square}, {n} steps from a wagon",
                steps,
                square = square(cage)
            ),
            (_, Some(steps)) => trn!(
                "The captive has {n} step to go",
                "The captive has {n} steps to go",
                steps
            ),
            (_, None) => tr!("The captive’s way is blocked"),
        },
    };
    explained(name(fight.objective()), text)
}

/// What a land's hazard does.
pub fn hazard_of(land: Land) -> String {
    match land {
        Land::Greenwood => trn!(
            "Trees fall across marked squares, for {n} damage.",
            "Trees fall across marked squares, for {n} damage.",
            HAZARD_DAMAGE,
        ),
        Land::Fen => tr!("Marked squares sink and become pits."),
        Land::Cinders => trn!(
            "Marked squares erupt for {n} damage, and catch fire.",
            "Marked squares erupt for {n} damage, and catch fire.",
            HAZARD_DAMAGE,
        ),
    }
}

/// For a square that it will strike.
pub fn warning(hazard: Hazard) -> String {
    match hazard {
        Hazard::Tree { .. } => trn!(
            "A tree will fall here before the attacks, for {n} damage.",
            "A tree will fall here before the attacks, for {n} damage.",
            HAZARD_DAMAGE,
        ),
        Hazard::Flood { .. } => tr!("Will sink before the attacks, with whoever is on it."),
        Hazard::Eruption { .. } => trn!(
            "Will erupt before the attacks, for {n} damage.",
            "Will erupt before the attacks, for {n} damage.",
            HAZARD_DAMAGE,
        ),
    }
}

/// For the start of a round.
pub fn announcement(hazard: Hazard) -> String {
    let squares = list(hazard.squares().map(square));
    match hazard {
        Hazard::Tree { .. } => tr!("A tree will fall on {squares}.", squares = squares),
        Hazard::Flood { .. } => tr!("A flood will take {squares}.", squares = squares),
        Hazard::Eruption { .. } => tr!("An eruption will hit {squares}.", squares = squares),
    }
}
