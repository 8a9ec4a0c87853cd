//! The actions of the `app` group. An open dialog counts as being busy.

use std::rc::Rc;
use std::sync::LazyLock;

use adw::prelude::*;

use super::help::{self, ShortcutGroup};
use super::modes::{self, GameMode};
use super::{Shell, about, backup, opening, players, preferences, quitting, statistics};
use crate::games::{self, GameInfo};
use crate::ui::{ActionEnum, Command, LEARN_KEYS, MODE_KEYS, REPEAT_KEY};

const GAME_KEYS: [&str; 9] = [
    "<Control>1",
    "<Control>2",
    "<Control>3",
    "<Control>4",
    "<Control>5",
    "<Control>6",
    "<Control>7",
    "<Control>8",
    "<Control>9",
];

#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    Open,
    Statistics,
    Preferences,
    Rules,
    Shortcuts,
    About,
    Today,
    Back,
    Home,
    Players,
    OwnName,
    BackUp,
    Restore,
    Quit,
    Save,
    Repeat,
}

impl ActionEnum<Shell> for Action {
    fn command(self) -> Command<Shell> {
        let is_on = |shell: &Shell, tags: &[&str]| {
            shell
                .window()
                .pages()
                .visible_page_tag()
                .is_some_and(|tag| tags.contains(&tag.as_str()))
        };
        match self {
            Self::Open => Command::new(tr!("_Open Game…"), "<Control>o", opening::choose),
            Self::Statistics => {
                Command::new(tr!("_Statistics"), "<Control>i", Shell::show_statistics).when(
                    move |shell| {
                        !is_on(shell, &["statistics", "playback"])
                            && shell.game_on_trial().is_none()
                    },
                )
            }
            Self::Preferences => {
                Command::new(tr!("_Preferences"), "<Control>comma", show_preferences)
            }
            Self::Rules => Command::new(tr!("_Rules"), "F1", show_rules).in_new_section(),
            Self::Shortcuts => Command::new(
                tr!("_Keyboard Shortcuts"),
                "<Control>question",
                show_shortcuts,
            ),
            Self::About => Command::new(tr!("_About Parlor"), "<Shift>F1", show_about),
            // Translators: the name of the page with the two daily games.
            Self::Today => Command::new(tr!("Today"), "<Control>0", Shell::show_today)
                .even_while_busy()
                .keys_only(),
            // Translators: goes to the previous page.
            Self::Back => Command::new(tr!("Back"), "<Alt>Left", go_back)
                .when(move |shell| !is_on(shell, &["home"]))
                .keys_only(),
            // Translators: goes to the page with all games.
            Self::Home => Command::new(tr!("Home"), "<Alt>Home", go_home)
                .when(move |shell| !is_on(shell, &["home"]))
                .keys_only(),
            // These three are in Preferences, which is a dialog.
            Self::Players => {
                Command::unlisted(|shell: &Rc<Shell>| players::show_list(&shell.context))
                    .even_while_busy()
            }
            Self::BackUp => Command::unlisted(backup::choose_backup_file).even_while_busy(),
            Self::Restore => Command::unlisted(backup::choose_file_to_restore).even_while_busy(),
            Self::OwnName => {
                Command::unlisted(|shell: &Rc<Shell>| players::ask_for_own_name(&shell.context))
            }
            Self::Quit => Command::new(tr!("_Quit"), "<Control>q", quitting::ask)
                .also("<Control>w")
                .even_while_busy()
                .keys_only(),
            Self::Repeat => Command::new(
                tr!("Repeat the Last Announcement"),
                REPEAT_KEY,
                |shell: &Rc<Shell>| shell.window().voice().repeat(),
            )
            .even_while_busy()
            .keys_only(),
            Self::Save => Command::unlisted(|shell: &Rc<Shell>| shell.catch_up()).even_while_busy(),
        }
    }
}

