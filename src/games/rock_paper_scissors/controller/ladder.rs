//! The actions of the ladder, and the standing, which is rebuilt from the history.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use adw::prelude::*;

use super::throwing::{self, ModeControls};
use crate::engine::{AnyRecord, Notebook, Record, Section, Statistic, Tally};
use crate::games::rock_paper_scissors::model::RockPaperScissorsModel;
use crate::games::rock_paper_scissors::rules::{
    Gesture, LADDER_MODE, MatchResult, Rival, RockPaperScissors, Setup, Standing,
};
use crate::games::rock_paper_scissors::text::{how_to_play, ladder as words, round_figures};
use crate::games::rock_paper_scissors::view::{RockPaperScissorsView, pictures};
use crate::ui::dialogs::Form;
use crate::ui::{ActionEnum, Command, Controls, GameController, Picture, Worker};

#[derive(Default)]
pub struct LadderControls {
    notebook: RefCell<Notebook>,
    reader: Worker,
    /// What the history's matches add up to, once they have been read.
    past: Cell<Option<Standing>>,
    /// The number and the rival of the match on the table, when it was last looked at.
    seen: Cell<Option<(u32, Rival)>>,
    /// That match's result.
    result: Cell<Option<MatchResult>>,
}

type Controller = GameController<LadderControls>;

impl Controls for LadderControls {
    type Game = RockPaperScissors;
    type Model = RockPaperScissorsModel;
    type View = RockPaperScissorsView;

    const MODE: &str = LADDER_MODE;

    fn rules() -> Vec<Section> {
        how_to_play::ladder()
    }

    fn figures(tally: &Tally) -> Vec<Statistic> {
        words::figures(tally)
            .into_iter()
            .chain(round_figures(tally))
            .collect()
    }

    fn pictures() -> Vec<Picture> {
        vec![pictures::gestures(), pictures::rivals()]
    }

    fn commands() -> Vec<Command<Controller>> {
        Action::commands()
    }

    /// Past matches may be deleted while another page is on show.
    fn page_built(controller: &Rc<Controller>) {
        let weak = Rc::downgrade(controller);
        controller.view().connect_map(move |_| {
            if let Some(controller) = weak.upgrade() {
                read_history(&controller);
            }
        });
    }

    fn start_by_itself(controller: &Rc<Controller>) {
        read_history(controller);
    }

    fn settled(controller: &Rc<Controller>) {
        let controls = &controller.controls;
        let present = controller
            .record()
            .and_then(|record| Some((record.seed(), record.setup().rival?)));
        let result = controller
            .record()
            .and_then(|record| counted_result(&record));
        let last_result = controls.result.replace(result);
        if controls.seen.replace(present) != present || (last_result.is_some() && result.is_none())
        {
            // The last match has moved to the history, and counts while that is being read.
            controls
                .past
                .set(controls.past.get().map(|past| past.with(last_result)));
            read_history(controller);
        }
        show_standing(controller);
        throwing::prepare_mastermind(controller);
    }
}

impl ModeControls for LadderControls {
    fn notebook(&self) -> &RefCell<Notebook> {
        &self.notebook
    }
}

/// The `game` actions.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    New,
    Rematch,
    NextRival,
    Rock,
    Paper,
    Scissors,
    Panel,
    SayHabits,
    Challenge,
}

impl ActionEnum<Controller> for Action {
    fn command(self) -> Command<Controller> {
        match self {
            Self::New => Command::new(tr!("_New Match…"), "<Control>n", ask_for_match),
            Self::Rematch => Command::new(
                tr!("Re_match"),
                "<Control><Shift>r",
                |controller: &Rc<Controller>| {
                    begin(controller, present_rival(controller));
                },
            )
            .when(|controller| controller.is(|game| game.rounds() > 0)),
            Self::NextRival => Command::new(
                tr!("Ne_xt Rival"),
                "<Control>j",
                |controller: &Rc<Controller>| {
                    if let Some(rival) = next_rival(controller) {
                        begin(controller, rival);
                    }
                },
            )
            .when(|controller| next_rival(controller).is_some())
            .keys_only(),
            Self::Rock => throwing::throw_command(Gesture::Rock),
            Self::Paper => throwing::throw_command(Gesture::Paper),
            Self::Scissors => throwing::throw_command(Gesture::Scissors),
            Self::Panel => throwing::panel_command(tr!("_Ladder and Habits")),
            Self::SayHabits => throwing::say_habits_command(),
            Self::Challenge => Command::with_target(challenge).even_while_busy(),
        }
    }
}

/// A match that was taken over from a file or from the history is not the player's own.
fn counted_result(record: &Record<RockPaperScissors>) -> Option<MatchResult> {
    record
        .game()
        .result()
        .filter(|_| record.marks().copied.is_none())
}

fn read_history(controller: &Controller) {
    controller.read_past_games(
        &controller.controls.reader,
        counted_result,
        |controller, results| {
            let past = Standing::default().with(results.into_iter().flatten());
            controller.controls.past.set(Some(past));
            if controller.record().is_none() {
                controller.start(Setup::ladder(past.reach()));
            }
            show_standing(controller);
            controller.refresh();
        },
    );
}

/// With the match on the table, as far as it has been shown.
fn standing(controller: &Controller) -> Standing {
    let controls = &controller.controls;
    controls
        .past
        .get()
        .unwrap_or_default()
        .with(controls.result.get())
}

fn show_standing(controller: &Controller) {
    if controller.controls.past.get().is_some() {
        controller.model.show_standing(&standing(controller));
    }
}

fn present_rival(controller: &Controller) -> Rival {
    let rival = controller.record().and_then(|record| record.setup().rival);
    rival.unwrap_or_default()
}

fn next_rival(controller: &Controller) -> Option<Rival> {
    present_rival(controller)
        .next()
        .filter(|next| controller.model.can_climb() || *next <= standing(controller).reach())
}

fn begin(controller: &Rc<Controller>, rival: Rival) {
    controller.confirm_replacing(
        &tr!("Leave This Match?"),
        &tr!("_Leave"),
        move |controller| {
            controller.start(Setup::ladder(rival));
        },
    );
}

fn ask_for_match(controller: &Rc<Controller>) {
    let setup = Setup::ladder(present_rival(controller));
    controller.ask_to_start(Form::new(&tr!("New Match"), &tr!("_Start")), move || {
        Ok(setup)
    });
}

fn challenge(controller: &Rc<Controller>, rung: u32) {
    throwing::finish_animation(controller);
    let reach = standing(controller).reach();
    match Rival::ALL.get(rung as usize) {
        Some(rival) if *rival <= reach => begin(controller, *rival),
        _ => controller
            .page_state
            .refuse(tr!("Beat {rival} first", rival = words::name(reach))),
    }
}
