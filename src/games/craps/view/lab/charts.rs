use cairo::Context;

use crate::games::craps::model::lab::Charts;
use crate::i18n::numbers::{signed, whole};
use crate::ui::paint::chart::{ACCENT, draw_dashed};
use crate::ui::paint::{Brush, Color, Rect};

const LABEL: (f64, f64) = (52.0, 12.0);
pub const BEHIND: Color = Color::hex(0x9a9996);
/// The inner band lies on the outer one, which makes it darker.
pub const BAND: Color = ACCENT.faded(0.26);

/// Bands of the gains over time, around the middle session's line.
pub fn draw_spread(cr: &Context, area: Rect, charts: &Charts, ink: Color) {
    let Some(last) = charts.spread.len().checked_sub(1) else {
        return;
    };
    let plot = Rect::new(
        LABEL.0 + 4.0,
        6.0,
        area.width - LABEL.0 - 6.0,
        area.height - LABEL.1 - 12.0,
    );
    let (low, high) = charts.spread_range;
    let down = |gain: f64| (high - gain) / (high - low);
    let line = |band: usize| {
        charts
            .spread
            .iter()
            .enumerate()
            .map(move |(step, gains)| plot.at(step as f64 / last as f64, down(gains[band])))
    };
    for (lower, upper) in [(0, 4), (1, 3)] {
        cr.polyline(line(lower).chain(line(upper).rev()));
        cr.fill_with(BAND);
    }
    draw_dashed(cr, [plot.at(0.0, down(0.0)), plot.at(1.0, down(0.0))], ink);
    cr.polyline(line(2));
    cr.stroke_with(ACCENT, 2.5);
    let has_room = |gain: f64| (down(gain) - down(0.0)).abs() * plot.height > LABEL.1;
    for gain in [high, low]
        .into_iter()
        .filter(|gain| has_room(*gain))
        .chain([0.0])
    {
        label(
            cr,
            &signed(gain.round() as i64),
            (LABEL.0 / 2.0, plot.at(0.0, down(gain)).1),
            ink,
        );
    }
    let below = area.height - LABEL.1 / 2.0;
    label(cr, &whole(0), (plot.x, below), ink);
    label(cr, &whole(charts.rolls), (plot.right() - 16.0, below), ink);
}

/// A bar for each range of final gains. Those that are ahead lie right of the dashed line.
pub fn draw_endings(cr: &Context, area: Rect, charts: &Charts, ink: Color) {
    if charts.endings.is_empty() {
        return;
    }
    let plot = Rect::new(
        LABEL.0 / 2.0,
        6.0,
        area.width - LABEL.0,
        area.height - LABEL.1 - 12.0,
    );
    let ((low, high), width) = (charts.endings_range, 1.0 / charts.endings.len() as f64);
    let even = -low / (high - low);
    for (bar, share) in charts.endings.iter().enumerate() {
        let (start, height) = (bar as f64 * width, share / charts.tallest_bar);
        cr.rounded(
            plot.part(start + width * 0.08, 1.0 - height, width * 0.84, height),
            2.0,
        );
        cr.fill_with(if start + width / 2.0 > even {
            ACCENT
        } else {
            BEHIND
        });
    }
    draw_dashed(cr, [plot.at(even, 0.0), plot.at(even, 1.0)], ink);
    let ends = [(0.0, charts.endings_floor), (1.0, high)]
        .into_iter()
        .filter(|(_, gain)| *gain != 0.0)
        .filter(|(across, _): &(f64, f64)| (across - even).abs() * plot.width > LABEL.0 * 0.7);
    for (across, gain) in ends.chain([(even, 0.0)]) {
        label(
            cr,
            &signed(gain as i64),
            (plot.at(across, 0.0).0, area.height - LABEL.1 / 2.0),
            ink,
        );
    }
}

fn label(cr: &Context, text: &str, center: (f64, f64), ink: Color) {
    cr.text(text, Rect::around(center, LABEL.0, LABEL.1), ink.faded(0.8));
}
