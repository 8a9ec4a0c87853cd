//! The way to every page and dialog. It goes by actions, which are the same in every language.

use adw::prelude::*;

use crate::controller::qwixx::QwixxControls;
use crate::rules::GameId;
use crate::store::{self, disk};
use crate::testing::desk::Desk;
use crate::testing::{fixture, full_disk};

type Visit<'a> = &'a dyn Fn(&Desk, &str);

pub fn visit_all(desk: &Desk, visit: Visit) {
    let guide = Guide { desk, visit };
    guide.first_start();
    guide.craps();
    guide.forty_two();
    guide.qwixx();
    guide.qwixx_coach();
    guide.skirmish_camp();
    guide.skirmish_fight();
    guide.rock_paper_scissors();
    guide.history();
    guide.troubles();
}

struct Guide<'a> {
    desk: &'a Desk,
    visit: Visit<'a>,
}

impl Guide<'_> {
    fn first_start(&self) {
        self.look("home-new");
        self.after("app.statistics", "statistics-empty");
        self.desk.activate("app.home");
        for dialog in ["preferences", "shortcuts", "rules", "about", "quit"] {
            self.dialog(&format!("app.{dialog}"), dialog);
        }
    }

    fn craps(&self) {
        self.after("app.craps", "craps-welcome");
        self.dialog("game.start", "craps-start");
        self.desk.activate_with("game.start-table", "classic");
        self.after("game.roll", "craps-classic");
        self.dialog("game.reset", "craps-reset");
        self.resume(GameId::Craps, usize::MAX);
        self.look("craps-casino");
        let menu = self
            .desk
            .widgets::<gtk::MenuButton>()
            .into_iter()
            .find(|menu| menu.label().is_some())
            .unwrap();
        menu.popup();
        self.look("craps-menu");
        menu.popdown();
        self.desk.activate_with("game.explain", "field");
        self.look("craps-odds");
        self.desk.activate("game.odds");
    }

    fn forty_two(&self) {
        self.after("app.forty-two", "forty-two-new");
        self.dialog("game.new", "forty-two-start");
        self.desk.activate("game.add-player");
        self.desk.widgets::<adw::EntryRow>()[1].set_text("-1");
        self.desk
            .window()
            .visible_dialog()
            .and_then(|form| form.default_widget())
            .and_downcast::<gtk::Button>()
            .unwrap()
            .emit_clicked();
        self.look("forty-two-bad-input");
        self.desk.close_dialog();
        self.resume(GameId::FortyTwo, 31);
        self.look("forty-two-dealt");
        self.resume(GameId::FortyTwo, usize::MAX);
        self.look("forty-two-later");
        self.dialog("game.rounds", "forty-two-rounds");
    }

    fn qwixx(&self) {
        self.desk.activate("app.qwixx");
        self.after("game.roll", "qwixx-solo");
        self.resume(GameId::Qwixx, 72);
        self.look("qwixx-five");
        self.dialog("game.start", "qwixx-start");
        self.resume(GameId::Qwixx, usize::MAX);
        self.look("qwixx-over");
        self.play(r#"{"parlor":1,"game":"qwixx","seed":5,"setup":{"rules":"official","players":[{"name":"Ada"},{"name":"Player 2"}]}}"#);
        self.desk.activate("game.own-dice");
        self.dialog("game.roll", "qwixx-own-dice");
        self.desk.activate("game.own-dice");
        self.after("game.roll", "qwixx-two");
    }

    fn qwixx_coach(&self) {
        #[cfg(debug_assertions)]
        crate::coach::qwixx::Solution::share_practice_endgames();
        self.play(
            r#"{"parlor":1,"game":"qwixx","seed":7,"setup":{"rules":"practice","players":[{"name":"Ada"}]}}
            {"do":"roll","dice":[6,6,6,6,6,6]}
            {"do":"white","player":0,"row":"red"}
            {"do":"color","row":"yellow","number":12}
            {"do":"roll","dice":[1,1,1,1,1,1]}
            {"do":"white","player":0,"row":"green"}
            {"do":"color"}
            {"do":"roll","dice":[6,6,1,1,1,5]}"#,
        );
        let model = self.desk.open::<QwixxControls>().model.clone();
        self.desk.activate("game.hint");
        self.desk
            .wait_until("the hint shows", || model.panel() == "hint");
        self.look("qwixx-hint");
        self.desk.activate("game.pass-white");
        self.look("qwixx-penalty");
        while !model.over() {
            let flow = ["game.pass-color", "game.roll", "game.pass-white"];
            self.desk.activate(self.desk.enabled(&flow)[0]);
        }
        self.look("qwixx-solo-over");
        self.dialog("game.review", "qwixx-review");
    }

    fn skirmish_camp(&self) {
        self.after("app.skirmish", "skirmish-empty-camp");
        self.dialog("game.start", "skirmish-no-party");
        self.dialog("game.save", "skirmish-nothing-to-save");
        self.dialog("game.create", "skirmish-create");
        self.after("game.ready-made", "skirmish-camp");
        self.dialog("game.roster", "skirmish-roster");
        self.dialog("game.save", "skirmish-save");
        self.desk.activate_with("game.slot", 1_u32);
        self.look("skirmish-slot");
        self.desk.close_dialog();
        self.dialog("game.start", "skirmish-monsters");
    }

    fn skirmish_fight(&self) {
        self.resume(GameId::Skirmish, 24);
        self.look("skirmish-fight");
        self.desk.activate_with("game.inspect", 4_u32);
        self.look("skirmish-creature");
        self.desk
            .widgets::<gtk::Popover>()
            .iter()
            .for_each(PopoverExt::popdown);
        self.dialog("game.camp", "skirmish-leave");
        let header = fixture(GameId::Skirmish).lines().next().unwrap();
        self.play(&header.replace(r#""size":10"#, r#""size":25"#));
        self.look("skirmish-large");
        self.resume(GameId::Skirmish, usize::MAX);
        self.look("skirmish-over");
    }

    fn rock_paper_scissors(&self) {
        self.after("app.rock-paper-scissors", "rock-paper-scissors-new");
        self.resume(GameId::RockPaperScissors, usize::MAX);
        self.after("game.rock", "rock-paper-scissors");
        self.dialog("game.new", "rock-paper-scissors-start");
        self.after("game.panel", "rock-paper-scissors-panel");
    }

    fn history(&self) {
        self.after("app.home", "home");
        self.after("app.statistics", "statistics");
        self.desk.widgets::<adw::ViewStack>()[0].set_visible_child_name("history");
        self.look("history");
        self.desk.activate_with("history.review", 0_u32);
        let pages = self.desk.window().pages();
        self.desk
            .wait_until("the review shows", || pages.find_page("review").is_some());
        self.after("review.forward", "history-steps");
        pages.pop();
        self.desk.activate_with("history.delete", 9_u32);
        self.look("history-delete");
        self.desk.close_dialog();
    }

    fn troubles(&self) {
        let path = self.desk.folder().join("junk.parlor");
        disk::replace(
            &path,
            fixture(GameId::Craps).replacen("roll", "rol", 1).as_bytes(),
        )
        .unwrap();
        crate::controller::opening::open(&self.desk.shell, &gio::File::for_path(path));
        self.wait_for_dialog();
        self.look("damaged-file");
        self.desk.close_dialog();
        self.desk.activate("app.craps");
        full_disk::set_space(Some(0));
        self.after("game.roll", "disk-full");
        self.dialog("app.quit", "quit-unsaved");
        full_disk::set_space(None);
    }

    fn look(&self, scene: &str) {
        self.desk.settle();
        self.desk.wait_until("nothing is loading", || {
            !self
                .desk
                .widgets::<adw::Spinner>()
                .iter()
                .any(WidgetExt::is_mapped)
        });
        (self.visit)(self.desk, scene);
    }

    fn after(&self, action: &str, scene: &str) {
        self.desk.activate(action);
        self.look(scene);
    }

    fn dialog(&self, action: &str, scene: &str) {
        self.desk.activate(action);
        self.wait_for_dialog();
        self.look(scene);
        self.desk.close_dialog();
    }

    fn wait_for_dialog(&self) {
        self.desk.wait_until("a dialog is open", || {
            self.desk.window().visible_dialog().is_some()
        });
    }

    /// Goes on from so many lines of the game's fixture.
    fn resume(&self, id: GameId, lines: usize) {
        self.play(
            &fixture(id)
                .split_inclusive('\n')
                .take(lines)
                .collect::<String>(),
        );
    }

    fn play(&self, record: &str) {
        let record = store::load(format!("{}\n", record.trim_end()).as_bytes())
            .unwrap()
            .record;
        self.desk
            .shell
            .table(record.game_id())
            .continue_with(record);
        self.desk.settle();
    }
}
