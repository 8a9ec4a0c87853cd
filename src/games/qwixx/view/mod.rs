//! The Qwixx pages and their dialogs.

mod arrangement;
mod dice_form;
mod pad;
mod page;
mod paint;
mod panel;
pub mod pictures;
mod review;
mod sheet;
mod sheet_layout;
mod sheet_tab;
mod sheets;
pub mod start_form;
mod tray;

pub use dice_form::ask_for_dice;
pub use pad::PadView;
pub use page::QwixxView;
pub use review::ReviewDialog;
