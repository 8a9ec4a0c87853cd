mod pars;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::{Rc, Weak};
use std::time::Duration;

use adw::prelude::*;

use super::date::{Date, Now};
use super::diary::{Diary, Offer};
use super::model::{Challenge, TodayModel};
use super::view::TodayView;
use super::{KEY, newcomer};
use crate::app::Shell;
use crate::app::modes::{self, GameMode};
use crate::app::survey::{Place, Summary, Survey};
use crate::engine::{AnyRecord, Loaded};
use crate::games;
use crate::storage::history;
use crate::ui::{ActionEnum, Actions, Command, Daily, ViewExt, Worker};

/// Timers stand still while the machine sleeps, so the page never waits longer to look at the date.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

pub struct Today {
    shell: Weak<Shell>,
    pub model: TodayModel,
    pub clock: Cell<fn() -> Now>,
    page: OnceCell<(adw::NavigationPage, Actions<Self>)>,
    /// `None` while it is being read.
    diary: RefCell<Option<Diary>>,
    /// A past day that the player has picked.
    picked: Cell<Option<Date>>,
    is_pick_untold: Cell<bool>,
    /// The day that the pars are for, and the `Digest::origin` of each game's try on it.
    pars_of: RefCell<Option<(Date, Vec<Option<u64>>)>>,
    /// Waits for midnight, while the page is on show.
    timer: Cell<Option<glib::SourceId>>,
    reader: Worker,
    watcher: Worker,
    coaches: Vec<Worker>,
}

/// The `today` actions.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    Play,
    #[strum(serialize = "review")]
    PlayBack,
    WatchPar,
    Learn,
    Pick,
    Copy,
}

impl ActionEnum<Today> for Action {
    fn command(self) -> Command<Today> {
        match self {
            Self::Play => Command::with_target(|today: &Rc<Today>, mode: String| today.play(&mode)),
            Self::PlayBack => {
                Command::with_target(|today: &Rc<Today>, mode: String| today.play_back(&mode))
            }
            Self::WatchPar => {
                Command::with_target(|today: &Rc<Today>, mode: String| today.watch_par(&mode))
            }
            Self::Learn => Command::with_target(|today: &Rc<Today>, mode: String| {
                if let Some((shell, found)) = today.shell.upgrade().zip(modes::find(&mode)) {
                    shell.show_game(found.game.key);
                }
            }),
            Self::Pick => Command::with_target(|today: &Rc<Today>, number: u32| {
                today
                    .picked
                    .set(Date::new(number).filter(|date| *date < today.now().date));
                today.refresh();
                today.is_pick_untold.set(true);
                if today.is_working_out_pars() {
                    today.speak(&tr!("Par is being worked out…"));
                }
                today.speak_of_picked_day();
            }),
            Self::Copy => Command::unlisted(|today: &Rc<Today>| today.copy())
                .when(|today| today.model.shared_text().is_some()),
        }
    }
}

fn dailies() -> impl Iterator<Item = (&'static GameMode, Daily)> {
    modes::all()
        .iter()
        .filter_map(|found| Some((found, found.mode.daily?)))
}

impl Today {
    pub fn new(shell: &Rc<Shell>) -> Rc<Self> {
        Rc::new(Self {
            shell: Rc::downgrade(shell),
            model: TodayModel::default(),
            clock: Cell::new(Now::local),
            page: OnceCell::new(),
            diary: RefCell::default(),
            picked: Cell::default(),
            is_pick_untold: Cell::default(),
            pars_of: RefCell::default(),
            timer: Cell::default(),
            reader: Worker::default(),
            watcher: Worker::default(),
            coaches: dailies().map(|_| Worker::default()).collect(),
        })
    }

