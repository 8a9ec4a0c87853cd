mod pointer;
mod second_edition;
mod trials;

use adw::prelude::*;

use super::*;
use crate::engine::{AnyRecord, Described, Game, Marks, Record};
use crate::games::quest::coach;
use crate::games::quest::model::{Panel, Screen};
use crate::games::quest::rules::{Deed, Level, Move, Phase, Setup, Square};
use crate::i18n::numbers::whole;
use crate::testing::app::{TestApp, window_test};
use crate::ui::DailyControls;

const FIXTURE: &str = include_str!("../../../../../tests/fixtures/v2/quest.parlor");

fn open_single(app: &TestApp) -> Rc<Controller> {
    let controller = app.open::<QuestControls>();
    controller.replace(
        Record::new(
            3,
            Setup {
                single: true,
                ..Setup::default()
            },
        )
        .ok(),
    );
    app.settle();
    controller
}

fn fixture_until(is_there: impl Fn(&Quest) -> bool) -> Record<Quest> {
    until(FIXTURE, is_there)
}

/// A record, up to the first move after which the quest passes the test.
fn until(text: &str, is_there: impl Fn(&Quest) -> bool) -> Record<Quest> {
    let mut record = crate::games::load(text.as_bytes())
        .unwrap()
        .record
        .downcast::<Quest>()
        .unwrap();
    let count = (0..)
        .find(|count| is_there(&record.game_after(*count)))
        .unwrap();
    record.truncate(count);
    record
}

fn perform(app: &TestApp, Deed { hero, verb, at }: Deed) {
    app.activate_with("game.hero", hero as u32);
    app.activate(["game.move", "game.attack", "game.disarm", "game.skill"][verb as usize]);
    app.activate_with("game.square", at.index() as u32);
}

fn end_turn(app: &TestApp) {
    app.activate("game.end-turn");
    if app.window().visible_dialog().is_some() {
        app.click("End Turn");
    }
}

fn awaited_hint(app: &TestApp, controller: &Controller) -> Move {
    app.wait_until("the hint is there", || {
        controller.model.board().advice().is_some()
    });
    controller.model.board().advice().unwrap()
}

#[test]
fn the_first_quest_opens_with_a_guided_fight_that_space_plays() {
    window_test(|app| {
        let controller = app.open::<QuestControls>();
        app.click("Begin the Quest");
        app.assert_shows("End Turn now costs 2 supplies");
        app.assert_all_named();
        app.activate_with("game.square", Square::new(0, 4).index() as u32);
        app.assert_shows("Follow the guide");
        app.keys("space space space space");
        app.assert_shows("End Turn now costs nothing");
        app.keys("space space space space space");
        app.assert_shows("Round 3 of 3");
        app.click("Skip");
        app.assert_shows("Fight 1 of 6");
        assert!(!controller.is(Quest::is_guided) && !app.shows("Your turn"));
    });
}

#[test]
fn the_guided_fight_ends_with_a_result_and_waits_for_the_player() {
    window_test(|app| {
        let controller = app.open::<QuestControls>();
        app.click("Begin the Quest");
        while let Some(mv) = controller.game().unwrap().scripted_move() {
            controller.play(mv);
            app.settle();
        }
        end_turn(app);
        app.assert_shows("The guided fight is won");
        app.assert_shows("You lost 3 supplies");
        app.assert_shows("Round 3 of 3");
        app.assert_all_named();
        assert!(controller.is(|quest| *quest.phase() == Phase::Map));
        app.keys("space");
        app.assert_shows("Fight 1 of 6");
        assert_eq!(controller.model.board().supplies(), "7 of 7 supplies");
        assert!(!app.is_enabled("game.begin", None));
    });
}

#[test]
fn the_best_quest_shows_at_the_ending_and_in_the_form() {
    window_test(|app| {
        let controller = app.open::<QuestControls>();
        let won = fixture_until(Quest::is_over);
        let mut lost = Record::<Quest>::new(1, won.setup().clone()).unwrap();
        while !lost.game().is_over() {
            let quest = lost.game();
            let mv = match quest.phase() {
                Phase::Party => Move::END_TURN,
                _ => quest.legal_moves().remove(0),
            };
            lost.play(mv).unwrap();
        }
        let [low, high] = [&lost, &won].map(|record| whole(record.game().score()));
        let ends_with = |record: &Record<Quest>, ranking: &str| {
            controller.replace(Some(record.clone()));
            app.wait_until(ranking, || app.shows(ranking));
        };
        ends_with(&lost, "That is your score to beat");
        let mut hinted = won.clone();
        hinted.set_marks(Marks {
            hinted: true,
            ..Marks::default()
        });
        ends_with(&hinted, "A quest with hints sets no best");
        ends_with(&won, &format!("A new best! The old one was {low}."));
        let best = format!("Your best on this level is {high}.");
        ends_with(&lost, &best);

        controller.start(won.setup().clone());
        app.settle();
        assert!(!app.shows(&best));
        app.activate("game.new");
        app.assert_shows(&best);
        app.widgets::<adw::ToggleGroup>()[0].set_active(Level::Hard as u32);
        app.assert_shows("no score to beat on this level yet");
    });
}

