//! From the digests of all games to each mode's lifetime figures, bests and trends.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::app::modes;
use crate::engine::{Digest, Score, Statistic, Tally};
use crate::i18n::numbers::whole;
use crate::i18n::translate::isolated;

const TREND_LENGTH: usize = 50;

/// One mode's lifetime.
#[derive(Clone, Debug)]
pub struct Lifetime {
    pub mode: &'static str,
    pub figures: Vec<Statistic>,
    /// Whether some of its games could set no best, so that a chart may rise above the best.
    pub has_aided_games: bool,
    pub measures: Vec<Measure>,
    pub tally: Tally,
}

/// The scores of one measure.
#[derive(Clone, Debug, PartialEq)]
pub struct Measure {
    pub name: String,
    /// Among the games that were played unaided.
    pub best: Option<Score>,
    /// One for each player, in the order of their names.
    pub trends: Vec<Trend>,
}

/// One player's scores of one measure.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trend {
    pub player: Option<String>,
    /// One for each of the latest games, oldest first.
    pub values: Vec<i64>,
}

/// Takes the games with the latest first. The sums of a mode belong to no one player, so they are
/// left out when `player` names one. Practice at Today's games repeats their dice, and is left out.
pub fn lifetimes(games: &[&Digest], player: Option<&str>) -> Vec<Lifetime> {
    let originals = origins_of_originals(games);
    let is_theirs = |game: &&Digest| {
        player.is_none_or(|player| game.players.iter().any(|name| is_same_name(name, player)))
    };
    let lifetime = |found: &modes::GameMode| {
        let games: Vec<_> = games
            .iter()
            .copied()
            .filter(|game| game.mode == found.mode.key && !game.marks.is_practice())
            .filter(is_theirs)
            .collect();
        let (counted, tally) = count_once(&games, &originals);
        let mut figures = vec![Statistic::new(tr!("Games"), whole(counted.len()))];
        if player.is_none() {
            figures.extend((found.mode.records?.figures)(&tally));
        }
        figures.extend(wins(&counted, player));
        (!counted.is_empty()).then(|| Lifetime {
            mode: found.mode.key,
            figures,
            has_aided_games: games.iter().any(|game| !game.marks.is_unaided()),
            measures: measures(&counted, player),
            tally: if player.is_none() {
                tally
            } else {
                Tally::default()
            },
        })
    };
    modes::all().iter().filter_map(lifetime).collect()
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

/// A figure for each person who has won against others, the most wins first.
fn wins(games: &[&Digest], player: Option<&str>) -> Vec<Statistic> {
    let mut counts = BTreeMap::<String, (&str, usize)>::new();
    for name in games.iter().flat_map(|game| &game.winners) {
        if player.is_none_or(|player| is_same_name(name, player)) {
            counts.entry(name.to_lowercase()).or_insert((name, 0)).1 += 1;
        }
    }
    let mut counts = Vec::from_iter(counts.into_values());
    counts.sort_by_key(|(_, wins)| std::cmp::Reverse(*wins));
    let figure =
        |(name, wins)| Statistic::new(tr!("Won by {name}", name = isolated(name)), whole(wins));
    counts.into_iter().map(figure).collect()
}

fn measures(games: &[&Digest], player: Option<&str>) -> Vec<Measure> {
    let is_theirs = |score: &&Score| {
        let name = score.player.as_deref();
        player.is_none_or(|player| name.is_some_and(|name| is_same_name(name, player)))
    };
    let mut bests = BTreeMap::<&str, &Score>::new();
    let mut trends = BTreeMap::<&str, BTreeMap<Option<String>, Trend>>::new();
    for game in games
        .iter()
        .rev()
        .filter(|game| game.marks.copied.is_none())
    {
        // Where two seats have one name, the better score stands for it.
        let mut scores = Vec::from_iter(game.scores.iter().filter(is_theirs));
        scores.sort_by_key(|score| std::cmp::Reverse(score.value));
        let mut seen = HashSet::new();
        for score in scores {
            let key = score.player.as_deref().map(str::to_lowercase);
            if !seen.insert((&score.measure, key.clone())) {
                continue;
            }
            let trend = trends
                .entry(&score.measure)
                .or_default()
                .entry(key)
                .or_default();
            trend.player.clone_from(&score.player);
            trend.values.push(score.value);
            if trend.values.len() > TREND_LENGTH {
                trend.values.remove(0);
            }
            let best = bests.get(&*score.measure);
            if game.marks.is_unaided() && best.is_none_or(|best| score.value > best.value) {
                bests.insert(&score.measure, score);
            }
        }
    }
    let measure = |(name, trends): (&str, BTreeMap<_, _>)| Measure {
        name: name.to_owned(),
        best: bests.get(name).copied().cloned(),
        trends: trends.into_values().collect(),
    };
    trends.into_iter().map(measure).collect()
}

/// Everyone who has a score under their own name, in order.
pub fn players(games: &[&Digest]) -> Vec<String> {
    let names = games
        .iter()
        .rev()
        .flat_map(|game| &game.scores)
        .filter_map(|score| score.player.as_ref());
    names
        .map(|name| (name.to_lowercase(), name))
        .collect::<BTreeMap<_, _>>()
        .into_values()
        .cloned()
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
            assert_eq!(figure(&lifetime, "Biggest win on one roll"), Some(biggest));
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
        assert_eq!(figure(&lifetime, "Won by Cy"), Some("1"));
        assert_eq!(figure(&lifetime, "Won by Bo"), None);
        let trends = lifetime.measures[0].trends.iter();
        let values = Vec::from_iter(trends.map(|trend| &trend.values[..]));
        assert_eq!(values, [[-20], [0], [1], [0]]);
        let won_by_cy =
            |player| figure(&lifetimes(&[&game], Some(player))[0], "Won by Cy").is_some();
        assert!(won_by_cy("cy") && !won_by_cy("Bo"));
    }

    #[test]
    fn only_an_unaided_game_sets_a_best_and_each_player_has_their_own() {
        let plain = Digest::of(&record::<Craps>(r#"{"table":"casino","bank":9}"#, &[]));
        let game = |name: &str, value, marks| Digest {
            marks,
            scores: vec![Score {
                player: Some(name.into()),
                measure: "Score".into(),
                value,
            }],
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
        let best = |player| measures(&games, player)[0].best.as_ref().unwrap().value;
        assert_eq!((best(None), best(Some("Ada"))), (70, 60));
        assert_eq!(measures(&games, Some("Ada"))[0].trends[0].values, [60, 99]);
        assert_eq!(players(&games), ["Ada", "Bo"]);
    }
}
