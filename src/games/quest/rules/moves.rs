//! What goes into a quest and what comes out.

use serde::{Deserialize, Serialize};

use super::{
    Board, Chapter, Deed, Fight, Happening, Level, Map, Orders, Reward, Road, Square, Verb, Witness,
};

// Serde lets unknown keys through on a variant without braces, hence `EndTurn {}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Move {
    #[serde(rename = "move")]
    Walk {
        hero: usize,
        to: Square,
    },
    Act {
        hero: usize,
        at: Square,
    },
    Disarm {
        hero: usize,
        at: Square,
    },
    Skill {
        hero: usize,
        at: Square,
    },
    EndTurn {},
    Choose {
        option: usize,
    },
    Map {
        #[serde(skip_serializing_if = "Option::is_none")]
        map: Option<Map>,
    },
    Roads {
        #[serde(skip_serializing_if = "Option::is_none")]
        roads: Option<Vec<Road>>,
    },
    Begin {
        #[serde(skip_serializing_if = "Option::is_none")]
        board: Option<Board>,
    },
    Monsters {
        #[serde(skip_serializing_if = "Option::is_none")]
        orders: Option<Orders>,
    },
    Rewards {
        #[serde(skip_serializing_if = "Option::is_none")]
        rewards: Option<[Reward; 3]>,
    },
    /// The monsters' part of a round of the guided fight.
    Lesson {},
    SkipLesson {},
}

impl Move {
    pub const END_TURN: Self = Self::EndTurn {};

    pub fn deed(&self) -> Option<Deed> {
        let (hero, verb, at) = match *self {
            Self::Walk { hero, to } => (hero, Verb::Walk, to),
            Self::Act { hero, at } => (hero, Verb::Act, at),
            Self::Disarm { hero, at } => (hero, Verb::Disarm, at),
            Self::Skill { hero, at } => (hero, Verb::Skill, at),
            _ => return None,
        };
        Some(Deed { hero, verb, at })
    }
}

impl From<Deed> for Move {
    fn from(Deed { hero, verb, at }: Deed) -> Self {
        match verb {
            Verb::Walk => Self::Walk { hero, to: at },
            Verb::Act => Self::Act { hero, at },
            Verb::Disarm => Self::Disarm { hero, at },
            Verb::Skill => Self::Skill { hero, at },
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// With the fight as it is just after.
    Happened(Happening, Box<Fight>),
    /// The party's turn has been played, and all that follows from it has happened.
    RoundEnded {
        start: Box<Fight>,
        end: Box<Fight>,
    },
    FightEnded(Chapter),
    RoadTaken(Road),
    Rewarded(Reward),
    LessonEnded {
        is_skipped: bool,
    },
    QuestEnded {
        level: Level,
        is_single: bool,
        is_won: bool,
        score: u32,
    },
}

impl Witness for Vec<Event> {
    fn note(&mut self, fight: &Fight, happening: Happening) {
        self.push(Event::Happened(happening, Box::new(*fight)));
    }
}
