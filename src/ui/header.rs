//! What the header bars of all pages share.

use adw::prelude::*;

use super::ViewExt;

/// Leaves only the close button in a header bar while the window is as narrow as a phone.
pub fn slim_down_at(header: &adw::HeaderBar, narrow: &adw::Breakpoint) {
    let layout = header
        .settings()
        .gtk_decoration_layout()
        .unwrap_or_default();
    let slim = match layout.split_once(':') {
        Some((start, _)) if start.contains("close") => "close:",
        _ if layout.contains("close") => ":close",
        _ => ":",
    };
    narrow.add_setter(header, "decoration-layout", Some(&slim.to_value()));
}

pub fn set_menu(button: &gtk::MenuButton, menu: &gio::Menu) {
    button.set_menu_model(Some(menu));
    if let Some(popover) = button.popover() {
        popover.connect_map(name_items);
    }
}

/// GTK 4.22 gives menu items no accessible name of their own.
fn name_items(menu: &gtk::Popover) {
    for item in menu.with_descendants() {
        if item.type_().name() == "GtkModelButton" {
            let text: Option<String> = item.property("text");
            item.override_accessible_name(&text.unwrap_or_default());
        }
    }
}
