/// An exact ratio, for odds that must not be rounded.
pub type Fraction = num_rational::Ratio<i128>;

pub fn to_f64(fraction: Fraction) -> f64 {
    *fraction.numer() as f64 / *fraction.denom() as f64
}
