//! Bundles the views, styles, art, icons and sounds as a GResource.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{run, sounds};

const PREFIX: &str = "/io/github/parlor_games/Parlor";

pub fn compile(out: &Path) {
    println!("cargo::rerun-if-changed=resources");
    println!("cargo::rerun-if-changed=data/icons");
    let mut entries = compile_views(out);
    entries.extend(sounds::write_all(out));
    for file in files_in("resources/art")
        .into_iter()
        .chain(files_in("resources/css"))
    {
        entries.push((relative(&file, "resources").display().to_string(), file));
    }
    for file in files_in("resources/icons")
        .into_iter()
        .chain(files_in("data/icons"))
    {
        let name = file.file_name().unwrap_or_default().display();
        entries.push((format!("icons/scalable/actions/{name}"), file));
    }

    let mut list = format!("<gresources><gresource prefix=\"{PREFIX}\">\n");
    for (alias, file) in entries {
        let file = file
            .display()
            .to_string()
            .replace('&', "&amp;")
            .replace('<', "&lt;");
        let _ = writeln!(list, "<file alias=\"{alias}\">{file}</file>");
    }
    let list_file = out.join("parlor.gresource.xml");
    fs::write(&list_file, list + "</gresource></gresources>\n").expect("OUT_DIR is writable");
    run(Command::new("glib-compile-resources").arg(list_file));
}

fn compile_views(out: &Path) -> Vec<(String, PathBuf)> {
    let name = |source: &Path| relative(source, "resources").with_extension("ui");
    let modified = |file: &Path| fs::metadata(file).and_then(|file| file.modified()).ok();
    let sources = files_in("resources/ui");
    let is_stale = |source: &&PathBuf| modified(source) >= modified(&out.join(name(source)));
    let stale: Vec<_> = sources.iter().filter(is_stale).collect();
    if !stale.is_empty() {
        run(Command::new("blueprint-compiler")
            .arg("batch-compile")
            .arg(out)
            .arg("resources")
            .args(stale));
    }
    let entry = |source: &PathBuf| (name(source).display().to_string(), out.join(name(source)));
    sources.iter().map(entry).collect()
}

fn relative<'a>(file: &'a Path, folder: &str) -> &'a Path {
    file.strip_prefix(folder)
        .expect("the file was found in that folder")
}

fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)
        .expect("the folder is part of the source")
        .flatten()
    {
        match entry.path() {
            path if path.is_dir() => files.extend(files_in(path)),
            path => files.push(path),
        }
    }
    files.sort();
    files
}
