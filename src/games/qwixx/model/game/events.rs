//! How the model follows a game, event by event.

use glib::subclass::prelude::*;

use super::QwixxModel;
use crate::engine::Position;
use crate::games::qwixx::model::lines::Happening;
use crate::games::qwixx::rules::{Choice, Event, MAX_PENALTIES, Move, Qwixx, Step};
use crate::games::qwixx::text::{self as words, Standings, spoken};
use crate::ui::{Beat, GameModel, PageState, Sound, signals};

impl GameModel for QwixxModel {
    type Game = Qwixx;

    fn new(page_state: &PageState) -> Self {
        let model: Self = glib::Object::new();
        update!(&model, page_state = page_state.clone(), solo = true);
        model.set_own_dice(false);
        signals::connect(page_state, "notify::task", &model, Self::choose_panel);
        signals::connect(page_state, "notify::verdict", &model, Self::follow_verdict);
        model
    }

    fn restore(&self, position: Option<&Position<Qwixx>>) {
        let (imp, page_state) = (self.imp(), self.page_state());
        let players = position
            .map(|position| position.game().players().to_vec())
            .unwrap_or_default();
        let events: Vec<_> = position.into_iter().flat_map(Position::events).collect();
        imp.board.take();
        imp.turn.take();
        imp.told_score.take();
        imp.penalized.take();
        imp.fresh.take();
        imp.hint.take();
        if let Some(past) =
            position.filter(|position| position.is_new_record() && !page_state.playable())
        {
            imp.past_record.replace(Some(past.record().clone()));
        }
        let mut moves = position
            .into_iter()
            .flat_map(|position| position.record().moves());
        imp.has_own_rolls
            .set(moves.any(|mv| matches!(mv, Move::Roll { own: true, .. })));
        imp.players.replace(players.clone());
        let layout = position.map(|position| position.game().board().layout());
        imp.seats
            .seat(&players, layout.unwrap_or_default(), &page_state);
        let people = players.iter().filter(|player| player.computer.is_none());
        update!(self, solo = players.len() == 1, shared = people.count() > 1);
        imp.log
            .reset(events.iter().filter_map(|event| self.note(event)).collect());
        page_state.set_status(
            events
                .last()
                .map(|event| self.sentence(event))
                .unwrap_or_default(),
        );
    }

    fn beat(&self, event: &Event) -> Beat {
        match *event {
            Event::Rolled { .. } => Beat::new(700, 150),
            Event::Chose(Choice {
                player,
                step,
                square,
            }) => match (self.is_computer(player), step, square) {
                (false, Step::White, None) => Beat::INSTANT,
                (false, Step::Color, None) => Beat::new(0, 250),
                (false, _, Some(_)) => Beat::new(160, 250),
                (true, Step::White, None) => Beat::new(0, 100),
                (true, Step::White, Some(_)) => Beat::new(220, 60),
                (true, Step::Color, None) => Beat::new(0, 700),
                (true, Step::Color, Some(_)) => Beat::new(360, 700),
            },
            Event::Penalized { .. } | Event::Closed(_) => Beat::new(0, 800),
            Event::Ended { .. } => Beat::INSTANT,
        }
    }

    fn begin(&self, event: &Event) {
        let (imp, page_state) = (self.imp(), self.page_state());
        imp.hint.take();
        imp.asked.take();
        match event {
            Event::Rolled { dice, .. } => {
                imp.fresh.take();
                if let Some(board) = imp.board.get() {
                    self.show(board);
                }
                page_state.set_status(tr!("Rolling…"));
                page_state.sound(Sound::Dice);
                signals::emit_with_value(self, "rolling", *dice);
            }
            Event::Chose(Choice {
                player,
                square: Some(square),
                ..
            }) => {
                page_state.sound(Sound::Mark);
                self.sheets()[*player].emit_crossing(*square);
            }
            _ => {}
        }
    }

    fn end(&self, event: &Event) {
        let (imp, page_state) = (self.imp(), self.page_state());
        if let Some(line) = self.note(event) {
            imp.log.push(line);
        }
        page_state.set_status(self.sentence(event));
        let is_ending = match *event {
            Event::Ended { .. } => true,
            // The ending names the last penalty as its cause.
            Event::Penalized { player } => (imp.board.get())
                .is_some_and(|board| board.sheets()[player].penalties() + 1 >= MAX_PENALTIES),
            _ => false,
        };
        if let Some(sentence) = spoken::event(&imp.players.borrow(), event).filter(|_| !is_ending) {
            page_state.announce(&sentence);
        }
        match event {
            Event::Rolled { .. } => {}
            // The cross must not wait for the penalty or the locks that follow it.
            Event::Chose(choice) => {
                if let Some(board) = imp.board.get() {
                    self.show(board.after(*choice));
                }
            }
            Event::Penalized { .. } => page_state.sound(Sound::Hit),
            Event::Closed(_) => page_state.sound(Sound::Chip),
            Event::Ended { .. } => imp.has_just_ended.set(true),
        }
    }

    fn settle(&self, game: &Qwixx) {
        let (board, page_state) = (*game.board(), self.page_state());
        let asked = game
            .next_player()
            .filter(|seat| page_state.playable() && !self.is_computer(*seat));
        self.imp().asked.set(asked);
        if game.is_own_roll() {
            self.imp().has_own_rolls.set(true);
        }
        self.show_kind_of_dice();
        self.imp().wins.replace(game.wins());
        if !page_state.in_trial() {
            self.outcome().show(&Standings::of_game(game));
        }
        if self.imp().has_just_ended.take() && self.outcome().is_over() {
            self.outcome().announce_ending(&page_state);
            if !board.is_solo() {
                page_state.announce(&spoken::scores(
                    game.players(),
                    board.sheets(),
                    board.rules(),
                ));
            }
        } else {
            self.tell_new_score(game);
        }
        self.imp().told_score.set(Some(board.score(0)));
        self.show(board);
        self.prompt();
    }
}

impl QwixxModel {
    /// With several players, the scores would make every turn too long. The F key tells them.
    fn tell_new_score(&self, game: &Qwixx) {
        let score = game.board().score(0);
        if self.solo()
            && self
                .imp()
                .told_score
                .get()
                .is_some_and(|told| told != score)
        {
            self.page_state()
                .announce(&trn!("{n} point", "{n} points", score));
        }
    }

    fn is_computer(&self, seat: usize) -> bool {
        self.imp().players.borrow()[seat].computer.is_some()
    }

    /// Keeps what later showings need to know of an event, and gives its line for the log.
    /// A pass is logged only for the other players to see, so not in a solo game.
    fn note(&self, event: &Event) -> Option<Happening> {
        let imp = self.imp();
        match event {
            Event::Rolled { .. } => {
                imp.turn.set(imp.turn.get() + 1);
                imp.fresh.take();
                imp.penalized.take();
            }
            Event::Penalized { player } => imp.penalized.set(Some(*player)),
            Event::Chose(choice) => imp
                .fresh
                .borrow_mut()
                .extend(choice.square.map(|square| (choice.player, square))),
            _ => {}
        }
        let is_pass = matches!(event, Event::Chose(choice) if choice.square.is_none());
        (!(is_pass && self.solo()))
            .then(|| Happening::new(&imp.players.borrow(), imp.turn.get(), event))
    }

    fn sentence(&self, event: &Event) -> String {
        words::event_sentence(&self.imp().players.borrow(), event)
    }
}
