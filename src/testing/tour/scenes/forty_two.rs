use adw::prelude::*;
use serde_json::json;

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
        self.forty_two_full_match();
    }

    /// Six players have dealt a round, whose results lie on the table.
    fn forty_two_full_match(&self) {
        let names = ["Ada", "Ben", "Player 3", "Player 4", "Player 5", "Zoë"];
        let players = names.map(|name| json!({"name": name}));
        let setup = json!({"match": {"rounds": 5, "players": players}});
        let mut lines = vec![json!({"parlor": 2, "game": "forty-two", "seed": 7, "setup": setup})];
        for name in names {
            lines.push(json!({"do": "bet", "name": name, "amount": 100}));
            lines.push(json!({"do": "deal", "name": name}));
        }
        lines.push(json!({"do": "house"}));
        let lines: Vec<_> = lines.iter().map(ToString::to_string).collect();
        self.play(&lines.join("\n"));
        self.look("forty-two-match-full");
    }
}
