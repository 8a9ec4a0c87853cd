//! A run of the lab, on a worker: the sessions in batches, and then the further questions for each system.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::Lab;
use crate::games::craps::coach::lab::{Results, Simulation};
use crate::games::craps::model::lab::ResultModel;
use crate::ui::Part;

/// Rules followed between two updates of the page. The first batch is small, so that it shows at once.
const FIRST_BATCH: u64 = 500_000;
const LATER_BATCH: u64 = 20_000_000;
/// The share of the progress bar that the sessions fill.
const SESSIONS_SHARE: f64 = 0.5;

impl Lab {
    pub(super) fn run(self: &Rc<Self>) {
        let trip = self.trip.borrow().clone();
        let (mut cards, mut simulations) = (Vec::new(), Vec::new());
        for key in &trip.systems {
            let systems = self.systems.borrow();
            let Some(listed) = systems.iter().find(|listed| listed.key == *key) else {
                continue;
            };
            let card = ResultModel::new(key, &listed.name);
            match Simulation::new(trip.experiment(), &listed.system) {
                Ok(simulation) => {
                    card.begin(simulation.follower().first_round());
                    simulations.push(simulation);
                }
                Err(reason) => card.refuse(reason.to_string()),
            }
            cards.push(card);
        }
        self.worker.cancel();
        self.model.begin(&trip, &cards);
        let page_state = self.model.page_state();
        page_state.set_status(String::new());
        self.refresh();
        if simulations.is_empty() {
            return self.tell_results();
        }
        page_state.announce_as(Part::Prompt, &self.model.activity());
        let nothing_yet = vec![Results::default(); simulations.len()];
        self.play_batch(nothing_yet, simulations.into(), FIRST_BATCH);
    }

    fn play_batch(self: &Rc<Self>, so_far: Vec<Results>, systems: Arc<[Simulation]>, size: u64) {
        let (asked, played) = (self.trip.borrow().asked, systems.clone());
        let rules = systems
            .iter()
            .map(|system| system.follower().spot_count() as u64 + 2);
        let first = so_far[0].sessions;
        let count = (size / (rules.sum::<u64>() * asked.rolls)).max(2);
        let sessions = first..asked.sessions.min(first + count);
        let work = move |_: &_| {
            let play = |(results, system): (Results, &Simulation)| {
                results.merged(system.run(sessions.clone()))
            };
            Vec::from_iter(so_far.into_iter().zip(&*played).map(play))
        };
        self.work(work, move |lab, results| {
            let sessions = results[0].sessions;
            lab.model.show(&lab.trip.borrow(), &results);
            (lab.model).set_progress(SESSIONS_SHARE * sessions as f64 / asked.sessions as f64);
            lab.model.page_state().set_status(trn!(
                "{n} session of each system, all on the same dice",
                "{n} sessions of each system, all on the same dice",
                sessions
            ));
            if sessions < asked.sessions {
                lab.play_batch(results, systems, LATER_BATCH);
            } else {
                lab.plan(results.into(), systems, 0);
            }
        });
    }

    /// Finds the bank needed and the chance of the goal, for the systems from `place` on.
    fn plan(self: &Rc<Self>, results: Arc<[Results]>, systems: Arc<[Simulation]>, place: usize) {
        let (own_results, system) = (results.clone(), systems[place].clone());
        let work = move |canceled: &_| {
            let results = &own_results[place];
            (
                system.bank_needed(results, canceled),
                system.chance_of_goal(results, canceled),
            )
        };
        self.work(work, move |lab, plan| {
            lab.model.played()[place].show_plan(&lab.trip.borrow(), &results[place], plan);
            let done = (place + 1) as f64 / systems.len() as f64;
            (lab.model).set_progress(SESSIONS_SHARE + (1.0 - SESSIONS_SHARE) * done);
            if place + 1 < systems.len() {
                lab.plan(results, systems, place + 1);
            } else {
                lab.stop();
                lab.tell_results();
            }
        });
    }

    fn work<T: Send + 'static>(
        self: &Rc<Self>,
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
        done: impl FnOnce(&Rc<Self>, T) + 'static,
    ) {
        let this = Rc::downgrade(self);
        self.worker.run(work, move |answer| {
            let Some(lab) = this.upgrade() else { return };
            match answer {
                Ok(answer) => done(&lab, answer),
                Err(failure) => {
                    lab.stop();
                    lab.model.page_state().refuse(failure.to_string());
                }
            }
        });
    }
}
