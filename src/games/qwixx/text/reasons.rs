//! The coach's reasons, and the habits that it names.

use super::{choice_name, row_name, square_name};
use crate::engine::{self, Unit};
use crate::games::qwixx::coach::{Cross, Habit, Plan, Reason};
use crate::games::qwixx::rules::{Board, LAST_PLACE, Step};
use crate::i18n::translate::list_with_and;

pub fn plan_name(board: &Board, plan: Plan) -> String {
    let name = |choice| choice_name(&board.after_white_passes(), choice);
    match (plan.first.square, plan.second) {
        (_, Some(second)) if second.square.is_some() => tr!(
            // Translators: two moves of a turn, as in "Pass White, then Red 7".
            "{first}, then {second}",
            first = name(plan.first),
            second = name(second)
        ),
        (None, Some(second)) if second.step == Step::Color => name(second),
        _ => name(plan.first),
    }
}

fn name(cross: &Cross) -> String {
    square_name(cross.square)
}

fn numbers(cross: &Cross) -> String {
    list_with_and(cross.skipped.iter().map(|square| square.number()))
}

fn points(cross: &Cross) -> String {
    Unit::Points.amount(cross.points.into())
}

pub fn reason(reason: &Reason) -> String {
    match reason {
        Reason::EndsTooSoon(None) => {
            tr!("A fourth penalty ends the game, and with it all the crosses to come.")
        }
        Reason::EndsTooSoon(Some(cross)) => tr!(
            // Translators: in the coach's reasons, {square} and {other} are boxes, such as "Red 7".
            "{square} ends the game, and with it all the crosses to come.",
            square = name(cross)
        ),
        Reason::EndsInTheLead => tr!("Ending the game now wins it."),
        Reason::Locks(cross) => tr!(
            // Translators: {points} is as in "3 points".
            "{square} locks its row, which counts as two crosses and adds {points}.",
            square = name(cross),
            points = points(cross)
        ),
        Reason::LocksTooSoon(cross) => tr!(
            "{square} locks its row, which takes a die out of the game and brings the end nearer.",
            square = name(cross)
        ),
        Reason::SkipsTooMuch(cross) => trn!(
            // Translators: {numbers} is as in "5" or "5 and 6".
            "{square} skips the {numbers}, which comes up in {ways} of 36 rolls and is worth waiting for.",
            "{square} skips the {numbers}, which come up in {ways} of 36 rolls and are worth waiting for.",
            cross.skipped.len(),
            square = name(cross),
            numbers = numbers(cross),
            ways = cross.ways()
        ),
        Reason::BothSkip([first, second]) => tr!(
            "{square} skips the {numbers} ({ways} of 36 rolls), and {other} skips the {others} ({more} of 36).",
            square = name(first),
            numbers = numbers(first),
            ways = first.ways(),
            other = name(second),
            others = numbers(second),
            more = second.ways()
        ),
        Reason::WorseThanPenalty(cross) => trn!(
            "{square} skips the {numbers}, which comes up in {ways} of 36 rolls, and that is worse than a penalty.",
            "{square} skips the {numbers}, which come up in {ways} of 36 rolls, and that is worse than a penalty.",
            cross.skipped.len(),
            square = name(cross),
            numbers = numbers(cross),
            ways = cross.ways()
        ),
        Reason::SkipsLess { better, worse } if better.skipped.is_empty() => trn!(
            "{square} skips the {numbers}, which comes up in {ways} of 36 rolls, while {other} skips nothing.",
            "{square} skips the {numbers}, which come up in {ways} of 36 rolls, while {other} skips nothing.",
            worse.skipped.len(),
            square = name(worse),
            numbers = numbers(worse),
            ways = worse.ways(),
            other = name(better)
        ),
        Reason::SkipsLess { better, worse } => trn!(
            "{square} skips the {numbers}, which comes up in {ways} of 36 rolls, while what {other} skips comes up in only {fewer}.",
            "{square} skips the {numbers}, which come up in {ways} of 36 rolls, while what {other} skips comes up in only {fewer}.",
            worse.skipped.len(),
            square = name(worse),
            numbers = numbers(worse),
            ways = worse.ways(),
            other = name(better),
            fewer = better.ways()
        ),
        Reason::AddsCross(cross) if cross.skipped.is_empty() => tr!(
            "{square} adds {points} and skips nothing.",
            square = name(cross),
            points = points(cross)
        ),
        Reason::AddsCross(cross) => tr!(
            "{square} adds {points}, which outweighs skipping the {numbers} ({ways} of 36 rolls).",
            square = name(cross),
            points = points(cross),
            numbers = numbers(cross),
            ways = cross.ways()
        ),
        Reason::AvoidsPenalty(cross) if cross.skipped.is_empty() => tr!(
            "{square} avoids the penalty and skips nothing.",
            square = name(cross)
        ),
        Reason::AvoidsPenalty(cross) => tr!(
            "{square} avoids the penalty, which outweighs skipping the {numbers} ({ways} of 36 rolls).",
            square = name(cross),
            numbers = numbers(cross),
            ways = cross.ways()
        ),
        Reason::TwoCrosses { better, worse } => tr!(
            // Translators: {squares} is as in "Red 3 and Blue 11".
            "{squares} make two crosses, where {other} makes one.",
            squares = list_with_and(better.iter().map(name)),
            other = name(worse)
        ),
        Reason::ScoresMore { better, worse } => tr!(
            "{square} adds {points}, as its row has more crosses, and {other} only {fewer}.",
            square = name(better),
            points = points(better),
            other = name(worse),
            fewer = worse.points
        ),
        Reason::Rarer { better, worse } => tr!(
            "{square} is harder to get again ({ways} of 36 rolls) than {other} ({more} of 36), so take it while you can.",
            square = name(better),
            ways = better.square.ways(),
            other = name(worse),
            more = worse.square.ways()
        ),
        Reason::MoreRoom { better, worse } => trn!(
            "{square} builds up a row with more room: {n} box is left after it, against {fewer} after {other}.",
            "{square} builds up a row with more room: {n} boxes are left after it, against {fewer} after {other}.",
            LAST_PLACE - better.square.place(),
            square = name(better),
            other = name(worse),
            fewer = LAST_PLACE - worse.square.place()
        ),
        Reason::LosesLock(cross) => tr!(
            "After {square}, its row can no longer get the five crosses that a lock needs.",
            square = name(cross)
        ),
        Reason::SparesLongerRow { better, worse } => tr!(
            // Translators: {color} is a row, such as "Red".
            "{square} skips the {numbers} in a row with more crosses than {color}, where each box is worth more.",
            square = name(worse),
            numbers = numbers(worse),
            color = row_name(better.square.row())
        ),
        Reason::NoBoxFits => tr!("No box fits these dice."),
        Reason::Close => tr!("The choice is close."),
        Reason::Subtle => {
            tr!("No one fact explains it: the rest of the game tends to go better that way.")
        }
    }
}

