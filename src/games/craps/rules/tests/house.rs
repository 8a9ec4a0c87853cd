//! House rules, calls, partial take-downs and the bets that run over many rolls.

use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::*;

fn rolls(play: Play, totals: &[u8]) -> Play {
    totals.iter().fold(play, |play, total| play.roll(*total))
}

#[test]
fn odds_and_their_flat_bets_find_each_other() {
    for flat in Spot::all() {
        assert_eq!(flat.odds().and_then(Spot::flat), flat.odds().map(|_| flat));
        assert!(
            flat.odds()
                .is_none_or(|odds| odds.number() == flat.number())
        );
        assert!(!flat.has_traveled() || flat.origin().moved_to(flat.number().unwrap()) == flat);
    }
}

#[test]
fn the_limits_apply_to_the_whole_spot_and_not_to_the_middle_of_the_table() {
    let table = Play::under(House {
        minimum: 15,
        maximum: 100,
        ..House::default()
    });
    assert_eq!(
        table.bet_refusal(Place, 6, 12),
        Error::BelowMinimum { least: 15 }
    );
    let table = table
        .bet(Place, 6, 18)
        .bet(Place, 6, 6)
        .bet(Hard, 8, 1)
        .bet(Horn, 0, 400);
    assert_eq!(
        table.bet_refusal(Place, 6, 77),
        Error::AboveMaximum { most: 100 }
    );
    assert_eq!(
        table.refusal(Move::reduce(spot(Place, 6), 12)),
        Error::BelowMinimum { least: 15 }
    );
    assert_eq!(
        table.refusal(Move::reduce(spot(Place, 6), 25)),
        Error::MoreThanIsThere { stake: 24 }
    );
    assert_eq!(
        table
            .then(Move::reduce(spot(Place, 6), 6))
            .0
            .stake(spot(Place, 6)),
        18
    );
}

#[test]
fn a_dont_bettor_may_lay_enough_to_win_the_multiple() {
    for (point, most) in [(4, 40), (5, 30), (6, 24)] {
        let table = Play::under(House {
            odds: OddsLimit::Times(2),
            ..House::default()
        })
        .bet(DontPass, 0, 10)
        .roll(point);
        assert_eq!(
            table.bet_refusal(DontPassOdds, 0, most + 1),
            Error::AboveOddsLimit { most }
        );
        let table = table.bet(DontPassOdds, 0, most);
        assert_eq!(
            table.refusal(Move::reduce(spot(DontPass, 0), 1)),
            Error::LeavesTooMuchOdds
        );
        assert_eq!(table.roll(7).gain(), 10 + 20);
    }
}

#[test]
fn a_call_overrides_the_default_until_the_spot_is_empty() {
    let six = spot(Place, 6);
    let working = Play::casino()
        .bet(Place, 6, 12)
        .then(Move::call(six, Some(true)));
    assert_eq!(working.clone().roll(6).gain(), 14);
    assert_eq!(
        working.clone().then(Move::call(six, None)).roll(6).gain(),
        0
    );
    assert_eq!(working.roll(7).bet(Place, 6, 12).roll(7).gain(), -12);
    let behind = Play::casino()
        .roll(4)
        .bet(DontCome, 0, 10)
        .roll(6)
        .bet(DontComeOdds, 6, 30);
    let off = behind.then(Move::call(spot(DontComeOdds, 6), Some(false)));
    assert_eq!(
        [6, 7]
            .map(|total| off.clone().roll(total))
            .map(|play| (play.gain(), play.0.on_table())),
        [(-10, 0), (10, 0)]
    );
    assert_eq!(
        off.refusal(Move::call(spot(DontCome, 6), Some(false))),
        Error::CannotBeCalled
    );
}

#[test]
fn small_tall_and_all_collect_totals_until_a_seven() {
    let table = Play::casino()
        .bet(Small, 0, 1)
        .bet(Tall, 0, 1)
        .bet(All, 0, 1);
    let small = rolls(table, &[2, 3, 4, 4, 5, 6]);
    assert_eq!(small.gain(), 30);
    assert_eq!(small.bet_refusal(Small, 0, 1), Error::NeedsSeven);
    assert_eq!(
        small.refusal(Move::take_down(spot(All, 0))),
        Error::UnderWay
    );
    assert_eq!(rolls(small.clone(), &[8, 9, 10, 11, 12]).gain(), 210);
    assert_eq!(small.roll(7).bet(Small, 0, 1).gain(), 28);
}

