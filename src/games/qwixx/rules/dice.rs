use super::{Layout, Row, Square};

/// The dice as a record lists them: two white ones, then one for each row.
pub type Faces = [Option<u8>; 6];

/// One roll. A colored die may have left the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dice {
    pub(super) white: [u8; 2],
    pub(super) colored: [Option<u8>; 4],
}

impl Dice {
    pub fn faces(self) -> Faces {
        let ([first, second], [red, yellow, green, blue]) = (self.white, self.colored);
        [Some(first), Some(second), red, yellow, green, blue]
    }

    pub fn white_sum(self) -> u8 {
        self.white[0] + self.white[1]
    }

    /// The boxes that one white die and the die of this color add up to.
    pub fn color_squares(self, layout: Layout, color: Row) -> impl Iterator<Item = Square> {
        let different = 1 + usize::from(self.white[0] != self.white[1]);
        let whites = self.white.into_iter().take(different);
        whites.filter_map(move |white| {
            layout.colored_square(color, white + self.colored[color.index()]?)
        })
    }
}
