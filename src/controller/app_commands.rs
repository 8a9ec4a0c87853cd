//! The actions of the `app` group. An open dialog counts as being busy.

use std::rc::Rc;

use adw::prelude::*;

use super::{Command, Shell, games, opening, quitting};
use crate::rules::GameId;
use crate::view::dialogs::{self, ShortcutGroup};
use crate::words;

type AppCommand = Command<Shell>;

pub fn all() -> Vec<Vec<AppCommand>> {
    let is_on = |shell: &Shell, tags: &[&str]| {
        shell
            .window()
            .pages()
            .visible_page_tag()
            .is_some_and(|tag| tags.contains(&tag.as_str()))
    };
    let game_keys: [_; GameId::ALL.len()] = [
        "<Control>1",
        "<Control>2",
        "<Control>3",
        "<Control>4",
        "<Control>5",
    ];
    let go_to = |(id, keys): (GameId, _)| {
        AppCommand::new(id.key(), words::title(id), keys, move |shell| {
            shell.show_game(id)
        })
        .keys_only()
    };
    let mut navigation: Vec<_> = GameId::ALL.into_iter().zip(game_keys).map(go_to).collect();
    navigation.extend([
        AppCommand::new("home", tr!("Home"), "<Alt>Left", |shell| {
            _ = shell.window().pages().pop_to_tag("home")
        })
        .when(move |shell| !is_on(shell, &["home", "review"]))
        .keys_only(),
        AppCommand::new("quit", tr!("_Quit"), "<Control>q", quitting::ask)
            .also("<Control>w")
            .even_while_busy()
            .keys_only(),
        AppCommand::unlisted("save", |shell| shell.catch_up()).even_while_busy(),
    ]);
    vec![
        vec![
            AppCommand::new("open", tr!("_Open Game…"), "<Control>o", opening::choose),
            AppCommand::new(
                "statistics",
                tr!("_Statistics"),
                "<Control>i",
                Shell::show_statistics,
            )
            .when(move |shell| !is_on(shell, &["statistics", "review"])),
            AppCommand::new(
                "preferences",
                tr!("_Preferences"),
                "<Control>comma",
                |shell| {
                    dialogs::preferences(&shell.context.settings).present(Some(shell.window()));
                },
            ),
        ],
        vec![
            AppCommand::new("rules", tr!("_Rules"), "F1", show_rules),
            AppCommand::new(
                "shortcuts",
                tr!("_Keyboard Shortcuts"),
                "<Control>question",
                show_shortcuts,
            ),
            AppCommand::new("about", tr!("_About Parlor"), "<Shift>F1", |shell| {
                dialogs::about().present(Some(shell.window()));
            }),
        ],
        navigation,
    ]
}

/// Help is about the game on show, or else about all of them.
fn games_in_view(shell: &Shell) -> Vec<GameId> {
    shell
        .visible_game()
        .map_or(GameId::ALL.into(), |id| vec![id])
}

fn show_rules(shell: &Rc<Shell>) {
    let rules = |id| (words::title(id), (games::entry(id).rules)());
    dialogs::rules(games_in_view(shell).into_iter().map(rules).collect())
        .present(Some(shell.window()));
}

fn show_shortcuts(shell: &Rc<Shell>) {
    let in_view = games_in_view(shell);
    let of_game = |id: &GameId| ShortcutGroup {
        title: words::title(*id),
        shortcuts: (games::entry(*id).shortcuts)(),
    };
    let mut groups = vec![
        ShortcutGroup {
            title: tr!("In Every Game"),
            shortcuts: (games::entry(in_view[0]).common_shortcuts)(),
        },
        ShortcutGroup {
            title: tr!("General"),
            shortcuts: all()
                .iter()
                .flatten()
                .filter_map(Command::shortcut)
                .collect(),
        },
    ];
    let place = if shell.visible_game().is_some() {
        0
    } else {
        groups.len()
    };
    groups.splice(place..place, in_view.iter().map(of_game));
    dialogs::shortcuts(groups).present(Some(shell.window()));
}
