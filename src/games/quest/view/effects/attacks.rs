//! How attacks and skills look.

use super::poses::{bloom, moved, swell, way_between};
use crate::games::quest::rules::{Attack, Pattern, Skill, Square};
use crate::games::quest::view::paint::offset;
use crate::games::quest::view::paint::sprites::Sprite;
use crate::games::quest::view::stage::Stage;
use crate::ui::widgets::Pose;
use crate::ui::widgets::motion::{ease_in_out, ease_out, phase};

impl Stage {
    /// The start of a skill. What follows from it has happenings of its own.
    pub(super) fn skill(&self, hero: usize, skill: Skill, from: Square, at: Square) {
        let flight = way_between(from, at);
        let degrees = flight.1.atan2(flight.0).to_degrees();
        self.animate(&self.tokens[hero], |progress| Pose {
            scale: 1.0 + 0.18 * swell(progress),
            ..Pose::REST
        });
        let sprite = match skill {
            Skill::Hook => Sprite::Hook,
            Skill::Taunt => Sprite::Shout,
            Skill::Shield => Sprite::Orb,
            Skill::Leap | Skill::Barricade | Skill::Throw => return,
        };
        self.sprite(sprite, from, move |progress| Pose {
            degrees,
            ..moved(flight, ease_out(progress))
        });
    }

    pub(super) fn attack(&self, attack: Attack) {
        let (way, flight) = (
            offset(attack.direction),
            way_between(attack.from, attack.end),
        );
        let degrees = way.1.atan2(way.0).to_degrees();
        let lunge = match attack.pattern {
            Pattern::Strike | Pattern::Shove | Pattern::Sweep | Pattern::Pierce => 0.45,
            _ => 0.0,
        };
        self.animate(&self.tokens[attack.who], move |progress| {
            match attack.pattern {
                Pattern::Whirl => Pose {
                    degrees: 360.0 * ease_in_out(progress),
                    ..Pose::REST
                },
                Pattern::Charge => moved(way, -0.25 * swell(progress)),
                _ => moved(
                    way,
                    lunge * swell(phase(progress, 0.4, 1.0))
                        - 0.14 * swell(phase(progress, 0.0, 0.45)),
                ),
            }
        });
        match attack.pattern {
            Pattern::Swap | Pattern::Charge => {}
            Pattern::Shot => self.sprite(Sprite::Arrow, attack.from, move |progress| {
                let flown = phase(progress, 0.25, 1.0);
                Pose {
                    degrees,
                    opacity: phase(progress, 0.2, 0.3),
                    ..moved(flight, flown)
                }
            }),
            Pattern::Lob
            | Pattern::Blast
            | Pattern::Boulder
            | Pattern::Rockslide
            | Pattern::Embers => {
                let (sprite, reach) = match attack.pattern {
                    Pattern::Blast => (Sprite::Orb, 2.8),
                    Pattern::Boulder => (Sprite::Rock, 1.3),
                    Pattern::Rockslide => (Sprite::Rock, 2.8),
                    Pattern::Embers => (Sprite::Flame, 2.8),
                    _ => (Sprite::Curse, 1.3),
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
            Pattern::Breath | Pattern::Blaze => {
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
