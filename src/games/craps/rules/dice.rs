use super::Error;

/// Two six-sided dice as they fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice([u8; 2]);

impl Dice {
    pub fn new(faces: [u8; 2]) -> Result<Self, Error> {
        let real = faces.iter().all(|face| (1..=6).contains(face));
        real.then_some(Self(faces)).ok_or(Error::NoSuchFace)
    }

    /// The 36 equally likely rolls.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=6).flat_map(|first| (1..=6).map(move |second| Self([first, second])))
    }

    /// One of the 36 rolls, by its place among them.
    pub fn nth(place: u8) -> Self {
        Self([place / 6 % 6 + 1, place % 6 + 1])
    }

    /// The two faces as digits, the lower first, as a Hop bet names them.
    pub fn hop(self) -> u8 {
        self.0[0].min(self.0[1]) * 10 + self.0[0].max(self.0[1])
    }

    pub fn faces(self) -> [u8; 2] {
        self.0
    }

    pub fn total(self) -> u8 {
        self.0[0] + self.0[1]
    }

    pub fn is_pair(self) -> bool {
        self.0[0] == self.0[1]
    }
}

/// What a roll means for the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    Natural,
    Craps,
    PointSet,
    PointMade,
    SevenOut,
    NoDecision,
}

impl Call {
    pub fn of(dice: Dice, point: Option<u8>) -> Self {
        match (point, dice.total()) {
            (None, 7 | 11) => Self::Natural,
            (None, 2 | 3 | 12) => Self::Craps,
            (None, _) => Self::PointSet,
            (Some(_), 7) => Self::SevenOut,
            (Some(point), total) if point == total => Self::PointMade,
            (Some(_), _) => Self::NoDecision,
        }
    }

    /// Whether the Pass line won, if the roll decided the round.
    pub fn passed(self) -> Option<bool> {
        match self {
            Self::Natural | Self::PointMade => Some(true),
            Self::Craps | Self::SevenOut => Some(false),
            Self::PointSet | Self::NoDecision => None,
        }
    }
}
