//! What each spot is called, and how it explains itself.

use crate::engine::{Fraction, MAX_STAKE};
use crate::games::craps::coach as odds;
use crate::games::craps::coach::{Grade, Prize};
use crate::games::craps::rules::names::{group_name, spot_name};
use crate::games::craps::rules::{Bet, Craps, Error, Group, House, OddsLimit, Progress, Spot};
use crate::i18n::numbers::{percent, whole};
use crate::i18n::translate::list;

/// The heading over a spot's figures, which tells a bet on the table from one that could be made.
pub fn title(game: &Craps, spot: Spot, stake: u64) -> String {
    let name = spot_name(spot);
    match game.check_open(spot) {
        // Translators: a stake and a bet, as in "25 on Place 6".
        _ if game.stake(spot) > 0 => tr!("{stake} on {spot}", stake = stake, spot = name),
        Err(Error::RoundDecided | Error::PointIsOn) => {
            tr!("Next round: {stake} on {spot}", stake = stake, spot = name)
        }
        _ => tr!("If you bet {stake} on {spot}", stake = stake, spot = name),
    }
}

/// How the bet is won, in words. Its figures come from [`payouts`].
pub fn how_it_wins(bet: Bet) -> String {
    match bet {
        Bet::Pass => {
            tr!(
                "Wins if the round’s first roll, the come-out, is 7 or 11. Most other totals become the point, which must then come again before a 7."
            )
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
        Bet::Small | Bet::Tall | Bet::All => tr!(
            "Each of these totals comes before any 7: {totals}.",
            totals = list(bet.totals_to_collect().iter())
        ),
        Bet::Fire => {
            tr!("The shooter makes four, five or all six different points before the seven-out.")
        }
        Bet::Hop => tr!("The very next roll shows exactly these two faces."),
        Bet::Field
        | Bet::AnySeven
        | Bet::AnyCraps
        | Bet::Single
        | Bet::Horn
        | Bet::CAndE
        | Bet::World => {
            tr!("The very next roll decides it.")
        }
    }
}

/// What the stake would win and on which totals it would lose, a line each.
pub fn payouts(spot: Spot, stake: u64, house: &House, progress: Progress) -> String {
    let point = progress.point;
    if spot.bet().is_extra() {
        return payouts_without_totals(spot, stake, house);
    }
    let win = |prize: &Prize| {
        tr!(
            // Translators: for instance "Wins 14 on 6 (7:6)".
            "Wins {amount} on {totals} ({odds})",
            amount = prize.profit,
            totals = list(&prize.totals),
            odds = ratio(prize.rate)
        )
    };
    if spot.is_odds() && spot.number().or(point).is_none() {
        let on_point = |point: u8| {
            let prize =
                odds::prizes(spot, stake, house, Progress::with_point(Some(point))).pop()?;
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
    let mut lines: Vec<_> = odds::prizes(spot, stake, house, progress)
        .iter()
        .map(win)
        .collect();
    lines.push(
        match (spot.bet(), &odds::losing_totals(spot, house, progress)[..]) {
            (Bet::World, _) => tr!("Goes back on 7, and loses on any other total"),
            (Bet::Hard, _) => tr!("Loses on 7, or on the number without a pair"),
            (_, totals) if totals.len() > 4 => tr!("Loses on any other total"),
            (_, totals) => tr!("Loses on {totals}", totals = list(totals)),
        },
    );
    lines.join("\n")
}

/// For the bets that no single total wins.
fn payouts_without_totals(spot: Spot, stake: u64, house: &House) -> String {
    let line = |(prize, points): (Prize, u8)| match spot.bet() {
        Bet::Fire => trn!(
            // Translators: these are different craps points that were made, not a score.
            "Wins {amount} with {n} point ({odds})",
            "Wins {amount} with {n} points ({odds})",
            points,
            amount = prize.profit,
            odds = ratio(prize.rate)
        ),
        _ => tr!(
            // Translators: what a bet pays, as in "Wins 30 (30:1)".
            "Wins {amount} ({odds})",
            amount = prize.profit,
            odds = ratio(prize.rate)
        ),
    };
    odds::all_prizes(spot, stake, house)
        .into_iter()
        .zip(4..)
        .map(line)
        .collect::<Vec<_>>()
        .join("\n")
}

/// What the spot pays, as a table prints it: "7:6".
pub fn rates(spot: Spot, house: &House) -> String {
    let mut rates: Vec<_> = odds::all_prizes(spot, 1, house)
        .iter()
        .map(|prize| prize.rate)
        .collect();
    rates.sort_unstable();
    list(rates.into_iter().map(ratio))
}

/// What it pays and costs, in a line.
pub fn summary(spot: Spot, house: &House) -> String {
    match spot.flat() {
        Some(_) => tr!("True odds, no house edge"),
        None => tr!(
            "Pays {odds} · edge {edge}",
            odds = rates(spot, house),
            edge = percent(odds::edge(spot, odds::EVEN_STAKE, house, None), 2)
        ),
    }
}

/// What a spot pays, with its chance and edge, for a screen reader. For chips that are on it, those
/// count from `progress` on.
pub fn figures(spot: Spot, stake: u64, house: &House, progress: Progress) -> String {
    if spot.is_odds() && spot.number().or(progress.point).is_none() {
        return summary(spot, house);
    }
    let stake = if stake > 0 { stake } else { odds::EVEN_STAKE };
    let prospects: odds::Prospects = odds::prospects(spot, stake, house, progress);
    let pays = match spot.is_odds() {
        true => list(
            odds::prizes(spot, stake, house, progress)
                .iter()
                .map(|prize| ratio(prize.rate)),
        ),
        false => rates(spot, house),
    };
    let edge = prospects.mean_loss / stake as f64;
    let (chance, share) = (percent(prospects.win_chance, 1), percent(edge.abs(), 2));
    match edge < -1e-9 {
        true => tr!(
            "Pays {odds}, chance {chance}, your edge {edge}",
            odds = pays,
            chance = chance,
            edge = share
        ),
        false => tr!(
            "Pays {odds}, chance {chance}, house edge {edge}",
            odds = pays,
            chance = chance,
            edge = share
        ),
    }
}

pub fn odds_limit(limit: OddsLimit) -> String {
    match limit {
        OddsLimit::ThreeFourFive => "3-4-5×".to_owned(),
        OddsLimit::Times(times) => format!("{}×", whole(times)),
    }
}

/// The house rules, as on the sign at a table.
pub fn house_rules(house: &House) -> Vec<String> {
    let limits = match house.maximum {
        MAX_STAKE => tr!("Minimum {least}", least = house.minimum),
        most => tr!(
            "Bets from {least} to {most}",
            least = house.minimum,
            most = most
        ),
    };
    let field = (house.field_12 == 3).then(|| tr!("Triple 12"));
    [
        limits,
        // Translators: the most odds that a craps table allows, as in "Odds 10×".
        tr!("Odds {multiple}", multiple = odds_limit(house.odds)),
    ]
    .into_iter()
    .chain(field)
    .collect()
}

pub fn ratio(rate: Fraction) -> String {
    let (to, from) = rate.into_raw();
    format!("{}:{}", whole(to), whole(from))
}

pub fn verdict(grade: Grade) -> String {
    match grade {
        Grade::Fair => tr!("A fair bet: the house keeps nothing."),
        Grade::Good => tr!("One of the better bets on the table."),
        Grade::Costly => tr!("A costly bet: there are better ones."),
        Grade::Poor => tr!("A poor bet: it drains a bank fast."),
    }
}

/// Stands in for the verdict once the rolls have changed a bet's chance.
pub fn when_made(chance: f64, edge: f64) -> String {
    tr!(
        "When the bet was made, its chance was {chance} and the house edge {edge}.",
        chance = percent(chance, 1),
        edge = percent(edge, 2)
    )
}

pub fn rounding_warning(unit: u64, full_edge: f64) -> String {
    tr!(
        "Rounding costs you chips. Multiples of {unit} are paid in full, at an edge of {edge}.",
        unit = unit,
        edge = percent(full_edge, 2)
    )
}

/// A spot as a screen reader says it.
pub fn spot_state(game: &Craps, spot: Spot) -> String {
    let (name, stake) = (spot_name(spot), game.stake(spot));
    match stake {
        0 if game.check_open(spot).is_ok() => tr!("{spot}, no bet", spot = name),
        0 => tr!("{spot}, closed", spot = name),
        _ if game.is_off(spot) => trn!(
            "{spot}, {n} chip, off",
            "{spot}, {n} chips, off",
            stake,
            spot = name
        ),
        _ if game.check_free(spot).is_err() => {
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

pub fn group_state(game: &Craps, group: Group) -> String {
    let chips: u64 = group.spots().iter().map(|spot| game.stake(spot)).sum();
    trn!(
        "{spot}, {n} chip",
        "{spot}, {n} chips",
        chips,
        spot = group_name(group)
    )
}

/// Why the spot is not simply open for bets, if it is not.
pub fn spot_note(game: &Craps, spot: Spot) -> String {
    let has_chips = game.stake(spot) > 0;
    if has_chips && let Err(reason) = game.check_free(spot) {
        return reason.to_string();
    }
    match game.check_open(spot) {
        _ if game.call_on(spot) == Some(false) => {
            tr!("You have called it off: it neither wins nor loses")
        }
        Ok(()) | Err(Error::AlreadyTraveled) if game.is_off(spot) => {
            tr!("It is off until there is a point: it neither wins nor loses")
        }
        Err(Error::Over | Error::RoundDecided) | Ok(()) => String::new(),
        Err(_) if has_chips => String::new(),
        Err(reason) => reason.to_string(),
    }
}
