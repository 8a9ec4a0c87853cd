//! What the home page, the Rules dialog and Statistics say of Rock Paper Scissors.

use super::{event, how_to_play, ladder, opponent_line, round_figures};
use crate::engine::{Described, Score, Section, Statistic, Tally, Unit, side_by_side};
use crate::games::rock_paper_scissors::rules::{Event, Move, Outcome, RockPaperScissors};
use crate::i18n::numbers::whole;

/// A shorter session of free play has no score.
const ROUNDS_TO_SCORE: u64 = 10;

impl Described for RockPaperScissors {
    fn standing(&self) -> String {
        let (wins, losses) = (self.count(Outcome::Win), self.count(Outcome::Loss));
        match self.setup().rival.map(ladder::name) {
            Some(rival) => tr!(
                // Translators: the score of a match.
                "You {wins}, {rival} {losses}",
                wins = wins,
                rival = rival,
                losses = losses
            ),
            None => tr!(
                "You {wins}, the computer {losses}",
                wins = wins,
                losses = losses
            ),
        }
    }

    fn full_standing(&self) -> String {
        let mut lines = Vec::from_iter(self.result().map(ladder::heading));
        let ties = trn!("{n} tie", "{n} ties", self.count(Outcome::Tie));
        lines.extend([self.standing(), ties, opponent_line(self.setup())]);
        lines.join("\n")
    }

    fn ends_step(&self, mv: &Move) -> bool {
        matches!(mv, Move::Throw { .. })
    }

    fn caption(&self, events: &[Event]) -> Option<String> {
        side_by_side(events.iter().map(|each| event(*each, self.setup().rival)))
    }

    fn length(&self, steps: usize) -> String {
        trn!("{n} round", "{n} rounds", steps)
    }

    fn player_names(&self) -> Vec<String> {
        self.setup().rival.map(ladder::name).into_iter().collect()
    }

    fn scores(&self) -> Vec<Score> {
        let (measure, value) = match (self.setup().rival, self.result()) {
            (Some(rival), Some(_)) => (
                tr!("Lead over {rival}", rival = ladder::name(rival)),
                self.count(Outcome::Win) as i64 - self.count(Outcome::Loss) as i64,
            ),
            (None, _) if self.rounds() >= ROUNDS_TO_SCORE => {
                (tr!("Rounds won in a row"), self.longest_streak() as i64)
            }
            _ => return Vec::new(),
        };
        vec![Score {
            player: None,
            unit: Unit::Rounds,
            measure,
            value,
        }]
    }

    fn rules() -> Vec<Section> {
        how_to_play::free_play()
    }

    fn figures(tally: &Tally) -> Vec<Statistic> {
        let cheats = Statistic::new(
            tr!("Times the computer cheated"),
            whole(tally.sum("cheats")),
        );
        round_figures(tally).into_iter().chain([cheats]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Digest;
    use crate::games::rock_paper_scissors::INFO;
    use crate::testing::record;

    #[test]
    fn the_figures_say_who_cheated_and_the_tile_promises_no_learner() {
        let throws = [r#"{"do":"throw","player":"rock"}"#; 200];
        let tally = Digest::of(&record::<RockPaperScissors>(
            r#"{"opponent":"mixed"}"#,
            &throws,
        ))
        .own;
        let cheated = Statistic::new(
            "Times the computer cheated".into(),
            whole(tally.sum("cheats")),
        );
        assert!(tally.sum("cheats") > 0 && RockPaperScissors::figures(&tally).contains(&cheated));
        assert!(!(INFO.tagline)().contains("learn"));
    }
}
