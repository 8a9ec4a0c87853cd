//! The pages that open above the one on show: a past game, par's game and the trials.

use super::{Shell, modes};
use crate::engine::{AnyRecord, Exercises, Flaw, Loaded};
use crate::ui::{Heading, TRIAL_SUFFIX};

impl Shell {
    /// Steps through a game, above the page on show.
    pub fn show_past_game(&self, Loaded { record, flaw }: Loaded) {
        self.step_through(&modes::get(record.mode()).heading, record, flaw.as_ref());
    }

    pub fn show_par(&self, par: Box<dyn AnyRecord>) {
        let heading = &modes::get(par.mode()).heading;
        let heading = Heading {
            // Translators: the title of the game that sets par, as in "Qwixx: Par".
            title: tr!("{game}: Par", game = heading.title),
            is_daily: false,
            ..heading.clone()
        };
        self.step_through(&heading, par, None);
    }

    fn step_through(&self, heading: &Heading, record: Box<dyn AnyRecord>, flaw: Option<&Flaw>) {
        let pages = self.window().pages();
        if pages.find_page("playback").is_none()
            && let Some(records) = modes::get(record.mode()).mode.records
            && let Some(page) = (records.playback)(record, heading, flaw)
        {
            pages.push(&page);
        }
    }

    /// Opens the page for trials, above the page on show.
    pub fn learn(&self, games: Vec<Exercises>) {
        let Some(first) = games.iter().find(|game| !game.mistakes.is_empty()) else {
            return self
                .window()
                .toast(&tr!("The coach finds no mistake worth mentioning"));
        };
        let found = modes::get(first.record.game_key());
        let Some(records) = found
            .mode
            .records
            .filter(|_| self.game_on_trial().is_none())
        else {
            return;
        };
        let open = || (records.open_trials)(&self.context, found.heading.clone());
        let controller = self
            .trials
            .borrow_mut()
            .entry(found.mode.key)
            .or_insert_with(open)
            .clone();
        self.window().close_forms();
        let page = controller.clone().page();
        controller.learn(games);
        self.window().pages().push(&page);
    }

    /// The key of the game whose page for trials is on top.
    pub fn game_on_trial(&self) -> Option<&'static str> {
        let tag = self.window().pages().visible_page_tag()?;
        Some(modes::find(tag.strip_suffix(TRIAL_SUFFIX)?)?.mode.key)
    }

    #[cfg(test)]
    pub fn trial_controller(&self) -> Option<std::rc::Rc<dyn crate::ui::AnyController>> {
        self.trials.borrow().get(self.game_on_trial()?).cloned()
    }
}
