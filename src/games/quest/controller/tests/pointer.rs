//! Real clicks, also quick ones and during animations.

use super::*;

fn square(app: &TestApp, square: Square) -> gtk::Button {
    let is_wanted = |button: &gtk::Button| {
        button.action_name().as_deref() == Some("game.square")
            && button.action_target_value() == Some((square.index() as u32).to_variant())
    };
    app.widgets().into_iter().find(is_wanted).unwrap()
}

fn round(controller: &Controller) -> u8 {
    controller.game().unwrap().fight().round()
}

#[test]
fn a_double_click_on_end_turn_asks_once_and_ends_one_round() {
    window_test(|app| {
        let controller = open_single(app);
        app.wait_for_layout();
        app.click_on(&app.button("End Turn"), 2);
        app.activate_slowly("game.end-turn", None);
        assert_eq!(app.window().dialogs().n_items(), 1);
        app.wait(std::time::Duration::from_millis(500));
        app.click_on(&app.button("End Turn"), 2);
        app.settle();
        assert_eq!(round(&controller), 2);
    });
}

#[test]
fn a_question_is_not_answered_for_a_later_position() {
    window_test(|app| {
        let controller = open_single(app);
        app.activate("game.end-turn");
        controller.play(Move::END_TURN);
        app.settle();
        app.click("End Turn");
        assert_eq!(round(&controller), 2);
    });
}

#[test]
fn a_click_on_a_hero_during_an_animation_takes_that_hero() {
    window_test(|app| {
        let controller = open_single(app);
        app.wait_for_layout();
        let fight = *controller.game().unwrap().fight();
        let walk = fight.deeds().find(|deed| deed.hero == 0).unwrap();
        let other = square(app, fight.creature(2).at.unwrap());
        app.click_on(&other, 0);
        app.set_speed("relaxed");
        controller.play(walk.into());
        assert!(controller.page_state.busy());
        app.click_on(&other, 1);
        assert!(!controller.page_state.busy());
        assert_eq!(controller.model.board().selected(), 2);
    });
}

#[test]
fn a_preview_ends_when_the_pointer_leaves_the_squares() {
    window_test(|app| {
        let controller = open_single(app);
        app.wait_for_layout();
        let board = controller.model.board();
        let has_preview = || board.scene().unwrap().preview.is_some();
        app.click_on(&square(app, board.scene().unwrap().offers[0].at), 0);
        app.wait_until("there is a preview", has_preview);
        let corner = square(app, Square::new(0, 0));
        let corner = corner.compute_bounds(app.window()).unwrap();
        app.point_at(corner.x() - 4.0, corner.y() + 4.0, 0);
        app.wait_until("the preview is gone", || !has_preview());
    });
}
