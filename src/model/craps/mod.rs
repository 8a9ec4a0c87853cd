//! Craps as it is on show.

mod advice;
mod ledger;
mod spot;

use std::cell::{Cell, OnceCell, RefCell};

use glib::subclass::prelude::*;

pub use advice::SpotAdvice;
use ledger::Ledger;
pub use spot::SpotModel;

use super::{Beat, Cue, Mirror, Sound, Stage};
use crate::coach::craps::{self as odds, Forecast};
use crate::rules::Game;
use crate::rules::craps::{Call, Craps, Dice, Event, Resolution, Spot, Table};
use crate::store::Record;
use crate::words::craps::{play, spot_name};
use crate::words::numbers::{NOTHING, whole};

const FIRST_CHIP: u64 = 5;
const FIRST_OFFER: u64 = 10;

model! {
    pub struct CrapsModel {
        stage: Stage,
        advice: SpotAdvice,
        /// "classic" or "casino".
        table: String,
        /// The faces of the dice at rest; 0 before a roll.
        first_die: u32,
        second_die: u32,
        total: String,
        /// 0 while there is no point.
        point_number: u32,
        point: String,
        /// Who won the round that the last roll decided.
        winner: String,
        wins: String,
        losses: String,
        bank: String,
        bet: String,
        /// The value of the chip that a click puts down at the Casino table.
        chip: u64,
        /// The amount that the Classic table's field proposes.
        offer: u64,
        /// Whether the Pass bet can be changed.
        can_bet: bool,
        /// Whether a Classic round waits for Play Again.
        decided: bool,
        over: bool,
    }
    state {
        game: RefCell<Option<Craps>>,
        spots: OnceCell<Vec<SpotModel>>,
        inspected: Cell<Option<Spot>>,
        ledger: Ledger,
        thrown: Cue<Dice>,
        resolving: Cue<Resolution>,
        changed: Cue,
    }
}

impl CrapsModel {
    pub fn spots(&self) -> &[SpotModel] {
        self.imp()
            .spots
            .get_or_init(|| Spot::all().map(SpotModel::new).collect())
    }

    pub fn ledger(&self) -> &Ledger {
        &self.imp().ledger
    }

    pub fn forecast(&self) -> Vec<Forecast> {
        self.imp()
            .game
            .borrow()
            .as_ref()
            .map(odds::forecast)
            .unwrap_or_default()
    }

    /// The dice leave the hand.
    pub fn thrown(&self) -> &Cue<Dice> {
        &self.imp().thrown
    }

    /// The chips and the puck begin to move.
    pub fn resolving(&self) -> &Cue<Resolution> {
        &self.imp().resolving
    }

    /// The forecast or the ledger may be different.
    pub fn changed(&self) -> &Cue {
        &self.imp().changed
    }

    pub fn inspected(&self) -> Spot {
        self.imp().inspected.get().unwrap_or(Spot::PASS)
    }

    pub fn inspect(&self, spot: Spot) {
        self.imp().inspected.set(Some(spot));
        self.advise();
    }

    pub fn choose_chip(&self, value: u64) {
        update!(self, chip = value);
        self.advise();
    }

    pub fn set_offer(&self, amount: u64) {
        update!(self, offer = amount);
        self.advise();
    }

    fn advise(&self) {
        if let Some(game) = &*self.imp().game.borrow() {
            let stake = if game.table() == Table::Casino {
                self.chip()
            } else {
                self.offer()
            };
            self.advice().show(game, self.inspected(), stake);
        }
    }

    fn show_dice(&self, dice: Option<Dice>) {
        let [first, second] = dice.map_or([0, 0], Dice::faces).map(u32::from);
        let total = dice.map_or(NOTHING.to_owned(), |dice| whole(dice.total()));
        update!(self, first_die = first, second_die = second, total = total);
    }

