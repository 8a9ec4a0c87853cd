use std::rc::Rc;

use super::calls::{self, Change};
use super::{Controller, betting, following, is_casino, lessons, starting};
use crate::engine::{Game, MAX_STAKE};
use crate::games::craps::coach::dealer;
use crate::games::craps::rules::names::group_name;
use crate::games::craps::rules::{Craps, Group, House, Move, Spot};
use crate::games::craps::text::{hint, play};
use crate::ui::{ActionEnum, Command, Part};

/// The `game` actions of the table.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Start,
    Reset,
    ChangeTable,
    StartTable,
    Casino,
    Roll,
    Again,
    PlaceBet,
    Repeat,
    FullOdds,
    TakeDownAll,
    Hint,
    Follow,
    FollowSystem,
    SaveSystem,
    Automatic,
    Lessons,
    Guide,
    NextStep,
    StopCoaching,
    Odds,
    GoToTable,
    ExplainAloud,
    Press,
    Reduce,
    Call,
    Inside,
    Outside,
    Across,
    AllOff,
    AllWorking,
    KeepLine,
    ExtraBets,
    TakeDownHere,
    TakeDownSelected,
    LargerChip,
    SmallerChip,
    ChooseChip,
    ChooseSpot,
    Bet,
    TakeDown,
    Inspect,
    Select,
    Explain,
}

type Owner = Rc<Controller>;

