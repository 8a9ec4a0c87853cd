mod teaching;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use super::network::Network;
use super::solver::Solver;
use super::*;
use crate::engine::Level::{Easy, Hard, Normal};
use crate::engine::{AnyRecord, Game, Record};
use crate::games::qwixx::rules::{Board, Choice, Layout, Row, Rules, Setup, Step, throw};
use crate::testing::{random_record, record};

const SOLO: &str = r#"{"rules":"official","players":[{"name":"A"}]}"#;
const PERFECT_MEANS: [(Rules, &str); 3] = [
    (Rules::Official, "115.4831"),
    (Rules::Practice, "104.5816"),
    (Rules::PracticeWithFiveCrosses, "104.3886"),
];

fn play_out(rules: Rules, levels: &[Level], seed: u32) -> Board {
    let mut board = Board::new(rules, Layout::Classic, levels.len()).unwrap();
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
        let mean = SoloCoach::Perfect(Solution::shared(rules))
            .expected(&Board::new(rules, Layout::Classic, 1).unwrap());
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
    let solution = SoloCoach::Perfect(Solution::shared(Rules::Official));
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
        let solution = Solver::new(rules)
            .obtain(Some(folder.path()), &solved, &AtomicBool::new(false))
            .unwrap();
        assert_eq!(solved.load(Ordering::Relaxed) > 0, has_to_solve);
        let opening = Board::new(rules, Layout::Classic, 1).unwrap();
        assert_eq!(
            SoloCoach::Perfect(&solution).expected(&opening),
            SoloCoach::Perfect(Solution::shared(rules)).expected(&opening)
        );
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn a_review_adds_up_to_the_final_score() {
    let review = |game: &Record<Qwixx>| Review::with_spread(game, &AtomicBool::new(false)).unwrap();
    let setup: Setup = serde_json::from_str(SOLO).unwrap();
    for seed in 0..10 {
        let careless = random_record::<Qwixx>(&setup, seed, 500);
        let review = review(&careless);
        let score = f64::from(careless.game().board().score(0));
        let solo = review.solo.as_ref().unwrap();
        assert!((solo.start + solo.luck - solo.lost - score).abs() < 1e-9);
        let mean = f64::from(solo.spread.iter().sum::<i32>()) / solo.spread.len() as f64;
        assert!(
            (mean - solo.start).abs() < 2.0,
            "the spread averages {mean}"
        );
        let listed: f64 = review.mistakes.iter().map(|mistake| mistake.cost).sum();
        assert!((listed - solo.lost).abs() < 0.01);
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
            Move::Roll {
                dice: Some(_),
                own: false
            },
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
        let mut board = Board::new(Rules::Official, Layout::Classic, 2).unwrap();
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
    let mut board = Board::new(Rules::Official, Layout::Classic, 2).unwrap();
    let pass = |player, step| Choice {
        player,
        step,
        square: None,
    };
    // The first player crosses on the rival's turns alone, and the rival never does.
    for turn in 0..7 {
        board.roll([1, 1 + turn / 2, 1, 1, 1, 1].map(Some)).unwrap();
        let square = Layout::Classic
            .square(Row::Red, 2 + turn / 2)
            .filter(|_| turn % 2 == 1);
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
    let choice = computer::play_to_win(Network::for_contest(Layout::Classic), &board, 0);
    assert_eq!(board.after(choice).phase(), Phase::Over);
}

/// Practice with only the blue row left, by plain recursion over the 216 rolls that matter. It
/// shares nothing with the solver or the rules.
#[derive(Default)]
struct LastRow(std::collections::HashMap<[i32; 3], f64>);

impl LastRow {
    /// The mean points still to come, given the lowest number crossed, the crosses and the penalties.
    fn before_roll(&mut self, state @ [lowest, _, penalties]: [i32; 3]) -> f64 {
        if lowest == 2 || penalties == 4 {
            return 0.0;
        }
        if !self.0.contains_key(&state) {
            let rolls = (0..216).map(|roll| [roll % 6 + 1, roll / 6 % 6 + 1, roll / 36 + 1]);
            let mean = rolls.map(|dice| self.at_white(state, dice)).sum::<f64>() / 216.0;
            self.0.insert(state, mean);
        }
        self.0[&state]
    }

    fn at_white(&mut self, state @ [lowest, crosses, penalties]: [i32; 3], dice: [i32; 3]) -> f64 {
        let (sum, passed) = (dice[0] + dice[1], self.at_color(state, dice, true));
        if sum >= lowest {
            return passed;
        }
        passed
            .max(f64::from(crosses + 1) + self.at_color([sum, crosses + 1, penalties], dice, false))
    }

    fn at_color(
        &mut self,
        state @ [lowest, crosses, penalties]: [i32; 3],
        dice: [i32; 3],
        is_idle: bool,
    ) -> f64 {
        let pass = match is_idle {
            true => self.before_roll([lowest, crosses, penalties + 1]) - 5.0,
            false => self.before_roll(state),
        };
        let sums = [dice[0] + dice[2], dice[1] + dice[2]]
            .into_iter()
            .filter(|sum| *sum < lowest);
        sums.map(|sum| f64::from(crosses + 1) + self.before_roll([sum, crosses + 1, penalties]))
            .fold(pass, f64::max)
    }
}

#[test]
fn a_solo_review_agrees_with_plain_recursion() {
    let game = record::<Qwixx>(
        &SOLO.replace("official", "practice"),
        &[
            r#"{"do":"roll","dice":[6,6,6,6,6,6]}"#,
            r#"{"do":"white","player":0,"row":"red"}"#,
            r#"{"do":"color","row":"yellow","number":12}"#,
            r#"{"do":"roll","dice":[1,1,1,1,1,1]}"#,
            r#"{"do":"white","player":0,"row":"green"}"#,
            r#"{"do":"color"}"#,
            r#"{"do":"roll","dice":[6,6,1,1,1,5]}"#,
            r#"{"do":"white","player":0}"#,
            r#"{"do":"color"}"#,
            r#"{"do":"roll","dice":[1,1,1,1,1,6]}"#,
            r#"{"do":"white","player":0,"row":"blue"}"#,
        ],
    );
    let solution = Solution::of_practice_endgames();
    let coach = SoloCoach::Perfect(&solution);
    let (review, mistakes) = (
        SoloReview::new(coach, &game, 6),
        Mistake::all(Judge::Solo(coach), &game, 6),
    );

    let (mut plain, blank, penalized) = (LastRow::default(), [13, 0, 0], [13, 0, 1]);
    let (start, rolled) = (plain.before_roll(blank), plain.at_white(blank, [6, 6, 5]));
    let passed = plain.at_color(blank, [6, 6, 5], true);
    let (next, rolled_again) = (
        plain.before_roll(penalized),
        plain.at_white(penalized, [1, 1, 6]),
    );
    let costs = [rolled - passed, passed - (next - 5.0), rolled_again - 1.0];
    assert_eq!(costs.map(|cost| cost > 0.0), [true, true, false]);
    let assert_near =
        |found: f64, known: f64| assert!((found - known).abs() < 1e-4, "{found} is not {known}");
    assert_near(review.start, 3.0 + start);
    assert_near(review.luck, rolled - start + rolled_again - next);
    assert_near(review.lost, costs.iter().sum());
    assert_near(review.end, -1.0);
    let moments: Vec<_> = mistakes
        .iter()
        .map(|mistake| (mistake.turn, mistake.moves_before))
        .collect();
    assert_eq!(moments, [(3, 7)], "both steps of a turn are one mistake");
    assert_near(mistakes[0].cost, costs[0] + costs[1]);
}

#[test]
fn a_contest_review_finds_no_fault_with_hard_and_ends_with_the_winner() {
    for sheet in ["classic", "mixed-colors", "mixed-numbers"] {
        let setup = format!(
            r#"{{"rules":"official","sheet":"{sheet}","players":[{{"name":"A"}},{{"name":"B","computer":"easy"}}]}}"#
        );
        let mut game = record::<Qwixx>(&setup, &[]);
        while game.play_line(br#"{"do":"auto"}"#).is_ok() {}
        let review = Review::of(&game, &AtomicBool::new(false)).unwrap();
        assert_eq!(review.mistakes, [], "Easy's own mistakes are not listed");
        let chances = Vec::from_iter(review.course.iter().map(|(_, chances)| chances));
        let rolls = game.moves().iter().filter(|mv| Qwixx::is_draw(mv)).count();
        let winner = game.game().board().leaders().next().unwrap();
        assert!(
            (0.4..0.6).contains(&chances[0][0]),
            "{sheet} opens at {:?}",
            chances[0]
        );
        assert_eq!((chances.len(), chances[rolls][winner]), (rolls + 1, 1.0));
    }
}
