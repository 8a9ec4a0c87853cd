//! Who leads or has won, in a game or on the score pad.

use crate::engine::{Game, Player, Score, Unit};
use crate::games::qwixx::rules::pad::Pad;
use crate::games::qwixx::rules::{MAX_PENALTIES, Qwixx, Sheet};
use crate::i18n::translate::list;

pub struct Standings<'a> {
    pub players: &'a [Player],
    pub scores: Vec<i32>,
    pub leaders: Vec<usize>,
    sheets: &'a [Sheet],
    wins: Vec<u32>,
    pub is_over: bool,
}

impl<'a> Standings<'a> {
    pub fn of_game(game: &'a Qwixx) -> Self {
        let board = game.board();
        Self {
            players: game.players(),
            scores: (0..game.players().len())
                .map(|seat| board.score(seat))
                .collect(),
            leaders: board.leaders().collect(),
            sheets: board.sheets(),
            wins: game.wins(),
            is_over: game.is_over(),
        }
    }

    pub fn of_pad(pad: &'a Pad) -> Self {
        Self {
            players: &pad.setup().players,
            scores: pad.scores(),
            leaders: pad.leaders(),
            sheets: pad.sheets(),
            wins: pad.wins(),
            is_over: pad.is_over(),
        }
    }

    /// Like the headline, but a solo result has no colon, since it follows labels such as "Par:".
    pub(super) fn standing(&self) -> String {
        match self.scores[..] {
            [score] if self.is_over => trn!("{n} point", "{n} points", score),
            _ => self.headline(),
        }
    }

    pub fn headline(&self) -> String {
        let (name, score) = (
            &self.players[self.leaders[0]].name,
            self.scores[self.leaders[0]],
        );
        match self.leaders.len() {
            _ if self.is_over => winners(self.players, &self.leaders, score),
            _ if self.players.len() == 1 => tr!("Score so far: {score}", score = score),
            1 => tr!("{name} leads with {score}", name = name, score = score),
            _ => tr!("Tied at {score}", score = score),
        }
    }

    /// The player whose fourth penalty ended the game.
    pub fn worn_out(&self) -> Option<&Player> {
        let seat = self
            .sheets
            .iter()
            .position(|sheet| sheet.penalties() == MAX_PENALTIES)?;
        self.players.get(seat)
    }

    /// How the game ended, and how the night stands.
    pub fn summary(&self) -> String {
        let cause = match self.worn_out() {
            Some(_) if self.players.len() == 1 => tr!("A fourth penalty ended the game."),
            Some(player) => tr!("{name} took a fourth penalty.", name = player.name),
            None => tr!("Closed rows ended the game."),
        };
        if self.wins.is_empty() {
            return cause;
        }
        let tally = self.players.iter().zip(&self.wins).map(|(player, wins)| {
            // Translators: a player and their number of wins, in a list.
            trc!("wins", "{name}: {wins}", name = player.name, wins = wins).replace(' ', "\u{a0}")
        });
        format!(
            "{cause}\n{}",
            tr!("Wins so far: {tally}", tally = list(tally))
        )
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.players
            .iter()
            .map(|player| player.name.to_string())
            .collect()
    }

    pub(super) fn winner_names(&self) -> Vec<String> {
        let is_decided = self.is_over && self.players.len() > 1;
        let leaders = self.leaders.iter().map(|seat| &self.players[*seat]);
        leaders
            .filter(|player| is_decided && player.computer.is_none())
            .map(|player| player.name.to_string())
            .collect()
    }

    pub(super) fn people_scores(&self, measure: &str) -> Vec<Score> {
        let finishes = self.players.iter().zip(&self.scores);
        let people = finishes.filter(|(player, _)| self.is_over && player.computer.is_none());
        let score = |(player, score): (&Player, &i32)| Score {
            player: Some(player.name.to_string()),
            unit: Unit::Points,
            measure: measure.to_owned(),
            value: (*score).into(),
        };
        people.map(score).collect()
    }
}

pub(super) fn winners(players: &[Player], seats: &[usize], score: i32) -> String {
    let names = list(seats.iter().map(|seat| &players[*seat].name));
    match seats.len() {
        _ if players.len() == 1 => tr!("Final score: {score}", score = score),
        1 => tr!(
            "{name} wins with a score of {score}",
            name = names,
            score = score
        ),
        _ => tr!(
            "A shared win with a score of {score}: {names}",
            names = names,
            score = score
        ),
    }
}
