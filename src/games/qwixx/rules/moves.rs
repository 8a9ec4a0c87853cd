//! What goes into a game of Qwixx and what comes out.

use serde::{Deserialize, Serialize};

use super::{Dice, Faces, Layout, Row, Square, night};
use crate::engine::{Level, Name, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Edition {
    Practice,
    Official,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub rules: Edition,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub five_crosses: bool,
    pub players: Vec<Player>,
    #[serde(default, skip_serializing_if = "Layout::is_classic")]
    pub sheet: Layout,
    /// Who starts.
    #[serde(default, skip_serializing_if = "night::is_first_seat")]
    pub first: usize,
    /// How many of the night's earlier games each player has won.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wins: Vec<u32>,
}

impl Setup {
    /// The Official rules on the classic sheet, for one person without a name.
    pub fn solo() -> Self {
        Self {
            rules: Edition::Official,
            five_crosses: false,
            players: vec![Player::person(Name::placeholder(0))],
            sheet: Layout::Classic,
            first: 0,
            wins: Vec::new(),
        }
    }
}

/// The three sets of rules that a setup can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Official,
    Practice,
    PracticeWithFiveCrosses,
}

impl Rules {
    /// Whether a finished row earns an extra cross, and takes its die out of the game.
    pub fn has_locks(self) -> bool {
        self == Self::Official
    }

    /// Whether each step takes a move of the player's own, with no shortcuts.
    pub fn has_strict_steps(self) -> bool {
        self != Self::Official
    }

    pub fn crosses_before_last_box(self) -> usize {
        if self == Self::Practice { 0 } else { 5 }
    }

    pub fn closed_rows_to_end(self) -> usize {
        if self == Self::Official { 2 } else { 4 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Move {
    Roll {
        #[serde(skip_serializing_if = "Option::is_none")]
        dice: Option<Faces>,
        /// Real dice, which the players entered. They hide nothing, so the roll can be undone.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        own: bool,
    },
    White {
        player: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        row: Option<Row>,
    },
    Color {
        #[serde(skip_serializing_if = "Option::is_none")]
        row: Option<Row>,
        #[serde(skip_serializing_if = "Option::is_none")]
        number: Option<u8>,
    },
}

impl Move {
    pub const ROLL: Self = Self::Roll {
        dice: None,
        own: false,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    White,
    Color,
}

/// What a player does in one step: cross a box, or pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub player: usize,
    pub step: Step,
    pub square: Option<Square>,
}

impl Choice {
    pub fn pass(player: usize, step: Step) -> Self {
        Self {
            player,
            step,
            square: None,
        }
    }
}

impl From<Choice> for Move {
    fn from(choice: Choice) -> Self {
        let (player, row) = (choice.player, choice.square.map(Square::row));
        let number = choice.square.map(Square::number);
        match choice.step {
            Step::White => Self::White { player, row },
            Step::Color => Self::Color { row, number },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Rolled {
        player: usize,
        dice: Dice,
    },
    Chose(Choice),
    Penalized {
        player: usize,
    },
    Closed(Row),
    Ended {
        rules: Rules,
        layout: Layout,
        finishes: Vec<Finish>,
    },
}

/// How the game ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub computer: Option<Level>,
    pub score: i32,
    pub won: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    PlayerCount,
    PracticeIsSolo,
    OptionIsForPractice,
    MixedSheetsAreOfficial,
    WinsPerPlayer,
    PadIsForPeople,
    OwnDiceMissing,
    NothingToErase,
    NoPenaltyBoxLeft,
    NotEnded,
    AlreadyHasCross,
    DieHasLeft(Row),
    Over,
    NoSuchFace,
    NoSuchPlayer,
    NoSuchNumber,
    HalfABox,
    RollFirst,
    WhiteFirst,
    ColorFirst,
    AlreadyDecided,
    NotActive,
    RowClosed(Row),
    AlreadyCrossed(Square),
    LeftOfCross(Square),
    TooFewCrosses {
        missing: usize,
    },
    NotWhiteSum {
        sum: u8,
    },
    /// The boxes that the die of the chosen color offers instead.
    NotColorSum([Option<Square>; 2]),
}
