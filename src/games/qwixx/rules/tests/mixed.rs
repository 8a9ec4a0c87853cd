//! The corners of the two mixed sheets.

use super::*;

const COLORS: &str = r#"{"rules":"official","sheet":"mixed-colors","players":[{"name":"A"}]}"#;
const NUMBERS: &str = r#"{"rules":"official","sheet":"mixed-numbers","players":[{"name":"A"}]}"#;

fn printed(layout: Layout, row: Row) -> String {
    let name = |square: Square| {
        format!(
            "{}{}",
            ["R", "Y", "G", "B"][square.color().index()],
            square.number()
        )
    };
    layout.squares(row).map(name).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_sheets_are_printed_as_published() {
    assert_eq!(
        Row::ALL.map(|row| printed(Layout::MixedColors, row)),
        [
            "Y2 Y3 Y4 B5 B6 B7 G8 G9 G10 R11 R12",
            "R2 R3 G4 G5 G6 G7 B8 B9 Y10 Y11 Y12",
            "B12 B11 B10 Y9 Y8 Y7 R6 R5 R4 G3 G2",
            "G12 G11 R10 R9 R8 R7 Y6 Y5 B4 B3 B2",
        ]
    );
    assert_eq!(
        Row::ALL.map(|row| printed(Layout::MixedNumbers, row)),
        [
            "R10 R6 R2 R8 R3 R4 R12 R5 R9 R7 R11",
            "Y9 Y12 Y4 Y6 Y7 Y2 Y5 Y8 Y11 Y3 Y10",
            "G8 G2 G10 G12 G6 G9 G7 G4 G5 G11 G3",
            "B5 B7 B11 B9 B12 B3 B8 B10 B2 B6 B4",
        ]
    );
    for layout in Layout::ALL {
        for square in layout.all_squares() {
            assert_eq!(layout.square(square.row(), square.number()), Some(square));
            assert_eq!(
                layout.colored_square(square.color(), square.number()),
                Some(square)
            );
        }
    }
}

#[test]
fn a_colored_die_crosses_its_color_in_any_row_and_the_score_goes_by_row() {
    let mut game = start(COLORS);
    game.roll([1, 2, 1, 6, 6, 6]);
    game.white(0, Red).unwrap();
    assert!(
        matches!(game.color(Red, 4), Err(Error::NotColorSum(..))),
        "it is yellow"
    );
    game.color(Red, 7).unwrap();
    assert_eq!(game.board.score(0), 3, "a yellow and a blue box in one row");
    game.roll([1, 2, 1, 6, 6, 6]);
    game.white(0, None).unwrap();
    game.color(Yellow, 2).unwrap();
    assert_eq!(game.board.score(0), 4);
}

#[test]
fn a_lock_removes_its_die_at_once_while_its_color_stays_open_to_the_white_sum() {
    let mut game = start(COLORS);
    game.all_cross_five(Red);
    game.roll([6, 6, 4, 1, 1, 1]);
    assert_eq!(game.mark(Blue, 10), Mark::Upcoming);
    game.white(0, Red).unwrap();
    assert_eq!(game.color(Blue, 10), Err(Error::DieHasLeft(Red)));
    assert_eq!(
        game.color(Red, 7),
        Err(Error::RowClosed(Red)),
        "its blue die is still there"
    );
    game.pass_color();
    game.roll([5, 5, 5, 1, 1, 1]);
    assert_eq!(game.board.dice().unwrap().faces()[2], None);
    game.white(0, Blue).unwrap();
    assert_eq!(game.board.score(0), 28 + 1);
}

#[test]
fn mixed_numbers_go_by_place_and_lock_with_their_last_box() {
    let mut game = start(NUMBERS);
    game.roll_sum(12);
    game.white(0, Red).unwrap();
    assert!(matches!(game.color(Red, 2), Err(Error::LeftOfCross(_))));
    game.color(Red, 7).unwrap();
    assert!(!game.board.is_closed(Red), "12 is no last box here");
    game.roll_sum(4);
    assert_eq!(
        game.white(0, Blue),
        Err(Error::TooFewCrosses { missing: 5 })
    );

    let mut game = start(NUMBERS);
    game.all_cross_five(Blue);
    game.all_cross(Layout::MixedNumbers.square(Blue, 4).unwrap());
    assert_eq!(
        (game.board.is_closed(Blue), game.board.score(0)),
        (true, 28)
    );
    assert_eq!(
        game.report()["players"][0]["crosses"]["blue"],
        json!([5, 7, 11, 9, 12, 4])
    );
}

#[test]
fn practice_has_only_the_classic_sheet() {
    let setup = serde_json::from_str(&COLORS.replace("official", "practice")).unwrap();
    assert_eq!(Qwixx::new(&setup), Err(Error::MixedSheetsAreOfficial));
}
