//! A system's row in the list, and its menu.

use adw::prelude::*;

use crate::games::craps::model::lab::SystemModel;
use crate::ui::ViewExt;
use crate::ui::header::set_menu;

pub fn row(system: &SystemModel) -> adw::ActionRow {
    let key = system.key().to_variant();
    let row = adw::ActionRow::builder()
        .use_markup(false)
        .activatable(true)
        .action_name("game.choose")
        .action_target(&key)
        .build();
    row.set_title(&system.name());
    row.set_subtitle(&system.summary());
    // The row takes the click, so that the mark follows the model alone.
    let mark = gtk::CheckButton::builder()
        .can_target(false)
        .can_focus(false)
        .valign(gtk::Align::Center)
        .build();
    mark.set_accessible_name(&system.name());
    system
        .bind_property("chosen", &mark, "active")
        .sync_create()
        .build();
    row.watch(system, &["chosen"], |row, system| {
        row.override_accessible_name(&match system.chosen() {
            true => tr!("{system}, chosen", system = system.name()),
            false => system.name(),
        })
    });
    row.add_prefix(&mark);
    row.add_suffix(&menu_button(system));
    row
}

pub fn menu_button(system: &SystemModel) -> gtk::MenuButton {
    let (key, menu) = (system.key().to_variant(), gio::Menu::new());
    let change = if system.own() {
        tr!("_Edit…")
    } else {
        tr!("_Edit a Copy…")
    };
    let items = [
        (change, "game.edit"),
        (tr!("_Follow at the Table…"), "game.follow"),
        (tr!("E_xport…"), "game.export"),
    ];
    for (label, action) in items
        .into_iter()
        .chain(system.own().then(|| (tr!("_Delete"), "game.delete")))
    {
        let item = gio::MenuItem::new(Some(&label), None);
        item.set_action_and_target_value(Some(action), Some(&key));
        menu.append_item(&item);
    }
    let more = gtk::MenuButton::builder()
        .icon_name("view-more-symbolic")
        .tooltip_text(tr!("More for {system}", system = system.name()))
        .valign(gtk::Align::Center)
        .css_classes(["flat"])
        .build();
    set_menu(&more, &menu);
    more
}
