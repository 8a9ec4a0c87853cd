use serde_json::json;

use super::*;
use crate::engine::{AnyRecord, Game, Record};
use crate::games::skirmish::rules::{Setup, Side, Square};
use crate::testing::record;
use crate::ui::widgets::PieceLayout;

const FLOW: &[&str] = &[
    "game.create",
    "game.strike",
    "game.attack",
    "game.disarm",
    "game.end-turn",
    "game.hint",
    "game.automatic",
    "game.undo",
    "game.again",
    "game.camp",
];

/// Brynja, in the corner, goes first against two goblins.
fn begin(app: &TestApp, goblins: [[u8; 2]; 2]) -> Rc<Controller> {
    let (hero, goblin) = (&built_in::heroes()[1], &built_in::monsters()[2]);
    let setup = json!({"size": 10, "party": [hero], "monsters": [goblin, goblin]});
    let begin = json!({"do": "begin", "squares": [[0, 0], goblins[0], goblins[1]], "initiative": [20, 2, 1]});
    let controller = app.open::<SkirmishControls>();
    controller.replace(Some(record(&setup.to_string(), &[&begin.to_string()])));
    app.settle();
    controller
}

fn enabled(app: &TestApp) -> String {
    app.enabled(FLOW).join(" ").replace("game.", "")
}

#[test]
fn a_fight_enables_only_what_can_be_done() {
    window_test(|app| {
        app.open::<SkirmishControls>();
        assert_eq!(enabled(app), "create");
        let controller = begin(app, [[3, 0], [9, 9]]);
        assert_eq!(enabled(app), "strike end-turn hint automatic camp");
        app.assert_all_named();
        app.activate_with("game.square", (6_u8, 6_u8));
        app.assert_shows("cannot be reached in 5 steps");
        app.activate("game.hint");
        app.wait_until("the hint is shown", || {
            app.shows("Hint: move to C1 and attack Goblin 1")
        });

        app.activate_with("game.square", (2_u8, 0_u8));
        assert_eq!(
            enabled(app),
            "strike attack disarm end-turn hint automatic undo camp"
        );
        app.assert_shows("30% for 4–15");
        app.assert_shows("66% chance");
        app.activate("game.undo");
        assert_eq!(controller.model.fight().place_of(0), Some(Square(0, 0)));
        app.activate("game.redo");
        app.activate("game.disarm");
        assert_eq!(enabled(app), "end-turn hint automatic camp");

        app.activate_slowly("game.end-turn", None);
        assert_eq!(enabled(app), "automatic camp");
        app.settle();
        assert!(controller.is(|game| game.round() == 2 && game.turn() == Some(0)));
        app.activate("game.automatic");
        app.assert_shows("Victory!");
        assert!(!app.shows("Taking a Turn") && !app.shows("Target"));
        assert_eq!(enabled(app), "again camp");
        app.activate("game.again");
        assert!(
            controller.is(|game| game.round() == 1),
            "the new fight is the player's"
        );
        app.activate("game.camp");
        app.click("Leave");
        assert_eq!(enabled(app), "create");
    });
}

#[test]
fn a_creatures_dialog_offers_actions_only_when_they_are_legal() {
    window_test(|app| {
        let controller = begin(app, [[3, 0], [9, 9]]);
        let offers_for = |x: u8, y: u8, name: &str| {
            app.activate_with("game.square", (x, y));
            app.assert_shows(name);
            let is_offer = |button: &gtk::Button| {
                button
                    .action_name()
                    .is_some_and(|name| name.ends_with("-creature"))
            };
            Vec::from_iter(app.widgets().into_iter().filter(is_offer))
        };
        assert!(offers_for(0, 0, "STR 8 · DEX 5 · CON 2").is_empty());
        assert!(offers_for(9, 9, "Goblin 2").is_empty());
        offers_for(3, 0, "Goblin 1")[0].emit_clicked();
        app.settle();
        assert_eq!(
            controller.record().unwrap().last_move_json()["do"],
            "attack"
        );
        assert_eq!(controller.model.fight().place_of(0), Some(Square(2, 0)));
    });
}

#[test]
fn the_log_opens_with_one_line_and_the_creatures_keep_their_own_figures() {
    window_test(|app| {
        let controller = begin(app, [[3, 0], [9, 9]]);
        let fight = controller.model.fight();
        assert_eq!(fight.log().n_items(), 1);
        let brynja = fight.creature(0).unwrap();
        assert_eq!(brynja.initiative(), "Initiative 20 + 0 = 20");
        assert_eq!(brynja.hp_left(), "47");
    });
}

#[test]
fn f9_toggles_the_side_panel() {
    window_test(|app| {
        begin(app, [[3, 0], [9, 9]]);
        let split = app.widgets::<adw::OverlaySplitView>().remove(0);
        let was_shown = split.shows_sidebar();
        app.keys("F9");
        app.wait_until("it has toggled", || split.shows_sidebar() != was_shown);
    });
}

