//! The largest fight, played automatically in a real window.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use adw::prelude::*;

use crate::bench::report;
use crate::controller::{Shell, settings};
use crate::rules::GameId;
use crate::rules::skirmish::{Setup, Skirmish};
use crate::store::csv::built_in;
use crate::store::{Home, Record};

const WARM_UP: Duration = Duration::from_secs(2);
const MEASURED: Duration = Duration::from_secs(15);

pub fn run() {
    adw::init().expect("there is a display");
    crate::view::init();
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let app = adw::Application::builder()
        .flags(gio::ApplicationFlags::NON_UNIQUE)
        .build();
    app.register(gio::Cancellable::NONE)
        .expect("the application is not unique");
    let settings = settings::with_backend(&gio::memory_settings_backend_new());
    let shell = Shell::new(&app, Home::new(folder.path().to_owned()), settings, false);
    shell.window().set_default_size(1920, 1080);
    shell.show_game(GameId::Skirmish);

    let monsters = built_in::monsters()
        .iter()
        .cycle()
        .take(Setup::MAX_MONSTERS);
    let setup = Setup {
        size: 25,
        party: built_in::heroes().to_vec(),
        monsters: monsters.cloned().collect(),
    };
    let record = Record::<Skirmish>::new(1, setup).expect("the setup is within the limits");
    shell
        .table(GameId::Skirmish)
        .continue_with(Box::new(record));
    run_for(WARM_UP);
    let page = shell
        .window()
        .pages()
        .visible_page()
        .and_then(|page| page.child());
    page.map(|page| page.activate_action("game.automatic", None));

    let clock = shell
        .window()
        .frame_clock()
        .expect("the window is on screen");
    let (began, frames) = (
        Rc::new(Cell::new(Instant::now())),
        Rc::new(RefCell::new(Vec::new())),
    );
    let (start, timings) = (began.clone(), frames.clone());
    clock.connect_before_paint(move |_| start.set(Instant::now()));
    clock.connect_after_paint(move |_| timings.borrow_mut().push(began.get().elapsed()));
    run_for(MEASURED);
    let frames = frames.take();
    report(
        &format!("{} frames, with their rendering", frames.len()),
        frames,
    );
    shell.window().destroy();
}

fn run_for(time: Duration) {
    glib::MainContext::default().block_on(glib::timeout_future(time));
}
