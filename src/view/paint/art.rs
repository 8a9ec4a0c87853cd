//! Draws the vector art in `resources/art`.
//!
//! The files keep to a small part of SVG: groups, paths, circles, ellipses and rectangles, with
//! flat colors and transforms. Reading that here needs no image loader and stays crisp at any size.

use cairo::Context;
use gtk::gsk;
use roxmltree::{Document, Node};

use super::{Brush, Color, Rect};
use crate::view::resource_path;

/// Draws art such as `"avatars/knight"`, centered and as large as fits.
pub fn draw(cr: &Context, name: &str, within: Rect) {
    let drawn = || {
        let path = resource_path(&format!("art/{name}.svg"));
        let bytes = gio::resources_lookup_data(&path, gio::ResourceLookupFlags::NONE).ok()?;
        let document = Document::parse(str::from_utf8(&bytes).ok()?).ok()?;
        let root = document.root_element();
        let [_, _, width, height] = numbers(root.attribute("viewBox")?)[..] else {
            return None;
        };
        let frame = within.fit(width, height);
        cr.scoped(|| {
            cr.translate(frame.x, frame.y);
            cr.scale(frame.width / width, frame.height / height);
            draw_element(cr, root);
        });
        Some(())
    };
    if within.width > 0.0 && within.height > 0.0 && drawn().is_none() {
        glib::g_warning!("parlor", "the art {name} is missing or malformed");
    }
}

/// The picture that stands for a game, by the game's key.
pub fn draw_tile(cr: &Context, game: &str, within: Rect) {
    draw(cr, &format!("tiles/{game}"), within);
}

fn draw_element(cr: &Context, element: Node) {
    cr.scoped(|| {
        transform(cr, element.attribute("transform").unwrap_or_default());
        if element.has_children() {
            element
                .children()
                .filter(Node::is_element)
                .for_each(|child| draw_element(cr, child));
            return;
        }
        let inherited = |name| element.ancestors().find_map(|node| node.attribute(name));
        let number = |name| {
            inherited(name)
                .and_then(|text| text.parse().ok())
                .unwrap_or(1.0)
        };
        let color = |text: &str| {
            let rgb = u32::from_str_radix(text.strip_prefix('#')?, 16).ok()?;
            Some(Color::hex(rgb).faded(number("opacity")))
        };
        if inherited("fill-rule") == Some("evenodd") {
            cr.set_fill_rule(cairo::FillRule::EvenOdd);
        }
        if let Some(fill) = color(inherited("fill").unwrap_or("#000000")) {
            outline(cr, element);
            cr.fill_with(fill);
        }
        if let Some(stroke) = inherited("stroke").and_then(color) {
            outline(cr, element);
            cr.stroke_with(stroke, number("stroke-width"));
        }
    });
}

fn outline(cr: &Context, shape: Node) {
    let get = |name| {
        shape
            .attribute(name)
            .and_then(|text| text.parse().ok())
            .unwrap_or(0.0)
    };
    match shape.tag_name().name() {
        "circle" => cr.circle((get("cx"), get("cy")), get("r")),
        "ellipse" => cr.scoped(|| {
            cr.translate(get("cx"), get("cy"));
            cr.scale(get("rx"), get("ry"));
            cr.circle((0.0, 0.0), 1.0);
        }),
        "rect" => cr.rounded(
            Rect::new(get("x"), get("y"), get("width"), get("height")),
            get("rx"),
        ),
        _ => path(cr, shape.attribute("d").unwrap_or_default()),
    }
}

/// Adds a path that is given in SVG's notation.
pub fn path(cr: &Context, notation: &str) {
    match gsk::Path::parse(notation) {
        Ok(path) => path.to_cairo(cr),
        Err(_) => glib::g_warning!("parlor", "the path {notation} is malformed"),
    }
}

fn transform(cr: &Context, steps: &str) {
    for (name, arguments) in steps.split(')').filter_map(|step| step.split_once('(')) {
        match (name.trim_matches([' ', ',']), &numbers(arguments)[..]) {
            ("translate", &[x]) => cr.translate(x, 0.0),
            ("translate", &[x, y]) => cr.translate(x, y),
            ("scale", &[both]) => cr.scale(both, both),
            ("scale", &[x, y]) => cr.scale(x, y),
            ("rotate", &[degrees]) => cr.rotate(degrees.to_radians()),
            ("rotate", &[degrees, x, y]) => {
                cr.translate(x, y);
                cr.rotate(degrees.to_radians());
                cr.translate(-x, -y);
            }
            ("matrix", &[a, b, c, d, e, f]) => cr.transform(cairo::Matrix::new(a, b, c, d, e, f)),
            _ => glib::g_warning!("parlor", "the transform {steps} is not supported"),
        }
    }
}

fn numbers(text: &str) -> Vec<f64> {
    text.split([' ', ','])
        .filter_map(|number| number.parse().ok())
        .collect()
}
