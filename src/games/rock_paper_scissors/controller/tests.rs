use adw::prelude::*;

use super::*;
use crate::engine::{AnyRecord, Game};
use crate::games::rock_paper_scissors::model::Rung;
use crate::games::rock_paper_scissors::rules::{Gesture, Rival};
use crate::games::rock_paper_scissors::text as words;
use crate::storage::history;
use crate::testing::app::{TestApp, window_test};
use crate::testing::record;
use crate::ui::ViewExt;
use crate::ui::widgets::Mood;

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
        assert!(!app.shows("You switched"), "once is no habit");
        (0..30).for_each(|_| app.activate("game.rock"));
        assert_eq!(controller.model.log().n_items(), 32);
        app.assert_shows("You favor Rock");
        app.assert_shows("You threw the same again");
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
        assert_eq!(app.enabled(FLOW), FLOW[..3]);
        app.settle();
        assert_eq!(
            controller.model.round().map(|round| round.player),
            Some(Gesture::Paper)
        );
    });
}

/// Each side's row of the strip, as the gestures' initials: a capital for a winner.
fn strip(app: &TestApp) -> [String; 2] {
    let mut grids = app.widgets::<gtk::Grid>().into_iter();
    let strip = grids
        .find(|grid| grid.has_css_class("last-throws"))
        .unwrap();
    [0, 1].map(|row| {
        let places = (1..).map_while(|column| strip.child_at(column, row).and_downcast());
        let initial = |place: gtk::Image| {
            let letter = place.icon_name()?.strip_prefix("parlor-")?.chars().next()?;
            Some(match place.has_css_class("winner") {
                true => letter.to_ascii_uppercase(),
                false => letter,
            })
        };
        places.filter_map(initial).collect()
    })
}

