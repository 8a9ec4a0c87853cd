use crate::engine::record::CHECKPOINT_SPACING;
use crate::engine::*;
use crate::games::craps::rules::{Craps, Move};
use crate::games::forty_two::rules::FortyTwo;
use crate::games::load;
use crate::games::qwixx::rules::Qwixx;
use crate::games::rock_paper_scissors::rules::RockPaperScissors;
use crate::games::skirmish::rules::Skirmish;
use crate::testing::{fixture, random_record, record};

#[test]
fn undo_stops_at_the_last_roll_and_redo_at_the_next_move() {
    let bet = r#"{"do":"bet","on":"field","amount":1}"#;
    let mut session = Session::new(record::<Craps>(
        r#"{"table":"casino","bank":100}"#,
        &[bet, r#"{"do":"roll"}"#, bet, bet],
    ));
    let before = session.record().clone();
    assert_eq!((session.undo(5), session.can_undo()), (2, false));
    assert!(session.redo().is_some() && session.redo().is_some() && session.redo().is_none());
    assert_eq!(session.record().game(), before.game());

    session.undo(1);
    session.play(Move::ROLL).unwrap();
    assert!(!session.can_redo());
    let mut undisturbed = before;
    undisturbed.play(Move::ROLL).unwrap();
    assert_eq!(
        session.record().moves().last(),
        undisturbed.moves().last(),
        "undo never changes the dice"
    );
}

/// Also has both make the next roll, which shows whether they have used up the same chance.
#[track_caller]
fn assert_alike<G: Game>(mut first: Record<G>, mut second: Record<G>) {
    assert_eq!(first.open_moves(), second.open_moves());
    if let Some(draw) = first.game().legal_moves().into_iter().find(G::is_draw) {
        first.play(draw.clone()).unwrap();
        second.play(draw).unwrap();
    }
    assert_eq!(first.moves(), second.moves());
    assert_eq!(first.game(), second.game());
}

fn check_going_back<G: Coached>() {
    let saved = load(fixture(G::KEY).as_bytes()).unwrap().record;
    let setup = saved.downcast_ref::<G>().unwrap().setup();
    let whole = random_record::<G>(setup, 7, 2 * CHECKPOINT_SPACING + 2);
    let mut replayed = Record::<G>::new(7, setup.clone()).unwrap();
    for (count, mv) in whole.moves().iter().enumerate() {
        assert_alike(whole.truncated(count), replayed.clone());
        assert_eq!(Position::within(&whole, count).game(), replayed.game());
        replayed.play(mv.clone()).unwrap();
    }
    assert_alike(whole.truncated(usize::MAX), replayed);
}

#[test]
fn going_back_to_any_move_equals_playing_up_to_it() {
    check_going_back::<Craps>();
    check_going_back::<FortyTwo>();
    check_going_back::<Qwixx>();
    check_going_back::<Skirmish>();
    check_going_back::<RockPaperScissors>();
}

#[test]
fn moves_made_after_undoing_past_a_checkpoint_replace_it() {
    let setup = r#"{"table":"casino","bank":10000}"#;
    let bet = r#"{"do":"bet","on":"field","amount":1}"#;
    let bets = |count| record::<Craps>(setup, &vec![bet; count]);
    let mut session = Session::new(bets(CHECKPOINT_SPACING + 1));
    assert_eq!(session.undo(3), 3);
    let mut direct = bets(CHECKPOINT_SPACING - 2);
    for _ in 0..5 {
        session.play(Move::ROLL).unwrap();
        direct.play(Move::ROLL).unwrap();
    }
    let count = CHECKPOINT_SPACING + 1;
    assert_alike(session.record().truncated(count), direct.truncated(count));
}
