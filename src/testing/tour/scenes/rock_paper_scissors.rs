use super::Guide;

impl Guide<'_> {
    pub(super) fn rock_paper_scissors(&self) {
        self.after("app.rock-paper-scissors", "rock-paper-scissors-new");
        self.resume("rock-paper-scissors", usize::MAX);
        self.after("game.rock", "rock-paper-scissors");
        self.dialog("game.new", "rock-paper-scissors-start");
        self.after("game.panel", "rock-paper-scissors-panel");
        self.ladder();
    }

    fn ladder(&self) {
        const MATCH: &str =
            include_str!("../../../../tests/fixtures/v2/rock-paper-scissors-ladder.parlor");
        self.app.activate("app.rock-paper-scissors-ladder");
        self.app.wait_until("the first match has begun", || {
            self.app.is_enabled("game.rock", None)
        });
        self.look("ladder-new");
        self.play(MATCH);
        self.look("ladder-won");
        self.play(
            r#"{"parlor":2,"game":"rock-paper-scissors","seed":1,"setup":{"rival":"mastermind"}}"#,
        );
        self.app.activate("game.rock");
        self.app.activate("game.paper");
        self.after("game.rock", "ladder-mastermind");
        self.after("game.panel", "ladder-panel");
    }
}
