//! The sheets, the dice and the course of a turn.

use serde::Serialize;

use super::{
    Choice, Dice, Error, Faces, Layout, MAX_PENALTIES, Mark, Row, Rules, Sheet, Square, Step,
};

pub const MAX_PLAYERS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Roll,
    White,
    Color,
    Over,
}

/// A game without its players' names: small enough for the coach to try moves on copies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    layout: Layout,
    players: usize,
    sheets: [Sheet; MAX_PLAYERS],
    closed: [bool; 4],
    phase: Phase,
    active: usize,
    dice: Option<Dice>,
    decided: [bool; MAX_PLAYERS],
    white_crosses: [Option<Square>; MAX_PLAYERS],
}

impl Board {
    pub fn new(rules: Rules, layout: Layout, players: usize) -> Result<Self, Error> {
        if !(1..=MAX_PLAYERS).contains(&players) {
            return Err(Error::PlayerCount);
        }
        if players > 1 && rules != Rules::Official {
            return Err(Error::PracticeIsSolo);
        }
        if !layout.is_classic() && rules != Rules::Official {
            return Err(Error::MixedSheetsAreOfficial);
        }
        Ok(Self {
            rules,
            layout,
            players,
            sheets: Default::default(),
            closed: [false; 4],
            phase: Phase::Roll,
            active: 0,
            dice: None,
            decided: Default::default(),
            white_crosses: Default::default(),
        })
    }

