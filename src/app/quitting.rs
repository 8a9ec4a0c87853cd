//! Every way of quitting leads through one question.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;

use super::Shell;
use crate::ui::ViewExt;
use crate::ui::dialogs::alert::Question;

const SERVICE_PATIENCE: Duration = Duration::from_secs(10);

pub fn guard(shell: &Rc<Shell>) {
    shell.window().reach_first("<Control>q", "app.quit");
    let weak = Rc::downgrade(shell);
    shell
        .window()
        .connect_close_request(move |_| weak.upgrade().map(|shell| ask(&shell)).is_some().into());
}

pub fn ask(shell: &Rc<Shell>) {
    let context = &shell.context;
    // A save may have vanished since it was written.
    shell.catch_up();
    let label = tr!("_Don’t ask again");
    let never_again = gtk::CheckButton::with_mnemonic(&label);
    // GTK would have a screen reader say the underscore.
    never_again.override_accessible_name(&label.replace('_', ""));
    let question = if context.saving.unsaved() {
        let body = tr!(
            "Your latest moves could not be saved, and will be lost. You can export a game from the history in Statistics."
        );
        Question::new(&tr!("Quit Without Saving?"), &body, &tr!("_Quit")).destructive()
    } else if context.settings.boolean("confirm-quit") {
        let body = tr!("Your games are saved, and will go on where you left them.");
        let question = Question::new(&tr!("Quit Parlor?"), &body, &tr!("_Quit"));
        never_again.set_halign(gtk::Align::Center);
        question.dialog().set_extra_child(Some(&never_again));
        question
    } else {
        return quit(shell);
    };
    let leaving = shell.clone();
    question.ask(shell.window(), move || {
        if never_again.is_active() {
            let _ = leaving.context.settings.set_boolean("confirm-quit", false);
        }
        quit(&leaving);
    });
}

/// Saves at logout and on a signal to end, and holds up a logout while something is unsaved.
pub fn follow_session(shell: &Rc<Shell>, app: &adw::Application) {
    app.connect_query_end(glib::clone!(
        #[weak]
        shell,
        move |_| save_everything(&shell)
    ));
    for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
        let app = app.clone();
        glib_unix::unix_signal_add_local_once(signal, move || app.quit());
    }
    let inhibitor = Cell::new(None);
    shell.window().watch(
        &shell.context.saving,
        &["unsaved"],
        move |window, saving| {
            let Some(app) = window.application() else {
                return;
            };
            if let Some(cookie) = inhibitor.take().filter(|cookie| *cookie != 0) {
                app.uninhibit(cookie);
            }
            if saving.unsaved() {
                let reason = tr!("Some moves are not saved yet");
                inhibitor.set(Some(app.inhibit(
                    Some(window),
                    gtk::ApplicationInhibitFlags::LOGOUT,
                    Some(&reason),
                )));
            }
        },
    );
}

/// The hidden window would keep a service running that nobody has asked for anything.
pub fn end_if_never_shown(shell: &Shell, app: &adw::Application) {
    let app = app.clone();
    shell.window().after(SERVICE_PATIENCE, move |window| {
        if !window.is_visible() {
            app.quit();
        }
    });
}

pub fn save_everything(shell: &Shell) {
    shell.catch_up();
    let (window, settings) = (shell.window().clone(), &shell.context.settings);
    let (width, height) = window.default_size();
    let _ = settings.set_int("window-width", width.max(360));
    let _ = settings.set_int("window-height", height.max(294));
    let _ = settings.set_boolean("window-maximized", window.is_maximized());
    gio::Settings::sync();
}

fn quit(shell: &Shell) {
    save_everything(shell);
    let window = shell.window();
    window.set_visible(false);
    if let Some(app) = window.application() {
        app.quit();
    }
}
