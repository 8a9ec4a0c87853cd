use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use adw::prelude::*;

use super::{App, run_for};
use crate::bench::report;
use crate::bench::saving::endless_games;
use crate::rules::GameId;
use crate::rules::skirmish::{Setup, Skirmish};
use crate::store::csv::built_in;
use crate::store::{AnyRecord, Record, begin_record};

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
    let qwixx = begin_record(header.to_string().as_bytes()).expect("the header is sound");
    for record in endless_games(200).into_iter().chain([fight, qwixx]) {
        app.shell.table(record.game_id()).continue_with(record);
    }
}

pub fn animations() {
    let app = App::start((1920, 1080), |_| {});
    seat_games(&app);
    for id in GameId::ALL {
        app.shell.show_game(id);
        run_for(Duration::from_secs(1));
        let actions: &[&str] = match id {
            GameId::Craps => &["game.repeat", "game.roll"],
            GameId::FortyTwo => &["game.same-bets", "game.deal-everyone"],
            GameId::RockPaperScissors => &["game.rock"],
            GameId::Qwixx | GameId::Skirmish => &[],
        };
        app.activate("game.automatic");
        let timings = time_frames(&app, || {
            actions.iter().for_each(|action| app.activate(action))
        });
        let slow = timings.iter().filter(|time| time.as_millis() >= 4).count();
        report(
            &format!("{}, {slow} of {} over 4 ms", id.key(), timings.len()),
            timings,
        );
    }
}

pub fn scroll_log(app: &App) {
    run_for(Duration::from_secs(1));
    let log = app
        .widgets()
        .into_iter()
        .find(|widget| widget.css_name() == "log" && widget.is_mapped())
        .expect("the page has a log");
    log.add_tick_callback(|log, _| {
        let scroll: gtk::Adjustment = log.property("vadjustment");
        scroll.set_value(scroll.value() - 40.0);
        glib::ControlFlow::Continue
    });
    report(
        "our work for a frame while its log scrolls",
        time_frames(app, || {}),
    );
}

/// Times all that the main thread does from one frame to the next: moves, model updates, animation
/// steps, layout and the snapshot. That leaves out only the renderer, which is the GPU's on a desktop.
fn time_frames(app: &App, keep_playing: impl Fn()) -> Vec<Duration> {
    let window = app.shell.window().clone();
    let clock = window.frame_clock().expect("the window is on screen");
    let timings = Rc::new(RefCell::new(Vec::new()));
    let [painted, laid_out] = [(); 2].map(|()| Rc::new(Cell::new(thread_time())));
    let (noted, ready) = (timings.clone(), laid_out.clone());
    let handlers = [
        clock.connect_before_paint(|clock| clock.request_phase(gtk::gdk::FrameClockPhase::LAYOUT)),
        // This runs after GTK's own layout, and its snapshots are kept for the paint that follows.
        clock.connect_layout(move |_| {
            window
                .first_child()
                .inspect(|content| window.snapshot_child(content, &gtk::Snapshot::new()));
            ready.set(thread_time());
        }),
        clock.connect_after_paint(move |_| {
            let work = laid_out.get().checked_sub(painted.replace(thread_time()));
            noted.borrow_mut().extend(work);
        }),
    ];
    let end = Instant::now() + MEASURED;
    while Instant::now() < end {
        keep_playing();
        run_for(Duration::from_millis(100));
    }
    handlers
        .into_iter()
        .for_each(|handler| clock.disconnect(handler));
    timings.take()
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
