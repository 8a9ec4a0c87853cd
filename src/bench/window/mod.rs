//! Benchmarks of the real window. Each runs the app on a scratch data folder.

mod frames;
mod startup;

use std::cell::Cell;
use std::fs;
use std::rc::Rc;
use std::time::{Duration, Instant};

use adw::prelude::*;

use super::saving::{LONG_GAME, endless_games};
use crate::app::{Shell, modes, settings};
use crate::engine::Chance;
use crate::engine::bench::{Benchmark, report, timed};
use crate::games;
use crate::storage::{DataFolder, disk};
use crate::ui::ViewExt;

pub(super) const ALL: &[Benchmark] = &[
    Benchmark {
        name: "startup",
        about: "Starting on the home page, beside an empty libadwaita window",
        run: startup::compare,
    },
    Benchmark {
        name: "empty-window",
        about: "The empty window that `startup` compares with",
        run: startup::empty_window,
    },
    Benchmark {
        name: "frames",
        about: "The main thread's work for each frame of play, at 1920×1080",
        run: frames::animations,
    },
    Benchmark {
        name: "long-games",
        about: "Opening games of 100,000 moves, and scrolling a log that long",
        run: long_games,
    },
    Benchmark {
        name: "statistics",
        about: "Statistics with 10,000 past games",
        run: statistics,
    },
    Benchmark {
        name: "leaks",
        about: "Opening and leaving each game, its dialogs and a past game, many times",
        run: leaks,
    },
];

struct App {
    shell: Rc<Shell>,
    _folder: tempfile::TempDir,
}

impl App {
    /// `fill` puts saved games into the data folder first.
    fn start(size: (i32, i32), fill: impl FnOnce(&DataFolder)) -> Self {
        static STARTED: std::sync::Once = std::sync::Once::new();
        STARTED.call_once(|| {
            adw::init().expect("there is a display");
            crate::ui::init();
        });
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        let home = DataFolder::new(folder.path().to_owned());
        fill(&home);
        let app = adw::Application::builder()
            .application_id(format!(
                "io.github.parlor_games.Bench{}",
                Chance::unpredictable().word()
            ))
            .flags(gio::ApplicationFlags::NON_UNIQUE)
            .build();
        app.register(gio::Cancellable::NONE)
            .expect("the application is not unique");
        let shell = Shell::new(
            &app,
            home,
            crate::storage::folders::cache(),
            settings::with_backend(&gio::memory_settings_backend_new()),
            false,
        );
        shell.window().set_default_size(size.0, size.1);
        shell.window().pages().set_animate_transitions(false);
        Self {
            shell,
            _folder: folder,
        }
    }

    fn activate(&self, action: &str) {
        let content = self
            .shell
            .window()
            .pages()
            .visible_page()
            .and_then(|page| page.child());
        if let Some(content) = content {
            content.run_action(action, None);
        }
    }

    fn widgets(&self) -> Vec<gtk::Widget> {
        self.shell.window().with_descendants()
    }

    fn wait_for_frame(&self) {
        let is_due = Rc::new(Cell::new(false));
        let flag = is_due.clone();
        self.shell
            .window()
            .add_tick_callback(move |_, _| flag.replace(true).into());
        while !is_due.get() {
            glib::MainContext::default().iteration(true);
        }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.shell.window().destroy();
    }
}

fn run_for(time: Duration) {
    glib::MainContext::default().block_on(glib::timeout_future(time));
}

fn fill_history(home: &DataFolder) {
    let games = endless_games(100).map(|game| game.to_bytes());
    fs::create_dir_all(home.history()).expect("the folder is writable");
    for (number, game) in games.iter().cycle().take(10_000).enumerate() {
        fs::write(home.history().join(format!("{number}.parlor")), game)
            .expect("the folder is writable");
    }
}

/// A figure in kilobytes from a file such as `/proc/self/status`, in megabytes.
fn megabytes(file: &str, key: &str) -> f64 {
    let text = fs::read_to_string(file).expect("this is Linux");
    let figure = text.lines().find_map(|line| {
        line.strip_prefix(key)?
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    });
    figure.map_or(f64::NAN, |kilobytes: f64| kilobytes / 1024.0)
}

