//! Setups, prizes and perils in edition 2.

use serde_json::{Value, json};

use super::*;
use crate::engine::{Chance, Game};

fn begun(setup: Value) -> Result<Quest, Error> {
    Quest::new(&serde_json::from_value(setup).unwrap())
}

fn play(quest: &mut Quest, mv: Value) -> Result<(), Error> {
    quest
        .play(
            serde_json::from_value(mv).unwrap(),
            &mut Chance::for_draw(1, 0),
        )
        .map(drop)
}

fn unassigned(gift: Gift) -> Option<Reward> {
    Some(Reward::Gift { hero: None, gift })
}

/// A rough escort in its last round, with so many squares of road.
fn escorted(peril: u8, road: &str) -> Quest {
    let mut quest = Quest::new(&Setup {
        peril,
        ..Setup::latest()
    })
    .unwrap();
    quest.road = Road {
        objective: Some(Objective::Escort),
        reward: unassigned(Gift::Gauntlets),
        bonus: unassigned(Gift::Hook),
        ..Road::default()
    };
    quest.fight = Fight {
        heroes: quest.fight.heroes,
        supplies: quest.fight.supplies,
        ..about(Objective::Escort, &format!("W{road}/012")).in_last_round()
    };
    quest.phase = Phase::Party;
    play(&mut quest, json!({"do": "end-turn"})).unwrap();
    quest
}

#[test]
fn a_prize_goes_to_the_only_hero_who_can_use_it_or_to_the_players_pick() {
    let mut quest = escorted(0, "==");
    assert!(quest.fight.has_gift(0, Gift::Gauntlets));
    assert_eq!(
        quest.report()["options"],
        json!([{"kind": "gift", "hero": 1, "gift": "hook"}, {"kind": "gift", "hero": 2, "gift": "hook"}])
    );
    assert_eq!(
        play(&mut quest, json!({"do": "choose", "option": 2})),
        Err(Error::NoSuchOption)
    );
    play(&mut quest, json!({"do": "choose", "option": 1})).unwrap();
    assert_eq!(
        (quest.fight.hero(2).skill, &quest.phase, quest.score()),
        (Some(Skill::Hook), &Phase::Rewards, 150)
    );
    let boots = json!({"kind": "gift", "gift": "boots"});
    play(
        &mut quest,
        json!({"do": "rewards", "rewards": [boots, {"kind": "healing"}, {"kind": "supplies"}]}),
    )
    .unwrap();
    for _ in 0..2 {
        play(&mut quest, json!({"do": "choose", "option": 0})).unwrap();
    }
    assert_eq!(
        (
            quest.fight.has_gift(0, Gift::Boots),
            quest.number,
            quest.phase
        ),
        (true, 2, Phase::Roads)
    );
}

#[test]
fn a_failed_objective_earns_no_prize() {
    let quest = escorted(0, "===");
    assert_eq!(
        (
            quest.fight.has_gift(0, Gift::Gauntlets),
            &quest.phase,
            quest.score()
        ),
        (false, &Phase::Rewards, 100)
    );
}

#[test]
fn the_perils_of_the_journey_begin_at_their_own_numbers() {
    let around =
        |peril: Peril| [peril as u8, peril as u8 + 1].map(|number| escorted(number, "==="));
    let start = |quest: Quest| quest.fight.supplies + quest.fight.feats.supplies_lost;
    assert_eq!(around(Peril::Scarcity).map(|quest| quest.restock()), [2, 1]);
    assert_eq!(around(Peril::LeanWagons).map(start), [7, 5]);
}

#[test]
fn a_company_brings_its_heroes_and_its_skill() {
    let skill = |setup| begun(setup).unwrap().fight.hero(0).skill;
    assert_eq!(
        [skill(json!({})), skill(json!({"edition": 2}))],
        [None, Some(Skill::Shield)]
    );
    for company in Company::ALL {
        let quest = begun(json!({"edition": 2, "company": company})).unwrap();
        assert_eq!(
            (quest.party(), quest.fight.hero(0).skill),
            (&company.heroes(), Some(company.skill()))
        );
    }
}

