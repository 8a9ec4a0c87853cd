//! A private X display for tests, so that they never send keys to the user's desktop.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

/// Starts the display, and returns the environment in which GTK uses it and nothing else of the
/// desktop. The server ends by itself with its last client.
pub fn start() -> Vec<(&'static str, String)> {
    let number = start_server()
        .expect("window tests need Xvfb and xdotool; `build-aux/dev test` installs them");
    let environment = [
        ("DISPLAY", &*format!(":{number}")),
        ("GDK_BACKEND", "x11"),
        ("GDK_DEBUG", "no-portals"),
        ("GDK_DISABLE", "gl,vulkan"),
        ("GSK_RENDERER", "cairo"),
        ("GTK_A11Y", "test"),
        ("GSETTINGS_BACKEND", "memory"),
        ("GIO_USE_VFS", "local"),
        ("ADW_DISABLE_PORTAL", "1"),
        ("DBUS_SESSION_BUS_ADDRESS", "disabled:"),
        ("LC_ALL", "C.UTF-8"),
        ("LANGUAGE", "C"),
    ]
    .map(|(name, value)| (name, value.to_owned()));
    environment.into()
}

fn start_server() -> Option<String> {
    Command::new("xdotool").arg("version").output().ok()?;
    let arguments = "-displayfd 1 -screen 0 2000x1300x24 -nolisten tcp -terminate".split(' ');
    let server = Command::new("Xvfb")
        .args(arguments)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .ok()?;
    BufReader::new(server.stdout?).lines().next()?.ok()
}
