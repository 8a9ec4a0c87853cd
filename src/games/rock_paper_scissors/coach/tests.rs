use proptest::prelude::*;

use super::people::{PEOPLE, TYPICAL, wins_match};
use super::*;
use crate::engine::{AnyRecord, Record};
use crate::games::load;
use crate::games::rock_paper_scissors::rules::Gesture::{self, Paper, Rock, Scissors};
use crate::games::rock_paper_scissors::rules::{Forecast, Opponent, Rival, Setup};
use crate::testing::seeded;

fn against_mastermind(seed: u32) -> Record<RockPaperScissors> {
    Record::new(seed, Setup::new(Opponent::Mastermind, false)).unwrap()
}

/// Throws as `parlor replay` does, and gives Mastermind's part of the saved move.
fn throw(record: &mut Record<RockPaperScissors>, gesture: Gesture) -> (Gesture, Forecast) {
    let line = serde_json::json!({"do": "throw", "player": gesture}).to_string();
    record.play_line(line.as_bytes()).unwrap();
    match record.moves().last() {
        Some(Move::Throw {
            computer: Some(throw),
            forecast: Some(forecast),
            ..
        }) => (*throw, *forecast),
        other => panic!("{other:?}"),
    }
}

#[test]
fn mastermind_expects_a_second_step_the_same_way_from_the_third_throw_on() {
    for (throws, next) in [
        ([Rock, Paper], Scissors),
        ([Paper, Rock], Scissors),
        ([Rock, Scissors], Paper),
    ] {
        let mut record = against_mastermind(1);
        assert_eq!(throw(&mut record, throws[0]).1, Forecast::Guess);
        throw(&mut record, throws[1]);
        let (answer, forecast) = throw(&mut record, Rock);
        assert_eq!(answer, next.beaten_by());
        assert!(
            matches!(forecast, Forecast::Expects { gesture, percent: 40..=50 } if gesture == next),
            "{forecast:?}"
        );
    }
}

#[test]
fn mastermind_is_about_as_sure_as_it_is_right() {
    let courses = (0..4).map(|seed| TYPICAL.face_mastermind(seed, 40));
    let forecasts: Vec<_> = courses.flat_map(|course| course.forecasts).collect();
    let sure: f64 = forecasts
        .iter()
        .map(|(percent, _)| f64::from(*percent) / 100.0)
        .sum();
    let right = forecasts.iter().filter(|(_, is_right)| *is_right).count() as f64;
    assert!(
        (sure - right).abs() < 0.15 * forecasts.len() as f64,
        "{sure} and {right}"
    );
}

#[test]
fn replaying_learns_each_round_only_once() {
    let mut record = against_mastermind(1);
    for _ in 0..120 {
        throw(&mut record, Rock);
    }
    assert!(has_much_to_learn(record.game(), &mut Notebook::default()));
    assert!(!has_much_to_learn(record.game(), &mut study(record.game())));
    let recent = record.game().recent().to_vec();
    assert_eq!(record.notebook().open::<Mind>().unlearned(&recent), 1);
}

#[test]
fn knowing_a_rivals_habit_wins_and_throwing_at_random_is_even() {
    for rival in &Rival::ALL[..5] {
        let wins = |knows| {
            (0..200)
                .filter(|seed| wins_match(*rival, knows, *seed))
                .count()
        };
        assert!(
            wins(true) >= 180 && (75..=125).contains(&wins(false)),
            "{rival:?}"
        );
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn mastermind_is_ahead_of_simple_habits_within_thirty_rounds() {
    for person in PEOPLE.into_iter().chain([TYPICAL]) {
        let lead: i64 = (0..200)
            .map(|seed| person.face_mastermind(seed, 30).leads[29])
            .sum();
        assert!(lead > 400, "{person}: {lead} in 200 sessions");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn mastermind_resumes_as_it_was_even_after_forgetting() {
    let (mut live, mut chance) = (against_mastermind(3), Chance::for_computer(9, 0));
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
    #![proptest_config(seeded(3))]

    #[test]
    fn mastermind_throws_what_beats_its_forecast_whatever_the_present_throw(seed: u32, throws in prop::collection::vec(0..3_usize, 14)) {
        let mut record = against_mastermind(seed);
        for index in throws {
            let answers = Gesture::ALL.map(|gesture| throw(&mut record.clone(), gesture));
            let (answer, forecast) = throw(&mut record, Gesture::ALL[index]);
            prop_assert_eq!(answers, [(answer, forecast); 3]);
            if let Forecast::Expects { gesture, .. } = forecast {
                prop_assert_eq!(answer, gesture.beaten_by());
            }
        }
    }
}
