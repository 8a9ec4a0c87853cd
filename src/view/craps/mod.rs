//! The Craps page.

mod bet_list;
mod controls;
mod dice;
mod geometry;
mod layout;
mod odds_panel;
mod piles;
mod print;

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::bet_list::CrapsBetList;
use self::controls::CrapsControls;
use self::dice::CrapsDice;
use self::layout::CrapsLayout;
use self::odds_panel::CrapsOddsPanel;
use super::paint::art;
use super::widgets::{Canvas, panel_toggle};
use super::{GameView, ViewExt};
use crate::model::craps::CrapsModel;

view! {
    pub struct CrapsView(CrapsModel, "craps/page") {
        phases: gtk::Stack,
        welcome_picture: Canvas,
        classic_button: gtk::Button,
        split: adw::OverlaySplitView,
        small_dice: CrapsDice,
        tables: gtk::Stack,
        layout: CrapsLayout,
        bet_list: CrapsBetList,
        controls: CrapsControls,
        odds_panel: CrapsOddsPanel,
        surface: gtk::Box,
        phone: adw::Breakpoint,
        breakpoints: adw::BreakpointBin,
    }
}

impl CrapsView {
    /// What the player has typed as the Classic bet.
    pub fn bet_text(&self) -> String {
        self.imp().controls.bet_text()
    }

    pub fn focus_bet(&self) {
        self.imp().controls.focus_bet();
    }

    pub fn show_odds_panel(&self) {
        self.imp().split.set_show_sidebar(true);
    }

    pub fn toggle_odds_panel(&self) {
        self.imp()
            .split
            .set_show_sidebar(!self.imp().split.shows_sidebar());
    }

    fn setup(&self) {
        self.imp()
            .welcome_picture
            .paint(|cr, area, _| art::draw_tile(cr, "craps", area));
        self.watch(&self.model().stage(), &["started"], |view, stage| {
            view.imp()
                .phases
                .set_visible_child_name(if stage.started() {
                    "playing"
                } else {
                    "welcome"
                });
        });
        // A panel that slides over the table takes the focus, which would land on its log.
        self.watch(&*self.imp().split, &["show-sidebar"], |view, split| {
            if split.is_collapsed() && split.shows_sidebar() {
                view.imp().odds_panel.soon(CrapsOddsPanel::focus_advice);
            }
        });
        self.watch(self.model(), &["table"], |view, _| view.arrange());
        self.watch(
            &*self.imp().breakpoints,
            &["current-breakpoint"],
            |view, _| view.arrange(),
        );
    }

    fn arrange(&self) {
        let imp = self.imp();
        let is_phone = imp.breakpoints.current_breakpoint().as_ref() == Some(&*imp.phone);
        let is_casino = self.model().table() == "casino";
        imp.surface.set_compact_style(is_phone);
        imp.small_dice.set_visible(is_casino);
        imp.tables.set_visible_child_name(if is_casino && is_phone {
            "list"
        } else {
            "layout"
        });
    }
}

impl GameView for CrapsView {
    type Model = CrapsModel;

    fn for_model(model: &CrapsModel) -> Self {
        Self::new(model)
    }

    fn next_action(&self) -> Option<gtk::Widget> {
        let imp = self.imp();
        if !self.model().stage().started() {
            return Some(imp.classic_button.get().upcast());
        }
        // Someone who is betting by keyboard keeps their place on the table.
        let is_betting =
            self.model().table() == "casino" && !self.model().over() && imp.tables.holds_focus();
        (!is_betting).then(|| imp.controls.next_action())
    }

    fn toolbar(&self) -> Option<gtk::Widget> {
        let button = panel_toggle(&self.imp().split, &tr!("Odds and History"));
        self.model()
            .stage()
            .bind_property("started", &button, "visible")
            .sync_create()
            .build();
        Some(button.upcast())
    }
}