impl ActionEnum<Controller> for Action {
    fn command(self) -> Command<Controller> {
        match self {
            Self::Start => Command::new(tr!("_Start…"), "<Control>n", starting::ask)
                .when(is_idle)
                .shown_when(|controller| is_idle(controller) || not_at_casino(controller)),
            Self::Reset => {
                Command::new(tr!("Reset S_ession"), "<Control><Shift>r", starting::reset)
                    .when(has_game)
            }
            Self::ChangeTable => Command::new(
                tr!("_Change Table"),
                "<Control><Shift>n",
                starting::change_table,
            )
            .when(has_game),
            Self::StartTable => Command::with_target(starting::start_named).when(is_idle),
            Self::Casino => {
                Command::unlisted(|controller| starting::move_to_casino(controller, |_| {}))
            }
            // Translators: a verb; throws the dice.
            Self::Roll => Command::new(tr!("_Roll"), "<Control>r", betting::roll)
                .when(|controller| controller.is(|game| game.check_roll().is_ok()))
                .keys_only()
                .in_new_section(),
            Self::Again => Command::new(
                tr!("Play _Again"),
                "<Control>Return",
                |controller: &Owner| {
                    controller.play(Move::Again {});
                },
            )
            .when(|controller| controller.is(|game| game.check_again().is_ok()))
            .shown_when(not_at_casino)
            .keys_only(),
            Self::PlaceBet => Command::new(tr!("Place _Bet"), "<Control>b", |controller| {
                betting::place_bet(controller, None)
            })
            .when(|controller| controller.is(|game| game.check_open(Spot::PASS).is_ok()))
            .shown_when(not_at_casino)
            .keys_only(),
            Self::Repeat => {
                Command::new(tr!("Repeat _Last Bets"), "<Control>l", betting::repeat_bets)
                    .when(|controller| !betting::repeated_bets(controller).is_empty())
                    .keys_only()
            }
            Self::FullOdds => Command::new(tr!("Full Odds"), "o", betting::take_full_odds)
                .when(|controller| controller.is(|game| !dealer::full_odds(game).is_empty()))
                .keys_only(),
            Self::TakeDownAll => Command::new(
                tr!("_Take Down All Bets"),
                "<Control>t",
                betting::take_down_all,
            )
            .when(|controller| !betting::take_downs(controller).is_empty())
            .shown_when(has_game),
            Self::Hint => Command::hint(hint).shown_when(at_casino),
            Self::Follow => Command::new(tr!("_Follow a System…"), "<Control>f", |controller| {
                following::ask(controller, "")
            })
            .shown_when(at_casino)
            .in_new_section(),
            Self::FollowSystem => {
                Command::with_target(|controller, key: String| following::ask(controller, &key))
            }
            Self::SaveSystem => Command::new(
                tr!("Sa_ve Bets as a System…"),
                "<Control>s",
                following::save_table,
            )
            .when(|controller| controller.is(|game| !game.in_play().is_empty()))
            .shown_when(at_casino),
            Self::Automatic => Command::new(
                tr!("Roll by Itself"),
                "<Control><Shift>a",
                following::toggle_automatic,
            )
            .when(|controller| controller.model.following())
            .checked(following::is_automatic)
            .even_while_busy()
            .keys_only(),
            Self::Lessons => Command::new(tr!("_Lessons…"), "<Control><Shift>l", lessons::ask),
            Self::Guide => Command::new(tr!("_Guide Me"), "<Control><Shift>h", lessons::toggle)
                .checked(lessons::is_on)
                .when(at_casino)
                .keys_only(),
            Self::NextStep => Command::new(tr!("Next Step or Lesson"), "n", lessons::go_on)
                .when(|controller| controller.model.can_go_on())
                .keys_only(),
            Self::StopCoaching => Command::unlisted(|controller: &Owner| {
                following::stop(controller);
                lessons::stop(controller);
            })
            .even_while_busy(),
            Self::Odds => Command::new(tr!("_Odds and History"), "F9", |controller: &Owner| {
                controller.page_state.toggle_panel()
            })
            .when(has_game)
            .even_while_busy()
            .keys_only(),
            Self::GoToTable => Command::new(tr!("Go to the Table"), "t", |controller: &Owner| {
                controller.view().focus_spot(controller.model.selected())
            })
            .when(at_casino)
            .keys_only(),
            Self::ExplainAloud => Command::new(tr!("Explain This Bet Aloud"), "e", explain_aloud)
                .when(has_game)
                .keys_only(),
            Self::Press => change_command(tr!("Press the Bet by One Unit"), "p", Change::Press),
            Self::Reduce => change_command(tr!("Reduce the Bet by One Unit"), "r", Change::Reduce),
            Self::Call => change_command(tr!("Call the Bet Off or Working"), "w", Change::Call),
            Self::Inside => group_command(Group::Inside, "i"),
            Self::Outside => group_command(Group::Outside, "u"),
            Self::Across => group_command(Group::Across, "a"),
            Self::AllOff => call_command(tr!("All Bets Off"), "<Shift>o", dealer::all_off),
            Self::AllWorking => {
                call_command(tr!("All Bets Working"), "<Shift>w", dealer::all_working)
            }
            Self::KeepLine => Command::new(
                tr!("Keep Winning Line Bets Up"),
                "k",
                calls::toggle_keeping_line,
            )
            .checked(|controller| controller.model.keeps_line())
            .when(at_casino)
            .keys_only(),
            Self::ExtraBets => Command::new(tr!("Hop and Long Shots"), "m", calls::toggle_extras)
                .checked(|controller| controller.model.has_extras())
                .when(|controller| {
                    at_casino(controller) && controller.model.house() == House::LEARNERS
                })
                .keys_only(),
            Self::TakeDownHere => {
                Command::new(tr!("Take Down This Bet"), "Delete", |controller: &Owner| {
                    match controller.model.selection().size() {
                        0 | 1 => {
                            controller.play(Move::take_down(controller.model.inspected()));
                        }
                        _ => calls::change_selected(controller, Change::TakeDown),
                    }
                })
                .also("BackSpace")
                .when(at_casino)
                .keys_only()
            }
            Self::TakeDownSelected => Command::unlisted(|controller: &Owner| {
                calls::change_selected(controller, Change::TakeDown)
            })
            .when(|controller| calls::can_change(controller, Change::TakeDown)),
            // Orca takes the keypad’s plus and minus, and some layouts need Shift for the others.
            Self::LargerChip => Command::new(tr!("Larger Chip"), "Page_Up", |controller| {
                betting::step_chip(controller, 1)
            })
            .also("plus")
            .also("equal")
            .also("KP_Add")
            .when(at_casino)
            .keys_only(),
            Self::SmallerChip => Command::new(tr!("Smaller Chip"), "Page_Down", |controller| {
                betting::step_chip(controller, -1)
            })
            .also("minus")
            .also("KP_Subtract")
            .when(at_casino)
            .keys_only(),
            Self::ChooseChip => Command::with_target(|controller: &Owner, value: u64| {
                controller.model.choose_chip(value.min(MAX_STAKE));
                controller.refresh();
            })
            .even_while_busy(),
            Self::ChooseSpot => spot_command(betting::click),
            Self::Bet => spot_command(betting::bet),
            Self::TakeDown => spot_command(|controller, spot| {
                select(controller, spot);
                controller.play(Move::take_down(spot));
            }),
            Self::Inspect => spot_command(|controller, spot| controller.model.inspect(spot)),
            Self::Select => spot_command(select),
            Self::Explain => spot_command(|controller, spot| {
                select(controller, spot);
                controller.page_state.set_panel_shown(true);
            }),
        }
    }
}

