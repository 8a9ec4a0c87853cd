//! Today's rules: which try counts, what a day offers, and the streak. All of it is rebuilt from the
//! records, and stored nowhere.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::date::{Date, Now};
use crate::app::survey::{Place, Summary};
use crate::engine::Marks;

/// A journey this many minutes east can make a whole date pass by unseen.
const LONG_JOURNEY: i32 = 6 * 60;

/// The tries at Today's games, the latest first.
#[derive(Clone, Debug, Default)]
pub struct Diary {
    tries: Vec<Summary>,
    /// Where the tries are that claim to count, though another does.
    superseded: Vec<Place>,
}

/// What playing one of a day's games would do.
pub enum Offer<'a> {
    Continue(&'a Summary),
    Begin(Marks),
}

/// A sync tool can leave several states of one first try. The one that got furthest counts, or of
/// finished ones the oldest. This marks the others as uncounted, and tells where they are.
pub fn keep_one_first_try_a_day(games: &mut [Summary]) -> Vec<Place> {
    let mut claims: Vec<_> = games
        .iter_mut()
        .filter(|game| game.digest.marks.is_first_try())
        .collect();
    claims.sort_by_key(|game| {
        let progress = match game.digest.is_over {
            true => usize::MAX,
            false => game.digest.moves,
        };
        (Reverse(progress), game.is_damaged, game.last_played)
    });
    let (mut taken, mut superseded) = (HashSet::new(), Vec::new());
    for game in claims {
        if !taken.insert((game.digest.mode, game.digest.seed)) {
            game.digest.marks = game.digest.marks.as_uncounted();
            superseded.push(game.place.clone());
        }
    }
    superseded
}

impl Diary {
    pub fn new(mut tries: Vec<Summary>) -> Self {
        let superseded = keep_one_first_try_a_day(&mut tries);
        Self { tries, superseded }
    }

    /// The modes on whose tables lies a try that must stop counting.
    pub fn superseded_on_tables(&self) -> impl Iterator<Item = &'static str> {
        self.superseded.iter().filter_map(|place| match place {
            Place::OnTable(mode) => Some(*mode),
            Place::File(_) | Place::Unsaved(_) => None,
        })
    }

    fn tries(&self, mode: &str, date: Date) -> impl Iterator<Item = &Summary> {
        self.tries
            .iter()
            .filter(move |game| game.digest.mode == mode && game.digest.seed == date.number())
    }

    /// The try to show for a day: the one that counts, or else the latest.
    pub fn result(&self, mode: &str, date: Date) -> Option<&Summary> {
        self.tries(mode, date)
            .find(|game| game.digest.marks.is_first_try())
            .or_else(|| self.tries(mode, date).next())
    }

    /// The try that counts comes first if it is unfinished, and then any other that is. A new try
    /// counts only if it is the first, on its own day.
    pub fn offer(&self, mode: &str, date: Date, now: Now) -> Offer<'_> {
        let result = self.result(mode, date);
        let unfinished = (result.into_iter().chain(self.tries(mode, date)))
            .find(|game| !game.is_closed() && !self.superseded.contains(&game.place));
        match unfinished {
            Some(game) => Offer::Continue(game),
            None if date == now.date && result.is_none() => {
                Offer::Begin(Marks::first_try(now.utc_offset))
            }
            None => Offer::Begin(Marks::default().as_uncounted()),
        }
    }

    /// The days on which a first try was finished, with the time zone of each. Damage costs no day.
    pub fn days_played(&self) -> BTreeMap<Date, i32> {
        self.tries
            .iter()
            .filter(|game| game.is_closed() && game.digest.marks.is_first_try())
            .map(|game| &game.digest)
            .filter_map(|game| Some((Date::new(game.seed)?, game.marks.today?.utc_offset)))
            .collect()
    }

    /// The length of the run of played days that includes today or yesterday. A day that was played
    /// under a wrong clock lies apart from that run, and does it no harm.
    pub fn streak(&self, now: Now) -> usize {
        let days = Vec::from_iter(self.days_played());
        let today = (now.date, now.utc_offset);
        days.chunk_by(|day, next| follows(*day, *next))
            .find(|run| {
                run.iter()
                    .any(|day| day.0 <= now.date && follows(*day, today))
            })
            .map_or(0, <[_]>::len)
    }

    pub fn longest_streak(&self) -> usize {
        let days = Vec::from_iter(self.days_played());
        let runs = days.chunk_by(|day, next| follows(*day, *next));
        runs.map(<[_]>::len).max().unwrap_or(0)
    }
}

/// Whether no whole day was missed between two dates, each with its time zone.
fn follows((date, offset): (Date, i32), (next_date, next_offset): (Date, i32)) -> bool {
    let has_traveled = next_offset.saturating_sub(offset) >= LONG_JOURNEY;
    next_date <= date.plus_days(1 + i32::from(has_traveled))
}
