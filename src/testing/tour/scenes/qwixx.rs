use super::Guide;
use crate::games::qwixx::coach::Habit;
use crate::games::qwixx::coach::pupils::Pupil;
use crate::games::qwixx::controller::QwixxControls;
use crate::games::qwixx::rules::{Layout, Setup};

impl Guide<'_> {
    pub(super) fn qwixx(&self) {
        self.qwixx_learning();
        self.qwixx_guide();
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
        self.app.open::<QwixxControls>().start(Setup::solo());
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
        self.app.close_dialog();
    }

    /// On a mixed sheet, which needs no solver.
    fn qwixx_learning(&self) {
        let controller = self.app.open::<QwixxControls>();
        let setup = Setup {
            sheet: Layout::MixedNumbers,
            ..Setup::solo()
        };
        for seed in 0..3 {
            controller.replace(Some(
                Pupil::Habitual(Some(Habit::SkippingTooMuch), 0.0).play(&setup, seed),
            ));
        }
        let record = controller.record().unwrap().clone();
        self.past_mistake(Box::new(record), "qwixx-past-mistake");
        self.app.activate("game.learn");
        self.app.trials::<QwixxControls>();
        self.look("qwixx-trial");
        while let [pass, ..] = self.app.enabled(&["game.pass-white", "game.pass-color"])[..] {
            self.app.activate(pass);
        }
        self.look("qwixx-verdict");
        self.app.activate("game.leave-trial");
        self.app.activate("app.statistics");
        self.app.wait_until("a habit is named", || {
            self.app.shows(&tr!("Try These Positions Again"))
        });
        self.look("statistics-habit");
        self.app.window().pages().pop();
    }

    fn qwixx_guide(&self) {
        let (controller, game) = (
            self.app.open::<QwixxControls>(),
            Pupil::RuleOfThumb.play(&Setup::solo(), 3),
        );
        controller.replace(Some(game.truncated(1)));
        self.after("game.guide", "qwixx-guide");
        controller.replace(Some(game.truncated(3 * 2 + 1)));
        self.look("qwixx-guide-costs");
        self.app.activate("game.guide");
    }
}
