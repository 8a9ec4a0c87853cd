use std::cell::{OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk::EventType::{ButtonPress, KeyPress, TouchBegin};

use super::widgets::Title;
use super::{
    BoundView, GameView, ModelProperty, PageState, Part, SavingStatus, ViewExt, header,
    table_clicks,
};

/// Each nested breakpoint takes a frame to apply.
const FRAMES_TO_RELAYOUT: u8 = 6;
const MOST_STATUS_LINES: i32 = 6;
pub const MODE_KEYS: &str = "<Control>g";

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::GameFrame, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/frame.ui")]
    pub struct GameFrame {
        /// What the view shows. It is set once.
        #[property(type = Option<PageState>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<PageState>,
        #[template_child]
        pub(super) breakpoints: TemplateChild<adw::BreakpointBin>,
        #[template_child]
        pub(super) narrow: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) roomy: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) vast: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) title: TemplateChild<Title>,
        #[template_child]
        pub(super) mode_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) mode_popover: TemplateChild<gtk::Popover>,
        #[template_child]
        pub(super) game_menu: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) primary_menu: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) toolbar: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) second_bar: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) undo_buttons: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) header: TemplateChild<adw::HeaderBar>,
        #[template_child]
        pub(super) banner: TemplateChild<adw::Banner>,
        #[template_child]
        pub(super) lineup_offer: TemplateChild<adw::Banner>,
        #[template_child]
        pub(super) table: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) par_bar: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) status_bar: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) status: TemplateChild<gtk::Label>,
        pub(super) mode_name: RefCell<Option<String>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameFrame {
        const NAME: &str = "ParlorGameFrame";
        type Type = super::GameFrame;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for GameFrame {}
    impl WidgetImpl for GameFrame {}
    impl BinImpl for GameFrame {}
}

