//! Widgets bound to models. They read models and name actions, and never change a game.

#[macro_use]
mod macros;

pub mod craps;
pub mod dialogs;
pub mod forty_two;
pub mod pages;
pub mod paint;
pub mod qwixx;
pub mod rock_paper_scissors;
pub mod skirmish;
mod sound;
pub mod widgets;
mod window;

use std::cell::Cell;
use std::time::Duration;

use adw::prelude::*;

pub use sound::Speaker;
pub use window::Window;

/// A game's table and controls, which the shared frame surrounds.
pub trait GameView: IsA<gtk::Widget> {
    type Model;

    fn for_model(model: &Self::Model) -> Self;

    /// What should take the focus whenever the player is next; `None` leaves the focus alone.
    /// Space activates it, so it must never cost a penalty or a turn.
    fn next_action(&self) -> Option<gtk::Widget>;

    /// A control of the game's own for the header bar.
    fn toolbar(&self) -> Option<gtk::Widget> {
        None
    }
}

pub fn resource_path(name: &str) -> String {
    format!("/io/github/parlor_games/Parlor/{name}")
}

/// Makes the embedded views, art and styles available. GTK must be running.
pub fn init() {
    gio::resources_register_include!("parlor.gresource").expect("the bundle was just compiled");
    widgets::register();
    crate::words::numbers::set_right_to_left(
        gtk::Widget::default_direction() == gtk::TextDirection::Rtl,
    );
    let Some(display) = gtk::gdk::Display::default() else {
        return;
    };
    let sheets =
        gio::resources_enumerate_children(&resource_path("css"), gio::ResourceLookupFlags::NONE);
    let import =
        |name: &glib::GString| format!("@import 'resource://{}/{name}';", resource_path("css"));
    let mut imports: Vec<_> = sheets.unwrap_or_default().iter().map(import).collect();
    // By name, so that the games' own sheets come after "base.css".
    imports.sort();
    let styles = gtk::CssProvider::new();
    styles.load_from_string(&imports.concat());
    gtk::style_context_add_provider_for_display(
        &display,
        &styles,
        gtk::STYLE_PROVIDER_PRIORITY_APPLICATION,
    );
    gtk::IconTheme::for_display(&display).add_resource_path(&resource_path("icons"));
}

/// The objects of a Blueprint file that has no template, such as a form's rows.
pub struct Ui(gtk::Builder);

impl Ui {
    /// Takes a name such as `"craps/start"`.
    pub fn load(name: &str) -> Self {
        Self(gtk::Builder::from_resource(&resource_path(&format!(
            "ui/{name}.ui"
        ))))
    }

    #[track_caller]
    pub fn get<T: IsA<glib::Object>>(&self, id: &str) -> T {
        self.0
            .object(id)
            .expect("the Blueprint file has an object of this name and type")
    }
}

/// What every view does with widgets.
pub trait ViewExt: IsA<gtk::Widget> {
    /// Sets the name that a screen reader says.
    fn set_accessible_name(&self, name: &str) {
        self.as_ref()
            .update_property(&[gtk::accessible::Property::Label(name)]);
    }

    /// Like `set_accessible_name`, for a widget that GTK names after a label within it.
    fn override_accessible_name(&self, name: &str) {
        self.as_ref()
            .reset_relation(gtk::AccessibleRelation::LabelledBy);
        self.set_accessible_name(name);
    }

    /// Sets what a screen reader says after the name.
    fn set_accessible_description(&self, description: &str) {
        self.as_ref()
            .update_property(&[gtk::accessible::Property::Description(description)]);
    }

    /// Has a screen reader say the text.
    fn speak(&self, text: &str) {
        // Only the window is sure to be known to the screen reader already.
        if let Some(window) = self
            .root()
            .and_downcast::<gtk::Window>()
            .filter(can_announce)
        {
            window.announce(text, gtk::AccessibleAnnouncementPriority::Medium);
        }
    }

