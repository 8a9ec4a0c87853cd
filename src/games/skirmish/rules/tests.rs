use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::engine::{AnyRecord, Record, Session};
use crate::games::heroes::rules::{Character, StatError};
use crate::testing::{check_laws, random_record, record, seeded};

/// Zoë has 48 HP, AC 15, +1 to hit and 1d10+2. Each goblin has +2 to hit and 1d6−1.
const SETUP: &str = r#"{"size":10,
    "party":[{"name":"Zoë","str":7,"dex":5,"con":3,
        "weapon":{"name":"Longsword","damage":"1d10","bonus":1}}],
    "monsters":[{"name":"Goblin","type":"humanoid","hp":7,"ac":15,"str":4,"dex":7,"con":5},
        {"name":"Goblin","type":"humanoid","hp":7,"ac":15,"str":4,"dex":7,"con":5}]}"#;
const BEGIN: &str = r#"{"do":"begin","squares":[[0,0],[1,0],[0,1]],"initiative":[20,10,5]}"#;
const END: &str = r#"{"do":"end-turn"}"#;
const DISARM: &str = r#"{"do":"disarm","target":1,"d20":[20,1]}"#;

fn setup() -> Setup {
    serde_json::from_str(SETUP).unwrap()
}

#[track_caller]
fn fight(moves: &[&str]) -> Record<Skirmish> {
    record(SETUP, &[&[BEGIN], moves].concat())
}

#[track_caller]
fn refusal(record: &Record<Skirmish>, line: &str) -> Error {
    let mut game = record.game().clone();
    let mv = serde_json::from_str(line).unwrap();
    let error = game.play(mv, &mut Chance::for_draw(0, 0)).unwrap_err();
    assert_eq!(&game, record.game());
    error
}

fn attack(target: usize, d20: u8, damage: i32) -> String {
    json!({"do": "attack", "target": target, "d20": d20, "damage": damage}).to_string()
}

#[test]
fn a_setup_keeps_to_the_limits() {
    let error = |change: fn(&mut Setup)| {
        let mut setup = setup();
        change(&mut setup);
        Skirmish::new(&setup).unwrap_err()
    };
    let range = |key, least, most| Error::Stat(StatError::OutOfRange { key, least, most });
    assert_eq!(error(|s| s.size = 12), Error::NoSuchSize);
    assert_eq!(error(|s| s.party.clear()), Error::PartySize);
    assert_eq!(
        error(|s| s.party = vec![s.party[0].clone(); 5]),
        Error::PartySize
    );
    assert_eq!(
        error(|s| s.monsters = vec![s.monsters[0].clone(); 41]),
        Error::MonsterCount
    );
    assert_eq!(
        error(|s| s.party[0].con = 4),
        Error::Stat(StatError::Overspent { total: 16 })
    );
    assert_eq!(error(|s| s.party[0].str = i32::MAX), range("str", 0, 10));
    assert_eq!(
        error(|s| s.party[0].weapon.bonus = 21),
        range("bonus", -20, 20)
    );
    assert_eq!(error(|s| s.monsters[1].hp = 0), range("hp", 1, 9999));
    assert_eq!(error(|s| s.monsters[1].ac = 41), range("ac", 0, 40));
    assert_eq!(error(|s| s.monsters[1].dex = 31), range("dex", 0, 30));
}

#[test]
fn initiative_ties_go_to_dex_and_then_to_the_list() {
    let begin = r#"{"do":"begin","initiative":[12,10,10]}"#;
    assert_eq!(
        record::<Skirmish>(SETUP, &[begin]).game().order(),
        [1, 2, 0]
    );
    let begin = r#"{"do":"begin","initiative":[13,10,11]}"#;
    assert_eq!(
        record::<Skirmish>(SETUP, &[begin]).game().order(),
        [2, 0, 1]
    );
}

