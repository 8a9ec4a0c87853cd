use std::cell::Cell;

use adw::prelude::*;

use super::paint::{DICE, draw_outlined_die};
use crate::games::qwixx::rules::{Board, Faces};
use crate::games::qwixx::text::{die_color, die_state};
use crate::ui::dialogs::{Form, Problem};
use crate::ui::widgets::Canvas;
use crate::ui::{ViewExt, digit_keys};

/// Has players enter the dice that they rolled themselves. `accept` may give a reason to refuse.
pub fn ask_for_dice(
    parent: &impl IsA<gtk::Widget>,
    board: &Board,
    accept: impl Fn(Faces) -> Result<(), String> + 'static,
) {
    let form = Form::new(&tr!("Enter Dice"), &tr!("_Done"));
    let dice = DiceChoices::new(&form, board);
    form.present(parent, move || accept(dice.faces()?).map_err(Problem::new));
}

/// A line of six faces for each die.
struct DiceChoices([Option<adw::ToggleGroup>; 6]);

impl DiceChoices {
    fn new(form: &Form, board: &Board) -> Self {
        let content = gtk::Box::new(gtk::Orientation::Vertical, 6);
        let instruction = gtk::Label::builder()
            .label(tr!(
                "Choose what each die shows, or type the numbers from top to bottom."
            ))
            .wrap(true)
            .xalign(0.0)
            .margin_bottom(6)
            .build();
        content.append(&instruction);
        let lines = DICE.map(|row| {
            let faces = adw::ToggleGroup::builder()
                .homogeneous(true)
                .css_classes(["qwixx-faces"])
                .build();
            faces.set_accessible_name(&die_color(row));
            for face in 1..=6 {
                let canvas = Canvas::decoration();
                canvas.set_size_request(34, 34);
                canvas.paint(move |cr, area, _| draw_outlined_die(cr, area, face, row));
                faces.add(
                    adw::Toggle::builder()
                        .child(&canvas)
                        .label(die_state(row, Some(face)))
                        .build(),
                );
            }
            faces.set_active(gtk::INVALID_LIST_POSITION);
            row.is_none_or(|row| !board.is_closed(row)).then_some(faces)
        });
        lines
            .iter()
            .flatten()
            .for_each(|faces| content.append(faces));
        form.append(&content);
        form.dialog()
            .add_controller(typing(lines.iter().flatten().cloned().collect()));
        Self(lines)
    }

    fn faces(&self) -> Result<Faces, Problem> {
        let mut faces = Faces::default();
        for ((face, line), row) in faces.iter_mut().zip(&self.0).zip(DICE) {
            let Some(line) = line else { continue };
            // Translators: {die} is a die such as "Red die".
            let reason = tr!("{die}: choose what it shows", die = die_color(row));
            let missing = |_| Problem::new(reason);
            *face = Some(u8::try_from(line.active()).map_err(missing)? + 1);
        }
        Ok(faces)
    }
}

/// Each digit sets the next die, and Backspace goes back one.
fn typing(lines: Vec<adw::ToggleGroup>) -> gtk::EventControllerKey {
    let (keys, next) = (gtk::EventControllerKey::new(), Cell::new(0_usize));
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    keys.connect_key_pressed(move |_, key, code, _| {
        match digit_keys::digit(lines[0].upcast_ref(), key, code) {
            Some(face @ 1..=6) => {
                let line = next.get() % lines.len();
                lines[line].set_active(face - 1);
                next.set(line + 1);
            }
            _ if key == gtk::gdk::Key::BackSpace => {
                next.set(next.get().saturating_sub(1));
                lines[next.get()].set_active(gtk::INVALID_LIST_POSITION);
            }
            _ => return glib::Propagation::Proceed,
        }
        glib::Propagation::Stop
    });
    keys
}
