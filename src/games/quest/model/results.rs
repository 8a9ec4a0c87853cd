//! What follows a fight: a choice, or the result of the guided fight or the quest.

use gio::prelude::*;

use super::card::CardModel;
use super::{Panel, QuestModel, Screen};
use crate::games::quest::rules::{Fight, HEROES, Phase, Quest};
use crate::games::quest::text::{Narrator, guide, progress};
use crate::ui::widgets::Mood;

fn mood(is_won: bool) -> Mood {
    if is_won { Mood::Won } else { Mood::Lost }
}

impl QuestModel {
    pub(super) fn show_debrief(&self, end: &Fight) {
        self.board().linger();
        update!(
            self,
            heading = guide::result(end),
            summary = guide::summary(end),
            recap = guide::recap(),
            mood = mood(!end.is_lost()),
            panel = Panel::Debrief
        );
    }

    pub(super) fn show_ending(&self, quest: &Quest) {
        if self.panel() != Panel::Ending {
            self.set_shows_journey(!quest.is_single());
        }
        update!(
            self,
            heading = progress::result(quest),
            summary = Vec::from_iter(
                progress::defeat(quest)
                    .into_iter()
                    .chain([progress::summary(quest)])
            )
            .join("\n"),
            mood = mood(quest.is_won()),
            screen = Screen::Fight,
            panel = Panel::Ending
        );
    }

    pub(super) fn show_choice(&self, quest: &Quest) {
        for (option, card) in self.options().iter::<CardModel>().flatten().enumerate() {
            card.mark(false);
            match quest.phase() {
                Phase::ChooseRoad(roads) if option < roads.len() => {
                    card.show_road(quest, &roads[option])
                }
                Phase::ChooseReward(rewards) => card.show_reward(quest, rewards[option]),
                Phase::ChooseHero(ways) if option < ways.len() => {
                    card.show_taker(quest, ways[option])
                }
                _ => card.withdraw(),
            }
        }
        let (heading, summary) = match quest.phase() {
            Phase::ChooseRoad([road, _]) => {
                (tr!("Choose a Road"), progress::crossroads(quest, road.land))
            }
            Phase::ChooseHero(ways) => progress::handing_out(quest, ways[0]),
            _ => (tr!("Choose a Reward"), progress::victory(quest)),
        };
        let health = (0..HEROES).map(|hero| Narrator(quest.party()).health(quest.fight(), hero));
        let condition: Vec<_> = [self.board().supplies()]
            .into_iter()
            .chain(health)
            .collect();
        update!(
            self,
            heading = heading,
            summary = summary,
            condition = condition.join(" · "),
            boss = progress::boss_ahead(quest)
                .filter(|_| matches!(quest.phase(), Phase::ChooseReward(_)))
                .unwrap_or_default(),
            screen = Screen::Choice
        );
    }
}
