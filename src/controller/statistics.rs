//! Statistics and the history. The files are read on worker threads.

use std::path::PathBuf;
use std::rc::{Rc, Weak};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use adw::prelude::*;
use rayon::prelude::*;

use super::command::Actions;
use super::{Command, Shell, Worker, games, opening};
use crate::model::statistics::{Lifetime, PastGame, StatisticsModel, Summary};
use crate::rules::{GameId, Tally};
use crate::store::{AnyRecord, Home, history};
use crate::view::dialogs::alert::{self, Question};
use crate::view::dialogs::files;
use crate::view::pages::StatisticsView;
use crate::words::{self, Figure, numbers};

pub struct Statistics {
    shell: Weak<Shell>,
    model: StatisticsModel,
    page: adw::NavigationPage,
    surveyor: Worker,
    reader: Worker,
}

impl Statistics {
    pub fn new(shell: &Rc<Shell>) -> Rc<Self> {
        let model = StatisticsModel::default();
        model.begin_loading();
        let page = adw::NavigationPage::with_tag(
            &StatisticsView::new(&model),
            &tr!("Statistics"),
            "statistics",
        );
        let (surveyor, reader) = Default::default();
        let statistics = Rc::new(Self {
            shell: Rc::downgrade(shell),
            model,
            page,
            surveyor,
            reader,
        });
        let on_row = |name, run: fn(&Rc<Self>, &Rc<Shell>, PastGame)| {
            Command::with_target(name, move |statistics: &Rc<Self>, position: u32| {
                let game = statistics.model.games().item(position).and_downcast();
                if let Some((shell, game)) = statistics.shell.upgrade().zip(game) {
                    run(statistics, &shell, game);
                }
            })
        };
        let commands = vec![
            on_row("review", Self::review),
            on_row("export", Self::export),
            on_row("delete", Self::delete),
        ];
        let group = gio::SimpleActionGroup::new();
        Actions::install(
            &statistics,
            vec![commands],
            (&group, "history"),
            &gio::Menu::new(),
        );
        statistics.page.insert_action_group("history", Some(&group));
        shell.window().keep_page(&statistics.page);
        statistics
    }

    pub fn show(&self) {
        let Some(shell) = self.shell.upgrade() else {
            return;
        };
        let tables = GameId::ALL.map(|id| shell.table(id));
        let in_play: Vec<_> = tables.iter().map(|table| table.path()).collect();
        let current: Vec<_> = tables
            .iter()
            .filter_map(|table| table.copy_of_record())
            .collect();
        let (home, model) = (shell.context.home.clone(), self.model.clone());
        model.begin_loading();
        self.surveyor.run(
            move |canceled| {
                let summaries = survey(&home, &in_play, &current, canceled);
                (lifetimes(summaries.iter()), summaries)
            },
            move |(lifetimes, summaries)| {
                model.set_games(summaries);
                model.set_lifetimes(lifetimes);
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
        let Summary { id, path, .. } = game.summary().clone();
        let on_table = path
            .is_none()
            .then(|| shell.table(id).copy_of_record())
            .flatten();
        let window = shell.window().clone();
        self.reader.run(
            move |_| on_table.or_else(|| history::read(&path?)),
            move |record| match record {
                Some(record) => then(record),
                None => window.toast(&tr!("That game’s file can no longer be read")),
            },
        );
    }

    fn review(self: &Rc<Self>, shell: &Rc<Shell>, game: PastGame) {
        let (pages, own_page) = (shell.window().pages().clone(), self.page.clone());
        self.with_record(shell, &game, move |record| {
            if pages.visible_page() == Some(own_page)
                && pages.find_page("review").is_none()
                && let Some(page) = (games::entry(record.game_id()).review)(record)
            {
                pages.push(&page);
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
                    record.game_id().key(),
                    record.seed()
                )));
                let Some(file) = files::chosen(&window, dialog.save_future(Some(&window)).await)
                else {
                    return;
                };
                let name = files::display_name(&file);
                match file
                    .replace_contents_future(
                        record.to_bytes(),
                        None,
                        false,
                        gio::FileCreateFlags::NONE,
                    )
                    .await
                {
                    Ok(_) => window.toast(&tr!("Exported as “{file}”", file = name)),
                    Err((_, error)) => alert::tell(
                        &window,
                        &tr!("Cannot Export “{file}”", file = name),
                        error.message(),
                    ),
                }
            });
        });
    }

    fn delete(self: &Rc<Self>, shell: &Rc<Shell>, game: PastGame) {
        if !game.deletable() {
            return;
        }
        let table = shell.table(game.summary().id);
        let (model, window) = (self.model.clone(), shell.window().clone());
        let body = tr!("It will be gone for good, and will no longer count in the statistics.");
        Question::new(&tr!("Delete This Game?"), &body, &tr!("_Delete"))
            .destructive()
            .ask(shell.window(), move || {
                let deleted = match &game.summary().path {
                    Some(path) => std::fs::remove_file(path),
                    None => {
                        table.clone().discard();
                        Ok(())
                    }
                };
                if let Err(error) = deleted {
                    return alert::tell(
                        &window,
                        &tr!("Cannot Delete the Game"),
                        &words::store::io_reason(&error),
                    );
                }
                model
                    .games()
                    .find(&game)
                    .inspect(|position| model.games().remove(*position));
                let rest: Vec<PastGame> = model.games().iter().flatten().collect();
                model.set_lifetimes(lifetimes(rest.iter().map(PastGame::summary)));
            });
    }
}

/// Sums up the games on their tables, and then the saved ones.
fn survey(
    home: &Home,
    in_play: &[PathBuf],
    current: &[Box<dyn AnyRecord>],
    canceled: &AtomicBool,
) -> Vec<Summary> {
    let summarize = |record: &dyn AnyRecord, path, last_played| {
        record.is_played().then(|| Summary {
            id: record.game_id(),
            seed: record.seed(),
            is_over: record.is_over(),
            standing: (games::entry(record.game_id()).standing)(record),
            tally: record.tally(),
            last_played,
            path,
        })
    };
    let on_tables = current
        .iter()
        .filter_map(|record| summarize(&**record, None, SystemTime::now()));
    let mut summaries: Vec<_> = on_tables.collect();
    let saved = history::list(home, in_play)
        .into_par_iter()
        .filter(|_| !canceled.load(Ordering::Relaxed));
    summaries.par_extend(saved.filter_map(|file| {
        summarize(
            &*history::read(&file.path)?,
            Some(file.path),
            file.last_played,
        )
    }));
    summaries
}

fn lifetimes<'a>(summaries: impl Iterator<Item = &'a Summary> + Clone) -> Vec<Lifetime> {
    let lifetime = |id| {
        let mut total = Tally::default();
        let of_game = summaries.clone().filter(|summary| summary.id == id);
        let count = of_game
            .inspect(|summary| total.merge(&summary.tally))
            .count();
        let mut figures = vec![Figure::new(tr!("Games"), numbers::whole(count))];
        figures.extend((games::entry(id).figures)(&total));
        (count > 0).then(|| Lifetime {
            id,
            figures,
            dice: total.dice().map(Vec::from).collect(),
        })
    };
    GameId::ALL.into_iter().filter_map(lifetime).collect()
}
