use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Totals;

/// The totals that can become a point.
pub const POINTS: [u8; 6] = [4, 5, 6, 8, 9, 10];

/// A kind of bet: the `on` of a record. `Spot` finds a line bet's odds by their coming right after it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Bet {
    Pass,
    PassOdds,
    DontPass,
    DontPassOdds,
    Come,
    ComeOdds,
    DontCome,
    DontComeOdds,
    Place,
    Buy,
    Lay,
    Big,
    Hard,
    Field,
    AnySeven,
    AnyCraps,
    Single,
    Horn,
    CAndE,
    World,
    Hop,
    Small,
    Tall,
    All,
    Fire,
}

impl Bet {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The numbers that this bet can be on.
    pub const fn numbers(self) -> &'static [u8] {
        use Bet::*;
        match self {
            Come | DontCome | ComeOdds | DontComeOdds | Place | Buy | Lay => &POINTS,
            Big => &[6, 8],
            Hard => &[4, 6, 8, 10],
            Single => &[2, 3, 11, 12],
            Hop => &[
                11, 12, 13, 14, 15, 16, 22, 23, 24, 25, 26, 33, 34, 35, 36, 44, 45, 46, 55, 56, 66,
            ],
            _ => &[],
        }
    }

    pub(super) const fn can_lack_a_number(self) -> bool {
        self.numbers().is_empty() || matches!(self, Self::Come | Self::DontCome)
    }

    /// Its `on` in a record.
    pub fn key(self) -> String {
        serde_json::json!(self)
            .as_str()
            .unwrap_or_default()
            .to_owned()
    }

    /// Whether it is one of the four bets that get a number, and can have odds behind them.
    pub fn is_line(self) -> bool {
        matches!(
            self,
            Self::Pass | Self::DontPass | Self::Come | Self::DontCome
        )
    }

    pub fn is_odds(self) -> bool {
        use Bet::*;
        matches!(self, PassOdds | DontPassOdds | ComeOdds | DontComeOdds)
    }

    /// Whether it collects totals or points over many rolls, for a large prize.
    pub fn is_long_shot(self) -> bool {
        matches!(self, Self::Small | Self::Tall | Self::All | Self::Fire)
    }

    /// Whether the learner's table leaves it out until it is asked for.
    pub fn is_extra(self) -> bool {
        self.is_long_shot() || self == Self::Hop
    }

    /// Whether the table's minimum and maximum apply.
    pub fn has_table_limits(self) -> bool {
        self.is_line()
            || matches!(
                self,
                Self::Place | Self::Buy | Self::Lay | Self::Big | Self::Field
            )
    }

    /// Whether the player may call it off or working.
    pub fn can_be_called(self) -> bool {
        use Bet::*;
        matches!(self, Place | Buy | Lay | Hard | ComeOdds | DontComeOdds)
    }

    /// The totals that all have to be rolled before a 7. Only Small, Tall and All have any.
    pub fn totals_to_collect(self) -> Totals {
        match self {
            Self::Small => Totals::of(&[2, 3, 4, 5, 6]),
            Self::Tall => Totals::of(&[8, 9, 10, 11, 12]),
            Self::All => Totals::of(&[2, 3, 4, 5, 6, 8, 9, 10, 11, 12]),
            _ => Totals::NONE,
        }
    }

    pub fn stays_up_after_a_win(self) -> bool {
        use Bet::*;
        matches!(self, Place | Buy | Lay | Big | Hard)
    }
}
