//! How long each event takes to show, and how it sounds.

use crate::games::quest::rules::{Event, HEROES, Happening, Hazard, Outcome, Pattern, Skill};
use crate::ui::{Beat, Sound};

pub fn beat(event: &Event) -> Beat {
    let happening = match event {
        Event::Happened(happening, _) => *happening,
        Event::FightEnded(_) | Event::LessonEnded { is_skipped: false } => {
            return Beat::new(1400, 100);
        }
        _ => return Beat::INSTANT,
    };
    match happening {
        Happening::Began => Beat::new(1400, 0),
        Happening::Walked { from, to, .. } => Beat::new(110 + 50 * u32::from(from.distance(to)), 0),
        Happening::Attacked(attack) => {
            let motion = match attack.pattern {
                Pattern::Swap => 0,
                Pattern::Lob
                | Pattern::Blast
                | Pattern::Breath
                | Pattern::Blaze
                | Pattern::Boulder
                | Pattern::Rockslide
                | Pattern::Embers => 460,
                Pattern::Shot => 160 + 45 * u32::from(attack.from.distance(attack.end)),
                _ => 260,
            };
            match attack.who < HEROES {
                true => Beat::new(motion, 0),
                false => Beat::new(motion + 120, 30),
            }
        }
        Happening::Hurt { .. } | Happening::Healed { .. } => Beat::new(300, 60),
        Happening::Slid { from, to, .. } => Beat::new(170 + 30 * u32::from(from.distance(to)), 0),
        Happening::Bumped { .. } | Happening::Held { .. } | Happening::Swapped { .. } => {
            Beat::new(260, 0)
        }
        Happening::Felled { .. } | Happening::Arrived { .. } | Happening::Blocked { .. } => {
            Beat::new(300, 30)
        }
        Happening::Plunged { .. } | Happening::Raided { .. } => Beat::new(600, 80),
        Happening::Disarmed { .. } => Beat::new(480, 0),
        Happening::Announced { .. } | Happening::Ignited { .. } | Happening::Raged { .. } => {
            Beat::new(150, 30)
        }
        Happening::UsedSkill {
            skill: Skill::Hook | Skill::Taunt | Skill::Shield,
            ..
        } => Beat::new(260, 0),
        Happening::Flew { .. } | Happening::Sank { .. } | Happening::Freed { .. } => {
            Beat::new(420, 0)
        }
        Happening::Shielded { .. }
        | Happening::Deflected { .. }
        | Happening::Barricaded { .. }
        | Happening::Smashed { .. }
        | Happening::Taunted { .. } => Beat::new(280, 30),
        Happening::Rolled { .. } | Happening::Stopped { .. } | Happening::Stalled { .. } => {
            Beat::new(280, 0)
        }
        Happening::Unleashed(_) => Beat::new(560, 0),
        Happening::Failed { .. } | Happening::Enraged { .. } => Beat::new(1400, 100),
        Happening::UsedSkill { .. } | Happening::RoundBegan => Beat::INSTANT,
    }
}

pub fn sound(event: &Event) -> Option<Sound> {
    Some(match event {
        Event::Happened(happening, _) => match happening {
            Happening::Walked { .. } => Sound::Steps,
            Happening::Attacked(attack) => match attack.pattern {
                Pattern::Lob
                | Pattern::Blast
                | Pattern::Breath
                | Pattern::Blaze
                | Pattern::Embers => Sound::Spell,
                Pattern::Boulder | Pattern::Rockslide => Sound::Rumble,
                _ => Sound::Swish,
            },
            Happening::Slid { .. } | Happening::Ignited { .. } => Sound::Scrape,
            Happening::Hurt { damage: 1.., .. } => Sound::Hit,
            Happening::Bumped { .. } | Happening::Blocked { .. } | Happening::Felled { .. } => {
                Sound::Thud
            }
            Happening::Plunged { .. } => Sound::Plunge,
            Happening::Raided { .. } => Sound::Splinter,
            Happening::Disarmed { .. } | Happening::Hurt { .. } => Sound::Clang,
            Happening::Arrived { .. } => Sound::Growl,
            Happening::Healed { .. } | Happening::Raged { .. } => Sound::Chime,
            Happening::UsedSkill { .. } => Sound::Swish,
            Happening::Shielded { .. } | Happening::Deflected { .. } | Happening::Freed { .. } => {
                Sound::Clang
            }
            Happening::Barricaded { .. } | Happening::Stopped { .. } => Sound::Thud,
            Happening::Smashed { .. } => Sound::Splinter,
            Happening::Taunted { .. } => Sound::Growl,
            Happening::Rolled { .. } => Sound::Wheels,
            Happening::Unleashed(Hazard::Flood { .. }) => Sound::Splash,
            Happening::Unleashed(_) => Sound::Rumble,
            Happening::Enraged { .. } => Sound::Roar,
            Happening::Failed { .. } => Sound::Lose,
            _ => return None,
        },
        Event::FightEnded(chapter) if chapter.outcome != Outcome::Won => Sound::Lose,
        Event::FightEnded(_) => Sound::Win,
        Event::Rewarded(_) | Event::LessonEnded { is_skipped: false } => Sound::Chime,
        _ => return None,
    })
}
