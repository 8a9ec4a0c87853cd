use std::sync::atomic::AtomicBool;

use super::date::{Date, Now};
use super::diary::{Diary, Try};
use crate::app::{modes, opening};
use crate::engine::{Digest, Marks, TodayMark};
use crate::testing::app::{TestApp, window_test};

fn on(number: u32) -> Now {
    Now {
        date: Date::new(number).unwrap(),
        utc_offset: 0,
    }
}

fn played(days: &[(u32, i32)]) -> Diary {
    let game = |&(seed, utc_offset)| {
        let marks = Marks {
            today: Some(TodayMark {
                counts: true,
                utc_offset,
            }),
            ..Marks::default()
        };
        Try {
            digest: Digest {
                seed,
                marks,
                is_over: true,
                ..Digest::default()
            },
            path: None,
        }
    };
    Diary(days.iter().map(game).collect())
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let diary = played(&[
        (20261228, 0),
        (20261230, 0),
        (20261231, 0),
        (20270101, 0),
        (20270101, 0),
    ]);
    assert_eq!(
        [20270101, 20270102, 20270103].map(|date| diary.streak(on(date))),
        [3, 3, 0]
    );
    assert_eq!(diary.streak(on(20261201)), 3, "the clock was set back");
    let across_the_date_line = played(&[(20270101, -480), (20270103, 660)]);
    assert_eq!(
        across_the_date_line.streak(Now {
            utc_offset: 660,
            ..on(20270104)
        }),
        2
    );
}

#[test]
fn practice_and_copies_are_no_days_played() {
    let mut diary = played(&[(20270101, 0), (20270102, 0), (20270103, 0), (7, 0)]);
    diary.0[0].digest.marks.copied = Some(3);
    diary.0[1].digest.marks.today = Some(TodayMark::default());
    diary.0[2].digest.is_over = false;
    assert!(diary.days_played().is_empty());
}

/// `tests/replay.rs` pins the pars of Qwixx, whose solver needs an optimized build.
#[test]
fn a_date_always_has_the_same_games_and_par() {
    let daily = |mode| modes::get(mode).mode.daily.unwrap();
    let par = (daily("today-quest").par)(20270131, &AtomicBool::new(false)).unwrap();
    assert_eq!(par.scores[0].value, 514);
    let mut qwixx = (daily("today-qwixx").begin)(20270131);
    qwixx.play_line(br#"{"do":"roll"}"#).unwrap();
    assert_eq!(
        qwixx.last_move_json()["dice"],
        serde_json::json!([2, 6, 1, 6, 3, 2])
    );
}

fn open_today(app: &TestApp, clock: fn() -> Now) {
    app.shell.today().clock.set(clock);
    app.window().pages().pop_to_tag("home");
    app.activate("app.today");
    wait_for_diary(app);
}

fn wait_for_diary(app: &TestApp) {
    app.wait_until("the diary is read", || app.shell.today().is_ready());
}

/// Rolls and passes until the fourth penalty, or for so many turns.
fn pass_turns(app: &TestApp, turns: usize) {
    for action in ["game.roll", "game.pass-white", "game.pass-color"]
        .into_iter()
        .cycle()
        .take(3 * turns)
    {
        if app.is_enabled(action, None) {
            app.activate(action);
        }
    }
}

#[test]
fn a_game_under_way_at_midnight_counts_for_its_day_and_only_the_first_try_does() {
    window_test(|app| {
        let marks = |app: &TestApp| {
            app.shell
                .controller("today-qwixx")
                .copy_of_record()
                .unwrap()
                .marks()
        };
        open_today(app, || on(20270131));
        app.assert_all_named();
        app.activate_with("today.play", "today-qwixx");
        pass_turns(app, 1);
        app.activate("game.roll");
        assert!(marks(app).is_unaided() && !app.is_enabled("game.hint", None));
        assert!(app.shell.controller("qwixx").copy_of_record().is_none());

        open_today(app, || on(20270201));
        app.activate_with("today.play", "today-qwixx");
        pass_turns(app, 4);
        open_today(app, || on(20270201));
        app.assert_shows("1 day in a row");
        app.activate_with("today.pick", 20270131_u32);
        app.click("Continue");
        pass_turns(app, 4);

        app.restart();
        open_today(app, || on(20270201));
        app.assert_shows("2 days in a row");
        assert!(
            app.shell
                .today()
                .model
                .shared_text()
                .unwrap()
                .starts_with("Parlor, 2027-02-01\nQwixx · ")
        );
        app.click("Practice Again");
        assert!(marks(app).is_practice());
        app.assert_shows("Practice Game · No. 20270201");
    });
}

#[test]
fn the_page_opens_on_the_present_day_whichever_was_picked_before() {
    window_test(|app| {
        let chosen = || app.shell.today().model.days().unwrap().chosen.number();
        open_today(app, || on(20270201));
        app.activate_with("today.pick", 20270131_u32);
        app.activate_with("today.play", "today-qwixx");
        app.activate("app.today");
        wait_for_diary(app);
        assert_eq!(chosen(), 20270131);
        open_today(app, || on(20270201));
        assert_eq!(chosen(), 20270201);
    });
}

#[test]
fn going_on_from_a_finished_try_asks_before_it_replaces_an_ordinary_game() {
    window_test(|app| {
        let fixture = crate::testing::fixture("qwixx");
        let opening: String = fixture.split_inclusive('\n').take(4).collect();
        let ordinary = app.shell.controller("qwixx");
        ordinary
            .clone()
            .continue_with(crate::games::load(opening.as_bytes()).unwrap().record);
        open_today(app, || on(20270131));
        app.activate_with("today.play", "today-qwixx");
        pass_turns(app, 4);
        open_today(app, || on(20270131));
        app.click("Step Through");
        app.activate("review.continue");
        app.assert_shows("Continue From Here?");
        assert_ne!(ordinary.copy_of_record().unwrap().seed(), 20270131);
        app.click("Continue");
        assert_eq!(ordinary.copy_of_record().unwrap().seed(), 20270131);
    });
}

#[test]
fn an_opened_record_is_not_todays_game() {
    window_test(|app| {
        let path = app.folder().join("forged.parlor");
        let header = r#"{"parlor":2,"game":"qwixx","seed":20270131,"setup":{"rules":"official","players":[{"name":"A"}]},"marks":{"today":{"counts":true}}}"#;
        std::fs::write(
            &path,
            format!("{header}\n{{\"do\":\"roll\",\"dice\":[1,1,1,1,1,1]}}\n"),
        )
        .unwrap();
        opening::open(&app.shell, &gio::File::for_path(path));
        app.wait_until("it is shown", || app.shell.visible_game() == Some("qwixx"));
        assert_eq!(
            app.shell
                .controller("qwixx")
                .copy_of_record()
                .unwrap()
                .marks(),
            Marks {
                copied: Some(1),
                ..Marks::default()
            }
        );
        assert!(app.window().pages().find_page("today-qwixx").is_none());
    });
}
