//! How each move changes a fight.

use std::cmp::Reverse;

use super::{Area, Attack, Error, Event, Grapple, Hit, Move, STEPS, Skirmish, Square};
use crate::engine::Chance;
use crate::games::heroes::rules::{StatError, modifier};

/// The turns for which a disarmed creature has no action.
pub const DISARMED_TURNS: u8 = 2;

impl Skirmish {
    /// Makes a move and completes it. No events are collected, so that simulations run fast.
    pub fn apply(
        &mut self,
        mv: &mut Move,
        chance: &mut Chance,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Error> {
        match mv {
            Move::Begin {
                squares,
                initiative,
            } => {
                // Both are always drawn, so that giving one does not change the other.
                let (drawn_squares, drawn_rolls) = self.draw_opening(chance);
                let squares = squares.get_or_insert(drawn_squares);
                self.begin(squares, initiative.get_or_insert(drawn_rolls), tell)
            }
            Move::Walk { to } => self.walk(*to, tell),
            Move::Attack {
                target,
                d20,
                damage,
            } => {
                let attacker = self.fighter(self.check_action(*target)?);
                let d20 = check_d20(*d20.get_or_insert(chance.die(20)))?;
                *damage = attacker
                    .hits(self.fighter(*target), d20)
                    .then(|| damage.unwrap_or_else(|| attacker.damage.roll(chance)));
                self.attack(*target, d20, *damage, tell)
            }
            Move::Disarm { target, d20 } => {
                let rolls = d20.get_or_insert_with(|| [chance.die(20), chance.die(20)]);
                self.disarm(*target, *rolls, tell)
            }
            Move::EndTurn {} => self.end_turn(tell),
        }
    }

    fn draw_opening(&self, chance: &mut Chance) -> (Vec<Square>, Vec<u8>) {
        let mut squares = Vec::with_capacity(self.creatures.len());
        while squares.len() < self.creatures.len() {
            let square = Square(chance.die(self.size) - 1, chance.die(self.size) - 1);
            if !squares.contains(&square) {
                squares.push(square);
            }
        }
        let rolls = squares.iter().map(|_| chance.die(20)).collect();
        (squares, rolls)
    }

    fn begin(
        &mut self,
        squares: &[Square],
        rolls: &[u8],
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Error> {
        if self.turn().is_some() {
            return Err(Error::AlreadyBegun);
        }
        if squares.len() != self.creatures.len() || rolls.len() != squares.len() {
            return Err(Error::OneForEachCreature);
        }
        let mut free = self.free;
        for (square, roll) in squares.iter().zip(rolls) {
            check_d20(*roll)?;
            self.check_free(*square, &free)?;
            free.remove(*square);
        }
        self.free = free;
        for (creature, square) in self.creatures.iter_mut().zip(squares) {
            creature.at = Some(*square);
        }
        let mut order: Vec<_> = (0..rolls.len()).collect();
        order.sort_by_key(|creature| {
            let dex = self.fighter(*creature).dex;
            Reverse((i32::from(rolls[*creature]) + modifier(dex), dex))
        });
        for &creature in &order {
            let d20 = rolls[creature];
            tell(Event::Joined { creature, d20 });
        }
        self.order = order.into();
        self.round = 1;
        self.begin_turn(tell);
        Ok(())
    }

    pub(super) fn check_free(&self, square: Square, free: &Area) -> Result<(), Error> {
        if square.0 >= self.size || square.1 >= self.size {
            return Err(Error::OffTheGrid);
        }
        free.contains(square).then_some(()).ok_or(Error::Occupied)
    }

    fn walk(&mut self, to: Square, tell: &mut impl FnMut(Event)) -> Result<(), Error> {
        let (creature, path) = (self.check_turn()?, self.check_walk(to)?);
        self.free.insert(path.squares()[0]);
        self.free.remove(to);
        self.creatures[creature].at = Some(to);
        self.steps -= path.steps();
        tell(Event::Walked { creature, path });
        Ok(())
    }

    /// `sum` is what the weapon's dice show, if the attack hits.
    fn attack(
        &mut self,
        target: usize,
        d20: u8,
        sum: Option<i32>,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Error> {
        let attacker = self.check_turn()?;
        let fighter = self.fighter(attacker);
        let (side, mut hit) = (fighter.side, None);
        if let Some(sum) = sum {
            StatError::unless_within("damage", sum, fighter.damage.sums())?;
            let damage = fighter.deals(sum);
            self.creatures[target].hp = (self.creatures[target].hp - damage).max(0);
            hit = Some(Hit { sum, damage });
        }
        self.acted = true;
        tell(Event::Attacked(Attack {
            attacker,
            side,
            target,
            d20,
            hit,
        }));
        if self.creatures[target].hp == 0 {
            self.fall(target, tell);
        }
        Ok(())
    }

    fn fall(&mut self, creature: usize, tell: &mut impl FnMut(Event)) {
        let side = self.fighter(creature).side;
        if let Some(square) = self.creatures[creature].at.take() {
            self.free.insert(square);
        }
        tell(Event::Fell { creature, side });
        if self.on_board(side).next().is_none() {
            self.winner = Some(side.other());
            tell(Event::Won(side.other()));
        }
    }

    fn disarm(
        &mut self,
        target: usize,
        d20: [u8; 2],
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Error> {
        let attacker = self.check_action(target)?;
        let d20 = [check_d20(d20[0])?, check_d20(d20[1])?];
        let disarmed = self.fighter(attacker).disarms(self.fighter(target), d20);
        if disarmed {
            self.creatures[target].disarmed = DISARMED_TURNS;
        }
        self.acted = true;
        tell(Event::Grappled(Grapple {
            attacker,
            target,
            d20,
            disarmed,
        }));
        Ok(())
    }

    fn end_turn(&mut self, tell: &mut impl FnMut(Event)) -> Result<(), Error> {
        let creature = self.check_turn()?;
        let disarmed = &mut self.creatures[creature].disarmed;
        *disarmed = disarmed.saturating_sub(1);
        loop {
            self.place += 1;
            if self.place == self.order.len() {
                (self.place, self.round) = (0, self.round + 1);
            }
            if self.creatures[self.order[self.place]].at.is_some() {
                self.begin_turn(tell);
                return Ok(());
            }
        }
    }

    fn begin_turn(&mut self, tell: &mut impl FnMut(Event)) {
        (self.steps, self.acted) = (STEPS, false);
        let creature = self.order[self.place];
        tell(Event::TurnBegan { creature });
    }
}

fn check_d20(face: u8) -> Result<u8, Error> {
    StatError::unless_within("d20", face.into(), 1..=20)?;
    Ok(face)
}
