mod challenge;

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeSet;
use std::sync::OnceLock;

use gio::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

pub use challenge::Challenge;

use super::date::{Date, Now};
use super::diary::Diary;
use crate::app::modes;
use crate::ui::signals;

/// What the calendar shows.
#[derive(Clone)]
pub struct Days {
    pub today: Date,
    pub chosen: Date,
    pub played: BTreeSet<Date>,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::TodayModel)]
    pub struct TodayModel {
        /// The chosen day, in words.
        #[property(get)]
        pub(super) date: RefCell<String>,
        /// What counts on that day.
        #[property(get)]
        pub(super) note: RefCell<String>,
        /// The run of days played, in words.
        #[property(get)]
        pub(super) streak: RefCell<String>,
        /// The longest run, in words; empty before the first day played.
        #[property(get)]
        pub(super) longest: RefCell<String>,
        /// The time until the next games, in words.
        #[property(get)]
        pub(super) countdown: RefCell<String>,
        /// Tells of files that could not be read.
        #[property(get)]
        pub(super) warning: RefCell<String>,
        /// Whether there are any.
        #[property(get)]
        pub(super) has_warning: Cell<bool>,
        pub(super) challenges: OnceCell<gio::ListStore>,
        pub(super) days: RefCell<Option<Days>>,
        pub(super) streak_days: Cell<usize>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TodayModel {
        const NAME: &str = "ParlorTodayModel";
        type Type = super::TodayModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for TodayModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| vec![signals::plain("changed")])
        }
    }
}

glib::wrapper! {
    /// The Today page.
    pub struct TodayModel(ObjectSubclass<imp::TodayModel>);
}

impl Default for TodayModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl TodayModel {
    /// A list of [`Challenge`], one for each game.
    pub fn challenges(&self) -> &gio::ListStore {
        self.imp().challenges.get_or_init(|| {
            modes::all()
                .iter()
                .filter(|found| found.mode.daily.is_some())
                .map(Challenge::new)
                .collect()
        })
    }

    pub fn days(&self) -> Option<Days> {
        self.imp().days.borrow().clone()
    }

    /// The days may be different.
    pub fn connect_changed<V: ObjectType>(&self, view: &V, handler: impl Fn(&V) + 'static) {
        signals::connect(self, "changed", view, handler);
    }

    pub fn set_warning(&self, warning: String) {
        update!(self, has_warning = !warning.is_empty(), warning = warning);
    }

    pub fn show(&self, diary: &Diary, now: Now, chosen: Date) {
        for challenge in self.challenges().iter::<Challenge>().flatten() {
            challenge.show(diary, chosen, now);
        }
        let streak = diary.streak(now);
        self.imp().streak_days.set(streak);
        let note = match chosen == now.date {
            // Someone who comes back needs no introduction.
            true if streak > 1 => String::new(),
            true => {
                tr!(
                    "Your first try counts, without hints. Par is the computer’s result in the same game."
                )
            }
            false => {
                tr!("A past day can be played, but does not count toward the streak.")
            }
        };
        let streak = if streak == 0 {
            tr!("Finish a game to begin a streak")
        } else {
            streak_in_words(streak)
        };
        let longest = match diary.longest_streak() {
            0 => String::new(),
            days => trn!("Longest streak: {n} day", "Longest streak: {n} days", days),
        };
        update!(
            self,
            date = chosen.in_words(),
            note = note,
            streak = streak,
            longest = longest
        );
        self.imp().days.replace(Some(Days {
            today: now.date,
            chosen,
            played: diary.days_played().into_keys().collect(),
        }));
        self.emit_by_name::<()>("changed", &[]);
    }

    pub fn count_down(&self, now: Now) {
        let minutes = now.until_midnight.as_secs().div_ceil(60);
        let countdown = match minutes {
            ..=90 => trn!(
                "New games in {n} minute",
                "New games in {n} minutes",
                minutes
            ),
            _ => trn!(
                "New games in about {n} hour",
                "New games in about {n} hours",
                (minutes + 30) / 60
            ),
        };
        update!(self, countdown = countdown);
    }

    /// A line for the home page, if there is a streak.
    pub fn standing(&self) -> Option<String> {
        Some(self.imp().streak_days.get())
            .filter(|days| *days > 0)
            .map(streak_in_words)
    }

    /// All that the page shows of the chosen day, for a screen reader.
    pub fn full_standing(&self) -> String {
        [
            self.date(),
            self.streak(),
            self.longest(),
            self.games_in_full(),
            self.countdown(),
        ]
        .join("\n")
    }

    pub fn games_in_full(&self) -> String {
        let games = self.challenges().iter::<Challenge>().flatten();
        Vec::from_iter(games.map(|challenge| challenge.in_full())).join("\n")
    }

    /// The chosen day's results, as text that gives nothing of the games away.
    pub fn shared_text(&self) -> Option<String> {
        let results: Vec<_> = self
            .challenges()
            .iter::<Challenge>()
            .flatten()
            .filter_map(|challenge| challenge.shared_line())
            .collect();
        let heading = tr!("Parlor, {date}", date = self.days()?.chosen.format("%F"));
        (!results.is_empty()).then(|| {
            [heading]
                .into_iter()
                .chain(results)
                .chain(self.standing())
                .collect::<Vec<_>>()
                .join("\n")
        })
    }
}

fn streak_in_words(days: usize) -> String {
    trn!("{n} day in a row", "{n} days in a row", days)
}
