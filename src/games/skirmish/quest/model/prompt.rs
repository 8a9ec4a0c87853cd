//! What the status bar says, and what a screen reader is told, when it is the player's turn.

use glib::subclass::prelude::*;

use super::{QuestModel, Screen};
use crate::games::skirmish::quest::rules::{Quest, Verb};
use crate::games::skirmish::quest::text::Narrator;

impl QuestModel {
    /// Says what has happened, and what is to be done now.
    pub fn prompt(&self) {
        let (board, state) = (self.board(), self.page_state());
        let mut news = self.imp().news.take();
        let status = match (
            self.screen(),
            board.quest().filter(|_| board.turn().is_some()),
        ) {
            (Screen::Start, _) => tr!("The wagons are loaded"),
            (_, Some(quest)) => {
                let fight = quest.fight();
                if quest.deeds_done() == 0 {
                    let threats = fight.forecast().threats().count();
                    news.push(trn!(
                        "Round {round}, with {n} threat.",
                        "Round {round}, with {n} threats.",
                        threats,
                        round = fight.round()
                    ));
                }
                news.push(format!("{}.", board.forecast()));
                news.push(board.guide());
                self.next_step(&quest)
            }
            _ => {
                news.extend([self.summary(), self.ranking()]);
                self.heading()
            }
        };
        news.push(status.clone());
        state.announce(&news.join(" "));
        state.set_status(status);
    }

    /// What the hero in hand can do.
    pub fn next_step(&self, quest: &Quest) -> String {
        let (board, narrator) = (self.board(), Narrator(quest.party()));
        let name = narrator.name(quest.fight(), board.selected());
        let has_offers = board.scene().is_some_and(|scene| !scene.offers.is_empty());
        match (quest.scripted_move().and_then(|mv| mv.deed()), board.verb()) {
            (Some(deed), _) => narrator.deed(quest.fight(), deed),
            (_, Some(Verb::Walk)) if has_offers => tr!(
                "{name}: pick a square to move to, or a monster to attack",
                name = name
            ),
            (_, Some(Verb::Act)) if has_offers => {
                tr!("{name}: pick a square to attack", name = name)
            }
            (_, Some(Verb::Disarm)) if has_offers => {
                tr!("{name}: pick a monster to disarm", name = name)
            }
            _ if board.ready() => tr!("End the turn, or undo and try something else"),
            _ => tr!(
                "{name} has nothing in reach. Pick another hero.",
                name = name
            ),
        }
    }
}
