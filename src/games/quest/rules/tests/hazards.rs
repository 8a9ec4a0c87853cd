use super::*;

fn under(hazard: Hazard, picture: &str) -> Fight {
    let fight = about(Objective::Guard, picture);
    assert!(fight.allows(hazard));
    Fight {
        hazard: Some(hazard),
        ..fight
    }
}

fn row(columns: std::ops::RangeInclusive<u8>) -> Area {
    columns.map(|x| at(x, 0)).collect()
}

#[test]
fn a_tree_falls_on_both_sides_before_the_attacks() {
    let tree = Hazard::Tree {
        from: at(0, 0),
        squares: row(1..=3),
    };
    let end = under(tree, "#0rgW/..W").aiming(3, 2, 1).ended();
    assert_eq!([0, 3, 4].map(|who| end.hp(who)), [3, 0, 2]);
    assert_eq!(
        (end.supplies, end.terrain.walls, end.hazard),
        (7, Area::EMPTY, None)
    );
}

#[test]
fn a_flood_makes_pits_and_takes_all_but_a_boss() {
    let end = under(
        Hazard::Flood {
            squares: row(0..=3),
        },
        "T0b./1",
    )
    .arriving(3, 0)
    .ended();
    assert_eq!([0, 3, 4].map(|who| end.hp(who)), [0, 12, 0]);
    assert_eq!(
        (end.terrain.pits, end.feats.plunged, end.feats.blocked),
        (row(1..=3), 1, 1)
    );
}

#[test]
fn an_eruption_hurts_and_leaves_fire() {
    let end = under(
        Hazard::Eruption {
            squares: row(0..=2),
        },
        "0g.",
    )
    .ended();
    assert_eq!((end.hp(0), end.hp(3), end.terrain.fire), (3, 2, row(0..=2)));
}

#[test]
fn a_hazard_needs_fit_ground() {
    let fight = about(Objective::Nests, "0NW");
    let unfit = [
        Hazard::Tree {
            from: at(3, 0),
            squares: row(4..=5),
        },
        Hazard::Flood {
            squares: row(1..=1),
        },
        Hazard::Eruption {
            squares: row(2..=2),
        },
        Hazard::Eruption {
            squares: Area::EMPTY,
        },
    ];
    assert!(!unfit.into_iter().any(|hazard| fight.allows(hazard)));
}
