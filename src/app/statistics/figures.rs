//! From the digests of all games to each mode's lifetime figures, bests and trends.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::regulars::{Regulars, scores_by_name};
use crate::app::modes;
use crate::engine::{Digest, Name, Score, Statistic, Tally, Unit};
use crate::i18n::numbers::whole;

const TREND_LENGTH: usize = 50;

/// One mode's lifetime.
#[derive(Clone, Debug)]
pub struct Lifetime {
    pub mode: &'static str,
    pub figures: Vec<Statistic>,
    /// Whether some of its games could set no best, so that a chart may rise above the best.
    pub has_aided_games: bool,
    /// Whether the figures, which are one player's, lack games that were played with other people.
    pub leaves_out_shared_games: bool,
    pub measures: Vec<Measure>,
    pub tally: Tally,
    /// The fingerprints of the latest games that have a toll, oldest first. They are one player's.
    pub tolled: Vec<u64>,
    pub tolled_player: Option<Name>,
}

/// The scores of one measure.
#[derive(Clone, Debug, PartialEq)]
pub struct Measure {
    pub name: String,
    pub unit: Unit,
    /// One for each player, in the order of their names.
    pub trends: Vec<Trend>,
    pub regulars: Regulars,
}

/// One player's scores of one measure.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trend {
    pub player: Option<String>,
    /// Among all the games that were played unaided.
    pub best: Option<i64>,
    /// One for each of the latest games, oldest first.
    pub values: Vec<i64>,
}

/// Takes the games with the latest first, and gives the modes in that order. The sums of a game with
/// several people are no one player's. An uncounted try at Today's games repeats their dice, and is left out.
pub fn lifetimes(games: &[&Digest], player: Option<&str>) -> Vec<Lifetime> {
    let originals = origins_of_originals(games);
    let is_theirs = |game: &&Digest| {
        player.is_none_or(|player| {
            game.counts_for
                .iter()
                .any(|name| is_same_name(name.as_str(), player))
        })
    };
    let lifetime = |found: &modes::GameMode| {
        let mut games: Vec<_> = games
            .iter()
            .copied()
            .filter(|game| game.mode == found.mode.key && !game.marks.is_uncounted())
            .filter(is_theirs)
            .collect();
        let (counted, mut tally) = count_once(&games, &originals);
        let has_aided_games = games.iter().any(|game| !game.marks.is_unaided());
        let count = games.len();
        if player.is_some() {
            games.retain(|game| {
                game.seated
                    .iter()
                    .filter(|player| player.is_person())
                    .count()
                    <= 1
            });
            tally = count_once(&games, &originals).1;
        }
        // Translators: a caption over a count of games played.
        let mut figures = vec![Statistic::new(tr!("Games"), whole(counted.len()))];
        if !games.is_empty() {
            figures.extend((found.mode.records?.figures)(&tally));
        }
        let tolled = counted
            .iter()
            .filter(|game| game.has_toll && game.marks.copied.is_none());
        let tolled_player = tolled
            .clone()
            .next()
            .and_then(|game| game.counts_for.first());
        let mut tolled = Vec::from_iter(
            tolled
                .filter(|game| game.counts_for.first() == tolled_player)
                .take(TREND_LENGTH)
                .map(|game| game.fingerprint),
        );
        tolled.reverse();
        (!counted.is_empty()).then(|| Lifetime {
            tolled,
            tolled_player: tolled_player.cloned(),
            mode: found.mode.key,
            figures,
            has_aided_games,
            leaves_out_shared_games: (1..count).contains(&games.len()),
            measures: measures(&counted, player),
            tally,
        })
    };
    let mut lifetimes = Vec::from_iter(modes::all().iter().filter_map(lifetime));
    lifetimes
        .sort_by_cached_key(|lifetime| games.iter().position(|game| game.mode == lifetime.mode));
    lifetimes
}

fn is_same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// Of all modes, since the copy of one of Today's games is in another mode than its original.
fn origins_of_originals(games: &[&Digest]) -> HashSet<u64> {
    let originals = games.iter().filter(|game| game.marks.copied.is_none());
    originals.map(|game| game.origin).collect()
}

