//! The reasons, the rule of thumb and the habits.

use std::collections::HashSet;

use super::*;
use crate::engine::{Described, HABIT_GAMES, Toll};
use crate::games::qwixx::coach::pupils::{PLANTED, Pupil};
use crate::games::qwixx::rules::{LAST_PLACE, Mark, Phase, Square};

/// A plan as the rules play it, without the coach's help.
struct Played {
    player: usize,
    /// Each choice, with the boards before and after it.
    steps: Vec<(Board, Choice, Board)>,
}

impl Played {
    fn new(mut board: Board, plan: Plan) -> Self {
        let step = |choice| {
            board.check(choice).unwrap();
            let before = board;
            board = board.after(choice).after_white_passes();
            (before, choice, board)
        };
        Self {
            player: plan.first.player,
            steps: plan.choices().map(step).collect(),
        }
    }

    fn end(&self) -> Board {
        self.steps.last().unwrap().2
    }

    fn is_over(&self) -> bool {
        self.end().phase() == Phase::Over
    }

    fn squares(&self) -> Vec<Square> {
        self.steps.iter().filter_map(|step| step.1.square).collect()
    }

    fn is_penalized(&self) -> bool {
        let penalties = |board: Board| board.sheets()[self.player].penalties();
        penalties(self.end()) > penalties(self.steps[0].0)
    }

    fn locks(&self) -> bool {
        self.end().rules().has_locks() && self.squares().iter().any(|square| square.is_last())
    }

    /// Whether it makes the cross and the other plan does not, with every figure as stated.
    fn alone_makes(&self, cross: &Cross, other: &Self) -> bool {
        let Some((before, _, after)) = self
            .steps
            .iter()
            .find(|step| step.1.square == Some(cross.square))
        else {
            return false;
        };
        let row = || before.layout().squares(cross.square.row());
        let is_given_up = |square: &Square| {
            let was_free = !matches!(
                before.mark(self.player, *square),
                Mark::Lost | Mark::Crossed
            );
            was_free && square.place() < cross.square.place()
        };
        let skipped = Vec::from_iter(row().filter(is_given_up));
        let earlier = row().filter(|square| before.mark(self.player, *square) == Mark::Crossed);
        !other.squares().contains(&cross.square)
            && cross.skipped == skipped
            && usize::from(cross.ways()) == rolls_of(&skipped)
            && cross.points == after.score(self.player) - before.score(self.player)
            && cross.earlier == earlier.count()
    }
}

fn rolls_of(squares: &[Square]) -> usize {
    let sums = (1..=6).flat_map(|first| (1..=6).map(move |second| first + second));
    sums.filter(|sum| squares.iter().any(|square| square.number() == *sum))
        .count()
}

fn is_true(reason: &Reason, good: &Played, bad: &Played) -> bool {
    let (ours, theirs) = (
        |cross| good.alone_makes(cross, bad),
        |cross| bad.alone_makes(cross, good),
    );
    let ends_sooner = bad.is_over() && !good.is_over();
    let extra = good.squares().len() as i32 - bad.squares().len() as i32;
    let can_lock = |plan: &Played, row| {
        let last = plan.end().layout().square_at(row, LAST_PLACE);
        plan.end().sheets()[plan.player].crosses(row)
            + plan.end().skipped(plan.player, last).count()
            >= 5
    };
    match reason {
        Reason::EndsTooSoon(None) => ends_sooner && bad.end().sheets()[bad.player].penalties() == 4,
        Reason::EndsTooSoon(Some(cross)) => ends_sooner && theirs(cross) && cross.square.is_last(),
        Reason::EndsInTheLead => {
            good.is_over() && !bad.is_over() && good.end().leaders().eq([good.player])
        }
        Reason::Locks(cross) => {
            ours(cross) && cross.square.is_last() && good.locks() && !bad.locks()
        }
        Reason::LocksTooSoon(cross) => {
            theirs(cross) && cross.square.is_last() && bad.locks() && !good.locks()
        }
        Reason::SkipsTooMuch(cross) => theirs(cross) && cross.ways() > 0,
        Reason::BothSkip(crosses) => crosses
            .iter()
            .all(|cross| theirs(cross) && cross.ways() > 0),
        Reason::WorseThanPenalty(cross) => theirs(cross) && cross.ways() > 0 && good.is_penalized(),
        Reason::SkipsLess { better, worse } => {
            ours(better) && theirs(worse) && better.ways() < worse.ways()
        }
        Reason::AddsCross(cross) => ours(cross) && extra > 0,
        Reason::AvoidsPenalty(cross) => ours(cross) && bad.is_penalized() && !good.is_penalized(),
        Reason::TwoCrosses { better, worse } => {
            better.iter().all(ours) && theirs(worse) && extra == 1
        }
        Reason::ScoresMore { better, worse } => {
            ours(better)
                && theirs(worse)
                && better.points > worse.points
                && better.earlier > worse.earlier
        }
        Reason::Rarer { better, worse } => {
            ours(better)
                && theirs(worse)
                && rolls_of(&[better.square]) < rolls_of(&[worse.square])
                && [better, worse]
                    .iter()
                    .all(|cross| usize::from(cross.square.ways()) == rolls_of(&[cross.square]))
        }
        Reason::MoreRoom { better, worse } => {
            ours(better)
                && theirs(worse)
                && better.square.row() != worse.square.row()
                && better.square.place() < worse.square.place()
        }
        Reason::LosesLock(cross) => {
            theirs(cross)
                && can_lock(good, cross.square.row())
                && !can_lock(bad, cross.square.row())
        }
        Reason::SparesLongerRow { better, worse } => {
            ours(better)
                && theirs(worse)
                && worse.earlier > better.earlier
                && !worse.skipped.is_empty()
        }
        Reason::Subtle => true,
        Reason::NoBoxFits | Reason::Close => false,
    }
}

