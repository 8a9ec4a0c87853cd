use std::cell::RefCell;
use std::rc::Rc;

use proptest::prelude::*;

use super::*;
use crate::engine::{AnyRecord, Listeners, Record, Session};
use crate::testing::{check_laws, random_record, record, seeded};

const KNOWN_ROUND: [&str; 7] = [
    r#"{"do":"add-player","name":"First","points":1000}"#,
    r#"{"do":"add-player","name":"Second","points":500}"#,
    r#"{"do":"bet","name":"First","amount":100}"#,
    r#"{"do":"bet","name":"Second","amount":100}"#,
    r#"{"do":"deal","name":"First","cards":["10C","8C","QC","QH","JC"]}"#,
    r#"{"do":"deal","name":"Second","cards":["8S","10H","AC","AS","9C"]}"#,
    r#"{"do":"house","cards":["10S","KS","KH","QD","10D"]}"#,
];

fn after(moves: usize) -> Record<FortyTwo> {
    record("{}", &KNOWN_ROUND[..moves])
}

#[track_caller]
fn refusal(moves: usize, line: &str) -> Error {
    let mv = serde_json::from_str(line).unwrap();
    after(moves)
        .game()
        .clone()
        .play(mv, &mut Chance::for_draw(0, 0))
        .unwrap_err()
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn cards(codes: &str) -> Vec<Card> {
    codes
        .split(' ')
        .map(|code| code.to_owned().try_into().unwrap())
        .collect()
}

#[test]
fn the_known_round_comes_out() {
    let player = |name, points, bet, result: Option<u8>| json!({"name": name, "points": points, "bet": bet, "result": result});
    let dealt = [
        player("First", 1000, 100, Some(38)),
        player("Second", 500, 100, Some(40)),
    ];
    assert_eq!(
        after(6).game().report(),
        json!({"players": dealt, "house_due": true})
    );
    let settled = [
        player("First", 900, 0, None),
        player("Second", 500, 0, None),
    ];
    assert_eq!(
        after(7).game().report(),
        json!({"players": settled, "house_due": false})
    );
    assert_eq!(after(7).game().deck(), Deck::FULL);
}

#[test]
fn a_hand_ends_at_42_or_with_a_bust_card() {
    let deal = |codes| Hand::deal(Deck::FULL, Some(&cards(codes)), &mut Chance::for_draw(0, 0));
    let exact = deal("AC AD KC QC").unwrap();
    assert_eq!((exact.result(), exact.is_bust_card(3)), (42, false));
    let longest = deal("8C 8D 8H 8S 9C AC").unwrap();
    assert_eq!((longest.result(), longest.is_bust_card(5)), (41, true));
    assert_eq!(deal("AC AD KC QC 8C"), Err(Error::HandTooLong));
    assert_eq!(deal("KC KD KH KS"), Err(Error::HandTooShort));
    assert_eq!(deal("AC AC KC QC"), Err(Error::CardGone(cards("AC")[0])));
    assert_eq!(Card::try_from("7C".to_owned()), Err(Error::NoSuchCard));
}

#[test]
fn a_fresh_deck_comes_in_the_middle_of_a_hand() {
    let kept = cards("AC AD");
    let nearly_out = Card::all()
        .filter(|card| !kept.contains(card))
        .fold(Deck::FULL, Deck::without);
    let deal = |codes| Hand::deal(nearly_out, Some(&cards(codes)), &mut Chance::for_draw(0, 0));
    assert_eq!(deal("AC AD AC 9C").unwrap().result(), 42);
    assert_eq!(deal("AC 9C AD AH"), Err(Error::CardGone(cards("9C")[0])));
}

#[test]
fn joining_betting_and_dealing_have_their_conditions() {
    for (moves, line, error) in [
        (
            1,
            r#"{"do":"add-player","name":" FIRST ","points":5}"#,
            Error::NameTaken(name("First")),
        ),
        (
            1,
            r#"{"do":"add-player","name":"New","points":0}"#,
            Error::PointsOutOfRange { most: MAX_STAKE },
        ),
        (
            1,
            r#"{"do":"add-player","name":"New","points":1000000001}"#,
            Error::PointsOutOfRange { most: MAX_STAKE },
        ),
        (
            1,
            r#"{"do":"bet","name":"First","amount":0}"#,
            Error::BetOutOfRange {
                least: 1,
                most: 1000,
            },
        ),
        (
            1,
            r#"{"do":"bet","name":"First","amount":1001}"#,
            Error::BetOutOfRange {
                least: 1,
                most: 1000,
            },
        ),
        (
            1,
            r#"{"do":"bet","name":"Second","amount":1}"#,
            Error::NoSuchPlayer(name("Second")),
        ),
        (
            1,
            r#"{"do":"deal","name":"First"}"#,
            Error::NoBet(name("First")),
        ),
        (0, r#"{"do":"house"}"#, Error::HouseIsNotDue),
        (5, r#"{"do":"house"}"#, Error::HouseIsNotDue),
        (
            5,
            r#"{"do":"deal","name":"First"}"#,
            Error::AlreadyDealt(name("First")),
        ),
        (
            5,
            r#"{"do":"cancel-bet","name":"First"}"#,
            Error::AlreadyDealt(name("First")),
        ),
        (
            5,
            r#"{"do":"remove-player","name":"First"}"#,
            Error::AlreadyDealt(name("First")),
        ),
        (
            5,
            r#"{"do":"deal","name":"Second","cards":["JC"]}"#,
            Error::CardGone(cards("JC")[0]),
        ),
        (
            6,
            r#"{"do":"add-player","name":"Late","points":5}"#,
            Error::HouseIsDue,
        ),
    ] {
        assert_eq!(refusal(moves, line), error, "{line}");
    }
}

#[test]
fn the_table_seats_twenty() {
    let mut game = FortyTwo::default();
    let seated = (0..25).filter(|number| {
        game.add_player(&name(&number.to_string()), 1, MAX_STAKE)
            .is_ok()
    });
    assert_eq!(seated.count(), MAX_PLAYERS);
}

#[test]
fn a_bet_can_be_changed_and_the_last_player_leaving_makes_the_house_due() {
    let mut table = after(5);
    table
        .play_line(br#"{"do":"bet","name":"second","amount":7}"#)
        .unwrap();
    assert_eq!(table.game().players()[1].bet, 7);
    table
        .play_line(br#"{"do":"cancel-bet","name":"Second"}"#)
        .unwrap();
    assert_eq!(table.game().players()[1].bet, 0);
    table
        .play_line(br#"{"do":"remove-player","name":"Second"}"#)
        .unwrap();
    assert!(table.game().is_house_due());
}

#[test]
fn every_listener_hears_cards_bust_result_settlement_and_removal_in_order() {
    let all_in = [
        KNOWN_ROUND[0],
        r#"{"do":"bet","name":"First","amount":1000}"#,
        KNOWN_ROUND[4],
    ];
    let mut session = Session::new(record::<FortyTwo>("{}", &all_in));
    let logs = [(); 2].map(|()| Rc::new(RefCell::new(Vec::new())));
    let mut listeners = Listeners::<FortyTwo>::default();
    for log in logs.clone() {
        listeners.add(move |events| log.borrow_mut().extend_from_slice(events));
    }
    listeners.tell(
        &session
            .play(serde_json::from_str(KNOWN_ROUND[6]).unwrap())
            .unwrap(),
    );
    let loss = Settlement {
        name: name("First"),
        is_person: true,
        verdict: Verdict::Loss,
        bet: 1000,
        result: 38,
        house_result: 40,
    };
    let mut expected = vec![Event::HandBegun(Holder::House)];
    expected.extend(
        cards("10S KS KH QD")
            .into_iter()
            .map(|card| Event::Card(Holder::House, card)),
    );
    expected.extend([
        Event::BustCard(Holder::House, cards("10D")[0]),
        Event::Result(Holder::House, 40),
        Event::Settled(loss),
        Event::Removed(name("First")),
        Event::RoundEnded,
    ]);
    assert_eq!(logs.map(|log| log.take()), [expected.clone(), expected]);
    assert!(session.record().game().players().is_empty());
}

#[test]
fn carried_points_may_pass_the_starting_limit() {
    let carry = |points| {
        let carried = vec![Carried {
            name: name("Ann"),
            points,
        }];
        FortyTwo::new(&Setup {
            match_setup: None,
            carried,
        })
    };
    assert_eq!(
        carry(2_800_000_000).unwrap().players()[0].points,
        2_800_000_000
    );
    for points in [0, MAX_CARRIED + 1] {
        assert_eq!(
            carry(points),
            Err(Error::PointsOutOfRange { most: MAX_CARRIED })
        );
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn forty_two_keeps_the_laws_of_every_game(seed: u32) {
        check_laws::<FortyTwo>(&Setup::default(), seed, 40);
    }

    #[test]
    fn points_change_only_by_settlements(seed: u32) {
        let mut game = FortyTwo::default();
        let total = |game: &FortyTwo| game.players().iter().map(|player| player.points as i64).sum::<i64>();
        for mv in random_record::<FortyTwo>(&Setup::default(), seed, 400).moves() {
            let before = total(&game);
            let events = game.play(mv.clone(), &mut Chance::for_draw(0, 0)).unwrap().events;
            let settled = |event: &Event| if let Event::Settled(settlement) = event { settlement.gain() } else { 0 };
            if !matches!(mv, Move::AddPlayer { .. } | Move::RemovePlayer { .. }) {
                prop_assert_eq!(total(&game) - before, events.iter().map(settled).sum::<i64>());
            }
            prop_assert!(game.players().iter().all(|player| player.points >= player.bet.max(1)));
        }
    }
}
