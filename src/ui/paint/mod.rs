//! Cairo drawing. Painters know nothing of widgets: they get a context and a place to fill.

pub mod art;
mod brush;
pub mod chart;
mod color;
pub mod die;
pub mod face;
pub mod felt;
mod rect;
pub mod text;
mod token;

pub use brush::Brush;
pub use color::Color;
pub use rect::Rect;
pub use token::Token;
