use adw::prelude::*;
use adw::subclass::prelude::*;

template! {
    /// The Preferences dialog.
    pub struct Preferences(adw::PreferencesDialog) from "/io/github/parlor_games/Parlor/ui/preferences.ui" {
        speed: adw::ComboRow,
        sounds: adw::SwitchRow,
        confirm_quit: adw::SwitchRow,
    }
}

pub fn preferences(settings: &gio::Settings) -> adw::Dialog {
    let dialog = Preferences::default();
    let imp = dialog.imp();
    settings.bind("sounds", &*imp.sounds, "active").build();
    settings
        .bind("confirm-quit", &*imp.confirm_quit, "active")
        .build();
    imp.speed.set_selected(settings.enum_("speed") as u32);
    let settings = settings.clone();
    imp.speed.connect_selected_notify(move |row| {
        settings.set_enum("speed", row.selected() as i32).ok();
    });
    dialog.upcast()
}
