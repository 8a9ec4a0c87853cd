//! Lifetime figures and the history.

mod charts;
mod coaching;
mod controller;
mod deleting;
mod dice;
mod fairness;
mod figures;
mod history_row;
mod improvement;
mod lifetime;
mod model;
mod past_game;
mod regulars;
mod regulars_grid;
mod view;

pub use controller::Statistics;
pub use view::SEARCH_KEYS;
