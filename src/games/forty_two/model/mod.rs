//! Forty-Two as it is on show.

mod recollection;
mod seat;

use std::cell::{Cell, OnceCell, RefCell};
use std::sync::OnceLock;

use gio::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use crate::engine::{Position, to_f64};
use crate::games::forty_two::coach::chances;
use crate::games::forty_two::rules::{Deck, Event, FortyTwo, Hand, Holder, Player, names};
use crate::games::forty_two::text as words;
use crate::i18n::numbers::{NOTHING, percent, whole};
use crate::ui::{Beat, Chronicle, GameModel, PageState, Sound, signals};
use recollection::{Memory, Recollection};
pub use seat::Seat;

const FIRST_OFFER: u64 = 100;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::FortyTwoModel)]
    pub struct FortyTwoModel {
        #[property(get)]
        pub(super) page_state: RefCell<PageState>,
        /// The place in `seats` of the one whose hand is on show.
        #[property(get)]
        pub(super) selected: Cell<u32>,
        #[property(get)]
        pub(super) holder_name: RefCell<String>,
        /// The sum of the cards on show that count.
        #[property(get)]
        pub(super) result: RefCell<String>,
        #[property(get)]
        pub(super) has_odds: Cell<bool>,
        #[property(get)]
        pub(super) odds_heading: RefCell<String>,
        #[property(get)]
        pub(super) win: RefCell<String>,
        #[property(get)]
        pub(super) draw: RefCell<String>,
        #[property(get)]
        pub(super) loss: RefCell<String>,
        #[property(get)]
        pub(super) deck_heading: RefCell<String>,
        /// The amount that the bet field proposes.
        #[property(get)]
        pub(super) offer: Cell<u64>,
        /// Whether the selected player has yet to deal.
        #[property(get)]
        pub(super) can_bet: Cell<bool>,
        pub(super) seats: OnceCell<gio::ListStore>,
        pub(super) is_seating: Cell<bool>,
        pub(super) game: RefCell<FortyTwo>,
        pub(super) past: Chronicle<Recollection>,
        pub(super) holder: RefCell<Holder>,

        /// What the round that is being settled has to say.
        pub(super) verdicts: RefCell<Vec<String>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FortyTwoModel {
        const NAME: &str = "ParlorFortyTwoModel";
        type Type = super::FortyTwoModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for FortyTwoModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| vec![signals::with_value("hand-changed")])
        }
    }
}

glib::wrapper! {
    pub struct FortyTwoModel(ObjectSubclass<imp::FortyTwoModel>);
}

impl Default for FortyTwoModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl FortyTwoModel {
    /// A [`Seat`] for each player, and last for the house.
    pub fn seats(&self) -> &gio::ListStore {
        self.imp()
            .seats
            .get_or_init(|| gio::ListStore::from_iter([Seat::new(Holder::House)]))
    }

    /// Whether `seats` is changing, during which a list's selection moves by itself.
    pub fn is_seating(&self) -> bool {
        self.imp().is_seating.get()
    }

    pub fn rounds(&self) -> gio::ListModel {
        self.imp().past.log().lines()
    }

    /// The hand or the deck on show is different; true if a card has just been dealt to it.
    pub fn connect_hand_changed<V: ObjectType>(
        &self,
        view: &V,
        handler: impl Fn(&V, &bool) + 'static,
    ) {
        signals::connect_with_value(self, "hand-changed", view, handler);
    }

    pub(super) fn emit_hand_changed(&self, value: &bool) {
        signals::emit_with_value(self, "hand-changed", value.to_owned());
    }

    pub fn holder(&self) -> Holder {
        self.imp().holder.borrow().clone()
    }

    pub fn hand(&self) -> Hand {
        self.memory(&self.holder()).hand
    }

    /// The cards that the odds on show are figured from, or else those that are left now.
    pub fn deck(&self) -> Deck {
        let faced = self
            .memory(&self.holder())
            .faced
            .filter(|_| self.has_odds());
        faced.unwrap_or(self.imp().past.recap().deck)
    }

