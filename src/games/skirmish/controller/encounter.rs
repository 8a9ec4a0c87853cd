//! Choosing the monsters of a fight.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::atomic::Ordering;

use adw::prelude::*;

use super::{Controller, is_at_camp, roster};
use crate::engine::{Chance, Game};
use crate::games::heroes::roster::Roster;
use crate::games::heroes::rules::Monster;
use crate::games::skirmish::coach::{Difficulty, chance_to_win, pick_encounter};
use crate::games::skirmish::model::EncounterModel;
use crate::games::skirmish::rules::{SIZES, Setup, Skirmish};
use crate::games::skirmish::view::EncounterView;
use crate::ui::dialogs::{Form, Problem};
use crate::ui::{ActionEnum, Actions, Command, Part, Worker};

struct Chooser {
    controller: Rc<Controller>,
    setup: RefCell<Setup>,
    bestiary: RefCell<Vec<Monster>>,
    model: EncounterModel,
    /// What is being picked, so that a change of grid can start the pick afresh.
    picking: Cell<Option<Difficulty>>,
    worker: Worker,
    actions: OnceCell<Actions<Self>>,
}

/// Opens the chooser, with a fair fight on its way.
pub fn choose(controller: &Rc<Controller>) {
    controller.controls.quick_fight_search.cancel();
    let (setup, bestiary) = without_monsters(controller);
    let has_loaded = controller.controls.roster.borrow().has_loaded_monsters();
    let chooser = Rc::new(Chooser {
        controller: controller.clone(),
        setup: setup.into(),
        model: EncounterModel::new(&bestiary, has_loaded),
        bestiary: RefCell::new(bestiary),
        picking: Cell::default(),
        worker: Worker::default(),
        actions: OnceCell::new(),
    });
    let (form, group) = (
        Form::new(&tr!("Choose Monsters"), &tr!("_Fight")),
        gio::SimpleActionGroup::new(),
    );
    let actions = Actions::install(&chooser, EncounterAction::commands(), (&group, "encounter"));
    actions.refresh(&chooser, false);
    chooser.actions.get_or_init(|| actions);
    form.dialog().insert_action_group("encounter", Some(&group));
    form.dialog().set_content_width(800);
    form.append(&EncounterView::new(&chooser.model));
    chooser.pick(Difficulty::Fair);
    let open = Rc::downgrade(&chooser);
    form.dialog().connect_closed(move |_| {
        if let Some(chooser) = open.upgrade() {
            chooser.worker.cancel();
        }
    });
    controller.ask_to_start(form, move || match chooser.setup.borrow().clone() {
        _ if chooser.picking.get().is_some() => {
            Err(Problem::new(tr!("The monsters are still being picked")))
        }
        setup if setup.monsters.is_empty() => Err(Problem::new(tr!("Add at least one monster"))),
        setup => Ok(setup),
    });
}

pub fn start_fair_fight(controller: &Rc<Controller>) {
    let (this, (setup, bestiary)) = (controller.clone(), without_monsters(controller));
    // The fight comes within moments, and would cut off anything that was said meanwhile.
    controller.page_state.announce_as(Part::Prompt, "");
    controller
        .page_state
        .set_status(tr!("Looking for a fair fight…"));
    pick(
        &controller.controls.quick_fight_search,
        controller.context.luck.borrow_mut().word(),
        setup,
        bestiary,
        Difficulty::Fair,
        move |setup| {
            if is_at_camp(&this) {
                this.start(setup);
            }
        },
    );
}

fn without_monsters(controller: &Controller) -> (Setup, Vec<Monster>) {
    let roster = controller.controls.roster.borrow();
    (
        Setup {
            size: SIZES[0],
            party: roster.party(),
            monsters: Vec::new(),
        },
        roster.monsters(),
    )
}

