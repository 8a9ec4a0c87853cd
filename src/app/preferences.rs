use adw::prelude::*;

use crate::ui::Ui;

pub fn preferences(settings: &gio::Settings) -> adw::Dialog {
    let ui = Ui::load("preferences");
    settings
        .bind("sounds", &ui.get::<adw::SwitchRow>("sounds"), "active")
        .build();
    settings
        .bind(
            "confirm-quit",
            &ui.get::<adw::SwitchRow>("confirm_quit"),
            "active",
        )
        .build();
    let speed: adw::ComboRow = ui.get("speed");
    speed.set_selected(settings.enum_("speed") as u32);
    let settings = settings.clone();
    speed.connect_selected_notify(move |row| {
        let _ = settings.set_enum("speed", row.selected() as i32);
    });
    ui.get("dialog")
}
