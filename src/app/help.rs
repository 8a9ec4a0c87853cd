//! Rules and Keyboard Shortcuts.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::modes::{self, GameMode};
use crate::ui::widgets::Prose;
use crate::ui::{Shortcuts, ViewExt};

pub struct ShortcutGroup {
    pub title: String,
    pub shortcuts: Shortcuts,
}

pub fn rules(found: &GameMode) -> adw::Dialog {
    let (page, prose) = rules_page(found);
    let (dialog, _) = reading_dialog(&page);
    prose.start_at_top_in(&dialog);
    dialog
}

/// Opens on a row for each way to play, which leads to its rules.
pub fn list_of_rules() -> adw::Dialog {
    // Translators: how a game is played.
    let (page, content) = reading_page(&tr!("Rules"));
    let (dialog, pages) = reading_dialog(&page);
    let group = adw::PreferencesGroup::new();
    content.append(&group);
    for found in modes::chosen() {
        let row = adw::ActionRow::builder()
            .use_markup(false)
            .activatable(true)
            .build();
        row.set_title(&found.heading.full_title());
        row.set_subtitle(&found.mode.summary);
        let arrow = gtk::Image::builder().icon_name("go-next-symbolic");
        row.add_suffix(
            &arrow
                .accessible_role(gtk::AccessibleRole::Presentation)
                .build(),
        );
        row.connect_activated(glib::clone!(
            #[weak]
            pages,
            move |_| {
                let (page, prose) = rules_page(found);
                pages.push(&page);
                prose.widget().child_focus(gtk::DirectionType::TabForward);
            }
        ));
        group.add(&row);
        if AdwDialogExt::focus(&dialog).is_none() {
            dialog.set_focus(Some(&row));
        }
    }
    dialog
}

fn rules_page(found: &GameMode) -> (adw::NavigationPage, Prose) {
    let ((page, content), prose) = (reading_page(&tr!("Rules")), Prose::default());
    let pictures = (found.mode.pictures)();
    prose.add_heading(&found.heading.full_title(), "title-1");
    for (place, section) in (found.mode.rules)().into_iter().enumerate() {
        prose.add_heading(&section.heading, "title-4");
        prose.add_text(&section.body);
        for picture in pictures.iter().filter(|picture| picture.section == place) {
            prose.add_widget(&picture.widget(found.game.key), &picture.caption);
        }
    }
    content.append(prose.widget());
    (page, prose)
}

pub fn shortcuts(groups: Vec<ShortcutGroup>) -> adw::Dialog {
    let (page, content) = reading_page(&tr!("Keyboard Shortcuts"));
    let (dialog, _) = reading_dialog(&page);
    dialog.set_focus(
        content
            .ancestor(gtk::ScrolledWindow::static_type())
            .as_ref(),
    );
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

template! {
    /// A page of text that scrolls.
    pub struct ReadingPage(adw::NavigationPage) from "/io/github/parlor_games/Parlor/ui/reading.ui" {
        scroller: gtk::ScrolledWindow,
        content: gtk::Box,
    }
}

fn reading_page(title: &str) -> (adw::NavigationPage, gtk::Box) {
    let page = ReadingPage::default();
    page.set_title(title);
    page.imp().scroller.set_accessible_name(title);
    let content = page.imp().content.get();
    (page.upcast(), content)
}

fn reading_dialog(page: &adw::NavigationPage) -> (adw::Dialog, adw::NavigationView) {
    let pages = adw::NavigationView::new();
    pages.push(page);
    let dialog = adw::Dialog::builder().title(page.title()).child(&pages);
    (dialog.content_width(560).content_height(640).build(), pages)
}
