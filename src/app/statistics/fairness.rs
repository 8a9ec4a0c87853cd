//! How a player's dice compare with fair ones.

use crate::i18n::numbers;

/// The chance that fair dice come out at least this unevenly, by Pearson's chi-squared test.
/// `None` until each face is expected five times, below which the test says little.
pub fn chance_of_this_or_worse(faces: &[u64]) -> Option<f64> {
    let expected = faces.iter().sum::<u64>() as f64 / faces.len() as f64;
    if faces.len() < 2 || expected < 5.0 {
        return None;
    }
    let deviation = |count: &u64| (*count as f64 - expected).powi(2) / expected;
    let chi_squared: f64 = faces.iter().map(deviation).sum();
    Some(1.0 - lower_gamma_ratio((faces.len() - 1) as f64 / 2.0, chi_squared / 2.0))
}

/// The regularized lower incomplete gamma function, for a whole or half-whole `shape`.
fn lower_gamma_ratio(shape: f64, x: f64) -> f64 {
    // Out here the answer is 1 to every digit, and the series would overflow.
    if x > 500.0 {
        return 1.0;
    }
    let mut gamma = if shape.fract() == 0.0 {
        1.0
    } else {
        std::f64::consts::PI.sqrt()
    };
    let mut factor = shape;
    while factor > 0.0 {
        gamma *= factor;
        factor -= 1.0;
    }
    let (mut term, mut series) = (1.0, 1.0);
    for step in 1..2000 {
        term *= x / (shape + f64::from(step));
        series += term;
    }
    (x.powf(shape) * (-x).exp() * series / gamma).min(1.0)
}

/// How the counts of a die's faces compare with a fair die's.
pub fn verdict(faces: &[u64]) -> String {
    match chance_of_this_or_worse(faces) {
        Some(chance) => tr!(
            "The dashed line is what a fair die gives on average. Over as many rolls, a fair die has a {chance} chance of being at least this uneven.",
            chance = numbers::percent(chance, 0)
        ),
        None => tr!(
            "The dashed line is what a fair die gives on average. There are too few rolls to judge yours."
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tabulated_five_percent_points_come_out() {
        assert!((lower_gamma_ratio(2.5, 11.070 / 2.0) - 0.95).abs() < 1e-4);
        assert!((lower_gamma_ratio(9.5, 30.144 / 2.0) - 0.95).abs() < 1e-4);
    }

    #[test]
    fn even_dice_are_likely_loaded_dice_are_not_and_few_rolls_say_nothing() {
        assert_eq!(chance_of_this_or_worse(&[10; 6]), Some(1.0));
        assert!(chance_of_this_or_worse(&[0, 0, 0, 0, 0, 6000]).unwrap() < 1e-9);
        assert_eq!(chance_of_this_or_worse(&[4; 6]), None);
    }
}
