//! Compiles everything that the binary embeds, so that plain `cargo build` makes a whole app.

mod resources;
mod sounds;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn main() {
    let out = PathBuf::from(env::var("OUT_DIR").expect("Cargo sets OUT_DIR"));
    record_rustc_version();
    compile_catalogs(&out);
    if env::var_os("CARGO_FEATURE_GUI").is_some() {
        resources::compile(&out);
        compile_schema(&out);
    }
    link_private_gtk();
}

fn compile_schema(out: &Path) {
    println!("cargo::rerun-if-changed=data/io.github.parlor_games.Parlor.gschema.xml");
    run(Command::new("glib-compile-schemas")
        .args(["--strict", "data", "--targetdir"])
        .arg(out));
}

/// A GTK outside the system's folders is pointed to from the binary, so that it runs with no environment.
fn link_private_gtk() {
    println!("cargo::rerun-if-env-changed=PKG_CONFIG_PATH");
    let folder = run(Command::new("pkg-config").args(["--variable=libdir", "gio-2.0"]));
    let folder = folder.trim();
    if !["/usr/lib", "/lib", "/app/lib"]
        .iter()
        .any(|system| folder.starts_with(system))
    {
        println!("cargo::rustc-link-arg=-Wl,-rpath,{folder}");
        let prefix = run(Command::new("pkg-config").args(["--variable=prefix", "gio-2.0"]));
        println!(
            "cargo::rustc-env=PARLOR_GTK_DATADIR={}/share",
            prefix.trim()
        );
    }
}

fn record_rustc_version() {
    let rustc = env::var("RUSTC").expect("Cargo sets RUSTC");
    let banner = run(Command::new(rustc).arg("--version"));
    let version = banner.split_whitespace().nth(1).unwrap_or_default();
    println!("cargo::rustc-env=PARLOR_RUSTC_VERSION={version}");
}

fn compile_catalogs(out: &Path) {
    println!("cargo::rerun-if-changed=po");
    let languages = fs::read_to_string("po/LINGUAS").expect("po/LINGUAS lists the languages");
    let mut list = String::from("&[");
    for language in languages.lines().filter(|line| !line.starts_with('#')) {
        let catalog = out.join(format!("{language}.mo"));
        run(Command::new("msgfmt")
            .arg(format!("po/{language}.po"))
            .arg("-o")
            .arg(&catalog));
        let _ = write!(list, "({language:?}, include_bytes!({catalog:?})),");
    }
    fs::write(out.join("catalogs.rs"), list + "]").expect("OUT_DIR is writable");
}

/// Runs a tool and returns what it printed.
fn run(command: &mut Command) -> String {
    let tool = command.get_program().display().to_string();
    let output = command.output().unwrap_or_else(|error| {
        panic!("cannot run {tool} ({error}); install it, or build with `build-aux/dev exec`")
    });
    let printed = String::from_utf8_lossy(&output.stdout).into_owned();
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success(),
        "{tool} failed:\n{printed}{complaints}"
    );
    printed
}
