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
        self.forty_two_match();
    }

    fn forty_two_match(&self) {
        const MATCH: &str = include_str!("../../../../tests/fixtures/v2/forty-two-match.parlor");
        self.after("app.forty-two-match", "forty-two-match-new");
        self.dialog("game.new", "forty-two-match-start");
        self.play(&MATCH.split_inclusive('\n').take(12).collect::<String>());
        self.app.activate("game.hint");
        self.app.wait_until("the hint is there", || {
            let buttons = self.app.widgets::<gtk::Button>();
            buttons.iter().any(|button| button.has_css_class("best"))
        });
        self.look("forty-two-match-hint");
        self.play(MATCH);
        self.look("forty-two-match-podium");
    }
}
