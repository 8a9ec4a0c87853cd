use super::yardsticks::{brawler, play_out, soloist};
use super::*;
use crate::engine::{Game, Record};
use crate::games::skirmish::quest::rules::{Event, Setup};

fn single() -> Setup {
    Setup {
        single: true,
        ..Setup::default()
    }
}

fn rounds_of(record: &Record<Quest>) -> Vec<(Fight, Fight)> {
    let round = |event| match event {
        Event::RoundEnded { start, end } => Some((*start, *end)),
        _ => None,
    };
    record.events().filter_map(round).collect()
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
    assert_eq!(review(&rounds_of(&record)), []);
}

#[test]
fn a_hint_is_the_same_whatever_chance_will_bring() {
    let played = play_out(&single(), 4, soloist, |_, _| {});
    let hints = [4, 5].map(|seed| {
        let mut record = Record::<Quest>::new(seed, single()).unwrap();
        played.moves()[..3]
            .iter()
            .for_each(|mv| drop(record.play(mv.clone()).unwrap()));
        record
            .game()
            .auto_move(&mut record.computer_chance())
            .unwrap()
    });
    assert!(hints[0] == hints[1] && played.game_after(3).legal_moves().contains(&hints[0]));
}

#[test]
fn the_review_shows_cheaper_turns_that_can_be_played() {
    let record = play_out(&single(), 1, brawler, |_, _| {});
    let regrets = review(&rounds_of(&record));
    assert!(!regrets.is_empty());
    for Regret {
        start,
        paid,
        possible,
    } in regrets
    {
        let mut trial = record.game().rewound(&start);
        while *trial.phase() == Phase::Party {
            trial
                .play(advice(&trial).unwrap(), &mut Chance::for_draw(0, 0))
                .unwrap();
        }
        assert!(possible < paid);
        assert_eq!(Cost::between(&start, trial.fight()), possible);
    }
}
