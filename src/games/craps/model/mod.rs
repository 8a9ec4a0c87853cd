//! Craps as it is on show.

mod advice;
mod ledger;
mod spot;

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::sync::OnceLock;

use glib::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use crate::engine::{Game, Position};
use crate::games::craps::coach as odds;
use crate::games::craps::coach::Forecast;
use crate::games::craps::rules::names::spot_name;
use crate::games::craps::rules::{Call, Craps, Dice, Event, Resolution, Spot, Table};
use crate::games::craps::text::play;
use crate::i18n::numbers::{NOTHING, whole};
use crate::ui::{Beat, Chronicle, GameModel, PageState, Sound, signals};
pub use advice::SpotAdvice;
use ledger::Ledger;
pub use spot::SpotModel;

const FIRST_CHIP: u64 = 5;
const FIRST_OFFER: u64 = 10;

/// Its variants name the pages of the stacks that are bound to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "ParlorCrapsTableKind")]
pub enum TableKind {
    #[default]
    Classic,
    Casino,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::CrapsModel)]
    pub struct CrapsModel {
        #[property(get)]
        pub(super) page_state: RefCell<PageState>,
        #[property(get)]
        pub(super) advice: RefCell<SpotAdvice>,
        /// Which table is laid.
        #[property(get, builder(TableKind::default()))]
        pub(super) table: Cell<TableKind>,
        /// What the player has typed as the Classic bet.
        #[property(get, set)]
        pub(super) bet_text: RefCell<String>,
        /// The faces of the dice at rest; 0 before a roll.
        #[property(get)]
        pub(super) first_die: Cell<u32>,
        #[property(get)]
        pub(super) second_die: Cell<u32>,
        #[property(get)]
        pub(super) total: RefCell<String>,
        /// 0 while there is no point.
        #[property(get)]
        pub(super) point_number: Cell<u32>,
        #[property(get)]
        pub(super) point: RefCell<String>,
        /// Who won the round that the last roll decided.
        #[property(get)]
        pub(super) winner: RefCell<String>,
        #[property(get)]
        pub(super) wins: RefCell<String>,
        #[property(get)]
        pub(super) losses: RefCell<String>,
        #[property(get)]
        pub(super) bank: RefCell<String>,
        #[property(get)]
        pub(super) bet: RefCell<String>,
        /// The value of the chip that a click puts down at the Casino table.
        #[property(get)]
        pub(super) chip: Cell<u64>,
        /// The amount that the Classic table's field proposes.
        #[property(get)]
        pub(super) offer: Cell<u64>,
        /// Whether the Pass bet can be changed.
        #[property(get)]
        pub(super) can_bet: Cell<bool>,
        /// Whether a Classic round waits for Play Again.
        #[property(get)]
        pub(super) decided: Cell<bool>,
        #[property(get)]
        pub(super) over: Cell<bool>,
        pub(super) game: RefCell<Option<Craps>>,
        pub(super) spots: OnceCell<Vec<SpotModel>>,
        pub(super) inspected: Cell<Option<Spot>>,
        pub(super) past: Chronicle<Ledger>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CrapsModel {
        const NAME: &str = "ParlorCrapsModel";
        type Type = super::CrapsModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for CrapsModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| {
                vec![
                    signals::with_value("thrown"),
                    signals::with_value("resolving"),
                    signals::plain("changed"),
                ]
            })
        }
    }
}

glib::wrapper! {
    pub struct CrapsModel(ObjectSubclass<imp::CrapsModel>);
}

impl Default for CrapsModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl CrapsModel {
    pub fn spots(&self) -> &[SpotModel] {
        self.imp()
            .spots
            .get_or_init(|| Spot::all().map(SpotModel::new).collect())
    }

    pub fn ledger(&self) -> Ref<'_, Ledger> {
        self.imp().past.recap()
    }

    pub fn rolls(&self) -> gio::ListModel {
        self.imp().past.log().lines()
    }

    pub fn chart(&self) -> Vec<(f64, f64)> {
        ledger::chart(&self.imp().past)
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
    pub fn connect_thrown<V: ObjectType>(&self, view: &V, handler: impl Fn(&V, &Dice) + 'static) {
        signals::connect_with_value(self, "thrown", view, handler);
    }

    pub(super) fn emit_thrown(&self, value: &Dice) {
        signals::emit_with_value(self, "thrown", value.to_owned());
    }

    /// The chips and the puck begin to move.
    pub fn connect_resolving<V: ObjectType>(
        &self,
        view: &V,
        handler: impl Fn(&V, &Resolution) + 'static,
    ) {
        signals::connect_with_value(self, "resolving", view, handler);
    }

    pub(super) fn emit_resolving(&self, value: &Resolution) {
        signals::emit_with_value(self, "resolving", value.to_owned());
    }

    /// The forecast or the ledger may be different.
    pub fn connect_changed<V: ObjectType>(&self, view: &V, handler: impl Fn(&V) + 'static) {
        signals::connect(self, "changed", view, handler);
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
        let page_state = self.page_state();

        page_state.say(play::roll(roll.call, roll.dice.total(), roll.net()));
        match roll.net() {
            0 => {}
            1.. => page_state.sound(Sound::Win),
            _ => page_state.sound(Sound::Lose),
        }
    }
}

impl GameModel for CrapsModel {
    type Game = Craps;

    fn new(page_state: &PageState) -> Self {
        let model = Self::default();
        update!(&model, page_state = page_state.clone(), chip = FIRST_CHIP);
        model
    }

    fn restore(&self, position: Option<&Position<Craps>>) {
        self.imp().past.go_to(position);
        let Some(game) = position.map(Position::game) else {
            self.imp().game.take();
            return self.page_state().set_status(tr!("Choose a table to start"));
        };
        if game.table() == Table::Classic {
            self.imp().inspected.take();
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
                self.page_state().set_status(tr!("Rolling…"));
                self.page_state().sound(Sound::Dice);
                self.emit_thrown(dice);
            }
            Event::Resolved(roll) => self.emit_resolving(roll),
            Event::Placed { .. } | Event::TakenDown { .. } => self.page_state().sound(Sound::Chip),
            Event::RoundBegun => {}
        }
    }

    fn end(&self, event: &Event) {
        let page_state = self.page_state();
        self.imp().past.note(event);
        match event {
            Event::Rolled(dice) => self.show_dice(Some(*dice)),
            Event::Resolved(roll) => self.tell_of(roll),
            Event::Placed { spot, amount } => page_state.say(trn!(
                "You put {n} chip on {spot}",
                "You put {n} chips on {spot}",
                *amount,
                spot = spot_name(*spot)
            )),
            Event::TakenDown { spot, amount } => page_state.say(trn!(
                "You took {n} chip back from {spot}",
                "You took {n} chips back from {spot}",
                *amount,
                spot = spot_name(*spot)
            )),
            Event::RoundBegun => page_state.say(tr!("Set your bet, then roll")),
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
            table = match game.table() {
                Table::Classic => TableKind::Classic,
                Table::Casino => TableKind::Casino,
            },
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
            self.page_state().say(play::prompt(game));
        }
        self.spots().iter().for_each(|spot| spot.show(game));
        self.advise();
        self.emit_by_name::<()>("changed", &[]);
    }
}
