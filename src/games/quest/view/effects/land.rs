//! How hazards, the escorted wagon and things that break look.

use super::poses::{bloom, moved, shudder, swell, tossed, way_between};
use crate::games::quest::rules::{Hazard, Square};
use crate::games::quest::view::paint::sprites::Sprite;
use crate::games::quest::view::stage::Stage;
use crate::ui::widgets::Pose;
use crate::ui::widgets::motion::{ease_in_out, phase};

impl Stage {
    pub(super) fn hazard(&self, hazard: Hazard) {
        if let Hazard::Tree { from, squares } = hazard {
            let top = squares
                .max_by_key(|square| from.distance(*square))
                .unwrap_or(from);
            let way = way_between(from, top);
            // The picture stands upright, which is a quarter turn from east.
            let degrees = (way.1.atan2(way.0).to_degrees() + 270.0).rem_euclid(360.0) - 180.0;
            self.sprite(Sprite::Tree, from, move |progress| {
                let fall = phase(progress, 0.0, 0.7).powi(2);
                Pose {
                    degrees: degrees * fall,
                    scale: 1.0 + 1.2 * fall,
                    opacity: 1.0 - phase(progress, 0.85, 1.0),
                    ..moved(way, 0.6 * fall)
                }
            });
        }
        let (sprite, start) = match hazard {
            Hazard::Tree { .. } => (Sprite::Dust, 0.65),
            Hazard::Flood { .. } => (Sprite::Splash, 0.0),
            Hazard::Eruption { .. } => (Sprite::Flame, 0.35),
        };
        for square in hazard.squares() {
            self.sprite(sprite, square, move |progress| {
                let burst = phase(progress, start, 1.0);
                Pose {
                    y: -0.25 * burst,
                    ..bloom(burst, 1.7)
                }
            });
        }
        self.quake((0.6, 1.0), start);
    }

    /// An escort has one wagon, which is the first.
    pub(super) fn roll(&self, from: Square, to: Square) {
        let back = way_between(to, from);
        self.sprite(Sprite::Dust, from, |progress| bloom(progress, 0.7));
        self.animate(&self.wagons[..1], move |progress| Pose {
            degrees: 4.0 * shudder(progress),
            ..moved(back, 1.0 - ease_in_out(progress))
        });
    }

    pub(super) fn jolt(&self, at: Square, before: Square) {
        let way = way_between(at, before);
        self.animate(&self.wagons[..1], move |progress| Pose {
            degrees: 8.0 * shudder(progress),
            ..moved(way, 0.22 * swell(progress))
        });
    }

    pub(super) fn shatter(&self, at: Square) {
        self.sprite(Sprite::Dust, at, |progress| bloom(progress, 1.3));
        for distance in [-0.8, 0.5, 0.9] {
            self.sprite(Sprite::Plank, at, move |progress| {
                let pose = tossed(progress, f64::abs(distance));
                Pose {
                    x: pose.x.copysign(distance),
                    ..pose
                }
            });
        }
    }
}
