//! The pages that belong to no one game.

mod frame;
mod history_row;
mod home;
mod lifetime;
mod review;
mod statistics;
mod tile;

pub use frame::Frame;
pub use home::HomeView;
pub use review::ReviewView;
pub use statistics::StatisticsView;
