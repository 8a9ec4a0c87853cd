use adw::prelude::*;

use super::*;
use crate::engine::AnyRecord;
use crate::testing::app::window_test;
use crate::testing::record;
use crate::ui::ViewExt;

const FLOW: &[&str] = &[
    "game.rock",
    "game.paper",
    "game.scissors",
    "game.reset",
    "game.undo",
];

#[test]
fn it_is_ready_at_once_and_keeps_counts_and_a_log() {
    window_test(|app| {
        let controller = app.open::<RockPaperScissorsControls>();
        assert_eq!(app.enabled(FLOW), FLOW[..3]);
        app.assert_shows("Against Mixed (may cheat)");
        app.assert_shows("Too little to tell");
        app.widgets::<adw::SwitchRow>()[0].set_active(false);
        assert!(!app.shows("(may cheat)"));
        app.widgets::<adw::ComboRow>()[0].set_selected(3);
        assert_eq!(app.enabled(FLOW), FLOW);
        assert_eq!(controller.record().unwrap().move_count(), 2);

        app.activate("game.scissors");
        app.activate("game.rock");
        app.assert_shows("Rock breaks scissors (Player wins, Last Used)");
        assert_eq!(app.enabled(FLOW), FLOW[..4], "a throw is final");
        (0..30).for_each(|_| app.activate("game.rock"));
        assert_eq!(controller.model.log().n_items(), 32);
        app.assert_shows("You favor Rock");
        app.assert_all_named();

        app.activate("game.reset");
        app.click("Reset");
        assert_eq!(
            (controller.model.ties(), controller.model.log().n_items()),
            ("0".into(), 0)
        );
    });
}

#[test]
fn a_long_log_fills_its_place_wherever_it_is_scrolled_and_is_read_with_the_arrow_keys() {
    window_test(|app| {
        let throws = [r#"{"do":"throw","player":"rock"}"#; 500];
        let controller = app.open::<RockPaperScissorsControls>();
        controller.replace(Some(record(r#"{"opponent":"random"}"#, &throws)));
        let mut widgets = app.widgets::<gtk::Widget>().into_iter();
        let log = widgets.find(|widget| widget.has_css_class("log")).unwrap();
        let scroll: gtk::Adjustment = log.property("vadjustment");
        let rounds_in_view = || {
            app.wait_for_layout();
            let rows = log.child_widgets().into_iter().filter(WidgetExt::is_mapped);
            let place = |row: gtk::Widget| {
                let round: u32 = row
                    .first_child()?
                    .first_child()?
                    .property::<String>("label")
                    .parse()
                    .ok()?;
                let bounds = row.compute_bounds(&log)?;
                Some((round, bounds.y(), bounds.y() + bounds.height()))
            };
            let (mut rows, height): (Vec<_>, _) =
                (rows.filter_map(place).collect(), log.height() as f32);
            assert!(rows.len() < 30);
            rows.retain(|(_, top, bottom)| *bottom > 0.0 && *top < height);
            assert!(rows.is_sorted_by(|upper, lower| (upper.0 + 1, upper.2) == (lower.0, lower.1)));
            let (first, last) = (rows[0], rows[rows.len() - 1]);
            assert!(first.1 <= 0.0 && last.2 >= height, "{rows:?} leave a gap");
            first.0..=last.0
        };
        assert_eq!(*rounds_in_view().end(), 500);
        for round in [1, 2, 7, 250, 245, 496, 1] {
            let share = f64::from(round - 1) / 499.0;
            scroll.set_value(share * (scroll.upper() - scroll.page_size()));
            assert!(rounds_in_view().contains(&round));
        }

        assert!(log.child_focus(gtk::DirectionType::TabForward));
        app.keys("Home Down Down Down Down Down Down Down Down Down Down Up");
        assert!(app.focused().starts_with("10 ") && rounds_in_view().contains(&10));
        app.keys("r");
        assert_eq!(*rounds_in_view().end(), 501);
    });
}

#[test]
fn letters_throw_but_a_held_key_throws_once() {
    window_test(|app| {
        let controller = app.open::<RockPaperScissorsControls>();
        app.keys("r p s space");
        let thrown = || {
            controller
                .game()
                .unwrap()
                .recent()
                .iter()
                .map(|round| round.player)
                .collect::<Vec<_>>()
        };
        assert_eq!(
            thrown(),
            [
                Gesture::Rock,
                Gesture::Paper,
                Gesture::Scissors,
                Gesture::Scissors
            ]
        );
        app.xdotool(&["keydown", "p", "sleep", "1.2", "keyup", "p"]);
        assert_eq!(thrown().len(), 5);
        app.keys("p");
        assert_eq!(thrown().len(), 6);
    });
}

#[test]
fn the_result_is_hidden_until_the_hands_open() {
    window_test(|app| {
        let controller = app.open::<RockPaperScissorsControls>();
        app.set_speed("relaxed");
        app.activate_slowly("game.paper", None);
        assert_eq!(
            (controller.model.round(), controller.model.log().n_items()),
            (None, 0)
        );
        assert!(app.enabled(FLOW).is_empty());
        app.settle();
        assert_eq!(
            controller.model.round().map(|round| round.player),
            Some(Gesture::Paper)
        );
    });
}