glib::wrapper! {
    /// What surrounds every game: the header bar, the menus, the banner and the status bar.
    pub struct GameFrame(ObjectSubclass<imp::GameFrame>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for GameFrame {
    type Model = PageState;

    fn model_cell(&self) -> &OnceCell<PageState> {
        &self.imp().model
    }

    fn setup(&self) {
        let (imp, page_state) = (self.imp(), self.model());
        header::slim_down_at(&imp.header, &imp.narrow);
        imp.narrow
            .add_setter(self.model(), "narrow", Some(&true.to_value()));
        self.speak_for_page();
        self.imp()
            .status_bar
            .watch(page_state, &["refused"], |bar, page_state| {
                bar.set_css_class("refused", page_state.refused());
            });
        self.watch(page_state, &["lengthy"], |frame, _| frame.wrap_status());
        imp.par_bar.watch(page_state, &["par"], |bar, page_state| {
            bar.set_visible(!page_state.par().is_empty());
        });
        imp.lineup_offer
            .watch(page_state, &["lineup-offer"], |banner, page_state| {
                // It keeps its words while it slides away.
                if !page_state.lineup_offer().is_empty() {
                    banner.set_title(&page_state.lineup_offer());
                }
                banner.set_revealed(!page_state.lineup_offer().is_empty());
            });
        imp.status
            .connect_query_tooltip(|status, _, _, _, tooltip| {
                tooltip.set_text(Some(&status.text()));
                status.layout().is_ellipsized()
            });

        // Any step may disable or hide what has the focus, and GTK would pass it on with the next frame.
        page_state.connect_stepped(self, |frame| frame.soon(Self::drop_stray_focus));
        self.connect_map(Self::refocus);
        self.on_input([KeyPress, ButtonPress, TouchBegin], |frame| {
            frame.model().dismiss_refusal()
        });
        self.watch(&*imp.breakpoints, &["current-breakpoint"], |frame, bin| {
            let imp = frame.imp();
            imp.header.set_size_class(
                "crowded",
                bin.current_breakpoint() == Some(imp.narrow.get()),
            );
            for (class, breakpoint) in [("roomy", &imp.roomy), ("vast", &imp.vast)] {
                let applies = bin.current_breakpoint() == Some(breakpoint.get());
                imp.table.set_size_class(class, applies);
                imp.status_bar.set_size_class(class, applies);
                imp.par_bar.set_size_class(class, applies);
            }
            frame.wrap_status();
            // When the frame and a game change their layouts at once, libadwaita drops the focus.
            frame.refocus_after_layout();
        });
        table_clicks::guard(&imp.table, page_state);
    }
}

impl GameFrame {
    pub fn new(model: &PageState) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view
    }

    pub fn fill<V: GameView>(&self, view: &V, app: &SavingStatus) {
        let imp = self.imp();

        imp.table.set_child(Some(view));
        // A page that is no game has nothing to undo.
        if !self.model().playable() {
            imp.header.remove(&*imp.undo_buttons);
        }
        if let Some(control) = view.toolbar() {
            // Anything wider than an icon would crowd out the title on a phone.
            if !control.is::<gtk::Button>() {
                imp.narrow
                    .add_setter(&*imp.second_bar, "visible", Some(&true.to_value()));
                control.watch(
                    &*imp.second_bar,
                    &["visible"],
                    glib::clone!(
                        #[weak(rename_to = frame)]
                        self,
                        move |control, _| frame.place_toolbar(control)
                    ),
                );
            }
            self.place_toolbar(&control);
            imp.toolbar.set_visible(true);
        }
        app.bind_property("saving-trouble", &*imp.banner, "title")
            .sync_create()
            .build();
        app.bind_property("unsaved", &*imp.banner, "revealed")
            .sync_create()
            .build();
        // A control that moves to another layout loses the focus.
        for bin in view
            .with_descendants()
            .iter()
            .filter(|part| part.is::<adw::BreakpointBin>())
        {
            self.watch(bin, &["current-breakpoint"], |frame, _| {
                frame.refocus_after_layout()
            });
        }
        self.model()
            .connect_settled(view, |view| focus_next_action(view));
    }

    fn wrap_status(&self) {
        let imp = self.imp();
        let is_narrow = imp.breakpoints.current_breakpoint() == Some(imp.narrow.get());
        imp.status.set_wrap(is_narrow || self.model().lengthy());
        imp.status.set_lines(if self.model().lengthy() {
            MOST_STATUS_LINES
        } else if is_narrow {
            2
        } else {
            -1
        });
    }

    fn place_toolbar(&self, control: &gtk::Widget) {
        let imp = self.imp();
        let [home, other] = if imp.second_bar.get_visible() {
            [&imp.second_bar, &imp.toolbar]
        } else {
            [&imp.toolbar, &imp.second_bar]
        };
        other.set_child(gtk::Widget::NONE);
        home.set_child(Some(control));
    }

    /// If the game has several modes, its title opens the list of them.
    pub fn set_heading(&self, title: &str, mode: Option<&str>, modes: Option<&gtk::ListBox>) {
        let imp = self.imp();
        imp.title.set_title(title);
        self.imp().mode_name.replace(mode.map(str::to_owned));
        self.watch(self.model(), &["game-number", "uncounted"], |frame, _| {
            frame.show_subtitle()
        });
        self.watch(&*imp.breakpoints, &["current-breakpoint"], |frame, _| {
            frame.show_subtitle()
        });
        let Some(modes) = modes else { return };
        imp.header.set_title_widget(Some(&*imp.mode_button));
        imp.mode_button.set_child(Some(&*imp.title));
        imp.mode_popover.set_child(Some(modes));
        modes.connect_row_activated(glib::clone!(
            #[weak(rename_to = popover)]
            imp.mode_popover,
            move |_, _| popover.popdown()
        ));
        let open = gtk::CallbackAction::new(|button, _| button.activate().into());
        let keys = gtk::ShortcutController::new();
        keys.set_scope(gtk::ShortcutScope::Managed);
        keys.add_shortcut(gtk::Shortcut::new(
            gtk::ShortcutTrigger::parse_string(MODE_KEYS),
            Some(open),
        ));
        imp.mode_button.add_controller(keys);
    }

    /// A phone has room for the mode or the number. The Game menu has the number too.
    fn show_subtitle(&self) {
        let (imp, state) = (self.imp(), self.model());
        let mode = match state.uncounted() {
            // Translators: a try at one of Today's games that does not count.
            true => Some(tr!("Not Counted")),
            false => imp.mode_name.borrow().clone(),
        };
        let is_crowded =
            mode.is_some() && imp.breakpoints.current_breakpoint().as_ref() == Some(&*imp.narrow);
        let number = Some(state.game_number()).filter(|number| !number.is_empty() && !is_crowded);
        imp.title.set_subtitle(
            [mode, number]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" · "),
        );
    }

    /// Gives the focus back to the next action, after something else has moved it.
    pub fn refocus(&self) {
        self.soon(|frame| match frame.model().busy() {
            true => frame.drop_stray_focus(),
            false => frame.model().hand_back(),
        });
    }

    fn refocus_after_layout(&self) {
        if self.is_mapped() {
            self.after_frames(FRAMES_TO_RELAYOUT, Self::refocus);
        }
    }

    /// While the page is busy the focus stays on a control of the table, or else is nowhere. Anywhere
    /// else, a screen reader would name it, and Space could fall on the Back button.
    pub fn drop_stray_focus(&self) {
        let Some(window) = self.root().and_downcast::<adw::ApplicationWindow>() else {
            return;
        };
        let imp = self.imp();
        let is_in_place = RootExt::focus(&window).is_some_and(|focus| {
            let is_within = |part: &TemplateChild<adw::Bin>| focus.is_ancestor(&**part);
            let is_in_menu = focus.ancestor(gtk::Popover::static_type()).is_some();
            let mut enclosing = std::iter::successors(Some(focus.clone()), WidgetExt::parent);
            focus.is_mapped()
                && enclosing.all(|part| part.can_focus())
                && !focus.is::<gtk::ScrolledWindow>()
                && (is_in_menu
                    || [&imp.table, &imp.toolbar, &imp.second_bar]
                        .into_iter()
                        .any(is_within))
        });
        if self.is_mapped()
            && self.model().busy()
            && window.visible_dialog().is_none()
            && !is_in_place
        {
            RootExt::set_focus(&window, gtk::Widget::NONE);
        }
    }

    /// Hands the page's sentences to the window's voice, for as long as the page is on show.
    fn speak_for_page(&self) {
        let voice = |frame: &Self| frame.window_voice().filter(|_| frame.is_mapped());
        let state = self.model();
        state.connect_announced(self, move |frame, (part, text)| {
            if let Some(voice) = voice(frame) {
                voice.tell(*part, text);
            }
        });
        state.connect_moved(self, move |frame| {
            if let Some(voice) = voice(frame) {
                voice.take_back(Part::Prompt);
            }
        });
        let hold = move |frame: &Self| {
            if let Some(voice) = voice(frame) {
                voice.hold(frame.model().busy());
            }
        };
        self.watch(state, &["busy"], move |frame, _| hold(frame));
        self.connect_map(move |frame| {
            if let Some(voice) = voice(frame) {
                voice.enter(frame);
            }
            hold(frame);
        });
        self.connect_unmap(|frame| {
            if let Some(voice) = frame.window_voice() {
                voice.leave(frame);
            }
        });
    }

    pub fn set_menus(&self, game: &gio::Menu, primary: &gio::Menu) {
        header::set_menu(&self.imp().game_menu, game);
        header::keep_menu_within(&self.imp().game_menu, &self.imp().header);
        header::set_menu(&self.imp().primary_menu, primary);
    }
}

fn focus_next_action(view: &impl GameView) {
    let Some(window) = view.root().and_downcast::<adw::ApplicationWindow>() else {
        return;
    };
    let focus = RootExt::focus(&window);
    let is_in_menu = focus.is_some_and(|focus| {
        focus.is_mapped() && focus.ancestor(gtk::Popover::static_type()).is_some()
    });
    if view.is_mapped()
        && !is_in_menu
        && window.visible_dialog().is_none()
        && let Some(next) = view.next_action()
    {
        next.grab_focus();
    }
}
