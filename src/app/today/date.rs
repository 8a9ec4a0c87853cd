use std::time::Duration;

use glib::DateTime;

use crate::i18n::dates;

/// A day of the calendar as a game number, such as 20270131. It has no time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(u32);

/// The local date, and the time zone in minutes east of UTC.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub date: Date,
    pub utc_offset: i32,
    pub until_midnight: Duration,
}

impl Now {
    pub fn local() -> Self {
        let now = DateTime::now_local().expect("the clock is within the years 1 to 9999");
        let seconds_gone = (now.hour() * 60 + now.minute()) * 60 + now.second();
        Self {
            until_midnight: Duration::from_secs((24 * 60 * 60 - seconds_gone).max(1) as u64),
            date: Date::of(&now),
            utc_offset: now.utc_offset().as_minutes() as i32,
        }
    }
}

impl Date {
    pub fn new(number: u32) -> Option<Self> {
        Self(number).try_time().map(|_| Self(number))
    }

    fn of(time: &DateTime) -> Self {
        Self((time.year() * 10_000 + time.month() * 100 + time.day_of_month()) as u32)
    }

    pub fn number(self) -> u32 {
        self.0
    }

    pub fn day(self) -> u32 {
        self.0 % 100
    }

    /// From 1 for Monday to 7.
    pub fn weekday(self) -> i32 {
        self.time().day_of_week()
    }

    pub fn first_of_month(self) -> Self {
        Self(self.0 - self.day() + 1)
    }

    pub fn plus_days(self, days: i32) -> Self {
        self.time()
            .add_days(days)
            .map_or(self, |time| Self::of(&time))
    }

    pub fn plus_months(self, months: i32) -> Self {
        self.time()
            .add_months(months)
            .map_or(self, |time| Self::of(&time))
    }

    /// Takes a pattern of `glib::DateTime::format`.
    pub fn format(self, pattern: &str) -> String {
        self.time()
            .format(pattern)
            .map(String::from)
            .unwrap_or_default()
    }

    pub fn in_words(self) -> String {
        self.format(&dates::day_pattern())
    }

    pub fn month_in_words(self) -> String {
        self.format(&dates::month_pattern())
    }

    fn try_time(self) -> Option<DateTime> {
        DateTime::from_utc(
            (self.0 / 10_000) as i32,
            (self.0 / 100 % 100) as i32,
            self.day() as i32,
            12,
            0,
            0.0,
        )
        .ok()
    }

    fn time(self) -> DateTime {
        self.try_time().expect("`new` has checked it")
    }
}
