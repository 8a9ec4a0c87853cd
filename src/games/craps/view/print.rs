//! What is printed on the cloth. Every payout in it comes from the rules.

use cairo::Context;

use super::geometry;
use crate::games::craps::coach::prizes;
use crate::games::craps::rules::names::bet_name;
use crate::games::craps::rules::{Bet, POINTS, Spot, Table};
use crate::games::craps::text::spots::{rates, ratio};
use crate::i18n::numbers::whole;
use crate::ui::paint::die::{self, Look};
use crate::ui::paint::{Brush, Color, Rect, art};

const LINE: Color = Color::IVORY.faded(0.75);
const SMALL_PRINT: Color = Color::IVORY.faded(0.9);
const SALMON: Color = Color::hex(0xffb0a3);

/// The lines of the table, in the units of its design.
pub fn draw_lines(cr: &Context, table: Table) {
    let boxes = POINTS.map(|number| geometry::number_box(table, number));
    if table == Table::Classic {
        let pass = geometry::spot(table, Spot::PASS).unwrap_or_default();
        for (number, place) in POINTS.into_iter().zip(boxes) {
            outline(cr, place.inset(3.0), 10.0);
            cr.text(&whole(number), place.part(0.1, 0.26, 0.8, 0.6), Color::GOLD);
        }
        return outline(cr, pass, 46.0);
    }
    art::path(
        cr,
        "M 6 6 V 440 A 114 114 0 0 0 120 554 H 780 V 490 H 120 A 58 58 0 0 1 62 432 V 6 Z",
    );
    cr.fill_with(Color::BLACK.faded(0.16));
    art::path(
        cr,
        "M 104 6 H 6 V 440 A 114 114 0 0 0 120 554 H 780 V 440 M 62 6 V 432 A 58 58 0 0 0 120 490 H 780",
    );
    cr.stroke_with(LINE, 2.0);
    boxes.into_iter().for_each(|place| outline(cr, place, 0.0));
    let is_boxed = |spot: &Spot| {
        let flat = spot.flat().unwrap_or(*spot);
        !flat.has_traveled() && !matches!(flat.bet(), Bet::Pass | Bet::DontPass | Bet::Place)
    };
    for place in Spot::all()
        .filter(is_boxed)
        .filter_map(|spot| geometry::spot(table, spot))
    {
        cr.rounded(place, 0.0);
        cr.stroke_with(LINE, 2.0);
    }
    for (arm, bet, color) in [
        (geometry::PASS_ARM, Bet::Pass, Color::IVORY),
        (geometry::DONT_PASS_ARM, Bet::DontPass, SALMON),
    ] {
        turned_text(cr, &line_name(bet), arm.part(0.22, 0.1, 0.56, 0.8), color);
    }
}

fn outline(cr: &Context, place: Rect, radius: f64) {
    cr.rounded(place, radius);
    cr.fill_with(Color::BLACK.faded(0.14));
    cr.rounded(place, radius);
    cr.stroke_with(LINE, 2.0);
}

