use serde_json::json;

use super::*;
use crate::engine::{AnyRecord, Chance, Game, Record};

const FIXTURE: &str = include_str!("../../../../../tests/fixtures/v2/quest.parlor");

fn play(quest: &mut Quest, mv: Move) -> Result<Vec<Event>, Error> {
    quest
        .play(mv, &mut Chance::for_draw(1, 0))
        .map(|played| played.events)
}

/// A quest whose first fight is won by the next blow of hero 0, with hero 1 fallen.
fn about_to_win(goal: Goal) -> Quest {
    let mut quest = Quest::new(&Setup::default()).unwrap();
    let reward = Some(Reward::gift_for(2, Gift::Boots));
    quest.road = Road {
        land: Land::Greenwood,
        monsters: vec![Kind::Rat],
        goal: Some(goal),
        reward,
        ..Road::default()
    };
    quest.fight = Fight {
        supplies: 4,
        ..drawn(Arms::Longsword, "0r/2")
    };
    (quest.fight.creatures[1].hp, quest.fight.creatures[2].hp) = (0, 3);
    (quest.round_start, quest.phase) = (quest.fight, Phase::Party);
    quest
}

fn won(goal: Goal) -> Quest {
    let mut quest = about_to_win(goal);
    play(
        &mut quest,
        Move::Act {
            hero: 0,
            at: at(1, 0),
        },
    )
    .unwrap();
    play(&mut quest, Move::Rewards { rewards: None }).unwrap();
    quest
}

#[test]
fn wounds_and_supplies_carry_over_and_the_fallen_return() {
    let mut quest = won(Goal::Pit);
    play(&mut quest, Move::Choose { option: 2 }).unwrap();
    play(&mut quest, Move::Roads { roads: None }).unwrap();
    assert_eq!(
        play(&mut quest, Move::Choose { option: 2 }),
        Err(Error::NoSuchOption)
    );
    play(&mut quest, Move::Choose { option: 1 }).unwrap();
    play(&mut quest, Move::Begin { board: None }).unwrap();
    let hearts = |hero| 3 * u8::from(quest.fight.has_gift(hero, Gift::Heartstone));
    assert_eq!(
        [0, 1, 2].map(|hero| quest.fight.hp(hero) - hearts(hero)),
        [5, 1, 3]
    );
    assert_eq!(
        (
            quest.number,
            quest.fight.supplies,
            quest.fight.party_squares.size()
        ),
        (2, 4, 3)
    );
}

#[test]
fn the_rewards_heal_or_restock() {
    let after = |option| {
        let mut quest = won(Goal::Pit);
        play(&mut quest, Move::Choose { option }).unwrap();
        (quest.fight.party_hp(), quest.fight.supplies)
    };
    assert_eq!([after(0), after(1)], [(15, 4), (9, 6)]);
}

#[test]
fn a_side_goal_earns_the_roads_reward() {
    let earned =
        [Goal::NoDisarming, Goal::Pit].map(|goal| won(goal).fight.has_gift(2, Gift::Boots));
    assert_eq!(earned, [true, false]);
    assert_eq!(won(Goal::NoDisarming).score(), 155);
}

#[test]
fn a_single_fight_scores_supplies_before_hit_points() {
    let mut quest = Quest {
        is_single: true,
        ..about_to_win(Goal::Pit)
    };
    play(
        &mut quest,
        Move::Act {
            hero: 0,
            at: at(1, 0),
        },
    )
    .unwrap();
    assert_eq!((quest.is_won(), quest.score()), (true, 408));
}

#[test]
fn the_guided_fight_keeps_to_its_script_and_leaves_the_quest_as_it_was() {
    let begun = |record: &mut Record<Quest>| {
        while let Some(mv) = record
            .game()
            .forced_move()
            .or_else(|| record.game().scripted_move())
        {
            record.play(mv).unwrap();
        }
    };
    let mut plain = Record::new(5, Setup::default()).unwrap();
    let mut guided = Record::<Quest>::new(
        5,
        Setup {
            guided: true,
            ..Setup::default()
        },
    )
    .unwrap();
    guided.play(Move::Lesson {}).unwrap();
    assert_eq!(guided.check(&[Move::END_TURN]), Err(Error::OffScript));
    begun(&mut guided);
    let fight = guided.game().fight;
    assert_eq!(
        (
            fight.round,
            fight.supplies,
            fight.feats.plunged,
            fight.feats.crossfire
        ),
        (3, 7, 1, 1)
    );
    assert!(fight.ended().supplies < 7 && fight.safe_turn().is_some());
    guided.play(Move::END_TURN).unwrap();
    begun(&mut guided);
    begun(&mut plain);
    assert_eq!(guided.game(), plain.game());
}

#[test]
fn a_saved_quest_keeps_its_result_under_any_game_number() {
    let second = include_str!("../../../../../tests/fixtures/v3/quest.parlor");
    let renumbered = [FIXTURE, second].map(|text| text.replacen("\"seed\":", "\"seed\":1", 1));
    for (text, score) in [
        (FIXTURE, 2390),
        (&renumbered[0], 2390),
        (second, 2335),
        (&renumbered[1], 2335),
    ] {
        let loaded = crate::games::load(text.as_bytes()).unwrap();
        let state = loaded.record.state_json(false);
        assert!(loaded.flaw.is_none());
        assert_eq!(
            [&state["won"], &state["fight"], &state["score"]],
            [&json!(true), &json!(6), &json!(score)]
        );
    }
}

#[test]
fn unsound_boards_and_orders_are_refused() {
    let board = |change: fn(&mut serde_json::Value)| {
        let mut record = Record::<Quest>::new(1, Setup::default()).unwrap();
        record.play(Move::Roads { roads: None }).unwrap();
        let mut line = json!({"do": "begin", "board": lesson::board()});
        change(&mut line["board"]);
        record
            .play_line(line.to_string().as_bytes())
            .map_err(|error| error.to_string())
    };
    assert_eq!(board(|_| {}), Ok(()));
    let refusals = [
        (
            board(|board| board["party"][0] = json!([8, 0])),
            Error::OffTheBoard,
        ),
        (
            board(|board| board["party"][0] = json!([2, 4])),
            Error::NotFree,
        ),
        (
            board(|board| board["terrain"]["pits"] = json!([[2, 4]])),
            Error::BadBoard,
        ),
        (
            board(|board| board["monsters"][0]["kind"] = json!("dragon")),
            Error::BadBoard,
        ),
        (
            board(|board| board["monsters"][0]["hp"] = json!(0)),
            Error::BadArrival { most_hp: 30 },
        ),
        (
            board(|board| board["orders"]["plans"] = json!([])),
            Error::OnePlanEach,
        ),
        (
            board(|board| board["orders"]["plans"][0]["at"] = json!([2, 6])),
            Error::BadPlan,
        ),
        (
            board(|board| board["orders"]["plans"][0] = json!({"to": [6, 7], "at": [6, 6]})),
            Error::BadPlan,
        ),
    ];
    for (result, error) in refusals {
        assert!(
            result
                .as_ref()
                .is_err_and(|reason| reason.contains(&error.to_string())),
            "{result:?}"
        );
    }
    let pair = Setup {
        party: Some(ready_made_party()[..2].to_vec()),
        ..Setup::default()
    };
    assert_eq!(Quest::new(&pair), Err(Error::PartySize));
}
