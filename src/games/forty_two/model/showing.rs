//! How the model's properties follow from the state and from the past rounds.

use gio::prelude::*;
use glib::subclass::prelude::*;

use super::{Fortune, FortyTwoModel, Phase, Seat, SideInfo};
use crate::engine::to_f64;
use crate::games::forty_two::coach::chances_against;
use crate::games::forty_two::rules::{Bettor, FortyTwo, Holder};
use crate::games::forty_two::text::{self as words, matches};
use crate::i18n::numbers::{percent, whole};
use crate::ui::widgets::Mood;

const FIRST_OFFER: u64 = 100;

impl FortyTwoModel {
    /// A match that has ended gets its podium only with `is_over`.
    pub(super) fn show_game(&self, game: &FortyTwo, is_over: bool) {
        self.imp().game.replace(game.clone());
        self.seat_players(game);
        let progress = game.progress();
        let if_over =
            |text: fn(&FortyTwo) -> String| if is_over { text(game) } else { String::new() };
        let standings: Vec<Seat> = self.standings().iter().flatten().collect();
        let podium: Vec<_> = standings
            .iter()
            .filter(|_| is_over)
            .map(Seat::description)
            .collect();
        let name_round = match self.imp().past.recap().shows_results {
            true => matches::after_round,
            false => matches::round,
        };
        update!(
            self,
            is_free_play = progress.is_none(),
            is_match = progress.is_some(),
            phase = if is_over { Phase::Over } else { Phase::Playing },
            is_over = is_over,
            round = progress.map(name_round).unwrap_or_default(),
            summary_heading = if progress.is_some() {
                // Translators: the ranking of the players in a match.
                tr!("Standings")
            } else {
                tr!("Players")
            },
            mood = match game.people_lead() {
                Some(false) => Mood::Lost,
                _ if game.players().iter().any(Bettor::is_person) => Mood::Won,
                _ => Mood::Finished,
            },
            ending = if_over(matches::result),
            ending_summary = if_over(matches::summary),
            podium_text = podium.join(" · "),
        );
        self.show_selection();
    }

    fn seat_players(&self, game: &FortyTwo) {
        let past = self.imp().past.recap().clone();
        let mut players = game.players().to_vec();
        players.extend(
            past.just_out
                .iter()
                .map(|name| Bettor::new(name.clone(), 0)),
        );
        let holders: Vec<_> = players
            .iter()
            .map(|player| Holder::Player(player.name.clone()))
            .collect();
        let mut seats: Vec<Seat> = self.seats().iter().flatten().collect();
        seats.pop();
        if !seats.iter().map(Seat::holder).eq(&holders) {
            let seated = seats.len() as u32;
            seats = holders.iter().cloned().map(Seat::new).collect();
            self.imp().is_seating.set(true);
            self.seats().splice(0, seated, &seats);
            self.imp().is_seating.set(false);
        }
        let mut ranked: Vec<_> = seats.into_iter().zip(&players).collect();
        for (seat, player) in &ranked {
            seat.show(player, game, &past);
        }
        if game.progress().is_some() {
            ranked.sort_by_key(|(_, player)| game.place_of(player));
        }
        let ranked: Vec<_> = ranked.into_iter().map(|(seat, _)| seat).collect();
        let standings = self.standings();
        if standings.iter().flatten().collect::<Vec<Seat>>() != ranked {
            standings.splice(0, standings.n_items(), &ranked);
        }
        if self.holder() != Holder::House && !holders.contains(&self.holder()) {
            self.imp()
                .holder
                .replace(holders.first().cloned().unwrap_or_default());
        }
    }

    pub(super) fn show_selection(&self) {
        let holder = self.holder();
        for (place, seat) in (0_u32..).zip(self.seats().iter::<Seat>().flatten()) {
            seat.show_selected(*seat.holder() == holder);
            if seat.selected() {
                update!(self, selected = place);
            }
        }
        update!(self, holder_name = words::holder(&holder));
        self.show_bettor();
        self.show_hand();
    }

    fn show_bettor(&self) {
        let bettor = self.bettor();
        let label = match bettor.as_ref().filter(|_| self.is_match()) {
            // Translators: it is this player's turn to bet.
            Some(player) => tr!("{name} bets", name = player.name),
            None => trc!("noun", "Bet"),
        };
        update!(self, can_bet = bettor.is_some(), bet_label = label);
        // What has been typed stays while other hands are looked at.
        if self.imp().offered_to.replace(bettor.clone()) == bettor {
            return;
        }
        match bettor {
            Some(player) => {
                let mut known = [player.bet, player.past_bets[0]].into_iter();
                self.propose(known.find(|bet| *bet > 0).unwrap_or(FIRST_OFFER));
            }
            None => self.set_bet_text(String::new()),
        }
    }

    pub(super) fn show_hand(&self) {
        let (holder, hand) = (self.holder(), self.hand());
        let past = self.imp().past.recap().clone();
        let (fresh, age) = (past.fresh_result(&holder), past.age_of_hand(&holder));
        let remark = match (fresh, age) {
            (Some(settlement), _) => words::badge(settlement),
            (None, Some(1)) => tr!("Previous round"),
            (None, Some(age)) => trn!("{n} round ago", "{n} rounds ago", age),
            (None, None) => String::new(),
        };
        update!(
            self,
            has_cards = !hand.cards().is_empty() || past.live_hand(&holder).is_some(),
            result = whole(hand.result()),
            is_old_hand = age.is_some(),
            has_remark = !remark.is_empty(),
            remark = remark,
            fortune = Fortune::of(fresh),
            deck_heading = trn!(
                "{n} card in the deck",
                "{n} cards in the deck",
                past.deck.len()
            ),
        );
        self.show_chances();
        self.emit_hand_changed(false);
    }

    pub(super) fn show_chances(&self) {
        let (holder, past) = (self.holder(), self.imp().past.recap().clone());
        let dealt = past
            .live_hand(&holder)
            .filter(|hand| hand.is_complete() && holder != Holder::House);
        let (side_info, heading) = match dealt {
            _ if self.choices().n_items() > 0 => {
                (SideInfo::Hint, tr!("Chance to win the match, by bet"))
            }
            Some(_) => (
                SideInfo::Odds,
                tr!(
                    "{name}’s chances against the house",
                    name = words::holder(&holder)
                ),
            ),
            None => (SideInfo::Values, tr!("What the cards count")),
        };
        update!(self, side_info = side_info, side_info_heading = heading);
        if let Some(hand) = dealt {
            let house = past.live_hand(&Holder::House).cloned().unwrap_or_default();
            let [win, draw, loss] = chances_against(hand.result(), &house, past.deck)
                .map(|chance| percent(to_f64(chance), 1));
            update!(
                self,
                win_chance = win,
                draw_chance = draw,
                loss_chance = loss
            );
        }
    }
}
