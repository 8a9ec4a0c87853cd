use std::cell::Cell;
use std::time::Duration;

use adw::prelude::*;

use super::signals;
use super::voice::{Part, STANDING_KEYS, Voice};

pub(super) const USABLE_WHILE_BUSY: &str = "usable-while-busy";
pub(super) const TAKES_QUICK_CLICKS: &str = "takes-quick-clicks";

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

    /// Has a screen reader say the text, once the focus has come to rest.
    fn speak(&self, text: &str) {
        if let Some(voice) = self.window_voice() {
            voice.tell(Part::Reply, text);
        }
    }

    /// The voice of this widget's window.
    fn window_voice(&self) -> Option<Voice> {
        let window = self.root().and_downcast::<gtk::Window>()?;
        window
            .has_property("voice")
            .then(|| window.property("voice"))
    }

    /// Has the key for how things stand speak this text, on a page that is no game's.
    fn on_standing_keys(&self, text: impl Fn(&Self) -> String + 'static) {
        let view = self.downgrade();
        let speak = gtk::CallbackAction::new(move |_, _| {
            if let Some(view) = view.upgrade() {
                view.speak(&text(&view));
            }
            glib::Propagation::Stop
        });
        let keys = gtk::ShortcutController::new();
        keys.set_scope(gtk::ShortcutScope::Managed);
        keys.add_shortcut(gtk::Shortcut::new(
            gtk::ShortcutTrigger::parse_string(&STANDING_KEYS.join("|")),
            Some(speak),
        ));
        self.add_controller(keys);
    }

    /// Has the keys run an action even where a dialog or a popover would keep them to itself.
    fn reach_first(&self, keys: &str, action: &str) {
        let shortcuts = gtk::ShortcutController::new();
        shortcuts.set_propagation_phase(gtk::PropagationPhase::Capture);
        shortcuts.set_propagation_limit(gtk::PropagationLimit::None);
        shortcuts.add_shortcut(gtk::Shortcut::new(
            gtk::ShortcutTrigger::parse_string(keys),
            Some(gtk::NamedAction::new(action)),
        ));
        self.add_controller(shortcuts);
    }

    fn set_css_class(&self, class: &str, present: bool) {
        if present {
            self.add_css_class(class)
        } else {
            self.remove_css_class(class)
        }
    }

    /// Activates an action if there is one. A past game's page has none.
    fn run_action(&self, name: &str, target: Option<&glib::Variant>) {
        WidgetExt::activate_action(self, name, target).ok();
    }

    /// Hears of these events anywhere within the widget, before whatever they are meant for.
    fn on_input<const N: usize>(
        &self,
        kinds: [gtk::gdk::EventType; N],
        react: impl Fn(&Self) + 'static,
    ) {
        let (input, widget) = (gtk::EventControllerLegacy::new(), self.downgrade());
        input.set_propagation_phase(gtk::PropagationPhase::Capture);
        input.connect_event(move |_, event| {
            if let Some(widget) = widget
                .upgrade()
                .filter(|_| kinds.contains(&event.event_type()))
            {
                react(&widget);
            }
            glib::Propagation::Proceed
        });
        self.add_controller(input);
    }

    /// Lets clicks reach this control during an animation, where they would only skip it.
    fn keep_usable_while_busy(&self) {
        self.set_usable_while_busy(true);
    }

    fn set_usable_while_busy(&self, is_usable: bool) {
        self.set_css_class(USABLE_WHILE_BUSY, is_usable);
    }

    /// Lets each half of a double click make a move, as when chips are stacked.
    fn take_quick_clicks(&self) {
        self.add_css_class(TAKES_QUICK_CLICKS);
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
            self.forget_sizes();
        }
    }

    /// Has everything within measured anew.
    fn forget_sizes(&self) {
        self.with_descendants()
            .iter()
            .for_each(WidgetExt::queue_resize);
    }

    /// Acts once the present event or layout is over, unless the widget is gone by then.
    fn soon(&self, act: impl FnOnce(&Self) + 'static) {
        self.after(Duration::ZERO, act);
    }

    fn after(&self, wait: Duration, act: impl FnOnce(&Self) + 'static) {
        let widget = self.downgrade();
        glib::timeout_add_local_once(wait, move || {
            if let Some(widget) = widget.upgrade() {
                act(&widget);
            }
        });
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

    /// For a popover's content: on X11 without a compositor, it stays black until something changes.
    fn repaint_once_shown(&self) {
        self.connect_map(|content| {
            content.set_opacity(0.99);
            content.after_frames(2, |content| content.set_opacity(1.0));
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
        let names = properties.iter().map(|name| format!("notify::{name}"));
        for signal in names.chain(properties.is_empty().then(|| "notify".to_owned())) {
            let show = show.clone();
            signals::connect_to_values(model, &signal, self, move |view, values| {
                if let Ok(model) = values[0].get::<glib::Object>()
                    && let Some(model) = model.downcast_ref()
                {
                    show(view, model);
                }
            });
        }
    }
}

impl<T: IsA<gtk::Widget>> ViewExt for T {}
