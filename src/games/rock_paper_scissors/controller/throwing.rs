//! What free play and the ladder do alike.

use std::cell::RefCell;
use std::rc::Rc;

use crate::engine::{Coached, Game, Notebook};
use crate::games::rock_paper_scissors::coach;
use crate::games::rock_paper_scissors::model::{Phase, RockPaperScissorsModel};
use crate::games::rock_paper_scissors::rules::{Gesture, Move, RockPaperScissors};
use crate::games::rock_paper_scissors::text as words;
use crate::i18n::translate::list;
use crate::ui::{Command, Controls, GameController, Part};

/// The controls of either mode.
pub trait ModeControls: Controls<Game = RockPaperScissors, Model = RockPaperScissorsModel> {
    /// What Mastermind has learned.
    fn notebook(&self) -> &RefCell<Notebook>;
}

pub fn throw_command<C: ModeControls>(gesture: Gesture) -> Command<GameController<C>> {
    let key = match gesture {
        Gesture::Rock => "r",
        Gesture::Paper => "p",
        Gesture::Scissors => "s",
    };
    Command::new(
        words::gesture(gesture),
        key,
        move |controller: &Rc<GameController<C>>| throw(controller, gesture),
    )
    .when(|controller| {
        controller.page_state.started() && controller.model.phase() == Phase::Playing
    })
    .even_while_busy()
    .keys_only()
}

pub fn panel_command<C: ModeControls>(label: String) -> Command<GameController<C>> {
    Command::new(label, "F9", |controller: &Rc<GameController<C>>| {
        controller.page_state.toggle_panel()
    })
    .even_while_busy()
    .keys_only()
}

pub fn say_habits_command<C: ModeControls>() -> Command<GameController<C>> {
    let say = |controller: &Rc<GameController<C>>| {
        let shares = list(controller.model.shares().map(|(label, _)| label));
        let lines = [controller.model.habits_in_words(), shares];
        controller
            .page_state
            .announce_as(Part::Reply, &lines.join("\n"));
    };
    Command::new(tr!("Say My Habits"), "h", say)
        .even_while_busy()
        .keys_only()
}

/// Shows the end of the last throw at once, so that the next move is not ignored.
pub fn finish_animation<C: ModeControls>(controller: &GameController<C>) {
    if controller.page_state.busy() {
        controller.skip();
    }
}

fn throw<C: ModeControls>(controller: &GameController<C>, gesture: Gesture) {
    finish_animation(controller);
    let completed = controller
        .record()
        .filter(|record| !record.game().is_over())
        .map(|record| {
            let mut notebook = controller.controls.notebook().borrow_mut();
            record.game().complete(
                Move::throw(gesture),
                &mut notebook,
                &mut record.computer_chance(),
            )
        });
    controller.play_all(completed);
}

/// Lets Mastermind learn a long game on a worker, before the first throw would have to wait for it.
pub fn prepare_mastermind<C: ModeControls>(controller: &GameController<C>) {
    let notebook = controller.controls.notebook();
    if controller.is(|game| coach::has_much_to_learn(game, &mut notebook.borrow_mut())) {
        controller.think(
            |game, _| coach::study(&game),
            |controller, learned| {
                controller.controls.notebook().replace(learned);
            },
        );
    }
}
