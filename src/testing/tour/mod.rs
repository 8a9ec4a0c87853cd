//! A tour of every page and dialog, in one variant of size, style and language. It looks for text
//! that is clipped or untranslated and for controls without a name, and can take pictures.
//!
//! A variant holds for the whole process, so `build-aux/tour.sh` runs this test once for each.

mod clipping;
mod scenes;
mod screen_reader;
pub mod variant;

use std::cell::RefCell;
use std::process::Command;
use std::time::Duration;

use adw::prelude::*;

use self::variant::Variant;
use super::app::{TestApp, window_test};

#[test]
#[ignore = "build-aux/tour.sh runs it"]
fn every_page_and_dialog_is_whole_named_and_translated() {
    let Some(variant) = Variant::chosen() else {
        return;
    };
    window_test(move |app| {
        variant.apply(app);
        let (faults, number) = (RefCell::new(Vec::new()), std::cell::Cell::new(0));
        scenes::visit_all(app, &|app, scene| {
            app.wait_for_layout();
            let found = inspect(app, &variant).into_iter();
            faults
                .borrow_mut()
                .extend(found.map(|fault| format!("{scene}: {fault}")));
            number.update(|number| number + 1);
            if let Ok(folder) = std::env::var("PARLOR_TOUR_PICTURES") {
                take_picture(app, &format!("{folder}/{:03}-{scene}.png", number.get()));
            }
        });
        assert!(faults.borrow().is_empty(), "{}", faults.borrow().join("\n"));
    });
}

fn inspect(app: &TestApp, variant: &Variant) -> Vec<String> {
    let (mut faults, mut texts) = (clipping::faults(app), app.texts());
    if variant.has("screen-reader") {
        let nodes = RefCell::new(Vec::new());
        app.wait_until("the window is on the accessibility bus", || {
            nodes.replace(screen_reader::read_window());
            !nodes.borrow().is_empty()
        });
        for node in nodes.take() {
            if node.lacks_a_name() {
                faults.push(format!("unnamed: {}", node.path));
            }
            if node.name.contains('_') {
                faults.push(format!("an access key's mark is spoken: {}", node.path));
            }
            texts.push(node.name);
        }
    }
    if variant.language() == Some("pseudo") {
        let untranslated = texts.iter().filter(|text| is_untranslated(text));
        faults.extend(untranslated.map(|text| format!("untranslated: {text:?}")));
    }
    faults.sort();
    faults.dedup();
    faults
}

/// Whether it has words outside the pseudo-locale's brackets that are not among those which
/// rightly stay as they are.
fn is_untranslated(text: &str) -> bool {
    let mut depth = 0;
    let outside = text.chars().filter(|letter| {
        depth += i32::from(*letter == '⟦') - i32::from(*letter == '⟧');
        depth == 0
    });
    let outside: String = outside.collect();
    let mut words = outside.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| word.len() > 1 && !is_foreign(word))
}

fn is_foreign(word: &str) -> bool {
    let lines = include_str!("foreign-words.txt").lines();
    let mut known = lines
        .filter(|line| !line.starts_with('#'))
        .flat_map(str::split_whitespace);
    known.any(|known| known == word)
}

fn take_picture(app: &TestApp, path: &str) {
    app.wait(Duration::from_millis(100));
    let surface = app.window().surface().unwrap();
    let [width, height] =
        [surface.width(), surface.height()].map(|side| side * surface.scale_factor());
    WidgetExt::display(app.window()).sync();
    let crop = format!("{width}x{height}+0+0");
    let arguments = [
        "-silent", "-window", "root", "-crop", &crop, "+repage", path,
    ];
    assert!(
        Command::new("import")
            .args(arguments)
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn only_words_outside_the_brackets_count_as_untranslated() {
    assert!(!is_untranslated("⟦Hit ⟦Goblin⟧ for 7⟧, 12 × 3"));
    assert!(is_untranslated("⟦Hit⟧ Goblin"));
}
