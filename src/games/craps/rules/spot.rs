use serde::{Deserialize, Serialize};

use super::Error;

/// The totals that can become a point.
pub const POINTS: [u8; 6] = [4, 5, 6, 8, 9, 10];

/// A kind of bet: the `on` of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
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
}

impl Bet {
    pub const ALL: [Self; 19] = {
        use Bet::*;
        [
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
        ]
    };

    /// The numbers that this bet can be on.
    pub fn numbers(self) -> &'static [u8] {
        use Bet::*;
        match self {
            Come | DontCome | ComeOdds | DontComeOdds | Place | Buy | Lay => &POINTS,
            Big => &[6, 8],
            Hard => &[4, 6, 8, 10],
            Single => &[2, 3, 11, 12],
            _ => &[],
        }
    }

    fn can_lack_a_number(self) -> bool {
        self.numbers().is_empty() || matches!(self, Self::Come | Self::DontCome)
    }

    pub fn stays_up_after_a_win(self) -> bool {
        use Bet::*;
        matches!(self, Place | Buy | Lay | Big | Hard)
    }
}

/// Each flat bet with the odds that go behind it.
const FLATS_AND_ODDS: [(Bet, Bet); 4] = [
    (Bet::Pass, Bet::PassOdds),
    (Bet::DontPass, Bet::DontPassOdds),
    (Bet::Come, Bet::ComeOdds),
    (Bet::DontCome, Bet::DontComeOdds),
];

/// A place on the table where chips can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Spot {
    bet: Bet,
    number: Option<u8>,
}

impl Spot {
    pub const PASS: Self = Self {
        bet: Bet::Pass,
        number: None,
    };

    pub fn new(bet: Bet, number: Option<u8>) -> Result<Self, Error> {
        let exists = match number {
            Some(number) => bet.numbers().contains(&number),
            None => bet.can_lack_a_number(),
        };
        exists
            .then_some(Self { bet, number })
            .ok_or(Error::NoSuchSpot(bet))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Bet::ALL.into_iter().flat_map(|bet| {
            let numbers = bet.numbers().iter().copied().map(Some);
            let spots = [None].into_iter().chain(numbers);
            spots.filter_map(move |number| Self::new(bet, number).ok())
        })
    }

    pub fn bet(self) -> Bet {
        self.bet
    }

    pub fn number(self) -> Option<u8> {
        self.number
    }

    /// For odds, the flat bet that they stand behind.
    pub fn flat(self) -> Option<Self> {
        let (bet, _) = FLATS_AND_ODDS.into_iter().find(|pair| pair.1 == self.bet)?;
        Some(Self { bet, ..self })
    }

    /// For a flat bet, where its odds go.
    pub fn odds(self) -> Option<Self> {
        let (_, bet) = FLATS_AND_ODDS.into_iter().find(|pair| pair.0 == self.bet)?;
        Self::new(bet, self.number).ok()
    }

    /// Whether this is a Come or Don't Come bet that has moved to its number.
    pub fn has_traveled(self) -> bool {
        matches!(self.bet, Bet::Come | Bet::DontCome) && self.number.is_some()
    }

    /// The spot on which these chips were first put down.
    pub fn origin(self) -> Self {
        let number = self.number.filter(|_| !self.has_traveled());
        Self { number, ..self }
    }

    /// Whether the bet sits out the next roll.
    pub fn is_off(self, point: Option<u8>) -> bool {
        point.is_none() && matches!(self.bet, Bet::Place | Bet::Buy | Bet::ComeOdds)
    }

    /// Whether the bet has to stay until it is decided.
    pub fn is_contract(self, point: Option<u8>) -> bool {
        match self.bet {
            Bet::Pass => point.is_some(),
            Bet::Come => self.number.is_some(),
            _ => false,
        }
    }

    pub(super) fn moved_to(self, number: u8) -> Self {
        let number = Some(number);
        Self { number, ..self }
    }
}
