use std::rc::Rc;
use std::sync::atomic::AtomicBool;

use super::controller::CommonAction;
use super::{
    ActionEnum, AnyController, Command, Context, Controls, GameController, Heading, Picture,
    Shortcuts, playback,
};
use crate::engine::{
    Analysis, AnyRecord, Described, Digest, Flaw, Game, Habit, Record, Section, Statistic, Tally,
};

/// One way to play a game, with its types erased. It has a page and a save of its own.
pub struct Mode {
    /// The name of its save and of the `app` action that shows it.
    pub key: &'static str,
    pub name: String,
    /// One line that says what it is.
    pub summary: String,
    pub open: fn(&Rc<Context>, Heading) -> Rc<dyn AnyController>,
    pub rules: fn() -> Vec<Section>,
    pub pictures: fn() -> Vec<Picture>,
    pub shortcuts: fn() -> Shortcuts,
    /// `None` for a mode that keeps no records.
    pub records: Option<RecordViews>,
    /// Set for the mode in which Today offers a game.
    pub daily: Option<Daily>,
}

type PlaybackPage = fn(Box<dyn AnyRecord>, &Heading, Option<&Flaw>) -> Option<adw::NavigationPage>;

/// What the app can show of a mode's records.
#[derive(Clone, Copy)]
pub struct RecordViews {
    pub playback: PlaybackPage,
    pub digest: fn(&dyn AnyRecord) -> Digest,
    pub figures: fn(&Tally) -> Vec<Statistic>,
    pub common_shortcuts: fn() -> Shortcuts,
    /// These two give `None` for a game without an `Analyst`.
    pub analyze: fn(&dyn AnyRecord, &AtomicBool) -> Option<Analysis>,
    pub habit: fn(&str) -> Option<Habit>,
    pub open_trials: fn(&Rc<Context>, Heading) -> Rc<dyn AnyController>,
}

/// A game that is the same for everyone on a date, which is its seed.
#[derive(Clone, Copy)]
pub struct Daily {
    /// Takes the date, and any earlier try on that day, whose setup it keeps.
    pub begin: fn(u32, Option<&dyn AnyRecord>) -> Box<dyn AnyRecord>,
    /// A game as the coach plays it. This is slow, and gives up when the flag is set.
    pub par: fn(&dyn AnyRecord, &AtomicBool) -> Option<Box<dyn AnyRecord>>,
}

/// The controls of a game that Today offers.
pub trait DailyControls: Controls {
    /// The date is as in 20270131. A date keeps its setup in every release.
    fn daily_setup(date: u32) -> <Self::Game as Game>::Setup;
}

fn begin_daily<C: DailyControls>(date: u32, tried: Option<&dyn AnyRecord>) -> Record<C::Game> {
    match tried.and_then(<dyn AnyRecord>::downcast_ref::<C::Game>) {
        Some(tried) => tried.restarted(),
        None => {
            Record::new(date, C::daily_setup(date)).expect("a test begins each of Today's games")
        }
    }
}

impl Mode {
    pub fn daily<C: DailyControls>(name: String, summary: String) -> Self {
        let daily = Daily {
            begin: |date, tried| Box::new(begin_daily::<C>(date, tried)),
            par: |record, canceled| {
                Some(Box::new(record.downcast_ref::<C::Game>()?.par(canceled)?))
            },
        };
        Self {
            key: C::Game::TODAY,
            daily: Some(daily),
            ..Self::of::<C>(name, summary)
        }
    }

    pub fn of<C: Controls>(name: String, summary: String) -> Self {
        Self {
            key: C::MODE,
            name,
            summary,
            open: |context, heading| GameController::<C>::resume(context, heading),
            rules: C::rules,
            pictures: C::pictures,
            daily: None,
            shortcuts: || Command::shortcuts(&C::commands()),
            records: Some(RecordViews {
                playback: |record, heading, flaw| {
                    Some(playback::page::<C>(record.downcast()?, heading, flaw))
                },
                digest: |record| {
                    record
                        .downcast_ref::<C::Game>()
                        .map(Digest::of)
                        .unwrap_or_default()
                },
                figures: C::figures,
                analyze: |record, canceled| {
                    C::Game::ANALYST?.analyze(record.downcast_ref()?, canceled)
                },
                habit: |key| C::Game::ANALYST?.habit(key),
                open_trials: |context, heading| GameController::<C>::for_trials(context, heading),
                common_shortcuts: || {
                    Command::<GameController<C>>::shortcuts(&CommonAction::commands())
                },
            }),
        }
    }
}
