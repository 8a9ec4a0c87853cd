//! The words of Skirmish.

pub mod advice;
mod how_to_play;
mod log;
mod names;

use crate::engine::{Described, Score, Section, Statistic, Tally, Unit, side_by_side};
use crate::games::heroes::text::hero_name;
use crate::games::skirmish::rules::{Event, Move, Side, Skirmish};
use crate::i18n::numbers::{NOTHING, percent, whole};
use crate::i18n::translate::list;
pub use log::narrate;
pub use names::{creature_name, square_name};

impl Described for Skirmish {
    fn standing(&self) -> String {
        match self.winner() {
            Some(Side::Party) => tr!("The party won"),
            Some(Side::Monsters) => tr!("The monsters won"),
            None if self.turn().is_none() => tr!("Ready to fight"),
            None => trn!(
                "Round {round}, with {n} monster left",
                "Round {round}, with {n} monsters left",
                self.on_board(Side::Monsters).count(),
                round = self.round()
            ),
        }
    }

    fn full_standing(&self) -> String {
        let on_board = [Side::Party, Side::Monsters]
            .into_iter()
            .flat_map(|side| self.on_board(side));
        let creatures = on_board.map(|(creature, at)| {
            let (hp, most) = (self.creature(creature).hp, self.fighter(creature).max_hp);
            let health = tr!("{hp} of {most} HP", hp = hp, most = most);
            list([creature_name(self, creature), square_name(at), health])
        });
        Vec::from_iter([self.standing()].into_iter().chain(creatures)).join("\n")
    }

    fn rules() -> Vec<Section> {
        how_to_play::sections()
    }

    fn figures(tally: &Tally) -> Vec<Statistic> {
        let hit_share = match tally.sum("attacks") {
            0 => NOTHING.to_owned(),
            attacks => percent(tally.sum("hits") as f64 / attacks as f64, 0),
        };
        vec![
            Statistic::new(tr!("Fights won"), whole(tally.sum("wins"))),
            Statistic::new(tr!("Fights lost"), whole(tally.sum("losses"))),
            Statistic::new(
                tr!("Monsters defeated"),
                whole(tally.sum("monsters-fallen")),
            ),
            Statistic::new(tr!("Heroes knocked out"), whole(tally.sum("heroes-fallen"))),
            Statistic::new(tr!("Attacks that hit"), hit_share),
            Statistic::new(
                tr!("Most damage in one blow"),
                tally.best("blow").map_or(NOTHING.to_owned(), whole),
            ),
        ]
    }

    fn ends_step(&self, mv: &Move) -> bool {
        matches!(mv, Move::Begin { .. } | Move::EndTurn {}) || self.winner().is_some()
    }

    fn caption(&self, events: &[Event]) -> Option<String> {
        let told = |is_told: fn(&Event) -> bool| {
            let chosen = events.iter().filter(|event| is_told(event));
            side_by_side(chosen.map(|event| narrate(self, event).summary))
        };
        let deeds = told(|event| !matches!(event, Event::Joined { .. } | Event::TurnBegan { .. }));
        deeds.or_else(|| told(|event| matches!(event, Event::TurnBegan { .. })))
    }

    fn length(&self, _steps: usize) -> String {
        trn!("{n} round", "{n} rounds", self.round())
    }

    fn player_names(&self) -> Vec<String> {
        let party = self.members(Side::Party);
        party
            .map(|hero| hero_name(&self.fighter(hero).name))
            .collect()
    }

    fn scores(&self) -> Vec<Score> {
        if self.winner() != Some(Side::Party) {
            return Vec::new();
        }
        let monsters = self.members(Side::Monsters);
        let hit_points = monsters.map(|monster| i64::from(self.fighter(monster).max_hp));
        vec![Score {
            player: None,
            unit: Unit::HitPoints,
            measure: tr!("Monsters’ hit points in a won fight"),
            value: hit_points.sum(),
        }]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::translate::isolated;
    use crate::testing::record;

    #[test]
    fn a_won_fight_is_described_with_a_right_to_left_name_kept_apart() {
        let setup = r#"{"size":10,
            "monsters":[{"name":"Eel","type":"","hp":3,"ac":5,"str":4,"dex":5,"con":5}],
            "party":[{"name":"דנה","str":5,"dex":5,"con":5,
            "weapon":{"name":"Club","damage":"1d4","bonus":0}}]}"#
            .replace('\n', "");
        let moves = [
            r#"{"do":"begin","squares":[[0,0],[1,0]],"initiative":[20,1]}"#,
            r#"{"do":"attack","target":1,"d20":15,"damage":4}"#,
        ];
        let name = isolated("דנה");
        let begun = record::<Skirmish>(&setup, &moves[..1]);
        let events: Vec<Event> = begun.events().collect();
        assert_eq!(
            begun.game().caption(&events).unwrap(),
            format!("{name}’s turn")
        );
        assert!(begun.game().scores().is_empty());
        assert!(begun.game().ends_step(&Move::END_TURN));
        assert!(!begun.game().ends_step(&Move::attack(1)));

        let won = record::<Skirmish>(&setup, &moves);
        let events: Vec<Event> = won.events().collect();
        let game: &Skirmish = won.game();
        assert!(
            game.caption(&events)
                .unwrap()
                .starts_with(&format!("{name} hits Eel"))
        );
        assert!(game.ends_step(&Move::attack(1)));
        assert_eq!(game.length(2), "1 round");
        assert_eq!(game.player_names(), ["דנה"]);
        assert_eq!(game.scores()[0].value, 3);
    }
}
