//! The words of the guided fight.

use super::names;
use crate::games::quest::rules::{Fight, Quest};
use crate::i18n::translate::list;

/// What the guide says now.
pub fn instruction(quest: &Quest) -> String {
    let step = quest.scripted_move().and_then(|mv| mv.deed());
    let square = step.map(|deed| names::square(deed.at)).unwrap_or_default();
    match (quest.fight().round(), quest.deeds_done()) {
        (1, 0) => tr!(
            "Monsters announce their attacks, and two are about to raid your wagons! Move Sir Aldous to {square}.",
            square = square
        ),
        (1, 1) => tr!("No attack ever misses. The rat has only two hit points, so strike it down."),
        (1, 2) => tr!(
            "The goblin is too tough for one blow, but it stands beside a pit. Move Old Flint next to it."
        ),
        (1, 3) => tr!("A warhammer pushes. Send the goblin over the edge."),
        (1, _) => tr!(
            "The wagons are safe. Each blow on one costs a supply, and with none left you lose. Rings on {squares} mark where monsters will arrive. End the turn.",
            squares = list(quest.fight().marks().map(|mark| names::square(mark.at)))
        ),
        (2, 0) => tr!(
            "Rattlebones aims at a wagon from afar. Move Orrin to {square}.",
            square = square
        ),
        (2, 1) => tr!(
            "A blast pushes everything around it, and an attack moves with its monster. Aim beside Rattlebones."
        ),
        (2, 2) => tr!(
            "Now the arrow will hit the goblin! Once a fight, each hero can also cancel an attack. Disarm the goblin."
        ),
        (2, _) => {
            tr!("Attacks land in the order of their numbers, on whatever is there. End the turn.")
        }
        _ => tr!(
            "Your turn: hold out for this last round to win. Pick the heroes in any order, and save every wagon. You can undo, or ask for a hint."
        ),
    }
}

/// Spoken when the guide lets go, as there is no pointer to find things with.
pub fn keys() -> String {
    tr!(
        "T goes to the next threat, H to the next hero, N to the next square in reach, O to the objective and P to the next pit. Space acts there."
    )
}

pub fn result(end: &Fight) -> String {
    match end.is_lost() {
        true => tr!("The guided fight is lost"),
        false => tr!("The guided fight is won"),
    }
}

pub fn summary(end: &Fight) -> String {
    match end.feats().supplies_lost {
        0 => tr!("You saved every supply. Six fights lie ahead."),
        lost => trn!(
            "You lost {n} supply, but the quest begins with all of them.",
            "You lost {n} supplies, but the quest begins with all of them.",
            lost
        ),
    }
}

pub fn recap() -> String {
    tr!(
        "You can spoil an attack in three ways: fell the monster, push it, or disarm it.\n\nFrom now on, each fight has an objective, which earns a prize. Supplies and wounds carry over to the next, and the quest is lost when the supplies or the heroes run out."
    )
}
