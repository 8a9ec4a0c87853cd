//! What must hold for every game.

use crate::engine::{AnyRecord, Chance, Coached, Game, Record};

/// Plays random legal moves, and returns them as they were asked for, with chance left open.
fn play_randomly<G: Game>(record: &mut Record<G>, seed: u32, moves: usize) -> Vec<G::Move> {
    let mut chance = Chance::for_computer(seed, u64::MAX);
    let mut asked = Vec::new();
    for _ in 0..moves {
        let mut legal = record.game().legal_moves();
        assert_eq!(legal.is_empty(), record.game().is_over());
        // Long lists of choices would otherwise crowd out the rolls.
        if chance.below(3) == 0 && legal.iter().any(G::is_draw) {
            legal.retain(G::is_draw);
        }
        let Some(mv) = chance.pick(&legal) else { break };
        if let Err(error) = record.play(mv.clone()) {
            panic!("{mv:?} is listed as legal: {error}");
        }
        asked.push(mv.clone());
    }
    asked
}

pub fn random_record<G: Game>(setup: &G::Setup, seed: u32, moves: usize) -> Record<G> {
    let mut record = Record::new(seed, setup.clone()).unwrap();
    play_randomly(&mut record, seed, moves);
    record
}

/// Checks one random game: listed moves are accepted, refused moves change nothing, and resuming
/// after any line continues with the same dice.
pub fn check_laws<G: Coached>(setup: &G::Setup, seed: u32, moves: usize) {
    let mut record = Record::<G>::new(seed, setup.clone()).unwrap();
    let asked = play_randomly(&mut record, seed, moves);
    let text = record.to_bytes();
    let line_ends = (1..=text.len()).filter(|end| text[end - 1] == b'\n');
    for (played, end) in line_ends.enumerate() {
        let loaded = crate::games::load(&text[..end]).unwrap();
        assert!(loaded.flaw.is_none(), "{:?}", loaded.flaw);
        let mut resumed = loaded.record.downcast::<G>().unwrap();
        // Moves from other moments of the game are a good supply of nearly legal ones.
        check_refusals(resumed.game(), asked.iter().chain(record.moves()));
        for mv in &asked[played..] {
            resumed.play(mv.clone()).unwrap();
        }
        assert_eq!(
            resumed.moves(),
            record.moves(),
            "resumed after {played} moves"
        );
        assert_eq!(resumed.game(), record.game());
    }
}

fn check_refusals<'a, G: Game>(game: &G, moves: impl Iterator<Item = &'a G::Move>) {
    for mv in moves {
        let mut tried = game.clone();
        match tried.play(mv.clone(), &mut Chance::for_draw(0, 0)) {
            Ok(_) => assert!(!game.is_over(), "{mv:?} was accepted after the end"),
            Err(error) => {
                assert_eq!(&tried, game, "{mv:?} was refused, yet changed the game");
                assert!(!error.to_string().is_empty());
            }
        }
    }
}
