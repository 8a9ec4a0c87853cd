//! The chance to win a match with each of several stakes, estimated by playing it out many times.
//!
//! The cards are imagined from those that are left, and every stake is tried on the same cards.

use super::shoe::Shoe;
use super::styles::{MOST_SEATS, Stack, Style};
use crate::engine::Chance;
use crate::games::forty_two::rules::{FortyTwo, Match, Verdict, match_stakes, seats_from};

/// The stakes that are always weighed, as far as the player can afford them.
pub const ROUND_STAKES: [u64; 4] = [10, 100, 250, 500];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub stake: u64,
    /// The chance to win the match. A win that two share counts as half.
    pub chance: f64,
}

/// The random draws of one imagined round.
#[derive(Clone, Copy, Default)]
struct Luck {
    /// The results of the hands that are still to be dealt, in order. The house has the last.
    results: [u8; MOST_SEATS + 1],
    whims: [u8; 8],
}

impl Luck {
    fn imagine(mut shoe: Shoe, hands: usize, chance: &mut Chance) -> Self {
        let mut luck = Self::default();
        luck.results[..hands].fill_with(|| shoe.deal(chance));
        let word = chance.word();
        luck.whims = std::array::from_fn(|seat| (word >> (4 * seat)) as u8);
        luck
    }
}

/// A match as the player whose turn it is sees it.
pub struct Outlook {
    seat: usize,
    seats: usize,
    stacks: [Stack; MOST_SEATS],
    styles: [Style; MOST_SEATS],
    progress: Match,
    shoe: Shoe,
}

impl Outlook {
    /// `None` unless a player of a match is next.
    pub fn of(game: &FortyTwo) -> Option<Self> {
        let mut outlook = Self {
            seat: game.next_seat()?,
            seats: game.players().len(),
            stacks: [Stack::default(); MOST_SEATS],
            styles: [Style::Shrewd; MOST_SEATS],
            progress: game.progress()?,
            shoe: Shoe::of(game.deck()),
        };
        for (seat, player) in game.players().iter().enumerate() {
            outlook.stacks[seat] = Stack::of(player);
            if seat != outlook.seat {
                outlook.styles[seat] = Style::of(player);
            }
        }
        Some(outlook)
    }

    /// What a rule of thumb would stake here.
    pub fn stake_in(&self, style: Style, random: u8) -> u64 {
        style.stake(
            &self.stacks[..self.seats],
            self.seat,
            self.rounds_left(),
            random,
        )
    }

    /// How often the match can be played out for a given number of imagined hands.
    pub fn trials_for(&self, hands: usize) -> usize {
        (hands / (self.rounds_left() as usize * (self.seats + 1))).max(1)
    }

    /// An estimate for each candidate stake, the smallest stake first.
    pub fn estimates(&self, trials: usize, chance: &mut Chance) -> Vec<Estimate> {
        let stakes = self.candidates();
        let mut wins = vec![0.0; stakes.len()];
        let mut future = vec![Luck::default(); self.rounds_left() as usize];
        for _ in 0..trials {
            for (later, luck) in future.iter_mut().enumerate() {
                let shoe = if later == 0 { self.shoe } else { Shoe::FULL };
                *luck = Luck::imagine(shoe, self.seats + 1, chance);
            }
            for (stake, wins) in stakes.iter().zip(&mut wins) {
                *wins += self.play_out(*stake, &future);
            }
        }
        let estimate = |(stake, wins): (u64, f64)| Estimate {
            stake,
            chance: wins / trials as f64,
        };
        stakes.into_iter().zip(wins).map(estimate).collect()
    }

    fn rounds_left(&self) -> u32 {
        self.progress.rounds - self.progress.round + 1
    }

    /// Round amounts, and those that just pass or just stay ahead of the two strongest rivals.
    fn candidates(&self) -> Vec<u64> {
        let points = self.stacks[self.seat].points;
        let mut stakes = Vec::from(ROUND_STAKES);
        stakes.push(self.stake_in(Style::Shrewd, 0));
        let mut rivals = self.stacks[..self.seats].to_vec();
        rivals.remove(self.seat);
        rivals.sort_by_key(|rival| std::cmp::Reverse(rival.likely_points()));
        for rival in rivals.iter().take(2) {
            for mark in [
                rival.points - rival.bet,
                rival.points,
                rival.points + rival.bet,
            ] {
                stakes.push((mark + 1).abs_diff(points));
            }
        }
        let (least, most) = match_stakes(points).into_inner();
        for stake in &mut stakes {
            *stake = (*stake).clamp(least, most);
        }
        stakes.sort_unstable();
        stakes.dedup();
        stakes
    }

    /// The player's share of the win, after betting `stake` now and by the `Shrewd` rule from then on.
    fn play_out(&self, stake: u64, future: &[Luck]) -> f64 {
        let (mut all_stacks, mut first) = (self.stacks, self.progress.first);
        let stacks = &mut all_stacks[..self.seats];
        for (later, luck) in future.iter().enumerate() {
            let (rounds_left, mut dealt) = ((future.len() - later) as u32, 0);
            for seat in seats_from(first, self.seats) {
                if stacks[seat].points > 0 && stacks[seat].result == 0 {
                    stacks[seat].bet = match later == 0 && seat == self.seat {
                        true => stake,
                        false => {
                            self.styles[seat].stake(stacks, seat, rounds_left, luck.whims[seat])
                        }
                    };
                    stacks[seat].result = luck.results[dealt];
                    dealt += 1;
                }
            }
            let (mut began, mut still_in) = (0_u8, 0);
            for stack in stacks.iter_mut() {
                began += u8::from(stack.points > 0);
                let gain = Verdict::of(stack.result, luck.results[dealt]).gain(stack.bet);
                *stack = Stack {
                    points: stack.points.saturating_add_signed(gain),
                    ..Stack::default()
                };
                still_in += u8::from(stack.points > 0);
            }
            match (stacks[self.seat].points, still_in) {
                (0, 0) => return 1.0 / f64::from(began),
                (0, _) => return 0.0,
                (_, 1) => return 1.0,
                _ => {}
            }
            let has_points = |seat: &usize| stacks[*seat].points > 0;
            first = seats_from(first + 1, self.seats)
                .find(has_points)
                .unwrap_or(first);
        }
        let points = stacks[self.seat].points;
        match stacks.iter().any(|stack| stack.points > points) {
            true => 0.0,
            false => 1.0 / stacks.iter().filter(|stack| stack.points == points).count() as f64,
        }
    }
}
