//! The functions that the bindings in a fight's templates call.

use crate::games::quest::model::Panel;

pub struct Formulas;

#[gtk::template_callbacks(functions)]
impl Formulas {
    #[template_callback]
    fn has_text(text: Option<&str>) -> bool {
        text.is_some_and(|text| !text.is_empty())
    }

    #[template_callback]
    fn is_empty(text: Option<&str>) -> bool {
        !Self::has_text(text)
    }

    #[template_callback]
    fn two_lines(first: Option<&str>, second: Option<&str>) -> String {
        let lines = [first, second].map(Option::unwrap_or_default);
        lines.join("\n").trim_end().to_owned()
    }

    #[template_callback]
    fn is_turn(panel: Panel) -> bool {
        panel == Panel::Turn
    }

    /// On a phone the guide, a trial's task and an ending take the room of the detail.
    #[template_callback]
    fn has_room_for_detail(panel: Panel, guide: Option<&str>, task: Option<&str>) -> bool {
        Self::is_turn(panel) && Self::is_empty(guide) && Self::is_empty(task)
    }

    #[template_callback]
    fn table_for(shows_journey: bool) -> &'static str {
        if shows_journey { "journey" } else { "board" }
    }

    #[template_callback]
    fn is_false(value: bool) -> bool {
        !value
    }

    #[template_callback]
    fn orientation_for(is_narrow: bool) -> gtk::Orientation {
        if is_narrow {
            gtk::Orientation::Horizontal
        } else {
            gtk::Orientation::Vertical
        }
    }
}
