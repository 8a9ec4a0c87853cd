//! What each spot is called, and how it explains itself.

use crate::engine::{Fraction, to_f64};
use crate::games::craps::coach as odds;
use crate::games::craps::coach::{Prize, Rounding};
use crate::games::craps::rules::names::spot_name;
use crate::games::craps::rules::{Bet, Craps, Error, Spot};
use crate::i18n::numbers::{percent, whole};
use crate::i18n::translate::list;

/// How the bet is won, in words. Its figures come from [`payouts`].
pub fn how_it_wins(bet: Bet) -> String {
    match bet {
        Bet::Pass => {
            tr!("Wins with the round: 7 or 11 on the come-out, or else the point before a 7.")
        }
        Bet::DontPass => tr!(
            "Wins against the round: 2 or 3 on the come-out, or else a 7 before the point. A come-out 12 returns it."
        ),
        Bet::Come => {
            tr!("Like Pass, with the next roll as its own come-out. It then moves to that number.")
        }
        Bet::DontCome => tr!(
            "Like Don’t Pass, with the next roll as its own come-out. It then moves to that number."
        ),
        Bet::PassOdds | Bet::ComeOdds => {
            tr!("Stands behind a bet that has its number, wins with it, and is paid at true odds.")
        }
        Bet::DontPassOdds | Bet::DontComeOdds => tr!(
            "Stands behind a Don’t bet that has its number, wins with it, and is paid at true odds."
        ),
        Bet::Place => tr!("The number comes before a 7. It stays up after a win."),
        Bet::Buy => tr!(
            "The number comes before a 7. It pays true odds less a commission, and stays up after a win."
        ),
        Bet::Lay => tr!(
            "A 7 comes before the number. It pays true odds less a commission, and stays up after a win."
        ),
        Bet::Big => tr!("The number comes before a 7. Placing the same number pays more."),
        Bet::Hard => {
            tr!("The number comes as a pair, before it comes any other way and before a 7.")
        }
        Bet::Field | Bet::AnySeven | Bet::AnyCraps | Bet::Single | Bet::Horn | Bet::CAndE => {
            tr!("The very next roll decides it.")
        }
    }
}

/// What the stake would win and on which totals it would lose, a line each.
pub fn payouts(spot: Spot, stake: u64, point: Option<u8>) -> String {
    let win = |prize: &Prize| {
        tr!(
            // Translators: for instance "Wins 14 on 6 (7:6)".
            "Wins {amount} on {totals} ({odds})",
            amount = prize.profit,
            totals = list(&prize.totals),
            odds = ratio(prize.rate)
        )
    };
    if spot.flat().is_some() && spot.number().or(point).is_none() {
        let on_point = |point: u8| {
            let prize = odds::prizes(spot, stake, Some(point)).pop()?;
            let points = list([point, 14 - point]);
            Some(tr!(
                "Wins {amount} with a point of {points} ({odds})",
                amount = prize.profit,
                points = points,
                odds = ratio(prize.rate)
            ))
        };
        return [4, 5, 6]
            .into_iter()
            .filter_map(on_point)
            .collect::<Vec<_>>()
            .join("\n");
    }
    let mut lines: Vec<_> = odds::prizes(spot, stake, point).iter().map(win).collect();
    lines.push(match (spot.bet(), &odds::losing_totals(spot, point)[..]) {
        (Bet::Hard, _) => tr!("Loses on 7, or on the number without a pair"),
        (_, totals) if totals.len() > 4 => tr!("Loses on any other total"),
        (_, totals) => tr!("Loses on {totals}", totals = list(totals)),
    });
    lines.join("\n")
}

/// What the spot pays, as a table prints it: "7:6".
pub fn rates(spot: Spot, point: Option<u8>) -> String {
    list(
        odds::prizes(spot, 1, point)
            .iter()
            .rev()
            .map(|prize| ratio(prize.rate)),
    )
}

pub fn ratio(rate: Fraction) -> String {
    let (to, from) = rate.into_raw();
    format!("{}:{}", whole(to), whole(from))
}

pub fn verdict(edge: f64) -> String {
    match edge {
        ..=0.0 => tr!("A fair bet: the house keeps nothing."),
        ..0.02 => tr!("One of the better bets on the table."),
        ..0.05 => tr!("A costly bet: there are better ones."),
        _ => tr!("A poor bet: it drains a bank fast."),
    }
}

pub fn rounding_warning(rounding: Rounding) -> String {
    tr!(
        "Rounding makes the house edge {edge} on this stake. Multiples of {unit} are paid in full.",
        edge = percent(to_f64(rounding.edge), 2),
        unit = rounding.unit
    )
}

/// A spot as a screen reader says it.
pub fn spot_state(game: &Craps, spot: Spot) -> String {
    let (name, stake) = (spot_name(spot), game.stake(spot));
    match stake {
        0 if game.check_open(spot).is_ok() => tr!("{spot}, no bet", spot = name),
        0 => tr!("{spot}, closed", spot = name),
        _ if spot.is_off(game.point()) => trn!(
            "{spot}, {n} chip, off",
            "{spot}, {n} chips, off",
            stake,
            spot = name
        ),
        _ if spot.is_contract(game.point()) => {
            trn!(
                "{spot}, {n} chip, must stay",
                "{spot}, {n} chips, must stay",
                stake,
                spot = name
            )
        }
        _ => trn!("{spot}, {n} chip", "{spot}, {n} chips", stake, spot = name),
    }
}

/// Why the spot is not simply open for bets, if it is not.
pub fn spot_note(game: &Craps, spot: Spot) -> String {
    let has_chips = game.stake(spot) > 0;
    match game.check_open(spot) {
        _ if has_chips && spot.is_contract(game.point()) => Error::Contract.to_string(),
        Ok(()) | Err(Error::AlreadyTraveled) if spot.is_off(game.point()) => {
            tr!("It is off until there is a point: it neither wins nor loses")
        }
        Err(Error::Over | Error::RoundDecided) | Ok(()) => String::new(),
        Err(_) if has_chips => String::new(),
        Err(reason) => reason.to_string(),
    }
}