pub fn draw_spot(cr: &Context, area: Rect, spot: Spot) {
    let (name, pays) = (bet_name(spot.bet()).to_uppercase(), rates(spot, None));
    let line =
        |text: &str, down, height, color| cr.text(text, area.part(0.06, down, 0.88, height), color);
    let number = spot.number().map(whole).unwrap_or_default();
    match spot.bet() {
        _ if spot.has_traveled() => {}
        Bet::Pass => cr.text(
            &line_name(Bet::Pass),
            area.part(0.2, 0.24, 0.56, 0.52),
            Color::IVORY,
        ),
        Bet::DontPass => cr.text(
            &line_name(Bet::DontPass),
            area.part(0.2, 0.25, 0.56, 0.5),
            SALMON,
        ),
        Bet::Come => cr.text(&name, area.part(0.3, 0.18, 0.4, 0.64), SALMON),
        Bet::DontCome => turned_text(cr, &name, area.part(0.35, 0.3, 0.3, 0.64), SALMON),
        Bet::PassOdds | Bet::DontPassOdds | Bet::ComeOdds | Bet::DontComeOdds => {
            draw_odds_spot(cr, area)
        }
        Bet::Lay | Bet::Buy => line(&name, 0.28, 0.44, SMALL_PRINT),
        Bet::Place => {
            line(&number, 0.0, 0.7, Color::GOLD);
            line(&format!("{name} {pays}"), 0.74, 0.19, SMALL_PRINT);
        }
        Bet::Big => {
            line(&name, 0.12, 0.15, SMALL_PRINT);
            line(&number, 0.3, 0.46, SALMON);
        }
        Bet::Field => draw_field(cr, area, spot, &name),
        Bet::Hard | Bet::Single => {
            let total = spot.number().unwrap_or(0);
            for (across, face) in [(0.17, total / 2), (0.53, total.div_ceil(2))] {
                die::draw_flat(
                    cr,
                    area.part(across, 0.13, 0.3, 0.44),
                    face,
                    if spot.bet() == Bet::Hard {
                        Look::RED
                    } else {
                        Look::WHITE
                    },
                );
            }
            let caption = if spot.bet() == Bet::Hard {
                format!("{name} {pays}")
            } else {
                pays
            };
            line(&caption, 0.69, 0.19, SMALL_PRINT);
        }
        Bet::AnySeven | Bet::AnyCraps | Bet::Horn | Bet::CAndE => {
            let is_wide = matches!(spot.bet(), Bet::AnySeven | Bet::AnyCraps);
            line(
                &name,
                0.17,
                0.35,
                if is_wide { SALMON } else { Color::GOLD },
            );
            line(&pays, 0.62, 0.24, SMALL_PRINT);
        }
    }
}

fn draw_odds_spot(cr: &Context, area: Rect) {
    let unit = area.height / 50.0;
    cr.scoped(|| {
        cr.set_dash(&[4.0 * unit, 5.0 * unit], 0.0);
        cr.rounded(area.inset(5.0 * unit), 10.0 * unit);
        cr.stroke_with(Color::GOLD, 1.6 * unit);
    });
    let label = Rect::around(area.center(), area.height * 0.76, 15.0 * unit);
    // Translators: printed on the craps table where an odds bet goes.
    let name = trc!("craps bet", "Odds");
    cr.text(&name.to_uppercase(), label, Color::GOLD);
}

fn draw_field(cr: &Context, area: Rect, spot: Spot, name: &str) {
    let mut by_profit = prizes(spot, 1, None);
    by_profit.sort_by_key(|prize| prize.profit);
    let [plain, double] = &by_profit[..] else {
        return;
    };
    let totals: Vec<_> = plain.totals.iter().copied().map(whole).collect();
    cr.text(
        &totals.join(" · "),
        area.part(0.2, 0.14, 0.6, 0.32),
        Color::GOLD,
    );
    cr.text(name, area.part(0.33, 0.58, 0.34, 0.28), Color::IVORY);
    for (across, total) in [0.1, 0.9].into_iter().zip(&double.totals) {
        let (center, radius) = (area.at(across, 0.38), area.height * 0.25);
        cr.circle(center, radius);
        cr.stroke_with(Color::GOLD, radius * 0.07);
        cr.text(
            &whole(*total),
            Rect::around(center, radius * 1.4, radius * 1.2),
            Color::GOLD,
        );
        cr.text(
            &ratio(double.rate),
            Rect::around(area.at(across, 0.8), radius * 2.0, radius * 0.56),
            SMALL_PRINT,
        );
    }
}

fn line_name(bet: Bet) -> String {
    match bet {
        Bet::Pass => tr!("Pass Line"),
        _ => tr!("Don’t Pass Bar"),
    }
    .to_uppercase()
}

fn turned_text(cr: &Context, text: &str, within: Rect, color: Color) {
    cr.scoped(|| {
        cr.translate(within.center().0, within.center().1);
        cr.rotate(std::f64::consts::FRAC_PI_2);
        cr.text(
            text,
            Rect::around((0.0, 0.0), within.height, within.width),
            color,
        );
    });
}
