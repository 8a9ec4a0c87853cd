//! A game night: the same players play again and again, and take turns to start.

use super::Error;

/// Checks who starts, and the wins that a setup carries over from earlier games.
pub(super) fn check(players: usize, first: usize, wins: &[u32]) -> Result<(), Error> {
    if first >= players {
        return Err(Error::NoSuchPlayer);
    }
    if !wins.is_empty() && wins.len() != players {
        return Err(Error::WinsPerPlayer);
    }
    Ok(())
}

/// Each player's wins once these players have won one more game. Solo games are not added to the tally.
pub(super) fn wins_after(players: usize, earlier: &[u32], winners: &[usize]) -> Vec<u32> {
    if players == 1 || earlier.is_empty() && winners.is_empty() {
        return Vec::new();
    }
    let wins = |seat: usize| {
        let before = earlier.get(seat).copied().unwrap_or(0);
        before.saturating_add(winners.contains(&seat).into())
    };
    (0..players).map(wins).collect()
}

pub(super) fn is_first_seat(seat: &usize) -> bool {
    *seat == 0
}
