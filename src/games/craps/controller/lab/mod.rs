//! The controller of the strategy lab, a mode that keeps no records.

pub(super) mod actions;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use adw::prelude::*;

use super::library::{self, Listed};
use crate::games::craps::coach::lab::{Experiment, Results};
use crate::games::craps::coach::system::Follower;
use crate::games::craps::model::lab::{LabModel, ResultModel, SystemModel};
use crate::games::craps::text::systems;
use crate::games::craps::view::lab::{LabView, pictures};
use crate::ui::{
    ActionEnum, AnyController, Command, Context, Heading, Mode, Page, PageState, Part, Worker,
};

const MOST_CHOSEN: usize = 4;
const FIRST_CHOSEN: [&str; 2] = ["iron-cross", "pass-odds"];
/// Rules followed between two updates of the page. The first batch is small, so that it shows at once.
const FIRST_BATCH: u64 = 500_000;
const LATER_BATCH: u64 = 20_000_000;

pub fn mode() -> Mode {
    Mode {
        key: "craps-lab",
        name: tr!("Strategy Lab"),
        summary: tr!("Test betting systems over thousands of sessions"),
        open: |context, heading| Lab::new(context, heading),
        rules: systems::how_the_lab_works,
        shortcuts: || Command::shortcuts(&actions::Action::commands()),
        records: None,
        pictures: pictures::all,
        daily: None,
    }
}

pub struct Lab {
    pub model: LabModel,
    context: Rc<Context>,
    heading: Heading,
    page: OnceCell<Page<Self>>,
    systems: RefCell<Vec<Listed>>,
    /// The keys of the systems that are played.
    chosen: RefCell<Vec<String>>,
    experiment: Cell<Experiment>,
    worker: Worker,
}

impl AnyController for Lab {
    fn page(self: Rc<Self>) -> adw::NavigationPage {
        let build = || {
            let (view, commands) = (
                LabView::new(&self.model),
                [actions::Action::commands(), Vec::new()],
            );
            let page = Page::new(
                &self,
                &self.context,
                &self.heading,
                &self.model.page_state(),
                &view,
                commands,
            );
            page.widget().connect_map(glib::clone!(
                #[weak(rename_to = lab)]
                self,
                move |_| {
                    lab.list_systems();
                    if lab.model.progress() < 1.0 {
                        lab.run();
                    }
                }
            ));
            page.widget().connect_unmap(glib::clone!(
                #[weak(rename_to = lab)]
                self,
                move |_| lab.stop()
            ));
            page
        };
        self.page.get_or_init(build).widget().clone()
    }
}

impl Lab {
    fn new(context: &Rc<Context>, heading: Heading) -> Rc<Self> {
        Rc::new(Self {
            model: LabModel::new(&PageState::new(false)),
            context: context.clone(),
            heading,
            page: OnceCell::new(),
            systems: RefCell::default(),
            chosen: RefCell::new(FIRST_CHOSEN.map(String::from).into()),
            experiment: Cell::default(),
            worker: Worker::default(),
        })
    }

    fn refresh(&self) {
        for system in self.model.systems().iter::<SystemModel>().flatten() {
            system.choose(self.chosen.borrow().contains(&system.key()));
        }
        if let Some(page) = self.page.get() {
            page.refresh(self, false);
        }
    }

    fn list_systems(&self) {
        let systems = library::all(&self.context);
        let row = |listed: &Listed| {
            SystemModel::new(
                listed.key.clone(),
                listed.name.clone(),
                listed.summary.clone(),
                listed.file.is_some(),
            )
        };
        self.model.systems().splice(
            0,
            self.model.systems().n_items(),
            &systems.iter().map(row).collect::<Vec<_>>(),
        );
        self.chosen
            .borrow_mut()
            .retain(|key| systems.iter().any(|listed| listed.key == *key));
        self.systems.replace(systems);
        self.refresh();
    }

