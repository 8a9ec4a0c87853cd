//! The choices that one click stands for. Practice has no shortcuts.

use super::{Board, Choice, Error, Phase, Square, Step};

impl Board {
    /// The player's pass, if it is all that they can do and costs nothing.
    pub fn forced_pass(&self, player: usize) -> Option<Choice> {
        let mut choices = self.choices(player);
        let pass = choices.next()?;
        let is_forced = choices.next().is_none() && !self.is_penalty_looming();
        (is_forced && !self.rules().has_strict_steps()).then_some(pass)
    }

    /// The pass that ends a turn which already has its cross, so that the next roll can follow.
    pub fn pass_before_roll(&self) -> Option<Choice> {
        let is_free = self.phase() == Phase::Color && !self.is_penalty_looming();
        (is_free && !self.rules().has_strict_steps())
            .then(|| Choice::pass(self.active(), Step::Color))
    }

    /// The choices that cross a box: for one that the color step will offer, a pass on white
    /// comes first. Other players may still have to decide in between.
    pub fn way_to_cross(&self, player: usize, square: Square) -> Result<Vec<Choice>, Error> {
        match self.crossing(player, square) {
            Err(_) if !self.rules().has_strict_steps() && self.is_upcoming(player, square) => {
                Ok(self.after_own_white_pass(Choice {
                    player,
                    step: Step::Color,
                    square: Some(square),
                }))
            }
            direct => Ok(vec![direct?]),
        }
    }

    /// The passes by which the player who rolled takes a penalty.
    pub fn way_to_penalty(&self, player: usize) -> Result<Vec<Choice>, Error> {
        let pass = Choice::pass(player, Step::Color);
        let at_color = if self.rules().has_strict_steps() {
            *self
        } else {
            self.after_white_passes()
        };
        at_color.check(pass)?;
        if !at_color.is_penalty_looming() {
            return Err(Error::AlreadyHasCross);
        }
        Ok(self.after_own_white_pass(pass))
    }

    /// Every box that one click crosses now, those of the present step first.
    pub fn reachable_crosses(&self, player: usize) -> Vec<Choice> {
        let ways = self
            .layout()
            .all_squares()
            .filter_map(|square| self.way_to_cross(player, square).ok());
        let mut crosses: Vec<_> = ways.filter_map(|mut way| way.pop()).collect();
        crosses.sort_by_key(|cross| cross.step == Step::Color);
        crosses
    }

    fn after_own_white_pass(&self, color: Choice) -> Vec<Choice> {
        let white = Choice::pass(color.player, Step::White);
        let white = self.check(white).is_ok().then_some(white);
        white.into_iter().chain([color]).collect()
    }
}
