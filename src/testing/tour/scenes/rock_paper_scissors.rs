use super::Guide;

impl Guide<'_> {
    pub(super) fn rock_paper_scissors(&self) {
        self.after("app.rock-paper-scissors", "rock-paper-scissors-new");
        self.resume("rock-paper-scissors", usize::MAX);
        self.after("game.rock", "rock-paper-scissors");
        self.dialog("game.new", "rock-paper-scissors-start");
        self.after("game.panel", "rock-paper-scissors-panel");
    }
}
