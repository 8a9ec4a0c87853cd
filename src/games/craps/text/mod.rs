//! The words of Craps.

pub mod following;
pub mod hint;
pub mod how_to_play;
pub mod lessons;
pub mod play;
pub mod rule_choices;
pub mod rule_sentences;
pub mod spots;
pub mod systems;
pub mod trip;

use crate::engine::{Described, Game, Score, Section, Statistic, Tally, Unit};
use crate::games::craps::rules::{Craps, Event, Table};
use crate::i18n::numbers::{NOTHING, signed, whole};

impl Described for Craps {
    fn standing(&self) -> String {
        let chips = self.bank() + self.on_table();
        match self.point() {
            _ if self.is_over() => tr!("Out of chips"),
            Some(point) => trn!(
                "{n} chip, and the point is {point}",
                "{n} chips, and the point is {point}",
                chips,
                point = point
            ),
            None => trn!("{n} chip", "{n} chips", chips),
        }
    }

    fn full_standing(&self) -> String {
        let point = match self.point() {
            _ if self.is_priced_out() || self.awaits_again() => play::prompt(self),
            Some(point) => tr!("The point is {point}", point = point),
            None => tr!("There is no point"),
        };
        let bets = self.bets().map(|(spot, _)| spots::spot_state(self, spot));
        let last_roll = self.last_roll().map(|(dice, _)| {
            let [first, second] = dice.faces();
            tr!(
                "Last roll: {first} and {second}",
                first = first,
                second = second
            )
        });
        let (wins, losses) = (self.wins(), self.losses());
        let rounds = match self.table() {
            Table::Classic => tr!("Won {wins}, lost {losses}", wins = wins, losses = losses),
            Table::Casino => tr!(
                "Passes {wins}, misses {losses}",
                wins = wins,
                losses = losses
            ),
        };
        let mut lines = vec![play::bank(self.bank()), point];
        lines.extend(bets);
        lines
            .extend((self.on_table() == 0 && self.table() == Table::Casino).then(|| tr!("No bet")));
        lines.extend(last_roll);
        lines.push(rounds);
        lines.join("\n")
    }

    fn caption(&self, events: &[Event]) -> Option<String> {
        let describe = |event: &Event| match event {
            Event::Resolved(roll) => Some(
                play::roll_in_full(self.table(), roll)
                    .replacen('\n', " ", 1)
                    .replace('\n', " · "),
            ),
            _ => None,
        };
        events.iter().find_map(describe)
    }

    fn length(&self, steps: usize) -> String {
        // Translators: throws of the dice.
        trn!("{n} roll", "{n} rolls", steps)
    }

    fn scores(&self) -> Vec<Score> {
        let measure = match self.table() {
            Table::Classic => tr!("Chips gained in a Classic session"),
            Table::Casino => tr!("Chips gained in a Casino session"),
        };
        let score = Score {
            player: None,
            unit: Unit::Chips,
            measure,
            value: self.gain(),
        };
        (self.wins() + self.losses() > 0)
            .then_some(score)
            .into_iter()
            .collect()
    }

    fn rules() -> Vec<Section> {
        how_to_play::sections()
    }

    fn figures(tally: &Tally) -> Vec<Statistic> {
        vec![
            // Translators: a noun; throws of the dice.
            Statistic::new(tr!("Rolls"), whole(tally.sum("rolls"))),
            Statistic::new(tr!("Passes"), whole(tally.sum("wins"))),
            Statistic::new(tr!("Misses"), whole(tally.sum("losses"))),
            Statistic::new(tr!("Chips won or lost"), signed(tally.sum("net"))),
            Statistic::new(
                tr!("Most chips won on one roll"),
                tally.best("roll").map_or(NOTHING.to_owned(), signed),
            ),
        ]
    }
}
