//! Which parts of `src` may use which.

#[path = "common/sources.rs"]
mod sources;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use sources::{root, sources};

/// Each may use only those before it.
const LAYERS: [&str; 9] = [
    "config", "i18n", "engine", "storage", "ui", "games", "cli", "app", "bench",
];
/// The same, inside a game.
const ROOMS: [&str; 7] = [
    "rules",
    "roster",
    "coach",
    "text",
    "model",
    "view",
    "controller",
];

type Module = Vec<String>;

struct Source {
    module: Module,
    /// Without comments and tests.
    code: String,
    /// The paths into the crate that it names.
    uses: Vec<Module>,
}

fn all() -> Vec<Source> {
    let read = |path: std::path::PathBuf| {
        let relative = path
            .strip_prefix(root().join("src"))
            .unwrap()
            .with_extension("");
        let module: Module = relative
            .iter()
            .map(|part| part.display().to_string())
            .filter(|part| part != "mod")
            .collect();
        let text = fs::read_to_string(&path).unwrap();
        let lines = text
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .lines();
        let code: String = lines
            .filter(|line| !line.trim().starts_with("//"))
            .flat_map(|line| [line, "\n"])
            .collect();
        let starts = code.match_indices("crate::").chain(
            code.match_indices("use super::")
                .map(|(at, text)| (at + 4, text)),
        );
        let uses = starts
            .flat_map(|(at, _)| paths(&mut &code[at..]))
            .map(|path| absolute(&module, path))
            .collect();
        Source { module, code, uses }
    };
    sources(&root().join("src"))
        .into_iter()
        .map(read)
        .filter(|source| source.module[0] != "testing")
        .collect()
}

/// The paths that a `use` tree at the start of the text stands for.
fn paths(text: &mut &str) -> Vec<Module> {
    *text = text.trim_start();
    if let Some(rest) = text.strip_prefix('{') {
        *text = rest;
        let mut all = paths(text);
        while let Some(rest) = text.trim_start().strip_prefix(',') {
            *text = rest;
            all.extend(paths(text));
        }
        *text = text.trim_start().trim_start_matches('}');
        return all;
    }
    let (name, rest) = text.split_at(
        text.find(|letter: char| !letter.is_alphanumeric() && letter != '_')
            .unwrap(),
    );
    *text = rest.strip_prefix("::").unwrap_or(rest);
    let tails = if rest.starts_with("::") {
        paths(text)
    } else {
        vec![Vec::new()]
    };
    tails
        .into_iter()
        .map(|tail| [vec![name.to_owned()], tail].concat())
        .collect()
}

fn absolute(from: &Module, path: Module) -> Module {
    let ups = path.iter().take_while(|part| *part == "super").count();
    match ups {
        0 => path[1..].to_vec(),
        _ => [&from[..from.len() - ups], &path[ups..]].concat(),
    }
}

fn rank(order: &[&str], name: Option<&String>) -> Option<usize> {
    order
        .iter()
        .position(|known| Some(*known) == name.map(String::as_str))
}

fn room(module: &Module) -> Option<usize> {
    module
        .iter()
        .skip(2)
        .find_map(|part| rank(&ROOMS, Some(part)))
        .filter(|_| module[0] == "games")
}

#[test]
fn arrows_point_down() {
    for Source { module, uses, .. } in all() {
        for used in uses {
            let layers = [&module, &used].map(|path| rank(&LAYERS, path.first()));
            let points_up =
                |[from, to]: [Option<usize>; 2]| from.zip(to).is_some_and(|(from, to)| to > from);
            assert!(
                !points_up(layers) && !points_up([room(&module), room(&used)]),
                "{module:?} uses {used:?}"
            );
        }
    }
}

#[test]
fn no_game_uses_another() {
    let is_in_game = |path: &Module| {
        path.len() > 1 && path[0] == "games" && root().join("src/games").join(&path[1]).is_dir()
    };
    for Source { module, uses, .. } in all()
        .into_iter()
        .filter(|source| is_in_game(&source.module))
    {
        for used in uses.into_iter().filter(is_in_game) {
            // `heroes` is no game, but what two of them share.
            assert!(
                module[1] == used[1] || used[1] == "heroes",
                "{module:?} uses {used:?}"
            );
        }
    }
}

#[test]
fn rules_and_coaches_know_no_gtk() {
    for Source { module, code, uses } in all().into_iter().filter(|source| {
        room(&source.module).is_some_and(|room| ROOMS[room] == "rules" || ROOMS[room] == "coach")
    }) {
        let knows_gtk = ["gtk::", "adw::", "cairo::"]
            .iter()
            .any(|name| code.contains(name));
        assert!(
            !knows_gtk && uses.iter().all(|used| used[0] != "ui"),
            "{module:?}"
        );
    }
}

/// A module may use what its parent declares; it is the modules of one folder that must not circle.
#[test]
fn no_files_import_each_other_in_a_circle() {
    let sources = all();
    let modules: BTreeSet<_> = sources.iter().map(|source| &source.module[..]).collect();
    let mut arrows = BTreeMap::<&[String], BTreeSet<&[String]>>::new();
    for Source { module, uses, .. } in &sources {
        for used in uses {
            let shared = module.iter().zip(used).take_while(|(a, b)| a == b).count();
            if let Some((from, to)) = module
                .get(..=shared)
                .zip(used.get(..=shared))
                .filter(|(_, to)| modules.contains(to))
            {
                arrows.entry(from).or_default().insert(to);
            }
        }
    }
    while let Some(leaf) = arrows
        .iter()
        .find(|(_, targets)| targets.iter().all(|to| !arrows.contains_key(to)))
        .map(|(from, _)| *from)
    {
        arrows.remove(leaf);
    }
    assert!(
        arrows.is_empty(),
        "there is a circle among {:?}",
        arrows.keys()
    );
}
