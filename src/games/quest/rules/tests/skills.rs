use super::*;

fn using(skill: Gift, picture: &str, x: u8, y: u8) -> Fight {
    about(Objective::Guard, picture)
        .with(skill)
        .after(Verb::Skill, x, y)
}

fn targets(skill: Gift, picture: &str) -> Vec<Square> {
    about(Objective::Guard, picture)
        .with(skill)
        .targets(0, Verb::Skill)
        .collect()
}

#[test]
fn a_skill_takes_the_action_and_a_hero_has_one_at_most() {
    let plain = about(Objective::Guard, "0.r");
    assert_eq!(plain.refusal(Verb::Skill, 2, 0), Some(Error::NoSkill));
    assert_eq!(
        plain.with(Gift::Hook).refusal(Verb::Skill, 1, 0),
        Some(Error::NoSkillTarget)
    );
    assert!(!plain.with(Gift::Hook).hero(0).can_use(Gift::Leap));
    assert_eq!(
        using(Gift::Hook, "0.r", 2, 0).refusal(Verb::Act, 1, 0),
        Some(Error::AlreadyActed)
    );
}

#[test]
fn a_shield_stops_all_damage_on_its_square_for_one_round() {
    assert_eq!(targets(Gift::Shield, "0W1/r"), [at(0, 0), at(1, 0)]);
    let end = using(Gift::Shield, "0Wr/.r", 1, 0)
        .aiming(3, 1, 0)
        .aiming(4, 1, 0)
        .ended();
    assert_eq!(end.supplies, 7);
    assert_eq!(
        using(Gift::Shield, "0b", 0, 0)
            .aiming(3, 0, 0)
            .ended()
            .hp(0),
        5
    );
    let plans = [at(2, 0), at(1, 1)]
        .map(|to| Plan {
            to,
            at: Some(at(1, 0)),
        })
        .into();
    let next = end
        .after_orders(
            &Orders {
                plans,
                ..Orders::default()
            },
            &mut (),
        )
        .unwrap();
    assert_eq!(next.ended().supplies, 5);
}

#[test]
fn a_hook_pulls_up_close_or_into_a_pit_before_which_a_boss_stops() {
    assert_eq!(using(Gift::Hook, "0...g", 4, 0).state(3), (4, Some([1, 0])));
    assert_eq!(using(Gift::Hook, "0.O.g/r", 4, 0).state(3), (0, None));
    assert_eq!(
        using(Gift::Hook, "0.O.T", 4, 0).state(3),
        (13, Some([3, 0]))
    );
    assert_eq!(targets(Gift::Hook, "0.N/r"), []);
}

#[test]
fn a_leap_clears_anything_and_pushes_all_around_its_landing() {
    let fight = using(Gift::Leap, "0#.gO/..r", 2, 0);
    assert_eq!(
        [0, 3, 4].map(|who| fight.state(who)),
        [(5, Some([2, 0])), (0, None), (2, Some([2, 2]))]
    );
    assert_eq!(targets(Gift::Leap, "0.O./././r"), [at(3, 0), at(0, 2)]);
}

#[test]
fn a_taunt_stings_and_turns_an_attack_on_whoever_is_between() {
    let fight = about(Objective::Guard, "0.rgW")
        .with(Gift::Taunt)
        .aiming(4, 4, 0);
    let end = fight.after(Verb::Skill, 3, 0).ended();
    assert_eq!((end.supplies, end.hp(3), end.hp(4)), (7, 1, 3));
    assert_eq!(fight.aiming(4, 2, 0).targets(0, Verb::Skill), Area::EMPTY);
}

#[test]
fn a_barricade_stops_one_attack_or_arrival_or_breaks_in_a_collision() {
    let shot = using(Gift::Barricade, "s.W/./.0", 1, 0)
        .aiming(3, 1, 0)
        .ended();
    assert_eq!((shot.supplies, shot.terrain.barricades), (7, Area::EMPTY));
    let blocked = using(Gift::Barricade, "0../r", 2, 0).arriving(2, 0).ended();
    assert_eq!(
        (blocked.count, blocked.terrain.barricades),
        (4, Area::EMPTY)
    );
    let bumped = drawn(Arms::Warhammer, "0bB").striking(1, 0);
    assert_eq!(
        (bumped.state(3), bumped.terrain.barricades),
        ((3, Some([1, 0])), Area::EMPTY)
    );
    assert_eq!(
        drawn(Arms::Longsword, "0B/r")
            .striking(1, 0)
            .terrain
            .barricades,
        Area::EMPTY
    );
}

#[test]
fn a_throw_puts_a_neighbor_behind_the_hero_and_hurts_only_foes() {
    assert_eq!(using(Gift::Throw, ".0g", 2, 0).state(3), (3, Some([0, 0])));
    assert_eq!(
        using(Gift::Throw, ".01/r", 2, 0).state(1),
        (5, Some([0, 0]))
    );
    assert_eq!(using(Gift::Throw, "O0g/r", 2, 0).state(3), (0, None));
    assert_eq!(
        [targets(Gift::Throw, "#0g"), targets(Gift::Throw, "O0T")],
        [[], []]
    );
    let rammed = about(Objective::Guard, ".0g")
        .with(Gift::Throw)
        .with(Gift::Ram);
    assert_eq!(rammed.after(Verb::Skill, 2, 0).hp(3), 1);
}
