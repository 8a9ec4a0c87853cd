use super::*;
use crate::games::qwixx::rules::pad::{Move, Objection, Pad};

const PAIR: &str = r#"{"players":[{"name":"A"},{"name":"B"}]}"#;

fn make(pad: &mut Pad, mv: Move) -> Result<(), Error> {
    pad.play(mv, &mut Chance::for_draw(0, 0)).map(drop)
}

fn cross(pad: &mut Pad, player: usize, row: Row, numbers: &[u8]) -> Result<(), Error> {
    numbers.iter().try_for_each(|&number| {
        make(
            pad,
            Move::Cross {
                player,
                row,
                number,
                anyway: false,
            },
        )
    })
}

fn blank() -> Pad {
    record::<Pad>(PAIR, &[]).game().clone()
}

#[test]
fn it_keeps_the_order_and_the_five_crosses_and_lets_others_join_a_lock() {
    let mut pad = blank();
    cross(&mut pad, 0, Red, &[3, 4, 5, 6]).unwrap();
    assert!(matches!(
        cross(&mut pad, 0, Red, &[2]),
        Err(Error::LeftOfCross(_))
    ));
    assert_eq!(
        cross(&mut pad, 0, Red, &[12]),
        Err(Error::TooFewCrosses { missing: 1 })
    );
    cross(&mut pad, 0, Red, &[7, 12]).unwrap();
    assert!(pad.is_locked(Red));
    cross(&mut pad, 1, Red, &[11]).unwrap();
    assert_eq!(pad.scores(), [28, 1]);
    assert_eq!(cross(&mut pad, 2, Red, &[2]), Err(Error::NoSuchPlayer));
}

#[test]
fn any_mark_can_be_erased_and_a_lock_goes_with_its_fifth_cross() {
    let mut pad = blank();
    cross(&mut pad, 0, Red, &[2, 3, 4, 5, 6, 7, 12]).unwrap();
    let erase = |number| Move::Erase {
        player: 0,
        row: Red,
        number,
    };
    make(&mut pad, erase(3)).unwrap();
    assert_eq!((pad.scores()[0], pad.is_locked(Red)), (28, true));
    make(&mut pad, erase(4)).unwrap();
    assert_eq!((pad.scores()[0], pad.is_locked(Red)), (10, false));
    assert_eq!(make(&mut pad, erase(4)), Err(Error::NothingToErase));
    assert_eq!(
        make(&mut pad, Move::ErasePenalty { player: 0 }),
        Err(Error::NothingToErase)
    );
}

#[test]
fn the_players_finish_a_game_that_has_ended() {
    let mut pad = blank();
    for _ in 0..4 {
        assert_eq!(make(&mut pad, Move::Finish {}), Err(Error::NotEnded));
        make(&mut pad, Move::Penalty { player: 0 }).unwrap();
    }
    assert_eq!(
        make(&mut pad, Move::Penalty { player: 0 }),
        Err(Error::NoPenaltyBoxLeft)
    );
    cross(&mut pad, 1, Blue, &[9]).unwrap();
    make(&mut pad, Move::Finish {}).unwrap();
    assert_eq!(cross(&mut pad, 1, Blue, &[8]), Err(Error::Over));
    let next = pad.rematch();
    assert_eq!((next.first, next.wins), (1, vec![0, 1]));
}

#[test]
fn the_fixture_is_finished_and_saved_unchanged() {
    let text = include_bytes!("../../../../../tests/fixtures/v2/qwixx-pad.parlor").as_slice();
    let record = crate::games::load(text).unwrap().record;
    assert_eq!(record.to_bytes(), text);
    let pad = record.downcast::<Pad>().unwrap().game().clone();
    assert_eq!((pad.is_over(), pad.scores()), (true, vec![31, 28, -4]));
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn the_laws_of_every_game_hold(sheet in prop::sample::select(&Layout::ALL), seed: u32) {
        let setup = crate::games::qwixx::rules::pad::Setup { sheet, ..blank().setup().clone() };
        check_laws::<Pad>(&setup, seed, 60);
    }
}

fn objection(pad: &Pad, player: usize, row: Row, number: u8) -> Option<Objection> {
    pad.cross(player, Layout::Classic.square(row, number).unwrap())
        .1
}

#[test]
fn only_each_other_players_next_mark_may_be_in_a_locked_row() {
    let mut pad = blank();
    cross(&mut pad, 0, Red, &[2, 4, 5, 6, 7, 12]).unwrap();
    assert_eq!(objection(&pad, 0, Red, 3), Some(Objection::Locked));
    assert_eq!(objection(&pad, 1, Red, 9), None);
    make(&mut pad, Move::Penalty { player: 1 }).unwrap();
    assert_eq!(objection(&pad, 1, Red, 9), Some(Objection::Locked));
    make(&mut pad, Move::ErasePenalty { player: 1 }).unwrap();
    assert_eq!(objection(&pad, 1, Red, 9), None, "that mark was a slip");
    cross(&mut pad, 1, Red, &[9, 10]).expect("only the window asks");
}

#[test]
fn a_skipped_box_needs_anyway_and_one_that_was_just_erased_raises_no_objection() {
    let mut pad = blank();
    cross(&mut pad, 0, Red, &[3, 4, 5, 6, 7, 12]).unwrap();
    make(
        &mut pad,
        Move::Erase {
            player: 0,
            row: Red,
            number: 4,
        },
    )
    .unwrap();
    cross(&mut pad, 1, Blue, &[9]).unwrap();
    assert_eq!(objection(&pad, 0, Red, 2), Some(Objection::Skipped));
    assert!(cross(&mut pad, 0, Red, &[4]).is_err());
    let mut later = pad.clone();
    cross(&mut later, 0, Blue, &[9]).unwrap();
    assert_eq!(objection(&later, 0, Red, 4), Some(Objection::Skipped));
    for number in [4, 12] {
        let (mv, against) = pad.cross(0, Layout::Classic.square(Red, number).unwrap());
        assert_eq!((make(&mut pad, mv), against), (Ok(()), None));
    }
    assert_eq!(pad.scores()[0], 28);
}

#[test]
fn a_version_3_record_with_a_cross_that_was_put_back_opens_whole() {
    let text = include_str!("../../../../../tests/fixtures/v3/qwixx-pad.parlor");
    let loaded = crate::games::load(text.as_bytes()).unwrap();
    assert_eq!(loaded.record.to_bytes(), text.as_bytes());
    assert_eq!(
        loaded.record.downcast::<Pad>().unwrap().game().scores(),
        [6, -20]
    );
}
