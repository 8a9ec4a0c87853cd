//! What the status bar says, and what a screen reader is told, when it is the player's turn.

use gio::prelude::*;
use glib::subclass::prelude::*;

use super::{CardModel, QuestModel, Screen};
use crate::games::quest::rules::{Phase, Quest, Verb};
use crate::games::quest::text::{Narrator, guide, objectives, progress};
use crate::ui::Part;

impl QuestModel {
    /// Says how things have turned out, and what is to be done now.
    pub fn prompt(&self) {
        let (board, state) = (self.board(), self.page_state());
        match (
            self.screen(),
            board.quest().filter(|_| board.turn().is_some()),
        ) {
            (Screen::Start, _) => state.prompt(tr!("The wagons are loaded")),
            (Screen::Fight, Some(quest)) => self.prompt_in_turn(&quest),
            (Screen::Fight, None) => {
                state.set_status(self.heading());
                for text in [self.heading(), self.summary()] {
                    state.announce_as(Part::Outcome, &text);
                }
            }
            // The focus is on the heading, from which Tab leads to the options.
            (Screen::Choice, _) => {
                state.set_status(self.heading());
                state.announce_as(Part::Outcome, &self.summary());
                // Healing and supplies are chosen by it.
                if board
                    .quest()
                    .is_some_and(|quest| matches!(quest.phase(), Phase::ChooseReward(_)))
                {
                    state.announce(&self.condition());
                }
                let options = self
                    .options()
                    .iter::<CardModel>()
                    .flatten()
                    .collect::<Vec<_>>();
                let count = options.iter().filter(|card| card.dealt()).count();
                state.announce_as(
                    Part::Prompt,
                    &trn!(
                        "Tab leads to {n} option",
                        "Tab goes through {n} options",
                        count
                    ),
                );
            }
        }
    }

    fn prompt_in_turn(&self, quest: &Quest) {
        let (board, state, fight) = (self.board(), self.page_state(), quest.fight());
        let mut lines = Vec::new();
        if quest.deeds_done() == 0 {
            if fight.round() == 1 && !quest.is_guided() {
                lines.push(progress::stage(quest));
                lines.push(match fight.boss() {
                    Some(_) => board.goal(),
                    None => objectives::briefing(quest, fight),
                });
            }
            if fight.objective().is_race() {
                lines.push(board.goal());
            }
            lines.push(trn!(
                // Translators: {round} is as in "Round 2 of 5".
                "{round}, {n} threat.",
                "{round}, {n} threats.",
                fight.forecast().threats().count(),
                round = board.round()
            ));
            lines.extend(fight.hazard().map(objectives::announcement));
        }
        let is_news = self.imp().told_forecast.replace(board.forecast()) != board.forecast();
        if is_news || quest.deeds_done() == 0 {
            lines.push(board.forecast());
        }
        if quest.scripted_move().is_some() || quest.deeds_done() == 0 {
            lines.push(board.guide());
        }
        if quest.is_guided() && quest.scripted_move().is_none() && quest.deeds_done() == 0 {
            lines.push(guide::keys());
        }
        // A step of the guide has the focus, which names it.
        let (status, spoken) = self.next_step(quest);
        lines.extend(quest.scripted_move().is_none().then_some(spoken));
        state.set_status(status);
        state.announce_as(Part::Prompt, &lines.join("\n"));
    }

    /// Says what the hero in hand can do.
    pub fn prompt_for_hero(&self, quest: &Quest) {
        let (status, spoken) = self.next_step(quest);
        self.page_state().set_status(status);
        self.page_state().announce_as(Part::Prompt, &spoken);
    }

    /// For the status bar, and more briefly for a screen reader.
    fn next_step(&self, quest: &Quest) -> (String, String) {
        let (board, narrator) = (self.board(), Narrator(quest.party()));
        let name = narrator.name(quest.fight(), board.selected());
        let has_offers = board.scene().is_some_and(|scene| !scene.offers.is_empty());
        let both = |text: String| (text.clone(), text);
        match (quest.scripted_move().and_then(|mv| mv.deed()), board.verb()) {
            (Some(deed), _) => both(narrator.deed(quest.fight(), deed)),
            (_, Some(Verb::Walk)) if has_offers => (
                tr!(
                    "{name}: pick a square to move to, or a monster to attack",
                    name = name
                ),
                tr!("{name} can move and act", name = name),
            ),
            (_, Some(Verb::Act)) if has_offers => (
                tr!("{name}: pick a square to attack", name = name),
                tr!("{name} can attack", name = name),
            ),
            (_, Some(Verb::Disarm)) if has_offers => {
                both(tr!("{name}: pick a monster to disarm", name = name))
            }
            (_, Some(Verb::Skill)) if has_offers => {
                both(tr!("{name}: pick a square for the skill", name = name))
            }
            _ if board.ready() => (
                tr!("End the turn, or undo and try something else"),
                tr!("Ctrl+Enter ends the turn"),
            ),
            _ if !quest
                .fight()
                .targets(board.selected(), Verb::Skill)
                .is_empty() =>
            {
                both(tr!(
                    "{name} has nothing to attack, but can use the skill",
                    name = name
                ))
            }
            _ => both(tr!(
                "{name} has nothing in reach. Pick another hero.",
                name = name
            )),
        }
    }
}
