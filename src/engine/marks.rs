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
    /// For the try at one of Today's games that counts.
    pub fn first_try(utc_offset: i32) -> Self {
        Self {
            today: Some(TodayMark {
                counts: true,
                utc_offset,
            }),
            ..Self::default()
        }
    }

    /// The same game as a try at one of Today's games that does not count.
    pub fn as_uncounted(self) -> Self {
        Self {
            today: Some(TodayMark::default()),
            ..self
        }
    }

    /// For a copy that took over so many moves. A copy is never one of Today's games.
    pub fn as_copy(self, moves: usize) -> Self {
        Self {
            copied: Some(moves),
            today: None,
            ..self
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether it is one of Today's games. Its mode, and so its page and its folder, follow from this.
    pub fn is_todays(&self) -> bool {
        self.today.is_some()
    }

    /// Whether it is the try that counts for its day. That try has no hints, and cannot be begun again.
    pub fn is_first_try(&self) -> bool {
        self.is_todays() && self.is_unaided()
    }

    /// Whether it is a later try at one of Today's games, or a past day's.
    pub fn is_uncounted(&self) -> bool {
        self.today.is_some_and(|today| !today.counts)
    }

    /// Whether the game may set a personal best.
    pub fn is_unaided(&self) -> bool {
        !self.hinted && self.copied.is_none() && !self.is_uncounted()
    }
}
