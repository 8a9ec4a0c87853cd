use super::{Layout, Level, Row, Square};
use crate::engine::Name;

pub fn row_name(row: Row) -> String {
    match row {
        Row::Red => trc!("row", "Red"),
        Row::Yellow => trc!("row", "Yellow"),
        Row::Green => trc!("row", "Green"),
        Row::Blue => trc!("row", "Blue"),
    }
}

pub fn square_name(square: Square) -> String {
    let (color, number) = (row_name(square.color()), square.number());
    // Translators: a box on the score sheet, such as "Red 7".
    trc!("box", "{color} {number}", color = color, number = number)
}

pub fn default_name(seat: usize) -> Name {
    let names = [
        tr!("Player {number}", number = seat + 1),
        (seat + 1).to_string(),
    ];
    let usable = names.iter().find_map(|name| Name::new(name).ok());
    usable.expect("a number is a name")
}

pub fn level_name(level: Level) -> String {
    match level {
        Level::Easy => trc!("computer level", "Easy"),
        Level::Normal => trc!("computer level", "Normal"),
        Level::Hard => trc!("computer level", "Hard"),
    }
}

pub fn layout_name(layout: Layout) -> String {
    match layout {
        Layout::Classic => trc!("score sheet", "Classic"),
        Layout::MixedColors => trc!("score sheet", "Mixed Colors"),
        Layout::MixedNumbers => trc!("score sheet", "Mixed Numbers"),
    }
}

/// Each level has a character for each seat, so no two computers at a table share a name.
pub fn computer_name(level: Level, seat: usize) -> Name {
    let cast = match level {
        Level::Easy => ["Momo", "Pip", "Dot", "Bibi", "Toto"],
        Level::Normal => ["Gus", "Otto", "Nora", "Milo", "Ida"],
        Level::Hard => ["Onyx", "Vega", "Argus", "Lyra", "Rigel"],
    };
    Name::new(cast[seat % cast.len()]).expect("these are names")
}
