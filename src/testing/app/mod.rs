//! Tests that use the real window, through its actions and with real key presses.

mod hearing;
mod screen;
mod tree;

use std::cell::Cell;
use std::path::Path;
use std::process::Command;
use std::rc::Rc;
use std::time::{Duration, Instant};

use adw::prelude::*;

use crate::app::{Shell, settings};
use crate::engine::Chance;
use crate::storage::DataFolder;
use crate::ui::{Controls, GameController, ViewExt, Window};

/// Runs a test on a fresh app with an empty data folder. Any GTK warning fails it.
pub fn window_test(test: impl FnOnce(&mut TestApp) + Send + 'static) {
    screen::run(|| {
        // Where an earlier test left the pointer, it would point at things.
        let parked = Command::new("xdotool")
            .args(["mousemove", "9999", "9999"])
            .status();
        assert!(parked.unwrap().success());
        let folder = tempfile::tempdir().unwrap();
        let settings = settings::with_backend(&gio::memory_settings_backend_new());
        settings.set_string("speed", "off").unwrap();
        settings.set_boolean("qwixx-guide", false).unwrap();
        let mut app = TestApp {
            shell: launch(folder.path(), &settings),
            folder,
        };
        app.pump();
        test(&mut app);
    });
}

pub struct TestApp {
    pub shell: Rc<Shell>,
    folder: tempfile::TempDir,
}

fn launch(folder: &Path, settings: &gio::Settings) -> Rc<Shell> {
    let app = adw::Application::builder()
        .flags(gio::ApplicationFlags::NON_UNIQUE)
        .build();
    app.register(gio::Cancellable::NONE).unwrap();
    let shell = Shell::new(
        &app,
        DataFolder::new(folder.join("parlor")),
        folder.join("cache"),
        settings.clone(),
        false,
    );
    shell.context.luck.replace(Chance::for_computer(42, 0));
    stop_sliding(shell.window());
    shell.window().connect_visible_dialog_notify(|window| {
        if let Some(content) = window.visible_dialog().and_then(|dialog| dialog.child()) {
            stop_sliding(&content);
        }
    });
    shell.present();
    shell
}

/// If a breakpoint changes as a page begins to slide, libadwaita draws the page's shadow before it
/// has a size. That does no harm, but its warning would fail a test now and then.
fn stop_sliding(within: &impl IsA<gtk::Widget>) {
    for widget in within.with_descendants() {
        if let Some(pages) = widget.downcast_ref::<adw::NavigationView>() {
            pages.set_animate_transitions(false);
        }
    }
}

impl Drop for TestApp {
    fn drop(&mut self) {
        self.close();
    }
}

impl TestApp {
    pub fn window(&self) -> &Window {
        self.shell.window()
    }

    /// A scratch folder. The data folder is `parlor` inside it.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Opens a game's page and returns its table.
    pub fn open<C: Controls>(&self) -> Rc<GameController<C>> {
        self.shell.show_game(C::MODE);
        self.wait_for_layout();
        (self.shell.controller(C::MODE) as Rc<dyn std::any::Any>)
            .downcast()
            .unwrap()
    }

    /// Waits for the page on which mistakes are tried again, and returns its controller.
    pub fn trials<C: Controls>(&self) -> Rc<GameController<C>> {
        self.wait_until("a trial is on show", || {
            self.shell.game_on_trial().is_some()
        });
        self.wait_for_layout();
        (self.shell.trial_controller().unwrap() as Rc<dyn std::any::Any>)
            .downcast()
            .unwrap()
    }

    /// Starts the app again on the same data and settings. Let go of its tables first.
    pub fn restart(&mut self) {
        let settings = self.shell.context.settings.clone();
        self.close();
        self.shell.context.data_folder.release();
        self.shell = launch(self.folder.path(), &settings);
        self.pump();
    }

    fn close(&self) {
        self.window().set_visible(false);
        self.pump();
        self.window().destroy();
    }

    pub fn set_speed(&self, speed: &str) {
        self.shell
            .context
            .settings
            .set_string("speed", speed)
            .unwrap();
    }

    pub fn resize(&self, width: i32, height: i32) {
        self.window().set_default_size(width, height);
        self.wait_until("the window has its size", || {
            let is_near = |side: i32, asked: i32| (asked - 29..=asked).contains(&side);
            is_near(self.window().width(), width) && is_near(self.window().height(), height)
        });
        self.wait_for_layout();
    }

    /// Activates an enabled action such as `"game.roll"`, and skips its animation.
    #[track_caller]
    pub fn activate(&self, action: &str) {
        self.activate_slowly(action, None);
        self.settle();
    }

    #[track_caller]
    pub fn activate_with(&self, action: &str, target: impl ToVariant) {
        self.activate_slowly(action, Some(&target.to_variant()));
        self.settle();
    }

