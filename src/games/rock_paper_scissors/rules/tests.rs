use proptest::prelude::*;

use super::Gesture::{Paper, Rock, Scissors};
use super::*;
use crate::engine::{AnyRecord, Record};
use crate::games::load;
use crate::games::rock_paper_scissors::coach::people::PEOPLE;
use crate::testing::{check_laws, seeded};

fn against(opponent: Opponent, seed: u32) -> Record<RockPaperScissors> {
    Record::new(seed, Setup::new(opponent, true)).unwrap()
}

fn throw(record: &mut Record<RockPaperScissors>, gesture: Gesture) -> (Gesture, StrategyName) {
    match record.play(Move::throw(gesture)).unwrap()[..] {
        [Event::Thrown(round, strategy)] => (round.computer, strategy),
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
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn mastermind_is_ahead_of_simple_habits_within_thirty_rounds() {
    for person in PEOPLE {
        let lead: i64 = (0..200).map(|seed| person.masterminds_lead(seed, 30)).sum();
        assert!(lead > 200, "{}: {lead} in 200 sessions", person.habit);
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn mastermind_resumes_as_it_was_even_after_forgetting() {
    let (mut live, mut chance) = (against(Opponent::Mastermind, 3), Chance::for_computer(9, 0));
    for round in 0..3100 {
        let gesture = [Rock, Rock, Paper, Scissors][chance.below(4)];
        let resumed = [999, 1999, 2000, 2001, 3050]
            .contains(&round)
            .then(|| load(&live.to_bytes()[..]).unwrap());
        let answer = throw(&mut live, gesture);
        if let Some(resumed) = resumed {
            assert_eq!(
                throw(&mut resumed.record.downcast().unwrap(), gesture),
                answer
            );
        }
    }
    assert!(live.game().recent().len() < 2000);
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
    fn masterminds_choice_does_not_depend_on_the_present_throw(seed: u32, throws in prop::collection::vec(0..3_usize, 40)) {
        let mut record = against(Opponent::Mastermind, seed);
        for index in throws {
            let answers = Gesture::ALL.map(|gesture| throw(&mut record.clone(), gesture).0);
            prop_assert_eq!(answers, [throw(&mut record, Gesture::ALL[index]).0; 3]);
        }
    }
}
