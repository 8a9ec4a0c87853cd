use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use adw::prelude::*;

use super::{App, run_for};
use crate::bench::saving::endless_games;
use crate::engine::bench::report;
use crate::engine::{AnyRecord, Record};
use crate::games;
use crate::games::heroes::roster::csv::built_in;
use crate::games::quest::coach::{best_turn, yardsticks};
use crate::games::quest::controller::QuestControls;
use crate::games::quest::rules::Quest;
use crate::games::skirmish::rules::{Setup, Skirmish};
use crate::ui::GameController;

const MEASURED: Duration = Duration::from_secs(12);

/// Puts a busy game on every table.
pub fn seat_games(app: &App) {
    let monsters = built_in::monsters()
        .iter()
        .cycle()
        .take(Setup::MAX_MONSTERS)
        .cloned()
        .collect();
    let setup = Setup {
        size: 25,
        party: built_in::heroes().to_vec(),
        monsters,
    };
    let fight: Box<dyn AnyRecord> =
        Box::new(Record::<Skirmish>::new(1, setup).expect("the setup is legal"));
    let players: Vec<_> = (1..=5)
        .map(|seat| serde_json::json!({"name": seat.to_string(), "computer": "easy"}))
        .collect();
    let header = serde_json::json!({"parlor": 1, "game": "qwixx", "seed": 1, "setup": {"rules": "official", "players": players}});
    let qwixx = crate::games::load(header.to_string().as_bytes())
        .expect("the header is sound")
        .record;
    let quest = Box::new(hinted_quest().truncated(0));
    for record in endless_games(200).into_iter().chain([fight, qwixx, quest]) {
        app.shell.controller(record.mode()).continue_with(record);
    }
}

/// Played ahead, so that Hint's search is not counted as part of a frame.
fn hinted_quest() -> Record<Quest> {
    yardsticks::play_out(
        &crate::games::quest::rules::Setup::latest(),
        1,
        best_turn,
        |_, _| {},
    )
}

fn play_on_in_quest(app: &App, whole: &Record<Quest>) {
    let controller: Rc<dyn Any> = app.shell.controller("quest");
    let controller: Rc<GameController<QuestControls>> =
        controller.downcast().expect("this is Quest's mode");
    let played = controller.record().map_or(0, |record| record.moves().len());
    if let Some(mv) = whole
        .moves()
        .get(played)
        .filter(|_| !controller.page_state.busy())
    {
        controller.play(mv.clone());
    }
}

pub fn animations() {
    let app = App::start((1920, 1080), |_| {});
    seat_games(&app);
    let quest = hinted_quest();
    for id in games::ALL.iter().map(|game| game.key) {
        app.shell.show_game(id);
        run_for(Duration::from_secs(1));
        let actions: &[&str] = match id {
            "craps" => &["game.repeat", "game.roll"],
            "forty-two" => &["game.same-bets", "game.deal-everyone"],
            "rock-paper-scissors" => &["game.rock"],
            _ => &[],
        };
        app.activate("game.automatic");
        let mut in_turn = actions.iter().cycle();
        report_frames(
            id,
            time_frames(&app, || {
                if let Some(action) = in_turn.next() {
                    app.activate(action);
                } else if id == "quest" {
                    play_on_in_quest(&app, &quest);
                }
            }),
        );
    }
}

pub fn scroll_log(app: &App) {
    run_for(Duration::from_secs(1));
    let log = app
        .widgets()
        .into_iter()
        .find(|widget| widget.has_css_class("log") && widget.is_mapped())
        .expect("the page has a log");
    log.add_tick_callback(|log, _| {
        let scroll: gtk::Adjustment = log.property("vadjustment");
        scroll.set_value(scroll.value() - 40.0);
        glib::ControlFlow::Continue
    });
    report_frames("  a frame while its log scrolls", time_frames(app, || {}));
}

fn report_frames(label: &str, timings: Vec<Duration>) {
    let slow = timings.iter().filter(|time| time.as_millis() >= 16).count();
    report(
        &format!("{label}: {slow} of {} over 16 ms", timings.len()),
        timings,
    );
}

/// The main thread's CPU time for each frame: all of its work since the last, but the renderer's.
fn time_frames(app: &App, mut keep_playing: impl FnMut()) -> Vec<Duration> {
    let window = app.shell.window().clone();
    let clock = window.frame_clock().expect("the window is on screen");
    let (frames, since) = (
        Rc::new(RefCell::new(Vec::new())),
        Rc::new(Cell::new(thread_time())),
    );
    let (noted, begun) = (frames.clone(), since.clone());
    let handlers = [
        clock.connect_before_paint(|clock| clock.request_phase(gtk::gdk::FrameClockPhase::LAYOUT)),
        // This runs after GTK's own layout, and its snapshots are kept for the paint that follows.
        clock.connect_layout(move |_| {
            if let Some(content) = window.first_child() {
                window.snapshot_child(&content, &gtk::Snapshot::new());
            }
            noted
                .borrow_mut()
                .push(thread_time() - begun.replace(thread_time()));
        }),
        clock.connect_after_paint(move |_| since.set(thread_time())),
    ];
    let start = Instant::now();
    while start.elapsed() < MEASURED {
        keep_playing();
        run_for(Duration::from_millis(100));
    }
    for handler in handlers {
        clock.disconnect(handler);
    }
    frames.take()
}

/// The CPU time of this thread, which the X server sharing its core does not add to.
fn thread_time() -> Duration {
    let mut time = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: it writes to the struct that it is given.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut time) };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}
