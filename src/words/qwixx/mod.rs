//! The words of Qwixx.

mod errors;
mod names;
mod play;
mod rules;

pub use names::{default_name, level_name, row_name, square_name};
pub use play::{
    choice_name, colored_dice, die_color, die_state, event_sentence, pass_color_label, prompt,
    prompt_after_penalty, square_state,
};

use super::numbers::{decimal, whole};
use super::translate::list;
use super::{Described, Figure, Section};
use crate::rules::qwixx::{Player, Qwixx};
use crate::rules::{Game, Tally};

/// Who won, and with what score.
pub fn result(game: &Qwixx) -> String {
    let seats: Vec<_> = game.board().leaders().collect();
    winners(game.players(), &seats, game.board().score(seats[0]))
}

fn winners(players: &[Player], seats: &[usize], score: i32) -> String {
    let names = list(seats.iter().map(|seat| &players[*seat].name));
    match seats.len() {
        _ if players.len() == 1 => tr!("Final score: {score}", score = score),
        1 => tr!(
            "{name} wins with a score of {score}",
            name = names,
            score = score
        ),
        _ => tr!(
            "A shared win with a score of {score}: {names}",
            names = names,
            score = score
        ),
    }
}

impl Described for Qwixx {
    fn standing(&self) -> String {
        let board = self.board();
        let leaders: Vec<_> = board.leaders().collect();
        let (name, score) = (&self.players()[leaders[0]].name, board.score(leaders[0]));
        match leaders.len() {
            _ if self.is_over() => result(self),
            _ if board.is_solo() => tr!("Score so far: {score}", score = score),
            1 => tr!("{name} leads with {score}", name = name, score = score),
            _ => tr!("Tied at {score}", score = score),
        }
    }

    fn rules() -> Vec<Section> {
        rules::sections()
    }

    fn figures(tally: &Tally) -> Vec<Figure> {
        let mut figures = vec![
            Figure::new(tr!("Games finished"), whole(tally.sum("games"))),
            Figure::new(tr!("Rolls"), whole(tally.sum("rolls"))),
            Figure::new(tr!("Games against computers"), whole(tally.sum("contests"))),
            Figure::new(tr!("Wins against computers"), whole(tally.sum("wins"))),
        ];
        if let Some(best) = tally.best("score") {
            figures.push(Figure::new(tr!("Best score"), whole(best)));
        }
        if tally.sum("solo games") > 0 {
            let mean = tally.sum("solo points") as f64 / tally.sum("solo games") as f64;
            figures.push(Figure::new(
                tr!("Average solo score, official rules"),
                decimal(mean, 1),
            ));
        }
        figures
    }
}
