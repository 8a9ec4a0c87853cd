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

/// GTK keeps a menu on the screen, but lets it hang out of a narrow window.
pub fn keep_menu_within(button: &gtk::MenuButton, header: &adw::HeaderBar) {
    let Some(menu) = button.popover() else { return };
    menu.set_halign(gtk::Align::Start);
    let (button, header) = (button.downgrade(), header.downgrade());
    menu.connect_show(move |menu| {
        let Some((button, header)) = button.upgrade().zip(header.upgrade()) else {
            return;
        };
        let Some(place) = button.compute_bounds(&header) else {
            return;
        };
        let (left, right) = (place.x() as i32, (place.x() + place.width()) as i32);
        let (before, backward) = match header.direction() {
            gtk::TextDirection::Rtl => (header.width() - right, 1),
            _ => (left, -1),
        };
        let width = menu.measure(gtk::Orientation::Horizontal, -1).1;
        let excess = (before + width - header.width()).clamp(0, before.max(0));
        menu.set_offset(backward * excess, 0);
    });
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
