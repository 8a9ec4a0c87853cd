//! How the model follows the events of a round.

use glib::prelude::*;
use glib::subclass::prelude::*;

use super::{LAST_THROWS, Phase, RockPaperScissorsModel};
use crate::engine::{Described, Position};
use crate::games::rock_paper_scissors::coach::{Habits, Lead};
use crate::games::rock_paper_scissors::rules::{
    Event, Opponent, Outcome, Rival, RockPaperScissors, WINS_NEEDED,
};
use crate::games::rock_paper_scissors::text::{self as words, habits, ladder};
use crate::i18n::numbers::{percent, whole};
use crate::ui::widgets::Mood;
use crate::ui::{Beat, GameModel, PageState, Part, Sound, signals};

impl GameModel for RockPaperScissorsModel {
    type Game = RockPaperScissors;

    fn new(page_state: &PageState) -> Self {
        let model: Self = glib::Object::new();
        update!(&model, page_state = page_state.clone());
        model
    }

    fn restore(&self, position: Option<&Position<RockPaperScissors>>) {
        self.imp().past.go_to(position);
        self.imp().unannounced.take();
        if let Some(position) = position.filter(|position| position.is_new_record()) {
            self.page_state().announce_as(
                Part::Outcome,
                &words::opponent_line(position.game().setup()),
            );
        }
        let result = position.and_then(|position| position.game().result());
        self.page_state().set_status(
            result.map_or_else(|| tr!("Throw rock, paper or scissors"), ladder::heading),
        );
    }

    fn beat(&self, event: &Event) -> Beat {
        match event {
            Event::Thrown(..) => Beat::new(600, 0),
            _ => Beat::INSTANT,
        }
    }

    fn begin(&self, event: &Event) {
        if let Event::Thrown(round, _) = event {
            update!(self, verdict = "…".to_owned());
            // Translators: the chant while both fists pump.
            self.page_state().set_status(tr!("Rock, paper, scissors…"));
            signals::emit_with_value(self, "throwing", *round);
        }
    }

    fn end(&self, event: &Event) {
        let page_state = self.page_state();
        self.imp().past.note(event);
        let rival = self.imp().past.recap().rival;
        let sentence = words::event(*event, rival);
        match *event {
            Event::Thrown(round, strategy) => {
                let is_mixed =
                    rival.is_none() && Opponent::ALL[self.opponent() as usize] == Opponent::Mixed;
                page_state.announce(&words::round_aloud(
                    round,
                    is_mixed.then_some(strategy),
                    rival,
                ));
                page_state.set_status(sentence);
            }
            // The status bar keeps the round, and the forecast has a label of its own.
            Event::Foresaw(_) => page_state.announce(&sentence),
            // `settle` tells a screen reader of these.
            Event::OpponentChanged(_) | Event::MatchEnded(_) => page_state.set_status(sentence),
        }
        if let Event::Thrown(round, _) = event {
            self.imp().unannounced.set(Some(round.outcome()));
            page_state.sound(match round.outcome() {
                Outcome::Win => Sound::Win,
                Outcome::Loss => Sound::Lose,
                Outcome::Tie => Sound::Chip,
            });
        }
    }

    fn settle(&self, game: &RockPaperScissors) {
        let (was_playing, habit, style) = (
            self.phase() == Phase::Playing,
            self.habit(),
            self.opponent_style(),
        );
        self.show_score(game);
        self.show_opponent(game);
        self.show_ending(game);
        let habits = Habits::of(game.recent());
        let has_habit = habits.finding().is_some();
        self.show_habits(habits, Lead::of(game));
        let page_state = self.page_state();
        if let Some(outcome) = self.imp().unannounced.take() {
            if outcome != Outcome::Tie {
                page_state.announce(&game.standing());
            }
            if has_habit && habit != self.habit() && page_state.panel_shown() {
                page_state.announce(&self.habit());
            }
        } else if style != self.opponent_style() && !self.is_ladder() {
            page_state.announce(&self.opponent_style());
        }
        if was_playing && self.phase() == Phase::Over {
            page_state.announce_as(Part::Outcome, &self.ending());
            page_state.announce(&self.rival_habit());
        }
        self.emit_by_name::<()>("changed", &[]);
    }
}

