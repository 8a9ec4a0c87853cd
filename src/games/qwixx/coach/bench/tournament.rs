use std::time::Duration;

use Contender::{Computer, FewSkips, PerfectSolo};
use rayon::prelude::*;

use crate::engine::Chance;
use crate::engine::Level::{self, Easy, Hard, Normal};
use crate::engine::bench::{report, timed};
use crate::games::qwixx::coach::{SoloCoach, Solution, computer, network::Network};
use crate::games::qwixx::rules::{Board, Choice, Layout, Phase, Rules, throw};

const GAMES: u32 = 10_000;

#[derive(Clone, Copy, Debug)]
pub enum Contender {
    Computer(Level),
    /// Takes the cross that skips the fewest boxes, if that is at most one, or the given number
    /// to avoid a penalty. It locks a row whenever it can.
    FewSkips(u8),
    /// Plays its sheet as the perfect solo player would.
    PerfectSolo,
}

impl Contender {
    pub fn decide(self, board: &Board, player: usize, chance: &mut Chance) -> Choice {
        let board = &board.before_white_choices();
        match self {
            Computer(level) => computer::decide(level, board, player, chance),
            FewSkips(most) => {
                computer::best(board, player, |choice| -skipping_cost(board, choice, most))
            }
            PerfectSolo => {
                let judge = |end: &Board| Solution::shared(end.rules()).before_roll(end, player);
                computer::best(board, player, |choice| {
                    computer::look_ahead(board, choice, &judge)
                })
            }
        }
    }
}

fn skipping_cost(board: &Board, choice: Choice, most_for_penalty: u8) -> f64 {
    match choice.square {
        Some(square) if square.is_last() => -1.0,
        Some(square) => board.sheets()[choice.player].skipped_by(square) as f64,
        None if board.is_penalty_looming() => f64::from(most_for_penalty) + 0.5,
        None => 1.5,
    }
}

/// Plays one game by the official rules, and returns the board before each roll and at the end.
pub fn play(
    layout: Layout,
    players: usize,
    seed: u32,
    mut decide: impl FnMut(&Board, usize, &mut Chance) -> Choice,
) -> Vec<Board> {
    let mut board =
        Board::new(Rules::Official, layout, players).expect("a legal number of players");
    let (mut dice, mut whims) = (Chance::for_draw(seed, 0), Chance::for_computer(seed, 0));
    let mut boards = vec![board];
    while board.phase() != Phase::Over {
        board.roll(throw(&mut dice)).expect("a roll is due");
        while let Some(player) = { board.deciders().next() } {
            board = board.after(decide(&board, player, &mut whims));
        }
        boards.push(board);
    }
    boards
}

/// The share of games that a player wins outright and the share that they tie, from every seat
/// in turn.
pub fn contest(
    layout: Layout,
    players: usize,
    ours: impl Fn(&Board, usize, &mut Chance) -> Choice + Sync,
    theirs: Contender,
) -> (f64, f64) {
    let outcome = |seed: u32| {
        let seat = seed as usize % players;
        let boards = play(layout, players, seed, |board, player, chance| {
            match player == seat {
                true => ours(board, player, chance),
                false => theirs.decide(board, player, chance),
            }
        });
        let leaders: Vec<_> = boards[boards.len() - 1].leaders().collect();
        leaders.contains(&seat).then_some(leaders.len() == 1)
    };
    let outcomes: Vec<_> = (0..GAMES).into_par_iter().filter_map(outcome).collect();
    let wins = outcomes.iter().filter(|is_outright| **is_outright).count();
    let share = |count: usize| count as f64 / f64::from(GAMES);
    (share(wins), share(outcomes.len() - wins))
}

pub fn run() {
    // Solving takes all threads, so it cannot begin inside one of the games.
    Solution::shared(Rules::Official);
    println!("{GAMES} games a line; the margin is a 95% interval");
    let classic = [
        (Hard, 1, FewSkips(4)),
        (Hard, 1, PerfectSolo),
        (Hard, 1, Computer(Normal)),
        (Hard, 1, Computer(Easy)),
        (Normal, 1, Computer(Easy)),
        (Normal, 1, FewSkips(4)),
        (Hard, 2, Computer(Normal)),
        (Hard, 4, Computer(Normal)),
    ];
    let mixed = [
        (Hard, 1, FewSkips(4)),
        (Hard, 1, Computer(Normal)),
        (Normal, 1, Computer(Easy)),
    ];
    let lines = Layout::ALL.into_iter().flat_map(|layout| {
        let lines: &[_] = if layout.is_classic() {
            &classic
        } else {
            &mixed
        };
        lines.iter().map(move |line| (layout, *line))
    });
    for (layout, (level, rivals, theirs)) in lines {
        let ours = |board: &Board, player, chance: &mut Chance| {
            computer::decide(level, board, player, chance)
        };
        let (wins, ties) = contest(layout, rivals + 1, ours, theirs);
        let margin = 196.0 * (wins * (1.0 - wins) / f64::from(GAMES)).sqrt();
        let label = format!("{layout:?}: {level:?} against {rivals} × {theirs:?}");
        println!(
            "{label:52} wins {:.1}% ± {margin:.1}, ties {:.1}%",
            100.0 * wins,
            100.0 * ties
        );
    }
    for layout in [Layout::MixedColors, Layout::MixedNumbers] {
        let coach = SoloCoach::Estimate(Network::for_solo(layout).expect("a mixed sheet"));
        let games = (0..GAMES)
            .into_par_iter()
            .map(|seed| play(layout, 1, seed, |board, _, _| coach.best(board)));
        let total: i32 = games.map(|boards| boards[boards.len() - 1].score(0)).sum();
        let opening = Board::new(Rules::Official, layout, 1).expect("a solo game");
        let (mean, estimate) = (
            f64::from(total) / f64::from(GAMES),
            coach.expected(&opening),
        );
        println!("{layout:?}: Hard alone averages {mean:.1}, and expects {estimate:.1}");
    }
    report("a move by Hard among five players", hard_move_times());
}

fn hard_move_times() -> Vec<Duration> {
    let mut timings = Vec::new();
    for seed in 0..100 {
        play(Layout::Classic, 5, seed, |board, player, chance| {
            let (choice, time) = timed(|| computer::decide(Hard, board, player, chance));
            timings.push(time);
            choice
        });
    }
    timings
}
