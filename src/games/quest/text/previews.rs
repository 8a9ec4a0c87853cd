//! What a deed would do.

use super::Narrator;
use super::board::{losses, progress, skill};
use crate::games::quest::rules::{Deed, Fight, Forecast, Happening, Verb};

impl Narrator<'_> {
    pub fn preview(self, preview: &Forecast) -> String {
        // Translators: {outcome} is some sentences, such as "Goblin takes 2 damage."
        tr!(
            "If you choose this square: {outcome}",
            outcome = self.consequences(preview, false)
        )
    }

    /// The same for a screen reader, which has just named the square.
    pub fn spoken_preview(self, fight: &Fight, deed: Deed) -> String {
        let (name, outcome) = (
            self.name(fight, deed.hero),
            self.consequences(&fight.preview(deed), deed.verb == Verb::Walk),
        );
        let preview = match deed.verb {
            // Translators: here and below, {outcome} is some sentences on what would follow.
            Verb::Walk => tr!(
                "Move {name} here. {outcome}",
                name = name,
                outcome = outcome
            ),
            Verb::Act => tr!(
                "Attack with {name}: {outcome}",
                name = name,
                outcome = outcome
            ),
            Verb::Disarm => tr!(
                "Disarm with {name}: {outcome}",
                name = name,
                outcome = outcome
            ),
            // Translators: {skill} is a noun, such as "Hook".
            Verb::Skill => tr!(
                "{skill} with {name}: {outcome}",
                skill = skill(fight, deed.hero),
                name = name,
                outcome = outcome
            ),
        };
        preview.trim_end().to_owned()
    }

    /// All that a deed would do, the attacks that it turns, and what End Turn would then cost.
    fn consequences(self, preview: &Forecast, is_brief: bool) -> String {
        let Forecast {
            before,
            after,
            happenings,
        } = preview;
        // Two of a kind that it touches are told apart by their squares.
        let is_touched = |who| before.creature(who) != after.creature(who);
        let name = |who| {
            let is_twin = |other| {
                other != who
                    && is_touched(other)
                    && before.creature(other).kind == before.creature(who).kind
            };
            match before
                .creature(who)
                .at
                .filter(|_| before.non_heroes().any(is_twin))
            {
                Some(at) => self.placed(before, who, at),
                None => self.name(before, who),
            }
        };
        let mut sentences: Vec<_> = happenings
            .iter()
            .filter(|happening| !(is_brief && matches!(happening, Happening::Walked { .. })))
            .filter_map(|happening| self.tell_with(after, *happening, &name))
            .collect();
        let (was, is) = (before.forecast(), after.forecast());
        for attack in is.threats() {
            if was
                .threats()
                .any(|old| old.order == attack.order && old.struck != attack.struck)
            {
                let name = self.own_name(after, attack.who);
                sentences.push(tr!(
                    "{name} would then hit: {targets}.",
                    name = name,
                    targets = self.victims(after, attack.struck)
                ));
            }
        }
        sentences.extend(
            Some(progress(&is))
                .filter(|now| *now != progress(&was) && after.outcome().is_none())
                .flatten(),
        );
        // A screen reader goes over many squares, and is told only what a walk would change.
        if is_brief && is.cost() == was.cost() && after.outcome().is_none() {
            return sentences.join(" ");
        }
        sentences.push(match is.cost() {
            _ if after.is_lost() => tr!("That would lose the quest."),
            _ if after.outcome().is_some() => tr!("That would win the fight."),
            cost if cost.loses_quest => tr!("End Turn would then lose the quest."),
            cost => tr!("End Turn would then cost: {losses}.", losses = losses(cost)),
        });
        sentences.join(" ")
    }
}
