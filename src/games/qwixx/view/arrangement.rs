//! How to lay several sheets on a table so that they cover the most of it.

use super::paint::Format;
use crate::ui::paint::Rect;

/// Any more sheets side by side would be too small to read.
const MOST_COLUMNS: usize = 3;

/// Each sheet's format and place, for sheets that lie in lines.
pub type Arrangement = Vec<(Format, Rect)>;

/// A person who plays alone against several computers is `featured`, with a larger sheet on top.
pub fn best(count: usize, featured: Option<usize>, table: Rect) -> Arrangement {
    let featured = featured.filter(|_| count > 2);
    let in_lines = count - usize::from(featured.is_some());
    let fewest_columns = if featured.is_some() { 2 } else { 1 };
    let is_even = |columns: &usize| in_lines.next_multiple_of(*columns) - in_lines <= 1;
    let widths = (fewest_columns..=in_lines.min(MOST_COLUMNS)).filter(is_even);
    let candidates = widths.flat_map(|columns| {
        let formats: &[Format] = match columns {
            _ if count == 1 => &[Format::Wide],
            1 => &[Format::Wide, Format::Compact, Format::Long],
            _ => &[Format::Small, Format::Compact],
        };
        formats.iter().map(move |&format| {
            let mut places = lines(in_lines, columns, format);
            if let Some(seat) = featured {
                put_on_top(&mut places, seat);
            }
            fitted(places, table)
        })
    });
    candidates
        .max_by(|a, b| area(a).total_cmp(&area(b)))
        .unwrap_or_default()
}

/// Lines that are 1 wide, of which the last may be short and is centered.
fn lines(count: usize, columns: usize, format: Format) -> Arrangement {
    let width = 1.0 / columns as f64;
    let place = |index: usize| {
        let (line, column) = (index / columns, index % columns);
        let missing = columns.saturating_sub(count - line * columns);
        let height = width / format.ratio();
        let x = (column as f64 + missing as f64 / 2.0) * width;
        (format, Rect::new(x, line as f64 * height, width, height))
    };
    (0..count).map(place).collect()
}

fn put_on_top(places: &mut Arrangement, seat: usize) {
    let top = Rect::new(0.0, 0.0, 1.0, 1.0 / Format::Wide.ratio());
    for (_, place) in places.iter_mut() {
        place.y += top.height;
    }
    places.insert(seat, (Format::Wide, top));
}

fn fitted(mut places: Arrangement, table: Rect) -> Arrangement {
    let height = places
        .iter()
        .map(|(_, place)| place.bottom())
        .fold(0.0, f64::max);
    let frame = table.fit(1.0, height);
    for (_, place) in &mut places {
        *place = frame.part(
            place.x,
            place.y / height,
            place.width,
            place.height / height,
        );
    }
    places
}

fn area(places: &Arrangement) -> f64 {
    places
        .iter()
        .map(|(_, place)| place.width * place.height)
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sheets_fill_the_table_and_do_not_overlap() {
        let table = Rect::new(0.0, 0.0, 800.0, 600.0);
        for (count, featured, least) in [
            (2, None, 0.7),
            (3, None, 0.95),
            (4, None, 0.9),
            (3, Some(1), 0.95),
            (4, Some(0), 0.9),
            (5, Some(4), 0.7),
        ] {
            let places = best(count, featured, table);
            let covered = area(&places) / (table.width * table.height);
            assert!(
                places.len() == count && covered >= least,
                "{count}: {covered}"
            );
            for (index, (_, a)) in places.iter().enumerate() {
                let a = a.inset(0.01);
                assert!(a.x > 0.0 && a.y > 0.0 && a.right() < 800.0 && a.bottom() < 600.0);
                for (_, b) in &places[..index] {
                    assert!(
                        a.x > b.right() || b.x > a.right() || a.y > b.bottom() || b.y > a.bottom()
                    );
                }
            }
        }
    }
}
