use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::model::{AppModel, Stage};
use crate::view::widgets::Title;
use crate::view::{GameView, ViewExt};

/// Each nested breakpoint takes a frame to apply.
const FRAMES_TO_RELAYOUT: u8 = 6;

view! {
    /// What surrounds every game: the header bar, the menus, the banner and the status bar.
    pub struct Frame(Stage, "frame") {
        breakpoints: adw::BreakpointBin,
        narrow: adw::Breakpoint,
        roomy: adw::Breakpoint,
        vast: adw::Breakpoint,
        title: Title,
        game_menu: gtk::MenuButton,
        primary_menu: gtk::MenuButton,
        toolbar: adw::Bin,
        header: adw::HeaderBar,
        banner: adw::Banner,
        table: adw::Bin,
        status_bar: gtk::Box,
        status: gtk::Label,
    }
}

impl Frame {
    pub fn fill<V: GameView>(&self, title: &str, view: &V, app: &AppModel) {
        let imp = self.imp();
        imp.title.set_title(title);
        imp.table.set_child(Some(view));
        if let Some(control) = view.toolbar() {
            // Anything wider than an icon takes the title's place on a phone.
            if !control.is::<gtk::Button>() {
                imp.narrow
                    .add_setter(&*imp.header, "show-title", Some(&false.to_value()));
            }
            imp.toolbar.set_child(Some(&control));
            imp.toolbar.set_visible(true);
        }
        app.bind_property("saving-trouble", &*imp.banner, "title")
            .sync_create()
            .build();
        app.bind_property("unsaved", &*imp.banner, "revealed")
            .sync_create()
            .build();
        self.model()
            .settled()
            .connect(view, |view, ()| focus_next_action(view));
    }

    /// Gives the focus back to the next action, after something else has moved it.
    pub fn refocus(&self) {
        self.soon(|frame| match frame.model().busy() {
            true => frame.park_focus(),
            false => frame.model().hand_back(),
        });
    }

    /// While the page is busy, Space must not fall on the header bar's Back button.
    fn park_focus(&self) {
        let is_in_dialog = self
            .root()
            .and_downcast::<adw::ApplicationWindow>()
            .is_some_and(|window| window.visible_dialog().is_some());
        let imp = self.imp();
        if self.is_mapped()
            && self.model().busy()
            && !is_in_dialog
            && !imp.table.holds_focus()
            && !imp.toolbar.holds_focus()
        {
            imp.status_bar.grab_focus();
        }
    }

    pub fn set_menus(&self, game: &gio::Menu, primary: &gio::Menu) {
        super::set_menu(&self.imp().game_menu, game);
        // Otherwise the menu is centered on its button, and hangs out of the window.
        self.imp()
            .game_menu
            .popover()
            .inspect(|menu| menu.set_halign(gtk::Align::Start));
        super::set_menu(&self.imp().primary_menu, primary);
    }

    fn setup(&self) {
        let (imp, stage) = (self.imp(), self.model());
        super::slim_down_at(&imp.header, &imp.narrow);
        stage.announced().connect(self, |frame, text| {
            if frame.is_mapped() {
                frame.speak(text);
            }
        });
        self.imp()
            .status_bar
            .watch(stage, &["refused"], |bar, stage| {
                bar.set_css_class("refused", stage.refused());
            });

        imp.status
            .connect_query_tooltip(|status, _, _, _, tooltip| {
                tooltip.set_text(Some(&status.text()));
                status.layout().is_ellipsized()
            });

        // Soon the actions are disabled, and their buttons have let go of the focus.
        self.watch(stage, &["busy"], |frame, _| frame.soon(Self::park_focus));
        self.connect_map(Self::refocus);
        self.watch(&*imp.breakpoints, &["current-breakpoint"], |frame, bin| {
            let imp = frame.imp();
            for (class, breakpoint) in [("roomy", &imp.roomy), ("vast", &imp.vast)] {
                let applies = bin.current_breakpoint() == Some(breakpoint.get());
                imp.table.set_size_class(class, applies);
            }
            // When the frame and a game change their layouts at once, libadwaita drops the focus.
            if frame.is_mapped() {
                frame.after_frames(FRAMES_TO_RELAYOUT, Self::refocus);
            }
        });

        // Claiming the click keeps it from also reaching whatever lies under the pointer.
        let click = gtk::GestureClick::builder().button(0).build();
        click.set_propagation_phase(gtk::PropagationPhase::Capture);
        click.connect_pressed(glib::clone!(
            #[weak(rename_to = frame)]
            self,
            move |click, _, _, _| {
                if frame.model().busy() {
                    click.set_state(gtk::EventSequenceState::Claimed);
                    let _ = frame.activate_action("game.skip", None);
                }
            }
        ));
        self.imp().table.add_controller(click);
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