fn pick(
    worker: &Worker,
    seed: u32,
    setup: Setup,
    bestiary: Vec<Monster>,
    difficulty: Difficulty,
    done: impl FnOnce(Setup) + 'static,
) {
    let unpicked = setup.clone();
    worker.run(
        move |canceled| {
            let (chance, is_canceled) = (&mut Chance::for_computer(seed, 0), || {
                canceled.load(Ordering::Relaxed)
            });
            let monsters = pick_encounter(
                setup.size,
                &setup.party,
                &bestiary,
                difficulty,
                chance,
                &is_canceled,
            );
            Setup {
                monsters: monsters.unwrap_or_default(),
                ..setup
            }
        },
        move |setup| done(setup.unwrap_or(unpicked)),
    );
}

/// The `encounter` actions.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum EncounterAction {
    Easy,
    Fair,
    Deadly,
    Add,
    Remove,
    Clear,
    Size,
    ForgetLoaded,
}

impl ActionEnum<Chooser> for EncounterAction {
    fn command(self) -> Command<Chooser> {
        let level = |difficulty| Command::unlisted(move |this: &Rc<Chooser>| this.pick(difficulty));
        match self {
            Self::Easy => level(Difficulty::Easy),
            Self::Fair => level(Difficulty::Fair),
            Self::Deadly => level(Difficulty::Deadly),
            Self::Add => Command::with_target(|this: &Rc<Chooser>, kind: u32| {
                this.change(|setup| {
                    setup
                        .monsters
                        .extend(this.bestiary.borrow().get(kind as usize).cloned())
                });
            })
            .when(|this| this.setup.borrow().monsters.len() < Setup::MAX_MONSTERS),
            Self::Remove => Command::with_target(|this: &Rc<Chooser>, place: u32| {
                if (place as usize) < this.setup.borrow().monsters.len() {
                    this.change(|setup| drop(setup.monsters.remove(place as usize)));
                }
            }),
            Self::Clear => {
                Command::unlisted(|this: &Rc<Chooser>| this.change(|setup| setup.monsters.clear()))
                    .when(|this| !this.setup.borrow().monsters.is_empty())
            }
            Self::ForgetLoaded => Command::unlisted(|this: &Rc<Chooser>| this.forget_loaded()),
            Self::Size => Command::with_target(|this: &Rc<Chooser>, size: u8| {
                this.setup.borrow_mut().size = size;
                match this.picking.get() {
                    Some(difficulty) => this.pick(difficulty),
                    None => this.estimate(),
                }
            }),
        }
    }
}

impl Chooser {
    fn pick(self: &Rc<Self>, difficulty: Difficulty) {
        self.picking.set(Some(difficulty));
        self.model.show_working();
        let this = Rc::downgrade(self);
        pick(
            &self.worker,
            self.controller.context.luck.borrow_mut().word(),
            self.setup.borrow().clone(),
            self.bestiary.borrow().clone(),
            difficulty,
            move |picked| {
                if let Some(this) = this.upgrade() {
                    this.change(|setup| *setup = picked);
                }
            },
        );
    }

    fn forget_loaded(self: &Rc<Self>) {
        roster::change(&self.controller, Roster::forget_loaded_monsters);
        let built_in = self.controller.controls.roster.borrow().monsters();
        self.model.show_bestiary(&built_in, false);
        self.bestiary.replace(built_in);
        self.pick(Difficulty::Fair);
    }

    fn change(self: &Rc<Self>, change: impl FnOnce(&mut Setup)) {
        self.picking.set(None);
        change(&mut self.setup.borrow_mut());
        self.model.show_band(&self.setup.borrow().monsters);
        if let Some(actions) = self.actions.get() {
            actions.refresh(self, false);
        }
        self.estimate();
    }

    fn estimate(self: &Rc<Self>) {
        let Ok(game) = Skirmish::new(&self.setup.borrow()) else {
            return self.worker.cancel();
        };
        let model = self.model.clone();
        model.show_working();
        self.worker.run(
            move |canceled| chance_to_win(&game, &|| canceled.load(Ordering::Relaxed)),
            move |chance| {
                if let Ok(Some(chance)) = chance {
                    model.show_chance(chance);
                }
            },
        );
    }
}
