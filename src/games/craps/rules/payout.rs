//! What one roll does to one bet. The table pays by this, and the odds on show derive from it.

use Outcome::{Loses, Moves, Returned, Stands, Wins};

use super::{Bet, Call, Dice, House, Progress, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Stands,
    /// The profit, on top of the stake.
    Wins(u64),
    Loses,
    /// The stake goes back to the bank.
    Returned,
    Moves(Spot),
}

/// For a bet that is working.
#[inline(always)]
pub fn outcome(spot: Spot, stake: u64, house: &House, progress: Progress, dice: Dice) -> Outcome {
    let total = dice.total();
    let pays = |(to, from): (u64, u64)| stake * to / from;
    let number = spot.number();
    let line_number = number.or(progress.point);
    match spot.bet() {
        Bet::Pass | Bet::Come => match (own_point(spot, progress), total) {
            (None, 7 | 11) => Wins(stake),
            (None, 2 | 3 | 12) => Loses,
            (None, _) if spot.bet() == Bet::Come => Moves(spot.moved_to(total)),
            (point, _) => before_seven(point, total, || stake),
        },
        Bet::DontPass | Bet::DontCome => match (own_point(spot, progress), total) {
            (None, 2 | 3) => Wins(stake),
            (None, 7 | 11) => Loses,
            (None, 12) => Returned,
            (None, _) if spot.bet() == Bet::DontCome => Moves(spot.moved_to(total)),
            (point, _) => seven_before(point, total, || stake),
        },
        Bet::PassOdds | Bet::ComeOdds => {
            before_seven(line_number, total, || pays(true_odds(line_number)))
        }
        Bet::DontPassOdds | Bet::DontComeOdds => {
            seven_before(line_number, total, || pays(flipped(true_odds(line_number))))
        }
        Bet::Big => before_seven(number, total, || stake),
        Bet::Place => before_seven(number, total, || pays(place_odds(number))),
        Bet::Buy => before_seven(number, total, || {
            pays(true_odds(number)) - commission(stake)
        }),
        Bet::Lay => seven_before(number, total, || {
            let win = pays(flipped(true_odds(number)));
            win - commission(win)
        }),
        Bet::Hard if number == Some(total) && !dice.is_pair() => Loses,
        Bet::Hard => before_seven(number, total, || {
            stake * if matches!(total, 4 | 10) { 7 } else { 9 }
        }),
        Bet::Small | Bet::Tall | Bet::All => {
            let needed = spot.bet().totals_to_collect();
            match total {
                7 => Loses,
                _ if progress.rolled.with(total).and(needed) != needed => Stands,
                _ => Wins(stake * if spot.bet() == Bet::All { 150 } else { 30 }),
            }
        }
        Bet::Fire => match (Call::of(dice, progress.point), progress.points_made) {
            (Call::PointMade, made) if made.with(total).size() == 6 => Wins(999 * stake),
            (Call::SevenOut, made) if made.size() == 5 => Wins(249 * stake),
            (Call::SevenOut, made) if made.size() == 4 => Wins(24 * stake),
            (Call::SevenOut, _) => Loses,
            _ => Stands,
        },
        Bet::Field => match total {
            2 => Wins(2 * stake),
            12 => Wins(u64::from(house.field_12) * stake),
            5..=8 => Loses,
            _ => Wins(stake),
        },
        bet => match (bet, total) {
            (Bet::AnySeven, 7) => Wins(4 * stake),
            (Bet::AnyCraps, 2 | 3 | 12) | (Bet::CAndE, 11) => Wins(7 * stake),
            (Bet::Single, _) if number == Some(total) => Wins(stake * one_roll_odds(dice)),
            (Bet::Hop, _) if number == Some(dice.hop()) => Wins(stake * one_roll_odds(dice)),
            (Bet::Horn, 2 | 12) => Wins(pays((27, 4))),
            (Bet::Horn, 3 | 11) | (Bet::CAndE, 2 | 3 | 12) => Wins(3 * stake),
            (Bet::World, 2 | 12) => Wins(pays((26, 5))),
            (Bet::World, 3 | 11) => Wins(pays((11, 5))),
            (Bet::World, 7) => Returned,
            _ => Loses,
        },
    }
}

/// For a bet that is off. Only odds move: they go back when their flat bet is decided.
pub fn outcome_while_off(spot: Spot, dice: Dice) -> Outcome {
    let is_decided = dice.total() == 7 || spot.number() == Some(dice.total());
    if is_decided && spot.is_odds() {
        Outcome::Returned
    } else {
        Outcome::Stands
    }
}

/// The number that a line bet has, if it has had its come-out.
fn own_point(spot: Spot, progress: Progress) -> Option<u8> {
    match spot.bet() {
        Bet::Pass | Bet::DontPass => progress.point,
        _ => spot.number(),
    }
}

fn before_seven(number: Option<u8>, total: u8, profit: impl FnOnce() -> u64) -> Outcome {
    match total {
        7 => Outcome::Loses,
        _ if number == Some(total) => Outcome::Wins(profit()),
        _ => Outcome::Stands,
    }
}

fn seven_before(number: Option<u8>, total: u8, profit: impl FnOnce() -> u64) -> Outcome {
    match total {
        7 => Outcome::Wins(profit()),
        _ if number == Some(total) => Outcome::Loses,
        _ => Outcome::Stands,
    }
}

fn one_roll_odds(dice: Dice) -> u64 {
    if dice.is_pair() { 30 } else { 15 }
}

/// The most that may stand behind a flat bet as odds. A Don't bettor may lay enough to win that much.
pub fn most_odds(odds: Bet, flat: u64, number: u8, house: &House) -> u64 {
    let (most, (to, from)) = (
        flat * house.odds.multiple_on(number),
        true_odds(Some(number)),
    );
    match odds {
        Bet::DontPassOdds | Bet::DontComeOdds => most * to / from,
        _ => most,
    }
}

fn true_odds(number: Option<u8>) -> (u64, u64) {
    match number {
        Some(4 | 10) => (2, 1),
        Some(5 | 9) => (3, 2),
        _ => (6, 5),
    }
}

fn place_odds(number: Option<u8>) -> (u64, u64) {
    match number {
        Some(4 | 10) => (9, 5),
        Some(5 | 9) => (7, 5),
        _ => (7, 6),
    }
}

fn flipped((to, from): (u64, u64)) -> (u64, u64) {
    (from, to)
}

fn commission(amount: u64) -> u64 {
    amount.div_ceil(20)
}