impl RockPaperScissorsModel {
    fn show_score(&self, game: &RockPaperScissors) {
        let (setup, round) = (game.setup(), game.recent().last().copied());
        let [wins, losses, ties] = Outcome::ALL.map(|outcome| whole(game.count(outcome)));
        let (wins_caption, losses_caption) = match setup.rival {
            Some(rival) => (trc!("winner", "You"), ladder::name(rival)),
            None => (
                // Translators: a caption over a count.
                tr!("Player Wins"),
                // Translators: a caption over a count.
                tr!("Computer Wins"),
            ),
        };
        let older = game.recent().len().saturating_sub(LAST_THROWS);
        self.imp()
            .last_throws
            .replace(game.recent()[older..].to_vec());
        update!(
            self,
            wins = wins,
            losses = losses,
            ties = ties,
            wins_caption = wins_caption,
            losses_caption = losses_caption,
            other_side = setup
                .rival
                .map_or_else(|| trc!("kind of player", "Computer"), ladder::name),
            verdict =
                round.map_or_else(|| tr!("Ready?"), |round| words::verdict(round, setup.rival)),
            own_level = game.count(Outcome::Win).min(WINS_NEEDED) as f64,
            rivals_level = game.count(Outcome::Loss).min(WINS_NEEDED) as f64,
        );
    }

    fn show_habits(&self, found: Habits, lead: Option<Lead>) {
        let (habit, evidence) = habits::insight(&found, lead);
        let predictability = found.predictability().map(|share| {
            tr!(
                "A simple guesser foresaw {share} of your throws. By chance it gets a third.",
                share = percent(share, 0)
            )
        });
        update!(
            self,
            habit = habit,
            evidence = evidence,
            has_enough_rounds = predictability.is_some(),
            predictability = predictability.unwrap_or_default(),
            after_win = habits::usual_step(&found, Outcome::Win),
            after_loss = habits::usual_step(&found, Outcome::Loss),
            after_tie = habits::usual_step(&found, Outcome::Tie),
        );
        self.imp().habits.replace(found);
    }

    fn show_opponent(&self, game: &RockPaperScissors) {
        let setup = game.setup();
        let forecast = self.imp().past.recap().forecast.map(words::forecast);
        self.imp().face.set(
            setup
                .rival
                .or(game.faces_mastermind().then_some(Rival::Mastermind)),
        );
        update!(
            self,
            has_choice = setup.rival.is_none() && self.page_state().playable(),
            is_ladder = setup.rival.is_some(),
            opponent = Opponent::ALL
                .iter()
                .position(|known| Some(*known) == setup.opponent)
                .unwrap_or(0) as u32,
            may_cheat = setup.may_cheat(),
            opponent_line = words::opponent_line(setup),
            opponent_style = setup.opponent.map(words::how_it_plays).unwrap_or_default(),
            has_forecast = game.faces_mastermind(),
            forecast = forecast.unwrap_or_default(),
        );
    }

    fn show_ending(&self, game: &RockPaperScissors) {
        let result = game.result();
        let is_won = result.is_some_and(|result| result.is_won);
        update!(
            self,
            phase = result.map_or(Phase::Playing, |_| Phase::Over),
            mood = if is_won { Mood::Won } else { Mood::Lost },
            ending = result.map(ladder::heading).unwrap_or_default(),
            rival_habit = result
                .map(|result| ladder::rival_habit(game, result.rival))
                .unwrap_or_default(),
            can_climb = is_won && result.is_some_and(|result| result.rival.next().is_some()),
        );
    }
}
