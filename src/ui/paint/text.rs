//! Bold text that is scaled to fit its place. It works on any thread.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use cairo::Context;
use gtk::pango;

use super::{Brush, Rect};

const DESIGN_SIZE: f64 = 64.0;

/// Only the main thread may ask GTK for the desktop's font.
pub fn use_font(name: String) {
    *font_name() = name;
}

fn font_name() -> MutexGuard<'static, String> {
    static NAME: Mutex<String> = Mutex::new(String::new());
    NAME.lock().unwrap_or_else(PoisonError::into_inner)
}

/// `alignment` runs from 0 at the left edge to 1 at the right.
pub(super) fn show(cr: &Context, text: &str, within: Rect, alignment: f64) {
    let layout = kept_layout(text);
    let width = f64::from(layout.pixel_size().0.max(1));
    let scale = (within.height / DESIGN_SIZE).min(within.width / width);
    if scale <= 0.0 {
        return;
    }
    // Capitals and digits look centered when the baseline is this far below the middle.
    let baseline = f64::from(layout.baseline()) / f64::from(pango::SCALE) - DESIGN_SIZE * 0.35;
    cr.scoped(|| {
        let (x, y) = within.at(alignment, 0.5);
        cr.translate(x, y);
        cr.scale(scale, scale);
        cr.move_to(-width * alignment, -baseline);
        pangocairo::functions::show_layout(cr, &layout);
        cr.new_path();
    });
}

/// A long text loses its middle, so that it need shrink only a little to fit the line.
pub fn shortened(text: &str, line: Rect) -> String {
    const SMALLEST_SCALE: f64 = 0.85;
    let layout = shape(text);
    let room = line.width / (line.height * SMALLEST_SCALE).max(1.0) * DESIGN_SIZE;
    let fits = |text: &String| {
        layout.set_text(text);
        f64::from(layout.pixel_size().0) <= room
    };
    let letters: Vec<_> = text.chars().collect();
    let cuts = (1..letters.len().div_ceil(2)).rev().map(|kept| {
        let (start, end) = (&letters[..kept], &letters[letters.len() - kept..]);
        start.iter().chain(&['…']).chain(end).collect()
    });
    std::iter::once(text.to_owned())
        .chain(cuts)
        .find(fits)
        .unwrap_or_default()
}

/// Shaping costs more than drawing, and the same few numbers and words come up again and again.
fn kept_layout(text: &str) -> pango::Layout {
    const MOST_KEPT: usize = 512;
    thread_local! {
        static KEPT: RefCell<HashMap<[String; 2], pango::Layout>> = RefCell::default();
    }
    KEPT.with_borrow_mut(|kept| {
        if kept.len() > MOST_KEPT {
            kept.clear();
        }
        let font = font_name().clone();
        kept.entry([font, text.to_owned()])
            .or_insert_with(|| shape(text))
            .clone()
    })
}

fn shape(text: &str) -> pango::Layout {
    thread_local! {
        static CONTEXT: pango::Context = unhinted_context();
    }
    let mut font = pango::FontDescription::from_string(&font_name());
    font.set_weight(pango::Weight::Ultrabold);
    font.set_absolute_size(DESIGN_SIZE * f64::from(pango::SCALE));
    let layout = CONTEXT.with(pango::Layout::new);
    layout.set_font_description(Some(&font));
    layout.set_text(text);
    layout
}

/// The text is scaled after it is laid out, which hinting would distort.
fn unhinted_context() -> pango::Context {
    let context = pango::prelude::FontMapExt::create_context(&pangocairo::FontMap::default());
    context.set_round_glyph_positions(false);
    if let Ok(mut options) = cairo::FontOptions::new() {
        options.set_hint_style(cairo::HintStyle::None);
        options.set_hint_metrics(cairo::HintMetrics::Off);
        options.set_antialias(cairo::Antialias::Gray);
        pangocairo::functions::context_set_font_options(&context, Some(&options));
    }
    context
}
