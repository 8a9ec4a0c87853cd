//! What the pages of all games share: the controller, the presenter, actions, widgets, painters
//! and dialogs.

#[macro_use]
mod properties;
#[macro_use]
mod template;

mod bound;
mod command;
mod context;
mod controller;
pub mod dialogs;
pub mod digit_keys;
mod game_frame;
mod game_model;
mod game_view;
pub mod header;
mod log;
pub mod mistakes;
mod mode;
mod page;
mod page_state;
pub mod paint;
mod people;
mod picture;
pub mod playback;
mod presenter;
mod resources;
mod saving_status;
pub mod signals;
mod sound;
mod table_clicks;
mod toaster;
mod view_ext;
mod voice;
mod wakefulness;
pub mod widgets;
mod window;
mod worker;

pub use bound::{BoundView, ModelProperty};
pub use command::{ActionEnum, Actions, Command, Purpose, Shortcuts, menu_item};
pub use context::Context;
pub use controller::{
    AnyController, Automatic, Controls, EarningControls, Earnings, GameController, LEARN_KEYS,
    SeatedControls, TrialAction,
};
pub use game_frame::MODE_KEYS;
pub use game_model::{Beat, GameModel};
pub use game_view::GameView;
pub use log::{Chronicle, Log, LogEntry, LogLine, Recap, Tone};
pub use mode::{Daily, DailyControls, Mode};
pub use page::{Heading, ModeChoice, Page, TRIAL_SUFFIX};
pub use page_state::{PageState, Sound, Verdict};
pub use people::PeopleModel;
pub use picture::Picture;
pub use resources::resource_path;
pub use saving_status::SavingStatus;
pub use view_ext::ViewExt;
#[cfg(test)]
pub use voice::Heard;
pub use voice::{Part, REPEAT_KEY};
pub use wakefulness::Wakefulness;
pub use window::{Request, Window};
pub use worker::Worker;

/// Makes the embedded views, art and styles available. GTK must be running.
pub fn init() {
    gio::resources_register_include!("parlor.gresource").expect("the bundle was just compiled");
    widgets::register();
    crate::i18n::numbers::set_right_to_left(
        gtk::Widget::default_direction() == gtk::TextDirection::Rtl,
    );
    let Some(display) = gtk::gdk::Display::default() else {
        return;
    };
    let sheets =
        gio::resources_enumerate_children(&resource_path("css"), gio::ResourceLookupFlags::NONE);
    let import =
        |name: &glib::GString| format!("@import 'resource://{}/{name}';", resource_path("css"));
    let mut imports: Vec<_> = sheets.unwrap_or_default().iter().map(import).collect();
    // By name, so that the games' own sheets come after "base.css".
    imports.sort();
    let styles = gtk::CssProvider::new();
    styles.load_from_string(&imports.concat());
    gtk::style_context_add_provider_for_display(
        &display,
        &styles,
        gtk::STYLE_PROVIDER_PRIORITY_APPLICATION,
    );
    gtk::IconTheme::for_display(&display).add_resource_path(&resource_path("icons"));
}
