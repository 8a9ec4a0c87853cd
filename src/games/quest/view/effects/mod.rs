//! How each happening moves the parts of the stage.

mod attacks;
mod land;
mod poses;

use self::poses::{Point, bloom, lobbed, moved, shudder, swell, tossed, way_between};
use super::paint::offset;
use super::paint::sprites::{self, Sprite};
use super::stage::Stage;
use crate::games::quest::model::Moment;
use crate::games::quest::rules::{Cause, Happening, Square};
use crate::ui::widgets::Pose;
use crate::ui::widgets::motion::{ease_in_out, ease_out, phase};

impl Stage {
    fn float_number(&self, change: i8, at: Square) {
        self.number
            .paint_afresh(move |cr, within, _| sprites::draw_number(cr, within, change));
        self.layout.put(&self.number, Self::place_of(at));
        self.flash(&self.number, |progress| Pose {
            scale: 0.5 + 0.6 * ease_out(phase(progress, 0.0, 0.4)),
            ..moved((0.0, -1.0), 0.15 + 0.35 * ease_out(progress))
        });
    }

    pub fn play(&self, moment: &Moment) {
        if self.page_state.motion_ms() == 0 {
            return;
        }
        match moment {
            Moment::Happening(happening, path) => self.show(*happening, path.clone()),
            Moment::Banner(text) => {
                let text = text.clone();
                self.banner
                    .paint_afresh(move |cr, within, _| sprites::draw_banner(cr, within, &text));
                self.flash(&self.banner, |progress| {
                    let (coming, going) = (
                        ease_out(phase(progress, 0.0, 0.2)),
                        phase(progress, 0.85, 1.0),
                    );
                    Pose {
                        opacity: coming - going,
                        ..moved((0.0, 0.5), 1.0 - coming - going)
                    }
                });
            }
        }
    }

