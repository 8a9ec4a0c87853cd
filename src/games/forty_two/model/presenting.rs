//! What each event looks and sounds like.

use glib::subclass::prelude::*;

use super::FortyTwoModel;
use super::speech::PendingSpeech;
use crate::engine::{Chance, Game, Position};
use crate::games::forty_two::rules::{Event, FortyTwo, Holder, Move, Settlement, Verdict};
use crate::games::forty_two::text::{self as words, matches};
use crate::ui::{Beat, GameModel, PageState, Part, Sound};

/// Milliseconds to read a round's result: the house's hand, and then each player's.
const REST: u32 = 3000;
const REST_PER_HAND: u32 = 600;

impl GameModel for FortyTwoModel {
    type Game = FortyTwo;

    fn new(page_state: &PageState) -> Self {
        let model: Self = glib::Object::new();
        update!(&model, page_state = page_state.clone());
        page_state.connect_settled(&model, Self::tell);
        model
    }

    fn page_standing(&self) -> String {
        match self.is_match() && self.can_bet() {
            // Translators: the Deal button would bet this amount.
            true => tr!("Deal bets {amount}", amount = self.bet_text()),
            false => String::new(),
        }
    }

    fn restore(&self, position: Option<&Position<FortyTwo>>) {
        let imp = self.imp();
        imp.past.go_to(position);
        let just_seated =
            position.filter(|position| position.record().moves().iter().all(FortyTwo::is_seating));
        let first = just_seated.and_then(|position| position.game().players().first());
        imp.holder.replace(first.map_or_else(
            || imp.past.recap().latest.clone(),
            |first| Holder::Player(first.name.clone()),
        ));
        imp.move_summary.take();
        imp.pending_speech.replace(PendingSpeech::opening());
        imp.offered_to.take();
        self.set_bet_text(String::new());
        self.choices().remove_all();
        if let Some(position) = position {
            self.page_state()
                .set_status(words::prompt(position.game(), &self.holder()));
            let game = position.game();
            if let Some(progress) = game.progress().filter(|_| !game.is_over()) {
                self.page_state().announce(&matches::round(progress));
            }
        }
    }

    fn beat(&self, event: &Event) -> Beat {
        match event {
            Event::Card(..) | Event::BustCard(..) => Beat::new(250, 0),
            Event::BetPlaced(..) if self.is_match() && !self.can_bet() => Beat::new(0, 700),
            Event::Result(Holder::Player(_), _) => {
                Beat::new(0, if self.is_match() { 1000 } else { 1600 })
            }
            Event::RoundBegun(_) => self.rest(),
            Event::RoundEnded if self.ended_match().is_some() => self.rest(),
            _ => Beat::INSTANT,
        }
    }

    fn begin(&self, event: &Event) {
        self.imp().past.note(event);
        self.choices().remove_all();
        match event {
            Event::HandBegun(holder) => {
                self.select(holder.clone());
                self.page_state().set_status(match holder {
                    Holder::Player(name) => tr!("Dealing to {name}…", name = name),
                    Holder::House => tr!("The house deals…"),
                });
            }
            Event::Card(holder, _) | Event::BustCard(holder, _) if *holder == self.holder() => {
                self.page_state().sound(Sound::Card);
                self.emit_hand_changed(true);
            }
            Event::Joined(name) => {
                self.imp().holder.replace(Holder::Player(name.clone()));
            }
            _ => {}
        }
    }

    fn end(&self, event: &Event) {
        let page_state = self.page_state();
        self.imp().move_summary.borrow_mut().note(event);
        self.note_for_speech(event);
        match event {
            Event::Joined(name) => page_state.say(tr!("{name} joined the table", name = name)),
            Event::Left(name) => page_state.say(tr!("{name} left the table", name = name)),
            Event::BetPlaced(name, amount) => {
                page_state.sound(Sound::Chip);
                page_state.set_status(words::bet(name, *amount));
            }
            Event::BetCanceled(name) => page_state.say(tr!("{name} canceled the bet", name = name)),
            Event::FreshDeck => {
                page_state.say(tr!("The deck ran out, and a fresh one takes its place"))
            }
            Event::Result(holder, result) => {
                page_state.set_status(words::hand_result(holder, *result))
            }
            Event::Settled(settlement) => self.sound_for(settlement),
            Event::RoundEnded => self.show_last_round(),
            Event::MatchEnded { winners, .. } => page_state.set_status(matches::winners(winners)),
            Event::HandBegun(_)
            | Event::Card(..)
            | Event::BustCard(..)
            | Event::Removed(_)
            | Event::Out(_)
            | Event::RoundBegun(_) => {}
        }
        if matches!(event, Event::Card(..) | Event::BustCard(..)) {
            self.show_hand();
        }
    }

    fn settle(&self, game: &FortyTwo) {
        self.show_game(game, game.is_over());
        let move_summary = self.imp().move_summary.take();
        if let Some(status) = move_summary.status(game).filter(|_| !game.is_over()) {
            self.page_state().set_status(status);
            // The only person among computers knows whose turn it is, and in free play Next Player says.
            let people = game.players().iter().filter(|player| player.is_person());
            if let Some(turn) = move_summary
                .whose_turn(game)
                .filter(|_| self.is_match() && people.count() > 1)
            {
                self.page_state().announce_as(Part::Prompt, &turn);
            }
        }
    }
}

impl FortyTwoModel {
    fn rest(&self) -> Beat {
        let hands = self.imp().move_summary.borrow().hands_settled() as u32;
        Beat::new(0, REST + REST_PER_HAND * hands)
    }

    /// The state after the house's hand that has just been shown, if that hand ends a match.
    /// `settle` brings it only after the last event, which is too late to pause on the results.
    fn ended_match(&self) -> Option<FortyTwo> {
        let mut game = self.imp().game.borrow().clone();
        let cards = Some(
            self.imp()
                .past
                .recap()
                .hand(&Holder::House)
                .cards()
                .to_vec(),
        );
        // The cards are given, so nothing is drawn.
        game.play(Move::House { cards }, &mut Chance::for_draw(0, 0))
            .ok()?;
        game.is_over().then_some(game)
    }

    /// A match's last results are shown like any others, before the podium replaces them.
    fn show_last_round(&self) {
        if let Some(game) = self.ended_match() {
            self.show_game(&game, false);
            let status = self.imp().move_summary.borrow().status(&game);
            self.page_state().set_status(status.unwrap_or_default());
        }
    }

    /// A round has one sound, which is that of the first person in it.
    fn sound_for(&self, settlement: &Settlement) {
        let game = self.imp().game.borrow().clone();
        let first = game
            .players()
            .iter()
            .find(|player| player.is_person() && player.bet > 0);
        match settlement.verdict {
            _ if first.is_none_or(|player| player.name != settlement.name) => {}
            Verdict::Win => self.page_state().sound(Sound::Win),
            Verdict::Draw => {}
            Verdict::Loss => self.page_state().sound(Sound::Lose),
        }
    }
}
