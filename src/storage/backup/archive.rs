//! Between entries and the archive's bytes.

use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, SystemTime};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use super::{BackupError, Entry, MOST_BYTES, MOST_FILES, Progress, is_kept};
use crate::engine::{FORMAT_VERSION, format};

const MANIFEST: &str = "parlor-backup.json";
const VERSION: u64 = 1;
/// Tar's headers and padding take less than this for each file.
const OVERHEAD: u64 = 4096;

#[derive(Serialize, Deserialize)]
struct Manifest {
    #[serde(rename = "parlor-backup")]
    version: u64,
    /// The format version of records that the app wrote.
    #[serde(default)]
    records: u64,
    #[serde(default)]
    files: usize,
}

pub fn pack(entries: &[Entry], progress: &Progress) -> Result<Vec<u8>, BackupError> {
    let mut manifest = Entry {
        path: MANIFEST.into(),
        bytes: Vec::new(),
        modified: SystemTime::now(),
    };
    let contents = Manifest {
        version: VERSION,
        records: FORMAT_VERSION,
        files: entries.len(),
    };
    format::write_line(&contents, &mut manifest.bytes);
    let all = || [&manifest].into_iter().chain(entries);
    if entries.len() >= MOST_FILES
        || all().map(|entry| entry.bytes.len() as u64).sum::<u64>() > MOST_BYTES
    {
        return Err(BackupError::TooLarge);
    }
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    progress.begin(entries.len() + 1);
    for entry in all() {
        progress.step()?;
        append(&mut archive, entry)?;
    }
    Ok(archive.into_inner()?.finish()?)
}

fn append(archive: &mut tar::Builder<impl Write>, entry: &Entry) -> io::Result<()> {
    let time = entry
        .modified
        .duration_since(SystemTime::UNIX_EPOCH)
        .unwrap_or_default();
    // The plain header has whole seconds, which could change the order of the history.
    let exact = format!("{}.{:09}", time.as_secs(), time.subsec_nanos());
    archive.append_pax_extensions([("mtime", exact.as_bytes())])?;
    let mut header = tar::Header::new_ustar();
    header.set_size(entry.bytes.len() as u64);
    header.set_mode(0o644);
    header.set_mtime(time.as_secs());
    archive.append_data(&mut header, &entry.path, &entry.bytes[..])
}

/// Reads and checks the whole archive. Files that are not Parlor's are passed over.
pub fn unpack(file: impl Read, progress: &Progress) -> Result<Vec<Entry>, BackupError> {
    let limit = MOST_BYTES + MOST_FILES as u64 * OVERHEAD;
    let mut archive = tar::Archive::new(GzDecoder::new(file).take(limit));
    let mut has_manifest = false;
    let entries = read_entries(&mut archive, &mut has_manifest, progress);
    let mut rest = archive.into_inner();
    // The checksum comes last.
    let entries =
        entries.and_then(|entries| Ok((io::copy(&mut rest, &mut io::sink())?, entries).1));
    let is_gzip = rest.get_ref().header().is_some();
    match entries {
        _ if rest.limit() == 0 => Err(BackupError::TooLarge),
        Ok(entries) if has_manifest => Ok(entries),
        Ok(_) => Err(BackupError::Foreign),
        Err(BackupError::Io(error)) => Err(match error.kind() {
            _ if error.raw_os_error().is_some() => BackupError::Io(error),
            io::ErrorKind::UnexpectedEof if is_gzip => BackupError::Truncated,
            _ if has_manifest => BackupError::Damaged,
            _ => BackupError::Foreign,
        }),
        Err(error) => Err(error),
    }
}

fn read_entries(
    archive: &mut tar::Archive<impl Read>,
    has_manifest: &mut bool,
    progress: &Progress,
) -> Result<Vec<Entry>, BackupError> {
    let (mut entries, mut size) = (Vec::new(), 0_u64);
    for (count, file) in archive.entries()?.enumerate() {
        progress.step()?;
        let mut file = file?;
        let path = path_within(&file)?;
        size = size.saturating_add(file.size());
        if size > MOST_BYTES || count >= MOST_FILES {
            return Err(BackupError::TooLarge);
        }
        if !file.header().entry_type().is_file() || !is_kept(&path) {
            continue;
        }
        let (modified, mut bytes) = (time_of(&mut file)?, Vec::new());
        if (file.read_to_end(&mut bytes)? as u64) < file.size() {
            return Err(BackupError::Truncated);
        }
        if path == Path::new(MANIFEST) {
            progress.begin(read_manifest(&bytes)?.files);
            *has_manifest = true;
        } else {
            entries.push(Entry {
                path,
                bytes,
                modified,
            });
        }
    }
    Ok(entries)
}

fn read_manifest(bytes: &[u8]) -> Result<Manifest, BackupError> {
    let manifest: Manifest = serde_json::from_slice(bytes).map_err(|_| BackupError::Damaged)?;
    match manifest.version > VERSION || manifest.records > FORMAT_VERSION {
        true => Err(BackupError::Newer),
        false => Ok(manifest),
    }
}

fn path_within(file: &tar::Entry<impl Read>) -> Result<PathBuf, BackupError> {
    let (path, kind) = (file.path()?, file.header().entry_type());
    // An archive that was packed again by hand has "./" before its paths.
    let parts = || path.components().filter(|part| *part != Component::CurDir);
    match kind.is_symlink()
        || kind.is_hard_link()
        || parts().any(|part| !matches!(part, Component::Normal(_)))
    {
        true => Err(BackupError::LeadsOutside(path.display().to_string())),
        false => Ok(parts().collect()),
    }
}

fn time_of(file: &mut tar::Entry<impl Read>) -> io::Result<SystemTime> {
    let whole = Duration::from_secs(file.header().mtime()?);
    let mut extensions = file.pax_extensions()?.into_iter().flatten().flatten();
    let exact = extensions
        .find(|extension| extension.key() == Ok("mtime"))
        .and_then(|extension| {
            let (seconds, fraction) = extension.value().ok()?.split_once('.')?;
            Some(Duration::new(
                seconds.parse().ok()?,
                format!("{fraction:0<9.9}").parse().ok()?,
            ))
        });
    let time = SystemTime::UNIX_EPOCH.checked_add(exact.unwrap_or(whole));
    Ok(time.unwrap_or_else(SystemTime::now))
}
