mod house;

use proptest::prelude::*;

use super::Bet::*;
use super::*;
use crate::engine::Fraction;
use crate::games::craps::coach::{EVEN_STAKE, edge};
use crate::testing::{check_laws, random_record, seeded};

fn spot(bet: Bet, number: u8) -> Spot {
    Spot::new(bet, (number > 0).then_some(number)).unwrap()
}

/// A table with short words for each move, all of which must be legal.
#[derive(Clone)]
struct Play(Craps);

impl Play {
    fn at(table: Table, bank: u64) -> Self {
        Self(Craps::new(&Setup::new(table, bank)).unwrap())
    }

    fn under(house: House) -> Self {
        Self(Craps::new(&Setup::casino(10_000, house)).unwrap())
    }

    fn casino() -> Self {
        Self::at(Table::Casino, 10_000)
    }

    fn attempt(&mut self, mv: Move) -> Result<Vec<Event>, Error> {
        Ok(self.0.play(mv, &mut Chance::for_draw(0, 0))?.events)
    }

    #[track_caller]
    fn then(mut self, mv: Move) -> Self {
        self.attempt(mv).unwrap();
        self
    }

    #[track_caller]
    fn bet(self, bet: Bet, number: u8, amount: u64) -> Self {
        self.then(Move::bet(spot(bet, number), amount))
    }

    #[track_caller]
    fn dice(self, faces: [u8; 2]) -> Self {
        self.then(Move::Roll { dice: Some(faces) })
    }

    #[track_caller]
    fn roll(self, total: u8) -> Self {
        self.dice(
            Dice::all()
                .find(|dice| dice.total() == total)
                .unwrap()
                .faces(),
        )
    }

    #[track_caller]
    fn refusal(&self, mv: Move) -> Error {
        self.clone().attempt(mv).unwrap_err()
    }

    #[track_caller]
    fn bet_refusal(&self, bet: Bet, number: u8, amount: u64) -> Error {
        self.refusal(Move::bet(spot(bet, number), amount))
    }

    fn worth(&self) -> i128 {
        (self.0.bank() + self.0.on_table()).into()
    }

    fn gain(&self) -> i128 {
        self.worth() - 10_000
    }
}

#[test]
fn the_come_out_wins_loses_or_sets_the_point() {
    for total in 2..=12 {
        let game = Play::at(Table::Classic, 100).bet(Pass, 0, 10).roll(total).0;
        let expected = match total {
            7 | 11 => (110, 1, 0, None),
            2 | 3 | 12 => (90, 0, 1, None),
            _ => (90, 0, 0, Some(total)),
        };
        assert_eq!(
            (game.bank(), game.wins(), game.losses(), game.point()),
            expected
        );
    }
}

#[test]
fn the_point_wins_and_seven_loses() {
    let on_six = Play::at(Table::Classic, 100)
        .bet(Pass, 0, 10)
        .roll(6)
        .roll(11)
        .roll(2);
    assert_eq!(on_six.clone().roll(6).0.bank(), 110);
    assert_eq!(on_six.roll(7).0.bank(), 90);
}

#[test]
fn classic_has_one_bet_and_waits_for_play_again() {
    let open = Play::at(Table::Classic, 100);
    assert_eq!(open.bet_refusal(Field, 0, 1), Error::PassOnly);
    assert_eq!(
        open.bet_refusal(Pass, 0, 101),
        Error::AboveBank { bank: 100 }
    );
    assert_eq!(open.bet_refusal(Pass, 0, 0), Error::EmptyBet);
    assert_eq!(open.refusal(Move::Again {}), Error::RoundUndecided);
    let decided = open.roll(7);
    assert_eq!(decided.0.legal_moves(), [Move::Again {}]);
    let again = decided.then(Move::Again {}).0;
    assert_eq!((again.last_roll(), again.wins()), (None, 1));
    assert_eq!(
        Play::casino().roll(7).refusal(Move::Again {}),
        Error::NoRoundsAtCasino
    );
}

