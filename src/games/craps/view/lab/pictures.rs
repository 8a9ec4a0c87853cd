//! The pictures in the rules of the lab.

use cairo::Context;

use super::charts::{self, BAND, BEHIND};
use crate::games::craps::coach::lab::MILESTONES;
use crate::games::craps::model::lab::Charts;
use crate::games::craps::rules::{Bet, Spot};
use crate::games::craps::view::{chip, print};
use crate::ui::Picture;
use crate::ui::paint::chart::ACCENT;
use crate::ui::paint::{Brush, Color, Rect};

/// A chart's share of the picture. Its key has the rest.
const CHART: Rect = Rect::new(0.0, 0.0, 240.0, 101.0);

pub fn all() -> Vec<Picture> {
    vec![
        Picture {
            section: 0,
            caption: tr!(
                "A system that keeps one unit on Pass, on the 6 and on the 8, when a unit is 10 chips"
            ),
            draw: draw_system,
        },
        Picture {
            section: 2,
            caption: tr!(
                "The first chart, for a made-up system: luck spreads the sessions out, and the house edge pulls them down"
            ),
            draw: draw_spread,
        },
        Picture {
            section: 2,
            caption: tr!("The second chart: the taller a bar, the more sessions ended there"),
            draw: draw_endings,
        },
    ]
}

fn draw_system(cr: &Context) {
    let bets = [
        (Bet::Pass, None, Rect::new(4.0, 19.0, 176.0, 72.0), 10),
        (Bet::Place, Some(6), Rect::new(188.0, 19.0, 100.0, 72.0), 12),
        (Bet::Place, Some(8), Rect::new(294.0, 19.0, 100.0, 72.0), 12),
    ];
    for (bet, number, place, amount) in bets {
        let Ok(spot) = Spot::new(bet, number) else {
            continue;
        };
        cr.rounded(place, 0.0);
        cr.stroke_with(Color::IVORY, 2.0);
        print::draw_spot(cr, place, spot, print::Printing::default());
        let pile = Rect::around((place.right() - 14.0, place.y + 4.0), 42.0, 42.0);
        chip::draw_pile(cr, pile, amount);
    }
}

fn draw_spread(cr: &Context) {
    draw_paper(cr);
    charts::draw_spread(cr, CHART, &example(), Color::INK);
    draw_key(cr, 14.0, &[BAND], &tr!("Eight sessions in ten"));
    draw_key(cr, 42.0, &[BAND, BAND], &tr!("Half of the sessions"));
    cr.polyline([(CHART.right() + 8.0, 77.0), (CHART.right() + 24.0, 77.0)]);
    cr.stroke_with(ACCENT, 2.5);
    draw_key(cr, 70.0, &[], &tr!("The middle session"));
}

fn draw_endings(cr: &Context) {
    draw_paper(cr);
    charts::draw_endings(cr, CHART, &example(), Color::INK);
    draw_key(cr, 28.0, &[ACCENT], &tr!("Ended ahead"));
    draw_key(cr, 56.0, &[BEHIND], &tr!("Did not end ahead"));
}

/// The charts' colors are not made for green cloth. What follows is drawn below a margin.
fn draw_paper(cr: &Context) {
    cr.rounded(Picture::DESIGN, 8.0);
    cr.fill_with(Color::WHITE);
    cr.translate(0.0, 4.0);
}

/// A swatch of these layers of color, and what it stands for.
fn draw_key(cr: &Context, top: f64, layers: &[Color], meaning: &str) {
    let swatch = Rect::new(CHART.right() + 8.0, top, 16.0, 14.0);
    for color in layers {
        cr.rounded(swatch, 3.0);
        cr.fill_with(*color);
    }
    let line = Rect::new(swatch.right() + 6.0, top + 1.5, 124.0, 11.0);
    cr.text_from_left(meaning, line, Color::INK);
}

/// A bell curve that drifts down. A real run would keep the dialog waiting.
fn example() -> Charts {
    const MEAN: f64 = -60.0;
    const DEVIATION: f64 = 200.0;
    /// The edges of the bands, in deviations from the mean.
    const EDGES: [f64; 5] = [-1.28, -0.67, 0.0, 0.67, 1.28];
    let at_milestone = |milestone| {
        let share = milestone as f64 / MILESTONES as f64;
        EDGES.map(|edge| MEAN * share + edge * DEVIATION * share.sqrt())
    };
    let bar = |step| {
        let gain = (f64::from(step) + 0.5) * 50.0;
        (-((gain - MEAN) / DEVIATION).powi(2) / 2.0).exp()
    };
    Charts {
        rolls: 200,
        spread: (0..=MILESTONES).map(at_milestone).collect(),
        spread_range: (-350.0, 200.0),
        endings: (-12..10).map(bar).collect(),
        endings_range: (-600.0, 500.0),
        endings_floor: -600.0,
        tallest_bar: 1.0,
    }
}
