use rayon::prelude::*;

use crate::engine::bench::{Benchmark, report, timed};
use crate::engine::{Coached, Game, Level, Name, Player, Record};
use crate::games::forty_two::rules::{FortyTwo, MatchSetup, Move};

pub const ALL: &[Benchmark] = &[
    Benchmark {
        name: "forty-two-strength",
        about: "Forty-Two's computers in 2,000 two-player matches of ten rounds",
        run: strength,
    },
    Benchmark {
        name: "forty-two-speed",
        about: "A stake and a hint in Forty-Two matches",
        run: speed,
    },
];

#[derive(Clone, Copy, Debug)]
enum Contender {
    Computer(Level),
    AlwaysBets(u64),
}

fn begin(seed: u32, rounds: u32, seats: &[Option<Level>]) -> Record<FortyTwo> {
    let entrant = |(seat, computer): (usize, &Option<Level>)| Player {
        name: Name::new(&seat.to_string()).expect("the name is short"),
        computer: *computer,
    };
    let players = seats.iter().enumerate().map(entrant).collect();
    Record::new(seed, MatchSetup { rounds, players }.into()).expect("the setup is legal")
}

/// The first contender's share of the win. It sits first in every other match.
fn duel(seed: u32, mut contenders: [Contender; 2]) -> f64 {
    let own_seat = seed as usize % 2;
    contenders.swap(0, own_seat);
    let levels = contenders.map(|contender| match contender {
        Contender::Computer(level) => Some(level),
        Contender::AlwaysBets(_) => None,
    });
    let mut record = begin(seed, 10, &levels);
    while !record.game().is_over() {
        let game = record.game();
        let next = game
            .next_seat()
            .map(|seat| (&game.players()[seat], contenders[seat]));
        let mv = match next {
            Some((player, Contender::AlwaysBets(amount))) if player.bet == 0 => Move::Bet {
                name: player.name.clone(),
                amount: game.nearest_stake(player, amount),
            },
            _ => game
                .auto_move(&mut record.computer_chance())
                .expect("the match goes on"),
        };
        record.play(mv).expect("the move is legal");
    }
    let game = record.game();
    f64::from(game.place_of(&game.players()[own_seat]) == 1) / game.leaders().len() as f64
}

fn strength() {
    const MATCHES: u32 = 2000;
    let [easy, normal, hard] = [Level::Easy, Level::Normal, Level::Hard].map(Contender::Computer);
    let [timid, bold] = [100, 500].map(Contender::AlwaysBets);
    for pair in [[hard, timid], [hard, bold], [hard, normal], [normal, easy]] {
        let seeds = (1_000_000..1_000_000 + MATCHES).into_par_iter();
        let wins: f64 = seeds.map(|seed| duel(seed, pair)).sum();
        println!(
            "{:?} against {:?}: {:.1}%",
            pair[0],
            pair[1],
            100.0 * wins / f64::from(MATCHES)
        );
    }
}

fn speed() {
    for (label, seat) in [("a stake of Hard", Some(Level::Hard)), ("a hint", None)] {
        let mut timings = Vec::new();
        for (rounds, seats) in [(10, 2), (20, 6)] {
            let mut record = begin(1, rounds, &vec![seat; seats]);
            while let (Some(mv), time) =
                timed(|| record.game().auto_move(&mut record.computer_chance()))
            {
                if matches!(mv, Move::Bet { .. }) {
                    timings.push(time);
                }
                record.play(mv).expect("the move is legal");
            }
        }
        report(&format!("{label}, with two and with six players"), timings);
    }
}
