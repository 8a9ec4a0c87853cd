use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::{Duration, SystemTime};

use adw::prelude::*;

use super::date::{Date, Now};
use super::diary::Diary;
use crate::app::survey::{Place, Summary};
use crate::app::{modes, opening};
use crate::engine::{AnyRecord, Described, Digest, Marks, Record};
use crate::games::quest::rules::{Level, Move, Quest, Setup};
use crate::games::qwixx::controller::QwixxControls;
use crate::testing::app::{TestApp, window_test};
use crate::testing::full_disk;
use crate::ui::DailyControls;

fn on(number: u32) -> Now {
    Now {
        date: Date::new(number).unwrap(),
        utc_offset: 0,
        until_midnight: Duration::from_secs(3600),
    }
}

fn tries(days: &[(u32, i32)]) -> Vec<Summary> {
    let game = |&(seed, utc_offset)| Summary {
        digest: Digest {
            seed,
            marks: Marks::first_try(utc_offset),
            is_over: true,
            ..Digest::default()
        },
        last_played: SystemTime::UNIX_EPOCH,
        place: Place::File(PathBuf::new()),
        is_damaged: false,
        is_played: true,
        twins: Vec::new(),
    };
    days.iter().map(game).collect()
}

#[test]
fn the_streak_is_the_run_that_includes_today_or_yesterday() {
    let days = [20261228, 20261230, 20261231, 20270101, 20270101, 20280101];
    let diary = Diary::new(tries(&days.map(|day| (day, 0))));
    assert_eq!(
        [20261201, 20261231, 20270101, 20270102, 20270103].map(|date| diary.streak(on(date))),
        [0, 3, 3, 3, 0]
    );
    assert_eq!(diary.longest_streak(), 3);
    let across_the_date_line = Diary::new(tries(&[(20270101, -480), (20270103, 660)]));
    assert_eq!(
        across_the_date_line.streak(Now {
            utc_offset: 660,
            ..on(20270104)
        }),
        2
    );
}

#[test]
fn uncounted_tries_and_copies_are_no_days_played() {
    let mut games = tries(&[(20270101, 0), (20270102, 0), (20270103, 0), (7, 0)]);
    games[0].digest.marks.copied = Some(3);
    games[1].digest.marks = Marks::default().as_uncounted();
    games[2].digest.is_over = false;
    assert!(Diary::new(games).days_played().is_empty());
}

