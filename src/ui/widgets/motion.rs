//! Animation that keeps the presenter's time.

use adw::prelude::*;

use crate::ui::PageState;

/// Calls `step` with the progress of the present event, from 0 to 1. It always ends on 1: at once
/// if nothing may move, and early if the player skips.
pub fn animate<W: IsA<gtk::Widget>>(
    widget: &W,
    page_state: &PageState,
    step: impl Fn(&W, f64) + 'static,
) {
    if page_state.motion_ms() == 0 || !widget.is_mapped() {
        return step(widget, 1.0);
    }
    step(widget, 0.0);
    let weak = widget.downgrade();
    let target = adw::CallbackAnimationTarget::new(move |progress| {
        if let Some(widget) = weak.upgrade() {
            step(&widget, progress);
        }
    });
    let animation = adw::TimedAnimation::new(widget, 0.0, 1.0, page_state.motion_ms(), target);
    animation.set_easing(adw::Easing::Linear);
    animation.play();
    page_state.at_motion_end(move || animation.skip());
}

pub fn ease_out(progress: f64) -> f64 {
    1.0 - (1.0 - progress).powi(3)
}

pub fn ease_in_out(progress: f64) -> f64 {
    progress * progress * (3.0 - 2.0 * progress)
}

/// The progress of a part that runs from `start` to `end` of the whole.
pub fn phase(progress: f64, start: f64, end: f64) -> f64 {
    ((progress - start) / (end - start)).clamp(0.0, 1.0)
}
