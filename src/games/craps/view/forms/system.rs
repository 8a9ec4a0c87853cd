use std::cell::Cell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::rule::RuleRow;
use crate::games::craps::coach::system::{Amount, MAX_RULES, Rule, Selection, System};
use crate::games::craps::rules::{House, Spot};
use crate::games::craps::text::rule_sentences::Stakes;
use crate::i18n::numbers::whole;
use crate::ui::ViewExt;
use crate::ui::dialogs::{Form, Problem};

template! {
    /// A system's name, and a row for each rule that reads as a sentence.
    pub struct SystemForm(adw::Bin) from "/io/github/parlor_games/Parlor/ui/craps/system.ui" {
        name: adw::EntryRow,
        unit: adw::EntryRow,
        rules: gtk::ListBox,
        add: gtk::Button,
    } with {
        house: Cell<House>,
        stakes: Cell<Stakes>,
    }
}

impl SystemForm {
    pub fn new(form: &Form, name: &str, rules: &[Rule], unit: u64, house: House) -> Self {
        let this: Self = glib::Object::new();
        let imp = this.imp();
        imp.house.set(house);
        imp.name.set_text(name);
        imp.unit.set_text(&whole(unit));
        this.watch(&*imp.unit, &["text"], |this, _| this.follow_unit());
        match rules {
            [] => this.add(&fresh_rule()).set_expanded(true),
            [only] => this.add(only).set_expanded(true),
            several => {
                for rule in several {
                    this.add(rule);
                }
            }
        }
        imp.add.connect_clicked(glib::clone!(
            #[weak]
            this,
            move |_| this.add_fresh()
        ));
        form.append(&this);
        form.dialog().set_content_width(560);
        this
    }

    /// The system, and the unit with which it is shown.
    pub fn read(&self) -> Result<(System, u64), Problem> {
        let rules = self
            .rows()
            .iter()
            .map(RuleRow::read)
            .collect::<Result<_, _>>()?;
        let system = System::new(Form::name(&self.imp().name)?, rules).map_err(Problem::new)?;
        Ok((system, self.unit()?))
    }

    fn unit(&self) -> Result<u64, Problem> {
        Form::whole(&self.imp().unit, 1..=self.imp().house.get().maximum)
    }

    fn rows(&self) -> Vec<RuleRow> {
        let rows = self.imp().rules.child_widgets().into_iter();
        rows.filter_map(|row| row.downcast().ok()).collect()
    }

    fn follow_unit(&self) {
        let Ok(unit) = self.unit() else { return };
        let minimum = self.imp().house.get().minimum;
        let stakes = Stakes { unit, minimum };
        self.imp().stakes.set(stakes);
        for row in self.rows() {
            row.set_stakes(stakes);
        }
    }

    fn add_fresh(&self) {
        if self.rows().len() < MAX_RULES {
            for row in self.rows() {
                row.set_expanded(false);
            }
            let row = self.add(&fresh_rule());
            row.set_expanded(true);
            // Once it has its size, so that the focus scrolls all of it into view.
            row.after_frames(20, |row| {
                row.grab_focus();
            });
        }
    }

    fn add(&self, rule: &Rule) -> RuleRow {
        let row = RuleRow::new(rule, self.imp().stakes.get());
        row.remove_button().connect_clicked(glib::clone!(
            #[weak(rename_to = this)]
            self,
            #[weak]
            row,
            move |_| {
                this.imp().rules.remove(&row);
                this.imp().add.grab_focus();
            }
        ));
        self.imp().rules.append(&row);
        row
    }
}

fn fresh_rule() -> Rule {
    Rule::new(Selection::of(Spot::PASS), Amount::Units(vec![1]))
}
