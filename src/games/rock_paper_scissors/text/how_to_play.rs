//! The rules of each mode, as told to a player.

use crate::engine::Section;

pub fn free_play() -> Vec<Section> {
    vec![round(), opponents(), getting_better()]
}

pub fn ladder() -> Vec<Section> {
    vec![round(), rivals(), getting_better()]
}

fn round() -> Section {
    Section::new(
        tr!("A Round"),
        tr!(
            "You and the computer each throw a gesture at the same moment. Rock breaks scissors, paper covers rock, and scissors cut paper. The same gesture is a tie. Press R, P or S to throw."
        ),
    )
}

fn opponents() -> Section {
    Section::new(
        tr!("The Opponents"),
        tr!(
            "Least Used and Most Used throw what beats your rarest or your commonest gesture. Last Used copies your previous one, and Random leaves it to chance.\n\nMixed picks one of these each round. It may also cheat, by looking at your throw, in at most one round of ten. A switch turns that off, and the log always says which strategy was used.\n\nMastermind never looks. It runs hundreds of guesses about your habits against each other, and follows those that have been right."
        ),
    )
}

fn rivals() -> Section {
    Section::new(
        tr!("The Ladder"),
        tr!(
            "Six rivals wait, one above the other. A match goes to 7 wins, and winning it opens the next rival. None of them cheats.\n\nEach of the first five has a habit, which it follows in most rounds. Follow its throws and your own to find it; you are told after the match. The last rival is Mastermind, which hunts for your habits instead.\n\nYour record against each rival comes from the matches in the history."
        ),
    )
}

fn getting_better() -> Section {
    Section::new(
        tr!("Getting Better"),
        tr!(
            "Nobody can beat throws that are truly random, but people are bad at making them. The habits panel shows what your last 30 rounds give away."
        ),
    )
}