    pub(super) fn started_by(self, active: usize) -> Self {
        Self { active, ..self }
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn sheets(&self) -> &[Sheet] {
        &self.sheets[..self.players]
    }

    pub fn is_solo(&self) -> bool {
        self.players == 1
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn active(&self) -> usize {
        self.active
    }

    /// The latest roll.
    pub fn dice(&self) -> Option<Dice> {
        self.dice
    }

    pub fn is_closed(&self, row: Row) -> bool {
        self.closed[row.index()]
    }

    pub fn has_die(&self, row: Row) -> bool {
        !(self.rules.has_locks() && self.is_closed(row))
    }

    pub fn score(&self, player: usize) -> i32 {
        self.sheets[player].score(self.rules)
    }

    /// The players with the top score.
    pub fn leaders(&self) -> impl Iterator<Item = usize> {
        let top = (0..self.players).map(|player| self.score(player)).max();
        (0..self.players).filter(move |player| Some(self.score(*player)) == top)
    }

    /// The step in which the player has a choice to make now.
    pub fn step_of(&self, player: usize) -> Result<Step, Error> {
        match self.phase {
            Phase::Over => Err(Error::Over),
            _ if player >= self.players => Err(Error::NoSuchPlayer),
            Phase::Roll => Err(Error::RollFirst),
            Phase::White if self.decided[player] => Err(Error::AlreadyDecided),
            Phase::White => Ok(Step::White),
            Phase::Color if player == self.active => Ok(Step::Color),
            Phase::Color => Err(Error::NotActive),
        }
    }

    /// The players who have a choice to make now.
    pub fn deciders(&self) -> impl Iterator<Item = usize> {
        (0..self.players).filter(|player| self.step_of(*player).is_ok())
    }

    /// Whether passing the color step on this turn costs a penalty.
    pub fn is_penalty_looming(&self) -> bool {
        self.phase == Phase::Color && self.white_crosses[self.active].is_none()
    }

    /// What the player may do now, the pass first.
    pub fn choices(&self, player: usize) -> impl Iterator<Item = Choice> {
        let (step, dice) = (self.step_of(player).ok(), self.dice.unwrap_or_default());
        let (mut squares, mut count) = ([None; 9], 1);
        let mut offer = |square: Square| {
            if self.check_free(player, square).is_ok() {
                squares[count] = Some(square);
                count += 1;
            }
        };
        for row in Row::ALL {
            match step {
                Some(Step::White) => self
                    .layout
                    .square(row, dice.white_sum())
                    .into_iter()
                    .for_each(&mut offer),
                Some(Step::Color) => self.color_squares(row).for_each(&mut offer),
                None => {}
            }
        }
        let choice = move |square| {
            Some(Choice {
                player,
                step: step?,
                square,
            })
        };
        squares.into_iter().take(count).filter_map(choice)
    }

    /// The boxes that a colored die makes with a white one. A lock takes its die away at once.
    fn color_squares(&self, color: Row) -> impl Iterator<Item = Square> {
        let dice = self.dice.filter(|_| self.has_die(color));
        dice.unwrap_or_default().color_squares(self.layout, color)
    }

    fn colored_die_makes(&self, square: Square) -> bool {
        self.color_squares(square.color())
            .any(|made| made == square)
    }

    pub fn check(&self, choice: Choice) -> Result<(), Error> {
        match (self.step_of(choice.player), choice.step) {
            (Ok(Step::White) | Err(Error::AlreadyDecided), Step::Color) => {
                return Err(Error::WhiteFirst);
            }
            (Ok(Step::Color) | Err(Error::NotActive), Step::White) => {
                return Err(Error::AlreadyDecided);
            }
            (step, _) => step?,
        };
        let (Some(square), Some(dice)) = (choice.square, self.dice) else {
            return Ok(());
        };
        self.check_free(choice.player, square)?;
        let sum = dice.white_sum();
        match choice.step {
            Step::White if square.number() == sum => Ok(()),
            Step::White if self.is_upcoming(choice.player, square) => Err(Error::WhiteFirst),
            Step::White => Err(Error::NotWhiteSum { sum }),
            Step::Color if self.colored_die_makes(square) => Ok(()),
            Step::Color if !self.has_die(square.color()) => Err(Error::DieHasLeft(square.color())),
            Step::Color => {
                let mut made = self.color_squares(square.color());
                Err(Error::NotColorSum([made.next(), made.next()]))
            }
        }
    }

    /// The choice of crossing a box in whatever step the player is in, if that is legal.
    pub fn crossing(&self, player: usize, square: Square) -> Result<Choice, Error> {
        let (step, square) = (self.step_of(player)?, Some(square));
        let choice = Choice {
            player,
            step,
            square,
        };
        self.check(choice).map(|()| choice)
    }

    /// The boxes that a cross would leave behind.
    pub fn skipped(&self, player: usize, square: Square) -> impl Iterator<Item = Square> + use<> {
        let passed = self.sheets[player].passed(square.row());
        let before = self.layout.squares(square.row()).take(square.place());
        before.skip(passed)
    }

    /// Whether the box could be crossed, given the right dice.
    fn check_free(&self, player: usize, square: Square) -> Result<(), Error> {
        let sheet = &self.sheets[player];
        if self.is_closed(square.row()) && !sheet.is_crossed(square) {
            return Err(Error::RowClosed(square.row()));
        }
        sheet.check_cross(square, self.rules)
    }

    /// Whether the color step will offer the box, if all who have yet to decide on white pass.
    pub fn is_upcoming(&self, player: usize, square: Square) -> bool {
        (self.phase, self.active) == (Phase::White, player)
            && self.colored_die_makes(square)
            && self.after_white_passes().crossing(player, square).is_ok()
    }

    pub fn mark(&self, player: usize, square: Square) -> Mark {
        match self.sheets[player].mark(square, self.rules) {
            Mark::Open if self.is_closed(square.row()) => Mark::Lost,
            Mark::Open => match self.crossing(player, square) {
                Ok(choice) => Mark::Offered(choice.step),
                Err(_) if self.is_upcoming(player, square) => Mark::Upcoming,
                Err(_) => Mark::Open,
            },
            mark => mark,
        }
    }

    /// The board once all who have yet to decide on white have passed.
    #[must_use]
    pub fn after_white_passes(mut self) -> Self {
        while self.phase == Phase::White
            && let Some(player) = { self.deciders().next() }
        {
            self = self.after(Choice::pass(player, Step::White));
        }
        self
    }

    pub fn roll(&mut self, faces: Faces) -> Result<Dice, Error> {
        match self.phase {
            Phase::Roll => {}
            Phase::White => return Err(Error::WhiteFirst),
            Phase::Color => return Err(Error::ColorFirst),
            Phase::Over => return Err(Error::Over),
        }
        let real = |face: Option<u8>| {
            let face = face.filter(|face| (1..=6).contains(face));
            face.ok_or(Error::NoSuchFace)
        };
        let mut dice = Dice {
            white: [real(faces[0])?, real(faces[1])?],
            colored: [None; 4],
        };
        for row in Row::ALL.into_iter().filter(|row| self.has_die(*row)) {
            let face = faces[2 + row.index()];
            // Practice keeps rolling the die of a closed row, but nothing depends on it.
            if face.is_some() || !self.is_closed(row) {
                dice.colored[row.index()] = Some(real(face)?);
            }
        }
        (self.dice, self.phase) = (Some(dice), Phase::White);
        (self.decided, self.white_crosses) = Default::default();
        Ok(dice)
    }

    /// The board after a choice that has passed [`Self::check`] or come from [`Self::choices`].
    #[must_use]
    pub fn after(mut self, choice: Choice) -> Self {
        debug_assert_eq!(self.check(choice), Ok(()));
        let Choice {
            player,
            step,
            square,
        } = choice;
        match square {
            Some(square) => self.sheets[player].cross(square),
            None if self.is_penalty_looming() => self.sheets[player].penalize(),
            None => {}
        }
        match step {
            Step::White => {
                (self.decided[player], self.white_crosses[player]) = (true, square);
                if !self.decided[..self.players].contains(&false) {
                    self.end_step(Phase::Color);
                }
            }
            Step::Color => self.end_step(Phase::Roll),
        }
        self
    }

    fn end_step(&mut self, next: Phase) {
        let sheets = &self.sheets[..self.players];
        self.closed = Row::ALL.map(|row| sheets.iter().any(|sheet| sheet.has_finished(row)));
        let closed_rows = self.closed.iter().filter(|closed| **closed).count();
        let is_over = closed_rows >= self.rules.closed_rows_to_end()
            || sheets[self.active].penalties() == MAX_PENALTIES;
        self.phase = if is_over { Phase::Over } else { next };
        if self.phase == Phase::Roll {
            self.active = (self.active + 1) % self.players;
        }
    }

    /// During the white step, the board as it was before anyone decided.
    #[must_use]
    pub fn before_white_choices(mut self) -> Self {
        if self.phase == Phase::White {
            for (sheet, cross) in self.sheets.iter_mut().zip(self.white_crosses) {
                cross.into_iter().for_each(|square| sheet.erase(square));
            }
            (self.decided, self.white_crosses) = Default::default();
        }
        self
    }
}
