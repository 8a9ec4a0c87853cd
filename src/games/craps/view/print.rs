//! What is printed on the cloth. Every payout in it comes from the rules.

use cairo::Context;

use super::geometry;
use crate::games::craps::coach::{Prize, all_prizes};
use crate::games::craps::rules::names::bet_name;
use crate::games::craps::rules::{Bet, House, POINTS, Spot, Table, Totals};
use crate::games::craps::text::spots::{rates, ratio};
use crate::i18n::numbers::whole;
use crate::ui::paint::die::{self, Look};
use crate::ui::paint::{Brush, Color, Rect, art};

const LINE: Color = Color::IVORY.faded(0.75);
const SMALL_PRINT: Color = Color::IVORY.faded(0.9);
pub const SALMON: Color = Color::hex(0xffb0a3);

/// The lines of the table, in the units of its design.
pub fn draw_lines(cr: &Context, table: Table, has_extras: bool) {
    let boxes = POINTS.map(|number| geometry::number_box(table, number));
    if table == Table::Classic {
        let pass = geometry::spot(table, Spot::PASS).unwrap_or_default();
        for (number, place) in POINTS.into_iter().zip(boxes) {
            outline(cr, place.inset(3.0), 10.0);
            cr.text(&whole(number), place.part(0.1, 0.26, 0.8, 0.6), Color::GOLD);
        }
        return outline(cr, pass, 46.0);
    }
    cr.translate(0.0, geometry::TOP);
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
    cr.translate(0.0, -geometry::TOP);
    for place in boxes {
        outline(cr, place, 0.0);
    }
    if has_extras {
        let heading = geometry::HOP_HEADING;
        outline(cr, heading, 0.0);
        cr.text(
            &bet_name(Bet::Hop).to_uppercase(),
            heading.part(0.1, 0.2, 0.8, 0.6),
            Color::GOLD,
        );
    }
    let is_boxed = |spot: &Spot| {
        let flat = spot.flat().unwrap_or(*spot);
        (has_extras || !spot.bet().is_extra())
            && !flat.has_traveled()
            && !matches!(flat.bet(), Bet::Pass | Bet::DontPass | Bet::Place)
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

/// The sign with the house rules, a line for each.
pub fn draw_sign(cr: &Context, area: Rect, rules: &str) {
    cr.rounded(area, area.height * 0.14);
    cr.fill_with(Color::INK.faded(0.75));
    let share = 0.84 / rules.lines().count() as f64;
    for (index, line) in rules.lines().enumerate() {
        cr.text(
            line,
            area.part(0.06, 0.1 + share * index as f64, 0.88, share * 0.86),
            Color::GOLD,
        );
    }
}

pub fn draw_more_bets(cr: &Context, area: Rect, label: &str) {
    cr.rounded(area.inset(area.height * 0.08), area.height * 0.42);
    cr.stroke_with(LINE.faded(0.5), area.height * 0.03);
    cr.text(label, area.part(0.08, 0.33, 0.84, 0.34), SMALL_PRINT);
}

/// What the print of a spot depends on.
#[derive(Clone, Copy, Default)]
pub struct Printing {
    pub house: House,
    /// The progress of a bet that runs over many rolls.
    pub collected: Totals,
    pub has_chips: bool,
}

pub fn draw_spot(cr: &Context, whole_spot: Rect, spot: Spot, printing: Printing) {
    let (house, collected) = (&printing.house, printing.collected);
    let area = match printing.has_chips {
        true => geometry::beside_pile(whole_spot, spot.bet()),
        false => whole_spot,
    };
    let (name, pays) = (bet_name(spot.bet()).to_uppercase(), rates(spot, house));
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
            cr.text(
                &format!("{name} {pays}"),
                whole_spot.part(0.06, 0.74, 0.88, 0.19),
                SMALL_PRINT,
            );
        }
        Bet::Big => {
            line(&name, 0.12, 0.15, SMALL_PRINT);
            line(&number, 0.3, 0.46, SALMON);
        }
        Bet::Field => draw_field(cr, area, &all_prizes(spot, 1, house), &name),
        Bet::Small | Bet::Tall | Bet::All | Bet::Fire => {
            cr.text(
                &format!("{name} {pays}"),
                area.part(0.04, 0.1, 0.76, 0.3),
                SMALL_PRINT,
            );
            let needed = if spot.bet() == Bet::Fire {
                Totals::of(&POINTS)
            } else {
                spot.bet().totals_to_collect()
            };
            draw_progress(cr, area.part(0.04, 0.46, 0.76, 0.46), needed, collected);
        }
        Bet::Hop if printing.has_chips => {
            let dice = spot.number().unwrap_or(0);
            for (down, face) in [(0.08, dice / 10), (0.52, dice % 10)] {
                die::draw_flat(
                    cr,
                    area.part(0.1, down, 0.84, 0.4).fit(1.0, 1.0),
                    face,
                    Look::WHITE,
                );
            }
        }
        Bet::Hop => {
            let (dice, pair) = (spot.number().unwrap_or(0), area.fit(60.0, 52.0));
            for (across, face) in [(0.08, dice / 10), (0.52, dice % 10)] {
                die::draw_flat(cr, pair.part(across, 0.1, 0.4, 0.46), face, Look::WHITE);
            }
            line(&pays, 0.65, 0.26, SMALL_PRINT);
        }
        Bet::Hard | Bet::Single => {
            let total = spot.number().unwrap_or(0);
            let width = if printing.has_chips { 0.39 } else { 0.3 };
            for (across, face) in [(0.47 - width, total / 2), (0.53, total.div_ceil(2))] {
                die::draw_flat(
                    cr,
                    area.part(across, 0.13, width, 0.44).fit(1.0, 1.0),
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
        Bet::AnySeven | Bet::AnyCraps | Bet::Horn | Bet::World | Bet::CAndE => {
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

/// A ring for each total, which is filled once that total has come up.
fn draw_progress(cr: &Context, area: Rect, needed: Totals, collected: Totals) {
    let share = 1.0 / f64::from(needed.size());
    let radius = (area.height / 2.0).min(area.width * share * 0.42);
    for (place, total) in needed.iter().enumerate() {
        let center = area.at((place as f64 + 0.5) * share, 0.5);
        cr.circle(center, radius);
        if collected.has(total) {
            cr.fill_with(Color::GOLD);
        } else {
            cr.stroke_with(LINE, radius * 0.12);
        }
        if needed.size() <= 6 {
            cr.text(
                &whole(total),
                Rect::around(center, radius * 1.4, radius * 1.2),
                if collected.has(total) {
                    Color::INK
                } else {
                    Color::GOLD
                },
            );
        }
    }
}

fn draw_field(cr: &Context, area: Rect, prizes: &[Prize], name: &str) {
    let (plain, better): (Vec<_>, Vec<_>) = prizes.iter().partition(|prize| prize.profit == 1);
    let totals: Vec<_> = plain
        .iter()
        .flat_map(|prize| &prize.totals)
        .copied()
        .map(whole)
        .collect();
    cr.text(
        &totals.join(" · "),
        area.part(0.2, 0.14, 0.6, 0.32),
        Color::GOLD,
    );
    cr.text(name, area.part(0.33, 0.58, 0.34, 0.28), Color::IVORY);
    let circled = better
        .iter()
        .flat_map(|prize| prize.totals.iter().map(|total| (*total, prize.rate)));
    for (across, (total, rate)) in [0.1, 0.9].into_iter().zip(circled) {
        let (center, radius) = (area.at(across, 0.38), area.height * 0.25);
        cr.circle(center, radius);
        cr.stroke_with(Color::GOLD, radius * 0.07);
        cr.text(
            &whole(total),
            Rect::around(center, radius * 1.4, radius * 1.2),
            Color::GOLD,
        );
        cr.text(
            &ratio(rate),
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
