//! Arithmetic on short arrays, written so that the compiler turns it into vector instructions.
//!
//! Such loops go by index: in a draft build, `Iterator::zip` is not inlined.

#[inline(always)]
pub fn zip<const N: usize>(
    mut first: [f32; N],
    second: [f32; N],
    combine: impl Fn(f32, f32) -> f32,
) -> [f32; N] {
    for lane in 0..N {
        first[lane] = combine(first[lane], second[lane]);
    }
    first
}

/// One instruction, where `f32::max` takes several to deal with NaN.
#[inline(always)]
pub fn max(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
