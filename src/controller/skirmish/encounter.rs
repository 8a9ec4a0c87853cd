//! Choosing the monsters of a fight.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::atomic::Ordering;

use adw::prelude::*;

use super::{SkirmishTable, camp};
use crate::coach::skirmish::{Difficulty, chance_to_win, pick_encounter};
use crate::controller::command::Actions;
use crate::controller::{Command, Context, Worker};
use crate::model::skirmish::EncounterModel;
use crate::rules::skirmish::{Monster, SIZES, Setup, Skirmish};
use crate::rules::{Chance, Game};
use crate::view::dialogs::{Form, Problem};
use crate::view::skirmish::EncounterView;

struct Chooser {
    context: Rc<Context>,
    setup: RefCell<Setup>,
    bestiary: Vec<Monster>,
    model: EncounterModel,
    /// What is being picked, so that a change of grid can start the pick afresh.
    picking: Cell<Option<Difficulty>>,
    worker: Worker,
    actions: OnceCell<Actions<Self>>,
}

/// Opens the chooser, with a fair fight on its way.
pub fn choose(table: &Rc<SkirmishTable>) {
    table.controls.scout.cancel();
    let (setup, bestiary) = without_monsters(table);
    let chooser = Rc::new(Chooser {
        context: table.context.clone(),
        setup: setup.into(),
        model: EncounterModel::new(&bestiary),
        bestiary,
        picking: Cell::default(),
        worker: Worker::default(),
        actions: OnceCell::new(),
    });
    let (form, group) = (
        Form::new(&tr!("Choose Monsters"), &tr!("_Fight")),
        gio::SimpleActionGroup::new(),
    );
    let actions = Actions::install(
        &chooser,
        vec![Chooser::commands()],
        (&group, "encounter"),
        &gio::Menu::new(),
    );
    actions.refresh(&chooser, false);
    let _ = chooser.actions.set(actions);
    form.dialog().insert_action_group("encounter", Some(&group));
    form.dialog().set_content_width(800);
    form.append(&EncounterView::new(&chooser.model));
    chooser.pick(Difficulty::Fair);
    let open = Rc::downgrade(&chooser);
    form.dialog()
        .connect_closed(move |_| _ = open.upgrade().inspect(|chooser| chooser.worker.cancel()));
    table.ask_to_start(form, move || match chooser.setup.borrow().clone() {
        _ if chooser.picking.get().is_some() => {
            Err(Problem::new(tr!("The monsters are still being picked")))
        }
        setup if setup.monsters.is_empty() => Err(Problem::new(tr!("Add at least one monster"))),
        setup => Ok(setup),
    });
}

pub fn start_fair_fight(table: &Rc<SkirmishTable>) {
    let (this, (setup, bestiary)) = (table.clone(), without_monsters(table));
    table.stage.say(tr!("Looking for a fair fight…"));
    pick(
        &table.controls.scout,
        table.context.luck.borrow_mut().word(),
        setup,
        bestiary,
        Difficulty::Fair,
        move |setup| {
            if camp::is_at_camp(&this) {
                this.start(setup);
            }
        },
    );
}

fn without_monsters(table: &SkirmishTable) -> (Setup, Vec<Monster>) {
    let roster = table.controls.roster.borrow();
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
        done,
    );
}

impl Chooser {
    fn commands() -> Vec<Command<Self>> {
        let level = |name, difficulty| {
            Command::unlisted(name, move |this: &Rc<Self>| this.pick(difficulty))
        };
        vec![
            level("easy", Difficulty::Easy),
            level("fair", Difficulty::Fair),
            level("deadly", Difficulty::Deadly),
            Command::with_target("add", |this: &Rc<Self>, kind: u32| {
                this.change(|setup| {
                    setup
                        .monsters
                        .extend(this.bestiary.get(kind as usize).cloned())
                });
            })
            .when(|this| this.setup.borrow().monsters.len() < Setup::MAX_MONSTERS),
            Command::with_target("remove", |this: &Rc<Self>, place: u32| {
                if (place as usize) < this.setup.borrow().monsters.len() {
                    this.change(|setup| drop(setup.monsters.remove(place as usize)));
                }
            }),
            Command::unlisted("clear", |this: &Rc<Self>| {
                this.change(|setup| setup.monsters.clear())
            })
            .when(|this| !this.setup.borrow().monsters.is_empty()),
            Command::with_target("size", |this: &Rc<Self>, size: u8| {
                this.setup.borrow_mut().size = size;
                match this.picking.get() {
                    Some(difficulty) => this.pick(difficulty),
                    None => this.estimate(),
                }
            }),
        ]
    }

    fn pick(self: &Rc<Self>, difficulty: Difficulty) {
        self.picking.set(Some(difficulty));
        self.model.show_working();
        let this = Rc::downgrade(self);
        pick(
            &self.worker,
            self.context.luck.borrow_mut().word(),
            self.setup.borrow().clone(),
            self.bestiary.clone(),
            difficulty,
            move |picked| {
                this.upgrade()
                    .inspect(|this| this.change(|setup| *setup = picked));
            },
        );
    }

    fn change(self: &Rc<Self>, change: impl FnOnce(&mut Setup)) {
        self.picking.set(None);
        change(&mut self.setup.borrow_mut());
        self.model.show_band(&self.setup.borrow().monsters);
        self.actions
            .get()
            .inspect(|actions| actions.refresh(self, false));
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
            move |chance| _ = chance.inspect(|chance| model.show_chance(*chance)),
        );
    }
}
