//! What the Qwixx pages show.

mod game;
mod lines;
mod outcome;
mod pad;
mod review;
mod sheet;
mod solving;

pub use game::{Panel, QwixxModel};
pub use lines::{Advice, RatedChoice};
pub use outcome::Stage;
pub use pad::PadModel;
pub use review::ReviewModel;
pub use sheet::{BoxFace, SheetFace, SheetModel};
