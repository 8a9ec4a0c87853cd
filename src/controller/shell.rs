//! The window's controller: which page is shown, and the tables behind the pages.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use adw::prelude::*;

use super::command::Actions;
use super::games::{self, AnyTable};
use super::statistics::Statistics;
use super::{Context, app_commands, quitting};
use crate::rules::GameId;
use crate::store::Home;
use crate::view::pages::HomeView;
use crate::view::{ViewExt, Window};

const SECONDS_BETWEEN_SAVING_TRIES: u32 = 3;

pub struct Shell {
    pub context: Rc<Context>,
    home_page: adw::NavigationPage,
    /// A game is read from disk when it is first needed.
    tables: RefCell<BTreeMap<GameId, Rc<dyn AnyTable>>>,
    statistics: OnceCell<Rc<Statistics>>,
    actions: OnceCell<Actions<Self>>,
    is_retrying: Cell<bool>,
    pub(super) quit_question: glib::WeakRef<adw::AlertDialog>,
}

impl Shell {
    pub fn new(
        app: &adw::Application,
        home: Home,
        settings: gio::Settings,
        verbose: bool,
    ) -> Rc<Self> {
        let window = Window::new(app);
        window.set_default_size(settings.int("window-width"), settings.int("window-height"));
        window.set_maximized(settings.boolean("window-maximized"));
        let context = Rc::new(Context::new(window, home, settings, verbose));
        let home_view = HomeView::new(&context.model);
        let shell = Rc::new(Self {
            home_page: adw::NavigationPage::with_tag(&home_view, &tr!("Parlor"), "home"),
            context,
            tables: RefCell::default(),
            statistics: OnceCell::new(),
            actions: OnceCell::new(),
            is_retrying: Cell::new(false),
            quit_question: glib::WeakRef::new(),
        });
        shell.install_actions(app);
        home_view.set_menu(&shell.context.primary_menu);
        shell.window().pages().add(&shell.home_page);
        home_view.focus_tile(GameId::ALL[0]);
        shell.follow_window();
        quitting::guard(&shell);
        shell
    }

    pub fn window(&self) -> &Window {
        &self.context.window
    }

    /// Raises the window. The first time, it opens where it was left.
    pub fn present(&self) {
        let last_game = GameId::from_key(&self.context.settings.string("last-game"));
        if let Some(id) = last_game.filter(|_| !self.window().is_visible()) {
            self.show_game(id);
        }
        self.window().present();
    }

    pub fn show_game(&self, id: GameId) {
        let (pages, page) = (self.window().pages(), self.table(id).page());
        if pages.visible_page().as_ref() == Some(&self.home_page) && pages.is_mapped() {
            pages.push(&page);
        } else if pages.visible_page().as_ref() != Some(&page) {
            pages.replace(&[self.home_page.clone(), page]);
        }
        self.window().present();
    }

    pub fn show_statistics(self: &Rc<Self>) {
        self.statistics.get_or_init(|| Statistics::new(self)).show();
    }

    /// The game whose page is on top.
    pub fn visible_game(&self) -> Option<GameId> {
        GameId::from_key(&self.window().pages().visible_page_tag()?)
    }

    pub fn table(&self, id: GameId) -> Rc<dyn AnyTable> {
        let known = self.tables.borrow().get(&id).cloned();
        known.unwrap_or_else(|| {
            let table = (games::entry(id).resume)(&self.context);
            self.tables.borrow_mut().insert(id, table.clone());
            table
        })
    }

    pub fn catch_up(&self) {
        let tables: Vec<_> = self.tables.borrow().values().cloned().collect();
        tables.iter().for_each(|table| table.catch_up());
    }

    fn install_actions(self: &Rc<Self>, app: &adw::Application) {
        let actions = Actions::install(
            self,
            app_commands::all(),
            (app, "app"),
            &self.context.primary_menu,
        );
        for (_, command) in actions.iter() {
            app.set_accels_for_action(&format!("app.{}", command.name), &command.keys);
        }
        let _ = self.actions.set(actions);
    }

    fn follow_window(self: &Rc<Self>) {
        let window = self.window();
        let on_change = |react: fn(&Rc<Self>)| {
            let shell = Rc::downgrade(self);
            move || _ = shell.upgrade().map(|shell| react(&shell))
        };
        let refresh = on_change(|shell| shell.refresh());
        window.watch(window, &["visible-dialog"], move |_, _| refresh());
        let page_changed = on_change(Self::page_changed);
        window
            .pages()
            .connect_visible_page_notify(move |_| page_changed());
        let retry = on_change(Self::retry_saving);
        window.watch(&self.context.model, &["unsaved"], move |_, _| retry());
        // The saved games are read after the first frame, so that they never delay it.
        let show_standings = on_change(|shell| shell.show_standings());
        self.home_page.connect_map(move |_| {
            let show_standings = show_standings.clone();
            glib::idle_add_local_full(glib::Priority::LOW, move || {
                show_standings();
                glib::ControlFlow::Break
            });
        });
    }

    fn refresh(&self) {
        if let Some(actions) = self.actions.get() {
            actions.refresh(self, self.window().visible_dialog().is_some());
        }
    }

    fn page_changed(self: &Rc<Self>) {
        self.refresh();
        let is_at_home = self.window().pages().visible_page().as_ref() == Some(&self.home_page);
        let left = GameId::from_key(&self.context.settings.string("last-game"));
        let home = self.home_page.child().and_downcast::<HomeView>();
        if let Some((home, left)) = home.zip(left).filter(|_| is_at_home) {
            home.soon(move |home| {
                if home.is_mapped() {
                    home.focus_tile(left);
                }
            });
        }
        if let Some(key) = self
            .visible_game()
            .map(GameId::key)
            .or(is_at_home.then_some(""))
        {
            let _ = self.context.settings.set_string("last-game", key);
        }
    }

    fn show_standings(&self) {
        for id in GameId::ALL {
            self.context
                .model
                .tile(id)
                .set_standing(self.table(id).standing());
        }
    }

    /// Ticks only for as long as something is unsaved.
    fn retry_saving(self: &Rc<Self>) {
        if !self.context.model.unsaved() || self.is_retrying.replace(true) {
            return;
        }
        let shell = Rc::downgrade(self);
        glib::timeout_add_seconds_local(SECONDS_BETWEEN_SAVING_TRIES, move || {
            let Some(shell) = shell.upgrade() else {
                return glib::ControlFlow::Break;
            };
            shell.catch_up();
            shell.is_retrying.set(shell.context.model.unsaved());
            shell.is_retrying.get().into()
        });
    }
}
