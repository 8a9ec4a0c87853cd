//! Rules about the source tree itself.

#[path = "common/sources.rs"]
mod sources;

use std::fs;

use sources::{root, sources};

/// xgettext overlooks a message inside some other macros, such as `glib::clone!`.
#[test]
fn the_template_has_every_message_of_the_code() {
    let template = fs::read_to_string(root().join("po/parlor.pot")).unwrap();
    let template = template.replace("\"\n\"", "");
    for path in sources(&root().join("src")) {
        let text = fs::read_to_string(&path).unwrap().replace("str!(", "");
        let lines = text
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .lines();
        let code: String = lines
            .filter(|line| !line.trim().starts_with("//"))
            .collect();
        for call in ["tr!(", "trc!(", "trn!("] {
            for rest in code.split(call).skip(1) {
                let message = rest.split('"').nth(1).unwrap();
                let is_listed = template.contains(&format!(" \"{message}\"\n"));
                assert!(is_listed, "{message:?} of {} is missing", path.display());
            }
        }
    }
}

#[test]
fn meson_and_the_metainfo_have_the_crates_version() {
    let version = env!("CARGO_PKG_VERSION");
    let read = |name| fs::read_to_string(root().join(name)).unwrap();
    assert!(read("meson.build").contains(&format!("version: '{version}'")));
    let metainfo = read("data/io.github.parlor_games.Parlor.metainfo.xml.in");
    assert!(metainfo.contains(&format!("<release version=\"{version}\"")));
}
