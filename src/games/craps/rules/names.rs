//! What the bets are called.

use super::{Bet, Group, Spot};

pub fn spot_name(spot: Spot) -> String {
    match (spot.bet(), spot.number()) {
        (Bet::Come, Some(number)) => trc!("craps bet", "Come on {number}", number = number),
        (Bet::DontCome, Some(number)) => {
            trc!("craps bet", "Don’t Come on {number}", number = number)
        }
        (Bet::ComeOdds | Bet::DontComeOdds, Some(number)) => {
            trc!(
                "craps bet",
                // Translators: for instance "Come Odds on 6".
                "{bet} on {number}",
                bet = bet_name(spot.bet()),
                number = number
            )
        }
        (Bet::Hop, Some(dice)) => trc!(
            "craps bet",
            "Hop {first}–{second}",
            first = dice / 10,
            second = dice % 10
        ),
        (bet, Some(number)) => trc!(
            "craps bet",
            // Translators: a kind of bet and its number, as in "Place 6".
            "{bet} {number}",
            bet = bet_name(bet),
            number = number
        ),
        (bet, None) => bet_name(bet),
    }
}

pub fn bet_name(bet: Bet) -> String {
    match bet {
        Bet::Pass => trc!("craps bet", "Pass"),
        Bet::PassOdds => trc!("craps bet", "Pass Odds"),
        Bet::DontPass => trc!("craps bet", "Don’t Pass"),
        Bet::DontPassOdds => trc!("craps bet", "Don’t Pass Odds"),
        Bet::Come => trc!("craps bet", "Come"),
        Bet::ComeOdds => trc!("craps bet", "Come Odds"),
        Bet::DontCome => trc!("craps bet", "Don’t Come"),
        Bet::DontComeOdds => trc!("craps bet", "Don’t Come Odds"),
        Bet::Place => trc!("craps bet", "Place"),
        Bet::Buy => trc!("craps bet", "Buy"),
        Bet::Lay => trc!("craps bet", "Lay"),
        Bet::Big => trc!("craps bet", "Big"),
        Bet::Hard => trc!("craps bet", "Hard"),
        Bet::Field => trc!("craps bet", "Field"),
        Bet::AnySeven => trc!("craps bet", "Any Seven"),
        Bet::AnyCraps => trc!("craps bet", "Any Craps"),
        // Translators: a bet on one total coming up on the next roll.
        Bet::Single => trc!("craps bet", "Single"),
        Bet::World => trc!("craps bet", "World"),
        // Translators: a bet on two given faces coming up on the next roll.
        Bet::Hop => trc!("craps bet", "Hop"),
        // Translators: a bet that 2 to 6 are all rolled before a 7.
        Bet::Small => trc!("craps bet", "Small"),
        // Translators: a bet that 8 to 12 are all rolled before a 7.
        Bet::Tall => trc!("craps bet", "Tall"),
        Bet::All => trc!("craps bet", "All"),
        Bet::Fire => trc!("craps bet", "Fire"),
        Bet::Horn => trc!("craps bet", "Horn"),
        // Translators: short for "Craps and Eleven".
        Bet::CAndE => trc!("craps bet", "C&E"),
    }
}

pub fn group_name(group: Group) -> String {
    match group {
        // Translators: Place bets on the 5, 6, 8 and 9.
        Group::Inside => trc!("craps bet", "Inside"),
        // Translators: Place bets on the 4, 5, 9 and 10.
        Group::Outside => trc!("craps bet", "Outside"),
        // Translators: Place bets on all six numbers.
        Group::Across => trc!("craps bet", "Across"),
        Group::SixAndEight | Group::FiveAndNine | Group::FourAndTen => trc!(
            "craps bet",
            "Place {first} and {second}",
            first = group.numbers()[0],
            second = group.numbers()[1]
        ),
    }
}
