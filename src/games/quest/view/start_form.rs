//! The form for a new quest, which is also the page of the companies, their feats and their bests.

use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::company_row::add_company;
use super::hero_row::hero_row;
use crate::games::heroes::rules::Character;
use crate::games::heroes::text::weapon_in_quest;
use crate::games::quest::model::QuestModel;
use crate::games::quest::rules::{Company, HEROES, Level, Setup, ready_made_party};
use crate::games::quest::text::{laurels as words, names};
use crate::ui::ViewExt;
use crate::ui::dialogs::{Form, Problem};

template! {
    /// The widgets of a [`StartForm`].
    pub struct QuestRows(gtk::Box) from "/io/github/parlor_games/Parlor/ui/quest/start.ui" {
        level: adw::ToggleGroup,
        best: adw::ActionRow,
        peril: adw::ComboRow,
        guided: adw::SwitchRow,
        companies: adw::PreferencesGroup,
        own_row: adw::ActionRow,
        own: gtk::CheckButton,
        party: adw::PreferencesGroup,
    }
}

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
        let (rows, heroes) = (QuestRows::default(), Rc::<[Character]>::from(heroes));
        let imp = rows.imp();
        imp.own.set_active(true);
        let companies = Company::ALL
            .map(|company| add_company(&imp.companies, &imp.own, company, model, &usual));
        imp.companies.add(&*imp.own_row);
        let fields = Self {
            model: model.clone(),
            level: imp.level.get(),
            peril: imp.peril.get(),
            guided: imp.guided.get(),
            companies,
            seats: add_seats(&imp.party, &heroes, &usual),
            heroes,
        };
        fields.level.set_active(usual.level as u32);
        fields.guided.set_active(usual.guided);
        fields.follow_level(&imp.best);
        fields.offer_perils(usual.peril);
        form.append(&rows);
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
