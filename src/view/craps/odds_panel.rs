use adw::prelude::*;
use adw::subclass::prelude::*;
use cairo::Context;

use crate::coach::craps::Forecast;
use crate::model::craps::{CrapsModel, SpotAdvice};
use crate::view::ViewExt;
use crate::view::paint::{Brush, Color, Rect, chart};
use crate::view::widgets::{Canvas, LogView};
use crate::words::numbers::{decimal, signed, whole};
use crate::words::translate::list;

const GAIN: Color = Color::hex(0x26a269);
const LOSS: Color = Color::hex(0xe01b24);

view! {
    /// The odds of the spot in view, of the next roll and of the session.
    pub struct CrapsOddsPanel(CrapsModel, "craps/odds-panel") {
        advice: gtk::Box,
        verdict: gtk::Label,
        forecast: Canvas,
        chart: Canvas,
        chart_caption: gtk::Label,
        rolls: LogView,
    }
}

impl CrapsOddsPanel {
    pub fn focus_advice(&self) {
        self.imp().advice.grab_focus();
    }

    fn setup(&self) {
        let (imp, model) = (self.imp(), self.model());
        imp.rolls.show_lines(
            &model.ledger().rolls.lines(),
            &tr!("Rolls"),
            &tr!("No rolls yet"),
        );
        imp.verdict.watch(
            &model.advice(),
            &["edge-share"],
            |verdict, advice: &SpotAdvice| {
                let tone = match advice.edge_share() {
                    ..0.02 => "success",
                    ..0.05 => "warning",
                    _ => "error",
                };
                verdict.set_css_classes(&["caption-heading", tone]);
            },
        );
        model
            .changed()
            .connect(self, |panel, ()| panel.show_session());
    }

    fn show_session(&self) {
        let (imp, ledger) = (self.imp(), self.model().ledger());
        let forecast = self.model().forecast();
        imp.forecast
            .set_accessible_name(&list(forecast.iter().map(|next| {
                tr!(
                    // Translators: a total of the dice, and the chips that it would win or lose.
                    "{total} gives {chips}",
                    total = next.total,
                    chips = span(next)
                )
            })));
        imp.forecast
            .paint(move |cr, area, ink| draw_forecast(cr, area, &forecast, ink));

        let (points, (gain, cost)) = (ledger.chart(), ledger.totals());
        imp.chart
            .paint(move |cr, area, ink| chart::draw_lines(cr, area, &points, ink));
        imp.chart_caption.set_label(&tr!(
            "So far {actual}. On average, your bets give {expected} (dashed).",
            actual = signed(gain),
            expected = decimal(-cost, 1)
        ));
    }
}

fn span(next: &Forecast) -> String {
    match next.least == next.most {
        true => signed(next.most),
        false => tr!(
            // Translators: the least and the most chips that a roll can bring.
            "{least} or {most}",
            least = signed(next.least),
            most = signed(next.most)
        ),
    }
}

/// A row for each total: a dot for each way to roll it, and what it would bring.
fn draw_forecast(cr: &Context, area: Rect, forecast: &[Forecast], ink: Color) {
    const ROWS: usize = 6;
    for (index, next) in forecast.iter().enumerate() {
        // Totals that are equally likely stand side by side, with 7 across the bottom.
        let (side, row) = if index < ROWS {
            (0.0, index)
        } else {
            (0.51, forecast.len() - 1 - index)
        };
        let cell = area.part(
            side,
            row as f64 / ROWS as f64,
            if next.total == 7 { 1.0 } else { 0.49 },
            0.9 / ROWS as f64,
        );
        let tint = match next.least + next.most {
            0 => ink.faded(0.06),
            1.. => GAIN.faded(0.28),
            _ => LOSS.faded(0.22),
        };
        cr.rounded(cell, 5.0);
        cr.fill_with(tint);
        let middle = cell.center().1;
        cr.text(
            &whole(next.total),
            Rect::around((cell.x + 14.0, middle), 20.0, 13.0),
            ink,
        );
        for way in 0..next.ways {
            cr.circle((cell.x + 30.0 + f64::from(way) * 5.5, middle), 1.8);
        }
        cr.fill_with(ink.faded(0.55));
        let room = area.width * 0.49 - 62.0;
        let is_even = next.least == 0 && next.most == 0;
        let amount = Rect::around((cell.right() - 4.0 - room / 2.0, middle), room, 13.0);
        cr.text(
            &span(next),
            amount,
            ink.faded(if is_even { 0.55 } else { 1.0 }),
        );
    }
}