/// A game counts once, however often it was opened or continued. A copy adds only the moves made in
/// it, and stands in for its original if that is not here.
fn count_once<'a>(games: &[&'a Digest], originals: &HashSet<u64>) -> (Vec<&'a Digest>, Tally) {
    let mut stand_ins = HashMap::<u64, &Digest>::new();
    for game in games
        .iter()
        .filter(|game| !originals.contains(&game.origin))
    {
        let longest = stand_ins.entry(game.origin).or_insert(game);
        if game.marks.copied > longest.marks.copied {
            *longest = game;
        }
    }
    let (mut counted, mut tally, mut seen) = (Vec::new(), Tally::default(), HashSet::new());
    for game in games {
        let stands_in = stand_ins
            .get(&game.origin)
            .is_some_and(|chosen| std::ptr::eq(*chosen, *game));
        // Version 1 did not mark its copies.
        let is_original =
            game.marks.copied.is_none() && seen.insert((game.origin, game.moves, &game.standing));
        if stands_in {
            stand_ins.remove(&game.origin);
            tally.merge(&game.inherited);
        }
        if is_original || game.marks.copied.is_some() {
            tally.merge(&game.own);
        }
        if is_original || stands_in {
            counted.push(*game);
        }
    }
    (counted, tally)
}

/// The latest game's measure comes first.
fn measures(games: &[&Digest], player: Option<&str>) -> Vec<Measure> {
    let mut games = games.to_vec();
    games.retain(|game| game.marks.copied.is_none());
    let (wanted, mut seen) = (player.map(str::to_lowercase), HashSet::new());
    let measure = |Score { measure, unit, .. }: &Score| {
        let mut trends = BTreeMap::<_, Trend>::new();
        for game in games.iter().rev() {
            let scores = scores_by_name(game, measure).into_iter();
            for (key, score) in scores.filter(|(key, _)| wanted.is_none() || *key == wanted) {
                let trend = trends.entry(key).or_default();
                trend.player.clone_from(&score.player);
                trend.best = trend
                    .best
                    .max(game.marks.is_unaided().then_some(score.value));
                trend.values.push(score.value);
                if trend.values.len() > TREND_LENGTH {
                    trend.values.remove(0);
                }
            }
        }
        (!trends.is_empty()).then(|| Measure {
            name: measure.clone(),
            unit: *unit,
            trends: trends.into_values().collect(),
            regulars: Regulars::of(&games, measure, player),
        })
    };
    let scores = games.iter().flat_map(|game| &game.scores);
    scores
        .filter(|score| seen.insert(&score.measure))
        .filter_map(measure)
        .collect()
}

