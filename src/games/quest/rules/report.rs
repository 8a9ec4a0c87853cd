//! A quest's state as JSON, for the command line.

use serde_json::{Value, json};

use super::{Attack, Fight, Phase, Quest};

pub(super) fn of(quest: &Quest) -> Value {
    let (phase, options) = match &quest.phase {
        Phase::Lesson => ("lesson", Value::Null),
        Phase::Map => ("map", Value::Null),
        Phase::Roads => ("roads", Value::Null),
        Phase::ChooseRoad(roads) => ("choose", json!(roads)),
        Phase::Begin => ("begin", Value::Null),
        Phase::Party => ("party", Value::Null),
        Phase::Monsters => ("monsters", Value::Null),
        Phase::Rewards => ("rewards", Value::Null),
        Phase::ChooseReward(rewards) => ("choose", json!(rewards)),
        Phase::ChooseHero(ways) => ("choose", json!(ways)),
        Phase::Over => ("over", Value::Null),
    };
    let fight = &quest.fight;
    let creatures = (0..fight.creatures().len()).map(|who| of_creature(fight, who));
    let mut state = json!({
        "phase": phase,
        "fight": quest.number,
        "round": fight.round,
        "supplies": fight.supplies,
        "won": quest.is_won(),
        "score": quest.score(),
        "guided": quest.is_guided(),
        "creatures": creatures.collect::<Value>(),
        "terrain": fight.terrain,
        "marks": fight.marks().collect::<Vec<_>>(),
        "options": options,
        "edition": quest.edition,
        "map": quest.map,
        "objective": quest.road.objective(),
        "land": quest.road.land,
        "wards": fight.wards,
        "caged": fight.is_caged,
        "hazard": fight.hazard,
        "shields": fight.shields,
    });
    if quest.phase == Phase::Party {
        let after = fight.ended();
        let hp: Vec<_> = (0..fight.creatures().len())
            .map(|who| after.creatures[who].hp)
            .collect();
        state["forecast"] = json!({"supplies": after.supplies, "hp": hp, "lost": after.is_lost()});
    }
    state
}

fn of_creature(fight: &Fight, who: usize) -> Value {
    let creature = fight.creature(who);
    let mut report = json!({"side": creature.side(), "hp": creature.hp, "max_hp": creature.max_hp, "at": creature.at});

    if let Some(hero) = fight.heroes.get(who) {
        report["may_move"] = hero.may_walk.into();
        report["may_act"] = hero.may_act.into();
        report["disarms"] = hero.disarms.into();
        report["gifts"] = json!(hero.gifts().collect::<Vec<_>>());
    } else {
        let describe = |attack: Attack| json!({"order": attack.order, "damage": attack.damage, "squares": attack.struck});
        let attacks: Vec<_> = fight.attacks_of(who).map(describe).collect();
        report["kind"] = json!(creature.kind);
        report["attack"] = json!(attacks.first());
        report["attacks"] = attacks.into();
    }
    report
}
