//! The actions of the ladder, and the standing, which is rebuilt from the history.

use std::cell::RefCell;
use std::rc::Rc;

use super::throwing::{self, ModeControls};
use crate::engine::{AnyRecord, Notebook, Record, Section, Statistic, Tally};
use crate::games::rock_paper_scissors::model::RockPaperScissorsModel;
use crate::games::rock_paper_scissors::rules::{
    Gesture, LADDER_MODE, MatchResult, Rival, RockPaperScissors, Setup, Standing,
};
use crate::games::rock_paper_scissors::text::{how_to_play, ladder as words, round_figures};
use crate::games::rock_paper_scissors::view::{RockPaperScissorsView, pictures};
use crate::ui::dialogs::Form;
use crate::ui::{
    ActionEnum, Command, Controls, EarningControls, Earnings, GameController, Picture,
};

#[derive(Default)]
pub struct LadderControls {
    notebook: RefCell<Notebook>,
    earnings: Earnings<Self>,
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

    fn page_built(controller: &Rc<Controller>) {
        controller.read_earnings_whenever_shown();
    }

    fn start_by_itself(controller: &Rc<Controller>) {
        controller.read_earnings();
    }

    fn settled(controller: &Rc<Controller>) {
        controller.follow_earnings();
        throwing::prepare_mastermind(controller);
    }
}

impl EarningControls for LadderControls {
    type Share = Option<MatchResult>;
    type Total = Standing;

    fn earnings(&self) -> &Earnings<Self> {
        &self.earnings
    }

    /// A match that was taken over from a file or from the history is not the player's own.
    fn share_of(record: &Record<RockPaperScissors>) -> Option<MatchResult> {
        record
            .game()
            .result()
            .filter(|_| record.marks().copied.is_none())
    }

    fn add(total: Standing, result: Option<MatchResult>) -> Standing {
        total.with(result)
    }

    fn show_earnings(controller: &Rc<Controller>, past: Standing) {
        if controller.record().is_none() {
            controller.start(Setup::ladder(past.reach()));
        }
        controller.model.show_standing(&controller.earned());
        controller.refresh();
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

fn present_rival(controller: &Controller) -> Rival {
    let rival = controller.record().and_then(|record| record.setup().rival);
    rival.unwrap_or_default()
}

fn next_rival(controller: &Controller) -> Option<Rival> {
    present_rival(controller)
        .next()
        .filter(|next| controller.model.can_climb() || *next <= controller.earned().reach())
}

fn begin(controller: &Rc<Controller>, rival: Rival) {
    controller.confirm_replacing(
        &tr!("Leave This Match?"),
        // Translators: a button; gives up the present table, match or fight.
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
    let reach = controller.earned().reach();
    match Rival::ALL.get(rung as usize) {
        Some(rival) if *rival <= reach => begin(controller, *rival),
        _ => controller
            .page_state
            .refuse(tr!("Beat {rival} first", rival = words::name(reach))),
    }
}
