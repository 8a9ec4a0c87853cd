use super::{Call, Dice};

/// A set of totals of two dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Totals(u16);

impl Totals {
    pub const NONE: Self = Self(0);

    pub fn of(totals: &[u8]) -> Self {
        totals
            .iter()
            .fold(Self::NONE, |set, total| set.with(*total))
    }

    pub fn with(self, total: u8) -> Self {
        Self(self.0 | 1 << total)
    }

    pub fn has(self, total: u8) -> bool {
        self.0 >> total & 1 == 1
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn size(self) -> u32 {
        self.0.count_ones()
    }

    pub fn iter(self) -> impl Iterator<Item = u8> {
        (2..=12).filter(move |total| self.has(*total))
    }
}

/// What the rolls so far have left on the table, apart from chips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Progress {
    pub point: Option<u8>,
    /// The totals since the last 7.
    pub rolled: Totals,
    /// The different points that this shooter has made.
    pub points_made: Totals,
    pub shooter_has_rolled: bool,
}

impl Progress {
    pub fn with_point(point: Option<u8>) -> Self {
        Self {
            point,
            ..Self::default()
        }
    }

    #[inline]
    pub fn after(self, dice: Dice) -> Self {
        let total = dice.total();
        let rolled = if total == 7 {
            Totals::NONE
        } else {
            self.rolled.with(total)
        };
        let next = Self {
            rolled,
            shooter_has_rolled: true,
            ..self
        };
        match Call::of(dice, self.point) {
            Call::PointSet => Self {
                point: Some(total),
                ..next
            },
            Call::PointMade => Self {
                point: None,
                points_made: self.points_made.with(total),
                ..next
            },
            Call::SevenOut => Self::default(),
            Call::Natural | Call::Craps | Call::NoDecision => next,
        }
    }
}
