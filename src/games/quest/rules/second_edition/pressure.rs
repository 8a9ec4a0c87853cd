//! How hard the monsters press, by level, peril, fight and road.

use crate::games::quest::rules::{Kind, Level, Objective, Peril, Quest};

pub(super) struct Pressure {
    /// The monsters of the first round.
    pub opening: usize,
    /// Arrivals are marked until the monsters and marks are this many, in hundredths. A board that is
    /// thin refills fast, and a full one slowly, so that a slip does not snowball.
    pub crowd: usize,
    /// What each round adds to the crowd.
    pub surge: usize,
    /// The chance in a hundred that a monster has two hit points more than its kind.
    pub veterans: usize,
    /// The chance in a hundred that a monster would rather attack a wagon than a hero.
    pub greed: usize,
    /// How often a later round's orders are drawn again if no turn answers them.
    pub redraws: usize,
    /// What a boss has beyond its kind's hit points.
    pub boss_hp: u8,
    pub nest_hp: u8,
}

impl Pressure {
    pub fn of(quest: &Quest) -> Self {
        let (stage, road) = (usize::from(quest.stage()) - 1, &quest.road);
        let (opening, crowd, veterans, greed, redraws, boss_hp) = match quest.level {
            Level::Easy => (3, 355, 0, 50, 3, 4),
            Level::Normal => (3, 402, 0, 70, 4, 7),
            Level::Hard => (4, 662, 3, 80, 0, 10),
        };
        let mut pressure = Self {
            opening,
            crowd: crowd + 18 * stage,
            surge: 55,
            veterans: veterans * stage,
            greed,
            redraws,
            // The troll makes up for it by healing.
            boss_hp: boss_hp + 2 * u8::from(road.boss() != Some(Kind::Troll)),
            nest_hp: (5 + stage / 4) as u8,
        };
        if road.is_rough() {
            pressure.opening += 1;
            pressure.crowd += 80;
            pressure.veterans += 15;
        }
        // Each objective gets what makes it about as hard as the others.
        let share = match road.objective() {
            Objective::Guard if quest.level == Level::Hard => 81,
            Objective::Guard => 101,
            Objective::Escort => 136,
            Objective::Rescue => 88,
            Objective::Nests => 80,
            Objective::Boss => 62,
        };
        pressure.crowd = pressure.crowd * share / 100;
        match road.objective() {
            Objective::Escort => pressure.greed += 20,
            Objective::Boss => {
                (pressure.opening, pressure.surge) = (pressure.opening - 1, 10);
                pressure.greed -= 20;
            }
            _ => {}
        }
        for peril in Peril::ALL
            .into_iter()
            .filter(|peril| peril.applies_at(quest.peril))
        {
            pressure.add(peril);
        }
        pressure
    }

    fn add(&mut self, peril: Peril) {
        match peril {
            Peril::Ambush => self.opening += 1,
            Peril::NoRespite => self.redraws = 0,
            Peril::Greed => self.greed = 100,
            Peril::Veterans => self.veterans += 33,
            Peril::Tyrant => self.boss_hp += 4,
            Peril::Horde => self.crowd += 100,
            // These are rules of the journey, and deal nothing.
            Peril::LeanWagons | Peril::Scarcity => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Game;
    use crate::games::quest::rules::Setup;

    fn at(peril: u8, number: u8) -> Pressure {
        Pressure::of(&Quest {
            number,
            ..Quest::new(&Setup {
                peril,
                ..Setup::latest()
            })
            .unwrap()
        })
    }

    #[test]
    fn each_peril_deals_what_it_states() {
        let around = |peril: Peril| [at(peril as u8, 1), at(peril as u8 + 1, 1)];
        assert_eq!(
            around(Peril::NoRespite).map(|pressure| pressure.redraws > 0),
            [true, false]
        );
        assert_eq!(
            around(Peril::Veterans).map(|pressure| pressure.veterans),
            [0, 33]
        );
        assert_eq!(
            around(Peril::Greed).map(|pressure| pressure.greed),
            [70, 100]
        );
        assert_eq!(
            around(Peril::Ambush).map(|pressure| pressure.opening),
            [3, 4]
        );
        let ([before, horde], [usual, tyrant]) = (around(Peril::Horde), around(Peril::Tyrant));
        assert_eq!(
            (horde.crowd - before.crowd, tyrant.boss_hp - usual.boss_hp),
            (100, 4)
        );
    }

    #[test]
    fn later_fights_are_more_crowded() {
        assert!((1..5).all(|number| at(0, number).crowd < at(0, number + 1).crowd));
    }
}
