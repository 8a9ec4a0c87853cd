//! The window's controller: which page is shown, and the controllers behind the pages.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use adw::prelude::*;

use super::home::HomeView;
use super::modes::{self, GameMode};
use super::statistics::Statistics;
use super::survey::Place;
use super::today::{self, Today};
use super::{actions, opening, quitting};
use crate::engine::{AnyRecord, Loaded, Player, side_by_side};
use crate::games::{self, GameInfo};
use crate::storage::{DataFolder, history};
use crate::ui::widgets::Felt;
use crate::ui::{
    Actions, AnyController, Context, REPEAT_KEY, Request, ViewExt, Window, digit_keys,
};

const SECONDS_BETWEEN_SAVING_TRIES: u32 = 3;

pub struct Shell {
    pub context: Rc<Context>,
    pub cache_folder: PathBuf,
    home_page: adw::NavigationPage,
    home: HomeView,
    /// A game is read from disk when it is first needed.
    controllers: RefCell<BTreeMap<&'static str, Rc<dyn AnyController>>>,
    /// Those on whose pages mistakes are tried again, by the key of the game.
    pub(super) trials: RefCell<BTreeMap<&'static str, Rc<dyn AnyController>>>,
    statistics: OnceCell<Rc<Statistics>>,
    today: OnceCell<Rc<Today>>,
    actions: OnceCell<Actions<Self>>,
    is_retrying: Cell<bool>,
}

impl Shell {
    pub fn new(
        app: &adw::Application,
        data_folder: DataFolder,
        cache_folder: PathBuf,
        settings: gio::Settings,
        verbose: bool,
    ) -> Rc<Self> {
        let window = Window::new(app);
        window.set_default_size(settings.int("window-width"), settings.int("window-height"));
        window.set_maximized(settings.boolean("window-maximized"));
        let context = Rc::new(Context::new(
            window,
            data_folder,
            games::catalog,
            settings,
            verbose,
        ));
        for game in games::ALL {
            Felt::register(game.key, game.felt);
        }
        Felt::register(today::KEY, today::FELT);
        let home_view = HomeView::new(&context.saving);
        let shell = Rc::new(Self {
            home_page: adw::NavigationPage::with_tag(&home_view, &tr!("Parlor"), "home"),
            home: home_view.clone(),
            context,
            cache_folder,
            controllers: RefCell::default(),
            trials: RefCell::default(),
            statistics: OnceCell::new(),
            today: OnceCell::new(),
            actions: OnceCell::new(),
            is_retrying: Cell::new(false),
        });
        shell.install_actions(app);
        home_view.set_menu(&shell.context.primary_menu);
        shell.window().pages().add(&shell.home_page);
        home_view.focus_tile(games::ALL[0].key);
        shell.follow_window();
        quitting::guard(&shell);
        shell
    }

    pub fn window(&self) -> &Window {
        &self.context.window
    }

    /// Raises the window. The first time, it opens where it was left.
    pub fn present(self: &Rc<Self>) {
        let last = self.context.settings.string("last-game");
        match modes::find(&last) {
            _ if self.window().is_visible() => {}
            Some(found) if found.mode.daily.is_none() => self.show_game(&last),
            Some(_) if self.controller(&last).copy_of_record().is_some() => {
                // The save may be an earlier state of a try that the history has whole.
                self.today().read_diary(|_| {});
                self.show_game(&last);
            }
            _ if is_part_of_today(&last) => self.show_today(),
            _ => {}
        }
        self.window().present();
    }

    /// Takes the key of a mode.
    pub fn show_game(self: &Rc<Self>, mode: &str) {
        let today = modes::get(mode).mode.daily.map(|_| self.today().page(self));
        if self.visible_game() != Some(mode) {
            self.window().close_forms();
        }
        self.show_page(today, self.controller(mode).page());
    }

