//! The way to every page and dialog. It goes by actions, which are the same in every language.

mod craps;
mod forty_two;
mod quest;
mod qwixx;
mod rock_paper_scissors;
mod skirmish;

use adw::prelude::*;

use crate::engine::{AnyRecord, Loaded};
use crate::storage::disk;
use crate::testing::app::TestApp;
use crate::testing::{fixture, full_disk};

type Visit<'a> = &'a dyn Fn(&TestApp, &str);

pub fn visit_all(app: &TestApp, visit: Visit) {
    let guide = Guide { app, visit };
    guide.first_start();
    guide.craps();
    guide.forty_two();
    guide.qwixx();

    guide.skirmish();
    guide.quest();
    guide.rock_paper_scissors();
    guide.history();
    guide.troubles();
}

struct Guide<'a> {
    app: &'a TestApp,
    visit: Visit<'a>,
}

impl Guide<'_> {
    fn first_start(&self) {
        self.look("home-new");
        self.after("app.statistics", "statistics-empty");
        self.app.activate("app.home");
        for dialog in ["preferences", "shortcuts", "rules", "about", "quit"] {
            self.dialog(&format!("app.{dialog}"), dialog);
        }
        self.app.activate("app.craps");
        self.dialog("app.rules", "rules-of-a-game");
    }

    fn go_to_today(&self) {
        self.app.activate("app.today");
        self.app
            .wait_until("the diary is read", || self.app.shell.today().is_ready());
    }

    fn history(&self) {
        self.go_to_today();
        self.look("today");
        self.app.activate_with("today.play", "today-quest");
        self.look("today-quest");
        self.go_to_today();
        self.app.activate_with("today.play", "today-qwixx");
        self.look("today-qwixx");
        for action in ["game.roll", "game.pass-white", "game.pass-color"].repeat(4) {
            if self.app.is_enabled(action, None) {
                self.app.activate(action);
            }
        }
        self.look("today-qwixx-over");
        self.go_to_today();
        self.look("today-played");
        self.after("app.home", "home");
        self.after("app.statistics", "statistics");
        self.app.widgets::<adw::ViewStack>()[0].set_visible_child_name("history");
        self.look("history");
        self.app.activate_with("history.review", 0_u32);
        let pages = self.app.window().pages();
        self.app
            .wait_until("the review shows", || pages.find_page("playback").is_some());
        self.after("review.forward", "history-steps");
        pages.pop();
        let rows = self.app.widgets::<gtk::ListView>()[0]
            .model()
            .unwrap()
            .n_items();
        self.app.activate_with("history.delete", rows - 1);
        self.look("history-delete");
        self.app.widgets::<adw::ToastOverlay>()[0].dismiss_all();
        self.people();
    }

    fn people(&self) {
        self.dialog("app.own-name", "own-name");
        self.after("app.players", "players");
        ActionRowExt::activate(&self.app.widgets::<adw::ActionRow>()[0]);
        self.look("player");
        (0..2).for_each(|_| self.app.close_dialog());
    }

    fn troubles(&self) {
        let path = self.app.folder().join("junk.parlor");
        disk::replace(
            &path,
            fixture("craps").replacen("roll", "rol", 1).as_bytes(),
        )
        .unwrap();
        crate::app::opening::open(&self.app.shell, &gio::File::for_path(path));
        self.wait_for_dialog();
        self.look("damaged-file");
        self.app.close_dialog();
        self.app.activate("app.craps");
        full_disk::set_space(Some(0));
        self.after("game.roll", "disk-full");
        self.dialog("app.quit", "quit-unsaved");
        full_disk::set_space(None);
    }

    fn past_mistake(&self, record: Box<dyn AnyRecord>, scene: &str) {
        self.app.shell.show_past_game(Loaded { record, flaw: None });
        self.app.wait_until("the game is gone over", || {
            self.app.is_enabled("review.learn", None)
        });
        self.after("review.next-mistake", scene);
        self.app.window().pages().pop();
    }

    fn look(&self, scene: &str) {
        self.app.settle();
        self.app.wait_until("nothing is loading", || {
            !self
                .app
                .widgets::<adw::Spinner>()
                .iter()
                .any(WidgetExt::is_mapped)
        });
        (self.visit)(self.app, scene);
    }

    fn after(&self, action: &str, scene: &str) {
        self.app.activate(action);
        self.look(scene);
    }

    fn dialog(&self, action: &str, scene: &str) {
        self.app.activate(action);
        self.wait_for_dialog();
        self.look(scene);
        self.app.close_dialog();
    }

    fn wait_for_dialog(&self) {
        self.app.wait_until("a dialog is open", || {
            self.app.window().visible_dialog().is_some()
        });
    }

    /// Goes on from so many lines of the game's fixture.
    fn resume(&self, id: &str, lines: usize) {
        self.play(
            &fixture(id)
                .split_inclusive('\n')
                .take(lines)
                .collect::<String>(),
        );
    }

    fn play(&self, record: &str) {
        let record = crate::games::load(format!("{}\n", record.trim_end()).as_bytes())
            .unwrap()
            .record;
        self.app
            .shell
            .controller(record.mode())
            .continue_with(record);
        self.app.settle();
    }
}
