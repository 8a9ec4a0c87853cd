//! The embedded views, art and styles.

use adw::prelude::*;

pub fn resource_path(name: &str) -> String {
    format!("/io/github/parlor_games/Parlor/{name}")
}

/// The objects of a Blueprint file that has no template, such as a form's rows.
pub struct Ui(gtk::Builder);

impl Ui {
    /// Takes a name such as `"craps/start"`.
    pub fn load(name: &str) -> Self {
        Self(gtk::Builder::from_resource(&resource_path(&format!(
            "ui/{name}.ui"
        ))))
    }

    #[track_caller]
    pub fn get<T: IsA<glib::Object>>(&self, id: &str) -> T {
        self.0
            .object(id)
            .expect("the Blueprint file has an object of this name and type")
    }
}
