//! The curves that effects are made of. Progress runs from 0 to 1, and distances are in squares.

use std::f64::consts::PI;

use crate::games::quest::rules::Square;
use crate::ui::widgets::Pose;
use crate::ui::widgets::motion::{ease_out, phase};

pub type Point = (f64, f64);

pub fn moved((across, down): Point, distance: f64) -> Pose {
    Pose {
        x: across * distance,
        y: down * distance,
        ..Pose::REST
    }
}

pub fn way_between(from: Square, to: Square) -> Point {
    (
        f64::from(to.x()) - f64::from(from.x()),
        f64::from(to.y()) - f64::from(from.y()),
    )
}

/// Up from 0 to 1 and back.
pub fn swell(progress: f64) -> f64 {
    (progress * PI).sin()
}

/// A wobble that dies away.
pub fn shudder(progress: f64) -> f64 {
    (progress * 7.0 * PI).sin() * (1.0 - progress)
}

/// Grows to this size while it fades, and is unseen before it starts.
pub fn bloom(progress: f64, size: f64) -> Pose {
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
pub fn tossed(progress: f64, distance: f64) -> Pose {
    Pose {
        degrees: 420.0 * progress,
        opacity: 1.0 - phase(progress, 0.7, 1.0),
        ..moved((progress, 0.3 * progress - 0.9 * swell(progress)), distance)
    }
}

/// From a place that is this far off, in an arc.
pub fn lobbed(progress: f64, (across, down): Point) -> Pose {
    let left = 1.0 - progress;
    Pose {
        scale: 1.0 + 0.35 * swell(progress),
        ..moved((across * left, down * left - 0.9 * swell(progress)), 1.0)
    }
}
