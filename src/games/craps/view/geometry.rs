//! Where everything lies on the two tables, in the units of their designs.

use crate::games::craps::rules::{Bet, POINTS, Spot, Table};
use crate::ui::paint::Rect;

/// The height of the band above the Casino table's numbers, for the bets that run over many rolls.
pub const TOP: f64 = 62.0;
pub const SIGN: Rect = Rect::new(6.0, 6.0, 168.0, TOP - 8.0);
pub const HOP_HEADING: Rect = Rect::new(1046.0, 6.0, 120.0, 38.0);
/// The button that asks for the bets which the learner's table leaves out.
pub const MORE_BETS: Rect = Rect::new(800.0, 6.0, 234.0, TOP - 8.0);
pub const CLASSIC_DICE: Rect = Rect::new(110.0, 128.0, 380.0, 200.0);

/// The parts of the two lines that run up the left of the Casino table.
pub const PASS_ARM: Rect = Rect::new(6.0, TOP + 6.0, 56.0, 434.0);
pub const DONT_PASS_ARM: Rect = Rect::new(62.0, TOP + 6.0, 42.0, 434.0);

pub fn design(table: Table) -> Rect {
    match table {
        Table::Classic => Rect::new(0.0, 0.0, 600.0, 450.0),
        Table::Casino => Rect::new(0.0, 0.0, 1172.0, 560.0 + TOP),
    }
}

/// The Casino table without the column of Hop bets.
pub fn design_without_extras() -> Rect {
    Rect::new(0.0, 0.0, HOP_HEADING.x - 6.0, design(Table::Casino).height)
}

/// The box of a number that can be the point.
pub fn number_box(table: Table, number: u8) -> Rect {
    let column = POINTS
        .iter()
        .position(|point| *point == number)
        .unwrap_or(0) as f64;
    match table {
        Table::Classic => Rect::new(66.0 + column * 78.0, 30.0, 78.0, 76.0),
        Table::Casino => Rect::new(180.0 + column * 100.0, TOP + 6.0, 100.0, 230.0),
    }
}

pub fn puck(table: Table, point: Option<u8>) -> Rect {
    match (table, point.map(|point| number_box(table, point))) {
        (Table::Classic, None) => Rect::around((36.0, 68.0), 54.0, 54.0),
        (Table::Classic, Some(number)) => Rect::around(number.at(0.5, -0.03), 54.0, 54.0),
        (Table::Casino, None) => Rect::around((142.0, TOP + 44.0), 54.0, 54.0),
        (Table::Casino, Some(number)) => Rect::around(number.at(0.5, 0.25), 48.0, 48.0),
    }
}

/// `None` for a spot that the table does not have.
pub fn spot(table: Table, spot: Spot) -> Option<Rect> {
    match table {
        Table::Classic => (spot == Spot::PASS).then_some(Rect::new(12.0, 350.0, 576.0, 92.0)),
        Table::Casino => Some(casino_spot(spot).shifted(0.0, TOP)),
    }
}

