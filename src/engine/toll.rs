//! What mistakes cost over many games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Analysis;

/// How many of the latest games are searched for a habit.
pub const HABIT_GAMES: usize = 10;
/// A habit shows in at least this many of them, and costs at least so many points a game.
const LEAST_GAMES_WITH_HABIT: usize = 3;
const LEAST_HABIT_COST: f64 = 1.0;

/// What one game's mistakes cost, in points.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Toll {
    pub lost: f64,
    /// The part of that which each habit cost.
    pub habits: BTreeMap<String, f64>,
}

impl Toll {
    pub fn of(analysis: &Analysis) -> Self {
        let mut habits = BTreeMap::new();
        for mistake in analysis.notable() {
            if let Some(habit) = mistake.habit {
                *habits.entry(habit.to_owned()).or_default() += mistake.cost;
            }
        }
        Self {
            lost: analysis.lost,
            habits,
        }
    }

    /// The key of the habit that cost most in these games, and its mean cost a game.
    pub fn costliest_habit(games: &[Self]) -> Option<(&str, f64)> {
        let mut costs = BTreeMap::<&str, Vec<f64>>::new();
        for (habit, cost) in games.iter().flat_map(|game| &game.habits) {
            costs.entry(habit).or_default().push(*cost);
        }
        costs
            .into_iter()
            .filter(|(_, costs)| costs.len() >= LEAST_GAMES_WITH_HABIT)
            .map(|(habit, costs)| (habit, costs.iter().sum::<f64>() / games.len() as f64))
            .filter(|(_, mean)| *mean >= LEAST_HABIT_COST)
            .max_by(|a, b| a.1.total_cmp(&b.1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_blunder_is_no_habit() {
        let game = |habits: &[(&str, f64)]| Toll {
            lost: 0.0,
            habits: habits
                .iter()
                .map(|(key, cost)| ((*key).into(), *cost))
                .collect(),
        };
        let mut games = vec![
            game(&[("rare", 90.0), ("often", 4.0)]),
            game(&[("often", 4.0)]),
        ];
        assert_eq!(Toll::costliest_habit(&games), None);
        games.extend([game(&[("often", 4.0)]), game(&[])]);
        assert_eq!(Toll::costliest_habit(&games), Some(("often", 3.0)));
    }
}
