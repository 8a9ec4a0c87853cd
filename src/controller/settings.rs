//! Finds the settings, whether or not the schema was installed with the binary.

use gio::prelude::*;

use crate::cli;
use crate::config::APP_ID;
use crate::store::folders;

const COMPILED_SCHEMA: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/gschemas.compiled"));

pub fn load() -> gio::Settings {
    let backend = gio::SettingsBackend::default();
    // A GLib without dconf falls back to memory, which would forget everything.
    let forgets = backend.type_().name() == "GMemorySettingsBackend";
    if forgets && std::env::var_os("GSETTINGS_BACKEND").is_none() {
        let file = glib::user_config_dir().join("glib-2.0/settings/keyfile");
        return with_backend(&gio::keyfile_settings_backend_new(
            &file.to_string_lossy(),
            "/",
            None,
        ));
    }
    with_backend(&backend)
}

pub fn with_backend(backend: &gio::SettingsBackend) -> gio::Settings {
    let installed = || gio::SettingsSchemaSource::default()?.lookup(APP_ID, true);
    // The embedded copy comes first, as an installed one may belong to another version.
    let schema = embedded_schema().or_else(installed).unwrap_or_else(|| {
        cli::complain(&tr!(
            "The settings schema is neither installed nor can it be unpacked"
        ));
        std::process::exit(1)
    });
    gio::Settings::new_full(&schema, Some(backend), None)
}

/// GLib reads schemas only from a folder. An anonymous file in memory, linked from a temporary
/// folder, serves even when every disk is full.
fn embedded_schema() -> Option<gio::SettingsSchema> {
    use std::io::Write;
    use std::os::fd::{AsRawFd, FromRawFd};

    // SAFETY: the name is a C string, and a descriptor that is returned is ours alone.
    let mut file = match unsafe { libc::memfd_create(c"schema".as_ptr(), libc::MFD_CLOEXEC) } {
        ..0 => return None,
        descriptor => unsafe { std::fs::File::from_raw_fd(descriptor) },
    };
    file.write_all(COMPILED_SCHEMA).ok()?;
    let mut places = [
        std::env::temp_dir(),
        glib::user_runtime_dir(),
        folders::cache(),
    ]
    .into_iter();
    let folder = places.find_map(|place| tempfile::tempdir_in(place).ok())?;
    let link = folder.path().join("gschemas.compiled");
    std::os::unix::fs::symlink(format!("/proc/self/fd/{}", file.as_raw_fd()), link).ok()?;
    gio::SettingsSchemaSource::from_directory(folder.path(), None, true)
        .ok()?
        .lookup(APP_ID, false)
}
