//! The page of one mode of a game: its frame, its actions, their keys and the mode chooser.

use std::rc::Rc;

use adw::prelude::*;

use super::command::menu_item;
use super::game_frame::GameFrame;
use super::{Actions, BoundView, Command, Context, GameView, PageState, Part, ViewExt, digit_keys};

/// After a mode's key, it makes the tag of the page for trials.
pub const TRIAL_SUFFIX: &str = "-trial";

/// What a page's header bar says of the game and the mode.
#[derive(Clone)]
pub struct Heading {
    pub title: String,
    /// The key of this page's mode.
    pub mode: &'static str,
    /// Whether it is one of Today's games, which the chooser does not list.
    pub is_daily: bool,
    /// Whether it is the page on which the game's mistakes are tried again.
    pub is_trial: bool,
    /// The modes to choose from.
    pub modes: Vec<ModeChoice>,
}

#[derive(Clone)]
pub struct ModeChoice {
    pub key: &'static str,
    pub name: String,
    /// One line that says what the mode is.
    pub summary: String,
}

impl Heading {
    /// The mode's name, if the game has several.
    pub fn mode_name(&self) -> Option<String> {
        if self.is_daily {
            return Some(tr!("Today"));
        }
        if self.is_trial {
            return Some(tr!("Your Mistakes"));
        }
        let own = self.modes.iter().find(|choice| choice.key == self.mode)?;
        (self.modes.len() > 1).then(|| own.name.clone())
    }

    /// The game, with the mode unless it is the plain one: "Qwixx: Score Pad".
    pub fn full_title(&self) -> String {
        match self
            .mode_name()
            .filter(|_| self.is_daily || self.is_trial || self.modes[0].key != self.mode)
        {
            // Translators: a game and one of its modes, as in "Qwixx: Score Pad".
            Some(mode) => tr!("{game}: {mode}", game = self.title, mode = mode),
            None => self.title.clone(),
        }
    }

    pub fn page_tag(&self) -> String {
        match self.is_trial {
            true => format!("{}{TRIAL_SUFFIX}", self.mode),
            false => self.mode.to_owned(),
        }
    }
}

/// A page whose `game` actions belong to a `T`.
pub struct Page<T> {
    page: adw::NavigationPage,
    /// The mode's own actions, and those that all modes have.
    actions: [Actions<T>; 2],
}

impl<T: 'static> Page<T> {
    pub fn new(
        owner: &Rc<T>,
        context: &Rc<Context>,
        heading: &Heading,
        state: &PageState,
        view: &impl GameView,
        commands: [Vec<Command<T>>; 2],
    ) -> Self {
        let (frame, group) = (GameFrame::new(state), gio::SimpleActionGroup::new());
        frame.fill(view, &context.saving);
        frame.set_heading(
            &heading.title,
            heading.mode_name().as_deref(),
            mode_list(heading).as_ref(),
        );
        let actions = commands.map(|commands| Actions::install(owner, commands, (&group, "game")));
        frame.insert_action_group("game", Some(&group));
        frame.set_menus(&game_menu(&actions, &frame), &context.primary_menu);
        let title = heading.full_title();
        let page = table_page(&frame, &title, &heading.page_tag());
        frame.connect_map(move |frame| {
            for text in [&title, &frame.model().par(), &frame.model().task()] {
                frame.model().announce_as(Part::Outcome, text);
            }
            if !frame.model().lineup_offer().is_empty() {
                frame.model().announce(&frame.model().lineup_offer());
                frame.model().announce(&tr!("Ctrl+T seats them"));
            }
            frame
                .model()
                .announce_as(Part::Prompt, &frame.model().status());
        });
        context.window.keep_page(&page);
        add_keys(&frame, &actions, context);

        let weak = Rc::downgrade(context);
        state.connect_sounded(&frame, move |frame, sound| {
            if let Some(context) = weak.upgrade().filter(|_| frame.is_mapped()) {
                context.play(*sound);
            }
        });
        page.connect_shown(glib::clone!(
            #[weak]
            frame,
            move |_| frame.refocus()
        ));
        frame.watch(&context.window, &["visible-dialog"], |frame, _| {
            frame.refocus()
        });
        // GTK passes on the focus of a control that has gone, at a moment of its own choosing.
        frame.watch(&context.window, &["focus-widget"], |frame, window| {
            if frame.is_mapped() && frame.model().busy() && !window.is_key_down() {
                frame.soon(GameFrame::drop_stray_focus);
            }
        });
        Self { page, actions }
    }

    pub fn widget(&self) -> &adw::NavigationPage {
        &self.page
    }

    /// Works out again which actions are enabled and listed.
    pub fn refresh(&self, owner: &T, busy: bool) {
        for actions in &self.actions {
            actions.refresh(owner, busy);
        }
    }
}

