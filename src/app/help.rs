//! Rules and Keyboard Shortcuts.

use adw::prelude::*;

use super::modes::GameMode;
use crate::ui::widgets::Prose;
use crate::ui::{Shortcuts, Ui, ViewExt};

pub struct ShortcutGroup {
    pub title: String,
    pub shortcuts: Shortcuts,
}

pub fn rules(modes: &[&GameMode]) -> adw::Dialog {
    let (dialog, content) = reading_dialog(&tr!("Rules"));
    let prose = Prose::default();
    for found in modes {
        let pictures = (found.mode.pictures)();
        prose.add_heading(&found.heading.full_title(), "title-1");
        for (place, section) in (found.mode.rules)().into_iter().enumerate() {
            prose.add_heading(&section.heading, "title-4");
            prose.add_text(&section.body);
            for picture in pictures.iter().filter(|picture| picture.section == place) {
                prose.add_widget(&picture.widget(found.game.key), &picture.caption);
            }
        }
    }
    content.append(prose.widget());
    prose.start_at_top_in(&dialog);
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
