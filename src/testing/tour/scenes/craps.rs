use adw::prelude::*;

use super::Guide;

impl Guide<'_> {
    pub(super) fn craps(&self) {
        self.after("app.craps", "craps-welcome");
        self.dialog("game.start", "craps-start");
        self.app.activate_with("game.start-table", "classic");
        self.after("game.roll", "craps-classic");
        self.dialog("game.reset", "craps-reset");
        self.play(r#"{"parlor":2,"game":"craps","seed":1,"setup":{"table":"casino","bank":10,"house":{"minimum":15}}}"#);
        self.look("craps-ended");
        self.resume("craps", usize::MAX);
        self.look("craps-casino");
        let menu = self
            .app
            .widgets::<gtk::MenuButton>()
            .into_iter()
            .find(|menu| menu.label().is_some())
            .unwrap();
        menu.popup();
        self.look("craps-menu");
        menu.popdown();
        self.app.activate_with("game.explain", "field");
        self.look("craps-odds");
        self.app.activate("game.odds");
        self.dialog("game.lessons", "craps-lessons");
        self.app.activate("game.lessons");
        self.wait_for_dialog();
        self.app.widgets::<gtk::CheckButton>()[4].set_active(true);
        let dialog = self.app.window().visible_dialog().unwrap();
        dialog.default_widget().unwrap().activate();
        self.app.wait_until("the form is gone", || {
            self.app.window().visible_dialog().is_none()
        });
        self.look("craps-first-visit");
        self.dialog("game.follow", "craps-follow");
        self.dialog("game.save-system", "craps-system");
        self.after("app.craps-lab", "craps-lab");
        self.dialog("game.experiment", "craps-lab-settings");
        self.dialog("game.new-system", "craps-new-system");
        self.app.activate_with("game.edit", "inside-regress");
        self.wait_for_dialog();
        self.look("craps-changing-rule");
        self.app.close_dialog();
        self.dialog("app.rules", "craps-lab-rules");
        self.after("game.panel", "craps-lab-systems");
    }
}
