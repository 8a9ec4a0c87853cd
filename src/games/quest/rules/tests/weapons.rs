use super::*;

#[test]
fn a_hero_walks_once_through_allies_but_not_enemies() {
    let fight = drawn(Arms::Longsword, "01.g./#O###");
    assert_eq!(Vec::from(fight.reach(0)), [at(2, 0)]);
    assert_eq!(fight.refusal(Verb::Walk, 1, 0), Some(Error::NotFree));
    assert_eq!(
        fight.refusal(Verb::Walk, 4, 0),
        Some(Error::OutOfReach { steps: 4 })
    );
    let walked = fight.after(Verb::Walk, 2, 0);
    assert_eq!(walked.refusal(Verb::Walk, 0, 0), Some(Error::AlreadyMoved));
    assert_eq!(
        walked.striking(3, 0).refusal(Verb::Act, 3, 0),
        Some(Error::AlreadyActed)
    );
    assert_eq!(
        drawn(Arms::Longsword, "0g")
            .striking(1, 0)
            .refusal(Verb::Walk, 0, 1),
        Some(Error::AlreadyMoved)
    );
}

#[test]
fn the_greataxe_sweeps_monsters_allies_and_wagons() {
    let fight = drawn(Arms::Greataxe, "1gW/.0g").striking(1, 0);
    assert_eq!(
        (fight.hp(1), fight.hp(3), fight.hp(4), fight.supplies),
        (3, 2, 4, 6)
    );
}

#[test]
fn the_longsword_pierces_two_squares_but_no_wall() {
    let fight = drawn(Arms::Longsword, "0ggg/#/g");
    assert_eq!([3, 4, 5].map(|who| fight.striking(2, 0).hp(who)), [2, 2, 4]);
    assert_eq!(fight.refusal(Verb::Act, 0, 2), Some(Error::NoTarget));
}

#[test]
fn the_warhammer_strikes_and_pushes() {
    assert_eq!(
        drawn(Arms::Warhammer, "0g").striking(1, 0).state(3),
        (2, Some([2, 0]))
    );
}

#[test]
fn the_shortsword_may_use_the_steps_that_are_left() {
    let fight = drawn(Arms::Shortsword, "0..g")
        .after(Verb::Walk, 2, 0)
        .striking(3, 0);
    assert_eq!(fight.hp(3), 2);
    assert_eq!(
        fight.refusal(Verb::Walk, 2, 4),
        Some(Error::OutOfReach { steps: 3 })
    );
    assert!(fight.after(Verb::Walk, 2, 1).reach(0).is_empty());
}

#[test]
fn the_dagger_changes_places_and_hurts_only_enemies() {
    let fight = drawn(Arms::Dagger, "10g");
    let (enemy, ally) = (fight.striking(2, 0), fight.striking(0, 0));
    assert_eq!(
        (enemy.state(0), enemy.state(3)),
        ((5, Some([2, 0])), (2, Some([1, 0])))
    );
    assert_eq!(
        (ally.state(0), ally.state(1)),
        ((5, Some([0, 0])), (5, Some([1, 0])))
    );
    assert_eq!(enemy.monster_squares, at(1, 0).into());
}

#[test]
fn the_bow_shoots_and_pushes_the_first_creature_but_no_neighbor() {
    let fight = drawn(Arms::Bow, "0O.g.g/g/./g");
    assert_eq!(Vec::from(fight.targets(0, Verb::Act)), [at(3, 0)]);
    assert_eq!(fight.striking(3, 0).state(3), (2, Some([4, 0])));
}

#[test]
fn the_staff_lobs_over_walls_and_pushes_outward() {
    let fight = drawn(Arms::Staff, "./...g/0#.gg/...1");
    assert_eq!(fight.refusal(Verb::Act, 5, 2), Some(Error::NoTarget));
    let fight = fight.striking(3, 2);
    let expected = [
        (4, Some([3, 0])),
        (3, Some([3, 2])),
        (4, Some([5, 2])),
        (5, Some([3, 4])),
    ];
    assert_eq!([3, 4, 5, 1].map(|who| fight.state(who)), expected);
}

#[test]
fn a_collision_with_a_wall_or_the_edge_hurts() {
    assert_eq!(
        drawn(Arms::Warhammer, "0g#").striking(1, 0).state(3),
        (1, Some([1, 0]))
    );
    assert_eq!(
        drawn(Arms::Warhammer, "g0").striking(0, 0).state(3),
        (1, Some([0, 0]))
    );
}

#[test]
fn a_collision_with_a_creature_hurts_both() {
    let fight = drawn(Arms::Warhammer, "0g1").striking(1, 0);
    assert_eq!(
        (fight.state(3), fight.state(1)),
        ((1, Some([1, 0])), (4, Some([2, 0])))
    );
}

#[test]
fn a_collision_with_a_wagon_costs_a_supply() {
    let fight = drawn(Arms::Warhammer, "0gW").striking(1, 0);
    assert_eq!((fight.hp(3), fight.supplies), (1, 6));
}

#[test]
fn a_pit_takes_anyone_but_a_boss() {
    assert_eq!(
        drawn(Arms::Warhammer, "0bO").striking(1, 0).state(3),
        (0, None)
    );
    assert_eq!(
        drawn(Arms::Warhammer, "01O").striking(1, 0).state(1),
        (0, None)
    );
    assert_eq!(
        drawn(Arms::Warhammer, "0TO").striking(1, 0).state(3),
        (11, Some([1, 0]))
    );
}

#[test]
fn a_pushed_attack_keeps_its_direction_and_hits_a_friend() {
    let fight = drawn(Arms::Warhammer, "0g/.Wr").aiming(3, 1, 1);
    assert_eq!(fight.ended().supplies, 6);
    let ended = fight.striking(1, 0).ended();
    assert_eq!(
        (ended.supplies, ended.hp(4), ended.feats.crossfire),
        (7, 1, 1)
    );
}

#[test]
fn disarming_cancels_an_attack_once_a_fight() {
    let fight = drawn(Arms::Bow, "0gW").aiming(3, 2, 0);
    let mut fight = fight.after(Verb::Disarm, 1, 0).ended().aiming(3, 2, 0);
    fight.heroes[0].begin_round();
    assert_eq!(
        (fight.supplies, fight.refusal(Verb::Disarm, 1, 0)),
        (7, Some(Error::NoDisarmLeft))
    );
}

#[test]
fn an_idle_hero_matters_only_with_a_monster_in_reach_or_a_cost_to_avert() {
    let idlers = |fight: Fight| Vec::from_iter(fight.useful_idlers());
    assert_eq!(idlers(drawn(Arms::Warhammer, "0....r")), [0]);
    let far = drawn(Arms::Warhammer, "0.....rW");
    assert!(far.is_idle(0) && idlers(far).is_empty());
    assert_eq!(idlers(far.aiming(3, 7, 0)), [0]);
}
