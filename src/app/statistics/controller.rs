//! Statistics and the history. The files are read on worker threads.

use std::rc::{Rc, Weak};

use adw::prelude::*;

use super::coaching::Coach;
use super::deleting::Deletions;
use super::model::StatisticsModel;
use super::past_game::PastGame;
use super::view::StatisticsView;
use crate::app::survey::{Findings, Place, Survey};
use crate::app::{Shell, modes, opening, today};
use crate::engine::Loaded;
use crate::i18n::io_reason;
use crate::storage::history;
use crate::storage::trash::Trash;
use crate::ui::dialogs;
use crate::ui::dialogs::alert;
use crate::ui::{ActionEnum, Actions, Command, ViewExt, Worker};

pub struct Statistics {
    shell: Weak<Shell>,
    model: StatisticsModel,
    page: adw::NavigationPage,
    surveyor: Worker,
    reader: Worker,
    coach: Coach,
    deletions: Rc<Deletions>,
}

/// The `history` actions. Most take the position of a row.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    #[strum(serialize = "review")]
    PlayBack,
    Export,
    Delete,
    Undo,
    /// Takes the key of a mode.
    #[strum(serialize = "practice")]
    TryAgain,
}

impl ActionEnum<Statistics> for Action {
    fn command(self) -> Command<Statistics> {
        let run = match self {
            Self::PlayBack => Statistics::play_back,
            Self::Export => Statistics::export,
            Self::Delete => Statistics::delete,
            Self::TryAgain => return Command::with_target(Statistics::try_again),
            Self::Undo => return Command::unlisted(Statistics::undo_deleting),
        };
        Command::with_target(move |statistics: &Rc<Statistics>, position: u32| {
            let game = statistics.model.games().item(position).and_downcast();
            if let Some((shell, game)) = statistics.shell.upgrade().zip(game) {
                run(statistics, &shell, game);
            }
        })
    }
}

impl Statistics {
    pub fn new(shell: &Rc<Shell>) -> Rc<Self> {
        let model = StatisticsModel::new();
        model.begin_loading();
        let view = StatisticsView::new(&model);
        view.set_menu(&shell.context.primary_menu);
        let page = adw::NavigationPage::with_tag(&view, &tr!("Statistics"), "statistics");
        let (surveyor, reader) = Default::default();
        let statistics = Rc::new(Self {
            shell: Rc::downgrade(shell),
            model,
            page,
            surveyor,
            reader,
            coach: Coach::default(),
            deletions: Rc::default(),
        });
        Trash::left_over(&shell.context.data_folder).empty();
        let group = gio::SimpleActionGroup::new();
        Actions::install(&statistics, Action::commands(), (&group, "history"));
        statistics.page.insert_action_group("history", Some(&group));
        shell.window().keep_page(&statistics.page);
        let this = Rc::downgrade(&statistics);
        shell
            .context
            .people()
            .connect_changed(&statistics.page, move |page| {
                if let Some(statistics) = this.upgrade().filter(|_| page.is_mapped()) {
                    statistics.survey();
                }
            });
        statistics.count_tolls_while_shown();
        statistics
    }

    fn count_tolls_while_shown(self: &Rc<Self>) {
        let this = Rc::downgrade(self);
        let follow = move |page: &adw::NavigationPage| {
            let Some(statistics) = this.upgrade() else {
                return;
            };
            match statistics.shell.upgrade().filter(|_| page.is_mapped()) {
                Some(shell) => statistics.coach.count_tolls(&shell, &statistics.model),
                None => statistics.coach.stop(),
            }
        };
        self.model.connect_changed(&self.page, follow.clone());
        self.page.connect_map(follow.clone());
        self.page.connect_unmap(follow);
    }