    fn set_css_class(&self, class: &str, present: bool) {
        if present {
            self.add_css_class(class)
        } else {
            self.remove_css_class(class)
        }
    }

    /// Lets the style sheets shrink everything within, for a phone.
    fn set_compact_style(&self, is_compact: bool) {
        self.set_size_class("compact", is_compact);
    }

    /// Sets a style class that changes the sizes of what is within.
    fn set_size_class(&self, class: &str, present: bool) {
        // Breakpoints apply in the middle of a layout, which must not mix old sizes with new ones.
        if self.has_css_class(class) != present {
            self.set_css_class(class, present);
            self.with_descendants()
                .iter()
                .for_each(WidgetExt::queue_resize);
        }
    }

    /// Acts once the present event or layout is over, unless the widget is gone by then.
    fn soon(&self, act: impl FnOnce(&Self) + 'static) {
        self.after(Duration::ZERO, act);
    }

    fn after(&self, wait: Duration, act: impl FnOnce(&Self) + 'static) {
        let widget = self.downgrade();
        glib::timeout_add_local_once(wait, move || _ = widget.upgrade().as_ref().map(act));
    }

    fn after_frames(&self, frames: u8, act: impl Fn(&Self) + 'static) {
        let frames_left = Cell::new(frames);
        self.add_tick_callback(move |widget, _| {
            frames_left.update(|left| left.saturating_sub(1));
            if frames_left.get() == 0 {
                act(widget);
            }
            (frames_left.get() > 0).into()
        });
    }

    fn child_widgets(&self) -> Vec<gtk::Widget> {
        std::iter::successors(self.first_child(), WidgetExt::next_sibling).collect()
    }

    fn with_descendants(&self) -> Vec<gtk::Widget> {
        let mut all = vec![self.as_ref().clone()];
        all.extend(
            self.child_widgets()
                .iter()
                .flat_map(ViewExt::with_descendants),
        );
        all
    }

    fn holds_focus(&self) -> bool {
        let focus = self.root().and_then(|root| root.focus());
        focus.is_some_and(|focus| focus == *self.as_ref() || focus.is_ancestor(self))
    }

    /// Whether the focus is in a text field, anywhere in this widget's window.
    fn is_user_typing(&self) -> bool {
        self.root()
            .and_then(|root| root.focus())
            .is_some_and(|focus| focus.is::<gtk::Text>())
    }

    /// Calls `show` now, and whenever one of the model's properties changes (any, if none is
    /// named). The handlers do not keep the view alive, and go when it goes.
    fn watch<M: IsA<glib::Object>>(
        &self,
        model: &M,
        properties: &[&str],
        show: impl Fn(&Self, &M) + 'static,
    ) {
        show(self, model);
        let show = std::rc::Rc::new(show);
        let signals = properties.iter().map(|name| format!("notify::{name}"));
        for signal in signals.chain(properties.is_empty().then(|| "notify".to_owned())) {
            let (view, show) = (self.downgrade(), show.clone());
            let handler = glib::RustClosure::new_local(move |values| {
                show(
                    &view.upgrade()?,
                    values[0].get::<glib::Object>().ok()?.downcast_ref()?,
                );
                None
            });
            self.watch_closure(&handler);
            model.connect_closure(&signal, false, handler);
        }
    }
}

impl<T: IsA<gtk::Widget>> ViewExt for T {}

/// Without an accessibility bus GTK has no context, or a stand-in on which announcing crashes.
fn can_announce(window: &gtk::Window) -> bool {
    use glib::translate::{ToGlibPtr, from_glib_full};
    let window = window.upcast_ref::<gtk::Accessible>();
    // SAFETY: the call returns a new reference or null, which the safe binding does not expect.
    let context: Option<gtk::ATContext> = unsafe {
        from_glib_full(gtk::ffi::gtk_accessible_get_at_context(
            window.to_glib_none().0,
        ))
    };
    context.is_some_and(|context| context.type_().name() != "GtkTestATContext")
}
