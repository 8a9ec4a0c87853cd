//! What the home page, the Rules dialog and Statistics say of Forty-Two.

use super::{aloud, how_to_play, matches, removed, settlement};
use crate::engine::{Described, Game, Score, Section, Statistic, Tally, Unit, side_by_side};
use crate::games::forty_two::rules::{Bettor, Event, FortyTwo, Move};
use crate::i18n::numbers::whole;
use crate::i18n::translate::list;

fn lead(game: &FortyTwo) -> String {
    match game.leaders()[..] {
        [] => tr!("Nobody is at the table"),
        [only] if game.players().len() == 1 => aloud::points(only),
        [best] => trn!(
            "{name} leads with {n} point",
            "{name} leads with {n} points",
            best.points,
            name = best.name
        ),
        ref tied => trn!(
            "Tied at {n} point: {names}",
            "Tied at {n} points: {names}",
            tied[0].points,
            names = list(tied.iter().map(|player| &player.name))
        ),
    }
}

impl Described for FortyTwo {
    fn standing(&self) -> String {
        match self.progress() {
            None => lead(self),
            Some(progress) if progress.is_over => matches::result(self),
            Some(progress) => [matches::round(progress), lead(self)].join(" · "),
        }
    }

    fn full_standing(&self) -> String {
        aloud::standing(self)
    }

    fn ends_step(&self, mv: &Move) -> bool {
        matches!(mv, Move::House { .. })
    }

    fn caption(&self, events: &[Event]) -> Option<String> {
        let sentence = |event: &Event| match event {
            Event::Settled(settled) => Some(settlement(settled)),
            Event::Removed(name) => Some(removed(name)),
            Event::Out(name) => Some(matches::out(name)),
            Event::MatchEnded { winners, .. } => Some(matches::winners(winners)),
            _ => None,
        };
        side_by_side(events.iter().filter_map(sentence))
    }

    fn length(&self, steps: usize) -> String {
        trn!("{n} round", "{n} rounds", steps)
    }

    fn player_names(&self) -> Vec<String> {
        self.players()
            .iter()
            .map(|player| player.name.to_string())
            .collect()
    }

    fn winner_names(&self) -> Vec<String> {
        let leaders = if self.is_over() {
            self.leaders()
        } else {
            Vec::new()
        };
        let people = leaders.into_iter().filter(|player| player.is_person());
        people.map(|player| player.name.to_string()).collect()
    }

    fn scores(&self) -> Vec<Score> {
        let score = |player: &Bettor| {
            let (measure, value) = match self.progress() {
                None if player.past_bets[0] > 0 => (tr!("Points won or lost"), player.net),
                Some(progress) if self.is_over() => (
                    trn!(
                        "Points in a match of {n} round",
                        "Points in a match of {n} rounds",
                        progress.rounds
                    ),
                    player.points as i64,
                ),
                _ => return None,
            };
            Some(Score {
                player: Some(player.name.to_string()),
                unit: Unit::Points,
                measure,
                value,
            })
        };
        self.players()
            .iter()
            .filter(|player| player.is_person())
            .filter_map(score)
            .collect()
    }

    fn rules() -> Vec<Section> {
        how_to_play::free_play()
    }

    fn figures(tally: &Tally) -> Vec<Statistic> {
        vec![
            // Translators: a noun; rounds of a game.
            Statistic::new(trc!("a count", "Rounds"), whole(tally.sum("rounds"))),
            Statistic::new(tr!("Hands won"), whole(tally.sum("wins"))),
            Statistic::new(tr!("Hands drawn"), whole(tally.sum("draws"))),
            Statistic::new(tr!("Hands lost"), whole(tally.sum("losses"))),
            Statistic::new(tr!("Hands of exactly 42"), whole(tally.sum("perfect"))),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::record;

    #[test]
    fn a_tie_has_no_leader_and_a_right_to_left_name_is_isolated() {
        let standing = |points: u64| {
            let setup = format!(
                r#"{{"carried":[{{"name":"Ann","points":5}},{{"name":"דנה","points":{points}}}]}}"#
            );
            record::<FortyTwo>(&setup, &[]).game().standing()
        };
        let isolated = "\u{2068}דנה\u{2069}";
        assert!(
            standing(5).starts_with("Tied at 5 points: Ann, ") && standing(5).ends_with(isolated)
        );
        assert!(standing(6).ends_with(&format!("{isolated} leads with 6 points")));
    }
}