/// Measured from the top of the numbers.
fn casino_spot(spot: Spot) -> Rect {
    let number = spot.number().unwrap_or(0);
    let column = number_box(Table::Casino, number).x;
    let band = |y, height| Rect::new(column, y, 100.0, height);
    let half = |side: f64, y| Rect::new(column + side * 50.0, y, 50.0, 44.0);
    let above = |x, width| Rect::new(x, SIGN.y - TOP, width, SIGN.height);
    let middle =
        |side: bool, y, height| Rect::new(if side { 917.0 } else { 800.0 }, y, 117.0, height);
    match (spot.bet(), spot.number()) {
        (Bet::Lay, _) => band(6.0, 34.0),
        (Bet::DontCome, Some(_)) => half(0.0, 40.0),
        (Bet::DontComeOdds, _) => half(1.0, 40.0),
        (Bet::Place, _) => band(84.0, 72.0),
        (Bet::Come, Some(_)) => half(0.0, 156.0),
        (Bet::ComeOdds, _) => half(1.0, 156.0),
        (Bet::Buy, _) => band(200.0, 36.0),
        (Bet::DontCome, None) => Rect::new(104.0, 6.0, 76.0, 230.0),
        (Bet::Come, None) => Rect::new(104.0, 236.0, 676.0, 90.0),
        (Bet::Big, _) => Rect::new(if number == 6 { 104.0 } else { 180.0 }, 326.0, 76.0, 114.0),
        (Bet::Field, _) => Rect::new(256.0, 326.0, 524.0, 114.0),
        (Bet::DontPass, _) => Rect::new(130.0, 440.0, 510.0, 50.0),
        (Bet::DontPassOdds, _) => Rect::new(640.0, 440.0, 140.0, 50.0),
        (Bet::Pass, _) => Rect::new(130.0, 490.0, 510.0, 64.0),
        (Bet::PassOdds, _) => Rect::new(640.0, 490.0, 140.0, 64.0),
        (Bet::AnySeven, _) => Rect::new(800.0, 6.0, 234.0, 60.0),
        (Bet::Hard, _) => middle(
            number > 7,
            if matches!(number, 4 | 10) {
                78.0
            } else {
                162.0
            },
            84.0,
        ),
        (Bet::Single, _) => middle(
            number > 7,
            if matches!(number, 2 | 12) {
                258.0
            } else {
                342.0
            },
            84.0,
        ),
        (Bet::Horn, _) => Rect::new(800.0, 426.0, 78.0, 68.0),
        (Bet::World, _) => Rect::new(878.0, 426.0, 78.0, 68.0),
        (Bet::CAndE, _) => Rect::new(956.0, 426.0, 78.0, 68.0),
        (Bet::Small, _) => above(180.0, 210.0),
        (Bet::All, _) => above(390.0, 180.0),
        (Bet::Tall, _) => above(570.0, 210.0),
        (Bet::Fire, _) => above(800.0, 234.0),
        (Bet::Hop, _) => {
            let place = Bet::Hop
                .numbers()
                .iter()
                .position(|dice| *dice == number)
                .unwrap_or(0);
            let width = if number == 66 { 120.0 } else { 60.0 };
            Rect::new(
                HOP_HEADING.x + (place % 2) as f64 * 60.0,
                HOP_HEADING.bottom() - TOP + (place / 2) as f64 * 52.0,
                width,
                52.0,
            )
        }
        (Bet::AnyCraps, _) => Rect::new(800.0, 494.0, 234.0, 60.0),
    }
}

/// Where a spot's chips lie.
pub fn pile(table: Table, of: Spot) -> Rect {
    let (across, down, size) = match (table, of.bet(), of.number()) {
        (Table::Classic, ..) => (0.86, 0.5, 84.0),
        (_, Bet::Pass | Bet::DontPass, _) => (0.92, 0.5, 56.0),
        (_, Bet::Come, None) => (0.78, 0.5, 60.0),
        (_, Bet::DontCome, None) => (0.5, 0.84, 54.0),
        (_, Bet::Big, _) => (0.5, 0.77, 52.0),
        (_, Bet::Come | Bet::DontCome | Bet::ComeOdds | Bet::DontComeOdds, _) => (0.5, 0.5, 48.0),
        (_, Bet::PassOdds | Bet::DontPassOdds, _) => (0.5, 0.5, 60.0),
        (_, Bet::Lay | Bet::Buy, _) => (0.78, 0.5, 44.0),
        (_, Bet::Place, _) => (0.75, 0.36, 50.0),
        (_, Bet::Hard | Bet::Single, _) => (0.8, 0.5, 46.0),
        (_, Bet::Horn | Bet::World | Bet::CAndE, _) => (0.5, 0.72, 38.0),
        (_, Bet::Hop, _) => (0.7, 0.5, 36.0),
        (_, Bet::Small | Bet::Tall | Bet::All | Bet::Fire, _) => (0.88, 0.5, 44.0),
        (_, Bet::Field, _) => (0.74, 0.72, 56.0),
        _ => (0.84, 0.5, 54.0),
    };
    Rect::around(
        spot(table, of).unwrap_or_default().at(across, down),
        size,
        size,
    )
}

/// The part of a spot that its print keeps to while it holds chips, so that they hide no number.
pub fn beside_pile(area: Rect, bet: Bet) -> Rect {
    match bet {
        Bet::Place => area.part(0.0, 0.0, 0.52, 1.0),
        Bet::Lay | Bet::Buy => area.part(0.0, 0.0, 0.57, 1.0),
        Bet::Hard | Bet::Single => area.part(0.0, 0.12, 0.62, 0.76),
        Bet::Big => area.part(0.0, 0.0, 1.0, 0.66),
        Bet::Horn | Bet::World | Bet::CAndE => area.part(0.0, 0.0, 1.0, 0.5),
        Bet::Hop => area.part(0.0, 0.0, 0.42, 1.0),
        Bet::Small | Bet::Tall | Bet::All | Bet::Fire => area.part(0.0, 0.0, 0.94, 1.0),
        _ => area,
    }
}
