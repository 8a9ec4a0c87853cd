use adw::prelude::*;

use super::Guide;
use crate::games::qwixx::controller::QwixxControls;

impl Guide<'_> {
    pub(super) fn qwixx(&self) {
        self.qwixx_sheets();
        self.qwixx_coach();
        self.qwixx_mixed_night();
        self.qwixx_pad();
    }

    fn qwixx_mixed_night(&self) {
        let night = include_str!("../../../../tests/fixtures/v2/qwixx.parlor");
        self.play(&night.split_inclusive('\n').take(42).collect::<String>());
        self.look("qwixx-mixed-colors");
        self.play(night);
        self.look("qwixx-night-over");
        self.qwixx_review("qwixx-contest-review");
        self.app.close_dialog();
    }

    fn qwixx_pad(&self) {
        self.app.activate("app.qwixx-pad");
        self.dialog("game.start", "qwixx-pad-start");
        self.play(include_str!(
            "../../../../tests/fixtures/v2/qwixx-pad.parlor"
        ));
        self.look("qwixx-pad-over");
        self.after("game.undo", "qwixx-pad");
        self.dialog("game.names", "qwixx-pad-names");
        self.app.activate_with("game.cross", (0_u32, 0_u8, 8_u8));
        self.look("qwixx-pad-question");
        self.app.close_dialog();
    }

    fn qwixx_review(&self, scene: &str) {
        self.app.activate("game.review");
        self.app.wait_until("the review is ready", || {
            !self.app.widgets::<adw::PreferencesPage>().is_empty()
        });
        self.look(scene);
    }

    fn qwixx_sheets(&self) {
        self.app.activate("app.qwixx");
        self.after("game.roll", "qwixx-solo");
        self.resume("qwixx", 72);
        self.look("qwixx-five");
        self.dialog("game.start", "qwixx-start");
        self.resume("qwixx", usize::MAX);
        self.look("qwixx-over");
        self.play(r#"{"parlor":1,"game":"qwixx","seed":5,"setup":{"rules":"official","players":[{"name":"Ada"},{"name":"Player 2"}]}}"#);
        self.app.activate("game.own-dice");
        self.dialog("game.roll", "qwixx-own-dice");
        self.app.activate("game.own-dice");
        self.after("game.roll", "qwixx-two");
        self.play(r#"{"parlor":1,"game":"qwixx","seed":5,"setup":{"rules":"official","players":[{"name":"Ada"},{"name":"Player 2"},{"name":"Cy","computer":"normal"}],"wins":[0,2,1]}}"#);
        self.after("game.roll", "qwixx-three");
    }

    fn qwixx_coach(&self) {
        #[cfg(debug_assertions)]
        crate::games::qwixx::coach::Solution::share_practice_endgames();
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
        let model = self.app.open::<QwixxControls>().model.clone();
        self.app.activate("game.hint");
        self.app
            .wait_until("the hint shows", || !model.hint().is_empty());
        self.look("qwixx-hint");
        self.app.activate("game.pass-white");
        self.look("qwixx-penalty");
        while !model.outcome().is_over() {
            let flow = ["game.pass-color", "game.roll", "game.pass-white"];
            self.app.activate(self.app.enabled(&flow)[0]);
        }
        self.look("qwixx-solo-over");
        self.qwixx_review("qwixx-review");
        let mut rows = self.app.widgets::<adw::ActionRow>().into_iter();
        ActionRowExt::activate(&rows.find(ListBoxRowExt::is_activatable).unwrap());
        self.look("qwixx-mistake");
        self.app.close_dialog();
    }
}
