//! What a good dealer does for a player: turns a word or a chip into the right amount.

use super::odds::unit;
use crate::games::craps::rules::{Bet, BetResult, Craps, Group, Move, Outcome, Resolution, Spot};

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

/// What dealers call one unit: 5 chips, or as many more as are paid in full, which makes 6 on the
/// 6 and 8. The small bets in the middle of the table go by their proper unit alone.
fn one_unit(game: &Craps, spot: Spot) -> u64 {
    let least: u64 = if spot.bet().has_table_limits() || spot.is_odds() {
        5
    } else {
        1
    };
    least.next_multiple_of(unit(spot, game.house(), game.point()))
}

/// Adds one unit, or as much less as leaves an amount that is paid in full.
pub fn press(game: &Craps, spot: Spot) -> Move {
    let (stake, one) = (game.stake(spot), one_unit(game, spot));
    let amount = match stake {
        0 => step(game, spot, one),
        _ => one - stake % unit(spot, game.house(), game.point()),
    };
    Move::bet(spot, up_to_the_limit(game, spot, amount))
}

/// Takes off one unit, or the whole bet if too little would be left.
pub fn reduce(game: &Craps, spot: Spot) -> Move {
    let amount = one_unit(game, spot);
    match game.stake(spot) >= amount + game.least_on(spot) {
        true => Move::reduce(spot, amount),
        false => Move::take_down(spot),
    }
}

/// What "66 inside" puts on each number, with this chip chosen.
pub fn group_bet(game: &Craps, group: Group, chip: u64) -> Vec<(Spot, u64)> {
    let bet = |spot| (spot, up_to_the_limit(game, spot, step(game, spot, chip)));
    group.spots().iter().map(bet).collect()
}

/// Calls off every bet that can be, until further notice.
pub fn all_off(game: &Craps) -> Vec<Move> {
    let bets = game
        .in_play()
        .iter()
        .filter(|spot| spot.bet().can_be_called());
    bets.filter(|spot| game.call_on(*spot) != Some(false))
        .map(|spot| Move::call(spot, Some(false)))
        .collect()
}

pub fn all_working(game: &Craps) -> Vec<Move> {
    let off = game.in_play().iter().filter(|spot| game.is_off(*spot));
    off.map(|spot| switch(game, spot)).collect()
}

/// The Pass and Don't Pass bets that this roll has given back, which a player at a real table leaves up.
pub fn line_to_keep(roll: &Resolution) -> Vec<(Spot, u64)> {
    let is_kept = |result: &&BetResult| {
        matches!(result.spot.bet(), Bet::Pass | Bet::DontPass) && result.outcome != Outcome::Loses
    };
    let kept = roll.results.iter().filter(is_kept);
    kept.map(|result| (result.spot, result.stake)).collect()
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
    fn groups_cost_what_dealers_ask_for_them() {
        let table = record::<Craps>(FIFTEEN, &[]);
        let total = |group, chip| {
            group_bet(table.game(), group, chip)
                .iter()
                .map(|bet| bet.1)
                .sum::<u64>()
        };
        let groups = [Group::Inside, Group::Outside, Group::Across];
        assert_eq!(groups.map(|group| total(group, 5)), [66, 60, 96]);
        assert_eq!(groups.map(|group| total(group, 25)), [110, 100, 160]);
    }

    #[test]
    fn a_bet_is_pressed_and_reduced_by_one_unit() {
        let six = Spot::new(Bet::Place, Some(6)).unwrap();
        for (stake, pressed, reduced) in
            [(18, 6, Move::take_down(six)), (23, 1, Move::reduce(six, 6))]
        {
            let mut game = record::<Craps>(FIFTEEN, &[]).game().clone();
            game.place(six, stake).unwrap();
            assert_eq!(
                [press(&game, six), reduce(&game, six)],
                [Move::bet(six, pressed), reduced]
            );
        }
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
