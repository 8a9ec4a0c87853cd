//! Why a system changed its bets, for a player who follows it at the table.

use super::order::Order;
use super::{Follower, Rule, Selection, System, Turn};
use crate::games::craps::rules::{Bet, Call, Craps, Error, Resolution, Spots};

/// What one rule, or the lack of one, did before a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub reason: Reason,
    pub bet: Selection,
    /// Those of the rule's spots that this is about.
    pub spots: Spots,
    /// The chips on them before, and now. After a ladder's step, `from` counts a bet just decided.
    pub from: u64,
    pub to: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Start,
    Ladder(Turn),
    NewRound,
    PointSet,
    /// The bet that the odds stand behind has got its number.
    HasNumber,
    /// Fewer than so many bets of a kind are up.
    FewerThan(u32),
    /// The last roll decided the bet, or moved it on.
    Renewed,
    BankTooSmall,
    AgainstHouseRules,
    /// The player made the bet, and the system has no rule for it.
    NoRule,
}

impl Follower {
    /// What `arrange` has just done to the table, by the first rule for each bet. `roll` is the one
    /// before, unless the system has only now been taken up.
    pub fn changes(
        &self,
        system: &System,
        roll: Option<&Resolution>,
        [before, after]: [&Craps; 2],
    ) -> Vec<Change> {
        let mut told = Spots::default();
        let mut changes = Vec::new();
        for (place, rule) in system.rules.iter().enumerate() {
            let orders: Vec<_> = (self.orders.iter())
                .filter(|order| order.rule == place && !told.has(order.spot))
                .collect();
            let spots: Spots = orders.iter().map(|order| order.spot).collect();
            let chips = |game: &Craps| spots.iter().map(|spot| game.stake(spot)).sum::<u64>();
            let turn = orders.iter().find_map(|order| order.turn());
            let turn = turn.filter(|_| chips(after) > 0 || chips(before) > 0);
            let refusal = orders.iter().find_map(|order| refusal(order, after));
            let reason = match (refusal, turn, roll) {
                (Some(reason), ..) if chips(after) == 0 || chips(after) != chips(before) => reason,
                (_, Some(turn), _) => Reason::Ladder(turn),
                _ if chips(before) == chips(after) => continue,
                (.., None) => Reason::Start,
                (.., Some(roll)) => reason_after(roll, rule),
            };
            let is_step = matches!(reason, Reason::Ladder(turn) if turn != Turn::SevenOut);
            let decided = (roll.iter().flat_map(|roll| &roll.results)).filter(|result| {
                is_step && spots.has(result.spot) && before.stake(result.spot) == 0
            });
            let change = |spots, from, to| Change {
                reason,
                bet: rule.bet,
                spots,
                from,
                to,
            };
            let up = spots.and(after.in_play());
            let gone = spots.and(before.in_play()).without(up);
            if up.is_empty() {
                changes.push(change(
                    if gone.is_empty() { spots } else { gone },
                    chips(before),
                    0,
                ));
            } else {
                let from = chips(before) + decided.map(|result| result.stake).sum::<u64>();
                changes.push(change(up, from, chips(after)));
                changes.extend((!gone.is_empty()).then(|| change(gone, 0, 0)));
            }
            told = told.or(spots);
        }
        changes.extend(self.cleared_away(before, after));
        changes
    }

    fn cleared_away(&self, before: &Craps, after: &Craps) -> Option<Change> {
        let ruled: Spots = self.orders.iter().map(|order| order.spot).collect();
        let spots = before.in_play().without(after.in_play().or(ruled));
        Some(Change {
            reason: Reason::NoRule,
            bet: Selection::One(spots.iter().next()?),
            spots,
            from: spots.iter().map(|spot| before.stake(spot)).sum(),
            to: 0,
        })
    }
}

/// Why a bet that is wanted, on a spot that is open, is not there.
fn refusal(order: &Order, game: &Craps) -> Option<Reason> {
    let stake = game.stake(order.spot);
    if order.wanted <= stake || stake > 0 && order.spot.bet().is_line() {
        return None;
    }
    game.check_open(order.spot).ok()?;
    match game.check_bet(order.spot, order.wanted - stake).err()? {
        Error::AboveBank { .. } => Some(Reason::BankTooSmall),
        _ => Some(Reason::AgainstHouseRules),
    }
}

fn reason_after(roll: &Resolution, rule: &Rule) -> Reason {
    let is_come_odds = matches!(rule.bet, Selection::Kind(Bet::ComeOdds | Bet::DontComeOdds));
    match (roll.call, rule.fewer_than) {
        _ if is_come_odds => Reason::HasNumber,
        (Call::PointSet, _) => Reason::PointSet,
        (Call::NoDecision, Some(limit)) => Reason::FewerThan(limit.count),
        (Call::NoDecision, None) => Reason::Renewed,
        (Call::Natural | Call::Craps | Call::PointMade | Call::SevenOut, _) => Reason::NewRound,
    }
}
