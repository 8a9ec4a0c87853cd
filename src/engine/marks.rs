use serde::{Deserialize, Serialize};

/// What the window notes in a record's header about how the game came to be played. The rules
/// ignore it; the bests and the streak are rebuilt from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Marks {
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hinted: bool,
    /// How many moves it took over from an opened file or a past game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copied: Option<usize>,
    /// Set for one of Today's games, whose seed is its date.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub today: Option<TodayMark>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TodayMark {
    /// Whether it was the first try, begun on its own day.
    pub counts: bool,
    /// The time zone in which it was begun, in minutes east of UTC.
    pub utc_offset: i32,
}

impl Marks {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether it is a later try at one of Today's games, or a past day's.
    pub fn is_practice(&self) -> bool {
        self.today.is_some_and(|today| !today.counts)
    }

    /// Whether the game may set a personal best.
    pub fn is_unaided(&self) -> bool {
        !self.hinted && self.copied.is_none() && !self.is_practice()
    }
}
