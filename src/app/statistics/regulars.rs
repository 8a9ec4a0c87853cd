//! The table of the people who play together.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use crate::engine::{Digest, Score};

/// Beyond these, choosing a player shows that player's own.
const MOST_RIVALRIES: usize = 15;

/// What came of the games in which several people have a score of one measure.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Regulars {
    /// The most wins first.
    pub members: Vec<Member>,
    /// The most games first.
    pub rivalries: Vec<Rivalry>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Member {
    pub name: String,
    /// Whether the page is about this person.
    pub is_chosen: bool,
    pub games: usize,
    pub wins: usize,
    /// Among the games that were played unaided.
    pub best: Option<i64>,
    pub mean: f64,
}

/// How often each of two people finished above the other. The one who did so more often is first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rivalry {
    pub names: [String; 2],
    pub times: [usize; 2],
}

/// One score for each name. Where two seats have one name, the better score stands for it.
pub fn scores_by_name<'a>(game: &'a Digest, measure: &str) -> BTreeMap<Option<String>, &'a Score> {
    let mut scores = Vec::from_iter(game.scores.iter().filter(|score| score.measure == measure));
    scores.sort_by_key(|score| score.value);
    let with_key = |score: &'a Score| (score.player.as_deref().map(str::to_lowercase), score);
    scores.into_iter().map(with_key).collect()
}

impl Regulars {
    /// With a `player`, it has only that player's rivalries.
    pub fn of(games: &[&Digest], measure: &str, player: Option<&str>) -> Self {
        let (mut members, mut rivalries) =
            (BTreeMap::<_, Member>::new(), BTreeMap::<_, Rivalry>::new());
        let player = player.map(str::to_lowercase);
        for game in games {
            let scores = Vec::from_iter(scores_by_name(game, measure));
            let name = |score: &Score| score.player.clone().unwrap_or_default();
            for (place, (key, score)) in scores.iter().enumerate().filter(|_| scores.len() > 1) {
                let member = members.entry(key.clone()).or_default();
                (member.name, member.is_chosen) = (name(score), *key == player);
                member.games += 1;
                member.wins += usize::from(match game.is_over {
                    true => game.winners.contains(&member.name),
                    // Free play has no end, so it goes to whoever is ahead.
                    false => scores
                        .iter()
                        .all(|(other, theirs)| other == key || theirs.value < score.value),
                });
                member.best = member
                    .best
                    .max(game.marks.is_unaided().then_some(score.value));
                member.mean += (score.value as f64 - member.mean) / member.games as f64;
                for (other_key, other) in &scores[..place] {
                    let rivalry = rivalries
                        .entry((other_key.clone(), key.clone()))
                        .or_default();
                    rivalry.names = [name(other), name(score)];
                    match other.value.cmp(&score.value) {
                        Ordering::Greater => rivalry.times[0] += 1,
                        Ordering::Less => rivalry.times[1] += 1,
                        Ordering::Equal => {}
                    }
                }
            }
        }
        let mut members = Vec::from_iter(members.into_values());
        members.sort_by(|a, b| b.wins.cmp(&a.wins).then(b.mean.total_cmp(&a.mean)));
        rivalries.retain(|_, rivalry| rivalry.times != [0, 0]);
        rivalries
            .retain(|(first, second), _| player.is_none() || [first, second].contains(&&player));
        let mut rivalries = Vec::from_iter(rivalries.into_values().map(Rivalry::leader_first));
        let rank = |name: &String| members.iter().position(|member| member.name == *name);
        rivalries.sort_by_key(|rivalry| {
            (
                Reverse(rivalry.times[0] + rivalry.times[1]),
                rivalry.names.each_ref().map(rank),
            )
        });
        rivalries.truncate(MOST_RIVALRIES);
        Self { members, rivalries }
    }
}

impl Rivalry {
    fn leader_first(mut self) -> Self {
        if self.times[1] > self.times[0] {
            self.names.reverse();
            self.times.reverse();
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Unit;

    fn game(scores: &[(&str, i64)], hinted: bool) -> Digest {
        let top = scores.iter().map(|(_, value)| *value).max();
        let score = |(name, value): &(&str, i64)| Score {
            player: Some((*name).into()),
            measure: "Pad".into(),
            unit: Unit::Points,
            value: *value,
        };
        let winners = scores.iter().filter(|(_, value)| Some(*value) == top);
        let mut game = Digest {
            is_over: true,
            scores: scores.iter().map(score).collect(),
            winners: winners.map(|(name, _)| (*name).into()).collect(),
            ..Digest::default()
        };
        game.marks.hinted = hinted;
        game
    }

    #[test]
    fn it_counts_games_wins_bests_means_and_who_finished_above_whom() {
        let games = [
            game(&[("Ada", 50), ("Bo", 60), ("Cy", 10)], false),
            game(&[("Ada", 70), ("Bo", 70)], false),
            game(&[("Ada", 30), ("Bo", 110)], true),
            game(&[("Ada", 120)], false),
        ];
        let regulars = Regulars::of(&games.each_ref(), "Pad", None);
        let row = |member: &Member| {
            (
                member.name.clone(),
                member.games,
                member.wins,
                member.best,
                member.mean,
            )
        };
        assert_eq!(
            Vec::from_iter(regulars.members.iter().map(row)),
            [
                ("Bo".into(), 3, 3, Some(70), 80.0),
                ("Ada".into(), 3, 1, Some(70), 50.0),
                ("Cy".into(), 1, 0, Some(10), 10.0)
            ]
        );
        assert_eq!(
            regulars.rivalries[0],
            Rivalry {
                names: ["Bo".into(), "Ada".into()],
                times: [2, 0]
            }
        );
        assert_eq!(regulars.rivalries.len(), 3);
        let endless = Digest {
            is_over: false,
            winners: Vec::new(),
            ..games[0].clone()
        };
        assert_eq!(
            row(&Regulars::of(&[&endless], "Pad", None).members[0]),
            ("Bo".into(), 1, 1, Some(60), 60.0)
        );
        assert_eq!(
            Regulars::of(&games.each_ref(), "Pad", Some("cy"))
                .rivalries
                .len(),
            2
        );
    }
}