    /// The mode that a game's tile opens.
    pub fn last_mode(&self, game: &GameInfo) -> &'static GameMode {
        let last = self.context.settings.strv("last-modes");
        let is_last =
            |found: &&GameMode| found.game.key == game.key && last.contains(found.mode.key);
        modes::chosen()
            .find(is_last)
            .unwrap_or_else(|| modes::get(game.key))
    }

    fn note_last_mode(&self, shown: &GameMode) {
        let mode_of = |game: &GameInfo| match game.key == shown.game.key {
            true => shown.mode.key,
            false => self.last_mode(game).mode.key,
        };
        if self.last_mode(shown.game).mode.key != shown.mode.key {
            let modes = Vec::from_iter(games::ALL.iter().map(mode_of));
            self.context.settings.set_strv("last-modes", modes).ok();
        }
    }

    pub fn show_today(self: &Rc<Self>) {
        self.window().close_forms();
        self.show_page(None, self.today().page(self));
    }

    pub fn today(self: &Rc<Self>) -> &Rc<Today> {
        self.today.get_or_init(|| Today::new(self))
    }

    /// Back leads to the parent, or else to the home page.
    fn show_page(&self, parent: Option<adw::NavigationPage>, page: adw::NavigationPage) {
        let pages = self.window().pages();
        let below: Vec<_> = [self.home_page.clone()].into_iter().chain(parent).collect();
        if pages.visible_page().as_ref() == below.last() && pages.is_mapped() {
            pages.push(&page);
        } else if pages.visible_page().as_ref() != Some(&page) {
            pages.replace(&[below, vec![page]].concat());
        }
        self.window().present();
    }

    pub fn show_statistics(self: &Rc<Self>) {
        self.statistics
            .get_or_init(|| Statistics::new(self))
            .show(self.visible_game());
    }

    /// For a past game whose file has gone or changed since it was listed.
    pub fn say_unreadable(&self) {
        self.window()
            .toast(&tr!("That game’s file can no longer be read"));
    }

    /// Gives a function that gets the record at a place, and may run on a worker.
    pub fn reader_of(&self, place: &Place) -> impl FnOnce() -> Option<Loaded> + Send + use<> {
        let on_table = match place {
            Place::OnTable(mode) => self.controller(mode).copy_of_record(),
            Place::File(_) | Place::Unsaved(_) => None,
        };
        let place = place.clone();
        move || match place {
            Place::File(path) => history::read(&path, games::catalog).ok(),
            Place::Unsaved(bytes) => games::load(&bytes[..]).ok(),
            Place::OnTable(_) => on_table.map(|record| Loaded { record, flaw: None }),
        }
    }

    /// The key of the mode whose page is on top.
    pub fn visible_game(&self) -> Option<&'static str> {
        Some(
            modes::find(&self.window().pages().visible_page_tag()?)?
                .mode
                .key,
        )
    }

    pub fn controller(&self, mode: &str) -> Rc<dyn AnyController> {
        let known = self.controllers.borrow().get(mode).cloned();
        known.unwrap_or_else(|| {
            let found = modes::get(mode);
            let controller = (found.mode.open)(&self.context, found.heading.clone());
            self.controllers
                .borrow_mut()
                .insert(found.mode.key, controller.clone());
            controller
        })
    }

    pub fn catch_up(&self) {
        let controllers: Vec<_> = self.controllers.borrow().values().cloned().collect();
        controllers
            .iter()
            .for_each(|controller| controller.catch_up());
        self.context.save_people();
    }

    fn install_actions(self: &Rc<Self>, app: &adw::Application) {
        let actions = Actions::install(self, actions::all(), (app, "app"));
        actions.list_at_top_of(&self.context.primary_menu);
        for (_, command) in actions.iter() {
            app.set_accels_for_action(&format!("app.{}", command.name), &command.keys);
        }
        self.actions.get_or_init(|| actions);
        self.window().reach_first(REPEAT_KEY, "app.repeat");
        let window = self.window().downgrade();
        digit_keys::forward(self.window(), move |keys| {
            let Some(window) = window
                .upgrade()
                .filter(|window| window.visible_dialog().is_none())
            else {
                return false;
            };
            let names = window
                .application()
                .map(|app| app.actions_for_accel(keys))
                .unwrap_or_default();
            names
                .iter()
                .any(|name| WidgetExt::activate_action(&window, name, None).is_ok())
        });
    }

    fn follow_window(self: &Rc<Self>) {
        let window = self.window();
        let on_change = |react: fn(&Rc<Self>)| {
            let shell = Rc::downgrade(self);
            move || {
                if let Some(shell) = shell.upgrade() {
                    react(&shell);
                }
            }
        };
        let shell = Rc::downgrade(self);
        window.connect_requested(move |request| {
            let Some(shell) = shell.upgrade() else { return };
            match request {
                Request::PlayOn(record) => opening::play_on(&shell, record),
                Request::Learn(games) => shell.learn(games),
                Request::WatchPar(par) => shell.show_par(par),
            }
        });
        let refresh = on_change(|shell| shell.refresh());
        window.watch(window, &["visible-dialog"], move |_, _| refresh());
        let page_changed = on_change(Self::page_changed);
        window
            .pages()
            .connect_visible_page_notify(move |_| page_changed());
        let retry = on_change(Self::retry_saving);
        window.watch(&self.context.saving, &["unsaved"], move |_, _| retry());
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
        let (tag, settings) = (
            self.window().pages().visible_page_tag().unwrap_or_default(),
            &self.context.settings,
        );
        if let Some(today) = self.today.get()
            && !self
                .window()
                .pages()
                .navigation_stack()
                .iter::<adw::NavigationPage>()
                .flatten()
                .any(|page| page.tag().as_deref() == Some(today::KEY))
        {
            today.forget_picked_day();
        }
        // One of Today's games can be deleted in Statistics, above its own page.
        if let Some(mode) = self.visible_game().filter(|mode| is_part_of_today(mode))
            && self.controller(mode).copy_of_record().is_none()
        {
            self.window()
                .soon(|window| window.run_action("app.today", None));
        }
        if tag == "home" {
            let left = settings.string("last-game");
            let tile = if is_part_of_today(&left) {
                Some(today::KEY)
            } else {
                modes::find(&left).map(|found| found.game.key)
            };
            self.home.soon(move |home| {
                if let Some(tile) = tile.filter(|_| home.is_mapped()) {
                    home.focus_tile(tile);
                }
            });
            settings.set_string("last-game", "").ok();
        } else if tag == today::KEY || self.visible_game().is_some() {
            settings.set_string("last-game", &tag).ok();
        }
        if let Some(shown) = modes::chosen().find(|found| found.mode.key == tag) {
            self.note_last_mode(shown);
        }
    }

    pub(super) fn show_standings(self: &Rc<Self>) {
        let shell = Rc::downgrade(self);
        self.today().read_diary(move |standing| {
            if let Some(shell) = shell.upgrade() {
                shell.ask_for_name_if(|| standing.is_some());
                shell.home.set_standing(today::KEY, standing);
            }
        });
        for game in games::ALL {
            let found = self.last_mode(game);
            let controller = self.controller(found.mode.key);
            let standing = controller.standing();
            self.ask_for_name_if(|| {
                let is_nameless = |record: Box<dyn AnyRecord>| {
                    !record.all_players().iter().any(Player::is_named_person)
                };
                standing.is_some() && controller.copy_of_record().is_some_and(is_nameless)
            });
            self.home.set_standing(
                game.key,
                match found.mode.key == game.key {
                    true => standing,
                    false => side_by_side([found.mode.name.clone()].into_iter().chain(standing)),
                },
            );
        }
    }

    /// The name is asked for on the home page, where it holds up no game, after one without a name.
    fn ask_for_name_if(&self, has_played: impl FnOnce() -> bool) {
        if self.home.is_mapped() && !self.context.people().get().was_asked && has_played() {
            self.context.change_people(|people| people.was_asked = true);
            self.home.ask_for_name(self.context.people());
        }
    }

    /// Ticks only for as long as something is unsaved.
    fn retry_saving(self: &Rc<Self>) {
        if !self.context.saving.unsaved() || self.is_retrying.replace(true) {
            return;
        }
        let shell = Rc::downgrade(self);
        glib::timeout_add_seconds_local(SECONDS_BETWEEN_SAVING_TRIES, move || {
            let Some(shell) = shell.upgrade() else {
                return glib::ControlFlow::Break;
            };
            shell.catch_up();
            shell.is_retrying.set(shell.context.saving.unsaved());
            shell.is_retrying.get().into()
        });
    }
}

/// Whether the page with this tag is Today's own, or that of one of its games.
fn is_part_of_today(tag: &str) -> bool {
    tag == today::KEY || modes::find(tag).is_some_and(|found| found.mode.daily.is_some())
}
