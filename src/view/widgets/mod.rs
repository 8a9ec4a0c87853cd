//! Building blocks that any game's page can use, also from Blueprint.

mod board;
mod canvas;
mod die;
mod felt;
mod figure;
mod log;
pub mod motion;
mod title;

use glib::prelude::*;

pub use board::Board;
pub use canvas::{Canvas, Pose};
pub use die::Die;
pub use felt::Felt;
pub use figure::Figure;
pub use log::LogView;
pub use title::Title;

/// A header bar's button that shows and hides a page's side panel.
pub fn panel_toggle(split: &adw::OverlaySplitView, name: &str) -> gtk::ToggleButton {
    let button = gtk::ToggleButton::builder()
        .icon_name("parlor-statistics-symbolic")
        .tooltip_text(name);
    let button = button.focus_on_click(false).build();
    split
        .bind_property("show-sidebar", &button, "active")
        .bidirectional()
        .sync_create()
        .build();
    button
}

pub(super) fn register() {
    crate::model::Stage::ensure_type();
    Board::ensure_type();
    Canvas::ensure_type();
    Die::ensure_type();
    Felt::ensure_type();
    Figure::ensure_type();
    LogView::ensure_type();
    Title::ensure_type();
}
