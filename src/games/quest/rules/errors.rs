use std::fmt;

use crate::games::heroes::rules::StatError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    PartySize,
    Character(StatError),
    Over,
    NotDue,
    OffTheBoard,
    NoSuchHero,
    NoSuchOption,
    Fallen,
    AlreadyMoved,
    AlreadyActed,
    NotFree,
    OutOfReach { steps: u8 },
    NoTarget,
    NoDisarmLeft,
    NothingToDisarm,
    OffScript,
    BadRoads,
    BadReward,
    BadBoard,
    BadArrival { most_hp: u8 },
    OnePlanEach,
    BadPlan,
    TooManyMarks,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::PartySize => tr!("A quest needs exactly three heroes"),
            Self::Character(error) => error.to_string(),
            Self::Over => tr!("The quest is over"),
            Self::NotDue => tr!("That cannot be done at this point of the quest"),
            Self::OffTheBoard => tr!("That square is off the board"),
            Self::NoSuchHero => tr!("The heroes are numbered 0, 1 and 2"),
            Self::NoSuchOption => tr!("There is no such option"),
            Self::Fallen => tr!("That hero is out of this fight"),
            Self::AlreadyMoved => tr!("That hero cannot move again in this round"),
            Self::AlreadyActed => tr!("That hero has already acted in this round"),
            Self::NotFree => tr!("That square is not free"),
            Self::OutOfReach { steps } => trn!(
                "That square cannot be reached in {n} step",
                "That square cannot be reached in {n} steps",
                *steps
            ),
            Self::NoTarget => tr!("The weapon cannot be aimed there from this square"),
            Self::NoDisarmLeft => tr!("That hero cannot disarm again in this fight"),
            Self::NothingToDisarm => tr!("Only a neighbor that is about to attack can be disarmed"),
            Self::OffScript => tr!("Follow the guide for now, or skip it"),
            Self::BadRoads => tr!("A middle fight has two roads and any other has one, each with 1 to 4 kinds of monster. Only the last fight has a boss, which comes first."),
            Self::BadReward => tr!("That hero cannot use that gift"),
            Self::BadBoard => tr!("A board has three wagons, one kind of terrain on a square, and 1 to 8 monsters. Only the last fight has a boss, which comes first."),
            Self::BadArrival { most_hp } => tr!("A monster has 1 to {most} hit points, and a boss can only be the first on the board", most = most_hp),
            Self::OnePlanEach => tr!("Each monster on the board needs one plan"),
            Self::BadPlan => tr!("A monster cannot go or aim there"),
            Self::TooManyMarks => tr!("That is more arrivals than this round can have"),
        })
    }
}
