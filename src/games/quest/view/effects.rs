//! How each happening moves the parts of the stage.

use std::f64::consts::PI;

use super::paint::offset;
use super::paint::sprites::{self, Sprite};
use super::stage::Stage;
use crate::games::quest::model::Moment;
use crate::games::quest::rules::{Attack, Cause, Form, Happening, Square};
use crate::ui::widgets::Pose;
use crate::ui::widgets::motion::{ease_in_out, ease_out, phase};

type Point = (f64, f64);

fn moved((across, down): Point, distance: f64) -> Pose {
    Pose {
        x: across * distance,
        y: down * distance,
        ..Pose::REST
    }
}

fn way_between(from: Square, to: Square) -> Point {
    (
        f64::from(to.x()) - f64::from(from.x()),
        f64::from(to.y()) - f64::from(from.y()),
    )
}

/// Up from 0 to 1 and back.
fn swell(progress: f64) -> f64 {
    (progress * PI).sin()
}

/// A wobble that dies away.
fn shudder(progress: f64) -> f64 {
    (progress * 7.0 * PI).sin() * (1.0 - progress)
}

/// Grows to this size while it fades, and is unseen before it starts.
fn bloom(progress: f64, size: f64) -> Pose {
    let opacity = if progress > 0.0 {
        1.0 - progress * progress
    } else {
        0.0
    };
    Pose {
        scale: size * (0.3 + 0.7 * ease_out(progress)),
        opacity,
        ..Pose::REST
    }
}

/// Thrown up and to the side, spinning.
fn tossed(progress: f64, distance: f64) -> Pose {
    Pose {
        degrees: 420.0 * progress,
        opacity: 1.0 - phase(progress, 0.7, 1.0),
        ..moved((progress, 0.3 * progress - 0.9 * swell(progress)), distance)
    }
}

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

    fn attack(&self, attack: Attack) {
        let (way, flight) = (
            offset(attack.direction),
            way_between(attack.from, attack.end),
        );
        let degrees = way.1.atan2(way.0).to_degrees();
        let lunge = match attack.form {
            Form::Strike | Form::Shove | Form::Sweep | Form::Pierce => 0.45,
            _ => 0.0,
        };
        self.animate(&self.tokens[attack.who], move |progress| {
            match attack.form {
                Form::Whirl => Pose {
                    degrees: 360.0 * ease_in_out(progress),
                    ..Pose::REST
                },
                Form::Charge => moved(way, -0.25 * swell(progress)),
                _ => moved(
                    way,
                    lunge * swell(phase(progress, 0.4, 1.0))
                        - 0.14 * swell(phase(progress, 0.0, 0.45)),
                ),
            }
        });
        match attack.form {
            Form::Swap | Form::Charge => {}
            Form::Shot => self.sprite(Sprite::Arrow, attack.from, move |progress| {
                let flown = phase(progress, 0.25, 1.0);
                Pose {
                    degrees,
                    opacity: phase(progress, 0.2, 0.3),
                    ..moved(flight, flown)
                }
            }),
            Form::Lob | Form::Blast => {
                let (sprite, reach) = if attack.form == Form::Blast {
                    (Sprite::Orb, 2.8)
                } else {
                    (Sprite::Curse, 1.3)
                };
                self.sprite(sprite, attack.from, move |progress| {
                    let flown = phase(progress, 0.0, 0.7);
                    let pose = moved(
                        (flight.0 * flown, flight.1 * flown - 0.8 * swell(flown)),
                        1.0,
                    );
                    Pose {
                        scale: 0.7 + 0.6 * swell(flown),
                        opacity: 1.0 - phase(progress, 0.7, 0.8),
                        ..pose
                    }
                });
                self.sprite(Sprite::Ring, attack.end, move |progress| {
                    bloom(phase(progress, 0.68, 1.0), reach)
                });
            }
            Form::Breath => {
                for square in attack.struck {
                    let start = 0.2 + 0.05 * f64::from(attack.from.distance(square));
                    self.sprite(Sprite::Flame, square, move |progress| {
                        bloom(phase(progress, start, start + 0.45), 1.5)
                    });
                }
            }
            _ => {
                for square in attack.struck {
                    let (across, down) = way_between(attack.from, square);
                    let degrees = down.atan2(across).to_degrees();
                    self.sprite(Sprite::Slash, square, move |progress| {
                        let swing = phase(progress, 0.45, 1.0);
                        Pose {
                            degrees: degrees + 60.0 * (swing - 0.5),
                            ..bloom(swing, 1.15)
                        }
                    });
                }
            }
        }
    }
}
