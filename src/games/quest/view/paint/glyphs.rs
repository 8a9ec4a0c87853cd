//! Line drawings of the weapons and the gifts, in a design of 24 by 24.

use cairo::Context;

use super::in_design;
use crate::games::heroes::rules::Arms;
use crate::games::quest::rules::Gift;
use crate::ui::paint::{Brush, Color, Rect, art};

pub const HEART: &str =
    "M12 20C2 13 2 5 8 5C10 5 11.5 6.5 12 8C12.5 6.5 14 5 16 5C22 5 22 13 12 20Z";

pub fn of_arms(arms: Arms) -> &'static str {
    match arms {
        Arms::Greataxe => "M12 3V22M12 7L6 3C2 6 2 11 6 14L12 10M12 7L18 3C22 6 22 11 18 14L12 10",
        Arms::Longsword => "M21 3L20 7L10 17L7 14L17 4ZM5 12L12 19M8 16L3 21",
        Arms::Warhammer => "M13 2L22 11L17 16L8 7ZM12 12L3 21",
        Arms::Shortsword => "M19 5L18 10L12 16L8 12L14 6ZM6 10L14 18M10 14L5 19",
        Arms::Dagger => "M12 22L9 15V10H15V15ZM6 10H18M12 10V3M10 3H14",
        Arms::Bow => "M5 3C15 4 20 9 21 19ZM4 20L20 4M15 4H20V9",
        Arms::Staff => "M4 22L14 10M17 3A4 4 0 1 0 17 11A4 4 0 1 0 17 3M9 4L10 5M21 14L20 13",
    }
}

pub fn of_gift(gift: Gift) -> &'static str {
    match gift {
        Gift::Whetstone => "M3 16H21V21H3ZM4 12L20 4L17 10L8 12ZM7 3V7M5 5H9",
        Gift::Boots => "M9 3H16V13L22 17V21H9ZM2 8H6M3 12H6M2 16H6",
        Gift::Heartstone => "M12 21L3 11L6 4L12 8L18 4L21 11ZM3 11H21M12 8V21",
        Gift::Mail => "M8 3L12 6L16 3L22 8L19 12L17 10V21H7V10L5 12L2 8ZM10 12H14M10 16H14",
        Gift::Thorns => "M4 21C14 18 8 7 20 3M9 18L4 15M12 14L18 15M13 9L8 6M16 5L20 9",
        Gift::Anchor => {
            "M12 2A2.5 2.5 0 1 0 12 7A2.5 2.5 0 1 0 12 2M12 7V22M8 11H16M3 14C4 24 20 24 21 14"
        }
        Gift::Wings => {
            "M3 20C3 9 11 4 22 3C21 7 19 8 15 9H19C18 13 15 14 11 14H15C13 18 8 19 3 20Z"
        }
        Gift::Torch => {
            "M12 2C13 5 17 6 17 10C17 12 15 13 12 13C9 13 7 12 7 10C7 7 11 6 12 2ZM9 16H15L13 22H11Z"
        }
        Gift::Gauntlets => "M3 8H12C17 8 17 17 12 17H3ZM7 8V17M19 8L22 12.5L19 17",
        Gift::Ram => "M4 21C1 8 9 3 14 3C23 4 24 17 15 18C9 18 8 10 14 9C17 9 17 13 15 13",
        Gift::Fang => "M7 4C10 2 15 2 18 4C19 12 15 19 8 22C11 15 7 11 7 4ZM8 8H18",
        Gift::Fury => "M14 2L5 14H11L10 22L19 10H13Z",
        Gift::Gloves => "M8 22V18L3 12L5 10L8 13V5M12 11V2M16 11V3M20 6V15L17 19V22Z",
        Gift::Charm => {
            "M7 3C0 12 5 21 12 21C19 21 24 12 17 3L14 5C19 11 16 17 12 17C8 17 5 11 10 5Z"
        }
        Gift::Cloak => {
            "M12 2C8 2 7 6 9 9L3 21C9 19 15 23 21 21L15 9C17 6 16 2 12 2ZM9 9H15M12 9V20"
        }
        Gift::Whip => "M3 21L8 16M8 16C2 4 14 0 15 6C16 11 10 14 15 17C18 18 20 15 22 12",
        Gift::Mask => "M2 7C8 5 16 5 22 7C23 17 16 20 12 15C8 20 1 17 2 7ZM6 11L9 12M18 11L15 12",
    }
}

pub fn draw(cr: &Context, within: Rect, glyph: &str, color: Color) {
    in_design(cr, within, 24.0, || {
        art::path(cr, glyph);
        cr.stroke_with(color, 2.1);
    });
}
