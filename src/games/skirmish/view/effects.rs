//! How tokens walk, strike and fall.

use std::f64::consts::PI;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::field::{FieldView, place};
use super::paint::{floor, marks};
use crate::games::skirmish::rules::{Event, Path, Square};
use crate::i18n::numbers::signed;
use crate::ui::paint::Rect;
use crate::ui::widgets::{Pose, motion};
use crate::ui::{BoundView, ViewExt};

const VERDICT_STAYS: Duration = Duration::from_millis(1400);
/// The share of an action's time after which the blow lands.
const IMPACT: f64 = 0.4;

impl FieldView {
    pub(super) fn act_out(&self, event: &Event) {
        match *event {
            Event::Walked { creature, path } => self.walk(creature, path),
            Event::Attacked(attack) => {
                let text = attack
                    .hit
                    // Translators: shown briefly over a creature that an attack has missed.
                    .map_or_else(|| trc!("verdict", "Miss"), |hit| signed(-hit.damage));
                self.clash(
                    [attack.attacker, attack.target],
                    attack.d20,
                    text,
                    attack.hit.is_some(),
                )
            }
            Event::Grappled(grapple) => {
                let text = if grapple.disarmed {
                    // Translators: shown briefly over a creature that has lost its weapon.
                    trc!("verdict", "Disarmed")
                } else {
                    // Translators: shown briefly over a creature that has kept hold of its weapon.
                    trc!("verdict", "Held")
                };
                self.clash(
                    [grapple.attacker, grapple.target],
                    grapple.d20[0],
                    text,
                    grapple.disarmed,
                )
            }
            Event::Fell { creature, .. } => self.fall(creature),
            Event::Joined { .. } | Event::TurnBegan { .. } | Event::Won(_) => None,
        };
    }

    fn walk(&self, creature: usize, path: Path) -> Option<()> {
        let (start, scale) = (path.squares()[0], self.imp().board.scale());
        self.scroll_to(path.end());
        motion::animate(
            &self.token(creature)?,
            &self.model().page_state(),
            move |token, progress| {
                let steps = motion::ease_in_out(progress) * f64::from(path.steps());
                let step = (steps as usize).min(usize::from(path.steps()) - 1);
                let [from, to] =
                    [step, step + 1].map(|step| offset(start, path.squares()[step], scale));
                let share = steps - step as f64;
                let hop = (share * PI).sin() * scale * 0.08;
                let (x, y) = (
                    from.0 + (to.0 - from.0) * share,
                    from.1 + (to.1 - from.1) * share - hop,
                );
                token.set_pose(Pose { x, y, ..Pose::REST });
            },
        );
        Some(())
    }

    fn clash(
        &self,
        [attacker, target]: [usize; 2],
        d20: u8,
        text: String,
        worked: bool,
    ) -> Option<()> {
        let (imp, model) = (self.imp(), self.model());
        let (here, there, scale) = (
            model.place_of(attacker)?,
            model.place_of(target)?,
            imp.board.scale(),
        );
        let ((x, y), attacker, target) = (
            offset(here, there, scale),
            self.token(attacker)?,
            self.token(target)?,
        );
        self.show_verdict(here, there, d20, text, worked);
        motion::animate(self, &model.page_state(), move |field, progress| {
            let (swing, after) = (
                motion::phase(progress, 0.0, IMPACT).powi(2),
                motion::phase(progress, IMPACT, 1.0),
            );
            let lunge = 0.45 * swing * (1.0 - motion::ease_out(after));
            attacker.set_pose(Pose {
                x: x * lunge,
                y: y * lunge,
                ..Pose::REST
            });
            let jolt = (after * PI).sin() * 0.2;
            target.set_pose(if worked {
                Pose {
                    x: x * jolt,
                    y: y * jolt,
                    degrees: (after * 3.0 * PI).sin() * 60.0 * jolt,
                    ..Pose::REST
                }
            } else {
                Pose {
                    x: -y * jolt,
                    y: x * jolt,
                    ..Pose::REST
                }
            });
            let shown = motion::ease_out(after);
            field.imp().verdict.set_pose(Pose {
                scale: 0.5 + 0.5 * shown,
                opacity: shown,
                ..Pose::REST
            });
        });
        Some(())
    }

    /// Puts the roll and its result by the target, clear of the attacker, for long enough to read.
    fn show_verdict(&self, attacker: Square, target: Square, d20: u8, text: String, worked: bool) {
        let (imp, side) = (
            self.imp(),
            f64::from(self.model().size()) + 2.0 * floor::RIM,
        );
        let height = (32.0 / imp.board.scale().max(1.0)).clamp(0.72, side / 5.0);
        let (width, (x, y)) = (height * 3.4, place(target).center());
        let is_below =
            (attacker.1 < target.1 && target.1 + 1 < self.model().size()) || target.1 == 0;
        let y = y + (0.35 + height / 2.0) * if is_below { 1.0 } else { -1.0 };
        let center = (
            x.clamp(width / 2.0, side - width / 2.0),
            y.clamp(height / 2.0, side - height / 2.0),
        );
        imp.board
            .put(&*imp.verdict, Rect::around(center, width, height));
        imp.verdict
            .paint_afresh(move |cr, area, _| marks::draw_verdict(cr, area, d20, &text, worked));
        imp.verdict.set_visible(true);
        imp.verdicts.update(|count| count.wrapping_add(1));
        let number = imp.verdicts.get();
        self.after(VERDICT_STAYS, move |field| {
            if field.imp().verdicts.get() == number {
                field.imp().verdict.set_visible(false);
            }
        });
    }

    fn fall(&self, creature: usize) -> Option<()> {
        motion::animate(
            &self.token(creature)?,
            &self.model().page_state(),
            |token, progress| {
                token.set_pose(Pose {
                    degrees: 80.0 * progress,
                    scale: 1.0 - 0.5 * progress,
                    opacity: 1.0 - progress,
                    ..Pose::REST
                });
            },
        );
        Some(())
    }
}

/// From one square to another, in pixels.
fn offset(from: Square, to: Square, scale: f64) -> (f64, f64) {
    let (from, to) = (place(from), place(to));
    ((to.x - from.x) * scale, (to.y - from.y) * scale)
}
