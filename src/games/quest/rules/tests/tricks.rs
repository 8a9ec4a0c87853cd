use super::*;

const ANY: Arms = Arms::Longsword;

#[test]
fn the_rat_is_quick() {
    let reaches = |picture| drawn(ANY, picture).reach(3).has(at(6, 0));
    assert!(reaches("r/0") && !reaches("g/0"));
}

#[test]
fn the_goblin_pushes() {
    assert_eq!(
        drawn(ANY, "g0").aiming(3, 1, 0).ended().state(0),
        (4, Some([2, 0]))
    );
}

#[test]
fn the_acolyte_strengthens_the_others_while_it_stands() {
    let fight = drawn(ANY, "r0a").aiming(3, 1, 0);
    assert_eq!(
        (fight.ended().hp(0), fight.striking(2, 0).ended().hp(0)),
        (3, 4)
    );
}

#[test]
fn the_skeleton_shoots_the_first_thing_in_line() {
    let fight = drawn(ANY, "s.O..W/...0").aiming(3, 1, 0);
    assert_eq!(fight.ended().supplies, 6);
    let shielded = fight.after(Verb::Walk, 3, 0).ended();
    assert_eq!((shielded.supplies, shielded.hp(0)), (7, 4));
}

#[test]
fn the_witch_lobs_over_walls_and_keeps_her_range() {
    let fight = drawn(Arms::Staff, "0../../w#1W").aiming(3, 3, 2);
    assert_eq!((fight.ended().supplies, fight.ended().hp(1)), (6, 5));
    let mut moved = fight;
    moved.place(3, Some(at(1, 1)));
    assert_eq!(moved.announced(3).unwrap().struck, at(4, 1).into());
}

#[test]
fn the_hound_charges_and_leaves_fire() {
    let fight = drawn(ANY, "h...0").aiming(3, 1, 0).ended();
    assert_eq!(
        (fight.state(3), fight.hp(0), fight.terrain.fire),
        ((4, Some([3, 0])), 3, at(0, 0).into())
    );
    let reckless = drawn(ANY, "h.O.0").aiming(3, 1, 0).ended();
    assert_eq!((reckless.state(3), reckless.hp(0)), ((0, None), 5));
}

#[test]
fn the_brute_hits_all_around() {
    let fight = drawn(ANY, "2W/0b1/.g").aiming(3, 1, 0).ended();
    assert_eq!(
        ([0, 1, 2, 4].map(|who| fight.hp(who)), fight.supplies),
        ([3, 3, 5, 2], 6)
    );
}

#[test]
fn the_devil_pierces() {
    let fight = drawn(ANY, "d0W1").aiming(3, 1, 0).ended();
    assert_eq!((fight.hp(0), fight.supplies, fight.hp(1)), (3, 6, 5));
}

#[test]
fn the_wyrmling_scorches_three_squares() {
    let fight = drawn(ANY, ".y/W0W").aiming(3, 1, 1).ended();
    assert_eq!((fight.hp(0), fight.supplies), (3, 5));
}

#[test]
fn the_troll_heals() {
    let fight = drawn(ANY, "0T").striking(1, 0);
    assert_eq!((fight.hp(3), fight.ended().hp(3)), (11, 12));
}

#[test]
fn the_rakshasa_appears_anywhere() {
    assert!(drawn(ANY, "R#/0").reach(3).has(at(7, 7)));
}

#[test]
fn the_dragon_breathes_along_a_line_as_far_as_a_wagon() {
    let fight = drawn(ANY, "D0.g.W1").aiming(3, 1, 0).ended();
    assert_eq!(
        ([0, 4, 1].map(|who| fight.hp(who)), fight.supplies),
        ([2, 1, 5], 6)
    );
}

#[test]
fn attacks_land_in_order_so_an_early_one_can_stop_a_late_one() {
    let fight = drawn(ANY, "drW/0").aiming(3, 1, 0).aiming(4, 2, 0).ended();
    assert_eq!((fight.state(4), fight.supplies), ((0, None), 6));
}

#[test]
fn fire_burns_before_the_attacks() {
    let mut fight = drawn(ANY, "rW/0h").aiming(3, 1, 0);
    fight.terrain.fire = fight.occupied();
    fight.creatures[3].hp = 1;
    let fight = fight.ended();
    assert_eq!(
        ([0, 3, 4].map(|who| fight.hp(who)), fight.supplies),
        ([4, 0, 4], 7)
    );
}

#[test]
fn standing_on_a_mark_keeps_the_monster_out() {
    let fight = drawn(ANY, "0./g").arriving(1, 0);
    assert_eq!(fight.ended().state(4), (2, Some([1, 0])));
    let blocked = fight.after(Verb::Walk, 1, 0).ended();
    assert_eq!(
        (
            blocked.hp(0),
            blocked.non_heroes().len(),
            blocked.marks().count()
        ),
        (4, 1, 0)
    );
}

#[test]
fn a_fight_ends_by_time_by_a_clear_board_or_by_a_loss() {
    let in_round = |picture, round| {
        Fight {
            round,
            ..drawn(ANY, picture)
        }
        .ended()
        .outcome()
    };
    assert_eq!(
        (in_round("0g", 4), in_round("0g", 5)),
        (None, Some(Outcome::Won))
    );
    assert_eq!(in_round("0T", 5), Some(Outcome::OutOfTime));
    assert_eq!(
        drawn(ANY, "0r").striking(1, 0).outcome(),
        Some(Outcome::Won)
    );
    assert_eq!(
        drawn(ANY, "0r").arriving(5, 5).striking(1, 0).outcome(),
        None
    );
    let raided = Fight {
        supplies: 1,
        ..drawn(ANY, "0rW").aiming(3, 2, 0)
    };
    assert_eq!(raided.ended().outcome(), Some(Outcome::OutOfSupplies));
    assert_eq!(
        drawn(ANY, "g0O").aiming(3, 1, 0).ended().outcome(),
        Some(Outcome::OutOfHeroes)
    );
}

#[test]
fn attacks_that_follow_a_losing_blow_are_still_threats() {
    let mut fight = drawn(Arms::Longsword, "rW/rW/r0")
        .aiming(3, 1, 0)
        .aiming(4, 1, 1)
        .aiming(5, 1, 2);
    let attackers =
        |fight: &Fight| Vec::from_iter(fight.forecast().threats().map(|attack| attack.who));
    assert_eq!(attackers(&fight), [3, 4, 5]);
    fight.supplies = 1;
    assert_eq!(fight.forecast().attacks().count(), 1);
    assert_eq!(attackers(&fight), [3, 4, 5]);
}
