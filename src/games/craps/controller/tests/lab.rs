use super::*;
use crate::games::craps::controller::lab::{Lab, actions};

const UNITS: &str = "Units, Like 1 or 2 2 0";

fn open_lab(app: &TestApp) -> Rc<Lab> {
    app.open::<CrapsControls>();
    app.activate("app.craps-lab");
    app.wait_until("first results show", || app.shows("An hour costs"));
    app.activate("game.experiment");
    show_limits(app);
    app.fill("Sessions", "50");
    app.click("Run");
    wait_for_results(app);
    (app.shell.controller("craps-lab") as Rc<dyn std::any::Any>)
        .downcast()
        .unwrap()
}

fn show_limits(app: &TestApp) {
    app.wait_for_layout();
    app.widgets::<adw::ExpanderRow>()[0].set_expanded(true);
    app.wait_until("the rows show", || app.shows("Rolls an Hour"));
}

fn wait_for_results(app: &TestApp) {
    app.wait_until("the run is over", || {
        app.shows("50 sessions of each system") && app.enabled(&["game.cancel"]).is_empty()
    });
}

fn chosen(lab: &Lab) -> Vec<String> {
    lab.model.played().iter().map(|card| card.key()).collect()
}

#[test]
fn the_lab_starts_from_the_players_table_and_answers_for_four_systems() {
    window_test(|app| {
        let controller = app.open::<CrapsControls>();
        controller.replace(Some(record(
            r#"{"table":"casino","bank":500,"house":{"minimum":15}}"#,
            &[],
        )));
        let lab = open_lab(app);
        assert_eq!(chosen(&lab), ["iron-cross", "pass-odds"]);
        app.assert_shows("No system beats the house edge");
        app.assert_shows("Bank 500 · 2 hours (200 rolls) · Unit 15 · Minimum 15");
        app.activate("game.experiment");
        app.fill("Hours at the Table", "soon");
        app.click("Run");
        app.assert_shows("Hours at the Table: That is not a number");
        app.fill("Hours at the Table", "2,5");
        show_limits(app);
        app.fill("Rolls an Hour", "80");
        app.click("Run");
        app.assert_shows("2 hours 30 minutes (200 rolls)");
        for key in ["inside", "martingale"] {
            app.activate_with("game.choose", key);
        }
        wait_for_results(app);
        for card in lab.model.played() {
            let report = card.report();
            let answers = [
                "An hour costs",
                "100 rolls cost",
                "The bank lasts",
                "nine sessions in ten",
                "500 ahead",
            ];
            assert!(answers.iter().all(|part| report.contains(part)), "{report}");
        }
        app.assert_all_named();
        app.activate_with("game.choose", "hammer-lock");
        app.assert_shows("Four systems are chosen already");

        let before = chosen(&lab);
        app.activate_with("game.edit", "paroli");
        app.click("Save");
        app.wait_until("it says why", || app.shows("take out one of the four"));
        assert_eq!(chosen(&lab), before);
        app.restart();
        app.activate("app.craps-lab");
        app.assert_shows("2 hours 30 minutes (200 rolls)");
    });
}

#[test]
fn a_system_is_built_kept_imported_and_deleted() {
    window_test(|app| {
        let lab = open_lab(app);
        app.activate("game.new-system");
        app.fill("Name", "<Mine>");
        app.fill(UNITS, "1, x");
        app.click("Save");
        app.assert_shows("That is not a number");
        app.fill(UNITS, "2");
        app.assert_all_named();
        app.click("Save");
        wait_for_results(app);
        let saved = app.folder().join("parlor/systems/system-1.json");
        let import = |path| {
            glib::MainContext::default().block_on(actions::import(&lab, gio::File::for_path(path)))
        };
        import(saved.clone());
        assert_eq!(
            (lab.model.systems().n_items(), lab.model.results().n_items()),
            (16, 4)
        );
        app.activate_with("game.delete", "system-1.json");
        app.click("Delete");
        assert!(!saved.exists());
        let bad = app.folder().join("bad.json");
        std::fs::write(
            &bad,
            r#"{"parlor-system":1,"name":"B","rules":[{"bet":"pas","amount":1}]}"#,
        )
        .unwrap();
        import(bad);
        app.wait_until("it says why", || {
            app.shows("Rule 1: There is no bet called “pas”")
        });
    });
}

#[test]
fn a_system_is_followed_at_the_table_roll_by_roll_and_by_itself() {
    window_test(|app| {
        open_lab(app);
        app.activate_with("game.follow", "martingale");
        app.click("Follow");
        let controller = app.open::<CrapsControls>();
        for stake in ["10", "20", "40"] {
            assert_eq!(controller.model.bet(), stake);
            controller.play(Move::Roll { dice: Some([1, 1]) });
            app.settle();
        }
        app.activate("game.automatic");
        app.wait_until("it rolls by itself", || controller.model.ledger().rolls > 4);
        app.activate("game.stop-coaching");
        assert!(!controller.model.following());
    });
}

