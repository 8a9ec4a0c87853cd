//! Arithmetic on short arrays, written so that the compiler turns it into vector instructions.

#[inline(always)]
pub fn zip<const N: usize>(
    mut first: [f32; N],
    second: [f32; N],
    combine: impl Fn(f32, f32) -> f32,
) -> [f32; N] {
    for (a, b) in first.iter_mut().zip(second) {
        *a = combine(*a, b);
    }
    first
}

/// One instruction, where `f32::max` takes several to deal with NaN.
#[inline(always)]
pub fn max(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
