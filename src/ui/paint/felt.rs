use cairo::Context;

use super::{Brush, Color, Rect};
use crate::engine::Chance;

/// Cloth under a lamp. It is smooth, so it can be painted small and stretched.
pub fn draw_vignette(cr: &Context, within: Rect, cloth: Color) {
    let (x, y) = within.at(0.5, 0.42);
    let light = cairo::RadialGradient::new(x, y, 0.0, x, y, within.width * 0.8);
    for (offset, shade) in [(0.0, 0.0), (0.45, 0.1), (1.0, 0.46)] {
        let color = cloth.darker(shade);
        light.add_color_stop_rgb(offset, color.red, color.green, color.blue);
    }
    let _ = cr.set_source(&light).and_then(|()| cr.paint());
}

/// The grain of the cloth, as a tile.
pub fn draw_grain(cr: &Context, within: Rect) {
    let mut chance = Chance::for_draw(0, 0);
    for fiber in [Color::WHITE.faded(0.022), Color::BLACK.faded(0.04)] {
        for _ in 0..(within.width * within.height / 5.0) as usize {
            let [x, y] =
                [within.width, within.height].map(|side| chance.below(side as usize) as f64);
            cr.rectangle(x, y, 1.0, 1.0);
        }
        cr.fill_with(fiber);
    }
}
