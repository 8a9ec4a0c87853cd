//! Shows the table of the people who play together.

use adw::prelude::*;

use super::regulars::{Member, Regulars, Rivalry};
use crate::engine::Unit;
use crate::i18n::numbers::{NOTHING, decimal, whole};
use crate::i18n::translate::isolated;
use crate::ui::ViewExt;
use crate::ui::widgets::Prose;

/// Each person is a row that a screen reader says as a sentence.
pub fn add_to(prose: &Prose, regulars: &Regulars, unit: Unit) {
    let columns = [(); 4].map(|()| gtk::SizeGroup::new(gtk::SizeGroupMode::Horizontal));
    let [best, mean] = [trc!("column", "Best"), trc!("column", "Mean")]
        .map(|title| format!("{title}\n{}", unit.name()));
    let titles = line(
        "",
        [trc!("column", "Games"), trc!("column", "Wins"), best, mean],
        &columns,
    );
    titles.set_css_classes(&["caption", "dimmed"]);
    prose.add_widget(&titles, &tr!("Those who play together"));
    for member in &regulars.members {
        let best = member.best.map_or(NOTHING.to_owned(), whole);
        let figures = [
            whole(member.games),
            whole(member.wins),
            best,
            decimal(member.mean, 1),
        ];
        let row = prose.add_widget(
            &line(&member.name, figures, &columns),
            &sentence(member, unit),
        );
        row.add_css_class("ruled");
        row.set_css_class("chosen", member.is_chosen);
    }
    let rivalries = Vec::from_iter(regulars.rivalries.iter().map(rivalry));
    if !rivalries.is_empty() {
        prose.add_heading(&tr!("Who Beats Whom"), "caption-heading");
        prose.add_text(&rivalries.join("\n"));
    }
}

fn line(name: &str, figures: [String; 4], columns: &[gtk::SizeGroup; 4]) -> gtk::Box {
    let label = |text: &str| {
        gtk::Label::builder()
            .label(text)
            .accessible_role(gtk::AccessibleRole::Presentation)
    };
    let line = gtk::Box::new(gtk::Orientation::Horizontal, 8);
    let name = label(name)
        .xalign(0.0)
        .hexpand(true)
        .css_classes(["heading"]);
    line.append(
        &name
            .wrap(true)
            .wrap_mode(gtk::pango::WrapMode::WordChar)
            .build(),
    );
    for (figure, column) in figures.iter().zip(columns) {
        let cell = label(figure)
            .xalign(1.0)
            .yalign(0.0)
            .justify(gtk::Justification::Right);
        let cell = cell.css_classes(["numeric", "cell"]).build();
        column.add_widget(&cell);
        line.append(&cell);
    }
    line
}

fn sentence(member: &Member, unit: Unit) -> String {
    tr!(
        // Translators: as in "Ada: 5 games, 2 wins. Best: 80 points. Mean: 61.2 points."
        "{name}: {games}, {wins}. Best: {best}. Mean: {mean}.",
        name = isolated(&member.name),
        games = trn!("{n} game", "{n} games", member.games),
        wins = trn!("{n} win", "{n} wins", member.wins),
        best = member
            .best
            .map_or(NOTHING.to_owned(), |best| unit.amount(best)),
        mean = unit.mean(member.mean)
    )
}

fn rivalry(
    Rivalry {
        names,
        times: [won, lost],
    }: &Rivalry,
) -> String {
    let [first, second] = names.each_ref().map(|name| isolated(name));
    match won == lost {
        // Translators: in how many games each of two people finished above the other.
        true => tr!(
            "{first} and {second} are level, {won} to {lost}.",
            first = first,
            second = second,
            won = won,
            lost = lost
        ),
        false => tr!(
            "{first} beats {second}, {won} to {lost}.",
            first = first,
            second = second,
            won = won,
            lost = lost
        ),
    }
}
