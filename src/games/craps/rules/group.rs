use serde::{Deserialize, Serialize};

use super::{Bet, Spot, Spots};

/// Place bets that players name in one breath.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Group {
    Inside,
    Outside,
    Across,
    #[serde(rename = "place-6-8")]
    SixAndEight,
    #[serde(rename = "place-5-9")]
    FiveAndNine,
    #[serde(rename = "place-4-10")]
    FourAndTen,
}

impl Group {
    pub fn numbers(self) -> &'static [u8] {
        match self {
            Self::Inside => &[5, 6, 8, 9],
            Self::Outside => &[4, 5, 9, 10],
            Self::Across => Bet::Place.numbers(),
            Self::SixAndEight => &[6, 8],
            Self::FiveAndNine => &[5, 9],
            Self::FourAndTen => &[4, 10],
        }
    }

    pub fn spots(self) -> Spots {
        let place = |number: &u8| Spot::new(Bet::Place, Some(*number)).ok();
        self.numbers().iter().filter_map(place).collect()
    }

    /// Its name in a betting system's file.
    pub fn key(self) -> String {
        serde_json::json!(self)
            .as_str()
            .unwrap_or_default()
            .to_owned()
    }
}
