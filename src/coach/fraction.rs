use std::iter::Sum;
use std::ops::{Add, Div, Mul};

/// An exact ratio, in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction {
    numerator: i128,
    denominator: i128,
}

impl Fraction {
    pub const ZERO: Self = Self::whole(0);

    /// `denominator` is positive.
    pub fn new(numerator: i128, denominator: i128) -> Self {
        let (mut divisor, mut rest) = (denominator, numerator.abs());
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self {
            numerator: numerator / divisor,
            denominator: denominator / divisor,
        }
    }

    pub const fn whole(numerator: i128) -> Self {
        Self {
            numerator,
            denominator: 1,
        }
    }

    pub fn terms(self) -> (i128, i128) {
        (self.numerator, self.denominator)
    }

    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }
}

impl Add for Fraction {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let numerator = self.numerator * other.denominator + other.numerator * self.denominator;
        Self::new(numerator, self.denominator * other.denominator)
    }
}

impl Mul<u64> for Fraction {
    type Output = Self;

    fn mul(self, factor: u64) -> Self {
        Self::new(self.numerator * i128::from(factor), self.denominator)
    }
}

impl Div<u64> for Fraction {
    type Output = Self;

    #[expect(
        clippy::suspicious_arithmetic_impl,
        reason = "that is how fractions divide"
    )]
    fn div(self, divisor: u64) -> Self {
        Self::new(self.numerator, self.denominator * i128::from(divisor))
    }
}

impl Sum for Fraction {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}
