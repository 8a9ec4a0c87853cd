//! The pages that belong to no one game.

mod frame;
mod history_row;
mod home;
mod lifetime;
mod review;
mod statistics;
mod tile;

use adw::prelude::*;

pub use frame::Frame;
pub use home::HomeView;
pub use review::ReviewView;
pub use statistics::StatisticsView;

/// Leaves only the close button in a header bar while the window is as narrow as a phone.
fn slim_down_at(header: &adw::HeaderBar, narrow: &adw::Breakpoint) {
    let layout = header
        .settings()
        .gtk_decoration_layout()
        .unwrap_or_default();
    let slim = match layout.split_once(':') {
        Some((start, _)) if start.contains("close") => "close:",
        _ if layout.contains("close") => ":close",
        _ => ":",
    };
    narrow.add_setter(header, "decoration-layout", Some(&slim.to_value()));
}
