//! The actions around the fights: starting, choosing, the review and the ending.

use std::rc::Rc;

use super::{Controller, is_debriefing};
use crate::engine::{Described, Game};
use crate::games::heroes::roster::RosterFile;
use crate::games::heroes::rules::Character;
use crate::games::quest::model::{Panel, Screen};
use crate::games::quest::rules::{Move, Quest, Setup, ready_made_party, reserves};
use crate::games::quest::text::analysis_of_fight;
use crate::games::quest::view::{StartForm, dialogs};
use crate::ui::dialogs::Form;
use crate::ui::{ActionEnum, Command, Purpose};

#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum JourneyAction {
    New,
    Begin,
    SkipLesson,
    Review,
    #[strum(serialize = "story")]
    ShowJourney,
    Choose,
}

fn is_ended(controller: &Controller) -> bool {
    controller.model.screen() == Screen::Fight && controller.model.panel() == Panel::Ending
}

impl ActionEnum<Controller> for JourneyAction {
    fn command(self) -> Command<Controller> {
        match self {
            Self::New => Command::new(tr!("_New Quest…"), "<Control>n", ask_to_start)
                .for_purpose(Purpose::NewGame)
                .shown_when(|controller| !controller.is_daily()),
            Self::Begin => Command::unlisted(begin).for_purpose(Purpose::NewGame).when(
                |controller: &Controller| is_debriefing(controller) || !controller.is_under_way(),
            ),
            Self::SkipLesson => Command::new(
                tr!("_Skip the Guided Fight"),
                "<Control>k",
                |controller: &Rc<Controller>| {
                    controller.play(Move::SkipLesson {});
                },
            )
            .shown_when(|controller: &Controller| controller.is(Quest::is_guided))
            .keys_only(),
            Self::Review => Command::new(tr!("Re_view Mistakes"), "<Control>e", review).shown_when(
                |controller: &Controller| {
                    is_ended(controller) || controller.model.screen() == Screen::Choice
                },
            ),
            Self::ShowJourney => Command::new(
                tr!("Show the _Journey"),
                "<Control>l",
                |controller: &Rc<Controller>| {
                    controller
                        .model
                        .set_shows_journey(!controller.model.shows_journey());
                    controller.refresh();
                },
            )
            .checked(|controller: &Controller| controller.model.shows_journey())
            .shown_when(is_ended)
            .keys_only(),

            Self::Choose => Command::with_target(|controller: &Rc<Controller>, option: u32| {
                controller.play(Move::Choose {
                    option: option as usize,
                });
            })
            .when(|controller: &Controller| controller.model.screen() == Screen::Choice),
        }
    }
}

/// The last quest's level, peril and party, in the latest edition. The very first quest is guided.
fn usual_setup(controller: &Controller) -> Setup {
    let last = controller.record().map(|record| record.setup().clone());
    let (guided, last) = (last.is_none(), last.unwrap_or_default());
    Setup {
        level: last.level,
        peril: last.peril,
        company: last.company,
        party: last
            .party
            .filter(|party| *party != ready_made_party() || last.arms.is_some()),
        guided,
        ..Setup::latest()
    }
}

fn begin(controller: &Rc<Controller>) {
    match controller.game().and_then(|quest| quest.forced_move()) {
        Some(first) if is_debriefing(controller) => {
            controller.play(first);
        }
        _ => {
            controller.start(
                controller
                    .model
                    .laurels()
                    .0
                    .within_reach(usual_setup(controller)),
            );
        }
    }
}

fn ask_to_start(controller: &Rc<Controller>) {
    let usual = usual_setup(controller);
    let (_, roster, _) = RosterFile::open(&controller.context.data_folder);
    let own = roster
        .members()
        .iter()
        .map(|member| member.character.clone());
    let mut heroes: Vec<Character> = Vec::new();
    let last_party = usual.party.iter().flatten().cloned();
    for hero in ready_made_party()
        .into_iter()
        .chain(reserves())
        .chain(own)
        .chain(last_party)
    {
        if !heroes.contains(&hero) {
            heroes.push(hero);
        }
    }
    let form = Form::new(&tr!("New Quest"), &tr!("_Start"));
    let fields = StartForm::new(&form, &controller.model, heroes, usual);
    controller.ask_to_start(form, move || fields.setup());
}

/// Reviews the whole of a quest that is over, and otherwise its latest fight.
fn review(controller: &Rc<Controller>) {
    let Some(record) = controller.record().map(|record| record.clone()) else {
        return;
    };
    controller.think(
        move |quest, canceled| {
            let analysis = match quest.is_over() {
                true => Quest::ANALYST?.analyze(&record, canceled)?,
                false => analysis_of_fight(&record),
            };
            Some((record, analysis))
        },
        |controller, answer| {
            if let Some((record, analysis)) = answer {
                dialogs::show_review(controller.view(), &record, analysis);
            }
        },
    );
}
