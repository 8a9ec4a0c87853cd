//! A match: fixed seats that take turns for some rounds, after which the most points win.

use std::ops::RangeInclusive;

use super::{Bettor, Error, Event, FortyTwo, MatchSetup};

const MATCH_POINTS: u64 = 1000;
pub const MATCH_PLAYERS: RangeInclusive<usize> = 2..=6;
pub const MATCH_LENGTHS: [u32; 3] = [5, 10, 20];
const MATCH_STAKES: RangeInclusive<u64> = 10..=500;

/// How far a match has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    pub rounds: u32,
    /// From 1. Once the match is over, it is the last that was played.
    pub round: u32,
    /// The seat that begins this round.
    pub first: usize,
    pub is_over: bool,
}

/// What a player with so many points may bet in a match.
pub fn match_stakes(points: u64) -> RangeInclusive<u64> {
    points.min(*MATCH_STAKES.start())..=points.min(*MATCH_STAKES.end())
}

/// Every seat of a table once, round from this one.
pub fn seats_from(first: usize, seats: usize) -> impl Iterator<Item = usize> {
    (first..seats).chain(0..first)
}

impl FortyTwo {
    pub(super) fn begin_match(&mut self, setup: &MatchSetup) -> Result<(), Error> {
        if !MATCH_LENGTHS.contains(&setup.rounds) {
            return Err(Error::MatchLength);
        }
        if !MATCH_PLAYERS.contains(&setup.players.len()) {
            return Err(Error::MatchSize);
        }
        for entrant in &setup.players {
            self.seat(Bettor {
                computer: entrant.computer,
                ..Bettor::new(entrant.name.clone(), MATCH_POINTS)
            })?;
        }
        self.progress = Some(Match {
            rounds: setup.rounds,
            round: 1,
            first: 0,
            is_over: false,
        });
        Ok(())
    }

    /// `None` in free play.
    pub fn progress(&self) -> Option<Match> {
        self.progress
    }

    /// The seat whose turn it is in a match.
    pub fn next_seat(&self) -> Option<usize> {
        let progress = self.progress.filter(|progress| !progress.is_over)?;
        seats_from(progress.first, self.players.len()).find(|seat| self.players[*seat].is_waiting())
    }

    pub fn next_player(&self) -> Option<&Bettor> {
        self.players.get(self.next_seat()?)
    }

    /// From 1, and shared in a tie. Those who are out rank by how long they lasted.
    pub fn place_of(&self, player: &Bettor) -> usize {
        let merit = |player: &Bettor| (player.points, player.out_in);
        let is_ahead = |other: &&Bettor| merit(other) > merit(player);
        self.players.iter().filter(is_ahead).count() + 1
    }

    /// Those in first place, who are the winners once a match is over.
    pub fn leaders(&self) -> Vec<&Bettor> {
        let leads = |player: &&Bettor| self.place_of(player) == 1;
        self.players.iter().filter(leads).collect()
    }

    /// Whether a person is in first place. `None` unless people play against computers.
    pub fn people_lead(&self) -> Option<bool> {
        let people = self.players.iter().filter(|player| player.is_person());
        let is_mixed = (1..self.players.len()).contains(&people.count());
        is_mixed.then(|| self.leaders().into_iter().any(Bettor::is_person))
    }