/// Everyone for whom a game counts, in order.
pub fn players(games: &[&Digest]) -> Vec<String> {
    let names = games.iter().rev().flat_map(|game| &game.counts_for);
    let by_key = names.map(|name| (name.as_str().to_lowercase(), name));
    BTreeMap::from_iter(by_key)
        .into_values()
        .map(Name::to_string)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{AnyRecord, Marks, TodayMark};
    use crate::games::craps::rules::{Craps, Move};
    use crate::games::qwixx::rules::pad::Pad;
    use crate::testing::record;

    #[test]
    fn a_game_counts_once_and_a_copy_adds_only_its_own_moves() {
        let original = record::<Craps>(r#"{"table":"casino","bank":9}"#, &[r#"{"do":"roll"}"#; 5]);
        let mut continued = original.truncated(3);
        continued.play(Move::ROLL).unwrap();
        let [original, opened, continued] =
            [&original, &original.truncated(5), &continued].map(Digest::of);
        let count = |games: &[&Digest]| {
            let (counted, tally) = count_once(games, &origins_of_originals(games));
            (counted.len(), tally.sum("rolls"))
        };
        assert_eq!(count(&[&original, &original, &opened, &opened]), (1, 5));
        assert_eq!(count(&[&continued, &opened, &opened]), (1, 6));
        assert_eq!(count(&[&continued, &original]), (1, 6));
    }

    #[test]
    fn only_the_first_try_at_one_of_todays_games_is_in_the_figures() {
        let plain = Digest::of(&record::<Craps>(r#"{"table":"casino","bank":9}"#, &[]));
        let game = |mode, moves, marks| Digest {
            mode,
            moves,
            marks,
            ..plain.clone()
        };
        let tried = |counts| Marks {
            today: Some(TodayMark {
                counts,
                utc_offset: 0,
            }),
            ..Marks::default()
        };
        let copied = Marks {
            copied: Some(1),
            ..Marks::default()
        };
        let games = [
            game("qwixx", 3, copied),
            game("today-qwixx", 2, tried(false)),
            game("today-qwixx", 1, tried(true)),
        ];
        let [only] = &lifetimes(&games.each_ref(), None)[..] else {
            panic!("the copy makes no lifetime")
        };
        assert_eq!((only.mode, &*only.figures[0].value), ("today-qwixx", "1"));
    }

    fn figure<'a>(lifetime: &'a Lifetime, label: &str) -> Option<&'a str> {
        let found = lifetime.figures.iter().find(|figure| figure.label == label);
        found.map(|figure| &*figure.value)
    }

    #[test]
    fn a_best_that_no_game_has_set_is_not_called_zero() {
        let mut game = record::<Craps>(
            r#"{"table":"casino","bank":500}"#,
            &[
                r#"{"do":"bet","on":"pass","amount":414}"#,
                r#"{"do":"roll","dice":[3,4]}"#,
            ],
        );
        for (hinted, biggest) in [(false, "+414"), (true, "–")] {
            game.set_marks(Marks {
                hinted,
                ..Marks::default()
            });
            let lifetime = lifetimes(&[&Digest::of(&game)], None).remove(0);
            assert_eq!(
                figure(&lifetime, "Most chips won on one roll"),
                Some(biggest)
            );
            assert_eq!(lifetime.has_aided_games, hinted);
            assert_eq!(lifetime.measures[0].trends[0].values, [414]);
        }
    }

    #[test]
    fn a_pad_game_has_a_winner_and_gives_each_player_one_point() {
        let mut moves = vec![r#"{"do":"cross","player":2,"row":"red","number":2}"#];
        moves.extend([r#"{"do":"penalty","player":0}"#; 4]);
        moves.push(r#"{"do":"finish"}"#);
        let setup = r#"{"players":[{"name":"Ada"},{"name":"Bo"},{"name":"Cy"},{"name":"Di"}]}"#;
        let finished = record::<Pad>(setup, &moves);
        let [game, unfinished] = [&finished, &finished.truncated(5)].map(Digest::of);
        let lifetime = lifetimes(&[&game, &unfinished], None).remove(0);
        let members = lifetime.measures[0].regulars.members.iter();
        let wins = Vec::from_iter(members.map(|member| (&*member.name, member.wins)));
        assert_eq!(wins, [("Cy", 1), ("Bo", 0), ("Di", 0), ("Ada", 0)]);
        let trends = lifetime.measures[0].trends.iter();
        let values = Vec::from_iter(trends.map(|trend| &trend.values[..]));
        assert_eq!(values, [[-20], [0], [1], [0]]);
    }

    #[test]
    fn only_an_unaided_game_sets_a_best_and_each_player_has_their_own() {
        let plain = Digest::of(&record::<Craps>(r#"{"table":"casino","bank":9}"#, &[]));
        let game = |name: &str, value, marks| Digest {
            marks,
            scores: vec![Score {
                player: Some(name.into()),
                measure: "Score".into(),
                unit: Unit::Points,
                value,
            }],
            counts_for: vec![Name::new(name).unwrap()],
            ..plain.clone()
        };
        let mut copy = record::<Craps>(r#"{"table":"casino","bank":9}"#, &[]);
        copy.set_marks(Marks {
            copied: Some(0),
            ..Marks::default()
        });
        let games = [
            game(
                "Ada",
                99,
                Marks {
                    hinted: true,
                    ..Marks::default()
                },
            ),
            game("Ada", 98, copy.marks()),
            game("Bo", 70, Marks::default()),
            game("ADA", 60, Marks::default()),
        ];
        let games: Vec<_> = games.iter().collect();
        let trends = measures(&games, None).remove(0).trends;
        assert_eq!(
            Vec::from_iter(trends.iter().map(|trend| trend.best)),
            [Some(60), Some(70)]
        );
        assert_eq!(measures(&games, Some("Ada"))[0].trends[0].values, [60, 99]);
        assert_eq!(players(&games), ["Ada", "Bo"]);
    }
}
