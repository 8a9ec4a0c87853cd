//! The list of the people whom Parlor remembers.

mod person;

use std::cell::RefCell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

pub use self::person::ask_for_own_name;
use self::person::{by_name, edit};
use crate::i18n::translate::list;
use crate::storage::people::Person;
use crate::ui::Context;

template! {
    /// The Players dialog.
    pub struct PlayersDialog(adw::Dialog) from "/io/github/parlor_games/Parlor/ui/players.ui" {
        unnamed: adw::PreferencesGroup,
        add_name: adw::ButtonRow,
        people: adw::PreferencesGroup,
    }
}

pub fn show_list(context: &Rc<Context>) {
    let (dialog, rows) = (PlayersDialog::default(), RefCell::new(Vec::new()));
    let (group, unnamed) = (dialog.imp().people.get(), dialog.imp().unnamed.get());
    dialog.imp().add_name.connect_activated(glib::clone!(
        #[weak]
        context,
        move |_| ask_for_own_name(&context)
    ));
    let fill = glib::clone!(
        #[weak]
        context,
        move |group: &adw::PreferencesGroup| {
            let people = context.people().get().clone();
            unnamed.set_visible(people.owner().is_none());
            let listed = by_name(&people);
            let row = |person: &Person| {
                person_row(
                    &context,
                    person,
                    people.owner().as_ref() == Some(&person.name),
                )
            };
            for old in rows.replace(listed.into_iter().map(row).collect()) {
                group.remove(&old);
            }
            rows.borrow().iter().for_each(|row| group.add(row));
        }
    );
    fill(&group);
    context.people().connect_changed(&group, fill);
    context.read_people_from_history();
    dialog.present(Some(&context.window));
}

fn person_row(context: &Rc<Context>, person: &Person, is_owner: bool) -> adw::ActionRow {
    let row = adw::ActionRow::builder()
        .use_markup(false)
        .activatable(true)
        .build();
    row.set_title(person.name.as_str());
    let facts = [
        is_owner.then(|| tr!("Solo games and Today count for this player")),
        (!person.also.is_empty())
            .then(|| tr!("Also played as {names}", names = list(&person.also))),
    ];
    row.set_subtitle(&Vec::from_iter(facts.into_iter().flatten()).join("\n"));
    let icon = gtk::Image::builder().icon_name("document-edit-symbolic");
    row.add_suffix(
        &icon
            .accessible_role(gtk::AccessibleRole::Presentation)
            .build(),
    );
    let person = person.clone();
    row.connect_activated(glib::clone!(
        #[weak]
        context,
        move |_| edit(&context, person.clone())
    ));
    row
}
