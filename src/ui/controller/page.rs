//! A controller's page, and the actions that every game has.

use std::rc::Rc;

use adw::prelude::*;

use super::{Controls, GameController};
use crate::engine::{AnyRecord, Coached, Game, Marks, Position, Session};
use crate::ui::page::Page;
use crate::ui::{ActionEnum, Command, GameView, Part, Purpose};

impl<C: Controls> GameController<C> {
    /// Builds the page the first time, and keeps it.
    pub(super) fn build_page(self: &Rc<Self>) -> adw::NavigationPage {
        if let Some((page, _)) = self.page.get() {
            return page.widget().clone();
        }
        let view = C::View::for_model(&self.model);
        let commands = [
            C::commands()
                .into_iter()
                .map(|command| self.with_shared_rules(command))
                .collect(),
            CommonAction::commands(),
        ];
        let page = Page::new(
            self,
            &self.context,
            &self.heading,
            &self.page_state,
            &view,
            commands,
        );
        let widget = self.page.get_or_init(|| (page, view)).0.widget().clone();
        widget.connect_map(glib::clone!(
            #[weak(rename_to = controller)]
            self,
            move |_| controller.set_shown(true)
        ));
        widget.connect_unmap(glib::clone!(
            #[weak(rename_to = controller)]
            self,
            move |_| controller.set_shown(false)
        ));
        self.page_state.connect_narrow_notify(glib::clone!(
            #[weak(rename_to = controller)]
            self,
            move |_| controller.refresh()
        ));
        self.show_whole_state(|record| Position::newly_opened(record));
        C::page_built(self);
        self.start_if_empty();
        self.refresh();
        widget
    }

    /// The game's view, to show dialogs and to move the focus. A controller reads only models.
    pub fn view(&self) -> &C::View {
        &self
            .page
            .get()
            .expect("the page is built before its actions")
            .1
    }

    fn with_shared_rules(&self, command: Command<Self>) -> Command<Self> {
        let is_unjudged = |controller: &Self| controller.page_state.verdict().is_none();
        match command.purpose {
            Purpose::Trial => command,
            Purpose::Hint => command
                .only_if(move |controller| !controller.is_first_try() && is_unjudged(controller))
                .preceded_by(Self::note_hint),
            Purpose::NewGame if self.is_trial() => command.only_shown_if(|_| false),
            Purpose::NewGame if self.is_daily() => command
                .only_if(Self::may_play_again)
                .handled_by(Self::play_again_uncounted),
            Purpose::NewGame | Purpose::Other => command.only_if(is_unjudged),
        }
    }

    fn note_hint(&self) {
        if self.is(Coached::is_lesson) {
            return;
        }
        self.with_session(|session| {
            let marks = session.record().marks();
            session.record_mut().set_marks(Marks {
                hinted: true,
                ..marks
            });
        });
        self.save();
    }

    pub fn say_standing(self: &Rc<Self>) {
        self.page_state
            .announce_as(Part::Reply, &self.presenter.standing());
    }

    fn copy_number(&self) {
        if let Some(record) = self.record() {
            self.context
                .window
                .clipboard()
                .set_text(&record.seed().to_string());
            self.context.window.toast(&tr!(
                "Game number {number} copied",
                number = record.seed().to_string()
            ));
        }
    }
}

/// The `game` actions that every game has.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CommonAction {
    Undo,
    Redo,
    CopyNumber,
    Skip,
    SayStanding,
    WatchPar,
}

impl<C: Controls> ActionEnum<GameController<C>> for CommonAction {
    fn command(self) -> Command<GameController<C>> {
        let session_can = |test: fn(&Session<C::Game>) -> bool| {
            move |controller: &GameController<C>| {
                controller.session.borrow().as_ref().is_some_and(test)
            }
        };
        // A wider header bar has buttons for undo and redo.
        let is_narrow = |controller: &GameController<C>| controller.page_state.narrow();
        match self {
            Self::Undo => Command::new(
                tr!("_Undo"),
                "<Control>z",
                |controller: &Rc<GameController<C>>| controller.undo(),
            )
            .when(session_can(Session::can_undo))
            .in_menu_when(is_narrow),
            Self::Redo => Command::new(
                tr!("Re_do"),
                "<Control><Shift>z",
                |controller: &Rc<GameController<C>>| controller.redo(),
            )
            .when(session_can(Session::can_redo))
            .in_menu_when(is_narrow),
            Self::CopyNumber => Command::new(
                tr!("Cop_y Game Number"),
                "<Control><Shift>c",
                |controller: &Rc<GameController<C>>| controller.copy_number(),
            )
            .shown_when(|controller: &GameController<C>| {
                !controller.page_state.game_number().is_empty()
            })
            .even_while_busy(),
            Self::SayStanding => Command::standing(GameController::say_standing),
            Self::WatchPar => Command::new(
                tr!("Watch _Par"),
                "<Control><Shift>w",
                GameController::watch_par,
            )
            .when(GameController::can_watch_par)
            .shown_when(|controller: &GameController<C>| {
                controller.is_daily() && controller.is(Game::is_over)
            }),
            Self::Skip => Command::new(
                tr!("Skip the Animation"),
                "Escape",
                |controller: &Rc<GameController<C>>| controller.skip(),
            )
            .when(|controller: &GameController<C>| controller.page_state.busy())
            .even_while_busy()
            .keys_only(),
        }
    }
}
