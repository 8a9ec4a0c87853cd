//! Rules about the source tree itself.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 8] = [
    "rules",
    "coach",
    "store",
    "words",
    "cli",
    "model",
    "view",
    "controller",
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let in_product = paths.filter(|path| path.file_stem().is_some_and(|name| name != "tests"));
    let files = in_product.flat_map(|path| {
        if path.is_dir() {
            sources(&path)
        } else {
            vec![path]
        }
    });
    files
        .filter(|path| path.extension().is_some_and(|ending| ending == "rs"))
        .collect()
}

#[test]
fn layers_point_one_way() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        for path in sources(&root().join("src").join(layer)) {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let imports = code
                .split("crate::")
                .skip(1)
                .map(|rest| match rest.strip_prefix('{') {
                    Some(group) => group.split(';').next().unwrap(),
                    None => rest
                        .split(|letter: char| !letter.is_alphabetic())
                        .next()
                        .unwrap(),
                });
            for word in
                imports.flat_map(|names| names.split(|letter: char| !letter.is_alphabetic()))
            {
                assert!(
                    !LAYERS[depth + 1..].contains(&word),
                    "{} uses {word}",
                    path.display()
                );
            }
            let translates = ["tr!(", "trc!(", "trn!("]
                .iter()
                .any(|call| code.replace("str!(", "").contains(call));
            assert!(
                depth >= 3 || !translates,
                "{} has words of its own",
                path.display()
            );
        }
    }
}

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
