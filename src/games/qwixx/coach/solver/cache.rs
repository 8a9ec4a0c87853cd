//! Solutions kept on disk. A file that is missing, damaged or outdated is simply not used.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Outlook;
use crate::games::qwixx::rules::Rules;

/// Raise this whenever the layout or the meaning of the table changes.
const VERSION: u32 = 1;
const OUTLOOKS_AT_A_TIME: usize = 4096;

fn name(rules: Rules) -> &'static str {
    match rules {
        Rules::Official => "qwixx-official",
        Rules::Practice => "qwixx-practice",
        Rules::PracticeWithFiveCrosses => "qwixx-practice-five-crosses",
    }
}

fn path(folder: &Path, rules: Rules) -> PathBuf {
    folder.join(name(rules)).with_extension("table")
}

fn header(rules: Rules) -> String {
    format!("Parlor {} {VERSION}\n", name(rules))
}

/// Fletcher's checksum, on 64-bit words.
fn checksum(outlooks: &[Outlook]) -> [u8; 16] {
    let (mut sum, mut sum_of_sums) = (1_u64, 0_u64);
    for [low, high] in outlooks.as_flattened().as_chunks().0 {
        sum = sum.wrapping_add(u64::from(high.to_bits()) << 32 | u64::from(low.to_bits()));
        sum_of_sums = sum_of_sums.wrapping_add(sum);
    }
    (u128::from(sum) << 64 | u128::from(sum_of_sums)).to_le_bytes()
}

pub fn read(folder: &Path, rules: Rules, count: usize) -> Option<Vec<Outlook>> {
    remove_leftovers(folder, rules);
    let mut file = File::open(path(folder, rules)).ok()?;
    let (mut found_header, mut found_sum) = (vec![0; header(rules).len()], [0; 16]);
    file.read_exact(&mut found_header).ok()?;
    file.read_exact(&mut found_sum).ok()?;
    if found_header != header(rules).as_bytes() {
        return None;
    }
    let mut outlooks = Vec::with_capacity(count);
    let mut buffer = vec![[[0; 4]; 4]; OUTLOOKS_AT_A_TIME];
    while outlooks.len() < count {
        let chunk = &mut buffer[..OUTLOOKS_AT_A_TIME.min(count - outlooks.len())];
        file.read_exact(chunk.as_flattened_mut().as_flattened_mut())
            .ok()?;
        outlooks.extend(chunk.iter().map(|bytes| bytes.map(f32::from_le_bytes)));
    }
    (checksum(&outlooks) == found_sum).then_some(outlooks)
}

pub fn write(folder: &Path, rules: Rules, outlooks: &[Outlook]) -> io::Result<()> {
    let mut bytes = header(rules).into_bytes();
    bytes.extend(checksum(outlooks));
    bytes.extend(
        outlooks
            .as_flattened()
            .iter()
            .flat_map(|value| value.to_le_bytes()),
    );
    fs::create_dir_all(folder)?;
    // Written in place: a kill leaves a file that fails its checksum and is overwritten next time,
    // where a temporary file would stay for good.
    fs::write(path(folder, rules), bytes)
}

/// Parlor 0.2 wrote through temporary files, named `NAME.table.XXXXXX`.
fn remove_leftovers(folder: &Path, rules: Rules) {
    let prefix = format!("{}.table.", name(rules));
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        if file.file_name().to_string_lossy().starts_with(&prefix) {
            fs::remove_file(file.path()).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interrupted_write_leaves_nothing_behind_for_good() {
        let folder = tempfile::tempdir().unwrap();
        let (folder, rules, outlooks) = (folder.path(), Rules::Official, vec![[1.0; 4]; 2]);
        fs::write(folder.join("qwixx-official.table.A1B2C3"), "half").unwrap();
        fs::write(path(folder, rules), header(rules)).unwrap();
        assert_eq!(read(folder, rules, 2), None);
        write(folder, rules, &outlooks).unwrap();
        assert_eq!(read(folder, rules, 2), Some(outlooks));
        assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
    }

    #[test]
    fn only_a_whole_current_file_for_the_same_rules_is_read() {
        let folder = tempfile::tempdir().unwrap();
        let (folder, rules) = (folder.path(), Rules::Official);
        let outlooks = vec![[1.5, -2.0, 0.0, 115.25], [4.0, 3.0, 2.0, 1.0]];
        assert_eq!(read(folder, rules, 2), None);
        write(folder, rules, &outlooks).unwrap();
        assert_eq!(read(folder, rules, 2), Some(outlooks));

        let sound = fs::read(path(folder, rules)).unwrap();
        fs::write(path(folder, Rules::Practice), &sound).unwrap();
        assert_eq!(read(folder, Rules::Practice, 2), None);
        for at in 0..sound.len() {
            let mut damaged = sound.clone();
            damaged[at] ^= 0x80;
            for bytes in [&damaged, &sound[..at]] {
                fs::write(path(folder, rules), bytes).unwrap();
                assert_eq!(read(folder, rules, 2), None, "byte {at}");
            }
        }
    }
}
