//! Which of Today's games the player has never played, in any mode.

use crate::app::{Shell, modes};
use crate::games;
use crate::storage::history;

/// Gives a function that finds their keys, and may run on a worker.
pub fn unfamiliar_games(shell: &Shell) -> impl FnOnce() -> Vec<&'static str> + Send + use<> {
    let dailies = modes::all()
        .iter()
        .filter(|found| found.mode.daily.is_some());
    let (mut unfamiliar, mut in_play) = (
        Vec::from_iter(dailies.map(|found| found.game.key)),
        Vec::new(),
    );
    for found in modes::all() {
        if unfamiliar.contains(&found.game.key) {
            let controller = shell.controller(found.mode.key);
            in_play.extend(controller.path());
            if controller.standing().is_some() {
                unfamiliar.retain(|game| *game != found.game.key);
            }
        }
    }
    let folder = shell.context.data_folder.clone();
    move || {
        let mut files = history::list(&folder, &in_play).into_iter();
        while !unfamiliar.is_empty()
            && let Some(file) = files.next()
        {
            if let Some(past) = history::header(&file.path, games::catalog) {
                unfamiliar.retain(|game| *game != modes::get(past.mode()).game.key);
            }
        }
        unfamiliar
    }
}
