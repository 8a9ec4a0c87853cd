use super::*;

fn casting(picture: &str, at: Square, from: Option<Square>) -> Fight {
    let (fight, spell) = (about(Objective::Boss, picture), Spell { at, from });
    assert!(fight.can_cast(spell));
    Fight {
        spell: Some(spell),
        ..fight
    }
}

fn enraged(fight: Fight) -> Fight {
    Fight {
        is_enraged: true,
        ..fight
    }
}

#[test]
fn a_push_moves_one_attack_and_leaves_the_spell() {
    let mut fight = casting("0T./.W/...1", at(3, 2), None).aiming(3, 1, 1);
    fight.heroes[0].arms = Arms::Warhammer;
    let [before, after] = [fight, fight.striking(1, 0)]
        .map(|fight| Vec::from_iter(fight.attacks().map(|attack| attack.struck)));
    assert!(before[0] != after[0] && before[1] == after[1]);
}

#[test]
fn a_disarm_takes_the_attack_first_and_then_the_spell() {
    let mut fight = casting("0T", at(0, 0), None)
        .with(Gift::Gloves)
        .aiming(3, 0, 0)
        .after(Verb::Disarm, 1, 0);
    assert_eq!(
        Vec::from_iter(fight.attacks().map(|attack| attack.is_spell)),
        [true]
    );
    fight.heroes[0].begin_round();
    assert_eq!(fight.after(Verb::Disarm, 1, 0).attacks().count(), 0);
}

#[test]
fn a_boss_loses_six_hit_points_a_round_at_most_and_is_enraged_at_half() {
    let orders = Orders {
        plans: vec![Plan {
            to: at(1, 0),
            at: None,
        }],
        ..Orders::default()
    };
    let next_round = |fight: Fight| fight.after_orders(&orders, &mut ()).unwrap();
    let mut fight = about(Objective::Boss, "0T");
    fight.heroes[0].damage = 9;
    let struck = next_round(fight).striking(1, 0);
    assert_eq!(
        (struck.hp(3), struck.is_boss_braced(), struck.ended().hp(3)),
        (7, true, 8)
    );
    let second = next_round(struck.ended());
    let third = next_round(second.striking(1, 0).ended());
    assert_eq!((second.is_enraged, third.is_enraged), (false, true));
    assert_eq!([third.hp(3), third.ended().hp(3)], [3, 3]);
    assert_eq!(third.striking(1, 0).outcome(), Some(Outcome::Won));
}

#[test]
fn a_boulder_hurts_or_stays_and_an_enraged_troll_hits_five_squares() {
    let (hit, miss) = (
        casting("T..0", at(3, 0), None).ended(),
        casting("T..0", at(3, 1), None),
    );
    assert_eq!((hit.hp(0), hit.terrain.barricades), (3, Area::EMPTY));
    assert_eq!(
        (miss.ended().hp(0), miss.ended().terrain.barricades),
        (5, at(3, 1).into())
    );
    assert_eq!(enraged(miss).ended().hp(0), 3);
}

#[test]
fn a_phantoms_shot_can_be_blocked_and_an_enraged_rakshasa_whirls() {
    let fight = casting("R/...W/.0", at(3, 1), Some(at(0, 1)));
    let blocked = fight.after(Verb::Walk, 1, 1).ended();
    assert_eq!(
        (fight.ended().supplies, blocked.supplies, blocked.hp(0)),
        (6, 7, 4)
    );
    assert_eq!(
        [fight, enraged(fight)].map(|fight| fight.form_of(3)),
        [Some(Pattern::Pierce), Some(Pattern::Whirl)]
    );
}

#[test]
fn embers_light_one_square_and_an_enraged_dragons_breath_a_line() {
    let fight = casting("D..#/./.0", at(1, 3), None).aiming(3, 1, 0);
    assert_eq!(
        (fight.ended().hp(0), fight.ended().terrain.fire),
        (4, at(1, 3).into())
    );
    let blaze = enraged(fight).ended();
    assert_eq!(
        (blaze.hp(0), Vec::from(blaze.terrain.fire)),
        (3, vec![at(1, 0), at(2, 0), at(1, 3)])
    );
}
