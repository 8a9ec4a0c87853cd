//! Finds text that cannot be read whole.

use adw::prelude::*;

use crate::testing::desk::Desk;

pub fn faults(desk: &Desk) -> Vec<String> {
    let fault = |label: &gtk::Label| {
        let kind = [
            ("shortened", label.layout().is_ellipsized()),
            ("broken within a word", breaks_a_word(label)),
            ("cut off", is_cut_off(label)),
        ];
        let (kind, _) = kind.into_iter().find(|(_, applies)| *applies)?;
        Some(format!("{kind}: {:?}", label.text()))
    };
    let labels = desk.widgets::<gtk::Label>();
    let shown = labels.iter().filter(|label| label.is_mapped() && label.width() > 0);
    shown.filter_map(fault).collect()
}

fn breaks_a_word(label: &gtk::Label) -> bool {
    let layout = label.layout();
    let text = layout.text();
    layout.lines_readonly().iter().skip(1).any(|line| {
        let (before, after) = text.split_at(line.start_index() as usize);
        before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric)
    })
}

/// Whether it reaches out of something that clips it, in a direction in which that does not scroll.
fn is_cut_off(label: &gtk::Label) -> bool {
    let mut scrolls_down = false;
    std::iter::successors(label.parent(), WidgetExt::parent).any(|outer| {
        scrolls_down |= outer.is::<gtk::Scrollable>();
        let clips = outer.overflow() == gtk::Overflow::Hidden || outer.is::<gtk::Native>();
        let reaches_out = |bounds: gtk::graphene::Rect| {
            let exceeds = |start: f32, length: f32, room: i32| start < -2.0 || start + length > room as f32 + 2.0;
            exceeds(bounds.x(), bounds.width(), outer.width())
                || (!scrolls_down && exceeds(bounds.y(), bounds.height(), outer.height()))
        };
        clips && label.compute_bounds(&outer).is_some_and(reaches_out)
    })
}
