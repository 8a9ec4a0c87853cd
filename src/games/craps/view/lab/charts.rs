use cairo::Context;

use crate::games::craps::model::lab::Charts;
use crate::i18n::numbers::{signed, whole};
use crate::ui::paint::chart::{ACCENT, LABEL_HEIGHT, Plot};
use crate::ui::paint::{Brush, Color, Rect};

const LABEL_WIDTH: f64 = 52.0;
pub const BEHIND: Color = Color::hex(0x9a9996);
/// The inner band lies on the outer one, which makes it darker.
pub const BAND: Color = ACCENT.faded(0.26);

fn between_margins(within: Rect, left: f64, right: f64) -> Rect {
    Rect::new(
        left,
        6.0,
        within.width - left - right,
        within.height - 2.0 * LABEL_HEIGHT,
    )
}

/// Bands of the gains over time, around the middle session's line.
pub fn draw_spread(cr: &Context, within: Rect, charts: &Charts, ink: Color) {
    if charts.spread.is_empty() {
        return;
    }
    let (low, high) = charts.spread_range;
    let plot = Plot::new(
        cr,
        between_margins(within, LABEL_WIDTH + 4.0, 16.0),
        [low, high],
        ink,
    );
    let line = |band: usize| {
        plot.points(charts.spread.iter().map(|gains| gains[band]))
            .into_iter()
    };
    for (lower, upper) in [(0, 4), (1, 3)] {
        cr.polyline(line(lower).chain(line(upper).rev()));
        cr.fill_with(BAND);
    }
    plot.draw_dashed([plot.at(0.0, 0.0), plot.at(1.0, 0.0)]);
    cr.polyline(line(2));
    cr.stroke_with(ACCENT, 2.5);
    let has_room = |gain: &f64| (plot.at(0.0, *gain).1 - plot.at(0.0, 0.0).1).abs() > LABEL_HEIGHT;
    for gain in [high, low].into_iter().filter(has_room).chain([0.0]) {
        plot.label_left(gain, &signed(gain.round() as i64), LABEL_WIDTH);
    }
    plot.label_below(0.0, &whole(0), 32.0);
    plot.label_below(1.0, &whole(charts.rolls), 32.0);
}

/// A bar for each range of final gains. Those that are ahead lie right of the dashed line.
pub fn draw_endings(cr: &Context, within: Rect, charts: &Charts, ink: Color) {
    if charts.endings.is_empty() {
        return;
    }
    let area = between_margins(within, LABEL_WIDTH / 2.0, LABEL_WIDTH / 2.0);
    let (plot, (low, high)) = (
        Plot::new(cr, area, [0.0, charts.tallest_bar], ink),
        charts.endings_range,
    );
    let even = -low / (high - low);
    let is_ahead = |bar: usize| (bar as f64 + 0.5) / charts.endings.len() as f64 > even;
    plot.draw_bars(
        &charts.endings,
        |bar| if is_ahead(bar) { ACCENT } else { BEHIND },
    );
    plot.draw_dashed([area.at(even, 0.0), area.at(even, 1.0)]);
    let has_room = |(across, gain): &(f64, f64)| {
        *gain != 0.0 && (across - even).abs() * area.width > LABEL_WIDTH * 0.7
    };
    let ends = [(0.0, charts.endings_floor), (1.0, high)]
        .into_iter()
        .filter(has_room);
    for (across, gain) in ends.chain([(even, 0.0)]) {
        plot.label_below(across, &signed(gain as i64), LABEL_WIDTH);
    }
}
