mod mixed;
mod pad;

use proptest::prelude::*;
use serde_json::json;

use super::Row::{Blue, Green, Red, Yellow};
use super::*;
use crate::engine::AnyRecord;
use crate::testing::{check_laws, random_record, record, seeded};

const SOLO: &str = r#"{"rules":"official","players":[{"name":"A"}]}"#;
const PRACTICE: &str = r#"{"rules":"practice","players":[{"name":"A"}]}"#;
const STRICT: &str = r#"{"rules":"practice","five_crosses":true,"players":[{"name":"A"}]}"#;
const DUEL: &str = r#"{"rules":"official","players":[{"name":"A"},{"name":"B"}]}"#;
const TRIO: &str =
    r#"{"rules":"official","players":[{"name":"A"},{"name":"B"},{"name":"C","computer":"easy"}]}"#;

fn start(setup: &str) -> Qwixx {
    record::<Qwixx>(setup, &[]).game().clone()
}

impl Qwixx {
    fn make(&mut self, mv: Move) -> Result<Vec<Event>, Error> {
        let played = self.play(mv, &mut Chance::for_draw(0, 0));
        played.map(|played| played.events)
    }

    /// Rolls a white sum, with every colored die showing 1.
    fn roll_sum(&mut self, sum: u8) {
        self.roll([sum / 2, sum - sum / 2, 1, 1, 1, 1]);
    }

    fn roll(&mut self, faces: [u8; 6]) {
        self.make(Move::Roll {
            dice: Some(faces.map(Some)),
            own: false,
        })
        .unwrap();
    }

    fn white(&mut self, player: usize, row: impl Into<Option<Row>>) -> Result<Vec<Event>, Error> {
        self.make(Move::White {
            player,
            row: row.into(),
        })
    }

    fn color(&mut self, row: Row, number: u8) -> Result<Vec<Event>, Error> {
        self.make(Move::Color {
            row: Some(row),
            number: Some(number),
        })
    }

    fn pass_color(&mut self) -> Vec<Event> {
        self.make(Move::Color {
            row: None,
            number: None,
        })
        .unwrap()
    }

    /// A turn in which everyone crosses the same box with the white dice.
    fn all_cross(&mut self, square: Square) {
        self.roll_sum(square.number());
        for player in 0..self.players().len() {
            self.white(player, square.row()).unwrap();
        }
        if !self.is_over() {
            self.pass_color();
        }
    }

    fn all_cross_five(&mut self, row: Row) {
        self.board
            .layout()
            .squares(row)
            .take(5)
            .for_each(|square| self.all_cross(square));
    }

    fn mark(&self, row: Row, number: u8) -> Mark {
        self.board
            .mark(0, self.board.layout().square(row, number).unwrap())
    }
}

#[test]
fn setups_are_checked() {
    let refusal = |rules, five_crosses, players| {
        let players = vec![json!({"name": "A"}); players];
        let setup = json!({"rules": rules, "five_crosses": five_crosses, "players": players});
        Qwixx::new(&serde_json::from_value(setup).unwrap()).err()
    };
    assert_eq!(refusal("official", false, 5), None);
    assert_eq!(refusal("official", false, 0), Some(Error::PlayerCount));
    assert_eq!(refusal("official", false, 6), Some(Error::PlayerCount));
    assert_eq!(
        refusal("official", true, 1),
        Some(Error::OptionIsForPractice)
    );
    assert_eq!(refusal("practice", true, 2), Some(Error::PracticeIsSolo));
}

#[test]
fn a_turn_is_reported_as_the_format_says() {
    let mut moves = vec![
        r#"{"do":"roll","dice":[3,4,1,2,6,5]}"#,
        r#"{"do":"white","player":1,"row":"green"}"#,
    ];
    let state = record::<Qwixx>(DUEL, &moves).state_json(false);
    assert_eq!(
        (&state["phase"], &state["waiting"]),
        (&json!("white"), &json!([0]))
    );
    moves.extend([
        r#"{"do":"white","player":0,"row":"blue"}"#,
        r#"{"do":"color","row":"red","number":4}"#,
    ]);
    let sheet = |red: &[u8], green: &[u8], blue: &[u8], score| {
        let crosses = json!({"red": red, "yellow": [], "green": green, "blue": blue});
        json!({"crosses": crosses, "penalties": 0, "score": score})
    };
    let players = [sheet(&[4], &[], &[7], 2), sheet(&[], &[7], &[], 1)];
    assert_eq!(
        record::<Qwixx>(DUEL, &moves).state_json(false),
        json!({"phase": "roll", "active": 1, "waiting": [], "closed": [], "players": players, "over": false})
    );
}

