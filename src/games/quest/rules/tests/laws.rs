//! What holds in any quest, tried on seeded random ones.

use std::collections::HashSet;

use super::*;
use crate::engine::{Chance, Game, Record};
use crate::testing::check_laws;

fn random_setup(seed: u32) -> Setup {
    let chance = &mut Chance::for_computer(seed, 1);
    let party = ready_made_party().map(|hero| {
        let [str, dex, con] = Character::random_stats(chance);
        Character {
            str,
            dex,
            con,
            weapon: chance.pick(&Arms::ALL).unwrap().weapon(),
            ..hero
        }
    });
    Setup {
        edition: if seed % 5 == 4 {
            Edition::First
        } else {
            Edition::Second
        },
        level: Level::ALL[seed as usize % 3],
        party: Some(party.into()),
        single: seed % 4 == 3,
        ..Setup::default()
    }
}

/// Plays at random from any of the six fights, with many gifts, and shows each party's turn to `check`.
fn for_random_turns(seeds: u32, mut check: impl FnMut(&Quest)) {
    for seed in 0..seeds {
        let (mut quest, chance) = (
            Quest::new(&random_setup(seed)).unwrap(),
            &mut Chance::for_draw(seed, 0),
        );
        if !quest.is_single {
            quest.number = chance.die(FIGHTS);
        }
        // Random play would otherwise seldom see a fight's last round.
        if seed % 2 == 0 {
            quest.fight.supplies = 40;
            quest.fight.creatures[0].max_hp = 40;
            quest.fight.creatures[0].hp = 40;
        }
        if quest.edition != Edition::First {
            quest.fight.heroes[1].receive(Skill::ALL[seed as usize % 6].gift());
        }
        for _ in 0..chance.below(14) {
            let gift = Reward::gift_for(chance.below(HEROES), *chance.pick(&Gift::ALL).unwrap());
            if quest.fight.can_take(gift) {
                quest.fight.take(gift, RESTOCK);
            }
        }

        // A round has at most ten deeds, End Turn and the monsters' orders.
        for _ in 0..usize::from(FIGHTS * BOSS_ROUNDS) * 12 {
            if quest.phase == Phase::Party {
                check(&quest);
            }
            let Some(mv) = chance.pick(&quest.legal_moves()).cloned() else {
                break;
            };
            quest.play(mv, chance).unwrap();
        }
        assert!(quest.is_over(), "quest {seed} did not end");
    }
}

/// What really happens, and the fight after the last of it.
fn played(quest: &Quest, mv: Move) -> (Vec<Happening>, Fight) {
    let events = quest
        .clone()
        .play(mv, &mut Chance::for_draw(0, 0))
        .unwrap()
        .events;
    let mut result = (Vec::new(), quest.fight);
    for event in events {
        match event {
            Event::Happened(happening, fight) => {
                result.0.push(happening);
                result.1 = *fight;
            }
            Event::RoundEnded { end, .. } => result.1 = *end,
            _ => {}
        }
    }
    result
}

/// The name of an enum's variant.
fn variant(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}")
        .split([' ', '('])
        .next()
        .unwrap()
        .to_owned()
}

/// Whoever has hit points stands alone on the ground, and no square has two kinds of terrain.
#[track_caller]
fn assert_sound(fight: &Fight) {
    let squares: Area = fight
        .creatures()
        .iter()
        .filter_map(|creature| creature.at)
        .collect();
    let standing = fight.creatures().iter().filter(|creature| creature.hp > 0);
    assert_eq!(
        (squares, squares.size()),
        (fight.occupied(), standing.count())
    );
    assert_eq!(squares - fight.terrain.ground(), Area::EMPTY);
    let Terrain {
        wagons,
        walls,
        pits,
        barricades,
        ..
    } = fight.terrain;
    let sizes = [wagons, walls, pits, barricades].map(Area::size);
    assert_eq!(
        sizes.iter().sum::<usize>(),
        (!fight.terrain.ground()).size()
    );
}

#[test]
fn any_quest_ends_and_the_forecast_is_what_happens() {
    let mut seen = HashSet::new();
    for_random_turns(60, |quest| {
        let forecast = quest.fight.forecast();
        seen.extend(forecast.happenings.iter().map(variant));
        seen.extend(quest.fight.hazard.as_ref().map(variant));
        seen.extend(
            forecast
                .attacks()
                .filter(|attack| attack.is_spell)
                .map(|attack| variant(&attack.pattern)),
        );
        assert_sound(&forecast.after);
        assert_eq!(
            played(quest, Move::END_TURN),
            (forecast.happenings, forecast.after)
        );
        assert_eq!(
            quest.report()["forecast"]["supplies"],
            forecast.after.supplies
        );
    });
    for new in [
        "Tree",
        "Flood",
        "Eruption",
        "Rolled",
        "Stopped",
        "Failed",
        "Deflected",
        "Boulder",
        "Shot",
        "Embers",
    ] {
        assert!(seen.contains(new), "{new} was never tried");
    }
}

#[test]
fn each_preview_is_what_happens() {
    let mut skills = HashSet::new();
    for_random_turns(16, |quest| {
        for deed in quest.fight.deeds() {
            let preview = quest.fight.preview(deed);
            assert_sound(&preview.after);
            assert_eq!(
                played(quest, deed.into()),
                (preview.happenings, preview.after)
            );
            if deed.verb == Verb::Skill {
                skills.insert(variant(&quest.fight.hero(deed.hero).skill.unwrap()));
            }
        }
    });
    assert_eq!(skills.len(), Skill::ALL.len());
}

#[test]
fn exactly_the_listed_moves_are_accepted() {
    for_random_turns(6, |quest| {
        let (listed, chance) = (quest.legal_moves(), &mut Chance::for_draw(0, 0));
        let kinds = (0..=HEROES).flat_map(|hero| Verb::ALL.map(|verb| (hero, verb)));
        let deeds = kinds
            .flat_map(|(hero, verb)| Area::ALL.map(move |at| Move::from(Deed { hero, verb, at })));
        for mv in deeds.chain([
            Move::END_TURN,
            Move::Choose { option: 0 },
            Move::SkipLesson {},
        ]) {
            assert_eq!(
                quest.clone().play(mv.clone(), chance).is_ok(),
                listed.contains(&mv),
                "{mv:?}"
            );
        }
    });
}

#[test]
fn a_quest_resumes_after_any_move() {
    for seed in 0..3 {
        check_laws::<Quest>(
            &Setup {
                guided: seed == 1,
                ..random_setup(seed)
            },
            seed,
            36,
        );
    }
}

#[test]
fn a_first_round_always_threatens_and_always_has_an_answer() {
    for seed in 0..24 {
        let mut record = Record::<Quest>::new(seed, random_setup(seed)).unwrap();
        while let Some(mv) = record.game().forced_move() {
            record.play(mv).unwrap();
        }
        assert!(record.game().fight.ended().supplies < SUPPLIES);
        for deed in record.game().fight.safe_turn().unwrap() {
            record.play(deed.into()).unwrap();
        }
        assert_eq!(record.game().fight.ended().supplies, SUPPLIES);
    }
}
