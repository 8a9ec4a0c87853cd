use std::fmt;

use super::{Bet, Error, POINTS};

/// Every spot's bet and number, in the order of `Bet::ALL`.
const SPOTS: [(Bet, Option<u8>); Spot::COUNT] = {
    let mut spots = [(Bet::Pass, None); Spot::COUNT];
    let (mut kind, mut count) = (0, 0);
    while kind < Bet::ALL.len() {
        let bet = Bet::ALL[kind];
        if bet.can_lack_a_number() {
            spots[count] = (bet, None);
            count += 1;
        }
        let mut place = 0;
        while place < bet.numbers().len() {
            spots[count] = (bet, Some(bet.numbers()[place]));
            (count, place) = (count + 1, place + 1);
        }
        kind += 1;
    }
    assert!(count == Spot::COUNT);
    spots
};

/// A place on the table where chips can lie. It is an index, since the lab bets millions of times a second.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Spot(u8);

impl Spot {
    pub const COUNT: usize = 89;
    pub const PASS: Self = Self(0);
    /// From a Come or Don't Come bet on a number to its odds.
    const TO_COME_ODDS: u8 = POINTS.len() as u8;

    pub fn new(bet: Bet, number: Option<u8>) -> Result<Self, Error> {
        Self::all()
            .find(|spot| SPOTS[spot.index()] == (bet, number))
            .ok_or(Error::NoSuchSpot(bet))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Its name in actions and in betting systems, such as "place-6".
    pub fn key(self) -> String {
        match self.number() {
            Some(number) => format!("{}-{number}", self.bet().key()),
            None => self.bet().key(),
        }
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn bet(self) -> Bet {
        SPOTS[self.index()].0
    }

    pub fn number(self) -> Option<u8> {
        SPOTS[self.index()].1
    }

    pub fn is_odds(self) -> bool {
        self.bet().is_odds()
    }

    /// For odds, the flat bet that they stand behind.
    pub fn flat(self) -> Option<Self> {
        match self.bet() {
            Bet::PassOdds | Bet::DontPassOdds => Some(Self(self.0 - 1)),
            Bet::ComeOdds | Bet::DontComeOdds => Some(Self(self.0 - Self::TO_COME_ODDS)),
            _ => None,
        }
    }

    /// For a flat bet, where its odds go.
    pub fn odds(self) -> Option<Self> {
        match self.bet() {
            Bet::Pass | Bet::DontPass => Some(Self(self.0 + 1)),
            _ if self.has_traveled() => Some(Self(self.0 + Self::TO_COME_ODDS)),
            _ => None,
        }
    }

    /// Whether this is a Come or Don't Come bet that has moved to its number.
    pub fn has_traveled(self) -> bool {
        matches!(self.bet(), Bet::Come | Bet::DontCome) && self.number().is_some()
    }

    /// The spot on which these chips were first put down.
    pub fn origin(self) -> Self {
        match self.number().filter(|_| self.has_traveled()) {
            Some(number) => Self(self.0 - steps_to(number)),
            None => self,
        }
    }

    pub(super) fn moved_to(self, number: u8) -> Self {
        Self(self.0 + steps_to(number))
    }
}

/// How many spots lie from Come or Don't Come to the same bet on this number.
fn steps_to(point: u8) -> u8 {
    if point < 7 { point - 3 } else { point - 4 }
}

impl fmt::Debug for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.key())
    }
}

/// A set of spots, which yields them in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spots(u128);

impl Spots {
    pub fn has(self, spot: Spot) -> bool {
        self.0 >> spot.0 & 1 == 1
    }

    pub fn set(&mut self, spot: Spot, is_in: bool) {
        self.0 = self.0 & !(1 << spot.0) | u128::from(is_in) << spot.0;
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn size(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(mut self) -> impl Iterator<Item = Spot> {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then(|| Spot(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<Spot> for Spots {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        Self(spots.into_iter().fold(0, |set, spot| set | 1 << spot.0))
    }
}
