//! The words of Quest.

mod analysis;
pub mod board;
pub mod guide;
mod how_to_play;
pub mod laurels;
pub mod names;
mod narrator;
pub mod objectives;
mod previews;
pub mod progress;
pub mod reasons;
mod squares;

use super::rules::{Event, HEROES, Happening, Move, Phase, Quest};
use crate::engine::{
    Analyst, Described, Game, Score, Section, Statistic, Tally, Unit, side_by_side,
};
use crate::i18n::numbers::whole;
pub use analysis::analysis_of_fight;
pub use narrator::Narrator;

/// The board shows what a caption has no room for.
const CAPTION_SENTENCES: usize = 4;

/// Whether either side loses a creature or a supply, which a caption tells before all else.
fn is_loss(event: &Event) -> bool {
    matches!(
        event,
        Event::Happened(
            Happening::Felled { .. }
                | Happening::Plunged { .. }
                | Happening::Raided { .. }
                | Happening::Failed { .. },
            _
        )
    )
}

/// A sentence on an event, if it needs one.
pub fn tell(quest: &Quest, event: &Event) -> Option<String> {
    match event {
        Event::Happened(happening, fight) => Narrator(quest.party()).tell(fight, *happening),
        Event::FightEnded(chapter) if chapter.met_goal => Some(match chapter.road.goal {
            Some(_) => tr!("The side goal is met."),
            None => tr!("The objective is met."),
        }),
        Event::Rewarded(reward) => Some(names::received(quest.party(), *reward)),
        _ => None,
    }
}

impl Described for Quest {
    const ANALYST: Option<&dyn Analyst<Self>> = Some(&analysis::QuestAnalyst);

    fn standing(&self) -> String {
        let supplies = board::supplies(self.fight().supplies());
        let parts = match (self.is_over(), self.is_single()) {
            // Alone, so that it reads well after a label such as "Par:".
            (true, true) if self.is_won() => return progress::kept(self),
            (true, true) => [progress::result(self), progress::kept(self)],
            (true, false) => [progress::result(self), progress::summary(self)],
            (false, true) => [board::round(self.fight()), supplies],
            (false, false) => [progress::stage(self), supplies],
        };
        parts.join(" · ")
    }

    fn full_standing(&self) -> String {
        let (fight, narrator) = (self.fight(), Narrator(self.party()));
        if self.is_over() {
            return self.standing();
        }
        let mut lines = match self.phase() {
            Phase::Party => vec![
                board::forecast(fight.forecast().cost()),
                board::round(fight),
                board::supplies(fight.supplies()),
                objectives::progress(fight),
            ],
            _ => vec![self.standing()],
        };
        if *self.phase() == Phase::Party {
            lines.extend(board::progress(&fight.forecast()));
            lines.extend(fight.hazard().map(objectives::announcement));
        }
        for hero in 0..HEROES {
            lines.push(narrator.health(fight, hero));
            lines.extend((*self.phase() == Phase::Party).then(|| board::readiness(fight, hero)));
        }
        lines.join("\n")
    }

    fn rules() -> Vec<Section> {
        how_to_play::sections()
    }

    fn figures(tally: &Tally) -> Vec<Statistic> {
        let sums = [
            (tr!("Quests finished"), "quests"),
            (tr!("Quests won"), "quests-won"),
            (tr!("Fights won"), "fights-won"),
            (tr!("Objectives and side goals met"), "goals"),
            (tr!("Monsters defeated"), "felled"),
            (tr!("Monsters dropped into pits"), "plunged"),
            (tr!("Monsters hit by monsters"), "crossfire"),
        ];
        sums.map(|(label, key)| Statistic::new(label, whole(tally.sum(key))))
            .into()
    }

    /// It pauses when the threats are on show, when they have landed, and at each choice.
    fn ends_step(&self, mv: &Move) -> bool {
        match self.phase() {
            Phase::Party => mv.deed().is_none(),
            Phase::Map | Phase::Roads | Phase::Begin => false,
            _ => true,
        }
    }

    fn caption(&self, events: &[Event]) -> Option<String> {
        let told = |events: &mut dyn Iterator<Item = &Event>| -> Vec<_> {
            events.filter_map(|event| tell(self, event)).collect()
        };
        let mut sentences = told(&mut events.iter());
        if sentences.len() > CAPTION_SENTENCES {
            let losses = told(&mut events.iter().filter(|event| is_loss(event)));
            if !losses.is_empty() {
                sentences = losses;
            }
        }
        sentences.drain(..sentences.len().saturating_sub(CAPTION_SENTENCES));
        match self.phase() {
            Phase::Party => side_by_side([
                progress::stage(self),
                board::forecast(self.fight().forecast().cost()),
            ]),
            Phase::Over => {
                progress::defeat(self).map(|cause| format!("{cause} {}", self.standing()))
            }
            _ if sentences.is_empty() => None,
            _ => Some(sentences.join(" ")),
        }
    }

    fn length(&self, _steps: usize) -> String {
        let finished: usize = self
            .chapters()
            .iter()
            .map(|chapter| usize::from(chapter.rounds))
            .sum();
        let is_fighting = matches!(self.phase(), Phase::Party | Phase::Monsters);
        let present = if is_fighting { self.fight().round() } else { 0 };
        trn!("{n} round", "{n} rounds", finished + usize::from(present))
    }

    fn player_names(&self) -> Vec<String> {
        self.party().iter().map(names::hero).collect()
    }

    fn scores(&self) -> Vec<Score> {
        let level = names::level(self.level());
        let measure = match self.is_single() {
            true => tr!("Single fight, {level}", level = level),
            false => tr!("Quest score, {level}", level = level),
        };
        let score = Score {
            player: None,
            unit: Unit::Points,
            measure,
            value: self.score().into(),
        };
        Vec::from_iter(self.is_over().then_some(score))
    }
}
