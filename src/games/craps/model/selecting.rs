//! Which bets the side panel explains, and which the buttons under the table act on.

use glib::subclass::prelude::*;

use super::CrapsModel;
use crate::games::craps::coach::dealer;
use crate::games::craps::rules::{Group, Spot, Spots};

/// Where a click on a bet that is up adds a chip. Anywhere else, it only selects the bet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Adding {
    /// After a roll.
    #[default]
    Nowhere,
    /// After a click there, until another spot is selected.
    To(Spot),
    /// After the choice of a chip.
    Anywhere,
}

impl CrapsModel {
    /// The spot under the pointer or the focus.
    pub fn inspected(&self) -> Spot {
        self.imp().inspected.get().unwrap_or(Spot::PASS)
    }

    /// The spot that was last clicked or focused. Unlike `inspected`, it stays while the pointer moves on.
    pub fn selected(&self) -> Spot {
        self.imp().selected.get().unwrap_or(Spot::PASS)
    }

    /// The selected spot, or else those of the group that was last bet which still hold chips.
    pub fn selection(&self) -> Spots {
        let in_play = self.imp().game.borrow().as_ref().map(|game| game.in_play());
        match self.imp().selected_group.get() {
            Some(group) => group.spots().and(in_play.unwrap_or_default()),
            None => Spots::from_iter([self.selected()]),
        }
    }

    pub fn inspect(&self, spot: Spot) {
        self.imp().inspected.set(Some(spot));
        self.advise();
    }

    pub fn select(&self, spot: Spot) {
        self.imp().adding.update(|adding| match adding {
            Adding::To(clicked) if clicked != spot => Adding::Nowhere,
            _ => adding,
        });
        self.imp().selected.set(Some(spot));
        self.imp().selected_group.set(None);
        self.inspect(spot);
    }

    pub fn select_group(&self, group: Group) {
        self.imp().selected_group.set(Some(group));
        self.imp().adding.set(Adding::Nowhere);
        self.advise();
    }

    /// Notes a click, and tells whether it is meant as a bet. On the keyboard, the focus has selected the spot already.
    pub fn note_click(&self, spot: Spot) -> bool {
        let adding = self.imp().adding.replace(Adding::To(spot));
        let model = &self.spots()[spot.index()];
        model.stake() == 0
            || model.focused()
            || !self.casino()
            || [Adding::To(spot), Adding::Anywhere].contains(&adding)
    }

    pub fn choose_chip(&self, value: u64) {
        update!(self, chip = value);
        self.imp().adding.set(Adding::Anywhere);
        self.advise();
    }

    /// What a bet on the whole group would cost.
    pub fn group_price(&self, group: Group) -> u64 {
        let game = self.imp().game.borrow();
        let bets = game
            .iter()
            .flat_map(|game| dealer::group_bet(game, group, self.chip()));
        bets.map(|(_, amount)| amount).sum()
    }
}
