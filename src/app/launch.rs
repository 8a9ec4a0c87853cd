//! The GApplication: one instance, to which later launches hand their files and games.

use std::cell::OnceCell;
use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;

use adw::prelude::*;

use super::{Shell, quitting, settings};
use crate::cli::{self, Launch};
use crate::config;
use crate::storage::{DataFolder, folders};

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

    // Logging out then asks the app first, and waits while something is unsaved.
    app.set_register_session(true);
    let shell = Rc::new(OnceCell::new());
    let (started, activated) = (shell.clone(), shell.clone());
    app.connect_startup(move |app| {
        crate::ui::init();
        gtk::Window::set_default_icon_name(config::APP_ID);
        let home = DataFolder::new(folders::data());
        if !home.is_claimed_elsewhere() {
            let shell = started.get_or_init(|| {
                Shell::new(
                    app,
                    home,
                    folders::cache(),
                    settings::load(),
                    launch.verbose,
                )
            });
            quitting::follow_session(shell, app);
            if launch.as_service {
                quitting::end_if_never_shown(shell, app);
            }
        }
    });
    let ending = shell.clone();
    app.connect_shutdown(move |_| {
        if let Some(shell) = ending.get() {
            quitting::save_everything(shell);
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
        && (app.is_remote() || app.has_action(&game))
    {
        app.activate_action(&game, None);
    }
    // As URIs, names that start with a dash or are not UTF-8 pass through unharmed.
    let files = launch
        .files
        .iter()
        .map(|path| file_named(path).uri().into());
    let arguments: Vec<String> = ["parlor".to_owned()].into_iter().chain(files).collect();
    app.run_with_args(&arguments).into()
}

/// A name with a colon, such as `game:10.parlor`, is an address only if there is no such file.
fn file_named(path: &Path) -> gio::File {
    if path.exists() {
        gio::File::for_path(path)
    } else {
        gio::File::for_commandline_arg(path)
    }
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

template! {
    /// What a second copy of Parlor shows.
    pub struct AlreadyRunning(adw::Bin) from "/io/github/parlor_games/Parlor/ui/already-running.ui" {}
}

fn say_already_running(app: &adw::Application) {
    cli::complain(&tr!("Another copy of Parlor is using the saved games"));
    let window = adw::ApplicationWindow::builder()
        .application(app)
        .title(tr!("Parlor"));
    let window = window
        .default_width(480)
        .default_height(420)
        .content(&AlreadyRunning::default())
        .build();
    window.present();
}