    /// The selected player, if they have yet to deal.
    pub fn bettor(&self) -> Option<Player> {
        let holder = self.holder();
        self.imp()
            .game
            .borrow()
            .waiting()
            .find(|player| Holder::Player(player.name.clone()) == holder)
            .cloned()
    }

    /// What the player staked in their last round, as far as they can afford it.
    pub fn last_bet(&self, player: &Player) -> Option<u64> {
        let settlement = self
            .memory(&Holder::Player(player.name.clone()))
            .settlement?;
        Some(settlement.bet.min(player.largest_bet()))
    }

    /// Shows that seat's last cards at once. A deal goes on unseen.
    pub fn select(&self, holder: Holder) {
        self.imp().holder.replace(holder);
        self.show_selection();
    }

    fn memory(&self, holder: &Holder) -> Memory {
        self.imp()
            .past
            .recap()
            .seats
            .get(holder)
            .cloned()
            .unwrap_or_default()
    }

    fn all_seats(&self) -> Vec<Seat> {
        self.seats().iter().flatten().collect()
    }

    fn show_selection(&self) {
        let (holder, bettor) = (self.holder(), self.bettor());
        for (place, seat) in (0..).zip(self.all_seats()) {
            update!(&seat, selected = *seat.holder() == holder);
            if seat.selected() {
                update!(self, selected = place);
            }
        }
        let offer = |player: &Player| match player.bet {
            0 => self
                .last_bet(player)
                .unwrap_or(FIRST_OFFER.min(player.points)),
            bet => bet,
        };
        update!(
            self,
            holder_name = words::holder(&holder),
            can_bet = bettor.is_some()
        );
        if let Some(player) = bettor {
            update!(self, offer = offer(&player));
        }
        self.show_figures();
        self.emit_hand_changed(&false);
    }

    fn show_figures(&self) {
        let Memory { hand, faced, .. } = self.memory(&self.holder());
        // Someone who is about to bet needs today's deck, not the odds of their last hand.
        let is_stale = faced.is_some()
            && self.imp().past.recap().latest != Holder::House
            && self.bettor().is_some();
        let has_odds = self.holder() != Holder::House && hand.is_complete() && !is_stale;
        let result = if hand.cards().is_empty() {
            NOTHING.to_owned()
        } else {
            whole(hand.result())
        };
        update!(self, result = result, has_odds = has_odds);
        let left = self.deck().len();
        update!(
            self,
            deck_heading = trn!("{n} card in the deck", "{n} cards in the deck", left)
        );
        let odds = has_odds
            .then(|| chances(hand.result(), self.deck()).map(|chance| percent(to_f64(chance), 1)));
        let [win, draw, loss] = odds.unwrap_or([NOTHING; 3].map(str::to_owned));
        let heading = match (has_odds, faced) {
            (false, _) => tr!("Chances, once a player has dealt"),
            (true, None) => tr!("Against the house"),
            (true, Some(_)) => tr!("Before the house dealt"),
        };
        update!(
            self,
            odds_heading = heading,
            win = win,
            draw = draw,
            loss = loss
        );
    }

    fn note(&self, event: &Event) {
        self.imp().past.note(event);
    }

    fn seat_players(&self, game: &FortyTwo) {
        let mut seats = self.all_seats();
        let without_points = |name| Player {
            name,
            points: 0,
            bet: 0,
            result: None,
        };
        let mut players = game.players().to_vec();
        players.extend(
            self.imp()
                .past
                .recap()
                .just_out
                .iter()
                .cloned()
                .map(without_points),
        );
        let holders: Vec<_> = players
            .iter()
            .map(|player| Holder::Player(player.name.clone()))
            .collect();
        if !seats
            .iter()
            .map(Seat::holder)
            .eq(holders.iter().chain([&Holder::House]))
        {
            let seated = seats.len() as u32 - 1;
            seats = holders.iter().cloned().map(Seat::new).collect();
            self.imp().is_seating.set(true);
            self.seats().splice(0, seated, &seats);
            self.imp().is_seating.set(false);
        }
        for (seat, player) in seats.iter().zip(&players) {
            seat.show(player, self.memory(seat.holder()).settlement.as_ref());
        }
        if self.holder() != Holder::House && !holders.contains(&self.holder()) {
            self.imp()
                .holder
                .replace(holders.first().cloned().unwrap_or_default());
        }
    }
}