/// The enum's actions, one for each mode by its key, and `resume-GAME` for a game's last mode.
pub fn all() -> Vec<Command<Shell>> {
    static RESUMING: LazyLock<Vec<String>> = LazyLock::new(|| {
        games::ALL
            .iter()
            .map(|game| format!("resume-{}", game.key))
            .collect()
    });
    let go_to = |found: &'static GameMode| {
        let key = found.mode.key;
        // The desktop's actions and `--game` come this way, and must work whatever is open.
        Command::unlisted(move |shell: &Rc<Shell>| shell.show_game(key))
            .named(key)
            .even_while_busy()
    };
    let resume = |(place, game): (usize, &'static GameInfo)| {
        let show = move |shell: &Rc<Shell>| shell.show_game(shell.last_mode(game).mode.key);
        let command = Command::new((game.title)(), GAME_KEYS[place], show);
        command
            .named(&RESUMING[place])
            .keys_only()
            .even_while_busy()
    };
    let mut commands = Action::commands();
    let place = Action::Today as usize;
    commands.splice(place..place, games::ALL.iter().enumerate().map(resume));
    commands.extend(modes::chosen().map(go_to));
    commands
}

fn go_back(shell: &Rc<Shell>) {
    shell.window().pages().pop();
}

fn go_home(shell: &Rc<Shell>) {
    shell.window().pages().pop_to_tag("home");
}

fn show_preferences(shell: &Rc<Shell>) {
    preferences::preferences(&shell.context.settings).present(Some(shell.window()));
}

fn show_about(shell: &Rc<Shell>) {
    about::about().present(Some(shell.window()));
}

/// Help is about the mode on show, or else about all of them.
fn modes_in_view(shell: &Shell) -> Vec<&'static GameMode> {
    mode_on_show(shell).map_or_else(|| modes::chosen().collect(), |key| vec![modes::get(key)])
}

fn mode_on_show(shell: &Shell) -> Option<&'static str> {
    shell.visible_game().or_else(|| shell.game_on_trial())
}

fn show_rules(shell: &Rc<Shell>) {
    let dialog = match mode_on_show(shell) {
        Some(mode) => help::rules(modes::get(mode)),
        None => help::list_of_rules(),
    };
    dialog.present(Some(shell.window()));
}

fn show_shortcuts(shell: &Rc<Shell>) {
    let of_mode = |found: &GameMode| ShortcutGroup {
        title: found.heading.full_title(),
        shortcuts: (found.mode.shortcuts)(),
    };
    let records = modes::all().iter().find_map(|found| found.mode.records);
    let mut common = records
        .map(|records| (records.common_shortcuts)())
        .unwrap_or_default();
    common.push((tr!("Ways to Play"), MODE_KEYS));
    let mut groups = vec![
        ShortcutGroup {
            title: tr!("In Every Game"),
            shortcuts: common,
        },
        ShortcutGroup {
            // Translators: a heading over keyboard shortcuts.
            title: tr!("General"),
            shortcuts: Command::shortcuts(&all()),
        },
        ShortcutGroup {
            // Translators: the list of past games.
            title: tr!("History"),
            shortcuts: vec![
                (tr!("Search by name"), statistics::SEARCH_KEYS),
                (tr!("Bring Back a Deleted Game"), "<Control>z"),
                (tr!("Previous Step"), "Left"),
                (tr!("Next Step"), "Right"),
                (tr!("Play by Itself"), "space"),
                (tr!("Next Mistake"), "m"),
                (tr!("Previous Mistake"), "<Shift>m"),
                (tr!("Learn From Your Mistakes"), LEARN_KEYS),
            ],
        },
    ];
    let place = if mode_on_show(shell).is_some() {
        0
    } else {
        groups.len()
    };
    groups.splice(place..place, modes_in_view(shell).into_iter().map(of_mode));
    help::shortcuts(groups).present(Some(shell.window()));
}
