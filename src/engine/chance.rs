use rand::{RngCore, SeedableRng, TryRngCore};
use rand_chacha::ChaCha8Rng;

/// A stream of chance that is the same on every machine and in every release.
///
/// Only raw ChaCha8 words come from `rand`: its distributions may change between releases.
#[derive(Clone, Debug)]
pub struct Chance(ChaCha8Rng);

impl Chance {
    /// The stream of a game's nth roll or deal.
    pub fn for_draw(seed: u32, draw: u64) -> Self {
        Self::keyed(seed, 0, draw)
    }

    /// The stream that a computer player uses for the nth move. It says nothing about the dice.
    pub fn for_computer(seed: u32, move_number: u64) -> Self {
        Self::keyed(seed, 1, move_number)
    }

    /// A stream for what no record repeats, such as a new game's number.
    pub fn unpredictable() -> Self {
        Self(ChaCha8Rng::from_rng(&mut rand::rngs::OsRng.unwrap_err()))
    }

    fn keyed(seed: u32, purpose: u8, index: u64) -> Self {
        let mut key = [0; 32];
        key[..4].copy_from_slice(&seed.to_le_bytes());
        key[4] = purpose;
        key[8..16].copy_from_slice(&index.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Any 32-bit number, for instance a seed.
    #[inline]
    pub fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number from 0 to `count - 1`, each equally likely. `count` is at least 1.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        let count = count as u64;
        let fair_limit = (1 << 32) / count * count;
        loop {
            let word = u64::from(self.word());
            if word < fair_limit {
                return (word % count) as usize;
            }
        }
    }

    pub fn die(&mut self, sides: u8) -> u8 {
        self.below(sides.into()) as u8 + 1
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        (!choices.is_empty()).then(|| &choices[self.below(choices.len())])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dice(mut chance: Chance) -> [u8; 6] {
        std::array::from_fn(|_| chance.die(6))
    }

    #[test]
    fn a_game_number_always_means_the_same_dice() {
        let rolled = [(0, 0), (7, 0), (7, 1), (u32::MAX, 999_999)]
            .map(|(seed, draw)| dice(Chance::for_draw(seed, draw)));
        assert_eq!(
            rolled,
            [
                [1, 4, 2, 4, 5, 1],
                [6, 5, 2, 3, 3, 4],
                [2, 5, 4, 1, 5, 2],
                [4, 6, 2, 5, 4, 6]
            ]
        );
    }

    #[test]
    fn computers_do_not_share_the_dice() {
        assert_ne!(
            dice(Chance::for_draw(7, 0)),
            dice(Chance::for_computer(7, 0))
        );
    }

    #[test]
    fn the_first_die_of_each_stream_is_fair() {
        let mut faces = [0.0_f64; 6];
        for draw in 0..6000 {
            faces[usize::from(Chance::for_draw(1, draw).die(6)) - 1] += 1.0;
        }
        let chi_square: f64 = faces.iter().map(|n| (n - 1000.0).powi(2) / 1000.0).sum();
        assert!(chi_square < 20.5, "{faces:?}");
    }
}
