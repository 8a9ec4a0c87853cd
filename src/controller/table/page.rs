//! A table's page: its frame, its actions and their keys.

use std::rc::Rc;

use adw::prelude::*;

use super::{Controls, Table};
use crate::controller::Command;
use crate::controller::command::{Actions, menu_item};
use crate::rules::Game;
use crate::store::{AnyRecord, Session};
use crate::view::pages::Frame;
use crate::view::{GameView, ViewExt};
use crate::words;

impl<C: Controls> Table<C> {
    /// The game's view. Commands only run once there is one.
    pub fn view(&self) -> &C::View {
        &self
            .page
            .get()
            .expect("the page is built before its actions")
            .1
    }

    /// Builds the page the first time, and keeps it.
    pub(super) fn build_page(self: &Rc<Self>) -> adw::NavigationPage {
        if let Some((page, _)) = self.page.get() {
            return page.clone();
        }
        let title = words::title(C::Game::ID);
        let (view, frame) = (C::View::for_model(&self.model), Frame::new(&self.stage));
        frame.fill(&title, &view, &self.context.model);
        let page = adw::NavigationPage::with_tag(&frame, &title, C::Game::ID.key());
        let _ = self.page.set((page.clone(), view));
        self.install_actions(&frame);
        self.context.window.keep_page(&page);

        let context = Rc::downgrade(&self.context);
        self.stage.sounded().connect(&frame, move |frame, sound| {
            if let Some(context) = context.upgrade().filter(|_| frame.is_mapped()) {
                context.play(*sound);
            }
        });
        let set_shown = |is_shown| {
            let table = Rc::downgrade(self);
            move |_: &adw::NavigationPage| {
                _ = table.upgrade().map(|table| table.set_shown(is_shown))
            }
        };
        page.connect_map(set_shown(true));
        page.connect_unmap(set_shown(false));
        page.connect_shown(glib::clone!(
            #[weak]
            frame,
            move |_| frame.refocus()
        ));
        frame.watch(&self.context.window, &["visible-dialog"], |frame, _| {
            frame.refocus()
        });

        self.show_whole_state();
        C::page_built(self);
        if self.record().is_none() {
            C::start_by_itself(self);
        }
        self.refresh();
        page
    }

    fn install_actions(self: &Rc<Self>, frame: &Frame) {
        let (group, menu) = (gio::SimpleActionGroup::new(), gio::Menu::new());
        let mut sections = C::commands();
        sections.push(common_commands());
        let actions = Actions::install(self, sections, (&group, "game"), &menu);
        show_number_in(&menu, frame);
        let quit = gio::Menu::new();
        quit.append_item(&menu_item(&tr!("_Quit"), "app.quit", "<Control>q"));
        menu.append_section(None, &quit);
        frame.insert_action_group("game", Some(&group));
        frame.set_menus(&menu, &self.context.primary_menu);

        // Unlike the application's accelerators, these let a text field have its keys first.
        let shortcuts = gtk::ShortcutController::new();
        shortcuts.set_scope(gtk::ShortcutScope::Managed);
        for (action, command) in actions.iter() {
            for keys in &command.keys {
                let trigger = gtk::ShortcutTrigger::parse_string(keys);
                shortcuts.add_shortcut(gtk::Shortcut::new(
                    trigger,
                    Some(key_action(action.clone())),
                ));
            }
        }
        frame.add_controller(shortcuts);
        let _ = self.actions.set(actions);
    }

    fn copy_number(&self) {
        if let Some(record) = self.record() {
            self.context
                .window
                .clipboard()
                .set_text(&record.seed().to_string());
            self.context.window.toast(&tr!(
                "Game number {number} copied",
                number = record.seed().to_string()
            ));
        }
    }
}

/// Heads the menu's last section with the game number, for which a phone's header bar may lack room.
fn show_number_in(menu: &gio::Menu, frame: &Frame) {
    let (menu, place) = (menu.clone(), menu.n_items() - 1);
    frame.watch(frame.model(), &["game-number"], move |_, stage| {
        let section = gio::MenuItem::from_model(&menu, place);
        section.set_label(stage.started().then(|| stage.game_number()).as_deref());
        menu.remove(place);
        menu.insert_item(place, &section);
    });
}

pub fn common_commands<C: Controls>() -> Vec<Command<Table<C>>> {
    let session_can = |test: fn(&Session<C::Game>) -> bool| {
        move |table: &Table<C>| table.session.borrow().as_ref().is_some_and(test)
    };
    vec![
        Command::new(
            "undo",
            tr!("_Undo"),
            "<Control>z",
            |table: &Rc<Table<C>>| table.undo(),
        )
        .when(session_can(Session::can_undo)),
        Command::new(
            "redo",
            tr!("Re_do"),
            "<Control><Shift>z",
            |table: &Rc<Table<C>>| table.redo(),
        )
        .when(session_can(Session::can_redo)),
        Command::new(
            "copy-number",
            tr!("Cop_y Game Number"),
            "<Control><Shift>c",
            |table: &Rc<Table<C>>| table.copy_number(),
        )
        .when(|table| table.record().is_some())
        .even_while_busy(),
        Command::new(
            "skip",
            tr!("Skip the Animation"),
            "Escape",
            |table: &Rc<Table<C>>| table.skip(),
        )
        .when(|table| table.stage.busy())
        .even_while_busy()
        .keys_only(),
    ]
}

fn key_action(action: gio::SimpleAction) -> gtk::CallbackAction {
    gtk::CallbackAction::new(move |frame, _| {
        let window = frame.root().and_downcast::<adw::ApplicationWindow>();
        let is_covered = window.is_none_or(|window| window.visible_dialog().is_some());
        // A text field with nothing to undo passes its keys on, which must not undo a move.
        let is_for_text =
            frame.is_user_typing() && matches!(action.name().as_str(), "undo" | "redo");
        let applies = action.is_enabled() && !is_covered && !is_for_text;
        if applies {
            action.activate(None);
        }
        applies.into()
    })
}
