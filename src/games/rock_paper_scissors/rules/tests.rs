use proptest::prelude::*;

use super::Gesture::{Paper, Rock, Scissors};
use super::*;
use crate::engine::{AnyRecord, Record};
use crate::testing::{check_laws, record, seeded};

fn against(opponent: Opponent, seed: u32) -> Record<RockPaperScissors> {
    Record::new(seed, Setup::new(opponent, true)).unwrap()
}

fn throw(record: &mut Record<RockPaperScissors>, gesture: Gesture) -> (Gesture, StrategyName) {
    match record.play(Move::throw(gesture)).unwrap()[..] {
        [Event::Thrown(round, strategy), ..] => (round.computer, strategy),
        ref other => panic!("{other:?}"),
    }
}

/// Every answer that the opponent gives, over many game numbers, after these throws.
fn answers_after(opponent: Opponent, throws: &[Gesture]) -> Vec<Gesture> {
    let answers: Vec<_> = (0..40)
        .map(|seed| {
            let mut record = against(opponent, seed);
            throws
                .iter()
                .for_each(|gesture| _ = throw(&mut record, *gesture));
            throw(&mut record, Rock).0
        })
        .collect();
    Gesture::ALL
        .into_iter()
        .filter(|gesture| answers.contains(gesture))
        .collect()
}

#[test]
fn each_gesture_beats_one_and_ties_with_itself() {
    for (player, computer) in [(Rock, Scissors), (Paper, Rock), (Scissors, Paper)] {
        assert_eq!(Round { player, computer }.outcome(), Outcome::Win);
        assert_eq!(
            Round {
                player: computer,
                computer: player
            }
            .outcome(),
            Outcome::Loss
        );
        assert_eq!(
            Round {
                player,
                computer: player
            }
            .outcome(),
            Outcome::Tie
        );
    }
}

#[test]
fn the_simple_strategies_throw_as_described() {
    assert_eq!(answers_after(Opponent::LeastUsed, &[Rock, Paper]), [Rock]);
    assert_eq!(
        answers_after(Opponent::LeastUsed, &[Rock]),
        [Rock, Scissors]
    );
    assert_eq!(
        answers_after(Opponent::MostUsed, &[Rock, Rock, Paper]),
        [Paper]
    );
    assert_eq!(
        answers_after(Opponent::MostUsed, &[Rock, Paper]),
        [Paper, Scissors]
    );
    assert_eq!(
        answers_after(Opponent::LastUsed, &[Rock, Scissors]),
        [Scissors]
    );
    assert_eq!(answers_after(Opponent::Random, &[Rock]), Gesture::ALL);
    assert_eq!(
        throw(&mut against(Opponent::LastUsed, 1), Rock).1,
        StrategyName::Random
    );
}

#[test]
fn a_given_answer_must_be_allowed_and_fit() {
    let mut game = against(Opponent::Mixed, 1).game().clone();
    let mut attempt = |computer, strategy| {
        let mv = Move::Throw {
            player: Rock,
            computer,
            strategy,
            forecast: None,
        };
        game.play(mv, &mut Chance::for_draw(0, 0)).map(drop)
    };
    assert_eq!(attempt(Some(Paper), None), Err(Error::HalfGiven));
    for name in [
        StrategyName::Cheat,
        StrategyName::LastUsed,
        StrategyName::Mastermind,
    ] {
        assert_eq!(
            attempt(Some(Paper), Some(name)),
            Err(Error::StrategyNotAllowed(name))
        );
    }
    (0..9).for_each(|_| attempt(Some(Rock), Some(StrategyName::Random)).unwrap());
    let cheat = StrategyName::Cheat;
    assert_eq!(
        attempt(Some(Rock), Some(cheat)),
        Err(Error::ThrowDoesNotFit(cheat))
    );
    assert_eq!(attempt(Some(Paper), Some(cheat)), Ok(()));
}

