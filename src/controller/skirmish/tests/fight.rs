use serde_json::json;

use super::*;
use crate::rules::Game;
use crate::rules::skirmish::{Setup, Side, Square};
use crate::store::{AnyRecord, Record};
use crate::testing::record;
use crate::view::widgets::Board;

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
fn begin(desk: &Desk, goblins: [[u8; 2]; 2]) -> Rc<SkirmishTable> {
    let (hero, goblin) = (&built_in::heroes()[1], &built_in::monsters()[2]);
    let setup = json!({"size": 10, "party": [hero], "monsters": [goblin, goblin]});
    let begin = json!({"do": "begin", "squares": [[0, 0], goblins[0], goblins[1]], "initiative": [20, 2, 1]});
    let table = desk.open::<SkirmishControls>();
    table.replace(Some(record(&setup.to_string(), &[&begin.to_string()])));
    desk.settle();
    table
}

fn enabled(desk: &Desk) -> String {
    desk.enabled(FLOW).join(" ").replace("game.", "")
}

#[test]
fn a_fight_enables_only_what_can_be_done() {
    window_test(|desk| {
        desk.open::<SkirmishControls>();
        assert_eq!(enabled(desk), "create");
        let table = begin(desk, [[3, 0], [9, 9]]);
        assert_eq!(enabled(desk), "strike end-turn hint automatic camp");
        desk.assert_all_named();
        desk.activate_with("game.square", (6_u8, 6_u8));
        desk.assert_shows("cannot be reached in 5 steps");
        desk.activate("game.hint");
        desk.wait_until("the hint is shown", || {
            desk.shows("Hint: move to C1 and attack Goblin 1")
        });

        desk.activate_with("game.square", (2_u8, 0_u8));
        assert_eq!(
            enabled(desk),
            "strike attack disarm end-turn hint automatic undo camp"
        );
        desk.assert_shows("30% for 4–15");
        desk.assert_shows("66% chance");
        desk.activate("game.undo");
        assert_eq!(table.model.fight().place_of(0), Some(Square(0, 0)));
        desk.activate("game.redo");
        desk.activate("game.disarm");
        assert_eq!(enabled(desk), "end-turn hint automatic camp");

        desk.activate_slowly("game.end-turn", None);
        assert_eq!(enabled(desk), "automatic");
        desk.settle();
        assert!(table.is(|game| game.round() == 2 && game.turn() == Some(0)));
        desk.activate("game.automatic");
        desk.assert_shows("Victory!");
        assert!(!desk.shows("Taking a Turn") && !desk.shows("Target"));
        assert_eq!(enabled(desk), "again camp");
        desk.activate("game.again");
        assert!(
            table.is(|game| game.round() == 1),
            "the new fight is the player's"
        );
        desk.activate("game.camp");
        desk.click("Leave");
        assert_eq!(enabled(desk), "create");
    });
}

#[test]
fn a_creatures_dialog_offers_actions_only_when_they_are_legal() {
    window_test(|desk| {
        let table = begin(desk, [[3, 0], [9, 9]]);
        let offers_for = |x: u8, y: u8, name: &str| {
            desk.activate_with("game.square", (x, y));
            desk.assert_shows(name);
            let is_offer = |button: &gtk::Button| {
                button
                    .action_name()
                    .is_some_and(|name| name.ends_with("-creature"))
            };
            Vec::from_iter(desk.widgets().into_iter().filter(is_offer))
        };
        assert!(offers_for(0, 0, "STR 8 · DEX 5 · CON 2").is_empty());
        assert!(offers_for(9, 9, "Goblin 2").is_empty());
        offers_for(3, 0, "Goblin 1")[0].emit_clicked();
        desk.settle();
        assert_eq!(table.record().unwrap().last_move_json()["do"], "attack");
        assert_eq!(table.model.fight().place_of(0), Some(Square(2, 0)));
    });
}

#[test]
fn a_turn_with_nothing_left_to_do_ends_itself() {
    window_test(|desk| {
        let table = begin(desk, [[9, 0], [9, 9]]);
        desk.activate_with("game.square", (0_u8, 5_u8));
        assert!(table.is(|game| game.round() == 2));
    });
}