    pub fn page(self: &Rc<Self>, shell: &Shell) -> adw::NavigationPage {
        let build = || {
            let (view, group) = (TodayView::new(&self.model), gio::SimpleActionGroup::new());
            view.set_menu(&shell.context.primary_menu);
            view.insert_action_group(KEY, Some(&group));
            let page = adw::NavigationPage::with_tag(&view, &tr!("Today"), KEY);
            shell.window().keep_page(&page);
            page.connect_map(glib::clone!(
                #[weak(rename_to = today)]
                self,
                move |_| {
                    today.read_diary(glib::clone!(
                        #[weak]
                        today,
                        move |_| today.greet()
                    ));
                    today.watch_the_date();
                }
            ));
            page.connect_unmap(glib::clone!(
                #[weak(rename_to = today)]
                self,
                move |_| {
                    today.stop_coaches();
                    today.stop_timer();
                }
            ));
            page.connect_shown(glib::clone!(
                #[weak]
                view,
                move |_| view.focus_next_game()
            ));
            (
                page,
                Actions::install(self, Action::commands(), (&group, KEY)),
            )
        };
        self.page.get_or_init(build).0.clone()
    }

    /// The page opens on the present day again.
    pub fn forget_picked_day(&self) {
        self.picked.set(None);
        self.is_pick_untold.set(false);
    }

    /// `then` gets the line for the home page.
    pub fn read_diary(self: &Rc<Self>, then: impl FnOnce(Option<String>) + 'static) {
        let Some(shell) = self.shell.upgrade() else {
            return;
        };
        let survey = Survey::of(dailies().map(|(found, _)| shell.controller(found.mode.key)));
        let (folder, this) = (shell.context.data_folder.clone(), Rc::downgrade(self));
        let list = move |in_play: &[_]| history::list_todays(&folder, in_play, games::catalog);
        // The home page has no use for it.
        let is_on_show = self.page.get().is_some_and(|(page, _)| page.is_mapped());
        let find_unfamiliar = is_on_show.then(|| newcomer::unfamiliar_games(&shell));
        self.diary.take();
        self.reader.run(
            move |canceled| {
                (
                    survey.finish(list, canceled),
                    find_unfamiliar.map(|find| find()),
                )
            },
            move |answer| {
                let Some((today, (findings, unfamiliar))) = this.upgrade().zip(answer.ok()) else {
                    return;
                };
                if let Some(unfamiliar) = unfamiliar {
                    today.offer_guides(&unfamiliar);
                }
                today.model.set_warning(findings.warning());
                today.take_diary(Diary::new(findings.games));
                then(today.model.standing());
            },
        );
    }

    /// Takes the keys of the games that have never been played.
    fn offer_guides(&self, unfamiliar: &[&str]) {
        let mut has_changed = false;
        for challenge in self.model.challenges().iter::<Challenge>().flatten() {
            let is_unfamiliar = unfamiliar.contains(&&*challenge.game());
            has_changed |= challenge.unfamiliar() != is_unfamiliar;
            challenge.set_unfamiliar(is_unfamiliar);
        }
        let view = self.page.get().and_then(|(page, _)| page.child());
        if let Some(view) = view
            .and_downcast::<TodayView>()
            .filter(|view| has_changed && view.is_mapped())
        {
            view.focus_next_game();
        }
    }

    /// The focused button tells of its own game, so this adds only what concerns the whole page.
    fn greet(&self) {
        self.speak(&[self.model.warning(), self.model.streak()].join("\n"));
    }

    /// Waits for the pars, which belong to the answer.
    fn speak_of_picked_day(&self) {
        if !self.is_working_out_pars() && self.is_pick_untold.take() {
            self.speak(&self.model.games_in_full());
        }
    }

    fn is_working_out_pars(&self) -> bool {
        self.coaches.iter().any(Worker::is_running)
    }

    fn speak(&self, text: &str) {
        if let Some((page, _)) = self.page.get().filter(|(page, _)| page.is_mapped()) {
            page.speak(text);
        }
    }

    fn take_diary(self: &Rc<Self>, diary: Diary) {
        if let Some(shell) = self.shell.upgrade() {
            for mode in diary.superseded_on_tables() {
                shell.controller(mode).mark_as_uncounted();
            }
        }
        self.diary.replace(Some(diary));
        self.refresh();
    }

