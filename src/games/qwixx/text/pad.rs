//! The words of the score pad.

use super::result::Standings;
use super::{how_to_play, in_turn, layout_name, row_name, spoken, square_name};
use crate::engine::{Described, Game, Name, Score, Section, Statistic, Tally};
use crate::games::qwixx::rules::pad::{Event, Move, Objection, Pad};
use crate::games::qwixx::rules::{Row, Sheet, Square};
use crate::i18n::numbers::whole;

/// What led to this state of the pad.
pub fn pad_sentence(pad: &Pad, events: &[Event]) -> Option<String> {
    let name = |seat: usize| &pad.setup().players[seat].name;
    in_turn(events.iter().map(|event| match *event {
        Event::Crossed(seat, square) if square.is_last() => lock_sentence(name(seat), square.row()),
        Event::Crossed(seat, square) => tr!(
            "{name} crosses {square}",
            name = name(seat),
            square = square_name(square)
        ),
        Event::Erased(seat, square) => tr!(
            "{name} erases {square}",
            name = name(seat),
            square = square_name(square)
        ),
        Event::Penalized(seat) => tr!("{name} takes a penalty", name = name(seat)),
        Event::PenaltyErased(seat) => tr!("{name} erases a penalty", name = name(seat)),
        Event::Finished { .. } => pad.standing(),
    }))
}

fn lock_sentence(name: &Name, row: Row) -> String {
    match row {
        Row::Red => tr!("{name} locks Red. Remove the red die.", name = name),
        Row::Yellow => tr!("{name} locks Yellow. Remove the yellow die.", name = name),
        Row::Green => tr!("{name} locks Green. Remove the green die.", name = name),
        Row::Blue => tr!("{name} locks Blue. Remove the blue die.", name = name),
    }
}

/// The heading and the body of the question about a cross that is against the rules.
pub fn objection(pad: &Pad, seat: usize, square: Square, objection: Objection) -> (String, String) {
    let (name, color) = (&pad.setup().players[seat].name, row_name(square.row()));
    let square = square_name(square);
    match objection {
        Objection::Skipped => (
            tr!("{square} Was Skipped", square = square),
            tr!(
                "Crosses go from left to right, and {name} has one further right in this row.",
                name = name
            ),
        ),
        Objection::Locked => (
            tr!("{color} Is Locked", color = color),
            tr!(
                "A locked row takes crosses only on the roll that locked it, and that roll is over for {name}.",
                name = name
            ),
        ),
    }
}

/// What the pad says when no mark has just been made.
pub fn pad_prompt(pad: &Pad) -> String {
    let setup = pad.setup();
    if pad.sheets().iter().any(|sheet| *sheet != Sheet::default()) {
        return pad.standing();
    }
    tr!(
        "{name} starts. Choose a box to cross it, and again to erase it",
        name = setup.players[setup.first].name
    )
}

impl Described for Pad {
    fn standing(&self) -> String {
        Standings::of_pad(self).headline()
    }

    fn full_standing(&self) -> String {
        let (players, layout) = (&self.setup().players, self.setup().sheet);
        let mut lines = Vec::from_iter(self.is_over().then(|| self.standing()));
        lines.push(spoken::scores(players, self.sheets(), Pad::RULES));
        for (player, sheet) in players.iter().zip(self.sheets()) {
            lines.push(tr!("Sheet of {name}", name = player.name));
            lines.push(spoken::rows(sheet, layout, |row| self.is_locked(row)));
        }
        lines.join("\n")
    }

    fn rules() -> Vec<Section> {
        how_to_play::pad_sections()
    }

    fn figures(tally: &Tally) -> Vec<Statistic> {
        vec![Statistic::new(
            tr!("Games finished"),
            whole(tally.sum("pad games")),
        )]
    }

    fn ends_step(&self, _: &Move) -> bool {
        true
    }

    fn caption(&self, events: &[Event]) -> Option<String> {
        pad_sentence(self, events)
    }

    fn length(&self, _: usize) -> String {
        let marks: usize = self.sheets().iter().map(Sheet::marks).sum();
        // Translators: crosses and penalties on a score pad.
        trn!("{n} mark", "{n} marks", marks)
    }

    fn player_names(&self) -> Vec<String> {
        Standings::of_pad(self).names()
    }

    fn winner_names(&self) -> Vec<String> {
        Standings::of_pad(self).winner_names()
    }

    fn scores(&self) -> Vec<Score> {
        let measure = tr!(
            "Score on the pad, {sheet}",
            sheet = layout_name(self.setup().sheet)
        );
        Standings::of_pad(self).people_scores(&measure)
    }
}