#[test]
fn a_fight_is_played_to_its_ending_by_keyboard_alone() {
    window_test(|app| {
        let controller = open_single(app);
        let standing = controller.game().unwrap().standing();
        assert_eq!(standing, "Round 1 of 5 · 7 supplies");
        while !controller.is(Quest::is_over) {
            app.keys("ctrl+h");
            let hint = awaited_hint(app, &controller);
            app.assert_shows("The whole plan ");
            if hint == Move::END_TURN {
                app.keys("ctrl+Return");
                if app.window().visible_dialog().is_some() {
                    app.keys("Return");
                }
            } else {
                app.keys("space");
            }
        }
        let quest = controller.game().unwrap();
        app.assert_shows("The fight is won");
        app.assert_shows(&format!(
            "{} supplies and {} hit points kept",
            quest.fight().supplies(),
            quest.fight().party_hp()
        ));
        assert!(quest.standing().ends_with("hit points kept") && !quest.standing().contains("won"));
        assert_eq!(quest.scores()[0].value, i64::from(quest.score()));
    });
}

#[test]
fn keys_go_through_threats_and_heroes_and_squares_say_what_will_hit_them() {
    window_test(|app| {
        let controller = open_single(app);
        let (board, fight) = (
            controller.model.board(),
            *controller.game().unwrap().fight(),
        );
        for who in fight.non_heroes() {
            app.keys("t");
            let at = fight.creature(who).at.unwrap();
            assert_eq!(board.pointed(), Some(at));
            assert!(board.square_names()[at.index()].contains(&format!("Attack {}, for", who - 2)));
        }
        for hero in [0, 1, 2, 0] {
            app.keys("h");
            assert_eq!(
                (board.selected(), board.pointed()),
                (hero, fight.creature(hero).at)
            );
        }
        let raided = fight
            .forecast()
            .attacks()
            .find_map(|attack| (attack.struck & fight.terrain().wagons).next());
        let wagon = &board.square_names()[raided.unwrap().index()];
        assert!(wagon.contains("Wagon. Threatened by") && wagon.ends_with("for 1 supply."));
        app.keys("space");
        app.assert_shows("Sir Aldous · Longsword · Damage 2 · Steps 4 · 1 disarm left");
        app.keys("n");
        app.assert_shows("If you choose this square: Sir Aldous moves");
        app.assert_shows("End Turn would then cost");
        let to = board.pointed();
        app.keys("space");
        assert!(controller.is(|quest| *quest.fight() != fight && to.is_some()));
        app.keys("ctrl+z");
        assert!(controller.is(|quest| *quest.fight() == fight));
    });
}

#[test]
fn end_turn_asks_before_idling_or_losing_and_the_review_lets_a_round_be_tried() {
    window_test(|app| {
        let controller = open_single(app);
        let mut questions = Vec::new();
        while !controller.is(Quest::is_over) {
            app.activate("game.end-turn");
            questions.push(app.shows("Lose the Fight?"));
            assert!(
                app.shows("Heroes who could still lower that cost") || app.shows("Lose the Fight?")
            );
            app.click("End Turn");
        }
        assert_eq!(
            (questions.pop(), questions.contains(&true)),
            (Some(true), false)
        );
        app.assert_shows("The fight is lost");
        app.assert_shows("The supplies ran out.");
        let lost = controller.game();
        app.activate("game.review");
        app.wait_until("the review is open", || app.shows("and Hint’s costs"));
        app.assert_all_named();
        ActionRowExt::activate(&app.widgets::<adw::ActionRow>()[1]);
        let trial = app.trials::<QuestControls>();
        app.assert_shows("Find one that costs");
        for deed in coach::best_turn(trial.game().unwrap().fight()) {
            perform(app, deed);
        }
        end_turn(app);
        app.assert_shows("You found it");
        app.activate("game.leave-trial");
        assert_eq!(
            (controller.model.panel(), controller.game()),
            (Panel::Ending, lost)
        );
    });
}

