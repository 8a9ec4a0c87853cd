//! What one roll does to one bet. The table pays by this, and the odds on show derive from it.

use super::{Bet, Dice, Spot};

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

pub fn outcome(spot: Spot, stake: u64, point: Option<u8>, dice: Dice) -> Outcome {
    use Outcome::{Loses, Moves, Returned, Stands, Wins};
    let total = dice.total();
    let pays = |(to, from): (u64, u64)| stake * to / from;
    let number = match spot.bet() {
        Bet::Pass | Bet::DontPass | Bet::PassOdds | Bet::DontPassOdds => point,
        _ => spot.number(),
    };
    let race = |on_number, on_seven| match total {
        7 => on_seven,
        _ if Some(total) == number => on_number,
        _ => Stands,
    };
    let for_number = pays(true_odds(number));
    let against_number = pays(flipped(true_odds(number)));

    match (spot.bet(), number, total) {
        (Bet::ComeOdds, ..) if spot.is_off(point) => race(Returned, Returned),
        _ if spot.is_off(point) => Stands,

        (Bet::Pass | Bet::Come, None, 7 | 11) => Wins(stake),
        (Bet::Pass | Bet::Come, None, 2 | 3 | 12) => Loses,
        (Bet::DontPass | Bet::DontCome, None, 2 | 3) => Wins(stake),
        (Bet::DontPass | Bet::DontCome, None, 7 | 11) => Loses,
        (Bet::DontPass | Bet::DontCome, None, 12) => Returned,
        (Bet::Pass | Bet::DontPass, None, _) => Stands,
        (Bet::Come | Bet::DontCome, None, _) => Moves(spot.moved_to(total)),

        (Bet::Pass | Bet::Come | Bet::Big, ..) => race(Wins(stake), Loses),
        (Bet::DontPass | Bet::DontCome, ..) => race(Loses, Wins(stake)),
        (Bet::PassOdds | Bet::ComeOdds, ..) => race(Wins(for_number), Loses),
        (Bet::DontPassOdds | Bet::DontComeOdds, ..) => race(Loses, Wins(against_number)),
        (Bet::Place, ..) => race(Wins(pays(place_odds(number))), Loses),
        (Bet::Buy, ..) => race(Wins(for_number - commission(stake)), Loses),
        (Bet::Lay, ..) => race(Loses, Wins(against_number - commission(against_number))),
        (Bet::Hard, Some(4 | 10), _) if dice.is_pair() => race(Wins(7 * stake), Loses),
        (Bet::Hard, ..) if dice.is_pair() => race(Wins(9 * stake), Loses),
        (Bet::Hard, ..) => race(Loses, Loses),

        (Bet::Field, _, 2 | 12) => Wins(2 * stake),
        (Bet::Field, _, 3 | 4 | 9 | 10 | 11) => Wins(stake),
        (Bet::AnySeven, _, 7) => Wins(4 * stake),
        (Bet::AnyCraps, _, 2 | 3 | 12) => Wins(7 * stake),
        (Bet::Single, _, 2 | 12) if number == Some(total) => Wins(30 * stake),
        (Bet::Single, _, 3 | 11) if number == Some(total) => Wins(15 * stake),
        (Bet::Horn, _, 2 | 12) => Wins(pays((27, 4))),
        (Bet::Horn, _, 3 | 11) => Wins(3 * stake),
        (Bet::CAndE, _, 2 | 3 | 12) => Wins(3 * stake),
        (Bet::CAndE, _, 11) => Wins(7 * stake),
        (Bet::Field | Bet::AnySeven | Bet::AnyCraps | Bet::Single | Bet::Horn | Bet::CAndE, ..) => {
            Loses
        }
    }
}

/// How many times the flat bet may stand behind it as odds on this number.
pub fn odds_multiple(odds: Bet, number: u8) -> u64 {
    match (odds, number) {
        (Bet::DontPassOdds | Bet::DontComeOdds, _) => 6,
        (_, 4 | 10) => 3,
        (_, 5 | 9) => 4,
        _ => 5,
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