#[test]
fn a_rule_reads_as_sentences_that_follow_its_choices() {
    window_test(|app| {
        open_lab(app);
        app.activate("game.new-system");
        let choose = |title: &str, place| {
            let mut rows = app.widgets::<adw::ComboRow>().into_iter();
            rows.find(|row| row.title() == title)
                .unwrap()
                .set_selected(place);
        };
        choose("How the Amount Changes", 2);
        app.assert_shows("Add a unit after each loss on Pass.");
        choose("How the Amount Changes", 0);
        choose("Bet to Keep on the Table", 2);
        app.fill(UNITS, "5 5 2");
        app.fill("Chips in a Unit", "5");
        choose("Skip It While Other Bets Are Up", 2);
        app.assert_shows("Start with 5 units each (110 chips in all) on Inside.");
        app.assert_shows(
            "After 2 wins on every Place bet: 2 units each (44 chips in all). Start over after a seven-out. Only while there is a point. Not while at least 2 Come bets are up.",
        );
        app.click("Save");
        app.assert_shows("Unit 5");
        app.assert_shows("Up to 110 chips in the first round");
    });
}

#[test]
fn the_rules_of_the_lab_have_pictures() {
    window_test(|app| {
        open_lab(app);
        app.activate("app.rules");
        app.assert_shows("The first chart, for a made-up system");
        assert_eq!(app.widgets::<crate::ui::widgets::Felt>().len(), 3);
        app.assert_all_named();
    });
}

pub(super) fn keep_system(app: &TestApp, file: &str, rules: &str) {
    let folder = app.folder().join("parlor/systems");
    std::fs::create_dir_all(&folder).unwrap();
    let text = format!(r#"{{"parlor-system":1,"name":"Mine","rules":[{rules}]}}"#);
    std::fs::write(folder.join(file), text).unwrap();
}

#[test]
fn a_system_that_could_never_bet_is_refused_beside_the_others_and_at_the_table() {
    window_test(|app| {
        keep_system(app, "odds.json", r#"{"bet":"pass-odds","amount":"full"}"#);
        open_lab(app);
        app.activate_with("game.choose", "odds.json");
        wait_for_results(app);
        app.assert_shows("could never bet at this table. Pass Odds: Odds need a bet on Pass");
        app.activate_with("game.follow", "odds.json");
        app.click("Follow");
        app.assert_shows("could never bet at this table");
        app.close_dialog();
        assert!(!app.open::<CrapsControls>().model.following());
    });
}

#[test]
fn following_ends_when_the_bank_covers_no_bet_of_the_system() {
    window_test(|app| {
        keep_system(app, "big.json", r#"{"bet":"pass","amount":60}"#);
        let controller = app.open::<CrapsControls>();
        controller.replace(Some(record(
            r#"{"table":"casino","bank":1000}"#,
            &[r#"{"do":"bet","on":"field","amount":11}"#],
        )));
        app.activate_with("game.follow-system", "big.json");
        app.click("Follow");
        app.assert_shows("To begin: 600 on Pass.");
        controller.play(Move::Roll { dice: Some([1, 1]) });
        app.settle();
        app.assert_shows("does not cover the system’s smallest bet, 600 chips");
        assert!(!controller.model.following());
    });
}

#[test]
fn the_results_are_heard_at_the_end_of_a_run_and_on_request() {
    window_test(|app| {
        let lab = open_lab(app);
        let standing = app.hear("f");
        assert!(
            standing.starts_with("Pass With Odds. An hour costs "),
            "{standing}"
        );
        assert!(standing.contains("Iron Cross. An hour") && standing.contains("Bank 1000."));
        app.activate_with("game.choose", "iron-cross");
        wait_for_results(app);
        let results = app.hear("F3");
        assert!(
            results.starts_with("Pass With Odds. An hour costs "),
            "{results}"
        );
        assert!(results.ends_with("50 sessions of each system, all on the same dice."));
        assert!(!lab.model.running());
    });
}

#[test]
fn a_hidden_sidebar_survives_a_sudden_narrow_window() {
    window_test(|app| {
        let lab = open_lab(app);
        app.resize(1600, 800);
        app.activate("game.panel");
        app.wait(std::time::Duration::from_millis(600));
        app.resize(370, 610);
        app.activate("game.panel");
        assert!(lab.model.page_state().panel_shown());
        app.wait_until("the systems show", || {
            app.shows("Choose Up to Four Systems")
        });
    });
}
