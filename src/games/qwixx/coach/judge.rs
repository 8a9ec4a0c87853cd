//! Rates choices and plans: by the mean final score alone, and by the chance to win against others.

use std::sync::atomic::AtomicBool;

use super::computer;
use super::network::Network;
use super::plan::Plan;
use super::reason::Reason;
use super::solo::SoloCoach;
use crate::games::qwixx::rules::{Board, Choice, Phase, Step};

#[derive(Clone, Copy)]
pub enum Judge<'a> {
    Solo(SoloCoach<'a>),
    Contest(&'a Network),
}

/// The advised plan, and why it beats the next best one.
#[derive(Clone, Debug)]
pub struct Tip {
    pub plan: Plan,
    pub reason: Reason,
}

impl Judge<'static> {
    /// `None` if it is canceled while it waits for the solver.
    pub fn unless(board: &Board, canceled: &AtomicBool) -> Option<Self> {
        match board.is_solo() {
            true => SoloCoach::solve(board, canceled).map(Self::Solo),
            false => Some(Self::Contest(Network::for_contest(board.layout()))),
        }
    }
}

impl Judge<'_> {
    /// A smaller loss is rounding, or lies within the error of an estimate.
    pub fn least_loss(self) -> f64 {
        match self {
            Self::Solo(coach) if coach.is_exact() => 1e-4,
            Self::Solo(_) => 0.25,
            Self::Contest(_) => 0.005,
        }
    }

    /// Whether two choices that differ by so much are about as good as each other.
    pub fn is_close(self, loss: f64) -> bool {
        match self {
            Self::Solo(_) => loss < 0.5,
            Self::Contest(_) => loss < 0.01,
        }
    }

    /// Rates the player's choices. The board must hide the others' white choices.
    fn rater<'b>(self, board: &'b Board, player: usize) -> Box<dyn Fn(Choice) -> f64 + 'b>
    where
        Self: 'b,
    {
        match self {
            Self::Solo(coach) => Box::new(move |choice| coach.expected(&board.after(choice))),
            Self::Contest(network) => Box::new(computer::chances_after(network, board, player)),
        }
    }

    pub fn best(self, board: &Board, player: usize) -> Choice {
        computer::best(board, player, self.rater(board, player))
    }

    /// What a choice gives up against the best one.
    pub fn loss(self, board: &Board, choice: Choice) -> f64 {
        let rate = self.rater(board, choice.player);
        board
            .choices(choice.player)
            .map(&rate)
            .fold(f64::MIN, f64::max)
            - rate(choice)
    }

    pub fn loss_of_plan(self, board: &Board, plan: Plan) -> f64 {
        let later = Plan::next_step(board, plan.first).zip(plan.second);
        self.loss(board, plan.first) + later.map_or(0.0, |(next, second)| self.loss(&next, second))
    }

    /// The best plan that begins with a choice. One for the color step may need a pass on white first.
    pub fn plan_from(self, board: &Board, choice: Choice) -> Plan {
        match (board.phase(), choice.step) {
            (Phase::White, Step::Color) => Plan {
                first: Choice::pass(choice.player, Step::White),
                second: Some(choice),
            },
            _ => Plan {
                first: choice,
                second: Plan::next_step(board, choice).map(|next| self.best(&next, choice.player)),
            },
        }
    }

    /// Sets the advised choice against the best plan that does without it and is clearly worse.
    pub fn tip(self, board: &Board, advised: Choice) -> Tip {
        let plan = self.plan_from(board, advised);
        let mut others = Plan::all(board, advised.player);
        let (own, is_forced) = (plan.squares().next(), others.len() == 1);
        others.retain(|other| *other != plan && other.squares().all(|square| Some(square) != own));
        let losses = others
            .iter()
            .map(|other| (*other, self.loss_of_plan(board, *other)));
        let rival = losses
            .filter(|(_, loss)| !self.is_close(*loss))
            .min_by(|a, b| a.1.total_cmp(&b.1));
        let reason = match rival {
            Some((rival, _)) => Reason::between(board, plan, rival),
            None if is_forced => Reason::NoBoxFits,
            None => Reason::Close,
        };
        Tip { plan, reason }
    }
}