#[test]
fn malformed_moves_are_refused() {
    let mut game = record::<Qwixx>(SOLO, &[]);
    let mut refuses = |line: &str| game.play_line(line.as_bytes()).is_err();
    assert!(refuses(r#"{"do":"roll","dice":[1,2,3,4,5]}"#));
    assert!(refuses(r#"{"do":"roll","dice":[1,2,3,4,5,7]}"#));
    assert!(refuses(r#"{"do":"roll","dice":[1,2,null,4,5,6]}"#));
    assert!(!refuses(r#"{"do":"roll","dice":[1,2,3,4,5,6]}"#));
    assert!(refuses(r#"{"do":"white","player":0,"rwo":"red"}"#));
    assert!(refuses(r#"{"do":"white","player":9}"#));
    assert!(!refuses(r#"{"do":"white","player":0,"row":null}"#));
    assert!(refuses(r#"{"do":"color","row":"red"}"#));
    assert!(refuses(r#"{"do":"color","row":"red","number":13}"#));
}

#[test]
fn steps_come_in_order() {
    let mut game = start(DUEL);
    assert_eq!(game.white(0, Red), Err(Error::RollFirst));
    game.roll_sum(6);
    assert_eq!(game.color(Red, 4), Err(Error::WhiteFirst));
    game.white(1, None).unwrap();
    assert_eq!(game.white(1, Red), Err(Error::AlreadyDecided));
    assert_eq!(game.make(Move::ROLL), Err(Error::WhiteFirst));
    game.white(0, None).unwrap();
    assert_eq!(game.make(Move::ROLL), Err(Error::ColorFirst));
    assert_eq!(game.board.step_of(1), Err(Error::NotActive));
}

#[test]
fn the_color_step_is_judged_after_the_white_cross() {
    let mut game = start(SOLO);
    game.roll_sum(6);
    assert_eq!(game.mark(Red, 6), Mark::Offered(Step::White));
    assert_eq!(game.mark(Red, 4), Mark::Upcoming);
    game.white(0, Red).unwrap();
    assert_eq!(
        [4, 6, 7].map(|number| game.mark(Red, number)),
        [Mark::Lost, Mark::Crossed, Mark::Open]
    );
    assert_eq!(game.mark(Green, 4), Mark::Offered(Step::Color));
    assert!(matches!(game.color(Red, 4), Err(Error::LeftOfCross(_))));
    assert!(matches!(game.color(Green, 5), Err(Error::NotColorSum(..))));
    game.color(Green, 4).unwrap();
    assert_eq!(
        game.mark(Green, 2),
        Mark::Lost,
        "five crosses are out of reach"
    );
}

#[test]
fn only_an_idle_active_player_is_penalized_and_the_fourth_time_ends_the_game() {
    let mut game = start(DUEL);
    for turn in 0..7 {
        game.roll_sum(7);
        game.white(0, None).unwrap();
        game.white(1, None).unwrap();
        assert_eq!(game.pass_color()[1], Event::Penalized { player: turn % 2 });
    }
    assert!(game.is_over());
    assert_eq!([game.board.score(0), game.board.score(1)], [-20, -15]);
}

#[test]
fn the_last_box_needs_five_crosses_except_in_plain_practice() {
    for (setup, refusal) in [(SOLO, true), (STRICT, true), (PRACTICE, false)] {
        let mut game = start(setup);
        Layout::Classic
            .squares(Red)
            .take(4)
            .for_each(|square| game.all_cross(square));
        game.roll_sum(12);
        let expected = refusal.then_some(Error::TooFewCrosses { missing: 1 });
        assert_eq!(game.white(0, Red).err(), expected);
    }
}

#[test]
fn only_an_official_lock_adds_a_cross_and_removes_the_die() {
    for (setup, score, red_die) in [(SOLO, 28, None), (STRICT, 21, Some(1))] {
        let mut game = start(setup);
        game.all_cross_five(Red);
        game.all_cross(Layout::Classic.square_at(Red, LAST_PLACE));
        assert_eq!(game.board.score(0), score);
        game.roll_sum(8);
        assert_eq!(game.board.dice().unwrap().faces()[2], red_die);
    }
}

#[test]
fn practice_ends_when_all_four_rows_are_closed() {
    let mut game = start(PRACTICE);
    for row in Row::ALL {
        assert!(!game.is_over());
        game.all_cross(Layout::Classic.square_at(row, LAST_PLACE));
    }
    assert!(game.is_over());
    assert_eq!(game.board.score(0), 4);
}

#[test]
fn several_players_lock_one_row_on_one_roll_and_it_closes_for_the_color_step() {
    let mut game = start(TRIO);
    game.all_cross_five(Green);
    game.roll_sum(2);
    game.white(0, Green).unwrap();
    assert_eq!(game.board.score(0), 28);
    assert!(!game.board.is_closed(Green));
    game.white(1, Green).unwrap();
    assert_eq!(game.white(2, None).unwrap()[1], Event::Closed(Green));
    assert_eq!(game.color(Green, 2), Err(Error::RowClosed(Green)));
    assert_eq!(game.board.leaders().collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn a_white_step_that_ends_the_game_leaves_no_color_step_and_no_penalty() {
    let mut game = start(TRIO);
    game.all_cross_five(Red);
    game.all_cross_five(Yellow);
    game.roll_sum(12);
    assert_eq!(game.board.active(), 1);
    game.white(0, Red).unwrap();
    game.white(2, Yellow).unwrap();
    assert!(!game.is_over());
    let events = game.white(1, None).unwrap();
    assert_eq!(events[1..3], [Event::Closed(Red), Event::Closed(Yellow)]);
    assert_eq!(game.board.sheets()[1].penalties(), 0);
    assert_eq!(game.color(Blue, 7), Err(Error::Over));

    let mut tally = Tally::default();
    Qwixx::tally(&events[3], &mut tally);
    assert_eq!(
        (tally.sum("contests"), tally.sum("wins")),
        (1, 1),
        "a shared win"
    );
    assert_eq!(tally.sum("games"), 1);
}

#[test]
fn a_computers_choice_cannot_be_undone() {
    let mut moves = vec![r#"{"do":"roll"}"#, r#"{"do":"white","player":0}"#];
    assert_eq!(record::<Qwixx>(TRIO, &moves).open_moves(), 1);
    moves.push(r#"{"do":"white","player":2}"#);
    assert_eq!(record::<Qwixx>(TRIO, &moves).open_moves(), 0);
}

#[test]
fn the_version_1_fixture_plays_to_its_end_and_is_saved_unchanged() {
    let text = include_bytes!("../../../../../tests/fixtures/v1/qwixx.parlor").as_slice();
    let record = crate::games::load(text).unwrap().record;
    assert_eq!(record.to_bytes(), text);
    let game = record.downcast::<Qwixx>().unwrap().game().clone();
    assert!(game.is_over());
    assert_eq!(
        [0, 1, 2, 3, 4].map(|seat| game.board.score(seat)),
        [67, 31, 18, 24, 34]
    );
}

#[test]
fn the_version_2_fixture_plays_to_its_end_and_is_saved_unchanged() {
    let text = include_bytes!("../../../../../tests/fixtures/v2/qwixx.parlor").as_slice();
    let record = crate::games::load(text).unwrap().record;
    assert_eq!(record.to_bytes(), text);
    let game = record.downcast::<Qwixx>().unwrap().game().clone();
    assert_eq!([0, 1, 2].map(|seat| game.board.score(seat)), [77, 49, 94]);
    assert_eq!((game.rematch().first, game.wins()), (0, vec![1, 0, 2]));
}

#[test]
fn who_starts_and_the_wins_are_checked() {
    let with = |keys: &str| {
        Qwixx::new(&serde_json::from_str(&DUEL.replacen('{', &format!("{{{keys},"), 1)).unwrap())
    };
    assert_eq!(with(r#""first":1"#).unwrap().board.active(), 1);
    assert_eq!(with(r#""first":2"#), Err(Error::NoSuchPlayer));
    assert_eq!(with(r#""wins":[1]"#), Err(Error::WinsPerPlayer));
}

#[test]
fn own_dice_hide_nothing_so_their_rolls_are_not_final() {
    let moves = [
        r#"{"do":"roll","dice":[1,2,3,4,5,6],"own":true}"#,
        r#"{"do":"white","player":2}"#,
    ];
    assert_eq!(record::<Qwixx>(TRIO, &moves).open_moves(), 2);
    assert_eq!(
        start(SOLO).make(Move::Roll {
            dice: None,
            own: true
        }),
        Err(Error::OwnDiceMissing)
    );
}

fn any_setup() -> impl Strategy<Value = Setup> {
    let setups = prop::sample::select(vec![SOLO, PRACTICE, STRICT, DUEL, TRIO]);
    (setups, prop::sample::select(&Layout::ALL), 0..3_usize).prop_map(|(setup, sheet, first)| {
        let setup: Setup = serde_json::from_str(setup).unwrap();
        let sheet = if setup.rules == Edition::Official {
            sheet
        } else {
            Layout::Classic
        };
        Setup {
            sheet,
            first: first % setup.players.len(),
            ..setup
        }
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_laws_of_every_game_hold(setup in any_setup(), seed: u32) {
        check_laws::<Qwixx>(&setup, seed, 90);
    }

    #[test]
    fn the_marks_and_the_list_of_choices_agree(setup in any_setup(), seed: u32) {
        let record = random_record::<Qwixx>(&setup, seed, 200);
        let mut game = record.opening().clone();
        for mv in record.moves() {
            game.make(*mv).unwrap();
            let board = game.board;
            for player in 0..setup.players.len() {
                for square in setup.sheet.all_squares() {
                    let listed = board.choices(player).any(|choice| choice.square == Some(square));
                    prop_assert_eq!(listed, matches!(board.mark(player, square), Mark::Offered(_)));
                }
            }
        }
    }
}