#[test]
fn stored_arms_decide_what_a_weapon_plays_as() {
    let quest = begun(
        json!({"edition": 2, "party": ready_made_party(), "arms": ["bow", "staff", "dagger"]}),
    )
    .unwrap();
    assert_eq!(
        quest.fight.heroes.map(|hero| (hero.arms, hero.damage)),
        [(Arms::Bow, 2), (Arms::Staff, 1), (Arms::Dagger, 2)]
    );
}

#[test]
fn unsound_setups_are_refused() {
    for (setup, error) in [
        (json!({"peril": 1}), Error::NeedsSecondEdition),
        (
            json!({"edition": 1, "company": "wardens"}),
            Error::NeedsSecondEdition,
        ),
        (json!({"edition": 2, "peril": 9}), Error::BadPeril),
        (
            json!({"edition": 2, "peril": 1, "level": "hard"}),
            Error::BadPeril,
        ),
        (
            json!({"edition": 2, "company": "wardens", "party": ready_made_party()}),
            Error::CompanyOrParty,
        ),
    ] {
        assert_eq!(begun(setup), Err(error));
    }
    assert!(serde_json::from_value::<Setup>(json!({"edition": 3})).is_err());
}

#[test]
fn unsound_maps_roads_and_boards_are_refused() {
    let quest = &mut begun(json!({"edition": 2})).unwrap();
    let map =
        |last, boss| json!({"do": "map", "map": {"lands": ["fen", "cinders", last], "boss": boss}});
    assert_eq!(
        [
            play(quest, map("fen", "troll")),
            play(quest, map("greenwood", "rat"))
        ],
        [Err(Error::BadMap), Err(Error::BadMap)]
    );
    play(quest, map("greenwood", "troll")).unwrap();
    let road = |land, kind| json!({"do": "roads", "roads": [{"land": land, "monsters": [kind], "objective": "escort"}]});
    assert_eq!(
        [
            play(quest, road("cinders", "rat")),
            play(quest, road("fen", "nest"))
        ],
        [Err(Error::UnfitRoads), Err(Error::BadRoads)]
    );
    play(quest, road("fen", "rat")).unwrap();
    let board = |road: &[[u8; 2]], kind| {
        json!({"do": "begin", "board": {
            "terrain": {"wagons": [[5, 0]], "road": road},
            "party": [[0, 7], [1, 7], [2, 7]],
            "monsters": [{"kind": kind, "hp": 2, "at": [0, 0]}],
            "orders": {"plans": [{"to": [1, 0]}]},
        }})
    };
    let whole = [[5, 0], [6, 0], [7, 0]];
    for broken in [
        &whole[..2],
        &[[5, 0], [7, 0]],
        &[[5, 0], [6, 0], [6, 1], [7, 0]],
        &[],
    ] {
        assert_eq!(play(quest, board(broken, "rat")), Err(Error::UnfitBoard));
    }
    assert_eq!(play(quest, board(&whole, "captive")), Err(Error::NoMonster));
    play(quest, board(&whole, "rat")).unwrap();
    assert_eq!(quest.report()["creatures"][HEROES]["attacks"], json!([]));
}

#[test]
fn edition_1_takes_nothing_of_edition_2() {
    let quest = &mut begun(json!({})).unwrap();
    let road = |key: &str, value| json!({"do": "roads", "roads": [{"land": "fen", "monsters": ["rat"], key: value}]});
    assert_eq!(
        play(quest, road("objective", json!("guard"))),
        Err(Error::UnfitRoads)
    );
    assert_eq!(
        play(
            quest,
            road("reward", json!({"kind": "gift", "hero": 0, "gift": "hook"}))
        ),
        Err(Error::BadReward)
    );
    assert_eq!(
        play(
            quest,
            road("reward", json!({"kind": "gift", "gift": "boots"}))
        ),
        Err(Error::BadReward)
    );
    let idle = Orders {
        plans: vec![Plan {
            to: at(1, 0),
            at: None,
        }],
        ..Orders::default()
    };
    assert_eq!(
        drawn(Arms::Bow, "0r").after_orders(&idle, &mut ()),
        Err(Error::BadPlan)
    );
}
