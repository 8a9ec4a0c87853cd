//! The user's language, and how it writes numbers.

use std::ffi::{CStr, c_char};
use std::path::PathBuf;
use std::sync::OnceLock;

use gettextrs::LocaleCategory;

use crate::config::{self, GETTEXT_DOMAIN};

/// Puts embedded files into a folder, and returns it.
type Unpack = fn(&[(String, &[u8])]) -> Option<PathBuf>;

/// Call this before any thread starts.
pub fn init(unpack: Unpack) {
    gettextrs::setlocale(LocaleCategory::LcAll, "");
    // Without its catalogs the app still works, in English.
    if let Some(folder) = catalog_folder(unpack) {
        let _ = gettextrs::bindtextdomain(GETTEXT_DOMAIN, folder);
    }
    let _ = gettextrs::bind_textdomain_codeset(GETTEXT_DOMAIN, "UTF-8");
    let _ = gettextrs::textdomain(GETTEXT_DOMAIN);
}

pub fn use_source_language() {
    gettextrs::setlocale(LocaleCategory::LcAll, "C");
}

fn catalog_folder(unpack: Unpack) -> Option<PathBuf> {
    let chosen = std::env::var_os("PARLOR_LOCALEDIR").map(PathBuf::from);
    let installed = config::LOCALE_DIR.map(PathBuf::from);
    chosen.or(installed).or_else(|| {
        let name = |language| format!("{language}/LC_MESSAGES/{GETTEXT_DOMAIN}.mo");
        let catalogs = config::CATALOGS.iter();
        let files: Vec<_> = catalogs
            .map(|(language, bytes)| (name(language), *bytes))
            .collect();
        unpack(&files)
    })
}

/// How a locale writes numbers.
#[derive(Debug)]
pub struct Notation {
    pub decimal_mark: String,
    pub group_separator: String,
    /// The digits in each group, from the right; the last size repeats.
    pub group_sizes: Vec<usize>,
}

impl Notation {
    pub fn current() -> &'static Self {
        static CURRENT: OnceLock<Notation> = OnceLock::new();
        CURRENT.get_or_init(|| {
            // SAFETY: `localeconv` returns valid C strings. They are copied at once, and the
            // locale changes only at start-up.
            let conventions = unsafe { &*libc::localeconv() };
            let bytes = |text: *const c_char| unsafe { CStr::from_ptr(text) }.to_bytes();
            let text = |field| String::from_utf8(bytes(field).to_vec());
            let sizes = bytes(conventions.grouping)
                .iter()
                .map(|size| usize::from(*size));
            Self {
                decimal_mark: text(conventions.decimal_point).unwrap_or(".".into()),
                group_separator: text(conventions.thousands_sep).unwrap_or(" ".into()),
                group_sizes: sizes.collect(),
            }
        })
    }
}
