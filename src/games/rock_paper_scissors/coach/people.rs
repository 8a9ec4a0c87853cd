//! Simulated people, to measure how quickly Mastermind learns and how the rivals can be beaten.

use std::fmt;

use crate::engine::{Chance, Coached, Game, Notebook};
use crate::games::rock_paper_scissors::rules::{
    Event, Forecast, Gesture, Move, Opponent, Outcome, Rival, RockPaperScissors, Round, Setup,
};

const NOISE_PERCENT: usize = 30;

/// A person with one habit.
#[derive(Clone, Copy)]
pub enum Person {
    /// After a step from one gesture to another, steps on the same way round this percentage of the time.
    StepsOn(usize),
    RepeatsWinsAndDropsLosses,
    Cycles,
    AvoidsRepeats,
    FavorsRock,
}

/// Has people's commonest habit, as strongly as they do.
pub const TYPICAL: Person = Person::StepsOn(45);

pub const PEOPLE: [Person; 6] = [
    Person::StepsOn(60),
    Person::StepsOn(80),
    Person::RepeatsWinsAndDropsLosses,
    Person::Cycles,
    Person::AvoidsRepeats,
    Person::FavorsRock,
];

/// They have the commonest habit more weakly than most, or its opposite.
#[cfg(feature = "bench")]
pub const CONTRARY_PEOPLE: [Person; 3] =
    [Person::StepsOn(38), Person::StepsOn(20), Person::StepsOn(5)];

impl fmt::Display for Person {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::StepsOn(percent) => f.pad(&format!("steps on {percent}% of the time")),
            Self::RepeatsWinsAndDropsLosses => f.pad("repeats after a win, switches after a loss"),
            Self::Cycles => f.pad("cycles"),
            Self::AvoidsRepeats => f.pad("avoids repeats"),
            Self::FavorsRock => f.pad("favors one gesture"),
        }
    }
}

fn any(whim: &mut Chance) -> Gesture {
    Gesture::ALL[whim.below(3)]
}

fn any_other(last: Round, whim: &mut Chance) -> Gesture {
    last.player.shifted(1 + whim.below(2))
}

fn mostly(habitual: Gesture, whim: &mut Chance) -> Gesture {
    if whim.below(100) < NOISE_PERCENT {
        any(whim)
    } else {
        habitual
    }
}

/// After a step, steps on the same way so often, and otherwise steps back or repeats, in the ratio 28:27.
fn steps_on(percent: usize, rounds: &[Round], whim: &mut Chance) -> Gesture {
    let [.., earlier, last] = rounds else {
        return any(whim);
    };
    match last.player.places_after(earlier.player) {
        0 => any(whim),
        step if whim.below(100) < percent => last.player.shifted(step),
        _ if whim.below(28 + 27) < 28 => earlier.player,
        _ => last.player,
    }
}

/// A game that is played without a record.
struct Bout {
    game: RockPaperScissors,
    notebook: Notebook,
    whim: Chance,
    luck: Chance,
}

impl Bout {
    fn new(setup: Setup, seed: u32) -> Self {
        Self {
            game: RockPaperScissors::new(&setup).expect("the setup is legal"),
            notebook: Notebook::default(),
            whim: Chance::for_computer(seed, 0),
            luck: Chance::for_draw(seed, 0),
        }
    }

    fn throw(&mut self, gesture: Gesture) -> Vec<Event> {
        let mv = self
            .game
            .complete(Move::throw(gesture), &mut self.notebook, &mut self.luck);
        self.game
            .play(mv, &mut self.luck)
            .expect("any throw is legal")
            .events
    }
}

/// How a session against Mastermind went.
#[derive(Default)]
pub struct Course {
    /// Mastermind's wins less its losses, after each round.
    pub leads: Vec<i64>,
    /// For each round in which it expected something: how sure it was, and whether it was right.
    pub forecasts: Vec<(u8, bool)>,
}

impl Person {
    fn next_throw(self, rounds: &[Round], whim: &mut Chance) -> Gesture {
        let Some(&last) = rounds.last() else {
            return any(whim);
        };
        match (self, last.outcome()) {
            (Self::StepsOn(percent), _) => steps_on(percent, rounds, whim),
            (Self::RepeatsWinsAndDropsLosses, Outcome::Win) => mostly(last.player, whim),
            (Self::RepeatsWinsAndDropsLosses, Outcome::Tie) => any(whim),
            (Self::RepeatsWinsAndDropsLosses, Outcome::Loss) | (Self::AvoidsRepeats, _) => {
                mostly(any_other(last, whim), whim)
            }
            (Self::Cycles, _) => mostly(last.player.shifted(1), whim),
            (Self::FavorsRock, _) => mostly(Gesture::Rock, whim),
        }
    }

    pub fn face_mastermind(self, seed: u32, rounds: usize) -> Course {
        let mut bout = Bout::new(Setup::new(Opponent::Mastermind, false), seed);
        let mut course = Course::default();
        for _ in 0..rounds {
            let thrown = self.next_throw(bout.game.recent(), &mut bout.whim);
            if let [_, Event::Foresaw(Forecast::Expects { gesture, percent })] =
                bout.throw(thrown)[..]
            {
                course.forecasts.push((percent, gesture == thrown));
            }
            course
                .leads
                .push(bout.game.count(Outcome::Loss) as i64 - bout.game.count(Outcome::Win) as i64);
        }
        course
    }
}

/// What someone who has been told a rival's habit expects it to throw.
fn habitual_throw(rival: Rival, last: Option<Round>) -> Option<Gesture> {
    match rival {
        Rival::Boulder => Some(Gesture::Rock),
        Rival::Tock => Some(last?.computer.beaten_by()),
        Rival::Echo => Some(last?.player),
        Rival::Vesper => Some(last?.player.beaten_by()),
        Rival::Sly => Some(
            last?
                .computer
                .shifted(2 * last?.player.places_after(last?.computer)),
        ),
        Rival::Mastermind => None,
    }
}

/// Whether a player wins a match who either answers the rival's habit or throws at random.
pub fn wins_match(rival: Rival, knows_habit: bool, seed: u32) -> bool {
    let mut bout = Bout::new(Setup::ladder(rival), seed);
    loop {
        if let Some(result) = bout.game.result() {
            return result.is_won;
        }
        let expected =
            habitual_throw(rival, bout.game.recent().last().copied()).filter(|_| knows_habit);
        let gesture = expected.map_or_else(|| any(&mut bout.whim), Gesture::beaten_by);
        bout.throw(gesture);
    }
}
