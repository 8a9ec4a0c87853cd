use std::hash::{DefaultHasher, Hash, Hasher};

use super::{AnyRecord, Coached, Described, Marks, Name, Player, Record, Score, Tally};

/// What the history, Statistics and Today need to know of a game.
#[derive(Clone, Debug, Default)]
pub struct Digest {
    pub mode: &'static str,
    pub seed: u32,
    pub marks: Marks,
    /// The same for games with the same seed and setup.
    pub origin: u64,
    /// The same for games that also have the same moves.
    pub fingerprint: u64,
    pub moves: usize,
    pub is_over: bool,
    /// See `Analyst::has_toll`.
    pub has_toll: bool,
    pub standing: String,
    pub length: String,
    /// The names to list, which may be those of heroes or rivals.
    pub players: Vec<String>,
    /// Everyone who has had a seat.
    pub seated: Vec<Player>,
    /// The people for whom it counts. The list of people decides that, so it is empty at first.
    pub counts_for: Vec<Name>,
    pub winners: Vec<String>,
    pub scores: Vec<Score>,
    /// The figures of the moves that were copied from elsewhere, and of those made since.
    pub inherited: Tally,
    pub own: Tally,
}

impl Digest {
    pub fn of<G: Coached + Described>(record: &Record<G>) -> Self {
        let (game, marks, mut origin) = (record.game(), record.marks(), DefaultHasher::new());
        (
            G::KEY,
            record.seed(),
            record.header_json()["setup"].to_string(),
        )
            .hash(&mut origin);
        let mut fingerprint = origin.clone();
        record.move_lines(0).hash(&mut fingerprint);
        let (mut tallies, mut moves, mut steps) = ([Tally::default(), Tally::default()], 0, 0);
        record.walk(|mv, events, game| {
            let tally = &mut tallies[usize::from(moves >= marks.copied.unwrap_or(0))];
            for event in events {
                G::tally(event, tally);
            }
            moves += 1;
            steps += usize::from(game.ends_step(mv));
        });
        let [inherited, own] = tallies.map(|tally| {
            if marks.is_unaided() {
                tally
            } else {
                tally.without_bests()
            }
        });
        Self {
            mode: record.mode(),
            seed: record.seed(),
            marks,
            origin: origin.finish(),
            fingerprint: fingerprint.finish(),
            moves,
            is_over: game.is_over(),
            has_toll: G::ANALYST.is_some_and(|analyst| analyst.has_toll(game)),
            standing: game.standing(),
            length: game.length(steps),
            players: game.player_names(),
            seated: record.all_players(),
            counts_for: Vec::new(),
            winners: game.winner_names(),
            scores: game.scores(),
            inherited,
            own,
        }
    }
}
