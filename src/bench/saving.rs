use std::fs;

use crate::engine::bench::{Benchmark, report, timed};
use crate::engine::{AnyRecord, Chance, Game, MAX_STAKE, Name, Record};
use crate::games::craps::rules as craps;
use crate::games::craps::rules::{Craps, Spot};
use crate::games::forty_two::rules as forty_two;
use crate::games::forty_two::rules::FortyTwo;
use crate::games::rock_paper_scissors::rules as rps;
use crate::games::rock_paper_scissors::rules::{Gesture, Opponent, RockPaperScissors};
use crate::storage::history::Shelf;
use crate::storage::{Autosave, DataFolder};

pub(super) const LONG_GAME: usize = 100_000;

pub(super) const ALL: &[Benchmark] = &[Benchmark {
    name: "saving",
    about: "Saving a move and resuming, in games of 10 and of 100,000 moves",
    run: saving,
}];

/// A game of so many moves, each chosen by `next`.
pub(super) fn played<G: Game>(
    setup: G::Setup,
    moves: usize,
    next: impl Fn(&G, &mut Chance) -> G::Move,
) -> Record<G> {
    let mut record = Record::new(1, setup).expect("the setup is legal");
    for _ in 0..moves {
        record
            .play(next(record.game(), &mut record.computer_chance()))
            .expect("the move is legal");
    }
    record
}

/// Each of the games that never have to end.
pub(super) fn endless_games(moves: usize) -> [Box<dyn AnyRecord>; 3] {
    let spots: Vec<_> = Spot::all().collect();
    let craps = played::<Craps>(
        craps::Setup::new(craps::Table::Casino, MAX_STAKE),
        moves,
        |game, chance| {
            let spot = chance
                .pick(&spots)
                .filter(|spot| game.check_bet(**spot, 5).is_ok());
            spot.map_or(craps::Move::ROLL, |spot| craps::Move::bet(*spot, 5))
        },
    );
    let name = Name::new("Player").expect("the name is short");
    let forty_two = played::<FortyTwo>(forty_two::Setup::default(), moves, |game, _| {
        match game.players() {
            [] => forty_two::Move::AddPlayer {
                name: name.clone(),
                points: MAX_STAKE,
            },
            _ if game.is_house_due() => forty_two::Move::House { cards: None },
            [player, ..] if player.bet == 0 => forty_two::Move::Bet {
                name: name.clone(),
                amount: 5,
            },
            _ => forty_two::Move::Deal {
                name: name.clone(),
                cards: None,
            },
        }
    });
    let throws = played::<RockPaperScissors>(
        rps::Setup::new(Opponent::Mixed, true),
        moves,
        |_, chance| rps::Move::throw(Gesture::ALL[chance.below(3)]),
    );
    [Box::new(craps), Box::new(forty_two), Box::new(throws)]
}

fn saving() {
    for moves in [10, LONG_GAME] {
        let mut timings = Vec::new();
        for (start, goal) in endless_games(moves)
            .into_iter()
            .zip(endless_games(moves + 300))
        {
            let folder = tempfile::tempdir().expect("there is a temporary folder");
            let (data_folder, id) = (DataFolder::new(folder.path().to_owned()), start.mode());
            Autosave::open(&data_folder, id, Shelf::Main, crate::games::catalog)
                .0
                .save(Some(&*start))
                .expect("the folder is writable");
            let ((mut autosave, record, _), resuming) =
                timed(|| Autosave::open(&data_folder, id, Shelf::Main, crate::games::catalog));
            let mut record = record.expect("the game was just saved");
            for line in goal
                .move_lines(moves)
                .split_inclusive(|byte| *byte == b'\n')
            {
                record.play_line(line).expect("the move is legal");
                timings.push(
                    timed(|| {
                        autosave
                            .save(Some(&*record))
                            .expect("the folder is writable")
                    })
                    .1,
                );
            }
            assert_eq!(fs::read(autosave.path()).ok(), Some(goal.to_bytes()));
            println!("reading {moves} moves of {}: {resuming:.2?}", id);
        }
        report(
            &format!("saving each of the 300 moves after move {moves}"),
            timings,
        );
    }
}