#[test]
fn fire_pays_by_the_different_points_of_one_shooter() {
    let made = |points: &[u8]| {
        points
            .iter()
            .fold(Play::casino().bet(Fire, 0, 1).roll(7), |play, point| {
                rolls(play, &[*point; 2])
            })
    };
    for (points, gain) in [
        (&[4, 4, 5, 6][..], -1),
        (&[4, 5, 6, 8], 24),
        (&[4, 5, 6, 8, 9], 249),
    ] {
        assert_eq!(rolls(made(points), &[4, 7]).bet(Fire, 0, 1).gain(), gain);
    }
    assert_eq!(made(&POINTS).gain(), 999);
    assert_eq!(made(&[]).bet_refusal(Fire, 0, 1), Error::NeedsNewShooter);
}

#[test]
fn the_edges_under_each_house_rule_are_the_known_ones() {
    for (odds, field_12) in OddsLimit::ALL.into_iter().zip([2, 3].into_iter().cycle()) {
        let house = House {
            odds,
            field_12,
            minimum: 15,
            ..House::default()
        };
        let exact = |bet, number| edge::<Fraction>(spot(bet, number), EVEN_STAKE, &house, Some(4));
        assert_eq!(
            exact(Field, 0),
            Fraction::new(1, if field_12 == 3 { 36 } else { 18 })
        );
        assert_eq!(
            mean_loss(&Play::under(house).bet(Field, 0, 36)) / 36,
            exact(Field, 0)
        );
        assert_eq!(
            [
                exact(World, 0),
                exact(Hop, 34),
                exact(Hop, 55),
                exact(PassOdds, 0)
            ],
            [(2, 15), (1, 9), (5, 36), (0, 1)].map(Fraction::from)
        );
    }
    for field_12 in [2, 3] {
        let house = House {
            field_12,
            ..House::default()
        };
        let percent = |bet| {
            format!(
                "{:.3}",
                100.0
                    * edge::<BigRational>(spot(bet, 0), 1, &house, None)
                        .to_f64()
                        .unwrap()
            )
        };
        assert_eq!(
            [Small, Tall, All, Fire].map(percent),
            ["18.303", "18.303", "20.609", "20.763"]
        );
    }
}

#[test]
fn the_pass_line_with_full_3_4_5_odds_costs_7_in_1870() {
    let (mut lost, mut staked) = (Fraction::ZERO, Fraction::ZERO);
    for dice in Dice::all() {
        let mut play = Play::casino().bet(Pass, 0, 10).dice(dice.faces());
        let odds = play.0.most_on(spot(PassOdds, 0));
        if play.0.point().is_some() {
            play = play.bet(PassOdds, 0, odds);
            lost += mean_loss(&play);
        }
        lost -= play.gain();
        staked += i128::from(10 + odds);
    }
    assert_eq!(lost / staked, Fraction::new(7, 1870));
}

#[test]
fn a_setup_is_checked_and_carried_chips_pass_the_starting_limit() {
    let begin = |setup: &str| {
        serde_json::from_str(setup)
            .ok()
            .and_then(|setup| Craps::new(&setup).ok())
    };
    assert_eq!(
        begin(r#"{"table":"casino","bank":0,"carried":2800000000}"#)
            .unwrap()
            .bank(),
        2_800_000_000
    );
    assert_eq!(
        begin(r#"{"table":"casino","bank":1,"house":{"odds":10,"field_12":3,"minimum":5}}"#)
            .unwrap()
            .house(),
        &House::PRESETS[2]
    );
    for house in [
        r#"{"odds":"lots"}"#,
        r#"{"minimum":0}"#,
        r#"{"minimum":9,"maximum":8}"#,
        r#"{"field_12":4}"#,
        r#"{"odd":2}"#,
    ] {
        assert!(
            begin(&format!(r#"{{"table":"casino","bank":1,"house":{house}}}"#)).is_none(),
            "{house}"
        );
    }
    assert!(begin(r#"{"table":"classic","bank":1,"house":{}}"#).is_none());
}
