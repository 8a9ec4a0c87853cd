//! Reading and using the widgets that are on show.

use adw::prelude::*;
use gtk::{AccessibleProperty, AccessibleRelation, AccessibleRole as Role};

use super::TestApp;
use crate::ui::ViewExt;

fn visible_children(widget: &gtk::Widget) -> impl Iterator<Item = gtk::Widget> + use<> {
    let children = widget.child_widgets().into_iter();
    children.filter(|child| child.is_visible() && child.is_child_visible())
}

/// Dialogs within are left out, or a test could see one that is only fading away.
fn visible_under(widget: &gtk::Widget) -> Vec<gtk::Widget> {
    let shown = visible_children(widget).filter(|child| !child.is::<adw::Dialog>());
    [widget.clone()]
        .into_iter()
        .chain(shown.flat_map(|child| visible_under(&child)))
        .collect()
}

fn texts_under(widget: &gtk::Widget) -> Vec<String> {
    let labels = visible_under(widget)
        .into_iter()
        .filter_map(|widget| widget.downcast::<gtk::Label>().ok());
    labels
        .map(|label| label.text().into())
        .filter(|text: &String| !text.is_empty())
        .collect()
}

impl TestApp {
    /// The visible widgets of a type, in the dialog if one is open.
    pub fn widgets<W: IsA<gtk::Widget>>(&self) -> Vec<W> {
        visible_under(&self.top())
            .into_iter()
            .filter_map(|widget| widget.downcast().ok())
            .collect()
    }

    /// The text of every visible label, in the dialog if one is open.
    pub fn texts(&self) -> Vec<String> {
        texts_under(&self.top())
    }

    pub fn shows(&self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    #[track_caller]
    pub fn assert_shows(&self, part: &str) {
        assert!(
            self.shows(part),
            "{part:?} is not among {:#?}",
            self.texts()
        );
    }

    /// The text of the widget that has the focus.
    pub fn focused(&self) -> String {
        RootExt::focus(self.window())
            .map(|focus| texts_under(&focus).join(" "))
            .unwrap_or_default()
    }

    /// Replaces the text of the entry row with this title.
    #[track_caller]
    pub fn fill(&self, title: &str, text: &str) {
        let row = self
            .widgets::<adw::EntryRow>()
            .into_iter()
            .find(|row| row.title() == title);
        row.unwrap_or_else(|| panic!("no row {title:?} among {:#?}", self.texts()))
            .set_text(text);
    }

    /// Clicks the button with this label or tooltip.
    #[track_caller]
    pub fn click(&self, label: &str) {
        let button = self.button(label);
        assert!(button.is_sensitive(), "{label} is disabled");
        button.emit_clicked();
        self.settle();
    }

    #[track_caller]
    pub fn button(&self, label: &str) -> gtk::Button {
        let has_label = |button: &gtk::Button| {
            button.tooltip_text().as_deref() == Some(label)
                || texts_under(button.upcast_ref())
                    .iter()
                    .any(|text| text == label)
        };
        self.wait_until("a new dialog has its content", || !self.texts().is_empty());
        let button = self.widgets().into_iter().find(has_label);
        button.unwrap_or_else(|| panic!("no button {label:?} among {:#?}", self.texts()))
    }

    /// Fails if a control or piece on show has nothing for a screen reader to say.
    #[track_caller]
    pub fn assert_all_named(&self) {
        self.pump();
        let is_unnamed = |widget: &gtk::Widget| {
            let names_itself = match widget.accessible_role() {
                Role::Button
                | Role::ToggleButton
                | Role::Checkbox
                | Role::Radio
                | Role::GridCell
                | Role::Tab => !texts_under(widget).is_empty(),
                // GTK's own icons are part of the control around them.
                Role::Img
                    if widget.is::<gtk::Image>()
                        || !widget.type_().name().starts_with("Parlor") =>
                {
                    true
                }
                Role::Img
                | Role::TextBox
                | Role::SpinButton
                | Role::Slider
                | Role::ComboBox
                | Role::Switch => false,
                Role::ProgressBar | Role::Meter => false,
                _ => true,
            };
            // GTK names the inner parts of these after the whole.
            let is_part = widget.parent().is_some_and(|parent| {
                parent.is::<gtk::MenuButton>()
                    || parent.is::<gtk::DropDown>()
                    || parent.is::<gtk::SpinButton>()
            });
            !(names_itself
                || is_part
                || widget.tooltip_text().is_some()
                || gtk::test_accessible_has_property(widget, AccessibleProperty::Label)
                || gtk::test_accessible_has_relation(widget, AccessibleRelation::LabelledBy))
        };
        let describe = |widget: gtk::Widget| {
            let path = std::iter::successors(Some(widget), WidgetExt::parent).take(4);
            path.map(|widget| widget.type_().name())
                .collect::<Vec<_>>()
                .join(" in ")
        };
        let unnamed: Vec<_> = visible_under(&self.top())
            .into_iter()
            .filter(is_unnamed)
            .map(describe)
            .collect();
        assert!(unnamed.is_empty(), "unnamed: {unnamed:#?}");
    }

    pub(super) fn dialogs_on_screen(&self) -> usize {
        visible_under(self.window().upcast_ref())
            .iter()
            .flat_map(visible_children)
            .filter(|widget| widget.is::<adw::Dialog>())
            .count()
    }

    fn top(&self) -> gtk::Widget {
        self.window()
            .visible_dialog()
            .map_or_else(|| self.window().clone().upcast(), Cast::upcast)
    }
}
