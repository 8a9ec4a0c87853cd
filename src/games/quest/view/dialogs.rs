//! The form for a new quest, the review and the story.

use std::rc::Rc;

use adw::prelude::*;

use super::paint::token::{self, Rank};
use crate::games::heroes::rules::Character;
use crate::games::heroes::text::{figures_in_quest, weapon_in_quest};
use crate::games::quest::coach::Regret;
use crate::games::quest::model::QuestModel;
use crate::games::quest::rules::{HEROES, Level, Setup, ready_made_party};
use crate::games::quest::text::{board as words, names};
use crate::ui::dialogs::{Form, Problem};
use crate::ui::widgets::{Canvas, Prose};
use crate::ui::{Ui, ViewExt};

pub struct StartForm {
    best: adw::ActionRow,
    level: adw::ToggleGroup,
    guided: adw::SwitchRow,
    seats: [adw::ComboRow; HEROES],
    heroes: Rc<[Character]>,
}

impl StartForm {
    /// `heroes` are those to pick from, the usual party among them.
    pub fn new(form: &Form, heroes: Vec<Character>, usual: &Setup) -> Self {
        let (ui, heroes) = (Ui::load("quest/start"), Rc::<[Character]>::from(heroes));
        let (level, guided): (adw::ToggleGroup, adw::SwitchRow) =
            (ui.get("level"), ui.get("guided"));
        level.set_active(usual.level as u32);
        guided.set_active(usual.guided);
        let party = usual
            .party
            .clone()
            .unwrap_or_else(|| ready_made_party().into());
        let choices: gtk::StringList = heroes
            .iter()
            .map(|hero| [names::hero(hero), weapon_in_quest(&hero.weapon)].join(" · "))
            .collect();
        let seats = std::array::from_fn(|seat| {
            let row = hero_row(&heroes, &choices);
            row.set_selected(
                heroes
                    .iter()
                    .position(|hero| Some(hero) == party.get(seat))
                    .unwrap_or(seat) as u32,
            );
            ui.get::<adw::PreferencesGroup>("party").add(&row);
            row
        });
        form.append(&ui.get::<gtk::Widget>("options"));
        form.append(&ui.get::<gtk::Widget>("party"));
        Self {
            best: ui.get("best"),
            level,
            guided,
            seats,
            heroes,
        }
    }

    /// Keeps the score to beat under the chosen level.
    pub fn show_bests(&self, model: &QuestModel) {
        let show = glib::clone!(
            #[weak(rename_to = toggles)]
            self.level,
            #[weak]
            model,
            move |row: &adw::ActionRow| {
                if let Some(level) = Level::ALL.get(toggles.active() as usize) {
                    row.set_title(&model.bests().score_to_beat(*level));
                }
            }
        );
        let same = show.clone();
        self.best
            .watch(&self.level, &["active"], move |row, _| show(row));
        self.best.watch(model, &["bests"], move |row, _| same(row));
    }

    pub fn setup(&self) -> Result<Setup, Problem> {
        let [first, second, third] = self.seats.each_ref().map(|row| row.selected() as usize);
        if first == second || first == third || second == third {
            return Err(Problem::new(tr!("Pick three different heroes")));
        }
        Ok(Setup {
            level: Level::ALL[self.level.active() as usize],
            party: Some(
                [first, second, third]
                    .map(|hero| self.heroes[hero].clone())
                    .into(),
            ),
            single: false,
            guided: self.guided.is_active(),
        })
    }
}

fn hero_row(heroes: &Rc<[Character]>, choices: &gtk::StringList) -> adw::ComboRow {
    let row: adw::ComboRow = Ui::load("quest/hero-row").get("row");
    row.set_model(Some(choices));
    let (portrait, heroes) = (Canvas::decoration(), heroes.clone());
    portrait.set_size_request(40, 40);
    row.add_prefix(&portrait);
    portrait.watch(&row, &["selected"], move |portrait, row| {
        let Some(hero) = heroes.get(row.selected() as usize) else {
            return;
        };
        let avatar = hero.portrait();
        portrait.paint(move |cr, within, _| token::draw(cr, within, avatar, Rank::Hero));
        row.set_title(&names::hero(hero));
        row.set_subtitle(&names::explained(
            weapon_in_quest(&hero.weapon),
            figures_in_quest(hero),
        ));
    });
    row
}

pub fn show_story(parent: &impl IsA<gtk::Widget>, story: &str) {
    let (ui, prose) = (Ui::load("quest/story"), Prose::default());
    let dialog: adw::Dialog = ui.get("dialog");
    prose.add_text(story);
    ui.get::<adw::Bin>("story").set_child(Some(prose.widget()));
    prose.start_at_top_in(&dialog);
    dialog.present(Some(parent));
}

/// Lists the rounds in which Hint knew a cheaper turn, each with a button to try it again.
pub fn show_review(
    parent: &impl IsA<gtk::Widget>,
    regrets: Vec<Regret>,
    is_lost: bool,
    try_again: impl Fn(Regret) + 'static,
) {
    let (ui, try_again) = (Ui::load("quest/review"), Rc::new(try_again));
    let dialog: adw::Dialog = ui.get("dialog");
    ui.get::<gtk::Stack>("pages")
        .set_visible_child_name(match regrets.is_empty() {
            true if is_lost => "hopeless",
            true => "flawless",
            false => "rounds",
        });
    for regret in regrets {
        let row = adw::ActionRow::builder()
            .title(tr!("Round {round}", round = regret.start.round()))
            .subtitle(tr!(
                "Your turn cost: {paid}\nHint’s turn costs: {possible}",
                paid = words::losses(regret.paid),
                possible = words::losses(regret.possible)
            ))
            .build();
        let button = gtk::Button::builder()
            .label(trc!("quest review", "Try It"))
            .valign(gtk::Align::Center)
            // The row takes the focus and the Enter key for it.
            .focusable(false)
            .build();
        button.connect_clicked(glib::clone!(
            #[weak]
            dialog,
            #[strong]
            try_again,
            move |_| {
                dialog.force_close();
                try_again(regret.clone());
            }
        ));
        row.add_suffix(&button);
        row.set_activatable_widget(Some(&button));
        ui.get::<adw::PreferencesGroup>("rounds").add(&row);
    }
    dialog.present(Some(parent));
}