/// Every position of some games in which a player has a choice.
fn positions(rules: Rules, layout: Layout, players: usize) -> Vec<(Board, usize)> {
    let mut positions = Vec::new();
    for seed in 0..4 {
        let mut board = Board::new(rules, layout, players).unwrap();
        let (mut dice, mut whims) = (Chance::for_draw(seed, 0), Chance::for_computer(seed, 0));
        while board.roll(throw(&mut dice)).is_ok() {
            while let Some(player) = { board.deciders().next() } {
                positions.push((board.before_white_choices(), player));
                board = board.after(match players {
                    1 if seed > 0 => thumb::choose(&board),
                    _ => computer::decide(Normal, &board, player, &mut whims),
                });
            }
        }
    }
    positions
}

#[test]
fn no_reason_is_false_whichever_two_plans_it_compares() {
    let official = Layout::ALL
        .into_iter()
        .flat_map(|layout| [1, 3].map(|players| (Rules::Official, layout, players)));
    let practice =
        [Rules::Practice, Rules::PracticeWithFiveCrosses].map(|rules| (rules, Layout::Classic, 1));
    let mut kinds = HashSet::new();
    for (board, player) in official
        .chain(practice)
        .flat_map(|(rules, layout, players)| positions(rules, layout, players))
    {
        let plans = Vec::from_iter(
            Plan::all(&board, player)
                .into_iter()
                .map(|plan| (plan, Played::new(board, plan))),
        );
        for (place, (better, good)) in plans.iter().enumerate() {
            for (worse, bad) in plans.iter().skip(place % 3).step_by(3) {
                let reason = Reason::between(&board, *better, *worse);
                assert!(
                    is_true(&reason, good, bad),
                    "{reason:?} for {better:?} over {worse:?} on {board:?}"
                );
                kinds.insert(std::mem::discriminant(&reason));
            }
        }
    }
    assert_eq!(
        kinds.len(),
        17,
        "every kind that compares two plans has come up"
    );
}

#[test]
fn a_hint_compares_with_a_worse_plan_unless_all_are_close_or_there_is_none() {
    for (layout, players) in [(Layout::MixedNumbers, 1), (Layout::Classic, 2)] {
        for (board, player) in positions(Rules::Official, layout, players)
            .into_iter()
            .step_by(7)
        {
            let judge = Judge::unless(&board, &AtomicBool::new(false)).unwrap();
            let Tip { plan, reason } = judge.tip(&board, judge.best(&board, player));
            let good = Played::new(board, plan);
            let mut others = Plan::all(&board, player);
            others.retain(|other| *other != plan);
            let is_worse = |other: &Plan| !judge.is_close(judge.loss_of_plan(&board, *other));
            let keeps_cross = |other: &Plan| {
                other
                    .squares()
                    .any(|square| Some(square) == plan.squares().next())
            };
            assert!(
                match reason {
                    Reason::NoBoxFits => others.is_empty() && good.squares().is_empty(),
                    Reason::Close => others.iter().any(|other| !is_worse(other)),
                    _ => others.iter().any(|other| is_worse(other)
                        && !keeps_cross(other)
                        && is_true(&reason, &good, &Played::new(board, *other))),
                },
                "{reason:?} on {board:?}"
            );
        }
    }
}

#[test]
fn the_rule_of_thumb_goes_by_the_ways_to_roll_what_is_skipped() {
    let advice = |moves: &[&str]| {
        let board = *record::<Qwixx>(SOLO, moves).game().board();
        let (choice, clause) = thumb::advise(&board);
        (
            choice.square.map(|square| {
                (
                    square.row(),
                    square.number(),
                    thumb::cost(&board, 0, square),
                )
            }),
            clause,
        )
    };
    let [cheap, dear, hopeless] = ["2,1,6,6,1,1", "3,3,2,6,1,1", "3,4,4,4,3,3"]
        .map(|dice| format!(r#"{{"do":"roll","dice":[{dice}]}}"#));
    assert_eq!(
        advice(&[&cheap]),
        (Some((Row::Red, 3, 1)), thumb::Clause::Cheap)
    );
    assert_eq!(
        advice(&[&dear]),
        (Some((Row::Red, 5, 6)), thumb::Clause::CheapestOfTurn)
    );
    assert_eq!(advice(&[&hopeless]), (None, thumb::Clause::Penalty));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn the_rule_of_thumb_averages_at_least_104() {
    let scores = (0..5000).map(|seed| {
        Pupil::RuleOfThumb
            .play(&Setup::solo(), seed)
            .game()
            .board()
            .score(0)
    });
    assert!(scores.sum::<i32>() >= 104 * 5000);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn a_planted_habit_is_named_and_perfect_play_has_none() {
    for habit in PLANTED.map(Some).into_iter().chain([None]) {
        let toll = |seed| {
            let game = Pupil::Habitual(habit, 0.0).play(&Setup::solo(), seed);
            Toll::of(
                &Qwixx::ANALYST
                    .unwrap()
                    .analyze(&game, &AtomicBool::new(false))
                    .unwrap(),
            )
        };
        let tolls = Vec::from_iter((0..10 * HABIT_GAMES as u32).map(toll));
        let named = tolls
            .chunks(HABIT_GAMES)
            .map(|run| Toll::costliest_habit(run).map(|(key, _)| key));
        let right = named
            .filter(|named| *named == habit.map(Habit::key))
            .count();
        assert!(
            right >= if habit.is_some() { 9 } else { 10 },
            "{habit:?}: {right}"
        );
    }
}
