//! How the model follows the events of a move.

use gio::prelude::*;
use glib::subclass::prelude::*;

use super::{CrapsModel, Phase, SpotModel, TableKind};
use crate::engine::{Game, Position};
use crate::games::craps::rules::names::spot_name;
use crate::games::craps::rules::{Call, Craps, Dice, Event, Resolution, Spot, Table};
use crate::games::craps::text::{play, spots};
use crate::i18n::numbers::{NOTHING, decimal, signed, whole};
use crate::ui::{Beat, GameModel, PageState, Sound, signals};

const FIRST_CHIP: u64 = 5;
const FIRST_OFFER: u64 = 10;
const ROUNDS_BEFORE_INVITING: u64 = 3;

impl GameModel for CrapsModel {
    type Game = Craps;

    fn new(page_state: &PageState) -> Self {
        let model = Self::default();
        update!(&model, page_state = page_state.clone(), chip = FIRST_CHIP);
        page_state.connect_settled(&model, Self::tell_of_bets);
        model.connect_bet_text_notify(|model| {
            model.advise();
            model.emit_by_name::<()>("changed", &[]);
        });
        model
    }

    fn restore(&self, position: Option<&Position<Craps>>) {
        let imp = self.imp();
        imp.past.go_to(position);
        imp.changes.take();
        let Some(game) = position.map(Position::game) else {
            imp.game.take();
            return self.page_state().set_status(tr!("Choose a table to start"));
        };
        if position.is_some_and(Position::is_new_record) {
            imp.inspected.take();
            imp.selected.take();
        }
        let last_bet = self.ledger().last_bets.get(&Spot::PASS).copied();
        let placed =
            Some(game.stake(Spot::PASS)).filter(|stake| *stake > 0 || game.point().is_some());
        update!(
            self,
            offer = placed.unwrap_or(last_bet.unwrap_or(FIRST_OFFER).min(game.bank()))
        );
        self.page_state().set_status(play::prompt(game));
    }

    fn beat(&self, event: &Event) -> Beat {
        match event {
            Event::Rolled(_) => Beat::new(750, 0),
            Event::Resolved(roll) if roll.call != Call::NoDecision || !roll.results.is_empty() => {
                Beat::new(600, 0)
            }
            _ => Beat::INSTANT,
        }
    }

    fn begin(&self, event: &Event) {
        match event {
            Event::Rolled(dice) => {
                self.show_dice(None);
                update!(self, winner = NOTHING.to_owned());
                if let Some(game) = &*self.imp().game.borrow() {
                    for spot in self.spots() {
                        spot.show(game, 0);
                    }
                }
                self.page_state().set_status(tr!("Rolling…"));
                self.page_state().sound(Sound::Dice);
                signals::emit_with_value(self, "thrown", *dice);
            }
            Event::Resolved(roll) => signals::emit_with_value(self, "resolving", roll.clone()),
            Event::Placed { .. } | Event::TakenDown { .. } | Event::Called { .. } => {
                self.page_state().sound(Sound::Chip)
            }
            Event::RoundBegun => {}
        }
    }

    fn end(&self, event: &Event) {
        let (imp, page_state) = (self.imp(), self.page_state());
        imp.past.note(event);
        match *event {
            Event::Rolled(dice) => self.show_dice(Some(dice)),
            Event::Resolved(ref roll) => self.tell_of(roll),
            Event::Placed { spot, amount } => imp.changes.borrow_mut().push((spot, amount as i64)),
            Event::TakenDown { spot, amount } => {
                imp.changes.borrow_mut().push((spot, -(amount as i64)))
            }
            Event::Called { spot, is_off: true } => {
                page_state.say(tr!("{spot} is off", spot = spot_name(spot)))
            }
            Event::Called { spot, .. } => {
                page_state.say(tr!("{spot} is working", spot = spot_name(spot)))
            }
            Event::RoundBegun => page_state.say(tr!("Set your bet, then roll")),
        }
    }

    fn settle(&self, game: &Craps) {
        self.imp().game.replace(Some(game.clone()));
        match game.stake(Spot::PASS) {
            0 if game.check_open(Spot::PASS).is_ok() => {
                update!(self, offer = self.offer().min(game.bank()))
            }
            0 => {}
            stake => update!(self, offer = stake),
        }
        self.show_dice(game.last_roll().map(|(dice, _)| dice));
        self.show_figures(game);
        self.show_ending(game);
        self.show_spots(game);
        self.advise();
        self.coach();
        self.emit_by_name::<()>("changed", &[]);
    }
}