    fn tell_of(&self, roll: &Resolution) {
        let stage = self.stage();
        self.ledger().push(roll);
        stage.say(play::roll(roll.call, roll.dice.total(), roll.net()));
        match roll.net() {
            0 => {}
            1.. => stage.sound(Sound::Win),
            _ => stage.sound(Sound::Lose),
        }
    }
}

impl Mirror for CrapsModel {
    type Game = Craps;

    fn new(stage: &Stage) -> Self {
        let model = Self::default();
        update!(
            &model,
            stage = stage.clone(),
            chip = FIRST_CHIP,
            table = "classic".to_owned()
        );
        model
    }

    fn restore(&self, record: Option<&Record<Craps>>) {
        let Some(record) = record else {
            self.imp().game.take();
            return self.stage().set_status(tr!("Choose a table to start"));
        };
        let rolls = record.events().filter_map(|event| match event {
            Event::Resolved(roll) => Some(roll),
            _ => None,
        });
        self.ledger().reset(record.setup().bank, rolls);
        if record.setup().table == Table::Classic {
            self.imp().inspected.take();
        }
        let game = record.game();
        let last_bet = self.ledger().last_bets().get(&Spot::PASS).copied();
        let placed =
            Some(game.stake(Spot::PASS)).filter(|stake| *stake > 0 || game.point().is_some());
        update!(
            self,
            offer = placed.unwrap_or(last_bet.unwrap_or(FIRST_OFFER).min(game.bank()))
        );
        self.stage().set_status(play::prompt(game));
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
                self.stage().set_status(tr!("Rolling…"));
                self.stage().sound(Sound::Dice);
                self.thrown().emit(dice);
            }
            Event::Resolved(roll) => self.resolving().emit(roll),
            Event::Placed { .. } | Event::TakenDown { .. } => self.stage().sound(Sound::Chip),
            Event::RoundBegun => {}
        }
    }

    fn end(&self, event: &Event) {
        let stage = self.stage();
        match event {
            Event::Rolled(dice) => self.show_dice(Some(*dice)),
            Event::Resolved(roll) => self.tell_of(roll),
            Event::Placed { spot, amount } => stage.say(trn!(
                "You put {n} chip on {spot}",
                "You put {n} chips on {spot}",
                *amount,
                spot = spot_name(*spot)
            )),
            Event::TakenDown { spot, amount } => stage.say(trn!(
                "You took {n} chip back from {spot}",
                "You took {n} chips back from {spot}",
                *amount,
                spot = spot_name(*spot)
            )),
            Event::RoundBegun => stage.say(tr!("Set your bet, then roll")),
        }
    }

    fn settle(&self, game: &Craps) {
        self.imp().game.replace(Some(game.clone()));
        let was_over = self.over();
        match game.stake(Spot::PASS) {
            0 if game.check_open(Spot::PASS).is_ok() => {
                update!(self, offer = self.offer().min(game.bank()))
            }
            0 => {}
            stake => update!(self, offer = stake),
        }
        self.show_dice(game.last_roll().map(|(dice, _)| dice));
        update!(
            self,
            table = if game.table() == Table::Casino {
                "casino"
            } else {
                "classic"
            }
            .to_owned(),
            point_number = game.point().unwrap_or(0).into(),
            point = game.point().map_or(NOTHING.to_owned(), whole),
            winner = match game.last_roll().and_then(|(_, call)| call.player_won()) {
                Some(true) => trc!("winner", "You"),
                Some(false) => trc!("winner", "House"),
                None => NOTHING.to_owned(),
            },
            wins = whole(game.wins()),
            losses = whole(game.losses()),
            bank = whole(game.bank()),
            bet = whole(game.on_table()),
            can_bet = game.check_open(Spot::PASS).is_ok(),
            decided = game.awaits_again(),
            over = game.is_over(),
        );
        if game.is_over() && !was_over {
            self.stage().say(play::prompt(game));
        }
        self.spots().iter().for_each(|spot| spot.show(game));
        self.advise();
        self.changed().emit(&());
    }
}
