//! The form for a new quest, which is also the page of the companies, their feats and their bests.

use std::rc::Rc;

use adw::prelude::*;

use super::paint::pictures;
use super::paint::token::{self, Rank};
use crate::games::heroes::rules::Character;
use crate::games::heroes::text::{figures_in_quest, weapon_in_quest};
use crate::games::quest::model::QuestModel;
use crate::games::quest::rules::{Company, HEROES, Laurels, Level, Setup, ready_made_party};
use crate::games::quest::text::{laurels as words, names};
use crate::ui::dialogs::{Form, Problem};
use crate::ui::widgets::Canvas;
use crate::ui::{Ui, ViewExt};

pub struct StartForm {
    model: QuestModel,
    level: adw::ToggleGroup,
    peril: adw::ComboRow,
    guided: adw::SwitchRow,
    companies: [gtk::CheckButton; Company::ALL.len()],
    seats: [adw::ComboRow; HEROES],
    heroes: Rc<[Character]>,
}

impl StartForm {
    /// `heroes` are those to pick a party from, the usual party among them.
    pub fn new(form: &Form, model: &QuestModel, heroes: Vec<Character>, usual: Setup) -> Self {
        let (ui, heroes) = (Ui::load("quest/start"), Rc::<[Character]>::from(heroes));
        let (group, own): (adw::PreferencesGroup, gtk::CheckButton) =
            (ui.get("companies"), ui.get("own"));
        own.set_active(true);
        let companies =
            Company::ALL.map(|company| add_company(&group, &own, company, model, &usual));
        group.add(&ui.get::<adw::ActionRow>("own_row"));
        let fields = Self {
            model: model.clone(),
            level: ui.get("level"),
            peril: ui.get("peril"),
            guided: ui.get("guided"),
            companies,
            seats: add_seats(&ui.get("party"), &heroes, &usual),
            heroes,
        };
        fields.level.set_active(usual.level as u32);
        fields.guided.set_active(usual.guided);
        fields.follow_level(&ui.get("best"));
        fields.offer_perils(usual.peril);
        for group in ["options", "companies", "party"] {
            form.append(&ui.get::<gtk::Widget>(group));
        }
        fields
    }

    /// Keeps the score to beat under the chosen level, and the perils to Normal.
    fn follow_level(&self, best: &adw::ActionRow) {
        let show = glib::clone!(
            #[weak(rename_to = toggles)]
            self.level,
            #[weak(rename_to = model)]
            self.model,
            move |row: &adw::ActionRow| {
                if let Some(level) = Level::ALL.get(toggles.active() as usize) {
                    row.set_title(&words::score_to_beat(&model.laurels().0, *level));
                }
            }
        );
        let same = show.clone();
        best.watch(&self.level, &["active"], move |row, _| show(row));
        best.watch(&self.model, &["laurels"], move |row, _| same(row));
        self.peril.watch(&self.level, &["active"], |row, toggles| {
            row.set_visible(toggles.active() == Level::Normal as u32);
        });
    }

    fn offer_perils(&self, usual: u8) {
        let describe = |row: &adw::ComboRow| {
            let is_open = row.model().is_some_and(|perils| perils.n_items() > 1);
            row.set_subtitle(&match row.selected() {
                0 | gtk::INVALID_LIST_POSITION if is_open => {
                    tr!("Each peril adds a rule, and a win opens the next")
                }
                0 | gtk::INVALID_LIST_POSITION => tr!("A win on Normal opens the first of eight"),
                peril => words::peril_rules(peril as u8),
            });
        };
        show_choice_whole(&self.peril);
        self.peril.connect_selected_notify(describe);
        self.peril
            .watch(&self.model, &["laurels"], move |row, model| {
                let open = model.laurels().0.open_peril();
                let perils = [trc!("peril", "None")]
                    .into_iter()
                    .chain((1..=open).map(words::peril_number));
                Form::offer(row, perils, usual.min(open).into());
                describe(row);
            });
    }

    pub fn setup(&self) -> Result<Setup, Problem> {
        let level = Level::ALL[self.level.active() as usize];
        let mut chosen = Company::ALL.into_iter().zip(&self.companies);
        let company = chosen.find_map(|(company, check)| check.is_active().then_some(company));
        let seats @ [first, second, third] =
            self.seats.each_ref().map(|row| row.selected() as usize);
        if company.is_none() && (first == second || first == third || second == third) {
            return Err(Problem::new(tr!("Pick three different heroes")));
        }
        Ok(self.model.laurels().0.within_reach(Setup {
            level,
            peril: if level == Level::Normal {
                self.peril.selected() as u8
            } else {
                0
            },
            company,
            party: company
                .is_none()
                .then(|| seats.map(|hero| self.heroes[hero].clone()).into()),
            guided: self.guided.is_active(),
            ..Setup::latest()
        }))
    }
}

/// A closed company has a lock in place of its button, and can still be read by keyboard.
fn add_company(
    group: &adw::PreferencesGroup,
    own: &gtk::CheckButton,
    company: Company,
    model: &QuestModel,
    usual: &Setup,
) -> gtk::CheckButton {
    let ui = Ui::load("quest/company-row");
    let (row, check): (adw::ActionRow, gtk::CheckButton) = (ui.get("row"), ui.get("check"));
    let (picture, usual) = (ui.get::<Canvas>("picture"), usual.clone());
    check.set_group(Some(own));
    row.set_title(&words::company(company));
    group.add(&row);
    let show = glib::clone!(
        #[weak]
        check,
        #[weak]
        picture,
        move |row: &adw::ActionRow, laurels: Laurels| {
            let is_open = laurels.has_opened(company);
            row.set_subtitle(&[words::way(company), words::standing(&laurels, company)].join("\n"));
            row.set_activatable_widget(is_open.then_some(&check));
            row.set_activatable(is_open);
            check.set_visible(is_open);
            if laurels.within_reach(usual.clone()).company == Some(company) {
                check.set_active(true);
            }
            picture
                .paint(move |cr, within, _| pictures::draw_company(cr, within, company, is_open));
        }
    );
    row.watch(model, &["laurels"], move |row, model| {
        show(row, model.laurels().0)
    });
    check
}

fn add_seats(
    group: &adw::PreferencesGroup,
    heroes: &Rc<[Character]>,
    usual: &Setup,
) -> [adw::ComboRow; HEROES] {
    let party = usual
        .party
        .clone()
        .unwrap_or_else(|| ready_made_party().into());
    let choices: gtk::StringList = heroes
        .iter()
        .map(|hero| [names::hero(hero), weapon_in_quest(&hero.weapon)].join(" · "))
        .collect();
    std::array::from_fn(|seat| {
        let row = hero_row(heroes, &choices);
        let place = heroes.iter().position(|hero| Some(hero) == party.get(seat));
        row.set_selected(place.unwrap_or(seat) as u32);
        group.add(&row);
        row
    })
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

/// A long subtitle would otherwise leave the row's present choice no room.
fn show_choice_whole(row: &adw::ComboRow) {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_bind(|_, item| {
        if let Some(item) = item.downcast_ref::<gtk::ListItem>() {
            let text = item.item().and_downcast::<gtk::StringObject>();
            item.set_child(Some(&gtk::Label::new(
                text.map(|text| text.string()).as_deref(),
            )));
        }
    });
    row.set_list_factory(row.factory().as_ref());
    row.set_factory(Some(&factory));
}
