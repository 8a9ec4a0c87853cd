mod bosses;
mod dealing;
mod gifts;
mod hazards;
mod journey;
mod laurels;
mod laws;
mod objectives;
mod second_journey;
mod skills;
mod tricks;
mod weapons;

use super::*;
use crate::games::heroes::rules::Arms;

const LETTERS: &str = "rgaswhbdyTRD";

fn at(x: u8, y: u8) -> Square {
    Square::new(x, y)
}

/// A fight in round 1, drawn from the top left with `/` between rows: `W` is a wagon, `#` a wall,
/// `O` a pit, `*` fire, `B` a barricade, `=` the road, `N` a nest, `C` the captive in her cage,
/// a digit a hero and one of `LETTERS` a monster. Each hero has these arms,
/// 5 hit points and the stats for 2 damage and 4 steps. Monsters are numbered from 3, row by row.
fn drawn(arms: Arms, picture: &str) -> Fight {
    let party = ready_made_party().map(|hero| Character {
        str: 5,
        dex: 5,
        con: 5,
        weapon: arms.weapon(),
        ..hero
    });
    let mut fight = Fight::mustered(Edition::First, &party, [arms; HEROES]);
    for (y, row) in (0..).zip(picture.split('/')) {
        for (x, letter) in (0..).zip(row.chars()) {
            match (letter, LETTERS.find(letter)) {
                ('W', _) => fight.terrain.wagons |= at(x, y),
                ('#', _) => fight.terrain.walls |= at(x, y),
                ('O', _) => fight.terrain.pits |= at(x, y),
                ('*', _) => fight.terrain.fire |= at(x, y),
                ('B', _) => fight.terrain.barricades |= at(x, y),
                ('=', _) => fight.ahead |= at(x, y),
                ('N', _) => {
                    fight.admit(Arrival::fresh(Kind::Nest, at(x, y)));
                }
                ('C', _) => {
                    fight.admit(Arrival::fresh(Kind::Captive, at(x, y)));
                    fight.is_caged = true;
                }
                ('0'..='2', _) => fight.place(letter as usize - '0' as usize, Some(at(x, y))),
                (_, Some(kind)) => {
                    fight.admit(Arrival::fresh(Kind::MONSTERS[kind], at(x, y)));
                }
                _ => assert_eq!(letter, '.'),
            }
        }
    }
    fight.round = 1;
    fight.heroes.iter_mut().for_each(Hero::begin_fight);
    fight.heroes.iter_mut().for_each(Hero::begin_round);
    fight
}

/// Like `drawn`, in edition 2 and with longswords. A boss or the captive must come first.
fn about(objective: Objective, picture: &str) -> Fight {
    Fight {
        edition: Edition::Second,
        objective,
        ..drawn(Arms::Longsword, picture)
    }
}

impl Fight {
    fn in_last_round(self) -> Self {
        Self {
            round: self.last_round,
            ..self
        }
    }

    #[track_caller]
    fn after(mut self, verb: Verb, x: u8, y: u8) -> Self {
        let deed = Deed {
            hero: 0,
            verb,
            at: at(x, y),
        };
        assert_eq!(self.check(deed), Ok(()));
        self.perform(deed, &mut ());
        self
    }

    #[track_caller]
    fn striking(self, x: u8, y: u8) -> Self {
        self.after(Verb::Act, x, y)
    }

    fn refusal(&self, verb: Verb, x: u8, y: u8) -> Option<Error> {
        self.check(Deed {
            hero: 0,
            verb,
            at: at(x, y),
        })
        .err()
    }

    fn aiming(mut self, who: usize, x: u8, y: u8) -> Self {
        self.creatures[who].aim = Aim::between(self.creatures[who].at.unwrap(), at(x, y));
        self
    }

    fn with(mut self, gift: Gift) -> Self {
        assert!(self.hero(0).can_use(gift));
        self.take(Reward::gift_for(0, gift), RESTOCK);
        self.heroes[0].begin_fight();
        self.heroes[0].begin_round();
        self
    }

    fn arriving(mut self, x: u8, y: u8) -> Self {
        self.marks[0] = Some(Arrival::fresh(Kind::Rat, at(x, y)));
        self
    }

    fn hp(&self, who: usize) -> u8 {
        self.creature(who).hp
    }

    /// A creature's hit points and square.
    fn state(&self, who: usize) -> (u8, Option<[u8; 2]>) {
        (self.hp(who), self.creature(who).at.map(Into::into))
    }
}
