//! The frames of the page's charts.

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::engine::Unit;
use crate::i18n::translate::{isolated, list};
use crate::ui::ViewExt;
use crate::ui::paint::chart;
use crate::ui::widgets::{Canvas, Prose};

template! {
    /// A chart between its heading and its remark.
    pub struct ChartFrame(gtk::Box) from "/io/github/parlor_games/Parlor/ui/chart.ui" {
        heading: gtk::Label,
        chart: Canvas,
        verdict: gtk::Label,
    }
}

/// Takes one value a game, oldest first, and the way to write one.
pub fn add_trend(
    prose: &Prose,
    player: Option<&str>,
    games: &[f64],
    unit: Unit,
    write: fn(f64) -> String,
) {
    let remark = match player {
        Some(name) => trn!(
            "The last {n} game of {name}, in {unit}. The mean is dashed.",
            "The last {n} games of {name}, in {unit}. The mean is dashed.",
            games.len(),
            name = isolated(name),
            unit = unit.name()
        ),
        None => trn!(
            "The last {n} game, in {unit}. The mean is dashed.",
            "The last {n} games, in {unit}. The mean is dashed.",
            games.len(),
            unit = unit.name()
        ),
    };
    let values = tr!(
        "The results, oldest first: {values}",
        values = list(games.iter().copied().map(write))
    );
    let (group, canvas) = titled_chart("", &remark, &values);
    let mean = games.iter().sum::<f64>() / games.len() as f64;
    let points = Vec::from_iter(games.iter().map(|value| (*value, mean)));
    canvas.paint(move |cr, area, ink| chart::draw_lines(cr, area, &points, ink));
    // Its row takes the focus for it.
    canvas.set_focusable(false);
    prose.add_widget(&group, &[remark, values].join(" "));
}

/// A chart with a heading above it and a remark below.
pub fn titled_chart(heading: &str, remark: &str, description: &str) -> (gtk::Widget, Canvas) {
    let frame = ChartFrame::default();
    let (imp, canvas) = (frame.imp(), frame.imp().chart.get());
    imp.heading.set_label(heading);
    imp.heading.set_visible(!heading.is_empty());
    imp.verdict.set_label(remark);
    canvas.set_accessible_name(description);
    (frame.upcast(), canvas)
}