#[test]
fn the_party_can_leave_while_the_monsters_move() {
    window_test(|app| {
        let controller = begin(app, [[3, 0], [9, 9]]);
        app.activate_slowly("game.end-turn", None);
        assert!(controller.page_state.busy());
        app.activate_slowly("game.camp", None);
        app.click("Leave");
        assert!(controller.record().is_none() && !controller.page_state.busy());
    });
}

#[test]
fn a_turn_with_nothing_left_to_do_ends_itself() {
    window_test(|app| {
        let controller = begin(app, [[9, 0], [9, 9]]);
        app.activate_with("game.square", (0_u8, 5_u8));
        assert!(controller.is(|game| game.round() == 2));
    });
}

#[test]
fn the_keyboard_enters_the_grid_at_the_hero_and_the_target_is_always_an_enemy() {
    window_test(|app| {
        let controller = begin(app, [[9, 9], [8, 2]]);
        let fight = controller.model.fight();
        assert_eq!(
            (fight.actor().name(), fight.target().name()),
            ("Brynja".into(), "Goblin 2".into())
        );
        let pairs = Rc::new(RefCell::new(Vec::new()));
        let noted = pairs.clone();
        fight.connect_changed(&fight, move |fight| {
            noted
                .borrow_mut()
                .push((fight.actor().is_hero(), fight.target().is_hero()));
        });
        app.activate_with("game.square", (2_u8, 1_u8));
        app.activate("game.end-turn");
        assert!(pairs.borrow().contains(&(false, true)));
        assert!(pairs.borrow().iter().all(|(actor, target)| actor != target));

        assert!(app.widgets::<PieceLayout>()[0].child_focus(gtk::DirectionType::TabBackward));
        let square = RootExt::focus(app.window())
            .and_downcast::<gtk::Button>()
            .unwrap();
        assert_eq!(square.action_target_value(), Some((2_u8, 1_u8).into()));
    });
}

#[test]
fn a_fight_is_played_to_its_end_by_keys_alone() {
    window_test(|app| {
        let controller = begin(app, [[2, 2], [0, 2]]);
        app.keys("n Return");
        app.wait_until("a goblin's dialog is open", || app.shows("walks up to it"));
        app.keys("Escape");
        app.wait_until("the dialog is gone", || !app.shows("walks up to it"));
        app.keys("g Right Down Return");
        app.wait_until("the hero has walked", || {
            controller.model.fight().place_of(0) == Some(Square(1, 1))
        });
        app.settle();
        let target = controller.model.fight().aim();
        app.keys("t");
        assert_ne!(controller.model.fight().aim(), target);
        app.keys("d e");
        while !controller.is(Game::is_over) {
            let moves = controller.record().unwrap().move_count();
            app.keys("space");
            app.wait_until("Space has played on", || {
                controller.record().unwrap().move_count() > moves
            });
            app.settle();
        }
        assert_eq!(app.focused(), "Fight Again");
        app.keys("ctrl+shift+r");
        app.assert_shows("Create Character");
    });
}

#[test]
fn space_does_not_leave_the_page_while_a_fight_opens() {
    window_test(|app| {
        let controller = app.open::<SkirmishControls>();
        enlist_brynja(&controller);
        app.set_speed("relaxed");
        for button in ["Quick Fight", "Fight Again"] {
            assert!(app.button(button).grab_focus());
            app.xdotool(&["key", "space"]);
            app.wait_until("the fight opens", || controller.page_state.busy());
            app.wait_for_layout();
            app.xdotool(&["key", "space"]);
            app.settle();
            assert!(controller.view().is_mapped());
            if controller.is_under_way() {
                app.activate("game.automatic");
            }
        }
    });
}

#[test]
fn the_largest_fight_is_named_throughout_and_resumes_on_a_phone() {
    window_test(|app| {
        let monsters = built_in::monsters()
            .iter()
            .cycle()
            .take(40)
            .cloned()
            .collect();
        let setup = Setup {
            size: 25,
            party: built_in::heroes().to_vec(),
            monsters,
        };
        let controller = app.open::<SkirmishControls>();
        controller.replace(Some(Record::new(1, setup).unwrap()));
        app.settle();
        let game = controller.game().unwrap();
        assert_eq!(game.side_to_move(), Some(Side::Party));
        drop(controller);

        app.restart();
        let controller = app.open::<SkirmishControls>();
        app.resize(360, 600);
        assert_eq!(controller.game(), Some(game));
        let is_square = |button: &gtk::Button| button.has_css_class("square");
        assert_eq!(app.widgets().into_iter().filter(is_square).count(), 625);
        app.assert_all_named();
    });
}
