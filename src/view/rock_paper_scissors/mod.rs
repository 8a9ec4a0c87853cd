//! The Rock Paper Scissors page.

mod hands;
mod panel;

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::panel::HabitsPanel;
use super::widgets::{Board, LogView, panel_toggle};
use super::{GameView, ViewExt};
use crate::model::rock_paper_scissors::RockPaperScissorsModel;

view! {
    pub struct RockPaperScissorsView(RockPaperScissorsModel, "rock-paper-scissors/page") {
        breakpoints: adw::BreakpointBin,
        split: adw::OverlaySplitView,
        panel: HabitsPanel,
        surface: gtk::Box,
        score: gtk::Box,
        hands: Board,
        rock: gtk::Button,
        paper: gtk::Button,
        scissors: gtk::Button,
        log: LogView,
    }
}

impl RockPaperScissorsView {
    pub fn toggle_panel(&self) {
        self.imp()
            .split
            .set_show_sidebar(!self.imp().split.shows_sidebar());
    }

    fn setup(&self) {
        let (imp, model) = (self.imp(), self.model());
        // Each count stays above its hand, and pictures are not mirrored.
        imp.score.set_direction(gtk::TextDirection::Ltr);
        hands::lay(&imp.hands, model);
        imp.log
            .show_lines(&model.log(), &tr!("Rounds"), &tr!("No rounds yet"));
        imp.surface.watch(
            &*imp.breakpoints,
            &["current-breakpoint"],
            |surface, breakpoints| {
                surface.set_compact_style(breakpoints.current_breakpoint().is_some());
            },
        );
    }
}

impl GameView for RockPaperScissorsView {
    type Model = RockPaperScissorsModel;

    fn for_model(model: &RockPaperScissorsModel) -> Self {
        Self::new(model)
    }

    fn next_action(&self) -> Option<gtk::Widget> {
        let imp = self.imp();
        let last = self
            .model()
            .round()
            .map_or(0, |round| round.player as usize);
        (!imp.panel.holds_focus())
            .then(|| [&imp.rock, &imp.paper, &imp.scissors][last].get().upcast())
    }

    fn toolbar(&self) -> Option<gtk::Widget> {
        Some(panel_toggle(&self.imp().split, &tr!("Opponent and Habits")).upcast())
    }
}