#[test]
fn the_session_ends_with_the_last_chip() {
    assert!(Play::at(Table::Classic, 0).0.is_over());
    let all_in = Play::at(Table::Casino, 5).bet(Pass, 0, 5);
    assert!(!all_in.0.is_over());
    assert_eq!(all_in.roll(2).refusal(Move::ROLL), Error::Over);
}

#[test]
fn limits_and_impossible_moves_are_refused() {
    let too_rich = Setup::new(Table::Casino, MAX_STAKE + 1);
    assert_eq!(Craps::new(&too_rich), Err(Error::BankTooLarge));
    let rich = Play::at(Table::Casino, MAX_STAKE)
        .bet(Big, 6, MAX_STAKE)
        .roll(6);
    assert_eq!(rich.bet_refusal(Big, 6, 1), Error::SpotFull);
    assert_eq!(
        rich.bet_refusal(Field, 0, u64::MAX),
        Error::AboveBank { bank: MAX_STAKE }
    );
    assert_eq!(
        rich.refusal(Move::Roll { dice: Some([0, 7]) }),
        Error::NoSuchFace
    );
    for (bet, number) in [
        (Place, None),
        (Place, Some(7)),
        (Hard, Some(5)),
        (Pass, Some(6)),
    ] {
        assert_eq!(Spot::new(bet, number), Err(Error::NoSuchSpot(bet)));
    }
}

#[test]
fn line_bets_need_no_point_and_come_bets_need_one() {
    assert_eq!(Play::casino().bet_refusal(Come, 0, 1), Error::NeedsPoint);
    assert_eq!(
        Play::casino().bet(Pass, 0, 1).bet_refusal(PassOdds, 0, 1),
        Error::NeedsPoint
    );
    let on_four = Play::casino().roll(4);
    assert_eq!(on_four.bet_refusal(DontPass, 0, 1), Error::PointIsOn);
    assert_eq!(on_four.bet_refusal(Come, 6, 1), Error::AlreadyTraveled);
}

#[test]
fn dont_bets_are_returned_on_a_come_out_twelve() {
    let line = Play::casino().bet(DontPass, 0, 10).roll(12).0;
    assert_eq!(
        (line.bank(), line.on_table(), line.losses()),
        (10_000, 0, 1)
    );
    let come = Play::casino().roll(4).bet(DontCome, 0, 10).roll(12).0;
    assert_eq!((come.bank(), come.on_table()), (10_000, 0));
}

#[test]
fn come_odds_are_off_on_the_come_out_but_dont_come_odds_work() {
    let behind = |flat, odds| {
        Play::casino()
            .roll(4)
            .bet(flat, 0, 10)
            .roll(6)
            .bet(odds, 6, 30)
            .roll(4)
    };
    assert_eq!(behind(Come, ComeOdds).roll(7).gain(), -10);
    assert_eq!(behind(Come, ComeOdds).roll(6).0.bank(), 10_010);
    assert_eq!(behind(Come, ComeOdds).roll(5).roll(6).gain(), 10 + 36);
    assert_eq!(behind(DontCome, DontComeOdds).roll(7).gain(), 10 + 25);
    assert_eq!(behind(DontCome, DontComeOdds).roll(6).gain(), -40);
}

#[test]
fn place_and_buy_are_off_without_a_point_and_the_rest_work() {
    for (bet, gain) in [(Place, 0), (Buy, 0), (Big, -60), (Hard, -60), (Lay, 47)] {
        assert_eq!(
            Play::casino().bet(bet, 6, 60).roll(7).gain(),
            gain,
            "{bet:?}"
        );
    }
}

