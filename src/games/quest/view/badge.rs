//! An icon beside the board, which the panel explains while it is pointed at or has the focus.

use adw::prelude::*;

use crate::games::quest::model::{BoardModel, Topic};
use crate::ui::ViewExt;
use crate::ui::widgets::Canvas;

/// The caller paints the canvas.
pub fn new(board: &BoardModel, topic: Topic, canvas: &Canvas) -> gtk::Button {
    canvas.add_css_class("badge");
    let button = canvas.in_button();
    button.set_focus_on_click(false);
    button.set_valign(gtk::Align::Center);
    button.watch(board, &["scene"], move |button, board| {
        button.set_accessible_name(&board.explanation(topic));
    });
    let explain = |topic| {
        let board = board.downgrade();
        move || {
            if let Some(board) = board.upgrade() {
                board.explain(topic);
            }
        }
    };
    let (pointer, focus) = (
        gtk::EventControllerMotion::new(),
        gtk::EventControllerFocus::new(),
    );
    let [on_hover, on_focus, on_tap] = [Some(topic); 3].map(explain);
    let [off_hover, off_focus] = [None; 2].map(explain);
    pointer.connect_enter(move |_, _, _| on_hover());
    pointer.connect_leave(move |_| off_hover());
    focus.connect_enter(move |_| on_focus());
    focus.connect_leave(move |_| off_focus());
    // Later, since a finger that lifts also counts as a pointer that leaves.
    button.connect_clicked(move |button| {
        let on_tap = on_tap.clone();
        button.soon(move |_| on_tap());
    });
    button.add_controller(pointer);
    button.add_controller(focus);
    button
}
