//! A rule for one spot, in the form that is quickest to follow.

use super::ladder::{Ladder, Turn};
use super::rule::chips;
use super::{Amount, Rule};
use crate::games::craps::rules::{Craps, Spot, Spots};

#[derive(Clone, Debug)]
pub(super) struct Order {
    /// The place of its rule in the system.
    pub rule: usize,
    pub spot: Spot,
    /// A bit for each point with which the rule applies; bit 0 is for no point.
    points: u16,
    fewer_than: Option<(u32, Spots)>,
    size: Size,
    /// What is wanted before the coming roll; 0 if the rule does not apply.
    pub wanted: u64,
}

#[derive(Clone, Debug)]
enum Size {
    Chips(u64),
    Odds { flat: Spot, times: u64 },
    FullOdds { flat: Spot },
    Ladder(Box<Ladder>),
}

impl Order {
    pub fn new((place, rule): (usize, &Rule), spot: Spot, unit: u64) -> Self {
        let applies = |point: &u8| {
            rule.point.is_none_or(|needed| needed == (*point > 0))
                && rule.unless_point != Some(*point)
        };
        let flat = spot.flat().unwrap_or(spot);
        let size = match (&rule.amount, &rule.climb) {
            (Amount::Units(steps), Some(climb)) => {
                let named = climb.of.iter().map(|bets| bets.spots()).reduce(Spots::or);
                let own = Spot::all().filter(|other| other.origin() == spot).collect();
                Size::Ladder(Box::new(Ladder::new(steps, climb, named.unwrap_or(own))))
            }
            (Amount::Units(steps), None) => Size::Chips(chips(spot, unit * u64::from(steps[0]))),
            (Amount::Odds(times), _) => Size::Odds {
                flat,
                times: (*times).into(),
            },
            (Amount::FullOdds, _) => Size::FullOdds { flat },
        };
        Self {
            rule: place,
            spot,
            points: (0..=10).filter(applies).map(|point| 1 << point).sum(),
            fewer_than: rule.fewer_than.map(|limit| (limit.count, limit.of.spots())),
            size,
            wanted: 0,
        }
    }

    #[inline]
    pub fn applies(&self, game: &Craps) -> bool {
        self.points & 1 << game.point().unwrap_or(0) != 0
            && self
                .fewer_than
                .is_none_or(|(count, of)| game.in_play().and(of).size() < count)
    }

    #[inline]
    pub fn ladder(&mut self) -> Option<&mut Ladder> {
        match &mut self.size {
            Size::Ladder(ladder) => Some(ladder),
            _ => None,
        }
    }

    pub fn turn(&self) -> Option<Turn> {
        match &self.size {
            Size::Ladder(ladder) => ladder.turn,
            _ => None,
        }
    }

    /// What should be on the spot. `covers` tells whether the bank has so many chips.
    #[inline]
    pub fn chips(&mut self, game: &Craps, unit: u64, covers: impl FnOnce(u64) -> bool) -> u64 {
        let spot = self.spot;
        match &mut self.size {
            Size::Chips(amount) => *amount,
            Size::Odds { flat, times } => game.stake(*flat) * *times,
            Size::FullOdds { flat } if game.stake(*flat) == 0 => 0,
            Size::FullOdds { .. } => game.most_on(spot),
            Size::Ladder(ladder) => {
                let most = game.most_on(spot);
                let amount =
                    |ladder: &Ladder| chips(spot, ladder.units().saturating_mul(unit)).min(most);
                let wanted = amount(ladder);
                let is_due =
                    !spot.bet().is_line() || game.stake(spot) == 0 && game.check_open(spot).is_ok();
                if is_due && !covers(wanted.saturating_sub(game.stake(spot))) {
                    ladder.start_over(Turn::BankTooSmall);
                    return amount(ladder);
                }
                wanted
            }
        }
    }
}
