//! The lessons of the Casino table, and what each asks of the player next.

use strum::VariantArray;

use crate::games::craps::rules::{Bet, Call, Craps, Event, Spot};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    VariantArray,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    #[default]
    Pass,
    Place,
    Come,
    DontPass,
    Visit,
}

/// A bet that gets a number, and then odds. The lessons on these follow the table, so they fit
/// whatever the player has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Pass,
    Come,
    DontPass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Closed(Line),
    Bet(Line),
    RollForNumber(Line),
    /// These three have the bet's number.
    TakeOdds(Line, u8),
    NoChipsForOdds(u8),
    RollToDecide(Line, u8),
    Scripted(Task),
    Finished(Lesson),
}

/// The steps of the other lessons, which come in a fixed order and can be skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    PlaceSix,
    RollForSix,
    Press,
    CallOff,
    TakeDown,
    BuyIn,
    OwnBets,
    Shoot,
    AskForSix,
    Manners,
    AskToPress,
    AskOff,
    AskDown,
}

/// How far a lesson has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Course {
    pub lesson: Lesson,
    tasks_done: usize,
    pub is_finished: bool,
}

impl Lesson {
    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }

    fn line(self) -> Option<Line> {
        match self {
            Self::Pass => Some(Line::Pass),
            Self::Come => Some(Line::Come),
            Self::DontPass => Some(Line::DontPass),
            Self::Place | Self::Visit => None,
        }
    }

    fn script(self) -> &'static [Task] {
        use Task::*;
        match self {
            Self::Place => &[PlaceSix, RollForSix, Press, CallOff, TakeDown],
            Self::Visit => &[
                BuyIn, OwnBets, Shoot, AskForSix, Manners, AskToPress, AskOff, AskDown,
            ],
            Self::Pass | Self::Come | Self::DontPass => &[],
        }
    }
}

impl Line {
    fn bet(self) -> Bet {
        match self {
            Self::Pass => Bet::Pass,
            Self::Come => Bet::Come,
            Self::DontPass => Bet::DontPass,
        }
    }

    fn spot(self) -> Spot {
        Spot::new(self.bet(), None).expect("a line bet begins without a number")
    }

    /// A bet of this kind that has its number, with that number and the spot for its odds. One
    /// that has odds comes first.
    fn established(self, game: &Craps) -> Option<(u8, Spot)> {
        let own = game
            .in_play()
            .iter()
            .filter(|spot| spot.bet() == self.bet());
        let numbered = own.filter_map(|spot| spot.number().or(game.point()).zip(spot.odds()));
        numbered.max_by_key(|(_, odds)| game.stake(*odds))
    }

    fn step(self, game: &Craps) -> Step {
        match self.established(game) {
            Some((number, odds)) if game.stake(odds) > 0 => Step::RollToDecide(self, number),
            Some((number, _)) if game.bank() == 0 => Step::NoChipsForOdds(number),
            Some((number, _)) => Step::TakeOdds(self, number),
            None if game.stake(self.spot()) > 0 => Step::RollForNumber(self),
            None if game.check_open(self.spot()).is_ok() => Step::Bet(self),
            None => Step::Closed(self),
        }
    }
}

/// The spot on which the scripted lessons are played.
pub fn six() -> Spot {
    Spot::new(Bet::Place, Some(6)).expect("the 6 can be placed")
}

impl Task {
    /// Whether it cannot be done without chips on the 6.
    pub fn needs_six(self) -> bool {
        use Task::*;
        matches!(
            self,
            RollForSix | Press | CallOff | TakeDown | AskToPress | AskOff | AskDown
        )
    }

    fn is_done_by(self, event: &Event, before: &Craps) -> bool {
        use Task::*;
        match (self, event) {
            (PlaceSix | AskForSix, Event::Placed { spot, .. }) => *spot == six(),
            (Press | AskToPress, Event::Placed { spot, .. }) => {
                *spot == six() && before.stake(six()) > 0
            }
            (CallOff | AskOff, Event::Called { spot, .. }) => *spot == six(),
            (TakeDown | AskDown, Event::TakenDown { spot, amount }) => {
                *spot == six() && *amount == before.stake(six())
            }
            (OwnBets, Event::Placed { spot, .. }) => *spot == Spot::PASS,
            (RollForSix, Event::Resolved(roll)) => {
                roll.results.iter().any(|result| result.spot == six())
            }
            (Shoot, Event::Resolved(roll)) => {
                matches!(roll.call, Call::PointSet | Call::NoDecision)
            }
            _ => false,
        }
    }
}

impl Step {
    /// Where the player is to act, if it is on the table.
    pub fn spot(self, game: &Craps) -> Option<Spot> {
        match self {
            Self::Bet(line) => Some(line.spot()),
            Self::TakeOdds(line, _) => line.established(game).map(|(_, odds)| odds),
            _ if self.is_only_read(game) => None,
            Self::Scripted(Task::OwnBets) => Some(Spot::PASS),
            Self::Scripted(Task::Shoot) => None,
            Self::Scripted(Task::RollForSix) if game.stake(six()) > 0 => None,
            Self::Scripted(_) => Some(six()),
            _ => None,
        }
    }

    /// Whether there is nothing to do but go on.
    pub fn is_only_read(self, game: &Craps) -> bool {
        match self {
            Self::Scripted(Task::OwnBets) => game.point().is_some(),
            step => matches!(step, Self::Scripted(Task::BuyIn | Task::Manners)),
        }
    }
}

impl Course {
    pub fn new(lesson: Lesson) -> Self {
        Self {
            lesson,
            tasks_done: 0,
            is_finished: false,
        }
    }

    fn task(&self) -> Option<Task> {
        self.lesson.script().get(self.tasks_done).copied()
    }

    pub fn step(&self, game: &Craps) -> Step {
        match (self.lesson.line(), self.task()) {
            (Some(line), _) if !self.is_finished => line.step(game),
            (_, Some(task)) => Step::Scripted(task),
            _ => Step::Finished(self.lesson),
        }
    }

    /// The number of the step, and of all steps. Waiting is no step.
    pub fn count(&self, game: &Craps) -> Option<(usize, usize)> {
        match self.step(game) {
            Step::Bet(_) => Some((1, 4)),
            Step::RollForNumber(_) => Some((2, 4)),
            Step::TakeOdds(..) => Some((3, 4)),
            Step::RollToDecide(..) => Some((4, 4)),
            Step::Scripted(_) => Some((self.tasks_done + 1, self.lesson.script().len())),
            Step::Closed(_) | Step::NoChipsForOdds(_) | Step::Finished(_) => None,
        }
    }

    /// A lesson on a line bet is finished once its odds have been decided.
    pub fn note(&mut self, event: &Event, before: &Craps) {
        if let (Some(line), Event::Resolved(roll)) = (self.lesson.line(), event) {
            let mut behind = roll.results.iter().filter_map(|result| result.spot.flat());
            self.is_finished |= behind.any(|flat| flat.bet() == line.bet());
        } else if self
            .task()
            .is_some_and(|task| task.is_done_by(event, before))
        {
            self.skip();
        }
    }

    pub fn can_skip(&self) -> bool {
        self.task().is_some()
    }

    pub fn skip(&mut self) {
        self.tasks_done += 1;
        self.is_finished = self.task().is_none();
    }
}
