//! Build settings. Meson sets the optional ones; plain Cargo builds do without.

pub const APP_ID: &str = "io.github.parlor_games.Parlor";
pub const GETTEXT_DOMAIN: &str = "parlor";
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
pub const RUSTC_VERSION: &str = env!("PARLOR_RUSTC_VERSION");
pub const LOCALE_DIR: Option<&str> = option_env!("PARLOR_INSTALLED_LOCALEDIR");
/// The schemas and icons of a GTK that is not the system's.
pub const GTK_DATA_DIR: Option<&str> = option_env!("PARLOR_GTK_DATADIR");

/// The compiled translations, by language, for a binary that was installed on its own.
pub const CATALOGS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/catalogs.rs"));
