//! The pars of the chosen day, which are worked out while the page is on show.

use std::rc::Rc;

use adw::prelude::*;

use super::{Today, dailies};
use crate::app::modes;
use crate::app::today::model::Challenge;

impl Today {
    pub(super) fn work_out_pars(self: &Rc<Self>) {
        let origins = dailies().map(|(found, _)| Some(self.tried(found.mode.key)?.digest.origin));
        let wanted = Some((self.chosen(), origins.collect()));
        if self.pars_of.replace(wanted.clone()) == wanted {
            return;
        }
        let challenges = self.model.challenges().iter::<Challenge>().flatten();
        for ((challenge, (found, daily)), coach) in challenges.zip(dailies()).zip(&self.coaches) {
            challenge.set_par(None);
            let (this, begin, records) = (
                Rc::downgrade(self),
                self.beginner(found.mode.key, daily),
                found.mode.records,
            );
            coach.run(
                move |canceled| Some((records?.digest)(&*(daily.par)(&*begin(), canceled)?)),
                move |par| {
                    challenge.set_par(par.ok().flatten());
                    if let Some(today) = this.upgrade() {
                        today.speak_of_picked_day();
                    }
                },
            );
        }
    }

    /// Par's game shows the dice, so it waits until the player's is over.
    pub(super) fn watch_par(&self, mode: &str) {
        let is_over = self.tried(mode).is_some_and(|tried| tried.is_closed());
        let Some(daily) = modes::find(mode)
            .and_then(|found| found.mode.daily)
            .filter(|_| is_over)
        else {
            return;
        };
        let (begin, shell) = (self.beginner(mode, daily), self.shell.clone());
        self.watcher.run(
            move |canceled| (daily.par)(&*begin(), canceled),
            move |par| {
                if let Some((shell, par)) = shell.upgrade().zip(par.ok().flatten()) {
                    shell.show_par(par);
                }
            },
        );
    }

    pub(super) fn stop_coaches(&self) {
        self.watcher.cancel();
        for coach in self.coaches.iter().filter(|coach| coach.is_running()) {
            coach.cancel();
            self.pars_of.take();
        }
    }
}