#[test]
fn changing_the_opponent_keeps_the_counts_and_can_stop_the_cheating() {
    let mut record = against(Opponent::Random, 1);
    throw(&mut record, Rock);
    record
        .play_line(br#"{"do":"set-opponent","opponent":"mixed","cheat":false}"#)
        .unwrap();
    assert!(
        record
            .play_line(br#"{"do":"set-opponent","opponent":"mixed","chaet":false}"#)
            .is_err()
    );
    assert!((0..300).all(|_| throw(&mut record, Rock).1 != StrategyName::Cheat));
    assert_eq!(
        Outcome::ALL
            .map(|outcome| record.game().count(outcome))
            .iter()
            .sum::<u64>(),
        301
    );
}

#[test]
fn a_forecast_must_explain_masterminds_throw() {
    let attempt = |opponent, rest: &str| {
        let line = format!(r#"{{"do":"throw","player":"rock",{rest}}}"#);
        let mut game = against(opponent, 1).game().clone();
        game.play(
            serde_json::from_str(&line).unwrap(),
            &mut Chance::for_draw(0, 0),
        )
        .map(drop)
    };
    let sound = r#""computer":"paper","strategy":"mastermind","forecast":{"expects":{"gesture":"rock","percent":45}}"#;
    assert_eq!(attempt(Opponent::Mastermind, sound), Ok(()));
    for (opponent, rest) in [
        (Opponent::Mastermind, sound.replace("paper", "rock")),
        (Opponent::Mastermind, sound.replace("45", "101")),
        (Opponent::Mastermind, r#""forecast":"guess""#.to_owned()),
        (Opponent::Random, sound.replace("mastermind", "random")),
    ] {
        assert_eq!(
            attempt(opponent, &rest),
            Err(Error::ForecastDoesNotFit),
            "{rest}"
        );
    }
}

#[test]
fn each_rivals_habit_follows_from_the_last_round() {
    let first = r#"{"do":"throw","player":"scissors","computer":"rock","strategy":"random"}"#;
    for (rival, habitual) in [
        ("boulder", Rock),
        ("tock", Paper),
        ("echo", Scissors),
        ("vesper", Rock),
        ("sly", Paper),
    ] {
        let table = record::<RockPaperScissors>(&format!(r#"{{"rival":"{rival}"}}"#), &[first]);
        let fits = |throw: &Gesture| {
            let given = (Some(*throw), Some(StrategyName::Habit));
            table
                .game()
                .answer(Rock, given, &mut Chance::for_draw(0, 0))
                .is_ok()
        };
        assert_eq!(
            Gesture::ALL.into_iter().filter(fits).collect::<Vec<_>>(),
            [habitual],
            "{rival}"
        );
    }
}

#[test]
fn a_match_goes_to_seven_wins_against_one_rival() {
    let win = r#"{"do":"throw","player":"paper","computer":"rock","strategy":"habit"}"#;
    let tie = win.replace("paper", "rock");
    let mut table = record::<RockPaperScissors>(
        r#"{"rival":"boulder"}"#,
        &[win, &tie, win, win, win, win, win],
    );
    assert_eq!((table.mode(), table.is_over()), (LADDER_MODE, false));
    assert!(
        table
            .play_line(br#"{"do":"set-opponent","opponent":"random"}"#)
            .is_err()
    );
    table.play_line(win.as_bytes()).unwrap();
    assert_eq!(
        table.state_json(false),
        json!({"wins": 7, "losses": 0, "ties": 1, "winner": "player", "over": true})
    );
    assert!(table.play_line(win.as_bytes()).is_err());
    for setup in ["{}", r#"{"rival":"sly","opponent":"mixed"}"#] {
        assert_eq!(
            RockPaperScissors::new(&serde_json::from_str(setup).unwrap()),
            Err(Error::OpponentOrRival)
        );
    }
}

#[test]
fn beating_a_rival_opens_the_next() {
    let after = |results: &[(Rival, bool)]| {
        Standing::default().with(
            results
                .iter()
                .map(|&(rival, is_won)| MatchResult { rival, is_won }),
        )
    };
    assert_eq!(after(&[(Rival::Boulder, false)]).reach(), Rival::Boulder);
    let climbed = after(&[
        (Rival::Echo, false),
        (Rival::Echo, true),
        (Rival::Boulder, true),
    ]);
    assert_eq!(
        (climbed.reach(), climbed.against(Rival::Echo)),
        (Rival::Vesper, (1, 1))
    );
    assert_eq!(
        after(&[(Rival::Mastermind, true)]).reach(),
        Rival::Mastermind
    );
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn rock_paper_scissors_keeps_the_laws_of_every_game(seed: u32) {
        check_laws::<RockPaperScissors>(&Setup::new(Opponent::Mixed, true), seed, 24);
    }

    #[test]
    fn cheat_always_wins_and_never_exceeds_a_tenth(seed: u32) {
        let (mut record, mut cheats) = (against(Opponent::Mixed, seed), 0);
        for round in 1..=400 {
            if let (answer, StrategyName::Cheat) = throw(&mut record, Scissors) {
                cheats += 1;
                prop_assert_eq!(answer, Rock);
            }
            prop_assert!(cheats * 10 <= round);
        }
        prop_assert!(cheats > 20);
    }

    #[test]
    fn the_ladder_keeps_the_laws_of_every_game(seed: u32, rival in prop::sample::select(Rival::ALL.to_vec())) {
        check_laws::<RockPaperScissors>(&Setup::ladder(rival), seed, 30);
    }
}