    /// Follows a round's settlements.
    pub(super) fn end_match_round(&mut self, mut progress: Match, events: &mut Vec<Event>) {
        for player in &mut self.players {
            if player.points == 0 && player.out_in.is_none() {
                player.out_in = Some(progress.round);
                events.push(Event::Out(player.name.clone()));
            }
        }
        events.push(Event::RoundEnded);
        let still_in: Vec<_> = seats_from(progress.first + 1, self.players.len())
            .filter(|seat| self.players[*seat].points > 0)
            .collect();
        if progress.round == progress.rounds || still_in.len() < 2 {
            progress.is_over = true;
            let winners = self.leaders().into_iter();
            events.push(Event::MatchEnded {
                winners: winners.map(|player| player.name.clone()).collect(),
                people_won: self.people_lead(),
            });
        } else {
            (progress.round, progress.first) = (progress.round + 1, still_in[0]);
            events.push(Event::RoundBegun(progress.round));
        }
        self.progress = Some(progress);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;
    use crate::engine::{AnyRecord, Chance, Digest, Game, Name, Record};
    use crate::games::forty_two::rules::{MATCH_MODE, Move, Setup};
    use crate::testing::{check_laws, record, seeded};

    const THREE: &str = r#"{"match":{"rounds":5,"players":[{"name":"A"},{"name":"B"},{"name":"C","computer":"easy"}]}}"#;

    /// Plays a round against a house of 38. Each seat's bet is won if it is positive, and else lost.
    fn play_round(table: &mut Record<FortyTwo>, gains: [i64; 3]) {
        let mut next = table.game().next_seat();
        let mut play = |line: serde_json::Value| {
            table.play_line(line.to_string().as_bytes()).unwrap();
            table.game().next_seat()
        };
        while let Some(seat) = next {
            let (name, suit) = (["A", "B", "C"][seat], ["C", "D", "H"][seat]);
            let ranks = match gains[seat] > 0 {
                true => ["10", "J", "Q", "A", "K"],
                false => ["8", "9", "10", "J", "K"],
            };
            let cards = ranks.map(|rank| format!("{rank}{suit}"));
            play(json!({"do": "bet", "name": name, "amount": gains[seat].abs()}));
            next = play(json!({"do": "deal", "name": name, "cards": cards}));
        }
        play(json!({"do": "house", "cards": ["8S", "10S", "JS", "QS", "KS"]}));
    }

    fn refusal(table: &Record<FortyTwo>, line: &str) -> Error {
        let mv: Move = serde_json::from_str(line).unwrap();
        let mut game = table.game().clone();
        game.play(mv, &mut Chance::for_draw(0, 0)).unwrap_err()
    }

    #[test]
    fn a_match_has_its_own_conditions() {
        let table = record::<FortyTwo>(THREE, &[]);
        assert_eq!(table.mode(), MATCH_MODE);
        let out_of_range = Error::BetOutOfRange {
            least: 10,
            most: 500,
        };
        for (line, error) in [
            (
                r#"{"do":"bet","name":"A","amount":9}"#,
                out_of_range.clone(),
            ),
            (r#"{"do":"bet","name":"A","amount":501}"#, out_of_range),
            (
                r#"{"do":"bet","name":"B","amount":10}"#,
                Error::TurnOf(Name::new("A").unwrap()),
            ),
            (r#"{"do":"remove-player","name":"A"}"#, Error::SeatsAreFixed),
            (
                r#"{"do":"add-player","name":"D","points":5}"#,
                Error::SeatsAreFixed,
            ),
        ] {
            assert_eq!(refusal(&table, line), error, "{line}");
        }
        assert_eq!(match_stakes(7), 7..=7);
        let begin = |setup: &str| FortyTwo::new(&serde_json::from_str(setup).unwrap());
        assert_eq!(begin(&THREE.replace('5', "6")), Err(Error::MatchLength));
        assert_eq!(
            begin(r#"{"match":{"rounds":5,"players":[{"name":"A"}]}}"#),
            Err(Error::MatchSize)
        );
        assert!(matches!(
            begin(&THREE.replace('B', "a")),
            Err(Error::NameTaken(_))
        ));
    }

    #[test]
    fn the_first_seat_passes_over_those_who_are_out_and_they_rank_by_how_long_they_lasted() {
        let mut table = record::<FortyTwo>(THREE, &[]);
        let mut firsts = Vec::new();
        for gains in [
            [10, -10, -500],
            [10, -490, -500],
            [10, -10, 0],
            [10, -490, 0],
        ] {
            firsts.extend(table.game().next_seat());
            play_round(&mut table, gains);
        }
        assert_eq!(firsts, [0, 1, 0, 1]);
        let (game, state) = (table.game(), table.state_json(false));
        let places: Vec<_> = game
            .players()
            .iter()
            .map(|player| game.place_of(player))
            .collect();
        assert_eq!(places, [1, 2, 3]);
        assert_eq!(
            json!([
                state["over"],
                state["round"],
                state["next"],
                state["winners"]
            ]),
            json!([true, 4, null, ["A"]])
        );
        assert_eq!(refusal(&table, r#"{"do":"house"}"#), Error::MatchIsOver);
    }

    #[test]
    fn equal_points_after_the_last_round_share_the_win() {
        let mut table = record::<FortyTwo>(THREE, &[]);
        for _ in 0..5 {
            assert_eq!(table.state_json(false).get("winners"), None);
            play_round(&mut table, [-10, 20, 20]);
        }
        assert_eq!(table.state_json(false)["winners"], json!(["B", "C"]));
        let tally = Digest::of(&table).own;
        assert_eq!(
            [tally.sum("matches-won"), tally.sum("wins")],
            [1, 5],
            "computers do not count"
        );
    }

    #[test]
    fn a_saved_match_keeps_its_result() {
        let text = include_bytes!("../../../../tests/fixtures/v2/forty-two-match.parlor");
        let state = crate::games::load(&text[..])
            .unwrap()
            .record
            .state_json(false);
        assert_eq!(
            json!([state["winners"], state["players"][0]["points"]]),
            json!([["Ada"], 801])
        );
    }

    proptest! {
        #![proptest_config(seeded(4))]

        #[test]
        fn a_match_keeps_the_laws_of_every_game(seed: u32) {
            check_laws::<FortyTwo>(&serde_json::from_str::<Setup>(THREE).unwrap(), seed, 70);
        }
    }
}
