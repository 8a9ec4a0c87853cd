//! Draws the vector art in `resources/art`.

use cairo::Context;
use gtk::gsk;
use resvg::{tiny_skia, usvg};

use super::{Brush, Rect};
use crate::ui::resource_path;

/// Draws art such as `"avatars/knight"`, centered and as large as fits.
pub fn draw(cr: &Context, name: &str, within: Rect) {
    let path = resource_path(&format!("art/{name}.svg"));
    let bytes = gio::resources_lookup_data(&path, gio::ResourceLookupFlags::NONE).ok();
    let Some(tree) =
        bytes.and_then(|bytes| usvg::Tree::from_data(&bytes, &usvg::Options::default()).ok())
    else {
        return glib::g_warning!("parlor", "the art {name} is missing or malformed");
    };
    let (width, height) = (
        f64::from(tree.size().width()),
        f64::from(tree.size().height()),
    );
    let frame = within.fit(width, height);
    if frame.width <= 0.0 || frame.height <= 0.0 {
        return;
    }
    cr.scoped(|| {
        cr.translate(frame.x, frame.y);
        cr.scale(frame.width / width, frame.height / height);
        render(cr, &tree);
    });
}

/// Renders straight onto the pixels of the context's target, so that the art is crisp at any size.
fn render(cr: &Context, tree: &usvg::Tree) -> Option<()> {
    let (matrix, (across, down)) = (cr.matrix(), cr.target().device_scale());
    let [xx, yx, xy, yy, x0, y0] = [
        matrix.xx() * across,
        matrix.yx() * down,
        matrix.xy() * across,
        matrix.yy() * down,
        matrix.x0() * across,
        matrix.y0() * down,
    ]
    .map(|term| term as f32);
    let to_pixels = tiny_skia::Transform::from_row(xx, yx, xy, yy, x0, y0);
    let bounds = tree
        .root()
        .abs_stroke_bounding_box()
        .transform(to_pixels)?
        .round_out()?
        .make_outset(1, 1)?;
    let mut pixels = tiny_skia::Pixmap::new(bounds.width(), bounds.height())?;
    resvg::render(
        tree,
        to_pixels.post_translate(-bounds.x() as f32, -bounds.y() as f32),
        &mut pixels.as_mut(),
    );
    let mut bytes = pixels.take();
    for pixel in bytes.as_chunks_mut().0 {
        let [red, green, blue, alpha] = *pixel;
        *pixel = u32::from_be_bytes([alpha, red, green, blue]).to_ne_bytes();
    }
    let (width, height) = (bounds.width() as i32, bounds.height() as i32);
    let image = cairo::ImageSurface::create_for_data(
        bytes,
        cairo::Format::ARgb32,
        width,
        height,
        width * 4,
    )
    .ok()?;
    cr.identity_matrix();
    cr.scale(1.0 / across, 1.0 / down);
    cr.set_source_surface(&image, bounds.x().into(), bounds.y().into())
        .ok()?;
    cr.paint().ok()
}

/// The picture that stands for a game, by the game's key.
pub fn draw_tile(cr: &Context, game: &str, within: Rect) {
    draw(cr, &format!("tiles/{game}"), within);
}

/// Adds a path that is given in SVG's notation.
pub fn path(cr: &Context, notation: &str) {
    match gsk::Path::parse(notation) {
        Ok(path) => path.to_cairo(cr),
        Err(_) => glib::g_warning!("parlor", "the path {notation} is malformed"),
    }
}