pub fn habit(habit: Habit) -> engine::Habit {
    let (name, advice) = match habit {
        Habit::SkippingTooMuch => (
            tr!("Skipping too much"),
            tr!(
                "Count the ways to roll the boxes that a cross skips. Once a turn has its cross, take another only if that comes to 2 or less."
            ),
        ),
        Habit::PassingTooOften => (
            tr!("Passing up crosses"),
            tr!(
                "A cross that skips only rare numbers is nearly always worth it, and near the end so are dearer ones."
            ),
        ),
        Habit::MissingLocks => (
            tr!("Leaving rows unlocked"),
            tr!("A lock counts as two crosses, in a row where they are worth the most."),
        ),
        Habit::LockingTooSoon => (
            tr!("Locking too soon"),
            tr!(
                "A lock takes a die away, and the second ends the game. Wait while there is much left to cross."
            ),
        ),
        Habit::FearingPenalties => (
            tr!("Fearing penalties too much"),
            tr!(
                "The first three penalties cost only 5 points each, which is less than giving up much of a row."
            ),
        ),
        Habit::CourtingPenalties => (
            tr!("Taking penalties too lightly"),
            tr!(
                "A penalty costs 5 points and brings the end nearer. Skipping a box or two is usually cheaper."
            ),
        ),
    };
    engine::Habit { name, advice }
}
