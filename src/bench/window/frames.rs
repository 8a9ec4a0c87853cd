use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use adw::prelude::*;

use super::{App, run_for};
use crate::bench::saving::endless_games;
use crate::engine::bench::report;
use crate::engine::{AnyRecord, Record};
use crate::games;
use crate::games::skirmish::roster::csv::built_in;
use crate::games::skirmish::rules::{Setup, Skirmish};
use crate::ui::GameFrame;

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
    for record in endless_games(200).into_iter().chain([fight, qwixx]) {
        app.shell.controller(record.mode()).continue_with(record);
    }
}

pub fn animations() {
    let app = App::start((1920, 1080), |_| {});
    seat_games(&app);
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
        let frames = time_frames(&app, || {
            _ = in_turn.next().map(|action| app.activate(action))
        });
        let in_motion = frames.iter().filter(|frame| frame.is_in_motion);
        report_frames(
            &format!("{}, our work in motion", id),
            in_motion.map(|frame| frame.own),
        );
        report_frames(
            "  all work in all frames",
            frames.iter().map(|frame| frame.whole),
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
    let frames = time_frames(app, || {});
    report_frames(
        "  all work while its log scrolls",
        frames.iter().map(|frame| frame.whole),
    );
}

/// The main thread's CPU time from one frame to the next.
#[derive(Clone, Copy, Default)]
struct Work {
    /// Moves, model and widget updates, animation steps, and the snapshot with its painting.
    own: Duration,
    /// That, and GTK's styling, text shaping and layout: everything but the renderer.
    whole: Duration,
    /// False once the page has gone back to the player.
    is_in_motion: bool,
}

/// Sorts the time since it was last asked into the frame under way.
#[derive(Default)]
struct Stopwatch {
    since: Cell<Duration>,
    frames: RefCell<Vec<Work>>,
    frame: Cell<Work>,
}

impl Stopwatch {
    fn lap(&self) -> Duration {
        let now = thread_time();
        now - self.since.replace(now)
    }

    fn count(&self, is_own: bool) {
        let time = self.lap();
        self.frame.update(|frame| Work {
            own: frame.own + time * u32::from(is_own),
            whole: frame.whole + time,
            ..frame
        });
    }
}

fn report_frames(label: &str, timings: impl Iterator<Item = Duration>) {
    let timings: Vec<_> = timings.collect();
    let slow = timings.iter().filter(|time| time.as_millis() >= 4).count();
    report(
        &format!("{label}: {slow} of {} over 4 ms", timings.len()),
        timings,
    );
}

fn time_frames(app: &App, mut keep_playing: impl FnMut()) -> Vec<Work> {
    let window = app.shell.window().clone();
    let clock = window.frame_clock().expect("the window is on screen");
    let frame = window.pages().visible_page().and_then(|page| page.child());
    let page_state = frame
        .and_downcast::<GameFrame>()
        .expect("a game is on show")
        .model()
        .clone();
    let watch = Rc::new(Stopwatch::default());
    let [begun, laid_out, painted] = [(); 3].map(|()| watch.clone());
    let after_steps = Cell::new(None);
    let handlers = [
        clock.connect_before_paint(move |clock| {
            begun.count(false);
            clock.request_phase(gtk::gdk::FrameClockPhase::LAYOUT);
            // Connected anew for each frame, so that it follows the steps of every animation.
            let animated = begun.clone();
            let handler = clock.connect_update(move |_| animated.count(true));
            if let Some(old) = after_steps.replace(Some(handler)) {
                clock.disconnect(old);
            }
        }),
        // This runs after GTK's own layout, and its snapshots are kept for the paint that follows.
        clock.connect_layout(move |_| {
            laid_out.count(false);
            window
                .first_child()
                .inspect(|content| window.snapshot_child(content, &gtk::Snapshot::new()));
            laid_out.count(true);
        }),
        clock.connect_after_paint(move |_| {
            painted.lap();
            let is_in_motion = page_state.busy();
            let work = Work {
                is_in_motion,
                ..painted.frame.take()
            };
            painted.frames.borrow_mut().push(work);
        }),
    ];
    let (context, start) = (glib::MainContext::default(), Instant::now());
    let mut next_try = start;
    while start.elapsed() < MEASURED {
        if next_try <= Instant::now() {
            next_try += Duration::from_millis(100);
            watch.lap();
            keep_playing();
            watch.count(true);
        }
        if context.pending() {
            // Our timers and workers' answers have the default priority; GTK's layout has others.
            let _owner = context.acquire();
            let is_own = context.prepare().1 == glib::ffi::G_PRIORITY_DEFAULT;
            watch.lap();
            context.iteration(false);
            watch.count(is_own);
        } else {
            std::thread::sleep(Duration::from_micros(500));
        }
    }
    handlers
        .into_iter()
        .for_each(|handler| clock.disconnect(handler));
    watch.frames.take()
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
