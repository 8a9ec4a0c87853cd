use std::f64::consts::TAU;

use cairo::Context;

use crate::i18n::numbers;
use crate::ui::paint::{Brush, Color, Rect};

/// Each chip's value and color, as casinos have them.
const CHIPS: [(u64, Color); 6] = [
    (1, Color::hex(0x5e7ea3)),
    (5, Color::hex(0xc9242f)),
    (25, Color::hex(0x12915a)),
    (100, Color::hex(0x2b2735)),
    (500, Color::hex(0x8139a3)),
    (1000, Color::hex(0xd97a06)),
];

pub fn values() -> [u64; 6] {
    CHIPS.map(|(value, _)| value)
}

/// A small pile that makes up the amount, which is written on the top chip.
pub fn draw_pile(cr: &Context, within: Rect, amount: u64) {
    let mut colors = Vec::new();
    let mut rest = amount;
    for (value, color) in CHIPS.into_iter().rev() {
        while rest >= value && colors.len() < 4 {
            colors.push(color);
            rest -= value;
        }
    }
    let radius = within.width.min(within.height) * 0.41;
    let (x, y) = within.center();
    let rise = radius * 0.11;
    let bottom = y + rise * (colors.len() as f64 - 2.0) / 2.0;
    let footprint = Rect::around((x, bottom + rise * 0.8), radius * 1.9, radius * 1.9);
    cr.shadow(
        footprint,
        radius,
        radius * 0.17,
        if colors.is_empty() { 0.0 } else { 0.5 },
    );
    // The most valuable chip goes on top, where its color shows the size of the bet.
    for (level, color) in colors.iter().rev().enumerate() {
        draw_chip(cr, (x, bottom - rise * level as f64), radius, *color);
    }
    if let Some(top) = colors.len().checked_sub(1) {
        let label = Rect::around(
            (x, bottom - rise * top as f64),
            radius * 1.16,
            radius * 0.76,
        );
        cr.text(&numbers::compact(amount), label, Color::INK);
    }
}

fn draw_chip(cr: &Context, (x, y): (f64, f64), radius: f64, color: Color) {
    cr.circle((x, y + radius * 0.07), radius);
    cr.fill_with(color.darker(0.45));
    cr.circle((x, y), radius);
    cr.fill_with(color);
    for mark in 0..6 {
        let start = (f64::from(mark) + 0.33) * TAU / 6.0;
        cr.new_sub_path();
        cr.arc(x, y, radius * 0.99, start, start + TAU / 18.0);
        cr.arc_negative(x, y, radius * 0.78, start + TAU / 18.0, start);
    }
    cr.circle((x, y), radius * 0.68);
    cr.fill_with(Color::IVORY);
}
