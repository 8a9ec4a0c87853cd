//! The controller of the strategy lab, a mode that keeps no records.

pub(super) mod actions;
mod running;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;

use super::library::{self, Listed};
use super::trips;
use crate::games::craps::coach::lab::{MOST_COMPARED, Trip};
use crate::games::craps::model::lab::{LabModel, SystemModel};
use crate::games::craps::text::how_to_play;
use crate::games::craps::view::lab::{LabView, pictures};
use crate::ui::{
    ActionEnum, AnyController, Command, Context, Heading, Mode, Page, PageState, Part, Worker,
};

pub fn mode() -> Mode {
    Mode {
        key: "craps-lab",
        name: tr!("Strategy Lab"),
        summary: tr!("Plan a trip: what a system costs, and what bank it needs"),
        open: |context, heading| Lab::new(context, heading),
        rules: how_to_play::lab_sections,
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
    trip: RefCell<Trip>,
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
                    let before = lab.trip.replace(trips::load(&lab.context));
                    let were_listed = lab.systems.take();
                    lab.list_systems();
                    let is_same =
                        before == *lab.trip.borrow() && were_listed == *lab.systems.borrow();
                    if !is_same || lab.model.progress() < 1.0 {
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
            trip: RefCell::default(),
            worker: Worker::default(),
        })
    }

    fn refresh(&self) {
        for system in self.model.systems().iter::<SystemModel>().flatten() {
            system.choose(self.trip.borrow().systems.contains(&system.key()));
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
        self.trip
            .borrow_mut()
            .systems
            .retain(|key| systems.iter().any(|listed| listed.key == *key));
        self.systems.replace(systems);
        self.refresh();
    }

    fn change_trip(self: &Rc<Self>, change: impl FnOnce(&mut Trip)) {
        change(&mut self.trip.borrow_mut());
        trips::store(&self.context, &self.trip.borrow());
        self.run();
    }

    fn is_chosen(&self, key: &String) -> bool {
        self.trip.borrow().systems.contains(key)
    }

    fn is_full(&self) -> bool {
        self.trip.borrow().systems.len() == MOST_COMPARED
    }

    fn toggle(self: &Rc<Self>, key: String) {
        if self.is_chosen(&key) {
            self.change_trip(|trip| trip.systems.retain(|other| *other != key));
        } else if self.is_full() {
            let reason = tr!("Four systems are chosen already; take one out first");
            self.model.page_state().refuse(reason);
        } else {
            self.change_trip(|trip| trip.systems.push(key));
        }
    }

    /// Plays a system that was just made or changed, first among the results if there is room for it.
    fn feature(self: &Rc<Self>, key: String, unit: Option<u64>) {
        self.list_systems();
        let has_no_room = self.is_full() && !self.is_chosen(&key);
        let is_new = !has_no_room && !self.is_chosen(&key);
        self.change_trip(|trip| {
            trip.asked.unit = unit.unwrap_or(trip.asked.unit);
            if is_new {
                trip.systems.insert(0, key);
            }
        });
        let page_state = self.model.page_state();
        if has_no_room {
            page_state.set_panel_shown(true);
            (self.context.window).toast(&tr!("Saved. To compare it, take out one of the four."));
        }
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
