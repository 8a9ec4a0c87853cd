//! Building blocks that any game's page can use, also from Blueprint.

mod canvas;
mod die;
mod ending;
mod felt;
mod figure;
mod log;
pub mod motion;
mod piece_layout;
mod prose;
mod title;
mod verdict;

use glib::prelude::*;

use crate::ui::{PageState, ViewExt};
pub use canvas::{Canvas, Pose};
pub use die::Die;
pub use ending::{Ending, Mood};
pub use felt::Felt;
pub use figure::Figure;
pub use log::LogView;
pub use piece_layout::PieceLayout;
pub use prose::Prose;
pub use title::Title;
pub use verdict::VerdictCard;

/// A header bar's button that shows and hides a page's side panel.
pub fn panel_toggle(
    split: &adw::OverlaySplitView,
    state: &PageState,
    name: &str,
) -> gtk::ToggleButton {
    split
        .bind_property("show-sidebar", state, "panel-shown")
        .bidirectional()
        .sync_create()
        .build();
    // Beside the table it grows with the window. Over the table, it would be as wide as it may.
    let width_over_table = split.max_sidebar_width();
    split.watch(split, &["collapsed"], move |split, _| {
        split.set_max_sidebar_width(width_over_table * if split.is_collapsed() { 1.0 } else { 2.0 })
    });
    let button = gtk::ToggleButton::builder()
        .icon_name("parlor-panel-symbolic")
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
    super::PageState::ensure_type();
    PieceLayout::ensure_type();
    Canvas::ensure_type();
    Die::ensure_type();
    Ending::ensure_type();
    Felt::ensure_type();
    Figure::ensure_type();
    LogView::ensure_type();
    Title::ensure_type();
    VerdictCard::ensure_type();
}

/// Right to left, libadwaita 1.9 puts a child that is wider than the line outside of the box.
pub fn allow_wide_children(wrap_box: &adw::WrapBox) {
    gtk::prelude::WidgetExt::set_direction(wrap_box, gtk::TextDirection::Ltr);
}
