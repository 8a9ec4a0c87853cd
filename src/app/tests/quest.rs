//! Quest among the other games.

use gtk::prelude::*;

use crate::games::quest::coach::yardsticks;
use crate::games::quest::controller::QuestControls;
use crate::games::quest::rules::{Setup, Verb};
use crate::games::skirmish::controller::SkirmishControls;
use crate::testing::app::window_test;

#[test]
fn a_quest_resumes_beside_a_skirmish_and_counts_in_statistics() {
    window_test(|app| {
        let skirmish = app.open::<SkirmishControls>();
        let text: String = crate::testing::fixture("skirmish")
            .split_inclusive('\n')
            .take(2)
            .collect();
        skirmish.replace(
            crate::games::load(text.as_bytes())
                .unwrap()
                .record
                .downcast(),
        );
        app.settle();
        let controller = app.open::<QuestControls>();
        controller.replace(Some(yardsticks::play_out(
            &Setup::default(),
            1,
            yardsticks::brawler,
            |_, _| {},
        )));
        controller.start(Setup::default());
        app.settle();
        let walk = controller
            .game()
            .unwrap()
            .fight()
            .deeds()
            .find(|deed| deed.verb == Verb::Walk);
        assert!(controller.play(walk.unwrap().into()));
        app.settle();
        let before = (skirmish.game(), controller.game());
        drop((skirmish, controller));
        app.restart();
        assert_eq!(
            (
                app.open::<SkirmishControls>().game(),
                app.open::<QuestControls>().game()
            ),
            before
        );
        app.assert_shows("End Turn now");
        app.activate("app.statistics");
        app.wait_until("the figures are in", || app.shows("Quest score, Normal"));
    });
}

#[test]
fn each_has_its_own_key_though_an_older_release_left_skirmish_on_quest() {
    window_test(|app| {
        let settings = &app.shell.context.settings;
        settings.set_strv("last-modes", ["quest"]).unwrap();
        app.keys("ctrl+4");
        app.assert_shows("Quick Fight");
        app.keys("ctrl+6");
        app.assert_shows("Begin the Quest");
    });
}

#[test]
fn its_tile_stays_in_view_on_a_phone_when_a_banner_takes_room() {
    window_test(|app| {
        app.resize(370, 610);
        app.keys("ctrl+5 r ctrl+6 alt+Left");
        app.wait_until("the name is asked for", || app.shows("Who is playing?"));
        app.wait_until("the page has scrolled to the last tile", || {
            let tile =
                RootExt::focus(app.window()).and_then(|tile| tile.compute_bounds(app.window()));
            let has_scrolled = |page: &gtk::ScrolledWindow| page.vadjustment().value() > 0.0;
            app.widgets().iter().any(has_scrolled)
                && tile.is_some_and(|tile| tile.bottom_left().y() <= app.window().height() as f32)
        });
    });
}

#[test]
fn the_focus_waits_on_no_container_while_a_board_is_laid_out() {
    window_test(|app| {
        app.set_speed("relaxed");
        app.open::<QuestControls>();
        app.xdotool(&["key", "space"]);
        app.wait_for_layout();
        let is_busy = || app.is_enabled("game.skip", None);
        app.wait_until("the focus is nowhere, or the board is ready", || {
            RootExt::focus(app.window()).is_none() || !is_busy()
        });
        assert!(is_busy());
    });
}
