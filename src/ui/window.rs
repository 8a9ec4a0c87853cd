use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk::Key;

use super::toaster::Toaster;
use super::voice::Voice;
use super::{ViewExt, paint, signals};
use crate::engine::{AnyRecord, Exercises};

const SECONDS_TO_UNDO: u32 = 30;

/// What any page can ask the app for.
pub enum Request {
    /// To go on from an earlier position of a game, as a new game.
    PlayOn(Box<dyn AnyRecord>),
    /// To try mistakes again. All are of one game.
    Learn(Vec<Exercises>),
    WatchPar(Box<dyn AnyRecord>),
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::Window)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/window.ui")]
    pub struct Window {
        /// What speaks to a screen reader for everything in the window.
        #[property(get)]
        voice: RefCell<Voice>,
        #[template_child]
        pub toasts: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub pages: TemplateChild<adw::NavigationView>,
        pub toaster: OnceCell<Toaster>,
        /// The code of the key that was pressed last and is still down.
        pub held_key: Cell<Option<u32>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Window {
        const NAME: &str = "ParlorWindow";
        type Type = super::Window;
        type ParentType = adw::ApplicationWindow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(window: &glib::subclass::InitializingObject<Self>) {
            window.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Window {
        fn signals() -> &'static [glib::subclass::Signal] {
            static SIGNALS: std::sync::OnceLock<Vec<glib::subclass::Signal>> =
                std::sync::OnceLock::new();
            SIGNALS.get_or_init(|| vec![signals::with_value("requested")])
        }
    }

    impl WidgetImpl for Window {}
    impl WindowImpl for Window {}
    impl ApplicationWindowImpl for Window {}
    impl AdwApplicationWindowImpl for Window {}
}

glib::wrapper! {
    /// The one window: a stack of pages, with toasts above them.
    pub struct Window(ObjectSubclass<imp::Window>)
        @extends adw::ApplicationWindow, gtk::ApplicationWindow, gtk::Window, gtk::Widget,
        @implements gio::ActionGroup, gio::ActionMap, gtk::Accessible, gtk::Buildable,
            gtk::ConstraintTarget, gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl Window {
    pub fn new(app: &adw::Application) -> Self {
        let window: Self = glib::Object::builder().property("application", app).build();
        // Style sheets can ask for these themselves only from GTK 4.20 on.
        window.watch(
            &adw::StyleManager::default(),
            &["dark", "high-contrast"],
            |window, style| {
                window.set_css_class("dark", style.is_dark());
                window.set_css_class("contrast", style.is_high_contrast());
            },
        );
        window.watch(&window.settings(), &["gtk-font-name"], |_, settings| {
            paint::text::use_font(settings.gtk_font_name().unwrap_or_default().into());
        });
        window.voice().attach(&window);
        window.ignore_held_keys();
        window.connect_visible_dialog_notify(|window| {
            // A dialog takes some frames to cover the page, and a second click can come before that.
            window
                .pages()
                .set_can_target(window.visible_dialog().is_none());
            if let Some(dialog) = window.visible_dialog() {
                dialog.connect_unmap(outlive_layout);
            }
        });
        window
    }

    pub fn pages(&self) -> &adw::NavigationView {
        &self.imp().pages
    }

    /// Keeps a page in the window between visits, as GTK leaks a little whenever one is put in.
    /// Its action groups have to be there already.
    pub fn keep_page(&self, page: &adw::NavigationPage) {
        self.pages().add(page);
        // GTK would otherwise go on styling it whenever the focus moves on another page.
        page.connect_hidden(|page| set_content_visible(page, false));
        page.connect_map(|page| set_content_visible(page, true));
    }

    /// The dialogs that have been presented, apart from those that are only fading out.
    pub fn open_dialogs(&self) -> Vec<adw::Dialog> {
        self.dialogs().iter().flatten().collect()
    }

    /// Closes the forms and other dialogs that belong to the page on show. Messages stay.
    pub fn close_forms(&self) {
        for dialog in self
            .open_dialogs()
            .iter()
            .filter(|dialog| !dialog.is::<adw::AlertDialog>())
        {
            dialog.force_close();
        }
    }

    pub fn request(&self, request: Request) {
        signals::emit_with_value(self, "requested", Cell::new(Some(request)));
    }

    pub fn connect_requested(&self, handler: impl Fn(Request) + 'static) {
        signals::connect_with_value(
            self,
            "requested",
            self,
            move |_, request: &Cell<Option<_>>| {
                if let Some(request) = request.take() {
                    handler(request);
                }
            },
        );
    }

    pub fn toast(&self, text: &str) {
        self.toaster().show(&adw::Toast::builder().build(), text);
    }

    pub fn toast_with_undo(&self, text: &str, undo: impl Fn() + 'static) -> adw::Toast {
        let toast = adw::Toast::builder()
            .button_label(tr!("Undo"))
            .timeout(SECONDS_TO_UNDO)
            .build();
        toast.connect_button_clicked(move |_| undo());
        self.toaster().show(&toast, text);
        self.speak(&tr!("Ctrl+Z takes that back"));
        toast
    }

    fn toaster(&self) -> &Toaster {
        let imp = self.imp();
        imp.toaster
            .get_or_init(|| Toaster::new(&imp.toasts, &imp.pages))
    }

    pub fn is_key_down(&self) -> bool {
        self.imp().held_key.get().is_some()
    }

    /// A held key may move the focus or type, but never plays move after move.
    fn ignore_held_keys(&self) {
        let keys = gtk::EventControllerKey::new();
        keys.set_propagation_phase(gtk::PropagationPhase::Capture);
        keys.set_propagation_limit(gtk::PropagationLimit::None);
        let window_of = |keys: &gtk::EventControllerKey| keys.widget().and_downcast::<Self>();
        keys.connect_key_pressed(move |keys, key, code, modifiers| {
            let Some(window) = window_of(keys) else {
                return glib::Propagation::Proceed;
            };
            let is_repeat = window.imp().held_key.replace(Some(code)) == Some(code);
            let navigates = matches!(
                key,
                Key::Left
                    | Key::Right
                    | Key::Up
                    | Key::Down
                    | Key::Page_Up
                    | Key::Page_Down
                    | Key::Tab
                    | Key::ISO_Left_Tab
            );
            let commands = modifiers.contains(gtk::gdk::ModifierType::CONTROL_MASK)
                || matches!(key, Key::Return | Key::KP_Enter);
            (is_repeat && !navigates && (commands || !window.is_user_typing())).into()
        });
        self.add_controller(keys);

        // A key controller misses releases that follow a change of focus or modifiers.
        let releases = gtk::EventControllerLegacy::new();
        releases.set_propagation_phase(gtk::PropagationPhase::Capture);
        releases.set_propagation_limit(gtk::PropagationLimit::None);
        releases.connect_event(|releases, event| {
            if event.event_type() == gtk::gdk::EventType::KeyRelease
                && let Some(key) = event.downcast_ref::<gtk::gdk::KeyEvent>()
                && let Some(window) = releases.widget().and_downcast::<Self>()
            {
                window
                    .imp()
                    .held_key
                    .update(|held| held.filter(|code| *code != key.keycode()));
            }
            glib::Propagation::Proceed
        });
        self.add_controller(releases);
        self.connect_is_active_notify(|window| window.imp().held_key.set(None));
    }
}

fn set_content_visible(page: &adw::NavigationPage, is_visible: bool) {
    if let Some(content) = page.child() {
        content.set_visible(is_visible);
    }
}

/// If a resize changes a dialog's layout while it fades out, libadwaita 1.9 frees it and then goes
/// on using it. So it is kept alive until that layout is over.
fn outlive_layout(dialog: &adw::Dialog) {
    let dialog = dialog.clone();
    glib::idle_add_local_once(move || drop(dialog));
}
