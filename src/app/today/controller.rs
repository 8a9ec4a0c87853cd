use std::cell::{Cell, OnceCell, RefCell};
use std::rc::{Rc, Weak};

use adw::prelude::*;

use super::KEY;
use super::date::{Date, Now};
use super::diary::{Diary, Try};
use super::model::{Challenge, TodayModel};
use super::view::TodayView;
use crate::app::Shell;
use crate::app::modes::{self, GameMode};
use crate::engine::{AnyRecord, Marks, TodayMark};
use crate::games;
use crate::storage::history;
use crate::ui::{ActionEnum, Actions, Command, Daily, Worker};

pub struct Today {
    shell: Weak<Shell>,
    pub model: TodayModel,
    pub clock: Cell<fn() -> Now>,
    page: OnceCell<(adw::NavigationPage, Actions<Self>)>,
    /// `None` while it is being read.
    diary: RefCell<Option<Diary>>,
    /// A past day that the player has picked.
    picked: Cell<Option<Date>>,
    /// The day that the pars are for.
    pars_of: Cell<Option<Date>>,
    reader: Worker,
    coaches: Vec<Worker>,
}

/// The `today` actions.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    Play,
    Review,
    Pick,
    Copy,
}

impl ActionEnum<Today> for Action {
    fn command(self) -> Command<Today> {
        match self {
            Self::Play => Command::with_target(|today: &Rc<Today>, mode: String| today.play(&mode)),
            Self::Review => {
                Command::with_target(|today: &Rc<Today>, mode: String| today.review(&mode))
            }
            Self::Pick => Command::with_target(|today: &Rc<Today>, number: u32| {
                today
                    .picked
                    .set(Date::new(number).filter(|date| *date < today.now().date));
                today.refresh();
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
            pars_of: Cell::default(),
            reader: Worker::default(),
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
                move |_| today.read_diary(|_| {})
            ));
            page.connect_unmap(glib::clone!(
                #[weak(rename_to = today)]
                self,
                move |_| today.stop_coaches()
            ));
            page.connect_shown(glib::clone!(
                #[weak]
                view,
                move |_| view.focus_next_game()
            ));
            // No timer waits for midnight: the date is read again whenever the player comes back.
            shell.window().connect_is_active_notify(glib::clone!(
                #[weak(rename_to = today)]
                self,
                move |_| today.refresh()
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
    }

    /// `then` gets the line for the home page.
    pub fn read_diary(self: &Rc<Self>, then: impl FnOnce(Option<String>) + 'static) {
        let Some(shell) = self.shell.upgrade() else {
            return;
        };
        let controllers: Vec<_> = dailies()
            .map(|(found, _)| shell.controller(found.mode.key))
            .collect();
        let in_play: Vec<_> = controllers
            .iter()
            .filter_map(|controller| controller.path())
            .collect();
        let on_tables: Vec<_> = controllers
            .iter()
            .filter_map(|controller| controller.copy_of_record())
            .collect();
        let (folder, this) = (shell.context.data_folder.clone(), Rc::downgrade(self));
        let read = move |_: &_| {
            let files = history::list_todays(&folder, &in_play).into_iter();
            let saved = files.filter_map(|file| {
                Some((history::read(&file.path, games::catalog)?, Some(file.path)))
            });
            let sum_up = |(record, path): (Box<dyn AnyRecord>, _)| {
                Some(Try {
                    digest: (modes::get(record.mode()).mode.records?.digest)(&*record),
                    path,
                })
            };
            Diary(
                on_tables
                    .into_iter()
                    .map(|record| (record, None))
                    .chain(saved)
                    .filter_map(sum_up)
                    .collect(),
            )
        };
        self.diary.take();
        self.reader.run(read, move |diary| {
            let Some(today) = this.upgrade() else { return };
            today.diary.replace(diary.ok());
            today.refresh();
            then(today.model.standing());
        });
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

    fn refresh(&self) {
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

    fn work_out_pars(&self) {
        let date = self.chosen();
        if self.pars_of.replace(Some(date)) == Some(date) {
            return;
        }
        for ((challenge, (_, daily)), coach) in self
            .model
            .challenges()
            .iter::<Challenge>()
            .flatten()
            .zip(dailies())
            .zip(&self.coaches)
        {
            challenge.set_par(None);
            coach.run(
                move |canceled| (daily.par)(date.number(), canceled),
                move |par| challenge.set_par(par.ok().flatten()),
            );
        }
    }

    fn stop_coaches(&self) {
        for coach in self.coaches.iter().filter(|coach| coach.is_running()) {
            coach.cancel();
            self.pars_of.set(None);
        }
    }

    /// Goes on with the day's unfinished try, or begins one. Another day's game moves to the history,
    /// from where its own day takes it up again.
    fn play(&self, mode: &str) {
        let (Some(shell), Some((found, daily))) = (
            self.shell.upgrade(),
            dailies().find(|(found, _)| found.mode.key == mode),
        ) else {
            return;
        };
        // What is on show is played, even if midnight has passed since.
        let (Some(diary), Some(date)) = (
            self.diary.borrow().clone(),
            self.model.days().map(|days| days.chosen),
        ) else {
            return;
        };
        let (controller, now) = (shell.controller(found.mode.key), self.now());
        match diary.unfinished(mode, date).map(|game| game.path.as_ref()) {
            Some(None) => {}
            Some(Some(path)) => {
                let Some(record) = history::read(path, games::catalog) else {
                    return shell.say_unreadable();
                };
                controller.continue_with(record);
                // Left behind, the file would only be an earlier state of the same try.
                if !shell.context.saving.unsaved() {
                    std::fs::remove_file(path).ok();
                }
            }
            None => {
                let counts =
                    self.picked.get().is_none() && diary.tries(mode, date).next().is_none();
                let mut record = (daily.begin)(date.number());
                record.set_marks(Marks {
                    today: Some(TodayMark {
                        counts,
                        utc_offset: now.utc_offset,
                    }),
                    ..Marks::default()
                });
                controller.continue_with(record);
            }
        }
        shell.show_game(mode);
    }

    /// Steps through the try whose result is on show.
    fn review(&self, mode: &str) {
        let tried = (self.diary.borrow().as_ref().zip(self.model.days()))
            .and_then(|(diary, days)| diary.result(mode, days.chosen).cloned());
        let Some((shell, tried)) = self.shell.upgrade().zip(tried) else {
            return;
        };
        let record = match tried.path {
            Some(path) => history::read(&path, games::catalog),
            None => shell.controller(mode).copy_of_record(),
        };
        match record {
            Some(record) => shell.show_past_game(record),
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