    fn show(&self, happening: Happening, path: Vec<Square>) {
        match happening {
            Happening::Walked { who, from, to } if path.len() < 2 => {
                self.sprite(Sprite::Portal, from, |progress| bloom(progress, 1.3));
                self.appear(who, to);
            }
            Happening::Walked { who, to, .. } => self.animate(&self.tokens[who], move |progress| {
                let steps = ease_in_out(progress) * (path.len() - 1) as f64;
                let step = (steps as usize).min(path.len() - 2);
                let ((x, y), share) = (way_between(to, path[step]), steps - step as f64);
                let (across, down) = way_between(path[step], path[step + 1]);
                moved(
                    (x + across * share, y + down * share - 0.12 * swell(share)),
                    1.0,
                )
            }),
            Happening::Attacked(attack) => self.attack(attack),
            Happening::Hurt {
                who,
                at,
                damage,
                cause,
            } => {
                let sprite = if cause == Cause::Fire {
                    Sprite::Flame
                } else {
                    Sprite::Spark
                };
                self.sprite(sprite, at, |progress| bloom(phase(progress, 0.0, 0.6), 1.1));
                self.animate(&self.tokens[who], |progress| Pose {
                    degrees: 9.0 * shudder(progress),
                    ..moved((0.08, 0.0), shudder(progress))
                });
                self.float_number(-(damage as i8), at);
            }
            Happening::Felled { who, at } => {
                self.sprite(Sprite::Dust, at, |progress| {
                    bloom(phase(progress, 0.2, 1.0), 1.4)
                });
                self.animate(&self.tokens[who], |progress| Pose {
                    degrees: 80.0 * progress,
                    scale: 1.0 + 0.3 * swell(progress) - 0.7 * progress,
                    opacity: 1.0 - progress * progress,
                    ..Pose::REST
                });
            }
            Happening::Slid { who, from, to } => {
                let back = way_between(to, from);
                self.sprite(Sprite::Dust, from, |progress| bloom(progress, 0.8));
                self.animate(&self.tokens[who], move |progress| Pose {
                    degrees: -16.0 * (back.0 + back.1).signum() * swell(progress),
                    ..moved(back, 1.0 - ease_out(progress))
                });
            }
            Happening::Bumped { who, at, direction } => {
                let way = offset(direction);
                self.animate(&self.tokens[who], move |progress| {
                    moved(
                        way,
                        0.36 * (phase(progress, 0.0, 0.3).powi(2)
                            - ease_out(phase(progress, 0.3, 1.0))),
                    )
                });
                self.sprite(Sprite::Spark, at, move |progress| Pose {
                    x: way.0 / 2.0,
                    y: way.1 / 2.0,
                    ..bloom(phase(progress, 0.3, 1.0), 1.2)
                });
                self.quake(way, 0.3);
            }
            Happening::Held { who, direction, .. } => {
                self.animate(&self.tokens[who], move |progress| Pose {
                    degrees: 12.0 * shudder(progress),
                    ..moved(offset(direction), 0.2 * swell(progress))
                });
            }
            Happening::Plunged { who, at } => {
                // It hangs in the air for a moment, and only then notices.
                self.animate(&self.tokens[who], |progress| {
                    let fall = phase(progress, 0.25, 0.85).powi(2);
                    let teeter = 14.0 * shudder(phase(progress, 0.0, 0.3));
                    Pose {
                        degrees: teeter + 400.0 * fall,
                        scale: 1.0 - 0.95 * fall,
                        opacity: 1.0 - fall * fall,
                        ..moved((0.0, 0.15), fall)
                    }
                });
                self.sprite(Sprite::Dust, at, |progress| {
                    bloom(phase(progress, 0.78, 1.0), 0.9)
                });
            }
            Happening::Swapped { who, other } => {
                let [Some(first), Some(second)] =
                    [who, other].map(|who| self.token_squares[who].get())
                else {
                    return;
                };
                for (who, (across, down)) in [
                    (who, way_between(first, second)),
                    (other, way_between(second, first)),
                ] {
                    self.animate(&self.tokens[who], move |progress| {
                        let (left, aside) = (1.0 - ease_in_out(progress), 0.35 * swell(progress));
                        moved(
                            (across * left - down * aside, down * left + across * aside),
                            1.0,
                        )
                    });
                }
            }
            Happening::Raided { at } => self.raid(at),
            Happening::Disarmed { who, .. } => {
                let Some(at) = self.token_squares[who].get() else {
                    return;
                };
                self.animate(&self.tokens[who], |progress| Pose {
                    degrees: 14.0 * shudder(progress),
                    ..Pose::REST
                });
                self.sprite(Sprite::Blade, at, |progress| tossed(progress, 0.9));
                self.sprite(Sprite::Spark, at, |progress| {
                    bloom(phase(progress, 0.0, 0.4), 0.9)
                });
            }
            Happening::Ignited { at } => {
                self.sprite(Sprite::Flame, at, |progress| bloom(progress, 1.4))
            }
            Happening::Healed { who } => {
                if let Some(at) = self.token_squares[who].get() {
                    self.float_number(1, at);
                }
            }
            Happening::Arrived { who } => {
                if let Some(at) = self.token_squares[who].get() {
                    self.appear(who, at);
                }
            }
            Happening::Blocked { at } => {
                self.sprite(Sprite::Portal, at, |progress| bloom(1.0 - progress, 1.5))
            }
            Happening::Announced { who } | Happening::Raged { hero: who } => {
                self.animate(&self.tokens[who], |progress| Pose {
                    scale: 1.0 + 0.18 * swell(progress),
                    ..Pose::REST
                });
            }
            Happening::UsedSkill {
                hero,
                skill,
                from,
                at,
            } => self.skill(hero, skill, from, at),
            Happening::Flew { who, from, to } => {
                let back = way_between(to, from);
                self.animate(&self.tokens[who], move |progress| {
                    lobbed(phase(progress, 0.0, 0.8), back)
                });
                self.sprite(Sprite::Dust, to, |progress| {
                    bloom(phase(progress, 0.75, 1.0), 1.6)
                });
                self.quake((0.0, 1.0), 0.8);
            }
            Happening::Taunted { who }
            | Happening::Stalled { who }
            | Happening::Enraged { who } => {
                self.animate(&self.tokens[who], |progress| Pose {
                    degrees: 12.0 * shudder(progress),
                    scale: 1.0 + 0.3 * swell(progress),
                    ..Pose::REST
                });
            }
            Happening::Shielded { at } | Happening::Deflected { at } => {
                self.sprite(Sprite::Ring, at, |progress| bloom(progress, 1.5))
            }
            Happening::Barricaded { at } => {
                self.sprite(Sprite::Dust, at, |progress| bloom(progress, 1.5))
            }
            Happening::Smashed { at } | Happening::Freed { at } => self.shatter(at),
            Happening::Unleashed(hazard) => self.hazard(hazard),
            Happening::Sank { at } => {
                self.sprite(Sprite::Splash, at, |progress| bloom(progress, 1.7))
            }
            Happening::Rolled { from, to } => self.roll(from, to),
            Happening::Stopped { at, before } => self.jolt(at, before),
            Happening::Failed { .. } => self.quake((1.0, 0.4), 0.0),
            Happening::Began | Happening::RoundBegan => {}
        }
    }

    fn appear(&self, who: usize, at: Square) {
        self.sprite(Sprite::Portal, at, |progress| bloom(progress, 1.6));
        self.animate(&self.tokens[who], |progress| Pose {
            scale: 0.05 + 0.95 * ease_out(progress) + 0.25 * swell(progress),
            ..Pose::REST
        });
    }

    /// Shakes the ground, from this share of the event on.
    fn quake(&self, way: Point, start: f64) {
        let ground = [self.floor.clone(), self.below.clone()];
        self.animate(&ground, move |progress| {
            moved(way, 0.04 * shudder(phase(progress, start, 1.0)))
        });
    }

    fn raid(&self, at: Square) {
        let mut wagons = self.wagons.iter().zip(self.wagon_squares.get());
        if let Some((wagon, _)) = wagons.find(|(_, square)| *square == at) {
            self.animate(std::slice::from_ref(wagon), |progress| Pose {
                degrees: 15.0 * shudder(progress),
                ..Pose::REST
            });
        }
        self.sprite(Sprite::Spark, at, |progress| {
            bloom(phase(progress, 0.0, 0.35), 1.3)
        });
        self.sprite(Sprite::Crate, at, |progress| tossed(progress, 1.0));
        self.float_number(-1, at);
        self.quake((1.0, 0.4), 0.0);
    }
}