/// `tests/replay.rs` pins the pars of Qwixx, whose solver needs an optimized build.
#[test]
fn a_date_always_has_the_same_games_and_par() {
    let daily = |mode| modes::get(mode).mode.daily.unwrap();
    let quest = (daily("today-quest").begin)(20270131, None);
    let par = (daily("today-quest").par)(&*quest, &AtomicBool::new(false)).unwrap();
    assert_eq!(par.downcast::<Quest>().unwrap().game().score(), 514);
    let mut qwixx = (daily("today-qwixx").begin)(20270131, None);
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
        open_today(app, || on(20270131));
        app.assert_all_named();
        app.activate_with("today.play", "today-qwixx");
        pass_turns(app, 1);
        app.activate("game.roll");
        assert!(marks_in_play(app).is_unaided() && !app.is_enabled("game.hint", None));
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
        app.click("Play Again");
        assert!(marks_in_play(app).is_uncounted());
        app.assert_shows("Not Counted · No. 20270201");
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

fn marks_in_play(app: &TestApp) -> Marks {
    let record = app.shell.controller("today-qwixx").copy_of_record();
    record.unwrap().marks()
}

fn finish_a_day(app: &TestApp, clock: fn() -> Now) {
    open_today(app, clock);
    app.activate_with("today.play", "today-qwixx");
    pass_turns(app, 4);
}

fn past_files(app: &TestApp) -> Vec<PathBuf> {
    let files = fs::read_dir(app.folder().join("parlor/history/today")).unwrap();
    files.map(|file| file.unwrap().path()).collect()
}

#[test]
fn the_try_that_counts_cannot_be_begun_again_until_it_is_over() {
    window_test(|app| {
        open_today(app, || on(20270131));
        app.activate_with("today.play", "today-qwixx");
        app.keys("ctrl+n");
        assert!(marks_in_play(app).is_first_try() && !app.is_enabled("game.start", None));
        pass_turns(app, 4);
        app.keys("ctrl+n");
        assert!(marks_in_play(app).is_uncounted());
    });
}

#[test]
fn a_damaged_try_is_marked_keeps_its_day_and_is_left_as_it_is() {
    window_test(|app| {
        finish_a_day(app, || on(20270131));
        finish_a_day(app, || on(20270201));
        let file = past_files(app).remove(0);
        let damaged = fs::read_to_string(&file)
            .unwrap()
            .replacen("color", "col\0r", 1);
        fs::write(&file, &damaged).unwrap();
        fs::write(file.with_file_name("junk.parlor"), "junk").unwrap();
        open_today(app, || on(20270201));
        app.assert_shows("2 days in a row");
        app.wait_until("the banner has slid in", || app.shows("junk.parlor"));
        app.activate_with("today.pick", 20270131_u32);
        app.assert_shows("Damaged file.");
        app.click("Play Again");
        assert!(marks_in_play(app).is_uncounted());
        assert_eq!(fs::read_to_string(&file).unwrap(), damaged);
    });
}

#[test]
fn an_earlier_state_of_a_finished_try_does_not_count_again() {
    window_test(|app| {
        finish_a_day(app, || on(20270131));
        let save = app.folder().join("parlor/current/today-qwixx.parlor");
        let finished = fs::read_to_string(&save).unwrap();
        let earlier: String = finished.split_inclusive('\n').take(4).collect();
        let conflict = save.with_file_name("sync-conflict.parlor");
        fs::write(&conflict, &earlier).unwrap();
        open_today(app, || on(20270131));
        assert!(app.shows("Play Again") && !app.shows("Continue"));

        // A sync tool may just as well leave the earlier state in the save's place.
        app.shell.show_game("today-qwixx");
        fs::write(&conflict, &finished).unwrap();
        fs::write(&save, &earlier).unwrap();
        app.restart();
        app.wait_until("it does not count", || marks_in_play(app).is_uncounted());
        open_today(app, || on(20270131));
        app.assert_shows("1 day in a row");
    });
}

#[test]
fn a_result_that_could_not_be_saved_stays_on_the_page() {
    window_test(|app| {
        full_disk::set_space(Some(0));
        finish_a_day(app, || on(20270131));
        app.activate("game.again");
        open_today(app, || on(20270131));
        full_disk::set_space(None);
        app.assert_shows("−20 points");
        app.assert_shows("1 day in a row");
    });
}

#[test]
fn the_page_turns_over_at_midnight() {
    static DATE: AtomicU32 = AtomicU32::new(20270131);
    window_test(|app| {
        open_today(app, || Now {
            until_midnight: Duration::from_millis(50),
            ..on(DATE.load(Ordering::Relaxed))
        });
        app.assert_shows("January 31");
        DATE.store(20270201, Ordering::Relaxed);
        app.wait_until("the next day is on show", || app.shows("February 1"));
    });
}

#[test]
fn the_calendar_is_one_stop_with_arrow_keys_and_the_page_can_be_heard() {
    window_test(|app| {
        open_today(app, || on(20270202));
        app.wait_for_layout();
        app.keys("Tab Tab Tab Tab");
        for (key, day) in [
            ("Right", "2"),
            ("Up", "26"),
            ("Left", "25"),
            ("Page_Up", "25"),
        ] {
            app.keys(key);
            assert_eq!(app.focused(), day, "{key}");
        }
        assert!(app.hear("Return").contains("Par"));
        assert!(
            app.hear("f")
                .contains("Friday, December 25, 2026. Finish a game")
        );
        app.keys("Tab");
        assert!(app.focused().parse::<u32>().is_err());
    });
}

#[test]
fn deleting_the_game_on_show_leads_back_to_today() {
    window_test(|app| {
        finish_a_day(app, || on(20270131));
        app.activate("app.statistics");
        app.wait_until("it is listed", || app.shows("Games"));
        app.activate_with("history.delete", 0_u32);
        app.assert_shows("no longer counts toward your streak");
        app.window().pages().pop();
        app.wait_until("Today is on show", || app.shows("Finish a game to begin"));
    });
}

#[test]
fn par_comes_from_the_trys_own_setup_is_on_its_page_and_can_be_watched_afterward() {
    window_test(|app| {
        let setup = Setup {
            level: Level::Easy,
            single: true,
            ..Setup::default()
        };
        let mut tried = Record::<Quest>::new(20270201, setup.clone()).unwrap();
        tried.set_marks(Marks::first_try(0));
        let par = format!(
            "Par: {}",
            tried
                .par(&AtomicBool::new(false))
                .unwrap()
                .game()
                .standing()
        );
        let controller = app.shell.controller("today-quest");
        controller.continue_with(Box::new(tried.clone()));
        open_today(app, || on(20270201));
        app.wait_until("the card has par", || app.shows(&par));
        app.activate_with("today.play", "today-quest");
        app.wait_until("the game has par", || app.shows(&par));
        assert!(!app.is_enabled("game.watch-par", None));

        while !tried.is_over() {
            tried
                .play(tried.game().forced_move().unwrap_or(Move::END_TURN))
                .unwrap();
        }
        controller.continue_with(Box::new(tried));
        app.wait_until("the ending has par", || {
            app.shows(&format!("{par} · Short of par"))
        });
        app.click("Watch Par");
        assert!(app.texts().contains(&"Quest: Par".to_owned()));
        open_today(app, || on(20270201));
        app.wait_until("the card has par", || app.shows(&par));
        app.assert_shows("Longest streak: 1 day");
        app.assert_shows("New games in 60 minutes");
        assert!(
            app.shell
                .today()
                .model
                .shared_text()
                .unwrap()
                .contains(&par)
        );
        app.activate_with("today.watch-par", "today-quest");
        app.wait_until("par is on show", || app.shows("Quest: Par"));
        open_today(app, || on(20270201));
        app.activate_with("today.play", "today-quest");
        let again = controller
            .copy_of_record()
            .unwrap()
            .downcast::<Quest>()
            .unwrap();
        assert!(again.marks().is_uncounted() && *again.setup() == setup);
    });
}

#[test]
fn a_game_that_has_never_been_played_offers_its_guide_first() {
    window_test(|app| {
        let offers = || {
            app.texts()
                .iter()
                .filter(|text| *text == "Learn to Play")
                .count()
        };
        app.shell.context.settings.reset("qwixx-guide");
        open_today(app, || on(20270131));
        app.wait_for_layout();
        assert_eq!((offers(), &*app.focused()), (2, "Learn to Play"));
        app.keys("space");
        app.assert_shows("You score by crossing off numbers");
        app.activate("game.roll");
        assert!(
            app.open::<QwixxControls>()
                .start(QwixxControls::daily_setup(0))
        );
        open_today(app, || on(20270131));
        assert_eq!(offers(), 1, "Qwixx is in the history");
    });
}
