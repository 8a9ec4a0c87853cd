//! Toasts, which never cover a control.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;

use super::ViewExt;

/// The style class of a page whose bottom edge has no controls.
pub const ENDS_IN_STATUS_BAR: &str = "ends-in-status-bar";
/// The height of a toast of two lines, with its margin.
const STRIP: i32 = 56;

/// A toast lies on a page's status bar. Any other page makes room for it.
#[derive(Clone)]
pub struct Toaster {
    overlay: adw::ToastOverlay,
    pages: adw::NavigationView,
    waiting: Rc<Cell<usize>>,
}

impl Toaster {
    pub fn new(overlay: &adw::ToastOverlay, pages: &adw::NavigationView) -> Self {
        let waiting = Rc::new(Cell::new(0));
        let count = waiting.clone();
        pages.connect_visible_page_notify(move |pages| make_room(pages, count.get()));
        Self {
            overlay: overlay.clone(),
            pages: pages.clone(),
            waiting,
        }
    }

    /// The toast's time begins to run here, so it has to be complete.
    pub fn show(&self, toast: &adw::Toast, text: &str) {
        // The toast's own label has one line, which a phone would cut short.
        let label = gtk::Label::builder()
            .label(text)
            .wrap(true)
            .wrap_mode(gtk::pango::WrapMode::WordChar)
            .natural_wrap_mode(gtk::NaturalWrapMode::None)
            .max_width_chars(60)
            .build();
        toast.set_custom_title(Some(&label));
        let (pages, waiting) = (self.pages.downgrade(), self.waiting.clone());
        toast.connect_dismissed(move |_| {
            waiting.update(|count| count.saturating_sub(1));
            if let Some(pages) = pages.upgrade() {
                make_room(&pages, waiting.get());
            }
        });
        self.waiting.update(|count| count + 1);
        make_room(&self.pages, self.waiting.get());
        self.overlay.add_toast(toast.clone());
        self.overlay.speak(text);
    }
}

fn make_room(pages: &adw::NavigationView, toasts: usize) {
    let content = pages.visible_page().and_then(|page| page.child());
    let has_status_bar = content.is_some_and(|content| content.has_css_class(ENDS_IN_STATUS_BAR));
    pages.set_margin_bottom(if toasts > 0 && !has_status_bar {
        STRIP
    } else {
        0
    });
}
