use std::collections::BTreeMap;

/// Figures that add up over any number of games. Each game chooses its own keys.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    sums: BTreeMap<&'static str, i64>,
    bests: BTreeMap<&'static str, i64>,
    /// For each kind of die, by its sides, how often each face came up.
    faces: BTreeMap<u8, Vec<u64>>,
    /// How often a pair of six-sided dice gave each total from 2 to 12.
    totals: [u64; 11],
}

impl Tally {
    pub fn count(&mut self, key: &'static str) {
        self.add(key, 1);
    }

    pub fn add(&mut self, key: &'static str, amount: i64) {
        let sum = self.sums.entry(key).or_default();
        *sum = sum.saturating_add(amount);
    }

    pub fn keep_best(&mut self, key: &'static str, value: i64) {
        let best = self.bests.entry(key).or_insert(value);
        *best = value.max(*best);
    }

    pub fn count_die(&mut self, sides: u8, face: u8) {
        self.faces_mut(sides)[usize::from(face) - 1] += 1;
    }

    /// Counts two six-sided dice, and their total.
    pub fn count_pair(&mut self, faces: [u8; 2]) {
        for face in faces {
            self.count_die(6, face);
        }
        self.totals[usize::from(faces[0] + faces[1]) - 2] += 1;
    }

    pub fn without_bests(self) -> Self {
        Self {
            bests: BTreeMap::new(),
            ..self
        }
    }

    pub fn totals(&self) -> [u64; 11] {
        self.totals
    }

    pub fn merge(&mut self, other: &Self) {
        for (total, count) in self.totals.iter_mut().zip(other.totals) {
            *total += count;
        }
        other.sums.iter().for_each(|(key, sum)| self.add(key, *sum));
        for (key, best) in &other.bests {
            self.keep_best(key, *best);
        }
        for (sides, counts) in &other.faces {
            for (total, count) in self.faces_mut(*sides).iter_mut().zip(counts) {
                *total += count;
            }
        }
    }

    pub fn sum(&self, key: &str) -> i64 {
        self.sums.get(key).copied().unwrap_or(0)
    }

    pub fn best(&self, key: &str) -> Option<i64> {
        self.bests.get(key).copied()
    }

    /// For each kind of die that was rolled, the count of each face.
    pub fn dice(&self) -> impl Iterator<Item = &[u64]> {
        self.faces.values().map(Vec::as_slice)
    }

    fn faces_mut(&mut self, sides: u8) -> &mut Vec<u64> {
        let empty = || vec![0; sides.into()];
        self.faces.entry(sides).or_insert_with(empty)
    }
}
