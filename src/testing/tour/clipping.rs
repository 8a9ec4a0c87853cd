//! Finds text that cannot be read whole, and buttons that are cut off.

use adw::prelude::*;

use crate::testing::app::TestApp;

pub fn faults(app: &TestApp) -> Vec<String> {
    let fault = |label: &gtk::Label| {
        let kind = [
            (
                "shortened",
                label.layout().is_ellipsized() && !is_players_name(label),
            ),
            ("broken within a word", breaks_a_word(label)),
            ("shrunk too far", scale_of(label) < 0.6),
            ("cut off", is_cut_off(label.upcast_ref())),
        ];
        let (kind, _) = kind.into_iter().find(|(_, applies)| *applies)?;
        Some(format!("{kind}: {:?}", label.text()))
    };
    let is_shown = |widget: &gtk::Widget| widget.is_mapped() && widget.width() > 0;
    let labels = app.widgets::<gtk::Label>().into_iter();
    let in_labels = labels
        .filter(|label| is_shown(label.upcast_ref()))
        .filter_map(|label| fault(&label));
    // Boards and the strip of turns may scroll sideways.
    let buttons = app.widgets::<gtk::Button>().into_iter().map(Cast::upcast);
    let cut = buttons.filter(|button: &gtk::Widget| {
        is_shown(button) && !button.has_css_class("piece") && is_cut_off(button)
    });
    let in_buttons = cut.map(|button| {
        format!(
            "cut off: the button for {:?}",
            button.property::<Option<String>>("action-name")
        )
    });
    in_labels.chain(in_buttons).collect()
}

/// The drop-down in a header bar cannot fit every name, and the table shows the name too.
fn is_players_name(label: &gtk::Label) -> bool {
    [gtk::DropDown::static_type(), adw::HeaderBar::static_type()]
        .into_iter()
        .all(|kind| label.ancestor(kind).is_some())
}

fn scale_of(label: &gtk::Label) -> f32 {
    let window = label
        .native()
        .and_then(|native| label.compute_bounds(&native));
    let own = label.compute_bounds(label);
    window
        .zip(own)
        .map_or(1.0, |(shown, own)| shown.width() / own.width())
}

fn breaks_a_word(label: &gtk::Label) -> bool {
    // Japanese and Chinese may break between any two characters.
    let is_in_word = |letter: char| letter.is_alphanumeric() && letter < '\u{3000}';
    let layout = label.layout();
    let text = layout.text();
    layout.lines_readonly().iter().skip(1).any(|line| {
        let (before, after) = text.split_at(line.start_index() as usize);
        before.ends_with(is_in_word) && after.starts_with(is_in_word)
    })
}

/// Whether it reaches out of something that clips it, in a direction in which that does not scroll.
fn is_cut_off(widget: &gtk::Widget) -> bool {
    let mut scrolls_down = false;
    let parent = |inner: &gtk::Widget| inner.parent().filter(|_| !inner.is::<gtk::Native>());
    std::iter::successors(widget.parent(), parent).any(|outer| {
        scrolls_down |= outer.is::<gtk::Scrollable>();
        let clips = outer.overflow() == gtk::Overflow::Hidden || outer.is::<gtk::Native>();
        let reaches_out = |bounds: gtk::graphene::Rect| {
            let exceeds = |start: f32, length: f32, room: i32| {
                start < -2.0 || start + length > room as f32 + 2.0
            };
            exceeds(bounds.x(), bounds.width(), outer.width())
                || (!scrolls_down && exceeds(bounds.y(), bounds.height(), outer.height()))
        };
        clips && widget.compute_bounds(&outer).is_some_and(reaches_out)
    })
}
