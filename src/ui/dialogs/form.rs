use std::fmt::Display;
use std::ops::RangeInclusive;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk::EventType::{ButtonRelease, KeyPress, KeyRelease, TouchEnd};

use crate::engine::Name;
use crate::i18n::numbers;
use crate::ui::ViewExt;

/// Why a form cannot be accepted as it is.
pub struct Problem {
    field: Option<gtk::Widget>,
    reason: String,
}

impl Problem {
    pub fn new(reason: impl Display) -> Self {
        Self {
            field: None,
            reason: reason.to_string(),
        }
    }

    pub fn in_row(row: &adw::EntryRow, reason: impl Display) -> Self {
        let reason = tr!(
            // Translators: a field's name, and what is wrong with its text.
            "{field}: {reason}",
            field = row.title().as_str(),
            reason = reason.to_string()
        );
        Self {
            field: Some(row.clone().upcast()),
            reason,
        }
    }
}

template! {
    /// The frame of a [`Form`].
    pub struct FormDialog(adw::Dialog) from "/io/github/parlor_games/Parlor/ui/form.ui" {
        confirm: gtk::Button,
        problem: gtk::Label,
        scroller: gtk::ScrolledWindow,
        content: gtk::Box,
    }
}

/// A dialog with Cancel and one other button, which stays open and says why when its input is bad.
pub struct Form(FormDialog);

impl Form {
    pub fn new(title: &str, confirm_label: &str) -> Self {
        let dialog = FormDialog::default();
        dialog.set_title(title);
        dialog.imp().confirm.set_label(confirm_label);
        Self(dialog)
    }

    pub fn dialog(&self) -> adw::Dialog {
        self.0.clone().upcast()
    }

    pub fn append(&self, group: &impl IsA<gtk::Widget>) {
        self.0.imp().content.append(group);
    }

    /// Shows the form, with the focus on its button unless the dialog has been told otherwise.
    /// It closes when `accept` succeeds.
    pub fn present(
        self,
        parent: &impl IsA<gtk::Widget>,
        accept: impl Fn() -> Result<(), Problem> + 'static,
    ) {
        let (dialog, confirm) = (self.dialog(), self.0.imp().confirm.get());
        let message = self.0.imp().problem.get();
        let marked = Rc::new(glib::WeakRef::<gtk::Widget>::new());
        clear_problem_on_input(&dialog, &message, &marked);
        self.fit_to(parent.as_ref());
        let is_accepted = std::cell::Cell::new(false);
        confirm.connect_clicked(glib::clone!(
            #[weak]
            dialog,
            move |_| {
                // The button can be hit again while the dialog fades out.
                if is_accepted.get() {
                    return;
                }
                if let Some(field) = marked.upgrade() {
                    field.set_css_class("error", false);
                }
                let Err(Problem { field, reason }) = accept() else {
                    is_accepted.set(true);
                    return dialog.force_close();
                };
                message.set_label(&reason);
                message.set_visible(true);
                dialog.speak(&reason);
                marked.set(field.as_ref());
                if let Some(field) = field {
                    field.set_css_class("error", true);
                    field.grab_focus();
                }
            }
        ));
        // GTK warns if a text field's text is selected by the focus before it is on screen.
        if let Some(field) = AdwDialogExt::focus(&dialog) {
            field.add_tick_callback(|field, _| {
                if field.width() == 0 {
                    return glib::ControlFlow::Continue;
                }
                field.grab_focus();
                glib::ControlFlow::Break
            });
        }
        dialog.set_focus(Some(&confirm));
        dialog.present(Some(parent));
    }

    /// Lets the dialog grow with its content. It keeps the way it is presented, since GTK warns
    /// about a focused text field when a dialog turns into a bottom sheet.
    fn fit_to(&self, parent: &gtk::Widget) {
        let dialog = self.dialog();
        let is_phone = parent.root().is_some_and(|window| window.width() <= 450);
        dialog.set_presentation_mode(match is_phone {
            true => adw::DialogPresentationMode::BottomSheet,
            false => adw::DialogPresentationMode::Floating,
        });
        // A dialog does not follow its content by itself, nor count the lines of wrapped text.
        let (content, scroller): (gtk::Widget, gtk::ScrolledWindow) = (
            self.0.imp().content.get().upcast(),
            self.0.imp().scroller.get(),
        );
        // Rows come and go as the user chooses, which the scroller notices only if it has to grow.
        content.on_input([KeyRelease, ButtonRelease, TouchEnd], |content| {
            content.soon(ask_for_room)
        });
        content.watch(
            &scroller.vadjustment(),
            &["upper", "page-size"],
            |content, _| content.soon(ask_for_room),
        );
    }