fn long_games() {
    for game in endless_games(LONG_GAME) {
        let id = game.mode();
        let app = App::start((1920, 1080), |home| {
            let path = home.current().join(format!("{}.parlor", id));
            disk::replace(&path, &game.to_bytes()).expect("the folder is writable");
        });
        let ((), took) = timed(|| {
            app.shell.show_game(id);
            app.wait_for_frame();
        });
        println!("{}: from the file to the first frame in {took:.2?}", id);
        let found = modes::get(id);
        let records = found.mode.records.expect("the mode has records");
        let past =
            (records.playback)(game, &found.heading, None).expect("the record is of this mode");
        let widgets = past.with_descendants();
        let slider = widgets
            .iter()
            .find_map(|widget| widget.downcast_ref::<gtk::Scale>())
            .expect("a past game has a slider");
        let step = |share: u32| {
            timed(|| {
                slider.set_value(slider.adjustment().upper() * f64::from(share * 37 % 100) / 100.0)
            })
            .1
        };
        report(
            "  going to any step of it in the history",
            (0..100).map(step).collect(),
        );
        if id == "rock-paper-scissors" {
            frames::scroll_log(&app);
        }
    }
}

fn statistics() {
    let app = App::start((1180, 760), fill_history);
    app.shell.present();
    run_for(Duration::from_secs(1));
    let start = Instant::now();
    let mut stalls = vec![timed(|| app.activate("app.statistics")).1];
    let is_loading = || {
        app.widgets()
            .iter()
            .any(|widget| widget.is::<adw::Spinner>() && widget.is_mapped())
    };
    while is_loading() {
        stalls.push(timed(|| run_for(Duration::from_millis(1))).1);
    }
    println!("the figures are there after {:.2?}", start.elapsed());
    report("the main loop's stalls meanwhile, with rendering", stalls);
    let widgets = app.widgets();
    let search = widgets
        .iter()
        .find_map(|widget| widget.downcast_ref::<gtk::SearchEntry>())
        .expect("the history has a search field");
    widgets
        .iter()
        .find_map(|widget| widget.downcast_ref::<adw::ViewStack>())
        .expect("the page has parts")
        .set_visible_child_name("history");
    run_for(Duration::from_secs(1));
    let typed = ["p", "pl", "pla", "", "c", "cr", "crx", ""].map(|text| {
        app.wait_for_frame();
        timed(|| search.set_text(text)).1
    });
    report("filtering the history, for each letter typed", typed.into());
}

fn leaks() {
    let app = App::start((800, 600), |_| {});
    frames::seat_games(&app);
    // The computers would otherwise play on during the visits, and their logs would grow.
    for id in games::ALL.iter().map(|game| game.key) {
        app.shell.show_game(id);
        app.activate("game.skip");
        run_for(Duration::from_secs(2));
    }
    let visit_all = |times| {
        for id in games::ALL
            .iter()
            .map(|game| game.key)
            .cycle()
            .take(times * games::ALL.len())
        {
            app.shell.show_game(id);
            app.wait_for_frame();
            for dialog in ["app.rules", "app.shortcuts", "app.preferences"] {
                app.activate(dialog);
                app.wait_for_frame();
                app.shell.window().close_forms();
            }
            let found = modes::get(id);
            let record = app.shell.controller(id).copy_of_record();
            let past = found
                .mode
                .records
                .zip(record)
                .and_then(|(records, record)| (records.playback)(record, &found.heading, None));
            if let Some(past) = past {
                app.shell.window().pages().push(&past);
                app.wait_for_frame();
                app.shell.window().pages().pop();
            }
            app.activate("app.home");
            app.wait_for_frame();
            // Closed dialogs are freed when the window is idle, as it is between a person's clicks.
            while glib::MainContext::default().iteration(false) {}
        }
        run_for(Duration::from_millis(500));
        // SAFETY: it only reads the allocator's counters.
        let heap = unsafe { libc::mallinfo2() };
        (heap.uordblks + heap.hblkhd) as f64 / f64::from(1 << 20)
    };
    for times in [10, 20, 20] {
        let heap = visit_all(times);
        let resident = megabytes("/proc/self/status", "VmRSS:");
        println!(
            "after {times:3} more visits to each: {heap:.2} MB allocated, {resident:.1} MB resident"
        );
    }
}
