//! Rules of thumb for a stake. Easy and Normal go by them, and Hard imagines matches with them.

use std::cmp::Ordering;

use crate::engine::Level;
use crate::games::forty_two::rules::{Bettor, MATCH_PLAYERS, match_stakes};

pub const MOST_SEATS: usize = *MATCH_PLAYERS.end();
/// The result that the house is as likely to pass as to fall short of.
const MIDDLING_RESULT: u8 = 39;
const WHIMS: [u64; 8] = [50, 50, 100, 100, 150, 200, 250, 300];

/// What everyone can see of a seat.
#[derive(Clone, Copy, Default)]
pub struct Stack {
    pub points: u64,
    pub bet: u64,
    /// 0 until the seat has dealt.
    pub result: u8,
}

impl Stack {
    pub fn of(player: &Bettor) -> Self {
        Self {
            points: player.points,
            bet: player.bet,
            result: player.result.unwrap_or(0),
        }
    }

    /// The points after this round, if it goes as the hand suggests.
    pub fn likely_points(self) -> u64 {
        match self.result.cmp(&MIDDLING_RESULT) {
            Ordering::Greater => self.points + self.bet,
            Ordering::Less if self.result > 0 => self.points - self.bet,
            _ => self.points,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Any modest amount, whatever the standings.
    Whimsical,
    /// Always this amount.
    Steady(u64),
    /// Little while ahead, and otherwise enough to get ahead.
    Chasing,
    /// Like `Chasing`, but it also heeds the hands on the table and the rounds that are left.
    Shrewd,
}

impl Style {
    /// How this player is likely to bet.
    pub fn of(player: &Bettor) -> Self {
        match (player.computer, player.past_bets) {
            (Some(Level::Easy), _) => Self::Whimsical,
            (Some(Level::Hard), _) => Self::Shrewd,
            (None, [last, earlier]) if last > 0 && last == earlier => Self::Steady(last),
            _ => Self::Chasing,
        }
    }

    /// `rounds_left` counts the present one, and `random` is any number drawn by chance.
    pub fn stake(self, stacks: &[Stack], seat: usize, rounds_left: u32, random: u8) -> u64 {
        let points = stacks[seat].points;
        let strongest = |measure: fn(Stack) -> u64| {
            let others = (0..stacks.len()).filter(|other| *other != seat);
            let strongest = others
                .map(|other| stacks[other])
                .max_by_key(|stack| measure(*stack));
            strongest.unwrap_or_default()
        };
        let wish = match self {
            Self::Whimsical => WHIMS[usize::from(random) % WHIMS.len()],
            Self::Steady(amount) => amount,
            Self::Chasing => match strongest(|stack| stack.points).points.checked_sub(points) {
                Some(gap) => gap + 50,
                None => 0,
            },
            // An early lead is worth less than the points that it puts at risk.
            Self::Shrewd if rounds_left > 6 => 0,
            Self::Shrewd => {
                let rival = strongest(Stack::likely_points);
                match rival.likely_points().checked_sub(points) {
                    Some(gap) => gap + 120,
                    // Near the end, a leader covers the bet of a rival who may win it.
                    None if rounds_left <= 2 && rival.result >= MIDDLING_RESULT => {
                        (rival.points + rival.bet + 1).saturating_sub(points)
                    }
                    None => 0,
                }
            }
        };
        let (least, most) = match_stakes(points).into_inner();
        wish.clamp(least, most)
    }
}
