//! What the Qwixx pages show.

mod game;
mod lines;
mod outcome;
mod pad;
mod review;
mod sheet;
mod solving;

#[cfg(test)]
pub use game::Panel;
pub use game::QwixxModel;
pub use lines::{Advice, RatedChoice};
pub use outcome::Stage;
pub use pad::PadModel;
pub use review::ReviewModel;
pub use sheet::{BoxFace, SheetFace, SheetModel};
