use std::sync::atomic::{AtomicUsize, Ordering};

use super::network::Network;
use super::*;
use crate::engine::{AnyRecord, Game, Record};
use crate::games::qwixx::rules::Level::{Easy, Hard, Normal};
use crate::games::qwixx::rules::{Board, Choice, Row, Rules, Setup, Step, throw};
use crate::testing::{random_record, record};

const SOLO: &str = r#"{"rules":"official","players":[{"name":"A"}]}"#;
const PERFECT_MEANS: [(Rules, &str); 3] = [
    (Rules::Official, "115.4831"),
    (Rules::Practice, "104.5816"),
    (Rules::PracticeWithFiveCrosses, "104.3886"),
];

fn play_out(rules: Rules, levels: &[Level], seed: u32) -> Board {
    let mut board = Board::new(rules, levels.len()).unwrap();
    let (mut dice, mut whims) = (Chance::for_draw(seed, 0), Chance::for_computer(seed, 0));
    while board.roll(throw(&mut dice)).is_ok() {
        while let Some(player) = { board.deciders().next() } {
            let choice = computer::decide(levels[player], &board, player, &mut whims);
            board.check(choice).unwrap();
            board = board.after(choice);
        }
    }
    board
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn the_solver_gives_the_known_means_and_its_play_averages_them() {
    const GAMES: u32 = 20_000;
    for (rules, known) in PERFECT_MEANS {
        let mean = Solution::shared(rules).expected(&Board::new(rules, 1).unwrap());
        assert_eq!(format!("{mean:.4}"), known);
        assert_eq!(Solution::progress(rules), None);

        let gaps = (0..GAMES).map(|seed| f64::from(play_out(rules, &[Hard], seed).score(0)) - mean);
        let (sum, squares) = gaps.fold((0.0, 0.0), |(sum, squares), gap| {
            (sum + gap, squares + gap * gap)
        });
        assert!(
            sum.abs() < 3.0 * squares.sqrt(),
            "{rules:?}: off by {}",
            sum / f64::from(GAMES)
        );
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn the_table_agrees_with_trying_every_roll_by_the_rules() {
    let solution = Solution::shared(Rules::Official);
    for seed in 0..6 {
        let mut game = Record::<Qwixx>::new(seed, serde_json::from_str(SOLO).unwrap()).unwrap();
        for _ in 0..3 * (3 + 4 * seed) {
            let _ = game.play_line(br#"{"do":"auto"}"#);
        }
        let board = *game.game().board();
        let after_roll = |roll: u32| {
            let mut board = board;
            let _ = board
                .roll([0, 1, 2, 3, 4, 5].map(|die| Some((roll / 6_u32.pow(die) % 6) as u8 + 1)));
            solution.expected(&board)
        };
        let mean = (0..46_656).map(after_roll).sum::<f64>() / 46_656.0;
        assert!((mean - solution.expected(&board)).abs() < 1e-4, "{board:?}");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn a_damaged_cache_is_rebuilt_and_then_used() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), Rules::Official);
    std::fs::write(folder.path().join("qwixx-official.table"), "nonsense").unwrap();
    for has_to_solve in [true, false] {
        let solved = AtomicUsize::new(0);
        let solution = Solution::obtain(rules, Some(folder.path()), &solved);
        assert_eq!(solved.load(Ordering::Relaxed) > 0, has_to_solve);
        let opening = Board::new(rules, 1).unwrap();
        assert_eq!(
            solution.expected(&opening),
            Solution::shared(rules).expected(&opening)
        );
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn a_review_adds_up_to_the_final_score() {
    let solution = Solution::shared(Rules::Official);
    let review =
        |game: &Record<Qwixx>| Review::new(solution, *game.opening().board(), game.events());
    let setup: Setup = serde_json::from_str(SOLO).unwrap();
    for seed in 0..50 {
        let careless = random_record::<Qwixx>(&setup, seed, 500);
        let review = review(&careless);
        let score = f64::from(careless.game().board().score(0));
        assert!((review.start + review.luck - review.lost_to_mistakes() - score).abs() < 1e-9);
        assert!(review.mistakes.is_sorted_by(|a, b| a.cost >= b.cost));
        assert_ne!(review.mistakes[0].made, review.mistakes[0].best);
    }

    let mut perfect = record::<Qwixx>(SOLO, &[]);
    while perfect.play_line(br#"{"do":"auto"}"#).is_ok() {}
    assert_eq!(review(&perfect).mistakes, []);
    let state = perfect.state_json(true);
    assert_eq!(
        state["expected"].as_f64(),
        state["players"][0]["score"].as_f64()
    );
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn each_level_clearly_beats_the_one_below() {
    for (better, worse) in [(Hard, Normal), (Normal, Easy)] {
        let wins = (0..1000).filter(|seed| {
            let seat = *seed as usize % 2;
            let mut levels = [worse; 2];
            levels[seat] = better;
            play_out(Rules::Official, &levels, *seed)
                .leaders()
                .eq([seat])
        });
        let wins = wins.count();
        assert!(wins > 560, "{better:?} won {wins} of 1,000");
    }
}

#[test]
fn auto_plays_a_contest_to_its_end_lowest_seat_first() {
    let players =
        r#"[{"name":"A"},{"name":"B","computer":"easy"},{"name":"C","computer":"normal"}]"#;
    let setup = format!(r#"{{"rules":"official","players":{players}}}"#);
    let mut game = record::<Qwixx>(&setup, &[r#"{"do":"auto"}"#; 4]);
    assert!(matches!(
        game.moves(),
        [
            Move::Roll { dice: Some(_) },
            Move::White { player: 0, .. },
            Move::White { player: 1, .. },
            Move::White { player: 2, .. }
        ]
    ));
    while game.play_line(br#"{"do":"auto"}"#).is_ok() {}
    assert!(game.game().is_over());
    assert_eq!(game.state_json(true).get("expected"), None);
}

#[test]
fn no_computer_sees_the_others_white_choices() {
    for seed in 0..8 {
        let mut board = Board::new(Rules::Official, 2).unwrap();
        let mut dice = Chance::for_draw(seed, 0);
        while board.roll(throw(&mut dice)).is_ok() {
            for level in [Easy, Normal, Hard] {
                let decide =
                    |board| computer::decide(level, &board, 1, &mut Chance::for_computer(seed, 0));
                let blind = decide(board);
                assert!(
                    board
                        .choices(0)
                        .all(|seen| decide(board.after(seen)) == blind)
                );
            }
            while let Some(player) = { board.deciders().next() } {
                board = board.after(computer::decide(Normal, &board, player, &mut dice));
            }
        }
    }
}

#[test]
fn hard_takes_a_fourth_penalty_to_end_a_game_that_it_leads() {
    let mut board = Board::new(Rules::Official, 2).unwrap();
    let pass = |player, step| Choice {
        player,
        step,
        square: None,
    };
    // The first player crosses on the rival's turns alone, and the rival never does.
    for turn in 0..7 {
        board.roll([1, 1 + turn / 2, 1, 1, 1, 1].map(Some)).unwrap();
        let square = Row::Red.square(2 + turn / 2).filter(|_| turn % 2 == 1);
        board = board.after(Choice {
            player: 0,
            step: Step::White,
            square,
        });
        board = board.after(pass(1, Step::White));
        if turn < 6 {
            board = board.after(pass(board.active(), Step::Color));
        }
    }
    assert_eq!([board.score(0), board.score(1)], [-9, -15]);
    assert!(board.choices(0).count() > 1);
    let choice = computer::play_to_win(Network::trained(), &board, 0);
    assert_eq!(board.after(choice).phase(), Phase::Over);
}