    /// Activates an enabled action, and leaves its animation running.
    #[track_caller]
    pub fn activate_slowly(&self, action: &str, target: Option<&glib::Variant>) {
        assert!(self.is_enabled(action, target), "{action} is disabled");
        self.page_content().activate_action(action, target).unwrap();
    }

    /// Those of the actions, which take no target, that are enabled.
    pub fn enabled<'a>(&self, actions: &[&'a str]) -> Vec<&'a str> {
        actions
            .iter()
            .copied()
            .filter(|action| self.is_enabled(action, None))
            .collect()
    }

    pub fn is_enabled(&self, action: &str, target: Option<&glib::Variant>) -> bool {
        // Only a widget can ask which action a name leads to from its place in the window.
        let probe = gtk::Button::builder().visible(false).build();
        probe.set_parent(&self.page_content());
        probe.set_action_target_value(target);
        probe.set_action_name(Some(action));
        let is_enabled = probe.get_sensitive();
        probe.unparent();
        is_enabled
    }

    /// Presses keys, by xdotool's names and separated by spaces, skipping the animation of each.
    pub fn keys(&self, keys: &str) {
        for key in keys.split(' ') {
            self.xdotool(&["key", key]);
            self.settle();
        }
    }

    /// Moves the pointer to the middle of a widget, and clicks so many times with no pause, as a
    /// busy machine would see it.
    pub fn click_on(&self, widget: &impl IsA<gtk::Widget>, times: u32) {
        let middle = widget.compute_bounds(self.window()).unwrap().center();
        self.point_at(middle.x(), middle.y(), times);
    }

    /// The same, for a point of the window.
    pub fn point_at(&self, x: f32, y: f32, clicks: u32) {
        let (left, top) = self.window().surface_transform();
        let [x, y] = [x + left as f32, y + top as f32].map(|place| (place as i32).to_string());
        let mut words = vec!["getwindowfocus", "mousemove", "--window", "%1", &x, &y];
        for _ in 0..clicks {
            words.extend(["click", "--delay", "0", "1"]);
        }
        self.xdotool(&words);
    }

    pub fn take_keyboard(&self) {
        self.wait_until("the window has the keyboard", || {
            if !self.window().is_active() {
                let find = ["search", "--onlyvisible", "--name", "Parlor", "windowfocus"];
                Command::new("xdotool").args(find).output().unwrap();
            }
            self.window().is_active()
        });
    }

    /// Gives the window the keyboard, runs xdotool, and handles the events that it sent.
    pub fn xdotool(&self, arguments: &[&str]) {
        self.take_keyboard();
        assert!(
            Command::new("xdotool")
                .args(arguments)
                .status()
                .unwrap()
                .success()
        );
        WidgetExt::display(self.window()).sync();
        // Input has the default priority, so it all comes before this.
        let after_input =
            glib::timeout_future_with_priority(glib::Priority::HIGH_IDLE, Duration::ZERO);
        glib::MainContext::default().block_on(after_input);
        self.wait_until("no button is still being pressed", || {
            let is_pressed = |button: &gtk::Button| button.has_css_class("keyboard-activating");
            !self.widgets().iter().any(is_pressed)
        });
    }

    /// Skips animations and waits for the computer, until it is for the player to move.
    pub fn settle(&self) {
        self.wait_until("the page has settled", || {
            let is_busy = self.is_enabled("game.skip", None);
            let _ = self.page_content().activate_action("game.skip", None);
            // A dialog gets its content a few frames after it is presented.
            !is_busy && (!self.texts().is_empty() || !self.window().is_visible())
        });
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, is_done: impl Fn() -> bool) {
        let start = Instant::now();
        loop {
            self.pump();
            if is_done() {
                return;
            }
            assert!(
                start.elapsed().as_secs() < 90,
                "timed out until {what}; showing {:#?}",
                self.texts()
            );
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// Waits until a few frames have been drawn, which is as many as any layout takes to come to rest.
    pub fn wait_for_layout(&self) {
        let is_at_rest = Rc::new(Cell::new(false));
        let noted = is_at_rest.clone();
        self.window().after_frames(6, move |_| noted.set(true));
        self.wait_until("the layout is at rest", || is_at_rest.get());
    }

    pub fn close_dialog(&self) {
        self.window().visible_dialog().unwrap().force_close();
        self.wait_for_fading_dialogs();
    }

    fn wait_for_fading_dialogs(&self) {
        self.wait_until("closed dialogs have faded", || {
            self.dialogs_on_screen() == self.window().dialogs().n_items() as usize
        });
    }

    pub fn wait(&self, time: Duration) {
        let start = Instant::now();
        self.wait_until("the time is up", || start.elapsed() >= time);
    }

    fn pump(&self) {
        // Bounded, as a running animation on a slow machine always has more to do.
        let start = Instant::now();
        while glib::MainContext::default().iteration(false) && start.elapsed().as_millis() < 250 {}
    }

    fn page_content(&self) -> gtk::Widget {
        self.window()
            .pages()
            .visible_page()
            .and_then(|page| page.child())
            .unwrap()
    }
}
