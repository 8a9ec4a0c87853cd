use std::cell::RefCell;
use std::rc::Rc;

use adw::prelude::*;

use super::rule::RuleRow;
use crate::games::craps::coach::system::{Amount, MAX_RULES, Rule, Selection, System};
use crate::games::craps::rules::Spot;
use crate::ui::dialogs::{Form, Problem};
use crate::ui::{Ui, ViewExt};

/// A system's name, and a row for each rule that reads as a sentence.
pub struct SystemForm {
    name: adw::EntryRow,
    list: gtk::ListBox,
    rows: RefCell<Vec<Rc<RuleRow>>>,
}

impl SystemForm {
    pub fn new(form: &Form, name: &str, rules: &[Rule]) -> Rc<Self> {
        let ui = Ui::load("craps/system");
        let this = Rc::new(Self {
            name: ui.get("name"),
            list: ui.get("rules"),
            rows: RefCell::default(),
        });
        this.name.set_text(name);
        for rule in rules {
            this.add(rule);
        }
        if rules.is_empty() {
            this.add(&fresh_rule()).widget().set_expanded(true);
        }
        ui.get::<gtk::Button>("add").connect_clicked(glib::clone!(
            #[weak]
            this,
            move |_| this.add_fresh()
        ));
        form.append(&ui.get::<gtk::Widget>("group"));
        form.dialog().set_content_width(560);
        this
    }

    pub fn read(&self) -> Result<System, Problem> {
        let rules = self
            .rows
            .borrow()
            .iter()
            .map(|row| row.read())
            .collect::<Result<_, _>>()?;
        System::new(Form::name(&self.name)?, rules).map_err(Problem::new)
    }

    fn add_fresh(self: &Rc<Self>) {
        if self.rows.borrow().len() < MAX_RULES {
            for row in self.rows.borrow().iter() {
                row.widget().set_expanded(false);
            }
            let row = self.add(&fresh_rule());
            row.widget().set_expanded(true);
            // Once it has its size, so that the focus scrolls all of it into view.
            row.widget().after_frames(20, |row| {
                row.grab_focus();
            });
        }
    }

    fn add(self: &Rc<Self>, rule: &Rule) -> Rc<RuleRow> {
        let row = RuleRow::new(rule);
        row.connect_removed(glib::clone!(
            #[weak(rename_to = this)]
            self,
            #[weak]
            row,
            move || {
                this.list.remove(&row.widget());
                this.rows
                    .borrow_mut()
                    .retain(|other| !Rc::ptr_eq(other, &row));
                this.name.grab_focus();
            }
        ));
        self.list.append(&row.widget());
        self.rows.borrow_mut().push(row.clone());
        row
    }
}

fn fresh_rule() -> Rule {
    Rule::new(Selection::of(Spot::PASS), Amount::Units(vec![1]))
}
