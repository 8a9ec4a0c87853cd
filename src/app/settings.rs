//! Finds the settings, whether or not the schema was installed with the binary.

use gio::prelude::*;

use crate::cli;
use crate::config::APP_ID;
use crate::storage::folders;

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

/// GLib reads schemas only from a folder.
fn embedded_schema() -> Option<gio::SettingsSchema> {
    let folder = folders::unpack(&[("gschemas.compiled".to_owned(), COMPILED_SCHEMA)])?;
    gio::SettingsSchemaSource::from_directory(folder, None, true)
        .ok()?
        .lookup(APP_ID, false)
}
