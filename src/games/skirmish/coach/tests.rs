use proptest::prelude::*;

use super::yardsticks::{long_run, long_run_against_simple_monsters};
use super::*;
use crate::engine::{AnyRecord, Game, Record};
use crate::games::heroes::roster::csv::built_in;
use crate::games::heroes::rules::{Character, Monster};
use crate::games::skirmish::rules::{Setup, Side, Square};
use crate::testing::seeded;

fn monsters(names: &[&str]) -> Vec<Monster> {
    let find = |name: &&str| {
        built_in::monsters()
            .iter()
            .find(|m| m.name.as_str() == *name)
    };
    names
        .iter()
        .map(|name| find(name).unwrap().clone())
        .collect()
}

fn setup(heroes: usize, names: &[&str]) -> Setup {
    Setup {
        size: 10,
        party: built_in::heroes()[..heroes].to_vec(),
        monsters: monsters(names),
    }
}

/// A fight in which the given creature goes first.
fn arranged(setup: &Setup, squares: &[(u8, u8)], first: usize) -> Skirmish {
    let rolls = (0..squares.len()).map(|creature| if creature == first { 20 } else { 1 });
    let begin = Move::Begin {
        squares: Some(squares.iter().map(|(x, y)| Square(*x, *y)).collect()),
        initiative: Some(rolls.collect()),
    };
    let mut game = Skirmish::new(setup).unwrap();
    game.play(begin, &mut Chance::for_draw(0, 0)).unwrap();
    game
}

fn plan(game: &Skirmish) -> Vec<Move> {
    Tactics::new(game).plan(game)
}

#[test]
fn the_odds_of_an_action_are_exact() {
    let game = Skirmish::new(&setup(1, &["Acolyte", "Goblin"])).unwrap();
    let (acolyte, goblin) = (game.fighter(1), game.fighter(2));
    assert_eq!(hit_chance(acolyte, goblin), 0.3);
    assert_eq!(hit_chance(goblin, acolyte), 0.65);
    assert_eq!(disarm_chance(acolyte, acolyte), 190.0 / 400.0);
    assert_eq!(disarm_chance(acolyte, goblin), 210.0 / 400.0);
}

#[test]
fn a_monster_walks_around_its_allies() {
    let wall = [(0, 0), (4, 0), (3, 0), (3, 1), (3, 2)];
    let game = arranged(&setup(1, &["Goblin"; 4]), &wall, 1);
    let [Move::Walk { to }, ..] = plan(&game)[..] else {
        panic!("the goblin waits");
    };
    assert_eq!(to, Square(1, 1));
}

#[test]
fn a_hero_leaves_a_tough_enemy_to_finish_a_frail_one() {
    let mut setup = setup(1, &["Acolyte", "Acolyte"]);
    (setup.monsters[0].hp, setup.monsters[1].hp) = (60, 2);
    let game = arranged(&setup, &[(0, 0), (1, 0), (0, 4)], 0);
    assert_eq!(
        plan(&game),
        [Move::Walk { to: Square(0, 3) }, Move::attack(2)]
    );
}

#[test]
fn a_party_disarms_a_lone_dragon_but_not_a_rat() {
    let squares = [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1)];
    let first_move = |name| plan(&arranged(&setup(4, &[name]), &squares, 0)).remove(0);
    assert_eq!(first_move("Adult Black Dragon"), Move::disarm(4));
    assert_eq!(first_move("Cellar Rat"), Move::attack(4));
}

#[test]
fn a_canceled_search_gives_no_answer() {
    let setup = setup(4, &["Goblin"]);
    assert_eq!(
        chance_to_win(&Skirmish::new(&setup).unwrap(), &|| true),
        None
    );
    let (bestiary, chance) = (built_in::monsters(), &mut Chance::for_computer(0, 0));
    let picked = pick_encounter(
        10,
        &setup.party,
        bestiary,
        Difficulty::Fair,
        chance,
        &|| true,
    );
    assert_eq!(picked, None);
}

const SIX: [&str; 6] = [
    "Moss Troll",
    "Bearded Devil",
    "Ember Hound",
    "Marsh Witch",
    "Rattlebones",
    "Goblin",
];

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn the_estimate_is_within_three_points_of_a_long_run() {
    let game = Skirmish::new(&setup(4, &SIX)).unwrap();
    let (estimate, truth) = (
        chance_to_win(&game, &|| false).unwrap(),
        long_run(&game, 20_000),
    );
    assert!(
        (0.1..0.9).contains(&truth),
        "the fight is too one-sided to tell: {truth}"
    );
    assert!(
        (estimate - truth).abs() < 0.03,
        "{estimate} against {truth}"
    );
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn tactics_beat_attacking_the_nearest_hero() {
    let game = Skirmish::new(&setup(4, &SIX)).unwrap();
    let (tuned, simple) = (
        long_run(&game, 2000),
        long_run_against_simple_monsters(&game, 2000),
    );
    assert!(
        tuned < simple - 0.1,
        "the party wins {tuned} against {simple}"
    );
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn encounters_fit_weak_and_strong_parties() {
    let weakling = Character {
        str: 0,
        dex: 0,
        con: 0,
        ..built_in::heroes()[3].clone()
    };
    for party in [&[weakling], &built_in::heroes()[..2], built_in::heroes()] {
        for difficulty in Difficulty::ALL {
            let (bestiary, chance) = (built_in::monsters(), &mut Chance::for_computer(1, 0));
            let setup = Setup {
                size: 10,
                party: party.to_vec(),
                monsters: pick_encounter(10, party, bestiary, difficulty, chance, &|| false)
                    .unwrap(),
            };
            let won = long_run(&Skirmish::new(&setup).unwrap(), 4000);
            assert!(
                (won - difficulty.win_rate()).abs() < 0.05,
                "{won}: {setup:?}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(if cfg!(debug_assertions) { 4 } else { 200 }))]

    #[test]
    fn automatic_fights_are_legal_and_end(
        seed: u32,
        size in prop::sample::select(&[10_u8, 10, 15, 25][..]),
        heroes in prop_oneof![Just(4), 1..4_usize],
        monsters in prop_oneof![Just(40), 1..40_usize].prop_flat_map(|count| {
            prop::collection::vec(prop::sample::select(built_in::monsters()), count)
        }),
    ) {
        let setup = Setup { size, monsters, ..setup(heroes, &[]) };
        let mut record = Record::<Skirmish>::new(seed, setup).unwrap();
        let tactics = Tactics::new(record.game());
        while let Some(mv) = tactics.choose(record.game()) {
            prop_assert!(record.play(mv).is_ok() && record.move_count() < 20_000);
        }
        let loser = record.game().winner().map(Side::other).unwrap();
        prop_assert_eq!(record.game().on_board(loser).count(), 0);
        assert!(record.play_line(br#"{"do":"auto"}"#).is_err());
    }
}

#[test]
fn the_aim_goes_from_advancing_to_charging_to_striking() {
    let aim =
        |squares, preferred| Aim::of(&arranged(&setup(1, &["Goblin"; 2]), squares, 0), preferred);
    let to = Square(5, 0);
    assert_eq!(
        aim(&[(0, 0), (7, 0), (9, 9)], None),
        Some(Aim::Advance { to })
    );
    assert_eq!(
        aim(&[(0, 0), (6, 0), (9, 9)], Some(2)),
        Some(Aim::Charge { to, target: 1 })
    );
    for target in [1, 2] {
        assert_eq!(
            aim(&[(0, 0), (1, 0), (0, 1)], Some(target)),
            Some(Aim::Strike { target })
        );
    }
}
