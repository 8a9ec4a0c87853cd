//! The log of a fight, with the arithmetic of every roll.

use super::{creature_name, square_name};
use crate::games::heroes::rules::modifier;
use crate::games::heroes::text::dice;
use crate::games::skirmish::rules::{Attack, Event, Grapple, Side, Skirmish};
use crate::i18n::numbers::whole;

#[derive(Debug, PartialEq, Eq)]
pub struct Narration {
    pub summary: String,
    /// Empty where nothing was rolled.
    pub arithmetic: String,
}

/// What to say of an event. Any state of the fight will do, since names and figures never change.
pub fn narrate(game: &Skirmish, event: &Event) -> Narration {
    let name = |creature| creature_name(game, creature);
    let plain = |summary| (summary, String::new());
    let (summary, arithmetic) = match *event {
        Event::Joined { creature, d20 } => (
            tr!("{name} joins the fight", name = name(creature)),
            tr!(
                // Translators: {roll} is a sum, as in "12 + 2 = 14".
                "Initiative {roll}",
                roll = sum(d20.into(), modifier(game.fighter(creature).dex))
            ),
        ),
        Event::TurnBegan { creature } => plain(tr!("{name}’s turn", name = name(creature))),
        Event::Walked { creature, path } => plain(trn!(
            "{name} takes {n} step to {square}",
            "{name} takes {n} steps to {square}",
            path.steps(),
            name = name(creature),
            square = square_name(path.end())
        )),
        Event::Attacked(attack) => describe_attack(game, attack),
        Event::Grappled(grapple) => describe_grapple(game, grapple),
        Event::Fell { creature, .. } => {
            plain(tr!("{name} falls unconscious", name = name(creature)))
        }
        Event::Won(Side::Party) => plain(tr!("Victory! Every monster has fallen")),
        Event::Won(Side::Monsters) => plain(tr!("Defeat. The whole party has fallen")),
    };
    Narration {
        summary,
        arithmetic,
    }
}

fn describe_attack(game: &Skirmish, attack: Attack) -> (String, String) {
    let (fighter, ac) = (
        game.fighter(attack.attacker),
        game.fighter(attack.target).ac,
    );
    let [name, target] = [attack.attacker, attack.target].map(|c| creature_name(game, c));
    let to_hit = match attack.d20 {
        1 => tr!("A natural 1 always misses"),
        20 => tr!("A natural 20 always hits"),
        d20 => tr!(
            // Translators: {roll} is a sum, as in "12 + 2 = 14", and AC is armor class.
            "Rolled {roll} against AC {ac}",
            roll = sum(d20.into(), fighter.to_hit()),
            ac = ac
        ),
    };
    let Some(hit) = attack.hit else {
        return (
            tr!("{name} misses {target}", name = name, target = target),
            to_hit,
        );
    };
    let (roll, dice) = (sum(hit.sum, modifier(fighter.str)), dice(fighter.damage));
    let damage = if hit.damage == hit.sum + modifier(fighter.str) {
        // Translators: as in "Damage (1d8): 5 + 2 = 7".
        tr!("Damage ({dice}): {roll}", dice = dice, roll = roll)
    } else {
        tr!(
            "Damage ({dice}): {roll}, but at least 1",
            dice = dice,
            roll = roll
        )
    };
    let summary = trn!(
        "{name} hits {target} for {n} point",
        "{name} hits {target} for {n} points",
        hit.damage,
        name = name,
        target = target
    );
    (summary, format!("{to_hit}\n{damage}"))
}

fn describe_grapple(game: &Skirmish, grapple: Grapple) -> (String, String) {
    let [name, target] = [grapple.attacker, grapple.target].map(|c| creature_name(game, c));
    let roll = |creature, d20: u8| sum(d20.into(), modifier(game.fighter(creature).str));
    let summary = if grapple.disarmed {
        tr!("{name} disarms {target}", name = name, target = target)
    } else {
        tr!(
            "{name} fails to disarm {target}",
            name = name,
            target = target
        )
    };
    let arithmetic = tr!(
        // Translators: both are sums, as in "12 + 2 = 14".
        "Rolled {roll} against {other}",
        roll = roll(grapple.attacker, grapple.d20[0]),
        other = roll(grapple.target, grapple.d20[1])
    );
    (summary, arithmetic)
}

fn sum(rolled: i32, added: i32) -> String {
    let sign = if added < 0 { '−' } else { '+' };
    format!(
        "{} {sign} {} = {}",
        whole(rolled),
        whole(added.abs()),
        whole(rolled + added)
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::record;

    #[test]
    fn every_roll_shows_its_arithmetic() {
        let goblin = r#"{"name":"Goblin","type":"","hp":7,"ac":15,"str":4,"dex":7,"con":5}"#;
        let setup = format!(
            r#"{{"size":10,"monsters":[{goblin},{goblin}],"party":[{{"name":"Zoë","str":7,"dex":5,
            "con":3,"weapon":{{"name":"Club","damage":"1d4","bonus":0}}}}]}}"#
        );
        let record = record::<Skirmish>(
            &setup,
            &[
                r#"{"do":"begin","squares":[[0,0],[1,0],[0,1]],"initiative":[9,2,20]}"#,
                r#"{"do":"attack","target":0,"d20":13,"damage":1}"#,
                r#"{"do":"end-turn"}"#,
                r#"{"do":"disarm","target":1,"d20":[7,10]}"#,
            ],
        );
        let entries = record.events().map(|event| narrate(record.game(), &event));
        let rolls = entries.filter(|entry| !entry.arithmetic.is_empty());
        let lines: Vec<_> = rolls
            .map(|e| format!("{}: {}", e.summary, e.arithmetic))
            .collect();
        assert_eq!(lines[0], "Goblin 2 joins the fight: Initiative 20 + 2 = 22");
        assert_eq!(
            lines[3..],
            [
                "Goblin 2 hits Zoë for 1 point: Rolled 13 + 2 = 15 against AC 15\nDamage (1d6): 1 − 1 = 0, but at least 1",
                "Zoë fails to disarm Goblin 1: Rolled 7 + 2 = 9 against 10 − 1 = 9",
            ]
        );
    }
}
