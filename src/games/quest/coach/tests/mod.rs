mod reasons;

use super::yardsticks::{brawler, play_out, soloist};
use super::*;
use crate::engine::{AnyRecord, Game, Record};
use crate::games::quest::rules::Setup;

fn single() -> Setup {
    Setup {
        single: true,
        ..Setup::default()
    }
}

fn regrets(record: &Record<Quest>) -> Vec<Regret> {
    Round::all(record)
        .into_iter()
        .filter_map(Round::regret)
        .collect()
}

#[test]
fn hints_one_at_a_time_are_the_whole_turn_that_the_benchmark_plays() {
    let mut record = Record::<Quest>::new(3, single()).unwrap();
    while let Some(mv) = advice(record.game()) {
        record.play(mv).unwrap();
    }
    assert!(record.game().is_won());
    assert_eq!(
        record.moves(),
        play_out(&single(), 3, best_turn, |_, _| {}).moves()
    );
    assert_eq!(regrets(&record), []);
}

#[test]
fn a_hint_is_the_same_whatever_chance_will_bring() {
    let played = play_out(&single(), 4, soloist, |_, _| {});
    // The same game so far, with other draws still to come.
    let mut twins = [4, 5, 6].map(|seed| Record::<Quest>::new(seed, single()).unwrap());
    let (mut hints_compared, mut futures_differed) = (0, 0);
    for mv in played.moves() {
        // What `auto` plays is the hint where the party is due, and otherwise the next draw.
        let [first, others @ ..] = twins.each_ref().map(|twin| {
            let mut trial = twin.truncated(twin.moves().len());
            trial.play_line(br#"{"do":"auto"}"#).unwrap();
            trial.moves().last().cloned()
        });
        let is_alike = others.iter().all(|other| *other == first);
        if twins[0].game().forced_move().is_some() {
            futures_differed += usize::from(!is_alike);
        } else {
            assert!(is_alike, "{first:?} beside {others:?}");
            hints_compared += 1;
        }
        for twin in &mut twins {
            twin.play(mv.clone()).unwrap();
        }
    }
    assert!(
        hints_compared >= 10 && futures_differed >= 2,
        "{hints_compared}, {futures_differed}"
    );
}

#[test]
fn the_review_shows_cheaper_turns_that_can_be_played() {
    let record = play_out(&single(), 1, brawler, |_, _| {});
    let regrets = regrets(&record);
    assert!(!regrets.is_empty());
    for Regret {
        round,
        paid,
        possible,
        ..
    } in regrets
    {
        let (mut trial, start) = (record.game_after(round.moves_before), round.start);
        assert_eq!((trial.fight(), trial.deeds_done()), (&start, 0));
        while *trial.phase() == Phase::Party {
            trial
                .play(advice(&trial).unwrap(), &mut Chance::for_draw(0, 0))
                .unwrap();
        }
        assert!(possible < paid);
        assert_eq!(Cost::between(&start, trial.fight()), possible);
    }
}
