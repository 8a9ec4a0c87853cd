//! The forms of Craps. Each gives its controller a value, or says what is wrong.

mod choice;
mod follow;
mod house;
mod lesson;
mod rule;
mod session;
mod system;
mod trip;

pub use follow::follow;
pub use lesson::lesson;
pub use session::session;
pub use system::SystemForm;
pub use trip::TripForm;
