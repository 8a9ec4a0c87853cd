use adw::prelude::*;

use super::Guide;
use crate::testing::fixture;

impl Guide<'_> {
    pub(super) fn skirmish(&self) {
        self.skirmish_camp();
        self.skirmish_fight();
    }

    fn skirmish_camp(&self) {
        self.after("app.skirmish", "skirmish-empty-camp");
        self.dialog("game.start", "skirmish-no-party");
        self.dialog("game.save", "skirmish-nothing-to-save");
        self.dialog("game.create", "skirmish-create");
        self.after("game.ready-made", "skirmish-camp");
        self.dialog("game.roster", "skirmish-roster");
        self.dialog("game.save", "skirmish-save");
        self.app.activate_with("game.slot", 1_u32);
        self.look("skirmish-slot");
        self.app.close_dialog();
        self.dialog("game.start", "skirmish-monsters");
        self.app.activate("game.start");
        self.app.widgets::<gtk::SearchEntry>()[0].set_text("?");
        self.look("skirmish-no-match");
        self.app.close_dialog();
    }

    fn skirmish_fight(&self) {
        self.resume("skirmish", 24);
        self.look("skirmish-fight");
        self.app.activate_with("game.inspect", 4_u32);
        self.look("skirmish-creature");
        self.app
            .widgets::<gtk::Popover>()
            .iter()
            .for_each(PopoverExt::popdown);
        self.after("game.panel", "skirmish-panel");
        self.app.activate("game.panel");
        self.dialog("game.camp", "skirmish-leave");
        let header = fixture("skirmish").lines().next().unwrap();
        self.play(&header.replace(r#""size":10"#, r#""size":25"#));
        self.look("skirmish-large");
        self.resume("skirmish", usize::MAX);
        self.look("skirmish-over");
    }
}