/// A page that a screen reader passes over, so it has to announce its own title. Orca would read all
/// of its labels whenever the focus comes back from a dialog.
pub(super) fn table_page(
    content: &impl IsA<gtk::Widget>,
    title: &str,
    tag: &str,
) -> adw::NavigationPage {
    let page = adw::NavigationPage::builder()
        .accessible_role(gtk::AccessibleRole::Generic)
        .child(content)
        .title(title)
        .tag(tag)
        .build();
    page.reset_property(gtk::AccessibleProperty::Label);
    page
}

fn game_menu<T: 'static>([own, common]: &[Actions<T>; 2], frame: &GameFrame) -> gio::Menu {
    let (menu, quit) = (gio::Menu::new(), gio::Menu::new());
    quit.append_item(&menu_item(&tr!("_Quit"), "app.quit", "<Control>q"));
    menu.append_section(None, common.menu());
    menu.append_section(None, &quit);
    own.list_at_top_of(&menu);
    // The game number heads the common actions, as a phone's header bar may lack room for it.
    let (whole, common) = (menu.clone(), common.menu().clone());
    frame.watch(frame.model(), &["game-number"], move |_, state| {
        let place = whole.n_items() - 2;
        whole.remove(place);
        whole.insert_section(
            place,
            Some(state.game_number())
                .filter(|number| !number.is_empty())
                .as_deref(),
            &common,
        );
    });
    menu
}

/// A row for each mode, if there is more than one.
fn mode_list(heading: &Heading) -> Option<gtk::ListBox> {
    heading
        .mode_name()
        .filter(|_| !heading.is_daily && !heading.is_trial)?;
    let list = gtk::ListBox::builder()
        .selection_mode(gtk::SelectionMode::None)
        .css_classes(["navigation-sidebar"])
        .build();
    list.repaint_once_shown();
    list.set_accessible_name(&tr!("Ways to Play"));
    for choice in &heading.modes {
        let row = adw::ActionRow::builder()
            .use_markup(false)
            .activatable(true)
            .action_name(format!("app.{}", choice.key))
            .build();
        row.set_title(&choice.name);
        row.set_subtitle(&choice.summary);
        if choice.key == heading.mode {
            let mark = gtk::Image::from_icon_name("object-select-symbolic");
            mark.set_accessible_name(&tr!("Current mode"));
            row.add_suffix(&mark);
            row.set_state_flags(gtk::StateFlags::SELECTED, false);
        }
        list.append(&row);
    }
    Some(list)
}

fn add_keys<T: 'static>(frame: &GameFrame, actions: &[Actions<T>], context: &Context) {
    let bound: Vec<_> = actions
        .iter()
        .flat_map(Actions::iter)
        .flat_map(|(action, command)| command.keys.iter().map(|keys| (*keys, action.clone())))
        .collect();
    // Unlike the application's accelerators, these let a text field have its keys first.
    let shortcuts = gtk::ShortcutController::new();
    shortcuts.set_scope(gtk::ShortcutScope::Managed);
    for (keys, action) in bound.clone() {
        let activate =
            gtk::CallbackAction::new(move |frame, _| activate_by_key(frame, &action).into());
        shortcuts.add_shortcut(gtk::Shortcut::new(
            gtk::ShortcutTrigger::parse_string(keys),
            Some(activate),
        ));
    }
    frame.add_controller(shortcuts);
    let frame = frame.downgrade();
    digit_keys::forward(&context.window, move |pressed| {
        let Some(frame) = frame.upgrade().filter(WidgetExt::is_mapped) else {
            return false;
        };
        bound
            .iter()
            .any(|(keys, action)| *keys == pressed && activate_by_key(frame.upcast_ref(), action))
    });
}

/// Tells whether the action took the key.
fn activate_by_key(frame: &gtk::Widget, action: &gio::SimpleAction) -> bool {
    let window = frame.root().and_downcast::<adw::ApplicationWindow>();
    let is_covered = window.is_none_or(|window| window.visible_dialog().is_some());
    // A text field with nothing to undo passes its keys on, which must not undo a move.
    let is_for_text = frame.is_user_typing() && matches!(action.name().as_str(), "undo" | "redo");
    let applies = action.is_enabled() && !is_covered && !is_for_text;
    if applies {
        action.activate(None);
    }
    applies
}
