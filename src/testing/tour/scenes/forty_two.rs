use adw::prelude::*;

use super::Guide;

impl Guide<'_> {
    pub(super) fn forty_two(&self) {
        self.after("app.forty-two", "forty-two-new");
        self.dialog("game.new", "forty-two-start");
        self.app.activate("game.add-player");
        self.app.widgets::<adw::EntryRow>()[1].set_text("-1");
        self.app
            .window()
            .visible_dialog()
            .and_then(|form| form.default_widget())
            .and_downcast::<gtk::Button>()
            .unwrap()
            .emit_clicked();
        self.look("forty-two-bad-input");
        self.app.close_dialog();
        self.resume("forty-two", 31);
        self.look("forty-two-dealt");
        self.resume("forty-two", usize::MAX);
        self.look("forty-two-later");
        self.dialog("game.rounds", "forty-two-rounds");
    }
}
