//! Line drawings of the weapons, gifts and objectives, in a design of 24 by 24.

use cairo::Context;

use crate::games::heroes::rules::Arms;
use crate::games::quest::rules::{Gift, Objective};
use crate::ui::paint::{Brush, Color, Rect, art};

pub const HEART: &str =
    "M12 20C2 13 2 5 8 5C10 5 11.5 6.5 12 8C12.5 6.5 14 5 16 5C22 5 22 13 12 20Z";

pub const STAR: &str = "M12 3L14.5 9.5L21 12L14.5 14.5L12 21L9.5 14.5L3 12L9.5 9.5Z";

pub fn of_objective(objective: Objective) -> &'static str {
    match objective {
        Objective::Guard => {
            "M5 21V4H8.5V7H10.5V4H13.5V7H15.5V4H19V21ZM10 21V15C10 12 14 12 14 15V21"
        }
        Objective::Escort => {
            "M9 5A7 7 0 1 0 9 19A7 7 0 1 0 9 5M9 5V19M2 12H22M19 8.5L22.5 12L19 15.5"
        }
        Objective::Nests => {
            "M12 2C6 4 4 12 5 16C7 23 17 23 19 16C20 12 18 4 12 2ZM5 13L9 10L12 14L15 10L19 13"
        }
        Objective::Rescue => "M4 21V11C4 1 20 1 20 11V21ZM9.3 4.5V21M14.7 4.5V21M4 13H20",
        Objective::Boss => "M4 19L2 6L8 11L12 4L16 11L22 6L20 19Z",
    }
}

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
        Gift::Shield => "M12 2L20 5V12C20 17 16 20 12 22C8 20 4 17 4 12V5ZM12 7V16M8 11H16",
        Gift::Hook => "M14 2V15C14 23 4 23 4 15V12L8 15M11 5H17",
        Gift::Leap => "M3 20C5 1 17 1 19 15M15 12L19 17L22.5 11.5M14 21H23",
        Gift::Taunt => "M3 10V14H7L14 19V5L7 10ZM18 9C19.5 11 19.5 13 18 15M21 6C24 10 24 14 21 18",
        Gift::Barricade => "M6 21V6L6 3M12 21V3M18 21V3M2 9H22M2 16H22",
        Gift::Throw => {
            "M21 17C21 1 4 1 4 14M1 11L4 16L8 11.5M12 12A2.5 2.5 0 1 0 12 17A2.5 2.5 0 1 0 12 12M12 17V22"
        }
    }
}

pub fn draw(cr: &Context, within: Rect, glyph: &str, color: Color) {
    cr.in_design(within, 24.0, || {
        art::path(cr, glyph);
        cr.stroke_with(color, 2.1);
    });
}
