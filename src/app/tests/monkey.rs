//! Seeded, aimless input on every page, also during animations. `PARLOR_MONKEY=SEED,STEPS` runs it longer.

use super::*;
use crate::app::modes;
use crate::engine::{Chance, Record};
use crate::games::quest::controller::QuestControls;
use crate::games::quest::rules::{Move, Quest};
use crate::games::qwixx::controller::QwixxControls;
use crate::ui::{DailyControls, ViewExt};

const KEYS: &str = "space space space space Return Tab Tab shift+Tab Left Right Up Down Escape Delete ctrl+r ctrl+r ctrl+n ctrl+Return ctrl+z ctrl+shift+z ctrl+shift+r ctrl+b ctrl+e ctrl+g ctrl+h ctrl+h ctrl+k ctrl+m ctrl+shift+n F9 F1 a d e f o p r s t w c 1 2 3 4";
const QUEST_TRIAL: &str = "quest-trial";
const QWIXX_TRIAL: &str = "qwixx-trial";
const SIZES: [(i32, i32); 4] = [(370, 610), (700, 620), (1180, 760), (1700, 1000)];

#[test]
fn no_input_breaks_a_page_or_a_save() {
    let wanted = std::env::var("PARLOR_MONKEY").unwrap_or("1,20".into());
    let (seed, steps) = wanted.split_once(',').expect("SEED,STEPS");
    let (mut chance, steps) = (
        Chance::for_computer(seed.parse().unwrap(), 0),
        steps.parse().unwrap(),
    );
    window_test(move |app| {
        // GTK's blink timer warns when it happens to fall on a selection, which no seed can repeat.
        app.window().settings().set_gtk_cursor_blink(false);
        let pages: Vec<_> = modes::chosen()
            .map(|found| found.mode.key)
            .chain([
                "today",
                "statistics",
                "today-qwixx",
                "today-quest",
                QUEST_TRIAL,
                QWIXX_TRIAL,
            ])
            .collect();
        for page in &pages {
            app.set_speed("fast");
            go_to(app, page);
            for _ in 0..steps {
                match chance.below(20) {
                    0 => {
                        let (width, height) = SIZES[chance.below(SIZES.len())];
                        app.window().set_default_size(width, height);
                    }
                    1 => {
                        go_to(app, pages[chance.below(pages.len())]);
                        go_to(app, page);
                    }
                    2..=8 => click(app, &mut chance),
                    _ => app.xdotool(&[
                        "key",
                        chance.pick(&KEYS.split(' ').collect::<Vec<_>>()).unwrap(),
                    ]),
                }
                undo_escapes(app);
            }
            close_everything(app);
            app.set_speed("off");
            app.settle();
        }
        for found in modes::all() {
            let controller = app.shell.controller(found.mode.key);
            if let Some((record, path)) = controller.copy_of_record().zip(controller.path()) {
                let saved = crate::games::load(&fs::read(path).unwrap()[..]).unwrap();
                assert!(
                    saved.flaw.is_none()
                        && saved.record.state_json(false) == record.state_json(false),
                    "{}",
                    found.mode.key
                );
            }
        }
    });
}

fn go_to(app: &TestApp, page: &str) {
    close_everything(app);
    match modes::find(page) {
        Some(found) if found.mode.daily.is_some() => {
            app.shell.show_today();
            app.wait_until("the diary is read", || app.shell.today().is_ready());
            app.activate_slowly("today.play", Some(&page.to_variant()));
        }
        _ if page == QUEST_TRIAL => begin_quest_trial(app),
        _ if page == QWIXX_TRIAL => begin_qwixx_trial(app),
        _ => app.window().run_action(&format!("app.{page}"), None),
    }
}

fn begin_qwixx_trial(app: &TestApp) {
    let night = include_bytes!("../../../tests/fixtures/v2/qwixx.parlor");
    let controller = app.open::<QwixxControls>();
    controller.replace(crate::games::load(&night[..]).unwrap().record.downcast());
    app.activate("game.learn");
    app.trials::<QwixxControls>();
}

fn begin_quest_trial(app: &TestApp) {
    let mut lost = Record::<Quest>::new(3, QuestControls::daily_setup(3)).unwrap();
    while !lost.is_over() {
        let mv = lost.game().forced_move().unwrap_or(Move::END_TURN);
        lost.play(mv).unwrap();
    }
    app.open::<QuestControls>().replace(Some(lost));
    app.activate("game.learn");
    app.trials::<QuestControls>();
}

/// Anywhere under the header bar.
fn click(app: &TestApp, chance: &mut Chance) {
    let [x, y] = [
        chance.below(app.window().width() as usize),
        56 + chance.below(app.window().height() as usize - 56),
    ]
    .map(|place| place.to_string());
    app.xdotool(&[
        "getwindowfocus",
        "mousemove",
        "--window",
        "%1",
        &x,
        &y,
        "click",
        "--delay",
        "0",
        "--repeat",
        if chance.below(4) == 0 { "2" } else { "1" },
        if chance.below(6) == 0 { "3" } else { "1" },
    ]);
}

fn close_everything(app: &TestApp) {
    for dialog in app
        .window()
        .dialogs()
        .iter::<adw::Dialog>()
        .flatten()
        .collect::<Vec<_>>()
    {
        dialog.force_close();
    }
    for popover in app
        .window()
        .with_descendants()
        .iter()
        .filter_map(|widget| widget.downcast_ref::<gtk::Popover>())
    {
        popover.popdown();
    }
}

/// Takes back whatever leads out of the app: quitting, a file chooser, and About with its links.
fn undo_escapes(app: &TestApp) {
    for other in gtk::Window::list_toplevels()
        .into_iter()
        .filter_map(|window| window.downcast::<gtk::Window>().ok())
    {
        if other.transient_for().is_some() {
            other.close();
        }
    }
    if let Some(about) = app
        .window()
        .visible_dialog()
        .and_downcast::<adw::AboutDialog>()
    {
        about.force_close();
    }
    if !app.window().is_visible() {
        app.window().present();
    }
}