#[test]
fn the_fight_begins_once_and_on_different_squares() {
    let fresh = record(SETUP, &[]);
    assert_eq!(fresh.state_json(false)["turn"], Value::Null);
    assert_eq!(refusal(&fresh, END), Error::NotBegun);
    for (squares, error) in [
        ("[[0,0],[0,0],[1,1]]", Error::Occupied),
        ("[[0,0],[0,10],[1,1]]", Error::OffTheGrid),
        ("[[0,0],[1,1]]", Error::OneForEachCreature),
    ] {
        let line = format!(r#"{{"do":"begin","squares":{squares}}}"#);
        assert_eq!(refusal(&fresh, &line), error);
    }
    assert_eq!(refusal(&fight(&[]), BEGIN), Error::AlreadyBegun);
}

#[test]
fn steps_squeeze_between_creatures_and_split_around_the_action() {
    let walk = |x, y| json!({"do": "move", "to": [x, y]}).to_string();
    // The only way out of the corner is between the two goblins.
    let played = fight(&[&walk(2, 0), &attack(1, 2, 1)]);
    assert_eq!(played.game().steps(), 3);
    assert_eq!(
        refusal(&played, &walk(6, 0)),
        Error::OutOfReach { steps: 3 }
    );
    assert_eq!(refusal(&played, &walk(2, 0)), Error::AlreadyThere);
    assert_eq!(refusal(&played, &walk(1, 0)), Error::Occupied);
    assert_eq!(refusal(&played, &walk(200, 0)), Error::OffTheGrid);
    let spent = fight(&[&walk(2, 0), &attack(1, 2, 1), &walk(5, 3)]);
    assert_eq!(refusal(&spent, &walk(5, 4)), Error::NoStepsLeft);
    assert_eq!(spent.game().turn(), Some(0), "a turn never ends by itself");
}

#[test]
fn an_attack_hits_from_the_armor_class_up() {
    assert_eq!(fight(&[&attack(1, 14, 3)]).game().creature(1).hp, 2);
    let missed = fight(&[&attack(1, 13, 99)]);
    assert_eq!(missed.game().creature(1).hp, 7);
    assert_eq!(
        missed.last_move_json(),
        json!({"do": "attack", "target": 1, "d20": 13})
    );
}

#[test]
fn natural_rolls_overrule_the_sum_and_a_hit_always_hurts() {
    let mut hero = Fighter::from(&setup().party[0]);
    let mut goblin = Fighter::from(&setup().monsters[0]);
    goblin.ac = 40;
    assert!(hero.hits(&goblin, 20) && !hero.hits(&goblin, 19));
    (hero.bonus, goblin.ac) = (20, 0);
    assert!(hero.hits(&goblin, 2) && !hero.hits(&goblin, 1));
    assert_eq!(fight(&[END, &attack(0, 13, 1)]).game().creature(0).hp, 47);
}

#[test]
fn an_action_needs_real_dice_and_an_enemy_next_door() {
    let fresh = fight(&[]);
    for (d20, damage) in [(0, 1), (21, 1), (20, 0), (20, 11)] {
        let error = refusal(&fresh, &attack(1, d20, damage));
        assert!(matches!(error, Error::Stat(StatError::OutOfRange { .. })));
    }
    assert_eq!(refusal(&fresh, &attack(0, 9, 1)), Error::NotAnEnemy);
    assert_eq!(refusal(&fresh, &attack(3, 9, 1)), Error::NoSuchCreature);
    assert_eq!(
        refusal(&fight(&[DISARM]), &attack(2, 9, 1)),
        Error::AlreadyActed
    );
    let away = fight(&[r#"{"do":"move","to":[3,3]}"#]);
    assert_eq!(refusal(&away, DISARM), Error::NotAdjacent);
}

#[test]
fn a_disarm_needs_the_higher_total_and_costs_two_actions() {
    let turns_left = |moves: &[&str]| fight(moves).game().creature(1).disarmed;
    assert_eq!(
        turns_left(&[r#"{"do":"disarm","target":1,"d20":[7,10]}"#]),
        0
    );
    assert_eq!(
        turns_left(&[r#"{"do":"disarm","target":1,"d20":[8,10]}"#]),
        2
    );
    let second_turn = fight(&[DISARM, END, END, END, END]);
    assert_eq!(refusal(&second_turn, &attack(0, 9, 1)), Error::Disarmed);
    assert!(second_turn.game().check_walk(Square(2, 0)).is_ok());
    assert_eq!(turns_left(&[DISARM, END, END, END, END, END]), 0);
    assert_eq!(turns_left(&[DISARM, END, END, END, DISARM]), 2);
}

#[test]
fn the_fallen_leave_the_board_and_the_last_one_ends_the_fight() {
    let kill = [attack(1, 20, 10), attack(2, 20, 5)];
    let one_down = fight(&[&kill[0], END]);
    assert_eq!(one_down.game().turn(), Some(2));
    assert!(one_down.game().check_walk(Square(1, 0)).is_ok());
    assert_eq!(
        refusal(&fight(&[&kill[0], END, END]), &kill[0]),
        Error::Unconscious
    );
    let won = fight(&[&kill[0], END, END, &kill[1]]);
    let state = won.state_json(false);
    assert_eq!(
        state["creatures"][1],
        json!({"hp": 0, "at": null, "disarmed": 0})
    );
    assert_eq!(
        (&state["winner"], &state["over"]),
        (&json!("party"), &json!(true))
    );
    assert_eq!(refusal(&won, END), Error::Over);
    let tally = crate::engine::Digest::of(&won).own;
    assert_eq!((tally.sum("wins"), tally.sum("monsters-fallen")), (1, 2));
    assert_eq!(tally.best("blow"), Some(12));
}

#[test]
fn undo_stops_at_a_roll_and_at_a_monsters_move() {
    let can_undo = |moves: &[&str]| Session::new(fight(moves)).can_undo();
    assert!(can_undo(&[r#"{"do":"move","to":[2,2]}"#]));
    assert!(!can_undo(&[DISARM]));
    assert!(!can_undo(&[END, r#"{"do":"move","to":[2,2]}"#]));
}

/// The steps to every square, by a plain search.
fn distances(game: &Skirmish, start: Square) -> HashMap<Square, u8> {
    let mut found = HashMap::from([(start, 0)]);
    for step in 1..=game.steps() {
        let known: Vec<_> = found.keys().copied().collect();
        for square in game.free().squares() {
            if known.iter().any(|from| from.distance(square) == 1) {
                found.entry(square).or_insert(step);
            }
        }
    }
    found
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn random_fights_keep_the_laws(seed: u32) {
        check_laws::<Skirmish>(&setup(), seed, 50);
    }

    #[test]
    fn a_walk_takes_a_shortest_free_path(seed: u32, size in prop::sample::select(&SIZES[..])) {
        let monsters = vec![setup().monsters[0].clone(); 40];
        let crowded = Setup { size, monsters, ..setup() };
        let record = random_record::<Skirmish>(&crowded, seed, 1 + seed as usize % 2);
        let game = record.game();
        let start = game.creature(game.turn().unwrap()).at.unwrap();
        let expected = distances(game, start);
        for to in Area::grid(size).squares().filter(|to| *to != start) {
            let path = game.check_walk(to).ok();
            prop_assert_eq!(path.map(|path| path.steps()), expected.get(&to).copied());
            prop_assert_eq!(path.is_some(), game.legal_moves().contains(&Move::Walk { to }));
            for step in path.iter().flat_map(|path| path.squares().windows(2)) {
                prop_assert!(step[0].distance(step[1]) == 1 && game.free().contains(step[1]));
            }
        }
    }

    #[test]
    fn random_stats_spend_every_point(seed: u32) {
        let [str, dex, con] = Character::random_stats(&mut Chance::for_draw(seed, 0));
        let character = Character { str, dex, con, ..setup().party.remove(0) };
        prop_assert_eq!((character.check(), str + dex + con), (Ok(()), Character::POINTS));
    }
}
