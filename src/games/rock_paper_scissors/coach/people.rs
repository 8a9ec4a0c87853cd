//! Simulated people with simple habits, to measure how quickly Mastermind learns.

use crate::engine::{Chance, Game};
use crate::games::rock_paper_scissors::rules::{
    Gesture, Move, Opponent, Outcome, RockPaperScissors, Round, Setup,
};

const NOISE_PERCENT: usize = 30;

#[derive(Clone, Copy)]
pub struct Person {
    pub habit: &'static str,
    next: fn(Round, &mut Chance) -> Gesture,
}

fn any_other(last: Round, chance: &mut Chance) -> Gesture {
    last.player.shifted(1 + chance.below(2))
}

pub const PEOPLE: [Person; 4] = [
    Person {
        habit: "repeats after a win, switches after a loss",
        next: |last, chance| match last.outcome() {
            Outcome::Win => last.player,
            Outcome::Loss => any_other(last, chance),
            Outcome::Tie => last.player.shifted(chance.below(3)),
        },
    },
    Person {
        habit: "cycles",
        next: |last, _| last.player.shifted(1),
    },
    Person {
        habit: "avoids repeats",
        next: any_other,
    },
    Person {
        habit: "favors one gesture",
        next: |_, _| Gesture::Rock,
    },
];

impl Person {
    /// Mastermind's wins less its losses. The person throws at random in some of the rounds.
    pub fn masterminds_lead(self, seed: u32, rounds: u64) -> i64 {
        let mut game = RockPaperScissors::new(&Setup::new(Opponent::Mastermind, false))
            .expect("any setup is legal");
        let mut whim = Chance::for_computer(seed, 0);
        for round in 0..rounds {
            let gesture = match game
                .recent()
                .last()
                .filter(|_| whim.below(100) >= NOISE_PERCENT)
            {
                Some(last) => (self.next)(*last, &mut whim),
                None => Gesture::ALL[whim.below(3)],
            };
            game.play(Move::throw(gesture), &mut Chance::for_draw(seed, round))
                .expect("any throw is legal");
        }
        game.count(Outcome::Loss) as i64 - game.count(Outcome::Win) as i64
    }
}
