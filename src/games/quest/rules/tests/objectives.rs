use super::*;

#[test]
fn a_guard_is_met_with_one_supply_lost_and_not_with_two() {
    let fight = about(Objective::Guard, "rWr/0")
        .aiming(3, 1, 0)
        .in_last_round();
    let ends = [fight.ended(), fight.aiming(4, 1, 0).ended()];
    assert_eq!(
        ends.map(|end| (end.meets_objective(), end.supplies, end.outcome())),
        [
            (true, 6, Some(Outcome::Won)),
            (false, 5, Some(Outcome::Won))
        ]
    );
}

#[test]
fn a_wagon_rolls_after_the_attacks_and_stops_for_anyone() {
    let rolled = about(Objective::Escort, "W===/r0").aiming(3, 0, 0).ended();
    assert_eq!(
        (rolled.terrain.wagons, rolled.supplies),
        (at(2, 0).into(), 6)
    );
    let stopped = about(Objective::Escort, "W===/r.0")
        .after(Verb::Walk, 2, 0)
        .ended();
    assert_eq!(
        (stopped.terrain.wagons, stopped.ahead.size()),
        (at(1, 0).into(), 2)
    );
}

#[test]
fn an_escort_ends_at_the_last_square_or_costs_supplies_after_the_last_round() {
    let through = about(Objective::Escort, "W==/r0").ended();
    assert_eq!(
        (through.outcome(), through.supplies),
        (Some(Outcome::Won), 7)
    );
    let late = about(Objective::Escort, "W===/r0").in_last_round();
    assert_eq!(
        (
            late.ended().outcome(),
            late.ended().supplies,
            late.ended().meets_objective()
        ),
        (Some(Outcome::Won), 5, false)
    );
    assert_eq!(
        Fight {
            supplies: 2,
            ..late
        }
        .ended()
        .outcome(),
        Some(Outcome::OutOfSupplies)
    );
}

#[test]
fn a_race_is_not_won_by_clearing_the_board() {
    assert_eq!(
        about(Objective::Escort, "W===/r0").striking(0, 1).outcome(),
        None
    );
}

#[test]
fn a_nest_stays_put_and_the_last_one_ends_the_fight() {
    let hammered = Fight {
        objective: Objective::Nests,
        ..drawn(Arms::Warhammer, "0N.r")
    }
    .striking(1, 0);
    assert_eq!(
        (hammered.state(3), hammered.outcome()),
        ((2, Some([1, 0])), None)
    );
    assert_eq!(
        drawn(Arms::Dagger, "0N").striking(1, 0).state(3),
        (2, Some([1, 0]))
    );
    let mut again = hammered;
    again.heroes[0].begin_round();
    let end = again.striking(1, 0);
    assert_eq!((end.outcome(), end.feats.felled), (Some(Outcome::Won), 0));
    assert_eq!(hammered.in_last_round().ended().supplies, 5);
}

#[test]
fn a_blow_opens_the_cage_and_the_captive_then_runs_to_a_wagon() {
    let caged = about(Objective::Rescue, "0C....W/r");
    assert_eq!(caged.ended().state(3), (4, Some([1, 0])));
    let free = caged.striking(1, 0);
    assert_eq!((free.cage(), free.hp(3)), (Area::EMPTY, 4));
    assert_eq!(
        (free.ended().state(3), free.ended().outcome()),
        ((4, Some([3, 0])), None)
    );
    assert_eq!(free.ended().ended().outcome(), Some(Outcome::Won));
}

#[test]
fn the_captive_keeps_out_of_fire_and_cannot_pass_a_monster() {
    let ran_to = |picture| {
        Fight {
            is_caged: false,
            ..about(Objective::Rescue, picture)
        }
        .ended()
        .state(3)
        .1
    };
    assert_eq!(ran_to("C.*...W/########/0r"), Some([1, 0]));
    assert_eq!(ran_to("Cr....W/########/0"), Some([0, 0]));
    assert_eq!(ran_to("C0....W/########/r"), Some([2, 0]));
}

#[test]
fn a_lost_captive_costs_supplies_at_once_and_only_once() {
    let fight = Fight {
        is_caged: false,
        ..about(Objective::Rescue, "OCg..W/0")
    }
    .aiming(4, 1, 0);
    let lost = fight.ended();
    assert_eq!(
        (lost.has_failed(), lost.supplies, lost.outcome()),
        (true, 5, None)
    );
    assert_eq!((fight.forecast().cost().hp, lost.feats.plunged), (4, 0));
    assert_eq!(lost.in_last_round().ended().supplies, 5);
}
