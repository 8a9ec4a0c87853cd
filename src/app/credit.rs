//! For whom a game counts.

use crate::engine::{AnyRecord, Digest, Name, Player};
use crate::storage::people::People;

/// A copy under the names that the history lists, if any of them is another than the record's.
pub fn as_listed(
    record: &dyn AnyRecord,
    seated: &[Player],
    people: &People,
) -> Option<Box<dyn AnyRecord>> {
    let listed = |name: &Name| {
        let is_person = seated
            .iter()
            .any(|player| player.is_person() && player.name == *name);
        let new = match name.is_placeholder() {
            true => owner_among(seated, people),
            false => people
                .present_name(name)
                .or_else(|| Name::new(&guest()).ok()),
        };
        new.filter(|new| is_person && new != name)
    };
    seated.iter().find_map(|player| listed(&player.name))?;
    record.with_names(&listed)
}

/// One person without a name is the owner. Among several, there is no telling who is who.
fn owner_among(seated: &[Player], people: &People) -> Option<Name> {
    let persons = seated.iter().filter(|player| player.is_person());
    people.owner().filter(|_| persons.count() <= 1)
}

fn guest() -> String {
    // Translators: what a past game calls a player who has been forgotten.
    tr!("Guest")
}

/// Puts everyone's present name in a digest, and leaves out the results of those who are forgotten.
pub fn credit(game: &mut Digest, people: &People) {
    let persons = Vec::from_iter(game.seated.iter().filter(|player| player.is_person()));
    let owner = owner_among(&game.seated, people);
    let present = |name: &Name| match name.is_placeholder() {
        true => Some(owner.clone().unwrap_or_else(|| name.clone())),
        false => people.present_name(name),
    };
    let renamed = |text: &str| match persons.iter().find(|player| player.name.as_str() == text) {
        Some(Player { name, .. }) => present(name).as_ref().map(Name::to_string),
        None => Some(text.to_owned()),
    };
    for name in &mut game.players {
        *name = renamed(name).unwrap_or_else(guest);
    }
    game.winners = game
        .winners
        .iter()
        .filter_map(|name| renamed(name))
        .collect();
    game.scores.retain_mut(|score| {
        let had_name = score.player.is_some();
        score.player = match &score.player {
            Some(name) => renamed(name),
            None => owner.as_ref().map(Name::to_string),
        };
        score.player.is_some() || !had_name
    });
    let names = persons.iter().filter_map(|player| present(&player.name));
    let names = names.chain(owner.clone().filter(|_| persons.is_empty()));
    game.counts_for = names.filter(|name| !name.is_placeholder()).collect();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::qwixx::rules::pad::Pad;
    use crate::games::rock_paper_scissors::rules::RockPaperScissors;
    use crate::testing::record;

    fn credited(players: &str, people: &People) -> Digest {
        let mut moves = vec![r#"{"do":"penalty","player":0}"#; 4];
        moves.push(r#"{"do":"finish"}"#);
        let mut game = Digest::of(&record::<Pad>(
            &format!(r#"{{"players":[{players}]}}"#),
            &moves,
        ));
        credit(&mut game, people);
        game
    }

    #[test]
    fn a_game_counts_for_the_owner_the_renamed_and_not_the_forgotten() {
        let [ada, bo, robert, cy] =
            ["Ada", "Bo", "Robert", "Cy"].map(|name| Name::new(name).unwrap());
        let mut people = People::default();
        people.set_owner(Some(ada.clone()));
        people.rename(&bo, &robert);
        people.forget(&cy);
        let game = credited(
            r#"{"name":"Player 1"},{"name":"bo"},{"name":"Cy"}"#,
            &people,
        );
        assert_eq!(game.players, ["Player 1", "Robert", "Guest"]);
        assert_eq!(
            (game.winners, game.scores.len()),
            (vec!["Robert".to_owned()], 2)
        );
        assert_eq!(game.counts_for, [robert]);
        let solo = credited(r#"{"name":"Player 1"}"#, &people);
        assert_eq!(solo.scores[0].player.as_deref(), Some("Ada"));
        let mut nameless = Digest::of(&record::<RockPaperScissors>(
            r#"{"opponent":"random"}"#,
            &[],
        ));
        credit(&mut nameless, &people);
        assert_eq!(nameless.counts_for, [ada]);
    }
}
