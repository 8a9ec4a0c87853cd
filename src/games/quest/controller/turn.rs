//! The actions of the party's turn.

use std::rc::Rc;

use super::Controller;
use super::visits::{next_objective, next_pit, next_target, next_threat};
use crate::games::quest::coach::{self, Prospect};
use crate::games::quest::model::{Panel, Screen};
use crate::games::quest::rules::{Deed, Error, HEROES, Move, Phase, Quest, Square, Verb};
use crate::games::quest::text::{Narrator, board as words, names, reasons};
use crate::i18n::translate::{list, with_full_stop};
use crate::ui::dialogs::alert::Question;
use crate::ui::{ActionEnum, Command};

#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TurnAction {
    EndTurn,
    Hint,
    Move,
    Attack,
    Disarm,
    Skill,
    NextHero,
    NextThreat,
    NextTarget,
    NextObjective,
    NextPit,
    Forecast,
    Square,
    Hero,
}

fn is_fighting(controller: &Controller) -> bool {
    controller.model.screen() == Screen::Fight && controller.model.panel() == Panel::Turn
}

impl ActionEnum<Controller> for TurnAction {
    fn command(self) -> Command<Controller> {
        let verb = |label, key, verb| {
            Command::new(label, key, move |controller: &Rc<Controller>| {
                pick_verb(controller, verb)
            })
            .when(move |controller: &Controller| can(controller, verb))
            .checked(move |controller: &Controller| controller.model.board().verb() == Some(verb))
            .keys_only()
        };
        let command = match self {
            Self::EndTurn => Command::new(tr!("_End Turn"), "<Control>Return", end_turn)
                .when(can_end_turn)
                .even_while_busy()
                .keys_only(),
            Self::Hint => {
                return Command::hint(hint)
                    .shown_when(|controller: &Controller| {
                        is_fighting(controller) || controller.model.screen() == Screen::Choice
                    })
                    .in_menu_when(|controller| !is_fighting(controller));
            }
            Self::Move => verb(trc!("quest action", "Move"), "m", Verb::Walk),
            Self::Attack => verb(trc!("quest action", "Attack"), "a", Verb::Act),
            Self::Disarm => verb(trc!("quest action", "Disarm"), "d", Verb::Disarm),
            Self::Skill => verb(trc!("quest action", "Skill"), "s", Verb::Skill),
            Self::NextHero => Command::new(tr!("Next Hero"), "h", next_hero)
                .even_while_busy()
                .keys_only(),
            Self::NextThreat => Command::new(tr!("Next Threat"), "t", next_threat).keys_only(),
            Self::NextTarget => {
                Command::new(tr!("Next Square in Reach"), "n", next_target).keys_only()
            }
            Self::NextObjective => {
                Command::new(tr!("Next Wagon, Nest or Captive"), "o", next_objective).keys_only()
            }
            Self::NextPit => Command::new(tr!("Next Pit or Fire"), "p", next_pit).keys_only(),
            Self::Forecast => Command::unlisted(Controller::say_standing),
            Self::Square => return Command::with_target(activate_square).even_while_busy(),
            Self::Hero => return Command::with_target(select_hero).even_while_busy(),
        };
        command.shown_when(is_fighting)
    }
}

fn can(controller: &Controller, verb: Verb) -> bool {
    let board = controller.model.board();
    board
        .turn()
        .is_some_and(|fight| !fight.targets(board.selected(), verb).is_empty())
}

fn select(controller: &Controller, hero: usize, verb: Option<Verb>) {
    let board = controller.model.board();
    let Some(quest) = board.quest() else { return };
    match quest.scripted_move().map(|mv| mv.deed()) {
        Some(deed)
            if deed.is_none_or(|deed| {
                deed.hero != hero || verb.is_some_and(|verb| verb != deed.verb)
            }) =>
        {
            controller.page_state.refuse(Error::OffScript.to_string());
        }
        scripted => {
            board.select(hero, scripted.flatten().map(|deed| deed.verb).or(verb));
            controller.model.prompt_for_hero(&quest);
        }
    }
    controller.refresh();
}

fn pick_verb(controller: &Controller, verb: Verb) {
    select(controller, controller.model.board().selected(), Some(verb));
}

/// Choosing a hero need not wait for an animation. If it were lost, the next click would be taken
/// for another hero's deed.
fn finish_animation(controller: &Controller) {
    if controller.page_state.busy() {
        controller.skip();
    }
}

fn select_hero(controller: &Rc<Controller>, hero: u32) {
    finish_animation(controller);
    let fight = controller
        .model
        .board()
        .turn()
        .filter(|_| (hero as usize) < HEROES);
    match fight.map(|fight| fight.creature(hero as usize).at) {
        Some(Some(_)) => select(controller, hero as usize, None),
        Some(None) => controller.page_state.refuse(Error::Fallen.to_string()),
        None => {}
    }
}

