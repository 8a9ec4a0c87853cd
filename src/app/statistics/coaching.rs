//! The coach's work on past games, which is done on workers.

use std::rc::Rc;
use std::sync::atomic::AtomicBool;

use super::figures::Lifetime;
use super::model::StatisticsModel;
use crate::app::{Shell, modes};
use crate::engine::{Analysis, AnyRecord, Exercises, HABIT_GAMES, Loaded, MOST_LISTED, Toll};
use crate::storage::tolls::{self, Tolls};
use crate::ui::Worker;

#[derive(Default)]
pub struct Coach {
    counter: Worker,
    picker: Worker,
}

fn analyze(loaded: Loaded, canceled: &AtomicBool) -> Option<(Box<dyn AnyRecord>, Analysis)> {
    let analyze = modes::get(loaded.record.mode()).mode.records?.analyze;
    let analysis = analyze(&*loaded.record, canceled)?;
    Some((loaded.record, analysis))
}

impl Coach {
    /// Finds the tolls that the page lacks: in the cache, or else by going over the games.
    pub fn count_tolls(&self, shell: &Shell, model: &StatisticsModel) {
        let wanted = model
            .lifetimes()
            .into_iter()
            .flat_map(|lifetime| lifetime.tolled);
        let missing = wanted.filter(|game| model.tolls(&[*game]).is_none());
        let games = Vec::from_iter(
            missing.filter_map(|game| Some((game, shell.reader_of(&model.place_of(game)?)))),
        );
        if games.is_empty() {
            return;
        }
        let (cache, model) = (shell.cache_folder.clone(), model.clone());
        self.counter.run(
            move |canceled| {
                let mut known = tolls::read(&cache);
                let count = known.len();
                for (game, read) in games {
                    if !known.contains_key(&game)
                        && let Some((_, analysis)) =
                            read().and_then(|loaded| analyze(loaded, canceled))
                    {
                        known.insert(game, Toll::of(&analysis));
                    }
                }
                if known.len() > count {
                    tolls::write(&cache, &known);
                }
                known
            },
            move |known: Result<Tolls, _>| model.add_tolls(known.unwrap_or_default()),
        );
    }

    /// Opens trials of the worst mistakes of the costliest habit.
    pub fn try_again(&self, shell: &Rc<Shell>, model: &StatisticsModel, lifetime: &Lifetime) {
        let latest = &lifetime.tolled[lifetime.tolled.len().saturating_sub(HABIT_GAMES)..];
        let tolls = model.tolls(latest).unwrap_or_default();
        let Some(habit) = Toll::costliest_habit(&tolls).map(|(habit, _)| habit.to_owned()) else {
            return;
        };
        let places = latest.iter().rev().filter_map(|game| model.place_of(*game));
        let (readers, shell) = (
            Vec::from_iter(places.map(|place| shell.reader_of(&place))),
            shell.clone(),
        );
        self.picker.run(
            move |canceled| {
                let games = readers
                    .into_iter()
                    .filter_map(|read| analyze(read()?, canceled));
                worst_of_habit(games, &habit)
            },
            move |games| shell.learn(games.unwrap_or_default()),
        );
    }

    pub fn stop(&self) {
        self.counter.cancel();
        self.picker.cancel();
    }
}

fn worst_of_habit(
    games: impl Iterator<Item = (Box<dyn AnyRecord>, Analysis)>,
    habit: &str,
) -> Vec<Exercises> {
    let (mut exercises, mut ranked) = (Vec::new(), Vec::new());
    for (place, (record, analysis)) in games.enumerate() {
        let of_habit = analysis
            .notable()
            .filter(|mistake| mistake.habit == Some(habit));
        ranked.extend(of_habit.map(|mistake| (place, mistake.clone())));
        exercises.push(Exercises {
            record,
            mistakes: Vec::new(),
        });
    }
    ranked.sort_by(|(_, a), (_, b)| b.cost.total_cmp(&a.cost));
    for (place, mistake) in ranked.into_iter().take(MOST_LISTED) {
        exercises[place].mistakes.push(mistake);
    }
    exercises
}
