use std::rc::Rc;

use adw::prelude::*;

use super::paint::token::{self, Rank};
use crate::games::heroes::rules::Character;
use crate::games::heroes::text::{figures_in_quest, weapon_in_quest};
use crate::games::quest::text::names;
use crate::ui::ViewExt;
use crate::ui::widgets::Canvas;

template! {
    /// The choice of one hero for a party of the player's own.
    pub struct HeroRow(adw::ComboRow) from "/io/github/parlor_games/Parlor/ui/quest/hero-row.ui" {}
}

pub fn hero_row(heroes: &Rc<[Character]>, choices: &gtk::StringList) -> adw::ComboRow {
    let row: adw::ComboRow = HeroRow::default().upcast();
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