#[test]
fn the_strip_shows_the_last_throws_and_their_winners_once_the_hands_have_opened() {
    window_test(|app| {
        let controller = app.open::<RockPaperScissorsControls>();
        assert_eq!(strip(app), ["", ""]);
        let first = r#"{"do":"throw","player":"rock","computer":"paper","strategy":"random"}"#;
        controller.replace(Some(record(r#"{"opponent":"last-used"}"#, &[first])));
        app.activate("game.rock");
        app.set_speed("relaxed");
        app.activate_slowly("game.paper", None);
        assert_eq!(strip(app), ["rr", "Pr"]);
        app.settle();
        assert_eq!(strip(app), ["rrP", "Prr"]);
        assert_eq!(
            words::last_throws(&controller.model.last_throws()),
            "Your last throws, oldest first: Rock lost to Paper, Rock tied, Paper won against Rock"
        );
        app.assert_all_named();
        (0..6).for_each(|_| app.activate("game.scissors"));
        assert_eq!(strip(app), ["rPSsssss", "rrpsssss"]);
        app.activate("game.reset");
        app.click("Reset");
        assert_eq!(strip(app), ["", ""]);
    });
}

#[test]
fn the_ladder_has_the_strip_up_to_its_ending_at_every_size() {
    window_test(|app| {
        let controller = app.open::<LadderControls>();
        app.wait_until("a match has begun", || controller.record().is_some());
        assert_eq!(controller.model.other_side(), "Boulder");
        while !controller.is(Game::is_over) {
            app.activate("game.paper");
        }
        for (width, height) in [(1200, 800), (370, 610), (730, 370)] {
            app.resize(width, height);
            assert!(strip(app)[0].ends_with('P') && strip(app)[1].ends_with('r'));
        }
    });
}

#[test]
fn every_press_is_a_throw_however_fast() {
    window_test(|app| {
        let controller = app.open::<RockPaperScissorsControls>();
        app.set_speed("relaxed");
        let presses = ["r", "p", "s"].repeat(4);
        app.xdotool(&[&["key", "--delay", "20"], &presses[..]].concat());
        let game = controller.game().unwrap();
        let thrown: Vec<_> = game.recent().iter().map(|round| round.player).collect();
        assert_eq!(thrown, Gesture::ALL.repeat(4));
        app.activate_slowly("game.rock", None);
        assert!(
            controller.page_state.busy(),
            "the last throw keeps its animation"
        );
        assert_eq!(controller.model.log().n_items(), 12);
    });
}

#[test]
fn mastermind_says_what_it_expected_and_threw_what_beats_it() {
    window_test(|app| {
        let controller = app.open::<RockPaperScissorsControls>();
        app.widgets::<adw::ComboRow>()[0].set_selected(5);
        app.activate("game.rock");
        app.assert_shows("Mastermind had no idea");
        app.activate("game.paper");
        app.activate("game.rock");
        app.assert_shows("Mastermind expected Scissors, and was 4");
        assert_eq!(controller.model.round().unwrap().computer, Gesture::Rock);
    });
}

#[test]
fn the_ladder_is_climbed_and_its_standing_comes_from_the_history() {
    window_test(|app| {
        let record_against = |app: &TestApp, rival: Rival| {
            let rungs = app.open::<LadderControls>().model.rungs();
            rungs
                .item(rival as u32)
                .and_downcast::<Rung>()
                .unwrap()
                .record()
        };
        let controller = app.open::<LadderControls>();
        app.wait_until("the first match has begun", || {
            controller.record().is_some()
        });
        app.assert_shows("Rival 1 of 6");
        app.activate_with("game.challenge", 1_u32);
        app.assert_shows("Beat Boulder first");
        while !controller.is(Game::is_over) {
            assert!(!app.shows("habit:"), "the habit is a secret until the end");
            app.activate("game.paper");
        }
        app.assert_shows("Boulder’s habit:");
        app.assert_shows("Boulder kept to it in ");
        app.assert_shows("Paper covers rock (You win)");
        assert_eq!(controller.model.losses_caption(), "Boulder");
        assert!(!app.shows("You Win"), "the ending says it");
        app.assert_all_named();
        assert_eq!(controller.model.mood(), Mood::Won);
        assert!(app.enabled(&FLOW[..3]).is_empty());
        assert_eq!(record_against(app, Rival::Boulder), "Won 1, lost 0");
        let won = controller.record().unwrap().clone();
        controller.replace(Some(record(r#"{"rival":"boulder"}"#, &[])));
        controller.replace(Some(won.truncated(usize::MAX)));
        assert_eq!(
            record_against(app, Rival::Boulder),
            "Won 1, lost 0",
            "a copy does not count"
        );
        app.click("Next Rival");
        app.assert_shows("Rival 2 of 6");
        app.activate("game.rock");

        drop(controller);
        app.restart();
        app.wait_until("the history has been read", || {
            record_against(app, Rival::Boulder) == "Won 1, lost 0"
        });
        for game in history::list(&app.shell.context.data_folder, &[]) {
            if game
                .path
                .starts_with(app.shell.context.data_folder.history())
            {
                std::fs::remove_file(game.path).unwrap();
            }
        }
        app.activate("app.home");
        app.wait_until("the win has gone with its record", || {
            record_against(app, Rival::Boulder) == "Not played yet"
        });
    });
}

#[test]
fn a_round_is_heard_with_its_winner_first_and_the_tally() {
    window_test(|app| {
        let controller = app.open::<RockPaperScissorsControls>();
        assert!(app.hear("s").contains(". Strategy: "));
        app.activate("game.reset");
        app.click("Reset");
        app.widgets::<adw::ComboRow>()[0].set_selected(3);
        app.activate("game.scissors");
        let heard = app.hear("r");
        let (wins, losses) = (controller.model.wins(), controller.model.losses());
        let tally = format!("You {wins}, the computer {losses}.");
        assert_eq!(heard, format!("You Win. Rock breaks scissors. {tally}"));
        assert_eq!(app.hear("r"), "A Tie. Rock equals rock.");
        let standing = app.hear("f");
        assert!(standing.starts_with(&tally) && standing.ends_with("Against Last Used."));
        (0..30).for_each(|_| app.activate("game.rock"));
        let habits = app.hear("h");
        assert!(
            habits.starts_with("You favor Rock") && habits.contains("Rock 100%"),
            "{habits}"
        );
        app.widgets::<adw::ComboRow>()[0].set_selected(5);
        assert!(app.hear("p").contains(&controller.model.forecast()));
    });
}

#[test]
fn a_match_is_heard_to_its_ending_and_the_secret() {
    window_test(|app| {
        let controller = app.open::<LadderControls>();
        app.wait_until("a match has begun", || controller.record().is_some());
        let mut heard = String::new();
        while !controller.is(Game::is_over) {
            heard = app.hear("p");
            assert!(!heard.is_empty() && !heard.contains("Strategy"), "{heard}");
        }
        let (ending, rival_habit) = (controller.model.ending(), controller.model.rival_habit());
        assert!(
            heard.starts_with(&ending) && heard.ends_with(&rival_habit),
            "{heard}"
        );
    });
}