#[test]
fn the_keyboard_enters_the_grid_at_the_hero_and_the_target_is_always_an_enemy() {
    window_test(|desk| {
        let table = begin(desk, [[9, 9], [8, 2]]);
        let fight = table.model.fight();
        assert_eq!(
            (fight.actor().name(), fight.target().name()),
            ("Brynja".into(), "Goblin 2".into())
        );
        let pairs = Rc::new(RefCell::new(Vec::new()));
        let noted = pairs.clone();
        fight.changed().connect(&fight, move |fight, ()| {
            noted
                .borrow_mut()
                .push((fight.actor().is_hero(), fight.target().is_hero()));
        });
        desk.activate_with("game.square", (2_u8, 1_u8));
        desk.activate("game.end-turn");
        assert!(pairs.borrow().contains(&(false, true)));
        assert!(pairs.borrow().iter().all(|(actor, target)| actor != target));

        assert!(desk.widgets::<Board>()[0].child_focus(gtk::DirectionType::TabBackward));
        let square = RootExt::focus(desk.window())
            .and_downcast::<gtk::Button>()
            .unwrap();
        assert_eq!(square.action_target_value(), Some((2_u8, 1_u8).into()));
    });
}

#[test]
fn a_fight_is_played_to_its_end_by_keys_alone() {
    window_test(|desk| {
        let table = begin(desk, [[2, 2], [0, 2]]);
        desk.keys("n Return");
        desk.wait_until("a goblin's dialog is open", || desk.shows("walks up to it"));
        desk.keys("Escape");
        desk.wait_until("the dialog is gone", || !desk.shows("walks up to it"));
        desk.keys("g Right Down Return");
        desk.wait_until("the hero has walked", || {
            table.model.fight().place_of(0) == Some(Square(1, 1))
        });
        desk.settle();
        let target = table.model.fight().aim();
        desk.keys("t");
        assert_ne!(table.model.fight().aim(), target);
        desk.keys("d e");
        while !table.is(Game::is_over) {
            let moves = table.record().unwrap().move_count();
            desk.keys("space");
            desk.wait_until("Space has played on", || {
                table.record().unwrap().move_count() > moves
            });
            desk.settle();
        }
        assert_eq!(desk.focused(), "Fight Again");
        desk.keys("ctrl+shift+r");
        desk.assert_shows("Create Character");
    });
}

#[test]
fn the_focus_rests_on_the_grid_while_a_fight_opens() {
    window_test(|desk| {
        let table = desk.open::<SkirmishControls>();
        enlist_brynja(&table);
        desk.set_speed("relaxed");
        let was_on_grid = Rc::new(Cell::new(false));
        let noted = was_on_grid.clone();
        desk.window().connect_focus_widget_notify(move |window| {
            noted.update(|was| {
                was || RootExt::focus(window).is_some_and(|focus| focus.is::<Board>())
            });
        });
        for button in ["Quick Fight", "Fight Again"] {
            let is_named = |it: &gtk::Button| it.label().as_deref() == Some(button);
            let found = desk.widgets().into_iter().find(is_named);
            assert!(found.unwrap().grab_focus());
            was_on_grid.set(false);
            desk.xdotool(&["key", "space"]);
            desk.wait_until("the grid has had the focus", || was_on_grid.get());
            desk.xdotool(&["key", "space"]);
            desk.settle();
            assert!(table.view().is_mapped());
            if table.is_under_way() {
                desk.activate("game.automatic");
            }
        }
    });
}

#[test]
fn the_largest_fight_is_named_throughout_and_resumes_on_a_phone() {
    window_test(|desk| {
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
        let table = desk.open::<SkirmishControls>();
        table.replace(Some(Record::new(1, setup).unwrap()));
        desk.settle();
        let game = table.game().unwrap();
        assert_eq!(game.side_to_move(), Some(Side::Party));
        drop(table);

        desk.restart();
        let table = desk.open::<SkirmishControls>();
        desk.resize(360, 600);
        assert_eq!(table.game(), Some(game));
        let is_square = |button: &gtk::Button| button.has_css_class("square");
        assert_eq!(desk.widgets().into_iter().filter(is_square).count(), 625);
        desk.assert_all_named();
    });
}
