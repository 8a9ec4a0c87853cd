//! The words of Qwixx.

mod analysis;
pub mod guide;
mod how_to_play;
mod pad;
mod play;
mod reasons;
mod result;
pub mod spoken;

use crate::engine::{Analyst, Described, Score, Section, Statistic, Tally};
pub use crate::games::qwixx::rules::names::{layout_name, row_name, square_name};
use crate::games::qwixx::rules::{Event, Move, Phase, Qwixx, Rules};
use crate::i18n::numbers::whole;
pub use analysis::analysis;
pub use pad::{objection, pad_prompt, pad_sentence};
pub use play::{
    choice_name, die_color, die_state, event_sentence, pass_color_label, prompt,
    prompt_after_penalty, square_state,
};
pub use reasons::{plan_name, reason};
pub use result::Standings;

impl Described for Qwixx {
    const ANALYST: Option<&dyn Analyst<Self>> = Some(&analysis::QwixxAnalyst);

    fn standing(&self) -> String {
        Standings::of_game(self).standing()
    }

    fn full_standing(&self) -> String {
        spoken::standing(self)
    }

    fn rules() -> Vec<Section> {
        how_to_play::sections()
    }

    fn figures(tally: &Tally) -> Vec<Statistic> {
        let mut figures = vec![
            Statistic::new(tr!("Games finished"), whole(tally.sum("games"))),
            Statistic::new(tr!("Rolls"), whole(tally.sum("rolls"))),
        ];
        if tally.sum("contests") > 0 {
            figures.extend([
                Statistic::new(tr!("Games against computers"), whole(tally.sum("contests"))),
                Statistic::new(tr!("Wins against computers"), whole(tally.sum("wins"))),
            ]);
        }
        figures
    }

    fn ends_step(&self, _: &Move) -> bool {
        matches!(self.board().phase(), Phase::Roll | Phase::Over)
    }

    fn caption(&self, events: &[Event]) -> Option<String> {
        let is_told =
            |event: &&Event| !matches!(event, Event::Chose(choice) if choice.square.is_none());
        let sentences = events
            .iter()
            .filter(is_told)
            .map(|event| event_sentence(self.players(), event));
        in_turn(sentences)
    }

    fn player_names(&self) -> Vec<String> {
        Standings::of_game(self).names()
    }

    fn winner_names(&self) -> Vec<String> {
        Standings::of_game(self).winner_names()
    }

    fn scores(&self) -> Vec<Score> {
        let (board, sheet) = (self.board(), layout_name(self.board().layout()));
        let measure = match board.rules() {
            Rules::Practice => tr!("Solo score, Practice"),
            Rules::PracticeWithFiveCrosses => tr!("Solo score, Practice with five crosses"),
            // Translators: {sheet} is a kind of score sheet, such as "Classic".
            Rules::Official if board.is_solo() => tr!("Solo score, {sheet}", sheet = sheet),
            Rules::Official => tr!("Score against others, {sheet}", sheet = sheet),
        };
        Standings::of_game(self).people_scores(&measure)
    }
}

/// Things that happened one after the other, in one line.
fn in_turn(sentences: impl Iterator<Item = String>) -> Option<String> {
    sentences.reduce(|earlier, later| format!("{earlier} · {later}"))
}
