//! Which of Today's games have been played. It is rebuilt from the records, and stored nowhere.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::date::{Date, Now};
use crate::engine::Digest;

/// A journey this many minutes east can make a whole date pass by unseen.
const LONG_JOURNEY: i32 = 6 * 60;

#[derive(Clone, Debug)]
pub struct Try {
    pub digest: Digest,
    /// `None` for the game on its table.
    pub path: Option<PathBuf>,
}

/// The latest first.
#[derive(Clone, Debug, Default)]
pub struct Diary(pub Vec<Try>);

impl Diary {
    pub fn tries(&self, mode: &str, date: Date) -> impl Iterator<Item = &Try> {
        self.0
            .iter()
            .filter(move |game| game.digest.mode == mode && game.digest.seed == date.number())
    }

    /// The try to show for a day: the one that counts, or else the latest.
    pub fn result(&self, mode: &str, date: Date) -> Option<&Try> {
        self.tries(mode, date)
            .find(|game| game.digest.marks.is_unaided())
            .or_else(|| self.tries(mode, date).next())
    }

    /// The try to go on with: the one that counts if it is unfinished, or else any that is.
    pub fn unfinished(&self, mode: &str, date: Date) -> Option<&Try> {
        self.result(mode, date)
            .into_iter()
            .chain(self.tries(mode, date))
            .find(|game| !game.digest.is_over)
    }

    /// The days on which a first try was finished, with the time zone of each.
    pub fn days_played(&self) -> BTreeMap<Date, i32> {
        let counted = self
            .0
            .iter()
            .map(|game| &game.digest)
            .filter(|game| game.is_over && game.marks.is_unaided());
        counted
            .filter_map(|game| Some((Date::new(game.seed)?, game.marks.today?.utc_offset)))
            .collect()
    }

    /// The run of days up to the latest one played. It stands until a whole day has been missed, also
    /// if the clock has been set back to before that day.
    pub fn streak(&self, now: Now) -> usize {
        let mut later = (now.date, now.utc_offset);
        let days = self.days_played().into_iter().rev();
        days.take_while(|day| {
            let ((date, offset), (next_date, next_offset)) =
                (*day, std::mem::replace(&mut later, *day));
            next_date
                <= date.plus_days(if next_offset - offset >= LONG_JOURNEY {
                    2
                } else {
                    1
                })
        })
        .count()
    }
}
