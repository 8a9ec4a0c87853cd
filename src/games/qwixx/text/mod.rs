//! The words of Qwixx.

mod how_to_play;
mod play;

use crate::engine::{Described, Game, Section, Statistic, Tally};
pub use crate::games::qwixx::rules::names::{default_name, level_name, row_name, square_name};
use crate::games::qwixx::rules::{Player, Qwixx};
use crate::i18n::numbers::{decimal, whole};
use crate::i18n::translate::list;
pub use play::{
    choice_name, colored_dice, die_color, die_state, event_sentence, pass_color_label, prompt,
    prompt_after_penalty, square_state,
};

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
        how_to_play::sections()
    }

    fn figures(tally: &Tally) -> Vec<Statistic> {
        let mut figures = vec![
            Statistic::new(tr!("Games finished"), whole(tally.sum("games"))),
            Statistic::new(tr!("Rolls"), whole(tally.sum("rolls"))),
            Statistic::new(tr!("Games against computers"), whole(tally.sum("contests"))),
            Statistic::new(tr!("Wins against computers"), whole(tally.sum("wins"))),
        ];
        if let Some(best) = tally.best("score") {
            figures.push(Statistic::new(tr!("Best score"), whole(best)));
        }
        if tally.sum("solo games") > 0 {
            let mean = tally.sum("solo points") as f64 / tally.sum("solo games") as f64;
            figures.push(Statistic::new(
                tr!("Average solo score, official rules"),
                decimal(mean, 1),
            ));
        }
        figures
    }
}
