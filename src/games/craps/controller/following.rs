//! Playing a betting system at the table, roll by roll or by itself.

use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;

use super::library::{self, Draft};
use super::{Controller, is_casino, starting, trips};
use crate::games::craps::coach::system::{Follower, System, rules_from_table, unit_of_table};
use crate::games::craps::rules::{Craps, Move};
use crate::games::craps::text::{following as words, systems};
use crate::games::craps::view::forms;
use crate::ui::ViewExt;
use crate::ui::dialogs::{Form, Problem};

/// Time to see the bets before they are rolled for, at the Normal speed.
const PAUSE: Duration = Duration::from_millis(600);

pub struct Following {
    system: System,
    follower: Follower,
    /// The number of the game that it was begun in.
    seed: u32,
    /// How many rolls there had been when the bets were last arranged.
    arranged_at: Option<u64>,
    pending: VecDeque<Move>,
    is_automatic: bool,
    is_roll_due: bool,
}

/// `key` names the system to propose.
pub fn ask(controller: &Rc<Controller>, key: &str) {
    let trip = trips::load(&controller.context);
    if !controller.is(|game| is_casino(game) && !game.is_priced_out()) {
        let key = key.to_owned();
        return starting::move_to(controller, trip.asked.setup(), move |controller| {
            ask(controller, &key)
        });
    }
    let (systems, house) = (library::all(&controller.context), controller.model.house());
    let names: Vec<_> = systems.iter().map(|listed| listed.name.clone()).collect();
    let chosen = systems
        .iter()
        .position(|listed| listed.key == key)
        .unwrap_or(0);
    let form = Form::new(&tr!("Follow a System"), &tr!("_Follow"));
    let read = forms::follow(&form, &names, chosen, trip.unit_at(&house), house);
    let this = controller.clone();
    form.present(&controller.context.window, move || {
        let (chosen, unit) = read()?;
        let seed = this.record().map_or(0, |record| record.seed());
        let system = systems[chosen].system.clone();
        let mut follower = Follower::new(&system, unit, house).map_err(Problem::new)?;
        if this.is(|game| follower.is_broke(game)) {
            return Err(Problem::new(systems::out_of_reach(follower.least_bet())));
        }
        this.controls.following.replace(Some(Following {
            system,
            follower,
            seed,
            arranged_at: None,
            pending: VecDeque::new(),
            is_automatic: false,
            is_roll_due: false,
        }));
        this.model.set_system(Some(systems[chosen].name.clone()));
        this.reconsider();
        Ok(())
    });
}

pub fn stop(controller: &Controller) {
    controller.controls.following.take();
    controller.model.set_system(None);
}

/// The system's next move before the coming roll, if it has one.
pub fn next_bet(controller: &Controller, game: &Craps) -> Option<Move> {
    let mut following = controller.controls.following.borrow_mut();
    let following = following.as_mut().filter(|following| {
        controller
            .record()
            .is_some_and(|record| record.seed() == following.seed)
    })?;
    let ledger = controller.model.ledger();
    let before = following.arranged_at.replace(ledger.rolls);
    if before != Some(ledger.rolls) {
        let roll = ledger.last_roll.as_deref().filter(|_| before.is_some());
        let (follower, mut arranged) = (&mut following.follower, game.clone());
        if let Some(roll) = roll {
            for result in &roll.results {
                follower.note_result(*result);
            }
            follower.end_roll(roll.call);
        }
        following.pending.clear();
        follower.arrange(&mut arranged, |mv| following.pending.push_back(mv));
        let changes = follower.changes(&following.system, roll, [game, &arranged]);
        controller
            .model
            .set_system_changes(words::changes(&changes));
    }
    following.pending.pop_front()
}

pub fn is_automatic(controller: &Controller) -> bool {
    controller
        .controls
        .following
        .borrow()
        .as_ref()
        .is_some_and(|following| following.is_automatic)
}

pub fn toggle_automatic(controller: &Rc<Controller>) {
    if let Some(following) = controller.controls.following.borrow_mut().as_mut() {
        following.is_automatic ^= true;
    }
    controller.refresh();
    roll_if_automatic(controller);
}

/// It waits on a timer, so that skipping an animation never runs a whole session at once.
pub fn roll_if_automatic(controller: &Rc<Controller>) {
    let mut state = controller.controls.following.borrow_mut();
    let Some(following) = state.as_mut() else {
        return;
    };
    let is_same_table = controller
        .record()
        .is_some_and(|record| record.seed() == following.seed && is_casino(record.game()));
    if !is_same_table || controller.is(|game| following.follower.is_broke(game)) {
        let least = following.follower.least_bet();
        drop(state);
        // A bank that is too small for any bet has the session's ending instead.
        if is_same_table && !controller.is(Craps::is_priced_out) {
            controller.page_state.say(systems::out_of_reach(least));
        }
        return stop(controller);
    }
    if !following.is_automatic || std::mem::replace(&mut following.is_roll_due, true) {
        return;
    }
    let this = Rc::downgrade(controller);
    controller.view().after(
        PAUSE.mul_f64(controller.context.pace().pause),
        move |view| {
            let Some(controller) = this.upgrade() else {
                return;
            };
            let is_watched =
                view.is_mapped() && controller.context.window.visible_dialog().is_none();
            if let Some(following) = controller.controls.following.borrow_mut().as_mut() {
                following.is_roll_due = false;
                following.is_automatic &= is_watched;
            }
            if is_automatic(&controller) {
                controller.play(Move::ROLL);
            }
            controller.refresh();
        },
    );
}

pub fn save_table(controller: &Rc<Controller>) {
    let Some(game) = controller.game() else {
        return;
    };
    let (house, this) = (*game.house(), controller.clone());
    let unit = unit_of_table(&game, trips::load(&controller.context).unit_at(&house));
    let draft = Draft {
        file: None,
        name: tr!("My System"),
        rules: rules_from_table(&game, unit),
        unit,
        house,
    };
    library::edit(&controller.context, draft, move |_, unit| {
        let mut trip = trips::load(&this.context);
        (trip.asked.house, trip.asked.unit) = (house, unit);
        trips::store(&this.context, &trip);
        (this.page_state).say(tr!(
            "The system is saved, and can be tested in the Strategy Lab"
        ))
    });
}
