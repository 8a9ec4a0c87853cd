//! The lines of a fight's log.

use std::rc::Rc;

use crate::games::skirmish::rules::{Event, Side, Skirmish};
use crate::games::skirmish::text::{creature_name, narrate};
use crate::i18n::numbers::whole;
use crate::ui::{LogEntry, LogLine, Recap, Tone};

pub struct LoggedEvent {
    start: Rc<Skirmish>,
    event: Event,
}

#[derive(Clone, Default)]
pub struct FightLog {
    /// The fight before its first move, which gives the creatures' names and sides.
    start: Option<Rc<Skirmish>>,
    pub latest: Option<Event>,
    /// Each creature and its d20, in the order of their turns.
    pub initiative: Vec<(usize, u8)>,
}

impl Recap for FightLog {
    type Game = Skirmish;
    type Entry = LoggedEvent;

    fn opening(game: &Skirmish) -> Self {
        Self {
            start: Some(Rc::new(game.clone())),
            latest: None,
            initiative: Vec::new(),
        }
    }

    /// Walks and turns are left out: the board shows them, and they would bury the rolls.
    /// Of the rolls for initiative, only the winning one is logged.
    fn note(&mut self, event: &Event) -> Option<LoggedEvent> {
        self.latest = Some(event.clone());
        let start = self.start.clone()?;
        let is_logged = match *event {
            Event::Joined { creature, d20 } => {
                self.initiative.push((creature, d20));
                self.initiative.len() == 1
            }
            Event::Walked { .. } | Event::TurnBegan { .. } => false,
            _ => true,
        };
        is_logged.then(|| LoggedEvent {
            start,
            event: event.clone(),
        })
    }
}

impl LogEntry for LoggedEvent {
    fn line(&self, _: usize) -> LogLine {
        let side = |creature| self.start.fighter(creature).side;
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
        let words = narrate(&self.start, &self.event);
        let summary = match self.event {
            Event::Joined { creature, .. } => tr!(
                "{name} goes first",
                name = creature_name(&self.start, creature)
            ),
            _ => words.summary,
        };
        let text = format!("{summary}\n{}", words.arithmetic);
        LogLine::new(
            d20.map(whole).unwrap_or_default(),
            text.trim_end().to_owned(),
            tone,
        )
    }
}
