//! What a good dealer does for a player: turns a word or a chip into the right amount.

use super::odds::unit;
use crate::games::craps::rules::{Bet, Craps, Move, Spot};

/// The chip, or the table's minimum if that is more, rounded up to the bet's proper unit.
pub fn step(game: &Craps, spot: Spot, chip: u64) -> u64 {
    chip.max(game.least_on(spot))
        .next_multiple_of(unit(spot, game.house(), game.point()))
}

/// What a click with this chip adds to the spot. The rules may still refuse it.
pub fn click_amount(game: &Craps, spot: Spot, chip: u64) -> u64 {
    let proper = step(game, spot, chip);
    up_to_the_limit(
        game,
        spot,
        match game.stake(spot) {
            0 if proper <= game.bank() => proper,
            0 => chip.max(game.least_on(spot)),
            _ => chip,
        },
    )
}

pub fn press(game: &Craps, spot: Spot, chip: u64) -> Move {
    Move::bet(spot, up_to_the_limit(game, spot, step(game, spot, chip)))
}

/// Takes off one step, or the whole bet if too little would be left.
pub fn reduce(game: &Craps, spot: Spot, chip: u64) -> Move {
    let amount = step(game, spot, chip);
    match game.stake(spot) >= amount + game.least_on(spot) {
        true => Move::reduce(spot, amount),
        false => Move::take_down(spot),
    }
}

/// Calls a working bet off, and one that is off working.
pub fn switch(game: &Craps, spot: Spot) -> Move {
    let is_off = game.is_off(spot);
    Move::call(
        spot,
        Some(is_off).filter(|_| is_off == game.is_off_by_default(spot)),
    )
}

fn up_to_the_limit(game: &Craps, spot: Spot, amount: u64) -> u64 {
    match game.most_on(spot).saturating_sub(game.stake(spot)) {
        0 => amount,
        room => amount.min(room),
    }
}

/// Tops up the odds behind every bet that has its number, as far as the bank goes.
pub fn full_odds(game: &Craps) -> Vec<(Spot, u64)> {
    let odds = game.in_play().iter().filter_map(Spot::odds);
    affordable(game, odds, |game, spot| {
        (game.most_on(spot) - game.stake(spot)).min(game.bank())
    })
}

/// Those of the bets that can be made now, one after the other.
pub fn affordable(
    game: &Craps,
    spots: impl Iterator<Item = Spot>,
    amount: impl Fn(&Craps, Spot) -> u64,
) -> Vec<(Spot, u64)> {
    let mut game = game.clone();
    let place = |spot| {
        let amount = amount(&game, spot);
        game.place(spot, amount).ok().map(|()| (spot, amount))
    };
    spots.filter_map(place).collect()
}

/// The cheapest bet that does not work against those on the table, if it is time for one.
pub fn hint(game: &Craps) -> Option<(Spot, u64)> {
    let has = |bet| game.in_play().iter().any(|spot| spot.bet() == bet);
    let bet = match (game.point(), has(Bet::DontPass) || has(Bet::DontCome)) {
        (None, false) => Bet::Pass,
        (None, true) => Bet::DontPass,
        (Some(_), false) => Bet::Come,
        (Some(_), true) => Bet::DontCome,
    };
    let line = Spot::new(bet, None)
        .into_iter()
        .filter(|spot| game.stake(*spot) == 0);
    full_odds(game)
        .into_iter()
        .chain(affordable(game, line, Craps::least_on))
        .next()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::record;

    const FIFTEEN: &str = r#"{"table":"casino","bank":200,"house":{"minimum":15}}"#;
    const PASS_ON_FOUR: [&str; 2] = [
        r#"{"do":"bet","on":"pass","amount":15}"#,
        r#"{"do":"roll","dice":[2,2]}"#,
    ];

    #[test]
    fn a_first_click_is_the_minimum_in_the_proper_unit_and_a_chip_stops_at_the_limit() {
        let table = record::<Craps>(FIFTEEN, &PASS_ON_FOUR);
        let click =
            |bet, number, chip| click_amount(table.game(), Spot::new(bet, number).unwrap(), chip);
        assert_eq!(
            [
                click(Bet::Place, Some(6), 5),
                click(Bet::Place, Some(5), 1),
                click(Bet::Hard, Some(8), 1),
                click(Bet::PassOdds, None, 100)
            ],
            [18, 15, 1, 45]
        );
    }

    #[test]
    fn the_hint_is_the_line_then_its_odds() {
        let hint_after = |moves| hint(record::<Craps>(FIFTEEN, &PASS_ON_FOUR[..moves]).game());
        assert_eq!(
            [0, 1, 2].map(hint_after),
            [
                Some((Spot::PASS, 15)),
                None,
                Spot::PASS.odds().zip(Some(45))
            ]
        );
    }
}
