use adw::prelude::*;
use adw::subclass::prelude::*;

use super::paint::token::{self, Look};
use super::{paint, parts};
use crate::model::skirmish::{CampModel, CreatureModel};
use crate::view::ViewExt;
use crate::view::widgets::Canvas;

view! {
    /// The party around its fire, and what can be done between fights.
    pub struct CampView(CampModel, "skirmish/camp") {
        breakpoints: adw::BreakpointBin,
        scene: Canvas,
        first_pair: gtk::Box,
        second_pair: gtk::Box,
        start: gtk::Button,
        quick_fight: gtk::Button,
    }
    state {
        slots: std::cell::RefCell<Vec<gtk::Button>>,
    }
}

impl CampView {
    pub fn next_action(&self) -> gtk::Button {
        if self.model().has_party() {
            self.imp().start.get()
        } else {
            self.imp().quick_fight.get()
        }
    }

    fn setup(&self) {
        let imp = self.imp();
        self.watch(&*imp.breakpoints, &["current-breakpoint"], |view, bin| {
            view.set_compact_style(bin.current_breakpoint().is_some());
        });
        imp.scene.paint(|cr, area, _| paint::camp::draw(cr, area));
        for (slot, pair) in (0_u32..).zip([
            &imp.first_pair,
            &imp.first_pair,
            &imp.second_pair,
            &imp.second_pair,
        ]) {
            let button = gtk::Button::builder()
                .action_name("game.slot")
                .action_target(&slot.to_variant())
                .hexpand(true)
                .build();
            pair.append(&button);
            imp.slots.borrow_mut().push(button);
        }
        self.model()
            .reseated()
            .connect(self, |view, ()| view.show_party());
        self.show_party();
    }

    fn show_party(&self) {
        let imp = self.imp();
        for (number, (button, hero)) in
            (1_u8..).zip(imp.slots.borrow().iter().zip(self.model().slots()))
        {
            button.set_css_classes(&["slot"]);
            match hero {
                Some(hero) => show_hero(button, number, &hero),
                None => show_vacancy(button, number),
            }
        }
        for button in [&imp.start, &imp.quick_fight] {
            button.set_css_class("suggested-action", **button == self.next_action());
        }
    }
}

fn show_hero(button: &gtk::Button, number: u8, hero: &CreatureModel) {
    let lines = [
        (hero.subtitle(), "weapon"),
        (hero.defense(), "figures"),
        (hero.offense(), "more"),
    ];
    button.set_child(Some(&parts::standee(
        &parts::token(hero, Look::portrait),
        &hero.name(),
        &lines,
    )));
    button.set_accessible_name(&tr!(
        "Party slot {number}: {name}",
        number = number,
        name = hero.name()
    ));
    button.set_accessible_description(&hero.figures());
}

fn show_vacancy(button: &gtk::Button, number: u8) {
    let picture = Canvas::decoration();
    picture.paint(token::draw_vacancy);
    let standee = parts::standee(&picture, &tr!("Add a Hero"), &[]);
    standee.set_valign(gtk::Align::Center);
    button.set_child(Some(&standee));
    button.add_css_class("vacant");
    button.set_accessible_name(&tr!("Party slot {number}: empty", number = number));
    button.set_accessible_description(&tr!("Add a Hero"));
}
