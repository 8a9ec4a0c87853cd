//! Objectives, skills, gifts, companies and perils on the page.

use super::*;
use crate::games::quest::model::Topic;
use crate::games::quest::rules::{Company, Edition, Objective, Verb};

const WON: &str = include_str!("../../../../../tests/fixtures/v3/quest.parlor");

fn open_at(app: &TestApp, is_there: impl Fn(&Quest) -> bool) -> Rc<Controller> {
    let controller = app.open::<QuestControls>();
    controller.replace(Some(until(WON, is_there)));
    app.settle();
    app.wait_for_layout();
    controller
}

fn in_fight(objective: Objective) -> impl Fn(&Quest) -> bool {
    move |quest| *quest.phase() == Phase::Party && quest.fight().objective() == objective
}

#[test]
fn today_changes_edition_on_the_date_that_the_manual_gives() {
    let editions = [20270131, 20270201].map(|date| QuestControls::daily_setup(date).edition);
    assert_eq!(editions, [Edition::First, Edition::Second]);
}

#[test]
fn each_objective_is_told_found_by_key_and_has_its_hazard_named() {
    window_test(|app| {
        for (objective, task, first) in [
            (Objective::Guard, "Guard: Lose at most 1 supply", "Wagon"),
            (
                Objective::Escort,
                "Escort: The wagon has 9 squares to go",
                "Wagon",
            ),
            (Objective::Nests, "Nests: Destroy 2 nests", "Nest, "),
            (
                Objective::Rescue,
                "Rescue: Strike the cage on",
                "Captive, 4 of 4 hit points, Cage",
            ),
            (Objective::Boss, "by round 10, or lose the quest", "Wagon"),
        ] {
            let controller = open_at(app, in_fight(objective));
            let (board, fight) = (
                controller.model.board(),
                *controller.game().unwrap().fight(),
            );
            app.assert_shows(task);
            app.assert_all_named();
            app.keys("o");
            let name = &board.square_names()[board.pointed().unwrap().index()];
            assert!(name.contains(first), "{name}");
            assert!(app.hear("f").contains(task));
            let names = board.square_names();
            assert!(
                fight
                    .endangered()
                    .all(|at| names[at.index()].contains("before the attacks"))
            );
        }
    });
}

#[test]
fn a_skill_is_played_by_keyboard_and_undone() {
    window_test(|app| {
        let controller = open_at(app, |quest| {
            !quest.fight().targets(0, Verb::Skill).is_empty()
        });
        let shields = || controller.game().unwrap().fight().shields();
        app.keys("s");
        app.assert_shows("Shield: Instead of attacking");
        app.keys("n");
        assert!(app.hear("space").contains("is shielded."));
        assert_eq!(shields().size(), 1);
        app.keys("ctrl+z");
        assert!(shields().is_empty());
    });
}

#[test]
fn the_panel_explains_a_monster_with_its_walk_and_the_boss_ahead() {
    window_test(|app| {
        let controller = open_at(app, in_fight(Objective::Guard));
        let board = controller.model.board();
        app.keys("t");
        app.assert_shows("Walks up to");
        let scene = board.scene().unwrap();
        board.point_at((scene.fight.monster_squares() - scene.offered(Verb::Act)).next());
        assert!(!board.scene().unwrap().roaming().is_empty());
        board.explain(Some(Topic::Boss));
        app.assert_shows("At half its hit points");
    });
}

#[test]
fn a_first_tap_previews_and_a_second_confirms() {
    window_test(|app| {
        let board = open_at(app, in_fight(Objective::Guard)).model.board();
        let [first, second] = [0, 1].map(|offer| board.scene().unwrap().offers[offer].at);
        assert!(board.preview_by_tap(first));
        board.stop_pointing_at(first);
        assert!(board.scene().unwrap().preview.is_some());
        assert_eq!(
            [second, second].map(|at| board.preview_by_tap(at)),
            [true, false]
        );
    });
}

#[test]
fn end_turn_asks_nothing_when_idle_heroes_could_save_nothing() {
    window_test(|app| {
        let is_free_early = |quest: &Quest| {
            let fight = quest.fight();
            *quest.phase() == Phase::Party
                && fight.forecast().cost() == Default::default()
                && fight.useful_idlers().next().is_some()
        };
        let controller = open_at(app, is_free_early);
        let before = controller.game();
        app.activate("game.end-turn");
        assert!(app.window().visible_dialog().is_none() && controller.game() != before);
    });
}

#[test]
fn the_player_picks_who_gets_a_gift() {
    window_test(|app| {
        let controller = open_at(
            app,
            |quest| matches!(quest.phase(), Phase::ChooseHero(ways) if ways.len() == 3),
        );
        let gifts = || controller.game().unwrap().fight().hero(1).gifts().count();
        let before = gifts();
        app.assert_shows("Who Gets It?");
        app.assert_all_named();
        app.keys("Tab Tab space");
        assert_eq!(gifts(), before + 1);
    });
}

#[test]
fn a_win_opens_a_company_and_a_peril_which_stay_open() {
    window_test(|app| {
        app.open::<QuestControls>();
        app.activate("game.new");
        app.assert_shows("To open: Win a quest on any level");
        app.assert_all_named();
        app.close_dialog();
        let controller = open_at(app, Quest::is_over);
        app.wait_until("the history is read", || app.shows("Peril 1 is open"));
        app.assert_shows("The Reavers");
        controller.start(Setup::latest());
        app.settle();
        drop(controller);
        app.restart();
        let controller = app.open::<QuestControls>();
        app.activate("game.new");
        app.wait_until("the history is read", || app.shows("Best win: Normal"));
        app.widgets::<adw::ComboRow>()[0].set_selected(1);
        let rows = app.widgets::<adw::ActionRow>();
        ActionRowExt::activate(
            rows.iter()
                .find(|row| row.title() == "The Reavers")
                .unwrap(),
        );
        app.click("Start");
        let quest = controller.game().unwrap();
        assert_eq!(
            (quest.company(), quest.peril()),
            (Some(Company::Reavers), 1)
        );
        app.assert_shows("Peril 1");
    });
}

#[test]
fn tab_goes_through_the_form_past_closed_companies() {
    window_test(|app| {
        app.open::<QuestControls>();
        app.activate("game.new");
        app.wait_for_layout();
        let has_passed = (0..25).any(|_| {
            app.keys("Tab");
            RootExt::focus(app.window()).is_some_and(|focus| focus.is::<gtk::Text>())
        });
        assert!(has_passed, "the game number was never reached");
    });
}