    fn toggle(self: &Rc<Self>, key: String) {
        let mut chosen = self.chosen.borrow().clone();
        match chosen.iter().position(|known| *known == key) {
            Some(place) => {
                chosen.remove(place);
            }
            None if chosen.len() == MOST_CHOSEN => {
                return self
                    .model
                    .page_state()
                    .refuse(tr!("Four systems are chosen already; take one out first"));
            }
            None => chosen.push(key),
        }
        self.chosen.replace(chosen);
        self.run();
    }

    /// Plays a system that was just made or changed, at the top of the results.
    fn feature(self: &Rc<Self>, key: String) {
        let others = self.chosen.take().into_iter().filter(|other| *other != key);
        self.chosen.replace(
            [key.clone()]
                .into_iter()
                .chain(others)
                .take(MOST_CHOSEN)
                .collect(),
        );
        self.list_systems();
        self.run();
    }

    fn run(self: &Rc<Self>) {
        let experiment = self.experiment.get();
        let (mut cards, mut followers) = (Vec::new(), Vec::new());
        for key in self.chosen.borrow().iter() {
            let systems = self.systems.borrow();
            let Some(listed) = systems.iter().find(|listed| listed.key == *key) else {
                continue;
            };
            let card = ResultModel::new(key, &listed.name);
            match experiment.follower(&listed.system) {
                Ok(follower) => followers.push(follower),
                Err(reason) => card.refuse(reason.to_string()),
            }
            cards.push(card);
        }
        self.worker.cancel();
        self.model.begin(&experiment, &cards);
        self.model.page_state().set_status(String::new());
        self.refresh();
        if followers.is_empty() {
            self.tell_results();
        } else {
            self.model
                .page_state()
                .announce_as(Part::Prompt, &self.model.activity());
            self.play_batch(
                vec![Results::default(); followers.len()],
                followers.into(),
                FIRST_BATCH,
            );
        }
    }

    fn play_batch(self: &Rc<Self>, so_far: Vec<Results>, systems: Arc<[Follower]>, size: u64) {
        let (experiment, this, played) =
            (self.experiment.get(), Rc::downgrade(self), systems.clone());
        let rules: u64 = systems
            .iter()
            .map(|system| system.spot_count() as u64 + 2)
            .sum();
        let first = so_far[0].sessions;
        let sessions = first
            ..experiment
                .sessions
                .min(first + (size / (rules * experiment.rolls)).max(2));
        let work = move |_: &_| {
            so_far
                .into_iter()
                .zip(&*played)
                .map(|(results, system)| results.merged(experiment.run(system, sessions.clone())))
                .collect::<Vec<_>>()
        };
        self.worker.run(work, move |answer| {
            let Some(lab) = this.upgrade() else { return };
            let (page_state, results) = match answer {
                Ok(results) => (lab.model.page_state(), results),
                Err(failure) => {
                    lab.stop();
                    return lab.model.page_state().refuse(failure.to_string());
                }
            };
            lab.model.show(&experiment, &results);
            let status = trn!(
                "{n} session of each system, all on the same dice",
                "{n} sessions of each system, all on the same dice",
                results[0].sessions
            );
            if results[0].sessions < experiment.sessions {
                page_state.set_status(status);
                lab.play_batch(results, systems, LATER_BATCH);
            } else {
                lab.stop();
                page_state.set_status(status);
                lab.tell_results();
            }
        });
    }

    fn tell_results(&self) {
        let page_state = self.model.page_state();
        page_state.announce_as(Part::Outcome, &self.model.report());
        page_state.announce_as(Part::Prompt, &page_state.status());
    }

    fn say_standing(&self) {
        let (model, page_state) = (&self.model, self.model.page_state());
        let lines = [
            model.activity(),
            model.report(),
            page_state.status(),
            model.setting(),
        ];
        page_state.announce_as(Part::Reply, &lines.join("\n"));
    }

    fn stop(&self) {
        self.worker.cancel();
        self.model.stop();
        self.refresh();
    }
}
