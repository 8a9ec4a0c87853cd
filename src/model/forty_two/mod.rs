//! Forty-Two as it is on show.

mod recollection;
mod seat;

use std::cell::{Cell, OnceCell, RefCell};

use gio::prelude::*;
use glib::subclass::prelude::*;

use recollection::{Memory, Recollection, Settled};
pub use seat::Seat;

use super::{Beat, Cue, Log, Mirror, Sound, Stage};
use crate::coach::forty_two::chances;
use crate::rules::forty_two::{Deck, Event, FortyTwo, Hand, Holder, Player};
use crate::store::Record;
use crate::words::forty_two::{self as words, cards};
use crate::words::numbers::{NOTHING, percent, whole};

const FIRST_OFFER: u64 = 100;

model! {
    pub struct FortyTwoModel {
        stage: Stage,
        /// The place in `seats` of the one whose hand is on show.
        selected: u32,
        holder_name: String,
        /// The sum of the cards on show that count.
        result: String,
        has_odds: bool,
        odds_heading: String,
        win: String,
        draw: String,
        loss: String,
        deck_heading: String,
        /// The amount that the bet field proposes.
        offer: u64,
        /// Whether the selected player has yet to deal.
        can_bet: bool,
    }
    state {
        seats: OnceCell<gio::ListStore>,
        is_seating: Cell<bool>,
        game: RefCell<FortyTwo>,
        past: RefCell<Recollection>,
        holder: RefCell<Holder>,
        rounds: Log<Settled>,
        /// What the round that is being settled has to say.
        verdicts: RefCell<Vec<String>>,
        hand_changed: Cue<bool>,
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
        self.imp().rounds.lines()
    }

    /// The hand or the deck on show is different; true if a card has just been dealt to it.
    pub fn hand_changed(&self) -> &Cue<bool> {
        &self.imp().hand_changed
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
        faced.unwrap_or(self.imp().past.borrow().deck)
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
            .borrow()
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
        self.hand_changed().emit(&false);
    }

    fn show_figures(&self) {
        let Memory { hand, faced, .. } = self.memory(&self.holder());
        // Someone who is about to bet needs today's deck, not the odds of their last hand.
        let is_stale = faced.is_some()
            && self.imp().past.borrow().latest != Holder::House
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
            .then(|| chances(hand.result(), self.deck()).map(|chance| percent(chance.to_f64(), 1)));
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
        let line = self.imp().past.borrow_mut().note(event);
        line.into_iter()
            .for_each(|line| self.imp().rounds.push(line));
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
                .borrow()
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

impl Mirror for FortyTwoModel {
    type Game = FortyTwo;

    fn new(stage: &Stage) -> Self {
        let model = Self::default();
        update!(&model, stage = stage.clone());
        model
    }

    fn restore(&self, record: Option<&Record<FortyTwo>>) {
        let mut past = Recollection::default();
        let lines = record
            .into_iter()
            .flat_map(Record::events)
            .filter_map(|event| past.note(&event));
        self.imp().rounds.reset(lines.collect());
        self.imp().holder.replace(past.latest.clone());
        self.imp().past.replace(past);
        self.imp().verdicts.take();
        if let Some(record) = record {
            self.stage().set_status(words::prompt(record.game()));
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
                self.stage().say(match holder {
                    Holder::Player(name) => tr!("Dealing to {name}…", name = name),
                    Holder::House => tr!("The house deals…"),
                });
            }
            Event::Card(holder, _) | Event::BustCard(holder, _) if *holder == self.holder() => {
                self.stage().sound(Sound::Card);
                self.hand_changed().emit(&true);
            }
            Event::Joined(name) => _ = self.imp().holder.replace(Holder::Player(name.clone())),
            _ => {}
        }
    }

    fn end(&self, event: &Event) {
        let (stage, verdicts) = (self.stage(), &self.imp().verdicts);
        match event {
            Event::Joined(name) => stage.say(tr!("{name} joined the table", name = name)),
            Event::Left(name) => stage.say(tr!("{name} left the table", name = name)),
            Event::BetPlaced(name, amount) => {
                stage.sound(Sound::Chip);
                stage.say(trn!(
                    "{name} bets {n} point",
                    "{name} bets {n} points",
                    *amount,
                    name = name
                ));
            }
            Event::BetCanceled(name) => stage.say(tr!("{name} canceled the bet", name = name)),
            Event::Card(_, card) => stage.announce(&cards::name(*card)),
            Event::BustCard(_, card) => stage.announce(&cards::name_as_bust(*card)),
            Event::FreshDeck => stage.say(tr!("The deck ran out, and a fresh one takes its place")),
            Event::Result(Holder::House, result) => {
                stage.say(tr!("The house has {result}", result = result))
            }
            Event::Result(Holder::Player(name), result) => {
                stage.say(tr!("{name} has {result}", name = name, result = result))
            }
            Event::Settled(settlement) => {
                stage.announce(&words::settlement(settlement));
                verdicts.borrow_mut().push(words::settlement(settlement));
                match settlement.gain() {
                    _ if verdicts.borrow().len() > 1 => {}
                    1.. => stage.sound(Sound::Win),
                    0 => {}
                    _ => stage.sound(Sound::Lose),
                }
            }
            Event::Removed(name) => {
                let notice = tr!("{name} has no points left and is removed", name = name);
                stage.announce(&notice);
                verdicts.borrow_mut().insert(0, notice);
            }
            Event::RoundEnded => stage.set_status(verdicts.take().join(" · ")),
            Event::HandBegun(_) => {}
        }
        if matches!(event, Event::Card(..) | Event::BustCard(..)) {
            self.show_figures();
            self.hand_changed().emit(&false);
        }
    }

    fn settle(&self, game: &FortyTwo) {
        self.imp().game.replace(game.clone());
        self.seat_players(game);
        self.show_selection();
    }
}