#[test]
fn odds_need_their_own_flat_bet_and_have_limits() {
    let come_six = Play::casino().roll(4).bet(Come, 0, 10).roll(6);
    assert_eq!(
        come_six.bet_refusal(ComeOdds, 8, 5),
        Error::NeedsFlatBet(spot(Come, 8))
    );
    assert_eq!(
        come_six.bet_refusal(DontComeOdds, 6, 5),
        Error::NeedsFlatBet(spot(DontCome, 6))
    );
    assert_eq!(
        come_six.bet_refusal(PassOdds, 0, 5),
        Error::NeedsFlatBet(Spot::PASS)
    );
    for (point, multiple) in [(4, 3), (5, 4), (6, 5), (8, 5), (9, 4), (10, 3)] {
        let both = Play::casino()
            .bet(Pass, 0, 10)
            .bet(DontPass, 0, 10)
            .roll(point);
        let full = both
            .bet(PassOdds, 0, 10 * multiple)
            .bet(DontPassOdds, 0, 60);
        let most = 10 * multiple;
        assert_eq!(
            full.bet_refusal(PassOdds, 0, 1),
            Error::AboveOddsLimit { most }
        );
        assert_eq!(
            full.bet_refusal(DontPassOdds, 0, 1),
            Error::AboveOddsLimit { most: 60 }
        );
    }
}

#[test]
fn a_bet_on_a_number_is_decided_before_the_next_arrives() {
    for (flat, gain) in [(Come, 10), (DontCome, -10)] {
        let met = Play::casino()
            .roll(4)
            .bet(flat, 0, 10)
            .roll(6)
            .bet(flat, 0, 25)
            .roll(6);
        assert_eq!(met.0.bets().collect::<Vec<_>>(), [(spot(flat, 6), 25)]);
        assert_eq!(met.gain(), gain);
    }
}

#[test]
fn payouts_round_down_and_commission_rounds_up() {
    for (bet, number, stake, total, gain) in [
        (Place, 6, 5, 6, 5),
        (Place, 5, 4, 5, 5),
        (Buy, 4, 21, 4, 42 - 2),
        (Buy, 6, 1, 6, 0),
        (Lay, 4, 40, 7, 20 - 1),
        (Lay, 4, 41, 7, 20 - 1),
        (Lay, 4, 42, 7, 21 - 2),
        (Lay, 4, 1, 7, 0),
        (Horn, 0, 1, 2, 6),
    ] {
        let paid = Play::casino().roll(10).bet(bet, number, stake).roll(total);
        assert_eq!(paid.gain(), gain, "{stake} on {bet:?} {number}");
    }
}

#[test]
fn only_number_bets_stay_up_after_a_win() {
    let won = [(Place, 8), (Buy, 8), (Big, 8), (Hard, 8), (Lay, 4)]
        .into_iter()
        .fold(Play::casino().roll(4), |play, (bet, number)| {
            play.bet(bet, number, 10)
        })
        .dice([4, 4]);
    assert_eq!(won.0.on_table(), 50);
    assert_eq!(
        won.bet(AnySeven, 0, 1).roll(7).0.bets().collect::<Vec<_>>(),
        [(spot(Lay, 4), 10)]
    );
}

#[test]
fn contracts_stay_and_other_bets_take_their_odds_along() {
    let table = Play::casino().bet(Pass, 0, 10).bet(DontPass, 0, 10).roll(4);
    let table = table.bet(DontPassOdds, 0, 20).bet(Come, 0, 5).roll(6);
    assert_eq!(table.refusal(Move::take_down(Spot::PASS)), Error::Contract);
    assert_eq!(
        table.refusal(Move::take_down(spot(Come, 6))),
        Error::Contract
    );
    assert_eq!(
        table.refusal(Move::take_down(spot(Field, 0))),
        Error::NothingThere
    );
    assert_eq!(
        table.then(Move::take_down(spot(DontPass, 0))).0.on_table(),
        15
    );
}

/// The mean loss until the table's bets are decided, from playing every roll on the table itself.
fn mean_loss(play: &Play) -> Fraction {
    let has_line_bet = play
        .0
        .bets()
        .any(|(spot, _)| matches!(spot.bet(), Pass | DontPass));
    let ends: Vec<_> = Dice::all()
        .filter_map(|dice| {
            let next = play.clone().dice(dice.faces());
            if next.0.on_table() == 0 || next.worth() != play.worth() {
                return Some(Fraction::from_integer(play.worth() - next.worth()));
            }
            let got_its_point = has_line_bet && play.0.point().is_none();
            (got_its_point || next.0.stakes != play.0.stakes).then(|| mean_loss(&next))
        })
        .collect();
    ends.iter().copied().sum::<Fraction>() / ends.len() as i128
}

