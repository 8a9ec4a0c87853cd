//! What every edition's dealer does. A dealer draws all that chance decides.

use super::{Area, Board, Fight, Orders, Reward, Road, Square};
use crate::engine::Chance;

/// Each method is given the party as it stands.
pub(super) trait Deals {
    fn roads(&mut self, fight: &Fight, count: usize) -> Vec<Road>;
    fn rewards(&mut self, fight: &Fight) -> [Reward; 3];
    /// A board whose first round has a turn that loses no supplies.
    fn board(&mut self, fight: &Fight) -> Board;
    /// Orders for a later round, which the party can usually answer.
    fn orders(&mut self, fight: &Fight) -> Orders;
    fn chance(&mut self) -> &mut Chance;

    fn square_of(&mut self, mut area: Area) -> Option<Square> {
        area.nth(self.chance().below(area.size().max(1)))
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T
    where
        Self: Sized,
    {
        choices[self.chance().below(choices.len())]
    }
}