#[test]
fn rewards_and_roads_are_chosen_and_the_end_shows_the_journey() {
    window_test(|app| {
        let controller = app.open::<QuestControls>();
        controller.replace(Some(fixture_until(|quest| {
            matches!(quest.phase(), Phase::ChooseReward(_))
        })));
        app.settle();
        app.assert_shows("Choose a Reward");
        app.assert_all_named();
        app.assert_shows("The fight is won: ");
        app.assert_shows("its gift is already yours. Heartstone");
        app.keys("Return space");
        app.assert_shows("Choose a Reward");
        app.keys("Tab Tab Tab space");
        app.assert_shows("Choose a Road");
        app.assert_shows("The party receives: ");
        app.assert_shows("Prize: Torch for Orrin.");
        app.activate("game.hint");
        app.wait_until("the hint is there", || app.shows("Hint: "));
        app.keys("space");
        app.assert_shows("Fight 2 of 6");
        assert_eq!(controller.model.screen(), Screen::Fight);

        controller.replace(Some(fixture_until(Quest::is_over)));
        app.settle();
        app.assert_shows("The wagons are home");
        app.assert_shows("6 fights won");
        app.assert_all_named();
        app.activate("game.story");
        app.wait_until("the board is back", || !app.shows("6 fights won"));
        app.activate("game.new");
        app.widgets::<gtk::CheckButton>()
            .last()
            .unwrap()
            .set_active(true);
        app.widgets::<adw::ToggleGroup>()[0].set_active(2);
        app.widgets::<adw::ComboRow>()[0].set_selected(1);
        app.click("Start");
        app.assert_shows("Pick three different heroes");
        app.widgets::<adw::ComboRow>()[0].set_selected(6);
        app.click("Start");
        let quest = controller.game().unwrap();
        assert_eq!(
            (
                quest.level(),
                quest.is_guided(),
                quest.party()[0].name.as_str()
            ),
            (Level::Hard, false, "Linnet")
        );
    });
}

#[test]
fn hint_admits_that_a_round_cannot_be_saved() {
    window_test(|app| {
        let controller = open_single(app);
        while controller.is(|quest| !quest.fight().forecast().cost().loses_quest) {
            end_turn(app);
        }
        // The heroes spend their actions on nothing, or walk to where they can do nothing.
        while let Some(quest) = controller
            .game()
            .filter(|quest| !coach::prospect(quest).cost.loses_quest)
        {
            let fight = quest.fight();
            let is_useless = |deed: &Deed| {
                let after = fight.preview(*deed).after;
                !after.is_lost() && after.forecast().cost().loses_quest
            };
            controller.play(fight.deeds().find(is_useless).unwrap().into());
            app.settle();
        }
        app.activate("game.hint");
        app.wait_until("the hint is there", || {
            app.shows("no way to save this round")
        });
        assert_eq!(controller.model.board().advice(), None);
    });
}

#[test]
fn end_turn_cuts_a_heros_animation_short_but_not_the_monsters() {
    window_test(|app| {
        let controller = open_single(app);
        let mut plan = coach::best_turn(controller.game().unwrap().fight());
        let last = plan.pop().unwrap();
        plan.into_iter().for_each(|deed| perform(app, deed));
        app.set_speed("relaxed");
        controller.play(last.into());
        assert!(controller.page_state.busy());
        app.activate_slowly("game.end-turn", None);
        assert!(controller.is(|quest| *quest.phase() != Phase::Party));
        assert!(controller.page_state.busy() && !app.is_enabled("game.end-turn", None));
    });
}

#[test]
fn a_past_fight_tells_its_losses_and_why_it_was_lost() {
    let mut record = Record::<Quest>::new(3, QuestControls::daily_setup(3)).unwrap();
    let mut events = Vec::new();
    while !record.game().is_over() {
        let mv = record.game().forced_move().unwrap_or(Move::END_TURN);
        events = record.play(mv).unwrap();
        if *record.game().phase() == Phase::Monsters && record.game().fight().round() == 1 {
            let caption = record.game().caption(&events).unwrap();
            assert!(caption.contains("loses a supply") && !caption.contains("attacks"));
        }
    }
    let last = record.game().caption(&events).unwrap();
    assert!(last.starts_with("The supplies ran out. The fight is lost"));
}

#[test]
fn an_action_is_told_briefly_and_a_turn_begins_with_its_cost() {
    window_test(|app| {
        app.open::<QuestControls>();
        app.click("Begin the Quest");
        app.keys("space");
        let blow = app.hear("space");
        assert!(blow.starts_with(
            "Cellar Rat takes 2 damage. Cellar Rat is out. End Turn now costs 1 supply."
        ));
        app.keys("space space");
        assert!(app.hear("space").starts_with("That cost nothing."));
        assert!(app.hear("f").contains("Round 2 of 3. 7 supplies."));
    });
}

#[test]
fn hint_and_space_play_a_whole_turn_and_end_it() {
    window_test(|app| {
        app.open::<QuestControls>();
        app.click("Begin the Quest");
        app.activate("game.skip-lesson");
        for _ in 0..6 {
            if app.hear("ctrl+h").starts_with("Hint: End the turn") {
                break;
            }
            app.hear("space");
        }
        assert!(app.hear("ctrl+h").starts_with("Hint: End the turn"));
        assert_eq!(app.focused(), "End Turn");
    });
}