    /// Fills a row's list with these choices, and selects one.
    pub fn offer(row: &adw::ComboRow, choices: impl IntoIterator<Item = String>, selected: usize) {
        // The usual list cuts its choices short after 20 characters.
        let (factory, owner) = (gtk::SignalListItemFactory::new(), row.downgrade());
        factory.connect_setup(move |_, item| {
            if let Some((item, row)) = item.downcast_ref::<gtk::ListItem>().zip(owner.upgrade()) {
                item.set_child(Some(&choice_line(item, &row)));
            }
        });
        row.set_list_factory(Some(&factory));
        row.set_use_markup(false);
        row.set_model(Some(&gtk::StringList::from_iter(choices)));
        row.set_selected(selected as u32);
    }

    pub fn whole(row: &adw::EntryRow, range: RangeInclusive<u64>) -> Result<u64, Problem> {
        numbers::parse_whole(&row.text(), range).map_err(|error| Problem::in_row(row, error))
    }

    /// `None` for an empty field.
    pub fn free_name(row: &adw::EntryRow, taken: &[Name]) -> Result<Option<Name>, Problem> {
        if row.text().trim().is_empty() {
            return Ok(None);
        }
        let name = Self::name(row)?;
        match taken.iter().any(|other| other.eq_ignoring_case(&name)) {
            true => Err(Problem::in_row(row, tr!("Another player has this name"))),
            false => Ok(Some(name)),
        }
    }

    pub fn name(row: &adw::EntryRow) -> Result<Name, Problem> {
        Name::typed(&row.text()).map_err(|error| Problem::in_row(row, error))
    }
}

/// A choice in a row's list, with a mark if it is the present one.
fn choice_line(item: &gtk::ListItem, row: &adw::ComboRow) -> gtk::Box {
    let label = gtk::Label::builder()
        .xalign(0.0)
        .hexpand(true)
        .wrap(true)
        .max_width_chars(32)
        .build();
    item.property_expression("item")
        .chain_property::<gtk::StringObject>("string")
        .bind(&label, "label", gtk::Widget::NONE);
    let mark = gtk::Image::builder()
        .icon_name("object-select-symbolic")
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    let places = [
        item.property_expression("position"),
        row.property_expression("selected"),
    ];
    let opacity = glib::closure!(|_: Option<glib::Object>, place: u32, selected: u32| {
        f64::from(u8::from(place == selected))
    });
    gtk::ClosureExpression::new::<f64>(places, opacity).bind(&mark, "opacity", gtk::Widget::NONE);
    let line = gtk::Box::new(gtk::Orientation::Horizontal, 6);
    line.append(&label);
    line.append(&mark);
    line
}

fn ask_for_room(content: &gtk::Widget) {
    let Some(width) = content.parent().map(|viewport| viewport.width()) else {
        return;
    };
    let dialog = content
        .ancestor(adw::Dialog::static_type())
        .and_downcast::<adw::Dialog>();
    if let Some(dialog) =
        dialog.filter(|_| width >= content.measure(gtk::Orientation::Horizontal, -1).0)
    {
        content.set_height_request(-1);
        content.set_height_request(content.measure(gtk::Orientation::Vertical, width).0);
        dialog.set_content_height(-1);
    }
}

/// A problem stays on show only until the user sets about mending it.
fn clear_problem_on_input(
    dialog: &adw::Dialog,
    message: &gtk::Label,
    marked: &Rc<glib::WeakRef<gtk::Widget>>,
) {
    let (message, marked) = (message.downgrade(), marked.clone());
    dialog.on_input([KeyPress, ButtonRelease, TouchEnd], move |_| {
        if let Some(message) = message.upgrade() {
            message.set_visible(false);
        }
        if let Some(field) = marked.upgrade() {
            field.set_css_class("error", false);
        }
    });
}
