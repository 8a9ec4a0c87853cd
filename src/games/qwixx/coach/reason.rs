//! Why one plan is better than another, by facts that can be checked on the sheet.

use strum::VariantArray;

use super::plan::{Cross, Effects, Plan};
use crate::games::qwixx::rules::{Board, LAST_PLACE, Mark, Row};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The worse plan ends the game: by this lock, or else by a fourth penalty.
    EndsTooSoon(Option<Cross>),
    /// The better plan ends a game that the player then wins.
    EndsInTheLead,
    Locks(Cross),
    /// The worse plan locks a row, and the better one does not.
    LocksTooSoon(Cross),
    /// The worse plan has a cross that the better one does without.
    SkipsTooMuch(Cross),
    /// The worse plan has two such crosses, and each skips something.
    BothSkip([Cross; 2]),
    /// A cross of the worse plan, where the better one takes a penalty instead.
    WorseThanPenalty(Cross),
    SkipsLess {
        better: Cross,
        worse: Cross,
    },
    /// The better plan has a cross that the worse one does without.
    AddsCross(Cross),
    /// The same, where the worse plan takes a penalty instead.
    AvoidsPenalty(Cross),
    TwoCrosses {
        better: [Cross; 2],
        worse: Cross,
    },
    ScoresMore {
        better: Cross,
        worse: Cross,
    },
    /// The better cross is of a number that is rolled less often.
    Rarer {
        better: Cross,
        worse: Cross,
    },
    /// The better cross is in a row that has more boxes left after it.
    MoreRoom {
        better: Cross,
        worse: Cross,
    },
    /// The worse plan leaves its row too few boxes to earn the lock.
    LosesLock(Cross),
    /// The worse plan skips boxes in a row with more crosses, where each is worth more.
    SparesLongerRow {
        better: Cross,
        worse: Cross,
    },
    NoBoxFits,
    Close,
    /// The difference is not small, but no one fact explains it.
    Subtle,
}

/// A kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Habit {
    SkippingTooMuch,
    PassingTooOften,
    MissingLocks,
    LockingTooSoon,
    FearingPenalties,
    CourtingPenalties,
}

fn ways(crosses: &[Cross]) -> u8 {
    crosses.iter().map(Cross::ways).sum()
}

fn dearest(crosses: &[Cross]) -> Option<Cross> {
    crosses.iter().max_by_key(|cross| cross.ways()).cloned()
}

/// The crosses that the two plans make in place of each other, in one step.
fn rivals(own: &[Cross], other: &[Cross]) -> Vec<(Cross, Cross)> {
    let with_rival = |cross: &Cross| {
        let rival = other.iter().find(|rival| rival.step == cross.step)?;
        Some((cross.clone(), rival.clone()))
    };
    own.iter().filter_map(with_rival).collect()
}

impl Reason {
    /// Both plans are one player's, on a board that hides the others' white choices.
    pub fn between(board: &Board, better: Plan, worse: Plan) -> Self {
        let player = better.first.player;
        let (better, worse) = (better.effects(board), worse.effects(board));
        of_ending(&better, &worse, player)
            .or_else(|| of_crosses(&better, &worse))
            .or_else(|| of_rows(&better, &worse, player))
            .unwrap_or(Self::Subtle)
    }

    #[cfg(feature = "bench")]
    pub fn is_general(&self) -> bool {
        matches!(self, Self::Close | Self::Subtle)
    }
}

fn of_ending(better: &Effects, worse: &Effects, player: usize) -> Option<Reason> {
    let is_won = !better.end.is_solo() && better.end.leaders().eq([player]);
    match (
        better.ends_game(),
        worse.ends_game(),
        better.lock(),
        worse.lock(),
    ) {
        (false, true, ..) if worse.is_penalized => Some(Reason::EndsTooSoon(None)),
        (false, true, ..) => {
            let mut own = worse.besides(better).into_iter();
            Some(Reason::EndsTooSoon(
                own.rfind(|cross| cross.square.is_last()),
            ))
        }
        (true, false, ..) if is_won => Some(Reason::EndsInTheLead),
        (.., Some(lock), None) => Some(Reason::Locks(lock.clone())),
        // Otherwise what it skips says more.
        (.., None, Some(lock)) if lock.skipped.len() < 2 => {
            Some(Reason::LocksTooSoon(lock.clone()))
        }
        _ => None,
    }
}

