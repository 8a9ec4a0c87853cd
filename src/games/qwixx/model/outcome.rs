use std::cell::{Cell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

use crate::games::qwixx::text::Standings;
use crate::ui::widgets::Mood;
use crate::ui::{PageState, Part, Sound};

/// A solo score of this much earns the trophy, whatever ended the game.
const GREAT_SCORE: i32 = 100;
/// A solo game that penalties end below this is lost.
const FAIR_SCORE: i32 = 50;

/// Whether a page shows its controls, its ending or a verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "ParlorQwixxStage")]
pub enum Stage {
    #[default]
    Playing,
    Ended,
    /// The turn of a trial has its verdict.
    Judged,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Outcome)]
    pub struct Outcome {
        /// The other properties mean something once this is `Ended`.
        #[property(get, builder(Stage::default()))]
        pub(super) stage: Cell<Stage>,
        /// How it went for the people at the table.
        #[property(get, builder(Mood::default()))]
        pub(super) mood: Cell<Mood>,
        /// Who won, and with what score.
        #[property(get)]
        pub(super) heading: RefCell<String>,
        /// What ended the game, and the night's tally.
        #[property(get)]
        pub(super) summary: RefCell<String>,
        /// Whether the game is Today's, whose page has the par and the streak.
        #[property(get)]
        pub(super) daily: Cell<bool>,
        /// The label of the button for another game.
        #[property(get)]
        pub(super) again_label: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Outcome {
        const NAME: &str = "ParlorQwixxOutcome";
        type Type = super::Outcome;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Outcome {}
}

glib::wrapper! {
    /// How a game has ended, if it has.
    pub struct Outcome(ObjectSubclass<imp::Outcome>);
}

impl Default for Outcome {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Outcome {
    pub fn is_over(&self) -> bool {
        self.stage() == Stage::Ended
    }

    pub fn mark_daily(&self) {
        update!(self, daily = true);
    }

    pub(super) fn set_judged(&self, is_judged: bool) {
        update!(
            self,
            stage = if is_judged {
                Stage::Judged
            } else {
                Stage::Playing
            }
        );
    }

    pub(super) fn show(&self, standings: &Standings) {
        if !standings.is_over {
            return update!(self, stage = Stage::Playing);
        }
        update!(
            self,
            mood = mood(standings),
            heading = standings.headline(),
            summary = standings.summary(),
            again_label = match standings.players.len() {
                1 => tr!("Play Again"),
                _ => tr!("Rematch"),
            },
            stage = Stage::Ended,
        );
    }

    /// Sounds and announces an ending that has just come about.
    pub(super) fn announce_ending(&self, page_state: &PageState) {
        page_state.announce_as(Part::Outcome, &self.heading());
        page_state.announce_as(Part::Outcome, &self.summary());
        page_state.sound(match self.mood() {
            Mood::Won => Sound::Win,
            Mood::Finished => Sound::Chip,
            Mood::Lost => Sound::Lose,
        });
    }
}

fn mood(standings: &Standings) -> Mood {
    let is_person = |seat: &usize| standings.players[*seat].computer.is_none();
    match standings.scores[..] {
        _ if !(0..standings.players.len()).any(|seat| is_person(&seat)) => Mood::Finished,
        [score] if score >= GREAT_SCORE => Mood::Won,
        [score] if score < FAIR_SCORE && standings.worn_out().is_some() => Mood::Lost,
        [_] => Mood::Finished,
        _ if standings.leaders.iter().any(is_person) => Mood::Won,
        _ => Mood::Lost,
    }
}
