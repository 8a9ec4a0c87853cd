//! The embedded views, art and styles.

pub fn resource_path(name: &str) -> String {
    format!("/io/github/parlor_games/Parlor/{name}")
}
