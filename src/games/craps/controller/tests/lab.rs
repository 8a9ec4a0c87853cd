use super::*;
use crate::games::craps::controller::lab::{Lab, actions};

fn open_lab(app: &TestApp) -> Rc<Lab> {
    app.open::<CrapsControls>();
    app.click("Strategy Lab");
    app.wait_until("first results show", || {
        app.shows("The middle session ends")
    });
    app.activate("game.experiment");
    app.fill("Sessions", "50");
    app.click("Run");
    wait_for_results(app);
    (app.shell.controller("craps-lab") as Rc<dyn std::any::Any>)
        .downcast()
        .unwrap()
}

fn wait_for_results(app: &TestApp) {
    app.wait_until("the run is over", || {
        app.shows("50 sessions of each system")
    });
}

#[test]
fn the_lab_opens_on_the_iron_cross_against_pass_and_takes_four_systems() {
    window_test(|app| {
        let lab = open_lab(app);
        assert_eq!(lab.model.results().n_items(), 2);
        app.assert_shows("No system beats the house edge");
        for key in ["inside", "martingale"] {
            app.activate_with("game.choose", key);
        }
        wait_for_results(app);
        app.assert_all_named();
        app.activate_with("game.choose", "hammer-lock");
        app.assert_shows("Four systems are chosen already");
        assert_eq!(lab.model.results().n_items(), 4);
    });
}

#[test]
fn a_system_is_built_kept_imported_and_deleted() {
    window_test(|app| {
        let lab = open_lab(app);
        app.activate("game.new-system");
        app.fill("Name", "<Mine>");
        app.fill("Amount in Units", "1, 3");
        app.assert_shows("Keep 1, 3 units on Pass");
        app.click("Save");
        app.assert_shows("Rule 1: There are several amounts");
        app.fill("Amount in Units", "2");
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
            (12, 4)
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
        app.fill("Units in Order, Like 1 2 4", "1 2");
        choose("Skip It While Other Bets Are Up", 2);
        app.assert_shows("Keep 1, 2 units on Pass, one amount after the other.");
        app.assert_shows(
            "Not while at least 2 Come bets are up. Go to the next amount after each loss on Pass.",
        );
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

fn keep_system(app: &TestApp, file: &str, rules: &str) {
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
        app.assert_shows("You took 11 chips back from Field · You put 600 chips on Pass");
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
            standing.starts_with("Pass With Odds. 100 rolls cost "),
            "{standing}"
        );
        assert!(standing.contains("Iron Cross. 100 rolls") && standing.contains("Bank 1000."));
        app.activate_with("game.choose", "iron-cross");
        wait_for_results(app);
        let results = app.hear("F3");
        assert!(
            results.starts_with("Pass With Odds. 100 rolls cost "),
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
