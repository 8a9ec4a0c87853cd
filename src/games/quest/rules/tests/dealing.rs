//! What edition 2's dealer promises, tried on seeded quests.

use std::collections::HashSet;

use super::*;
use crate::engine::{Chance, Game};

/// A quest on this fight, up to the first choice or turn.
fn dealt(seed: u32, number: u8, peril: u8) -> Quest {
    let mut quest = Quest {
        number,
        ..Quest::new(&Setup {
            peril,
            ..Setup::latest()
        })
        .unwrap()
    };
    let chance = &mut Chance::for_draw(seed, 0);
    while let Some(mv) = quest.forced_move() {
        quest.play(mv, chance).unwrap();
    }
    quest
}

#[test]
fn first_fights_differ_and_open_with_room_to_move_and_real_threats() {
    let (mut objectives, mut maps) = (HashSet::new(), HashSet::new());
    for seed in 0..30 {
        let quest = dealt(seed, 1, 0);
        let (fight, map) = (quest.fight, quest.map.unwrap());
        assert!((0..HEROES).all(|hero| fight.reach(hero).size() >= 6));
        assert!(
            fight.attacks().count() >= 3
                && fight
                    .attacks()
                    .all(|attack| attack.struck.meets(fight.prey()))
        );
        assert!(
            !fight
                .endangered()
                .meets(fight.monster_squares | fight.wards | fight.terrain.wagons)
        );
        assert!(
            fight
                .nests
                .into_iter()
                .all(|nest| fight.marked().meets(nest.neighbors())),
            "{seed}"
        );
        objectives.insert(fight.objective as u8);
        maps.insert(map.lands.map(|land| land as u8));
    }
    assert_eq!((objectives.len(), maps.len()), (4, 6));
}

#[test]
fn two_roads_differ_and_neither_repeats_the_last_objective() {
    let mut rough = 0;
    for seed in 0..60 {
        let mut quest = Quest::new(&Setup::latest()).unwrap();
        let chance = &mut Chance::for_draw(seed, 0);
        quest.play(Move::Map { map: None }, chance).unwrap();
        quest.play(Move::Roads { roads: None }, chance).unwrap();
        let last = quest.road.objective;
        quest.end_fight(Outcome::Won, &mut Vec::new());
        (quest.number, quest.phase) = (2, Phase::Roads);
        quest.play(Move::Roads { roads: None }, chance).unwrap();
        let Phase::ChooseRoad([left, right]) = &quest.phase else {
            panic!()
        };
        assert!(
            left.objective != right.objective && ![left.objective, right.objective].contains(&last)
        );
        assert!(
            left.prizes()
                .all(|prize| right.prizes().all(|other| other != prize))
        );
        rough += usize::from(left.is_rough() != right.is_rough());
    }
    assert!((20..50).contains(&rough), "{rough}");
}

#[test]
fn the_last_fight_has_the_maps_boss_with_two_attacks() {
    for seed in 0..9 {
        let quest = dealt(seed, FIGHTS, Peril::LAST);
        assert_eq!(
            quest.fight.boss().unwrap().kind,
            Some(quest.map.unwrap().boss)
        );
        let state = quest.report();
        let boss = &state["creatures"][HEROES];
        assert_eq!(
            (boss["attacks"].as_array().unwrap().len(), &boss["attack"]),
            (2, &boss["attacks"][0]),
            "{seed}"
        );
        assert_eq!(state["objective"], "boss");
    }
}