impl CrapsModel {
    fn show_dice(&self, dice: Option<Dice>) {
        let [first, second] = dice.map_or([0, 0], Dice::faces).map(u32::from);
        let total = dice.map_or(NOTHING.to_owned(), |dice| whole(dice.total()));
        update!(self, first_die = first, second_die = second, total = total);
    }

    fn show_figures(&self, game: &Craps) {
        let (table, phase, [passed, missed, passes, misses]) = match game.table() {
            Table::Classic => (
                TableKind::Classic,
                Phase::Classic,
                [
                    trc!("winner", "You"),
                    trc!("winner", "House"),
                    tr!("Your Wins"),
                    tr!("House Wins"),
                ],
            ),
            Table::Casino => (
                TableKind::Casino,
                Phase::Casino,
                [
                    trc!("craps bet", "Pass"),
                    trc!("winner", "Don’t"),
                    tr!("Passes"),
                    tr!("Misses"),
                ],
            ),
        };
        let winner = game
            .last_roll()
            .and_then(|(_, call)| call.passed())
            .map(|has_passed| if has_passed { passed } else { missed });
        update!(
            self,
            table = table,
            casino = table == TableKind::Casino,
            phase = if game.is_priced_out() {
                Phase::Ended
            } else {
                phase
            },
            house_rules = spots::house_rules(game.house()).join("\n"),
            point_number = game.point().unwrap_or(0).into(),
            point = game.point().map_or(NOTHING.to_owned(), whole),
            winner = winner.unwrap_or(NOTHING.to_owned()),
            wins = whole(game.wins()),
            losses = whole(game.losses()),
            wins_caption = passes,
            losses_caption = misses,
            bank = whole(game.bank()),
            bet = whole(game.on_table()),
            can_bet = game.check_open(Spot::PASS).is_ok(),
            decided = game.awaits_again(),
            invites = game.wins() + game.losses() >= ROUNDS_BEFORE_INVITING,
        );
    }

    fn show_ending(&self, game: &Craps) {
        if game.is_priced_out() {
            let (rolls, (gain, cost)) = (self.ledger().rolls, self.ledger().totals());
            let ending = if game.is_over() {
                tr!("Out of Chips")
            } else {
                tr!("Below the Minimum")
            };
            let summary = trn!(
                "{n} roll gave {actual}. On average, your bets give {expected}.",
                "{n} rolls gave {actual}. On average, your bets give {expected}.",
                rolls,
                actual = signed(gain),
                expected = decimal(-cost, 1)
            );
            update!(
                self,
                ending = ending,
                summary = if rolls > 0 {
                    summary
                } else {
                    play::prompt(game)
                }
            );
            if !self.over() {
                self.page_state().say(play::prompt(game));
            }
        }
        update!(self, over = game.is_priced_out());
    }

    fn show_spots(&self, game: &Craps) {
        let last_roll = self
            .ledger()
            .last_roll
            .clone()
            .filter(|_| game.last_roll().is_some());
        for spot in self.spots() {
            let result = last_roll
                .iter()
                .flat_map(|roll| &roll.results)
                .find(|result| result.spot == spot.spot());
            spot.show(game, result.map_or(0, |result| result.net()));
        }
        // Rows that stay are left alone, so that they keep the focus.
        let listed = self.in_play();
        listed.retain(|spot| {
            spot.downcast_ref::<SpotModel>()
                .is_some_and(|spot| spot.stake() > 0)
        });
        for (place, spot) in (0..).zip(
            game.in_play()
                .iter()
                .map(|spot| &self.spots()[spot.index()]),
        ) {
            if listed.find(spot).is_none() {
                listed.insert(place, spot);
            }
        }
    }

    fn tell_of(&self, roll: &Resolution) {
        let (page_state, table) = (
            self.page_state(),
            if self.casino() {
                Table::Casino
            } else {
                Table::Classic
            },
        );
        self.imp().has_rolled.set(true);
        page_state.announce(&play::roll_in_full(table, roll));
        page_state.set_status(play::roll(table, roll));
        match roll.net() {
            0 => {}
            1.. => page_state.sound(Sound::Win),
            _ => page_state.sound(Sound::Lose),
        }
    }

    /// One sentence for all the bets of an action. A roll's result matters more, and stays.
    fn tell_of_bets(&self) {
        let (changes, has_rolled) = (self.imp().changes.take(), self.imp().has_rolled.take());
        if !changes.is_empty() && !has_rolled {
            self.page_state().say(play::bets_changed(&changes));
        }
    }
}