    fn try_again(self: &Rc<Self>, mode: String) {
        let lifetime = self
            .model
            .lifetimes()
            .into_iter()
            .find(|lifetime| lifetime.mode == mode);
        if let Some((shell, lifetime)) = self.shell.upgrade().zip(lifetime) {
            self.coach.try_again(&shell, &self.model, &lifetime);
        }
    }

    /// The figures of the `leading` mode come first.
    pub fn show(&self, leading: Option<&'static str>) {
        let Some(shell) = self.shell.upgrade() else {
            return;
        };
        self.model.lead_with(leading);
        self.model.begin_loading();
        self.survey();
        shell.window().pages().push(&self.page);
    }

    fn survey(&self) {
        let Some(shell) = self.shell.upgrade() else {
            return;
        };
        let survey = Survey::of(
            modes::all()
                .iter()
                .map(|found| shell.controller(found.mode.key)),
        );
        let (window, people) = (shell.window().clone(), shell.context.people().get().clone());
        let (home, model) = (shell.context.data_folder.clone(), self.model.clone());
        self.surveyor.run(
            move |canceled| {
                let mut findings = survey
                    .for_people(people)
                    .finish(|in_play| history::list(&home, in_play), canceled);
                today::keep_one_first_try_a_day(&mut findings.games);
                findings
            },
            move |answer| {
                model.set_games(answer.unwrap_or_else(|failure| {
                    window.toast(&failure.to_string());
                    Findings::default()
                }))
            },
        );
    }

    fn play_back(self: &Rc<Self>, shell: &Rc<Shell>, game: PastGame) {
        let (read, shell, own_page) = (
            shell.reader_of(&game.summary().place),
            shell.clone(),
            self.page.clone(),
        );
        self.reader.run(
            move |_| read(),
            move |loaded| match loaded.ok().flatten() {
                _ if shell.window().pages().visible_page() != Some(own_page) => {}
                Some(loaded) => shell.show_past_game(loaded),
                None => shell.say_unreadable(),
            },
        );
    }

    /// A file is exported as it is, so that a damaged one loses nothing more.
    fn export(self: &Rc<Self>, shell: &Rc<Shell>, game: PastGame) {
        let place = game.summary().place.clone();
        let (read, shell) = (shell.reader_of(&place), shell.clone());
        self.reader.run(
            move |_| match place {
                Place::File(path) => std::fs::read(path).ok(),
                _ => read().map(|Loaded { record, .. }| record.to_bytes()),
            },
            move |bytes| {
                let Some(bytes) = bytes.ok().flatten() else {
                    return shell.say_unreadable();
                };
                let (dialog, digest) = (opening::record_dialog(&tr!("Export Game")), game.digest());
                dialog.set_initial_name(Some(&format!("{}-{}.parlor", digest.mode, digest.seed)));
                glib::spawn_future_local(async move {
                    dialogs::export(shell.window(), &dialog, bytes).await;
                });
            },
        );
    }

    fn delete(self: &Rc<Self>, shell: &Rc<Shell>, game: PastGame) {
        if !game.deletable() {
            return;
        }
        let this = Rc::downgrade(self);
        let undo = move || {
            if let Some(statistics) = this.upgrade() {
                statistics.undo_deleting();
            }
        };
        match self.deletions.delete(shell, game.summary(), undo) {
            Ok(()) => self.model.remove(&game),
            Err(error) => alert::tell(
                shell.window(),
                &tr!("Cannot Delete the Game"),
                &io_reason(&error),
            ),
        }
    }

    fn undo_deleting(self: &Rc<Self>) {
        let Some(shell) = self.shell.upgrade().filter(|_| self.deletions.can_undo()) else {
            return;
        };
        match self.deletions.undo() {
            // Translators: said after a move is taken back.
            Ok(()) => shell.window().speak(&tr!("Undone")),
            Err(error) => alert::tell(
                shell.window(),
                &tr!("Cannot Bring the Game Back"),
                &io_reason(&error),
            ),
        }
        self.survey();
        shell.show_standings();
    }
}
