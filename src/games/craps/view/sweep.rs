//! How chips travel over the cloth after a roll.

use adw::prelude::*;

use super::{chip, geometry};
use crate::games::craps::rules::{BetResult, Outcome, Table};
use crate::ui::PageState;
use crate::ui::paint::Rect;
use crate::ui::widgets::{Canvas, PieceLayout, Pose, motion};

/// Moves a decided bet's pile: to the house, to the player, or on to a number. One that `is_kept` stays.
pub fn sweep(
    board: &PieceLayout,
    table: Table,
    pile: &Canvas,
    result: &BetResult,
    is_kept: bool,
    page_state: &PageState,
) {
    let from = geometry::pile(table, result.spot);
    let design = geometry::design(table);
    let [house, player] =
        [-0.02, 1.06].map(|down| Rect::around(design.at(0.45, down), from.width, from.height));
    let fading = |pose, progress| Pose {
        opacity: 1.0 - motion::phase(progress, 0.8, 1.0),
        ..pose
    };

    if let Outcome::Wins(profit) = result.outcome {
        let (winnings, beside) = (Canvas::decoration(), from.shifted(-from.width * 0.7, 0.0));
        winnings.paint(move |cr, area, _| chip::draw_pile(cr, area, profit));
        board.put(&winnings, beside);
        motion::animate(&winnings, page_state, move |winnings, progress| {
            winnings.set_pose(match progress {
                ..0.5 => slide(
                    winnings,
                    beside,
                    house,
                    1.0 - motion::phase(progress, 0.0, 0.4),
                ),
                _ => fading(
                    slide(winnings, beside, player, motion::phase(progress, 0.6, 1.0)),
                    progress,
                ),
            });
        });
        let board = board.clone();
        page_state.at_motion_end(move || board.remove(&winnings));
    }
    let (to, start) = match result.outcome {
        _ if is_kept => return,
        Outcome::Wins(_) if result.spot.bet().stays_up_after_a_win() => return,
        Outcome::Wins(_) => (player, 0.6),
        Outcome::Moves(spot) => (geometry::pile(table, spot), 0.2),
        Outcome::Loses => (house, 0.15),
        Outcome::Returned | Outcome::Stands => (player, 0.15),
    };
    let stays_on_table = matches!(result.outcome, Outcome::Moves(_));
    motion::animate(pile, page_state, move |pile, progress| {
        let pose = slide(pile, from, to, motion::phase(progress, start, 1.0));
        pile.set_pose(if stays_on_table {
            pose
        } else {
            fading(pose, progress)
        });
    });
    let pile = pile.clone();
    page_state.at_motion_end(move || pile.set_pose(Pose::REST));
}

/// The pose of a piece that lies at `from`, part of the way to `to`.
pub fn slide(piece: &Canvas, from: Rect, to: Rect, progress: f64) -> Pose {
    let scale = piece
        .parent()
        .and_downcast::<PieceLayout>()
        .map_or(1.0, |board| board.scale());
    let share = motion::ease_in_out(progress) * scale;
    let (from, to) = (from.center(), to.center());
    Pose {
        x: (to.0 - from.0) * share,
        y: (to.1 - from.1) * share,
        ..Pose::REST
    }
}