fn of_crosses(better: &Effects, worse: &Effects) -> Option<Reason> {
    let (own, other) = (better.besides(worse), worse.besides(better));
    let (is_leaner, pairs) = (ways(&own) < ways(&other), rivals(&own, &other));
    let skips_less = || {
        let leaner = pairs
            .iter()
            .filter(|(better, worse)| is_leaner && better.ways() < worse.ways());
        let (better, worse) = leaner
            .max_by_key(|(better, worse)| worse.ways() - better.ways())?
            .clone();
        Some(Reason::SkipsLess { better, worse })
    };
    let scores_more = || {
        let points = |crosses: &[Cross]| crosses.iter().map(|cross| cross.points).sum::<i32>();
        let is_richer = |(better, worse): &&(Cross, Cross)| {
            better.earlier > worse.earlier && better.points > worse.points
        };
        let (better, worse) = pairs.iter().find(is_richer)?.clone();
        (points(&own) > points(&other)).then_some(Reason::ScoresMore { better, worse })
    };
    let dear = dearest(&other).filter(|_| is_leaner);
    match (&own[..], &other[..]) {
        _ if better.is_penalized => dear.map(Reason::WorseThanPenalty),
        ([first, ..], []) if worse.is_penalized => Some(Reason::AvoidsPenalty(first.clone())),
        ([first, ..], []) => Some(Reason::AddsCross(first.clone())),
        ([first, second], [only]) => skips_less().or(Some(Reason::TwoCrosses {
            better: [first.clone(), second.clone()],
            worse: only.clone(),
        })),
        (_, [first, second]) if first.ways().min(second.ways()) > ways(&own) => {
            Some(Reason::BothSkip([first.clone(), second.clone()]))
        }
        _ => {
            let has_rival = |cross: &Cross| pairs.iter().any(|(_, rival)| rival == cross);
            let alone = dear
                .filter(|cross| !has_rival(cross))
                .map(Reason::SkipsTooMuch);
            alone.or_else(skips_less).or_else(scores_more)
        }
    }
}

fn of_rows(better: &Effects, worse: &Effects, player: usize) -> Option<Reason> {
    let can_lock = |plan: &Effects, row: Row| {
        let last = plan.end.layout().square_at(row, LAST_PLACE);
        plan.end.rules().has_locks() && plan.end.mark(player, last) != Mark::Lost
    };
    let (own, other) = (better.besides(worse), worse.besides(better));
    let loses_lock = |cross: &&Cross| {
        can_lock(better, cross.square.row()) && !can_lock(worse, cross.square.row())
    };
    if let Some(cross) = other.iter().find(loses_lock) {
        return Some(Reason::LosesLock(cross.clone()));
    }
    let mut pairs = rivals(&own, &other)
        .into_iter()
        .chain(dearest(&own).zip(dearest(&other)));
    pairs.find_map(|(better, worse)| {
        let is_other_row = better.square.row() != worse.square.row();
        if better.square.ways() < worse.square.ways() {
            Some(Reason::Rarer { better, worse })
        } else if is_other_row && worse.earlier > better.earlier && worse.ways() > 0 {
            Some(Reason::SparesLongerRow { better, worse })
        } else {
            (is_other_row && better.square.place() < worse.square.place())
                .then_some(Reason::MoreRoom { better, worse })
        }
    })
}

impl Habit {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The habit that a player shows by choosing the worse plan.
    pub fn between(board: &Board, better: Plan, worse: Plan) -> Option<Self> {
        let (better, worse) = (better.effects(board), worse.effects(board));
        let locks = [&better, &worse].map(|plan| plan.lock().is_some());
        Some(match (locks, [better.is_penalized, worse.is_penalized]) {
            ([true, false], _) => Self::MissingLocks,
            (_, [false, true]) => Self::CourtingPenalties,
            (_, [true, false]) => Self::FearingPenalties,
            ([false, true], _) => Self::LockingTooSoon,
            _ if ways(&worse.crosses) > ways(&better.crosses) => Self::SkippingTooMuch,
            _ if worse.crosses.len() < better.crosses.len() => Self::PassingTooOften,
            _ => return None,
        })
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::SkippingTooMuch => "skipping",
            Self::PassingTooOften => "passing",
            Self::MissingLocks => "missing-locks",
            Self::LockingTooSoon => "early-locks",
            Self::FearingPenalties => "fearing-penalties",
            Self::CourtingPenalties => "courting-penalties",
        }
    }
}