fn has_game(controller: &Controller) -> bool {
    controller.record().is_some()
}

/// Whether there is no session, or one that cannot go on.
fn is_idle(controller: &Controller) -> bool {
    !controller.is(|game| !game.is_priced_out())
}

fn at_casino(controller: &Controller) -> bool {
    controller.is(|game| is_casino(game) && !game.is_over())
}

fn not_at_casino(controller: &Controller) -> bool {
    !controller.is(is_casino)
}

/// Changes the selected bets.
fn change_command(label: String, keys: &'static str, change: Change) -> Command<Controller> {
    Command::new(label, keys, move |controller: &Owner| {
        calls::change_selected(controller, change)
    })
    .when(move |controller| at_casino(controller) && calls::can_change(controller, change))
    .keys_only()
}

fn group_command(group: Group, keys: &'static str) -> Command<Controller> {
    Command::new(group_name(group), keys, move |controller: &Owner| {
        calls::bet_on_group(controller, group)
    })
    .when(at_casino)
    .keys_only()
}

fn call_command(
    label: String,
    keys: &'static str,
    calls: fn(&Craps) -> Vec<Move>,
) -> Command<Controller> {
    Command::new(label, keys, move |controller: &Owner| {
        controller.play_all(controller.game().iter().flat_map(calls));
    })
    .when(move |controller| controller.is(|game| !calls(game).is_empty()))
    .keys_only()
}

/// Its target is a spot's key.
fn spot_command(run: fn(&Owner, Spot)) -> Command<Controller> {
    let find = move |controller: &Owner, key: String| {
        let mut spots = controller.model.spots().iter();
        if let Some(spot) = spots.find(|spot| spot.key() == key) {
            run(controller, spot.spot());
        }
    };
    Command::with_target(find).when(has_game).even_while_busy()
}

fn select(controller: &Owner, spot: Spot) {
    controller.model.select(spot);
    controller.refresh();
}

fn hint(controller: &Owner) {
    let Some((text, spot)) = controller.game().as_ref().map(hint::advice) else {
        return;
    };
    controller.model.suggest(spot);
    if let Some(spot) = spot {
        select(controller, spot);
        controller.view().focus_spot(spot);
    }
    controller.page_state.announce_as(Part::Reply, &text);
    if spot.is_some() && controller.model.casino() {
        let chip = play::chosen_chip(controller.model.chip());
        controller.page_state.announce_as(Part::Reply, &chip);
    }
    controller.page_state.set_status(text);
}

fn explain_aloud(controller: &Owner) {
    let advice = controller.model.advice();
    let text = [advice.title(), advice.description()].join("\n");
    controller.page_state.announce_as(Part::Reply, &text);
}
