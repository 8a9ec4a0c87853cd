//! Rules and Keyboard Shortcuts.

use adw::prelude::*;

use super::modes::GameMode;
use crate::ui::{Shortcuts, Ui, ViewExt};

pub struct ShortcutGroup {
    pub title: String,
    pub shortcuts: Shortcuts,
}

pub fn rules(modes: &[&GameMode]) -> adw::Dialog {
    let (dialog, content) = reading_dialog(&tr!("Rules"));
    let label = |text: &str| gtk::Label::builder().label(text).xalign(0.0).wrap(true);
    let heading = |text: &str, class: &str| {
        label(text)
            .css_classes([class])
            .accessible_role(gtk::AccessibleRole::Heading)
            .build()
    };
    for found in modes {
        let pictures = (found.mode.pictures)();
        content.append(&heading(&found.heading.full_title(), "title-1"));
        for (place, section) in (found.mode.rules)().into_iter().enumerate() {
            let block = gtk::Box::new(gtk::Orientation::Vertical, 6);
            block.append(&heading(&section.heading, "title-4"));
            block.append(&label(&section.body).css_classes(["body"]).build());
            for picture in pictures.iter().filter(|picture| picture.section == place) {
                block.append(&picture.widget(found.game.key));
            }
            content.append(&block);
        }
    }
    dialog
}

pub fn shortcuts(groups: Vec<ShortcutGroup>) -> adw::Dialog {
    let (dialog, content) = reading_dialog(&tr!("Keyboard Shortcuts"));
    for ShortcutGroup { title, shortcuts } in groups {
        let group = adw::PreferencesGroup::builder()
            .title(glib::markup_escape_text(&title))
            .build();
        for (label, accelerator) in shortcuts {
            let row = adw::ActionRow::builder().use_markup(false).build();
            row.set_title(&label.replace(['_', '…'], ""));
            row.add_suffix(&keycaps(accelerator));
            group.add(&row);
        }
        content.append(&group);
    }
    dialog
}

fn keycaps(accelerator: &str) -> gtk::Box {
    let name = gtk::accelerator_parse(accelerator)
        .map(|(key, modifiers)| gtk::accelerator_get_label(key, modifiers))
        .unwrap_or_default();
    let caps = gtk::Box::builder().spacing(4).valign(gtk::Align::Center);
    let caps = caps.accessible_role(gtk::AccessibleRole::Group).build();
    caps.set_direction(gtk::TextDirection::Ltr);
    caps.set_accessible_name(&name);
    // The last key may itself be the plus sign.
    let last_separator = name.strip_suffix('+').unwrap_or(&name).rfind('+');
    let (modifiers, key) = name.split_at(last_separator.map_or(0, |index| index + 1));
    for cap in modifiers.split_terminator('+').chain([key]) {
        caps.append(
            &gtk::Label::builder()
                .label(cap)
                .css_classes(["key"])
                .build(),
        );
    }
    caps
}

fn reading_dialog(title: &str) -> (adw::Dialog, gtk::Box) {
    let ui = Ui::load("reading");
    let dialog: adw::Dialog = ui.get("dialog");
    dialog.set_title(title);
    ui.get::<gtk::ScrolledWindow>("scroller")
        .set_accessible_name(title);
    (dialog, ui.get("content"))
}
