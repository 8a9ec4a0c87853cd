//! The GApplication: one instance, to which later launches hand their files and games.

use std::cell::OnceCell;
use std::process::ExitCode;
use std::rc::Rc;

use adw::prelude::*;

use super::{Shell, settings};
use crate::cli::{self, Launch};
use crate::config;
use crate::store::{Home, folders};
use crate::view::{self, Ui};

pub fn open_window(launch: Launch) -> ExitCode {
    find_private_gtk();
    glib::set_prgname(Some("parlor"));
    glib::set_application_name(&tr!("Parlor"));
    let mut flags = gio::ApplicationFlags::HANDLES_OPEN;
    flags.set(gio::ApplicationFlags::IS_SERVICE, launch.as_service);
    let app = adw::Application::builder()
        .application_id(config::APP_ID)
        .flags(flags)
        .build();

    let shell = Rc::new(OnceCell::new());
    let (started, activated) = (shell.clone(), shell.clone());
    app.connect_startup(move |app| {
        view::init();
        gtk::Window::set_default_icon_name(config::APP_ID);
        let home = Home::new(folders::data());
        if !home.is_claimed_elsewhere() {
            let _ = started.set(Shell::new(app, home, settings::load(), launch.verbose));
        }
    });
    app.connect_activate(move |app| match activated.get() {
        Some(shell) => shell.present(),
        None => say_already_running(app),
    });
    app.connect_open(move |app, files, _| {
        app.activate();
        if let Some(shell) = shell.get() {
            files
                .iter()
                .for_each(|file| super::opening::open(shell, file));
        }
    });

    if let Some(game) = launch.game
        && app.register(gio::Cancellable::NONE).is_ok()
        && (app.is_remote() || app.has_action(game.key()))
    {
        app.activate_action(game.key(), None);
    }
    // As URIs, names that start with a dash or are not UTF-8 pass through unharmed.
    let files = launch
        .files
        .iter()
        .map(|path| gio::File::for_commandline_arg(path).uri().into());
    let arguments: Vec<String> = ["parlor".to_owned()].into_iter().chain(files).collect();
    app.run_with_args(&arguments).into()
}

fn find_private_gtk() {
    let Some(private) = config::GTK_DATA_DIR else {
        return;
    };
    let usual = std::env::var("XDG_DATA_DIRS")
        .ok()
        .filter(|folders| !folders.is_empty());
    let usual = usual.as_deref().unwrap_or("/usr/local/share:/usr/share");
    // SAFETY: no other thread has been started yet.
    unsafe { std::env::set_var("XDG_DATA_DIRS", format!("{private}:{usual}")) };
}

fn say_already_running(app: &adw::Application) {
    cli::complain(&tr!("Another copy of Parlor is using the saved games"));
    let window: adw::ApplicationWindow = Ui::load("already-running").get("window");
    window.set_application(Some(app));
    window.present();
}