impl GameModel for FortyTwoModel {
    type Game = FortyTwo;

    fn new(page_state: &PageState) -> Self {
        let model = Self::default();
        update!(&model, page_state = page_state.clone());
        model
    }

    fn restore(&self, position: Option<&Position<FortyTwo>>) {
        self.imp().past.go_to(position);
        self.imp()
            .holder
            .replace(self.imp().past.recap().latest.clone());
        self.imp().verdicts.take();
        if let Some(position) = position {
            self.page_state().set_status(words::prompt(position.game()));
        }
    }

    fn beat(&self, event: &Event) -> Beat {
        match event {
            Event::Card(..) | Event::BustCard(..) => Beat::new(250, 0),
            Event::Result(Holder::Player(_), _) => Beat::new(0, 1600),
            _ => Beat::INSTANT,
        }
    }

    fn begin(&self, event: &Event) {
        self.note(event);
        match event {
            Event::HandBegun(holder) => {
                self.select(holder.clone());
                self.page_state().say(match holder {
                    Holder::Player(name) => tr!("Dealing to {name}…", name = name),
                    Holder::House => tr!("The house deals…"),
                });
            }
            Event::Card(holder, _) | Event::BustCard(holder, _) if *holder == self.holder() => {
                self.page_state().sound(Sound::Card);
                self.emit_hand_changed(&true);
            }
            Event::Joined(name) => _ = self.imp().holder.replace(Holder::Player(name.clone())),
            _ => {}
        }
    }

    fn end(&self, event: &Event) {
        let (page_state, verdicts) = (self.page_state(), &self.imp().verdicts);
        match event {
            Event::Joined(name) => page_state.say(tr!("{name} joined the table", name = name)),
            Event::Left(name) => page_state.say(tr!("{name} left the table", name = name)),
            Event::BetPlaced(name, amount) => {
                page_state.sound(Sound::Chip);
                page_state.say(trn!(
                    "{name} bets {n} point",
                    "{name} bets {n} points",
                    *amount,
                    name = name
                ));
            }
            Event::BetCanceled(name) => page_state.say(tr!("{name} canceled the bet", name = name)),
            Event::Card(_, card) => page_state.announce(&names::name(*card)),
            Event::BustCard(_, card) => page_state.announce(&names::name_as_bust(*card)),
            Event::FreshDeck => {
                page_state.say(tr!("The deck ran out, and a fresh one takes its place"))
            }
            Event::Result(Holder::House, result) => {
                page_state.say(tr!("The house has {result}", result = result))
            }
            Event::Result(Holder::Player(name), result) => {
                page_state.say(tr!("{name} has {result}", name = name, result = result))
            }
            Event::Settled(settlement) => {
                page_state.announce(&words::settlement(settlement));
                verdicts.borrow_mut().push(words::settlement(settlement));
                match settlement.gain() {
                    _ if verdicts.borrow().len() > 1 => {}
                    1.. => page_state.sound(Sound::Win),
                    0 => {}
                    _ => page_state.sound(Sound::Lose),
                }
            }
            Event::Removed(name) => {
                let notice = tr!("{name} has no points left and is removed", name = name);
                page_state.announce(&notice);
                verdicts.borrow_mut().insert(0, notice);
            }
            Event::RoundEnded => page_state.set_status(verdicts.take().join(" · ")),
            Event::HandBegun(_) => {}
        }
        if matches!(event, Event::Card(..) | Event::BustCard(..)) {
            self.show_figures();
            self.emit_hand_changed(&false);
        }
    }

    fn settle(&self, game: &FortyTwo) {
        self.imp().game.replace(game.clone());
        self.seat_players(game);
        self.show_selection();
    }
}
