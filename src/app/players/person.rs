//! The forms in which a person is named, renamed, merged and forgotten.

use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::engine::Name;
use crate::storage::people::{People, Person};
use crate::ui::dialogs::alert::Question;
use crate::ui::dialogs::{Form, Problem, name_button};
use crate::ui::{Context, ViewExt, widgets};

template! {
    /// A person's name, and how that person's games count.
    pub struct PersonRows(gtk::Box) from "/io/github/parlor_games/Parlor/ui/person.ui" {
        naming: adw::PreferencesGroup,
        name: adw::EntryRow,
        options: gtk::Box,
        counting: adw::PreferencesGroup,
        owner: adw::SwitchRow,
        merge: adw::ComboRow,
        forget: adw::ButtonRow,
    }
}

pub fn ask_for_own_name(context: &Rc<Context>) {
    let (form, rows) = (
        Form::new(&tr!("Your Name"), &tr!("_Done")),
        PersonRows::default(),
    );
    let row = rows.imp().name.get();
    rows.imp().options.set_visible(false);
    rows.imp().naming.set_description(Some(&tr!(
        "Solo games and Today will count for this name, earlier ones too."
    )));
    form.append(&rows);
    form.append(&known_names(context, &row));
    form.dialog().set_focus(Some(&row));
    let owner = context.clone();
    form.present(&context.window, move || {
        let name = own_name(&row)?;
        owner.change_people(|people| people.set_owner(Some(name)));
        Ok(())
    });
}

/// A button for each person who has played lately, which puts that name in the field.
fn known_names(context: &Rc<Context>, field: &adw::EntryRow) -> adw::WrapBox {
    let names = adw::WrapBox::builder()
        .child_spacing(6)
        .line_spacing(6)
        .css_classes(["seat-offers"])
        .build();
    widgets::allow_wide_children(&names);
    let fill = glib::clone!(
        #[weak]
        context,
        #[weak]
        field,
        move |names: &adw::WrapBox| offer_names(names, &context.people().get(), &field)
    );
    fill(&names);
    context.people().connect_changed(&names, fill);
    context.read_people_from_history();
    names
}

fn offer_names(names: &adw::WrapBox, people: &People, field: &adw::EntryRow) {
    while let Some(old) = names.first_child() {
        names.remove(&old);
    }
    for person in people.played_lately() {
        let button = name_button(&person.name);
        let name = person.name.clone();
        button.connect_clicked(glib::clone!(
            #[weak]
            field,
            move |_| {
                field.set_text(name.as_str());
                field.grab_focus();
            }
        ));
        names.append(&button);
    }
    names.set_visible(names.first_child().is_some());
}

fn own_name(row: &adw::EntryRow) -> Result<Name, Problem> {
    Some(Form::name(row)?)
        .filter(|name| !name.is_placeholder())
        .ok_or_else(|| Problem::in_row(row, tr!("That is what anyone without a name is called")))
}

pub fn edit(context: &Rc<Context>, person: Person) {
    let (form, rows) = (
        Form::new(&tr!("Edit Player"), &tr!("_Done")),
        PersonRows::default(),
    );
    let imp = rows.imp();
    let (name, owner, merge) = (imp.name.get(), imp.owner.get(), imp.merge.get());
    let people = context.people().get().clone();
    let was_owner = people.owner().as_ref() == Some(&person.name);
    let others = by_name(&people)
        .into_iter()
        .filter(|other| **other != person);
    let others = Vec::from_iter(others.map(|other| other.name.clone()));
    name.set_text(person.name.as_str());
    owner.set_active(was_owner);
    let nobody = trc!("player to merge with", "Nobody");
    Form::offer(
        &merge,
        [nobody]
            .into_iter()
            .chain(others.iter().map(Name::to_string)),
        0,
    );
    merge.set_visible(!others.is_empty());
    name.watch(&merge, &["selected"], |name, merge| {
        name.set_sensitive(merge.selected() == 0)
    });
    let also = Vec::from_iter(person.also.iter().map(|other| {
        let row = adw::SwitchRow::builder()
            .use_markup(false)
            .active(true)
            .build();
        row.set_title(&tr!("Games Played as {name}", name = other));
        imp.counting.add(&row);
        (other.clone(), row)
    }));
    let (dialog, forgotten) = (form.dialog(), person.name.clone());
    imp.forget.connect_activated(glib::clone!(
        #[weak]
        context,
        #[weak]
        dialog,
        move |_| {
            dialog.force_close();
            ask_to_forget(&context, forgotten.clone());
        }
    ));
    form.append(&rows);
    let editor = context.clone();
    form.present(&context.window, move || {
        let merged_with = (merge.selected() as usize)
            .checked_sub(1)
            .and_then(|place| others.get(place));
        let new = merged_with.cloned().map_or_else(|| own_name(&name), Ok)?;
        if merged_with.is_none()
            && people
                .find(&new)
                .is_some_and(|other| *other != person && !other.forgotten)
        {
            return Err(Problem::in_row(&name, tr!("Another player has this name")));
        }
        let dropped = also.iter().filter(|(_, row)| !row.is_active());
        let changes = Changes {
            separated: dropped.map(|(other, _)| other.clone()).collect(),
            old: person.name.clone(),
            new,
            is_owner: Some(owner.is_active()).filter(|is_owner| *is_owner != was_owner),
        };
        match merged_with {
            Some(_) => ask_to_merge(&editor, changes),
            None => editor.change_people(|people| changes.apply(people)),
        }
        Ok(())
    });
}

/// What the form changes about one person.
struct Changes {
    separated: Vec<Name>,
    old: Name,
    new: Name,
    /// `None` where that stays as it is.
    is_owner: Option<bool>,
}

impl Changes {
    fn apply(self, people: &mut People) {
        self.separated
            .iter()
            .for_each(|other| people.separate(other));
        people.rename(&self.old, &self.new);
        if let Some(is_owner) = self.is_owner {
            people.set_owner(is_owner.then_some(self.new));
        }
    }
}

fn ask_to_merge(context: &Rc<Context>, changes: Changes) {
    let (Changes { old, new, .. }, merger) = (&changes, context.clone());
    let body = tr!(
        "All games of {old} will count for {new}. You can separate them again by editing {new}.",
        old = old,
        new = new
    );
    Question::new(
        &tr!("Are {old} and {new} One Person?", old = old, new = new),
        &body,
        &tr!("_Merge"),
    )
    .with_cancel_as_default()
    .ask(&context.window, move || {
        merger.change_people(|people| changes.apply(people))
    });
}

fn ask_to_forget(context: &Rc<Context>, name: Name) {
    let body = tr!(
        "They will no longer be offered a seat or counted, and past games will list them as a guest. Giving this name for a new game brings them back."
    );
    let forgetter = context.clone();
    Question::new(&tr!("Forget {name}?", name = name), &body, &tr!("_Forget"))
        .destructive()
        .ask(&context.window, move || {
            forgetter.change_people(|people| people.forget(&name))
        });
}

pub fn by_name(people: &People) -> Vec<&Person> {
    let mut listed = Vec::from_iter(people.remembered());
    listed.sort_by_cached_key(|person| glib::CollationKey::from(person.name.as_str()));
    listed
}
