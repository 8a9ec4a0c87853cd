//! Statistics and the history. The files are read on worker threads.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::rc::{Rc, Weak};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use adw::prelude::*;
use rayon::prelude::*;

use super::model::StatisticsModel;
use super::past_game::{PastGame, Place, Summary};
use super::view::StatisticsView;
use crate::app::{Shell, modes, opening};
use crate::engine::AnyRecord;
use crate::games;
use crate::i18n::io_reason;
use crate::storage::DataFolder;
use crate::storage::history::{self, SavedGame};
use crate::ui::dialogs;
use crate::ui::dialogs::alert::{self, Question};
use crate::ui::{ActionEnum, Actions, Command, Worker};

pub struct Statistics {
    shell: Weak<Shell>,
    model: StatisticsModel,
    page: adw::NavigationPage,
    surveyor: Worker,
    reader: Worker,
}

/// The `history` actions. Each takes the position of a row.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    Review,
    Export,
    Delete,
}

impl ActionEnum<Statistics> for Action {
    fn command(self) -> Command<Statistics> {
        let run = match self {
            Self::Review => Statistics::review,
            Self::Export => Statistics::export,
            Self::Delete => Statistics::delete,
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
        });
        let group = gio::SimpleActionGroup::new();
        Actions::install(&statistics, Action::commands(), (&group, "history"));
        statistics.page.insert_action_group("history", Some(&group));
        shell.window().keep_page(&statistics.page);
        statistics
    }

    /// The figures of the `leading` mode come first.
    pub fn show(&self, leading: Option<&'static str>) {
        let Some(shell) = self.shell.upgrade() else {
            return;
        };
        self.model.lead_with(leading);
        let controllers: Vec<_> = modes::all()
            .iter()
            .map(|found| shell.controller(found.mode.key))
            .collect();
        let in_play: Vec<_> = controllers
            .iter()
            .filter_map(|controller| controller.path())
            .collect();
        let on_tables = controllers.iter().filter_map(|controller| {
            let saved = controller.path().and_then(SavedGame::at);
            let last_played = saved.map_or_else(SystemTime::now, |file| file.last_played);
            Some((controller.copy_of_record()?, Place::OnTable, last_played))
        });
        let unsaved = controllers
            .iter()
            .flat_map(|controller| controller.unsaved_records())
            .filter_map(|bytes| {
                Some((
                    games::load(&bytes[..]).ok()?.record,
                    Place::Unsaved(bytes),
                    SystemTime::now(),
                ))
            });
        let current: Vec<_> = on_tables.chain(unsaved).collect();
        let window = shell.window().clone();
        let (home, model) = (shell.context.data_folder.clone(), self.model.clone());
        model.begin_loading();
        self.surveyor.run(
            move |canceled| survey(&home, &in_play, current, canceled),
            move |answer| {
                model.set_games(answer.unwrap_or_else(|failure| {
                    window.toast(&failure.to_string());
                    Vec::new()
                }))
            },
        );
        shell.window().pages().push(&self.page);
    }

    /// Gets a row's record, from its table or from disk.
    fn with_record(
        &self,
        shell: &Rc<Shell>,
        game: &PastGame,
        then: impl FnOnce(Box<dyn AnyRecord>) + 'static,
    ) {
        let (mode, place) = (game.digest().mode, game.summary().place.clone());
        let on_table = matches!(place, Place::OnTable)
            .then(|| shell.controller(mode).copy_of_record())
            .flatten();
        let shell = shell.clone();
        self.reader.run(
            move |_| match place {
                Place::File(path) => history::read(&path, games::catalog),
                Place::OnTable => on_table,
                Place::Unsaved(bytes) => Some(games::load(&bytes[..]).ok()?.record),
            },
            move |record| match record.ok().flatten() {
                Some(record) => then(record),
                None => shell.say_unreadable(),
            },
        );
    }

    fn review(self: &Rc<Self>, shell: &Rc<Shell>, game: PastGame) {
        let (shower, own_page) = (shell.clone(), self.page.clone());
        self.with_record(shell, &game, move |record| {
            if shower.window().pages().visible_page() == Some(own_page) {
                shower.show_past_game(record);
            }
        });
    }

    fn export(self: &Rc<Self>, shell: &Rc<Shell>, game: PastGame) {
        let window = shell.window().clone();
        self.with_record(shell, &game, move |record| {
            glib::spawn_future_local(async move {
                let dialog = opening::record_dialog(&tr!("Export Game"));
                dialog.set_initial_name(Some(&format!(
                    "{}-{}.parlor",
                    record.mode(),
                    record.seed()
                )));
                dialogs::export(&window, &dialog, record.to_bytes()).await;
            });
        });
    }

    fn delete(self: &Rc<Self>, shell: &Rc<Shell>, game: PastGame) {
        if !game.deletable() {
            return;
        }
        let controller = shell.controller(game.digest().mode);
        let (model, window) = (self.model.clone(), shell.window().clone());
        let body = match game.digest().marks.today.is_some_and(|today| today.counts) {
            true => tr!(
                "It will be gone for good, and will no longer count in the statistics or toward your streak."
            ),
            false => tr!("It will be gone for good, and will no longer count in the statistics."),
        };
        Question::new(&tr!("Delete This Game?"), &body, &tr!("_Delete"))
            .destructive()
            .ask(shell.window(), move || {
                let deleted = match &game.summary().place {
                    Place::File(path) => std::fs::remove_file(path),
                    _ => {
                        controller.clone().discard();
                        Ok(())
                    }
                };
                if let Err(error) = deleted {
                    return alert::tell(
                        &window,
                        &tr!("Cannot Delete the Game"),
                        &io_reason(&error),
                    );
                }
                model.remove(&game);
            });
    }
}

/// Sums up the games on their tables and the saved ones, the latest first.
fn survey(
    home: &DataFolder,
    in_play: &[PathBuf],
    current: Vec<(Box<dyn AnyRecord>, Place, SystemTime)>,
    canceled: &AtomicBool,
) -> Vec<Summary> {
    let summarize = |record: &dyn AnyRecord, place, last_played| {
        let records = modes::get(record.mode()).mode.records?;
        record.is_played().then(|| Summary {
            digest: (records.digest)(record),
            last_played,
            place,
        })
    };
    let on_tables = current
        .into_iter()
        .filter_map(|(record, place, last_played)| summarize(&*record, place, last_played));
    let mut summaries: Vec<_> = on_tables.collect();
    let saved = history::list(home, in_play)
        .into_par_iter()
        .filter(|_| !canceled.load(Ordering::Relaxed));
    summaries.par_extend(saved.filter_map(|file| {
        summarize(
            &*history::read(&file.path, games::catalog)?,
            Place::File(file.path),
            file.last_played,
        )
    }));
    summaries.sort_by_key(|summary| Reverse(summary.last_played));
    summaries
}
