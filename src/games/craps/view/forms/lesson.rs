use adw::prelude::*;
use strum::VariantArray;

use crate::games::craps::coach::lesson::Lesson;
use crate::games::craps::text::lessons;
use crate::ui::dialogs::Form;

/// Reads which lesson is wanted.
pub fn lesson(form: &Form, proposed: Lesson) -> impl Fn() -> Lesson + use<> {
    let (group, mut marks) = (adw::PreferencesGroup::new(), Vec::new());
    for &lesson in Lesson::VARIANTS {
        let mark = gtk::CheckButton::builder()
            .valign(gtk::Align::Center)
            .build();
        mark.set_group(marks.first().map(|(_, first)| first));
        mark.set_active(lesson == proposed);
        let row = adw::ActionRow::builder()
            .use_markup(false)
            .activatable_widget(&mark)
            .build();
        row.set_title(&lessons::title(lesson));
        row.set_subtitle(&lessons::summary(lesson));
        row.add_prefix(&mark);
        group.add(&row);
        marks.push((lesson, mark));
    }
    form.append(&group);
    move || {
        let chosen = marks.iter().find(|(_, mark)| mark.is_active());
        chosen.map_or(proposed, |(lesson, _)| *lesson)
    }
}
