use super::*;
use crate::engine::{AnyRecord, Game, Record};
use crate::games::forty_two::rules::{Card, Deck, Hand};
use crate::testing::record;

const DUEL: &str = r#"{"match":{"rounds":5,"players":[{"name":"A"},{"name":"B"}]}}"#;

/// A match in whose last round B is the last to bet, after A has staked 200 on a 40.
fn last_round() -> Record<FortyTwo> {
    let mut table = record::<FortyTwo>(DUEL, &[]);
    while table.game().progress().unwrap().round < 5 {
        let moves = match table.game().next_player() {
            Some(player) => vec![
                Move::Bet {
                    name: player.name.clone(),
                    amount: 30,
                },
                Move::Deal {
                    name: player.name.clone(),
                    cards: None,
                },
            ],
            None => vec![Move::House { cards: None }],
        };
        for mv in moves {
            table.play(mv).unwrap();
        }
    }
    for line in [
        r#"{"do":"bet","name":"A","amount":200}"#,
        r#"{"do":"deal","name":"A","cards":["KC","KD","KH","KS","AC"]}"#,
    ] {
        table.play_line(line.as_bytes()).unwrap();
    }
    table
}

/// Every hand that the deck can give, with its chance. One card stands for all of its value.
fn every_hand(hand: Hand, deck: Deck, chance: f64) -> Vec<(Hand, Deck, f64)> {
    if hand.is_complete() {
        return vec![(hand, deck, chance)];
    }
    let mut hands = Vec::new();
    for value in 8..=11 {
        let alike: Vec<Card> = deck.cards().filter(|card| card.value() == value).collect();
        if let Some(card) = alike.first() {
            let mut longer = hand.clone();
            longer.take(*card);
            let share = alike.len() as f64 / deck.len() as f64;
            hands.extend(every_hand(longer, deck.without(*card), chance * share));
        }
    }
    hands
}

#[test]
fn in_a_last_round_the_hint_agrees_with_an_exact_count() {
    let table = last_round();
    let game = table.game();
    let [rivals, own] = [0, 1].map(|seat| game.players()[seat].points as i64);
    // The chance of each pair of results: B's, and then the house's.
    let mut joint = [[0.0; 43]; 43];
    let mut house_odds = std::collections::HashMap::new();
    for (hand, deck, chance) in every_hand(Hand::default(), game.deck(), 1.0) {
        let values: Vec<_> = shoe::Shoe::of(deck).values().collect();
        let odds = house_odds.entry(values).or_insert_with(|| {
            (32..=42)
                .map(|house| to_f64(chances(house, deck)[1]))
                .collect::<Vec<_>>()
        });
        for (sum, share) in joint[usize::from(hand.result())][32..].iter_mut().zip(odds) {
            *sum += chance * *share;
        }
    }
    let exact = |stake: u64| {
        let mut wins = 0.0;
        for (result, row) in (0_i64..).zip(joint) {
            for (house, chance) in (0_i64..).zip(row) {
                let lead = own + stake as i64 * (result - house).signum()
                    - rivals
                    - 200 * (40 - house).signum();
                wins += chance * (lead.signum() + 1) as f64 / 2.0;
            }
        }
        wins
    };

    let hint = hint(game, &mut table.computer_chance()).unwrap();
    assert!(hint.choices.len() >= 4);
    for Estimate { stake, chance } in hint.choices {
        assert!(
            (chance - exact(stake)).abs() < 0.01,
            "{stake}: {chance}, not {}",
            exact(stake)
        );
    }
    let best = (10..=500).map(exact).fold(0.0, f64::max);
    assert!(
        exact(hint.best.stake) > best - 0.005,
        "{:?} misses {best}",
        hint.best
    );
}

#[test]
fn a_computers_stake_does_not_depend_on_the_cards_to_come() {
    let setup = DUEL.replace(r#""A""#, r#""A","computer":"hard""#);
    let stakes = [1, 2].map(|seed| {
        let table = Record::<FortyTwo>::new(seed, serde_json::from_str(&setup).unwrap()).unwrap();
        table.game().auto_move(&mut Chance::for_computer(0, 0))
    });
    assert!(stakes[0].is_some() && stakes[0] == stakes[1]);
}

#[test]
fn automatic_moves_play_a_match_to_its_end_and_none_is_made_in_free_play() {
    let setup = r#"{"match":{"rounds":5,"players":[{"name":"A","computer":"easy"},{"name":"B","computer":"normal"},{"name":"C","computer":"hard"}]}}"#;
    let mut table = record::<FortyTwo>(setup, &[]);
    while !table.game().is_over() {
        table.play_line(br#"{"do":"auto"}"#).unwrap();
        assert_eq!(table.open_moves(), 0, "a computer's move is final");
    }
    assert!(table.play_line(br#"{"do":"auto"}"#).is_err());
    assert!(
        record::<FortyTwo>("{}", &[])
            .play_line(br#"{"do":"auto"}"#)
            .is_err()
    );
}