    /// Turns the page over at midnight.
    fn watch_the_date(self: &Rc<Self>) {
        self.stop_timer();
        let now = self.now();
        if self.model.days().is_some_and(|days| days.today != now.date) {
            self.refresh();
        }
        self.model.count_down(now);
        let look_again = glib::clone!(
            #[weak(rename_to = today)]
            self,
            move || {
                today.timer.take();
                today.watch_the_date();
            }
        );
        let wait = now.until_midnight.min(LONGEST_WAIT);
        self.timer
            .set(Some(glib::timeout_add_local_once(wait, look_again)));
    }

    fn stop_timer(&self) {
        if let Some(timer) = self.timer.take() {
            timer.remove();
        }
    }

    #[cfg(test)]
    pub fn is_ready(&self) -> bool {
        self.diary.borrow().is_some()
    }

    fn now(&self) -> Now {
        self.clock.get()()
    }

    fn chosen(&self) -> Date {
        self.picked.get().unwrap_or(self.now().date)
    }

    fn refresh(self: &Rc<Self>) {
        if let Some(diary) = &*self.diary.borrow() {
            self.model.show(diary, self.now(), self.chosen());
        }
        if let Some((page, actions)) = self.page.get() {
            actions.refresh(self, false);
            if page.is_mapped() {
                self.work_out_pars();
            }
        }
    }

    /// The try whose result is on show.
    fn tried(&self, mode: &str) -> Option<Summary> {
        self.diary
            .borrow()
            .as_ref()?
            .result(mode, self.chosen())
            .cloned()
    }

    /// Gives a function that begins the chosen day's game, and may run on a worker.
    fn beginner(
        &self,
        mode: &str,
        daily: Daily,
    ) -> impl FnOnce() -> Box<dyn AnyRecord> + Send + use<> {
        let (date, tried) = (
            self.chosen().number(),
            self.shell.upgrade().zip(self.tried(mode)),
        );
        let read = tried.map(|(shell, tried)| shell.reader_of(&tried.place));
        move || {
            let tried = read.and_then(|read| read());
            (daily.begin)(date, tried.as_ref().map(|tried| &*tried.record))
        }
    }

    /// Goes on with the day's unfinished try, or begins one. Another day's game moves to the history,
    /// from where its own day takes it up again.
    fn play(self: &Rc<Self>, mode: &str) {
        let (Some(shell), Some((found, daily))) = (
            self.shell.upgrade(),
            dailies().find(|(found, _)| found.mode.key == mode),
        ) else {
            return;
        };
        let Some((diary, days)) = self.diary.borrow().clone().zip(self.model.days()) else {
            return;
        };
        // The date may have changed unseen, as while the machine slept.
        if days.today != self.now().date {
            return self.refresh();
        }
        let controller = shell.controller(found.mode.key);
        match diary.offer(mode, days.chosen, self.now()) {
            Offer::Continue(game) if matches!(game.place, Place::OnTable(_)) => {}
            Offer::Continue(game) => {
                let Some(Loaded { record, flaw: None }) = shell.reader_of(&game.place)() else {
                    return shell.say_unreadable();
                };
                let file = match &game.place {
                    Place::File(path) => Some(path.clone()),
                    Place::OnTable(_) | Place::Unsaved(_) => None,
                };
                controller.take_up(record, file);
            }
            Offer::Begin(marks) => {
                let (record, owner) = (
                    self.beginner(mode, daily)(),
                    shell.context.people().get().owner(),
                );
                let named =
                    record.with_names(&|name| owner.clone().filter(|_| name.is_placeholder()));
                let mut record = named.unwrap_or(record);
                record.set_marks(marks);
                controller.continue_with(record);
            }
        }
        shell.show_game(mode);
    }

    /// Steps through the try whose result is on show.
    fn play_back(&self, mode: &str) {
        let Some((shell, tried)) = self.shell.upgrade().zip(self.tried(mode)) else {
            return;
        };
        match shell.reader_of(&tried.place)() {
            Some(loaded) => shell.show_past_game(loaded),
            None => shell.say_unreadable(),
        }
    }

    fn copy(&self) {
        if let Some((shell, text)) = self.shell.upgrade().zip(self.model.shared_text()) {
            shell.window().clipboard().set_text(&text);
            shell.window().toast(&tr!("Result copied"));
        }
    }
}
