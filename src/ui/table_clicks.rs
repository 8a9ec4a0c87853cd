//! Clicks on a game's table that must not reach what lies under the pointer.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;

use super::view_ext::{TAKES_QUICK_CLICKS, USABLE_WHILE_BUSY};
use super::{PageState, ViewExt};

#[derive(Clone, Copy)]
struct Press {
    /// The event's own time in milliseconds, which a busy machine does not stretch.
    time: u32,
    place: (f64, f64),
    has_made_move: bool,
}

impl Press {
    fn is_doubled_by(self, next: Self, settings: &gtk::Settings) -> bool {
        let distance = (self.place.0 - next.place.0).hypot(self.place.1 - next.place.1);
        i64::from(next.time.wrapping_sub(self.time)) <= i64::from(settings.gtk_double_click_time())
            && distance <= f64::from(settings.gtk_double_click_distance())
    }
}

/// During an animation a click only skips it. And once a click has made a move, the second half of a
/// double click makes no other.
pub fn guard(table: &adw::Bin, state: &PageState) {
    let last = Rc::new(Cell::new(None::<Press>));
    let noted = last.clone();
    state.connect_moved(table, move |_| {
        noted.update(|press| {
            press.map(|press| Press {
                has_made_move: true,
                ..press
            })
        });
    });
    let click = gtk::GestureClick::builder().button(0).build();
    click.set_propagation_phase(gtk::PropagationPhase::Capture);
    click.connect_pressed(glib::clone!(
        #[weak]
        state,
        move |click, _, x, y| {
            let Some(table) = click.widget() else { return };
            let target = table.pick(x, y, gtk::PickFlags::DEFAULT);
            let is_within = |class| {
                std::iter::successors(target.clone(), WidgetExt::parent)
                    .any(|part| part.has_css_class(class))
            };
            let press = Press {
                time: click.current_event_time(),
                place: (x, y),
                has_made_move: false,
            };
            let repeats_move = last.take().is_some_and(|last| {
                last.has_made_move && last.is_doubled_by(press, &table.settings())
            });
            if is_within(USABLE_WHILE_BUSY) {
                return;
            }
            if state.busy() || repeats_move && !is_within(TAKES_QUICK_CLICKS) {
                click.set_state(gtk::EventSequenceState::Claimed);
                table.run_action("game.skip", None);
            } else {
                last.set(Some(press));
            }
        }
    ));
    table.add_controller(click);
}
