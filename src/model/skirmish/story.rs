//! The lines of a fight's log.

use std::rc::Rc;

use crate::model::{LogEntry, LogLine, Tone};
use crate::rules::skirmish::{Event, Side, Skirmish};
use crate::words::numbers::whole;
use crate::words::skirmish::entry;

pub struct Happening {
    cast: Rc<Skirmish>,
    event: Event,
}

impl Happening {
    /// Walks and turns are left out: the board shows them, and they would bury the rolls.
    pub fn of(cast: &Rc<Skirmish>, event: Event) -> Option<Self> {
        let is_logged = !matches!(event, Event::Walked { .. } | Event::TurnBegan { .. });
        is_logged.then(|| Self {
            cast: cast.clone(),
            event,
        })
    }
}

impl LogEntry for Happening {
    fn line(&self, _: usize) -> LogLine {
        let side = |creature| self.cast.fighter(creature).side;
        let (d20, favors) = match self.event {
            Event::Joined { d20, .. } => (Some(d20), None),
            Event::Attacked(attack) => (Some(attack.d20), attack.hit.map(|_| attack.side)),
            Event::Grappled(grapple) => (
                Some(grapple.d20[0]),
                grapple.disarmed.then(|| side(grapple.attacker)),
            ),
            _ => (None, None),
        };
        let tone = match favors {
            Some(Side::Party) => Tone::Good,
            Some(Side::Monsters) => Tone::Bad,
            None => Tone::Neutral,
        };
        let words = entry(&self.cast, &self.event);
        let text = format!("{}\n{}", words.summary, words.arithmetic);
        LogLine::new(
            d20.map(whole).unwrap_or_default(),
            text.trim_end().to_owned(),
            tone,
        )
    }
}
