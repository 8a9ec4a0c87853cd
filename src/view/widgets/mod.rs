//! Building blocks that any game's page can use, also from Blueprint.

mod board;
mod canvas;
mod die;
mod felt;
mod figure;
mod log;
pub mod motion;

use glib::types::StaticTypeExt;

pub use board::Board;
pub use canvas::{Canvas, Pose};
pub use die::Die;
pub use felt::Felt;
pub use figure::Figure;
pub use log::LogView;

pub(super) fn register() {
    crate::model::Stage::ensure_type();
    Board::ensure_type();
    Canvas::ensure_type();
    Die::ensure_type();
    Felt::ensure_type();
    Figure::ensure_type();
    LogView::ensure_type();
}
