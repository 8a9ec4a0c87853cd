use super::{Layout, Row, Square};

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

pub fn layout_name(layout: Layout) -> String {
    match layout {
        Layout::Classic => trc!("score sheet", "Classic"),
        Layout::MixedColors => trc!("score sheet", "Mixed Colors"),
        Layout::MixedNumbers => trc!("score sheet", "Mixed Numbers"),
    }
}