fn activate_square(controller: &Rc<Controller>, index: u32) {
    let board = controller.model.board();
    let Some((scene, at)) = board.scene().zip(Square::from_index(index as usize)) else {
        return;
    };
    if controller.page_state.busy() {
        if let Some(hero @ ..HEROES) = scene.fight.who_is_at(at) {
            select_hero(controller, hero as u32);
        }
        return;
    }
    let Some(fight) = board.turn() else { return };
    let is_bare = (fight.terrain().ground()
        - fight.occupied()
        - fight.marked()
        - fight.endangered()
        - fight.phantom())
    .has(at);
    match (scene.offer_at(at), fight.who_is_at(at), board.verb()) {
        (Some(deed), ..) => {
            controller.play(deed.into());
        }
        (_, Some(hero @ ..HEROES), _) => {
            let was_in_hand = hero == board.selected();
            select(controller, hero, None);
            // A phone has no room for the heroes' cards.
            if was_in_hand && !controller.page_state.refused() {
                controller.page_state.say(board.kit());
            }
        }
        (_, _, Some(verb)) if is_bare => {
            let checked = fight.check(Deed {
                hero: board.selected(),
                verb,
                at,
            });
            let is_scripted = board
                .quest()
                .is_some_and(|quest| quest.scripted_move().is_some());
            let can_attack = fight.targets(board.selected(), Verb::Act).has(at);
            controller.page_state.refuse(match checked {
                _ if is_scripted => Error::OffScript.to_string(),
                _ if can_attack => {
                    tr!("To aim at a square with no monster on it, choose Attack first (A)")
                }
                checked => checked.err().unwrap_or(Error::NoTarget).to_string(),
            });
        }

        // With no pointer to hover, a tap is the way to ask what something is.
        (_, who, _) => {
            board.point_at(Some(at));
            let name = who
                .and_then(|who| fight.creature(who).kind)
                .map(names::monster);
            controller.page_state.say(match name {
                Some(name) => names::explained(name, words::lore(&fight, at)),
                None => board.detail().replace('\n', " "),
            });
        }
    }
}

fn next_hero(controller: &Rc<Controller>) {
    finish_animation(controller);
    let board = controller.model.board();
    let Some(fight) = board.turn() else { return };
    // The first press goes to the hero in hand.
    let skipped = usize::from(fight.creature(board.selected()).at == board.pointed());
    let mut heroes = (0..HEROES).map(|offset| (board.selected() + skipped + offset) % HEROES);
    if let Some((hero, at)) = heroes.find_map(|hero| Some((hero, fight.creature(hero).at?))) {
        select(controller, hero, None);
        board.visit(at);
    }
}

/// A quick player need not wait for a hero's animation, but the monsters' moves must be seen.
fn can_end_turn(controller: &Controller) -> bool {
    let is_mid_turn = |quest: &Quest| *quest.phase() == Phase::Party && quest.deeds_done() > 0;
    !controller.page_state.busy() || controller.is(is_mid_turn)
}

fn end_turn(controller: &Rc<Controller>) {
    finish_animation(controller);
    let board = controller.model.board();
    let Some(quest) = board.quest() else { return };
    let (fight, narrator) = (quest.fight(), Narrator(quest.party()));
    let cost = fight.forecast().cost();
    let idle: Vec<_> = fight
        .possible_saviors()
        .map(|hero| narrator.name(fight, hero))
        .collect();
    let is_rehearsed = quest.scripted_move().is_some() || controller.is_trial();
    let question = if is_rehearsed || !cost.loses_quest && idle.is_empty() {
        controller.play(Move::END_TURN);
        return;
    } else if cost.loses_quest {
        let (heading, body) = if quest.is_single() {
            (
                tr!("Lose the Fight?"),
                tr!("Ending the turn now loses the fight."),
            )
        } else {
            (
                tr!("Lose the Quest?"),
                tr!(
                    "Ending the turn now loses the quest. You can still undo this round’s moves, or ask for a hint."
                ),
            )
        };
        Question::new(&heading, &body, &tr!("_End Turn")).destructive()
    } else {
        let body = tr!(
            "Heroes who could still lower that cost: {heroes}.",
            heroes = list(idle)
        );
        Question::new(
            &tr!("End the Turn?"),
            &[with_full_stop(&words::forecast(cost)), body].join(" "),
            &tr!("_End Turn"),
        )
    };
    controller.ask(question, |controller| {
        controller.play(Move::END_TURN);
    });
}

fn hint(controller: &Rc<Controller>) {
    controller.think(
        |quest, _| {
            let is_free_turn = *quest.phase() == Phase::Party && quest.scripted_move().is_none();
            let prospect = is_free_turn.then(|| coach::prospect(&quest));
            (coach::advice(&quest), prospect, quest)
        },
        |controller, (advice, prospect, quest)| {
            if let Some(advice) = advice {
                show_hint(controller, &quest, advice, prospect);
            }
        },
    );
}

fn show_hint(controller: &Controller, quest: &Quest, advice: Move, prospect: Option<Prospect>) {
    let (model, board, state) = (
        &controller.model,
        controller.model.board(),
        &controller.page_state,
    );
    // Among lost turns the search has no reason to prefer one, and its choice can look absurd.
    if prospect.is_some_and(|prospect| prospect.cost.loses_quest) {
        return state.say(tr!("Hint finds no way to save this round from here."));
    }
    let motive = match advice {
        Move::Choose { option } => {
            Some(reasons::motive(quest.fight(), coach::motive(quest, option)))
        }
        _ => None,
    };
    let step = match (&advice, advice.deed()) {
        (Move::Choose { option }, _) => {
            model.advise_option(*option);
            state.hand_back();
            model
                .option(*option)
                .map(|card| card.title())
                .unwrap_or_default()
        }
        (_, Some(deed)) => {
            board.advise(advice);
            board.visit(deed.at);
            Narrator(quest.party()).deed(quest.fight(), deed)
        }
        _ => {
            board.advise(advice);
            state.hand_back();
            tr!("End the turn.")
        }
    };
    let hint = match (prospect, motive) {
        (Some(prospect), _) => reasons::hint(quest, step, prospect),
        // Translators: {option} is a road, a reward or a hero, and {reason} is a sentence.
        (None, Some(motive)) => tr!("Hint: {option}. {reason}", option = step, reason = motive),
        // The guide has the reason.
        (None, None) => tr!("Hint: {advice}", advice = step),
    };
    state.say_at_length(hint);
    controller.refresh();
}
