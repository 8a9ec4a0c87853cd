use crate::engine::{Level, Name, Player};

/// A player, with their points, bet and hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bettor {
    pub name: Name,
    pub points: u64,
    /// 0 for none.
    pub bet: u64,
    /// Of the hand dealt in this round.
    pub result: Option<u8>,
    /// The bets of the last round and of the one before; 0 for none.
    pub past_bets: [u64; 2],
    /// The points won since joining, less those lost.
    pub net: i64,
    /// `None` for a person.
    pub computer: Option<Level>,
    /// The round of a match in which their last points went.
    pub out_in: Option<u32>,
}

impl Bettor {
    pub fn new(name: Name, points: u64) -> Self {
        Self {
            name,
            points,
            bet: 0,
            result: None,
            past_bets: [0; 2],
            net: 0,
            computer: None,
            out_in: None,
        }
    }

    pub fn player(&self) -> Player {
        Player {
            name: self.name.clone(),
            computer: self.computer,
        }
    }

    pub fn is_person(&self) -> bool {
        self.computer.is_none()
    }

    /// Whether they have yet to deal in this round.
    pub fn is_waiting(&self) -> bool {
        self.result.is_none() && self.points > 0
    }
}
