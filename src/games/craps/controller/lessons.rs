//! Beginning and leaving the lessons of the Casino table.

use std::rc::Rc;

use gio::prelude::*;

use super::{Controller, following, is_casino, starting};
use crate::games::craps::coach::lesson::Lesson;
use crate::games::craps::view::forms;
use crate::ui::dialogs::Form;

/// The setting that is true from the start of a lesson until it is finished or closed.
pub const GUIDE: &str = "craps-guide";
/// The setting with that lesson, or else with the one that comes next.
const LESSON: &str = "craps-lesson";

fn due(controller: &Controller) -> Lesson {
    controller
        .context
        .settings
        .string(LESSON)
        .parse()
        .unwrap_or_default()
}

fn store(controller: &Controller, lesson: Lesson, is_on: bool) {
    let settings = &controller.context.settings;
    settings.set_string(LESSON, lesson.into()).ok();
    settings.set_boolean(GUIDE, is_on).ok();
}

pub fn is_on(controller: &Controller) -> bool {
    controller.context.settings.boolean(GUIDE)
}

pub fn resume(controller: &Controller) {
    controller
        .model
        .teach(is_on(controller).then(|| due(controller)));
}

/// A finished lesson stays on show, but the next does not start by itself.
pub fn note_progress(controller: &Controller) {
    let finished = controller
        .model
        .course()
        .filter(|course| course.is_finished);
    if let Some(course) = finished.filter(|_| is_on(controller)) {
        store(controller, course.lesson.next().unwrap_or_default(), false);
        controller.refresh();
    }
}

pub fn ask(controller: &Rc<Controller>) {
    let form = Form::new(&tr!("Lessons"), &tr!("_Start"));
    let (read, this) = (forms::lesson(&form, due(controller)), controller.clone());
    form.present(&controller.context.window, move || {
        let lesson = read();
        match this.is(|game| is_casino(game) && !game.is_priced_out()) {
            true => begin(&this, lesson),
            false => starting::move_to_casino(&this, move |controller| begin(controller, lesson)),
        }
        Ok(())
    });
}

pub fn toggle(controller: &Rc<Controller>) {
    match is_on(controller) {
        true => stop(controller),
        false => begin(controller, due(controller)),
    }
}

/// To the next step, or from a finished lesson to the next.
pub fn go_on(controller: &Rc<Controller>) {
    if controller
        .model
        .course()
        .is_some_and(|course| course.can_skip())
    {
        controller.model.skip_step();
        note_progress(controller);
        hand_back(controller);
    } else {
        begin(controller, due(controller));
    }
}

fn begin(controller: &Controller, lesson: Lesson) {
    following::stop(controller);
    store(controller, lesson, true);
    controller.model.teach(Some(lesson));
    hand_back(controller);
}

pub fn stop(controller: &Controller) {
    store(controller, due(controller), false);
    controller.model.teach(None);
    if !controller.model.following() {
        controller.page_state.say(tr!("You now play on your own"));
    }
    hand_back(controller);
}

fn hand_back(controller: &Controller) {
    controller.refresh();
    if !controller.page_state.busy() {
        controller.page_state.hand_back();
    }
}