#[test]
fn every_house_edge_is_the_known_fraction() {
    for spot in Spot::all().filter(|spot| !spot.has_traveled() && spot.bet() < Small) {
        let (bet, number) = (spot.bet(), spot.number().unwrap_or(0));
        let (numerator, denominator) = match (bet, number) {
            (Pass | Come, _) => (7, 495),
            (DontPass | DontCome, _) => (3, 220),
            (PassOdds | DontPassOdds | ComeOdds | DontComeOdds, _) => (0, 1),
            (Place, 4 | 10) => (1, 15),
            (Place, 5 | 9) => (1, 25),
            (Place, _) => (1, 66),
            (Buy | Lay, 4 | 10) => (1, 60),
            (Buy | Lay, 5 | 9) => (1, 50),
            (Buy | Lay, _) => (1, 44),
            (Big, _) | (Hard, 6 | 8) => (1, 11),
            (Field, _) => (1, 18),
            (AnySeven, _) => (1, 6),
            (Single, 2 | 12) => (5, 36),
            (Horn, _) => (1, 8),
            (World, _) => (2, 15),
            (Hop, _) if number % 11 == 0 => (5, 36),
            _ => (1, 9),
        };
        let known = Fraction::new(numerator, denominator);
        assert_eq!(
            edge::<Fraction>(spot, EVEN_STAKE, &House::default(), None),
            known,
            "{spot:?}"
        );

        let fresh = Play::casino();
        match spot.flat().map(|flat| flat.bet()) {
            None if matches!(bet, Pass | DontPass) => {
                assert_eq!(mean_loss(&fresh.bet(bet, 0, 1200)) / 1200, known);
            }
            None => assert_eq!(
                mean_loss(&fresh.roll(4).bet(bet, number, 1200)) / 1200,
                known,
                "{spot:?}"
            ),
            Some(flat) => {
                for point in POINTS
                    .into_iter()
                    .filter(|point| number == 0 || number == *point)
                {
                    let table = if number == 0 {
                        fresh.clone()
                    } else {
                        fresh.clone().roll(4)
                    };
                    let alone = table.bet(flat, 0, 600).roll(point);
                    // Keep the table's own point on, so that Come odds work.
                    let alone = if alone.0.point().is_none() {
                        alone.roll(if point == 5 { 9 } else { 5 })
                    } else {
                        alone
                    };
                    assert_eq!(
                        mean_loss(&alone.clone().bet(bet, number, 1200)),
                        mean_loss(&alone)
                    );
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn craps_keeps_the_laws_of_every_game(seed: u32, table in 0..4_usize, bank in 0..200_u64) {
        let setup = House::PRESETS.get(table).map_or(Setup::new(Table::Classic, bank), |house| Setup::casino(bank, *house));
        check_laws::<Craps>(&setup, seed, 40);
    }

    #[test]
    fn chips_change_only_by_listed_payouts(seed: u32, preset in 0..3_usize) {
        let house = House::PRESETS[preset];
        let record = random_record::<Craps>(&Setup::casino(10_000, house), seed, 600);
        let mut play = Play::under(house);
        for mv in record.moves() {
            let before = play.worth();
            let listed: i64 = play.attempt(mv.clone()).unwrap().iter().map(|event| match event {
                Event::Resolved(roll) => roll.net(),
                _ => 0,
            }).sum();
            prop_assert_eq!(play.worth() - before, i128::from(listed));
            let is_orphan = |(spot, _): (Spot, u64)| spot.flat().is_some_and(|flat| play.0.stake(flat) == 0);
            prop_assert!(!play.0.bets().any(is_orphan));
        }
    }
}
