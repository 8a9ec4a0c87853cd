//! What the strategies are called.

use super::StrategyName;

pub fn strategy(name: StrategyName) -> String {
    match name {
        StrategyName::LeastUsed => trc!("strategy", "Least Used"),
        StrategyName::MostUsed => trc!("strategy", "Most Used"),
        StrategyName::LastUsed => trc!("strategy", "Last Used"),
        StrategyName::Random => trc!("strategy", "Random"),
        StrategyName::Cheat => trc!("strategy", "Cheat"),
        StrategyName::Mastermind => trc!("strategy", "Mastermind"),
        StrategyName::Habit => trc!("strategy", "Habit"),
    }
}
