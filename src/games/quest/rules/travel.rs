//! The moves between fights: setting out, taking a road and handing out rewards.

use super::{
    Chapter, Edition, Error, Event, FIGHTS, Fight, Kind, Land, Map, Objective, Outcome, Peril,
    Phase, Quest, Reward, Road, Side,
};

/// The place in a quest whose strength a single fight has.
const SINGLE_STAGE: u8 = 4;

impl Quest {
    /// The present fight's place in a quest, which sets its strength.
    pub(super) fn stage(&self) -> u8 {
        if self.is_single {
            SINGLE_STAGE
        } else {
            self.number
        }
    }

    pub(super) fn set_out(&mut self) {
        let mut fight = Fight::mustered(self.edition, &self.party, self.arms);
        if self.edition != Edition::First {
            fight.heroes[0].receive(self.company.unwrap_or_default().skill().gift());
        }
        fight.supplies -= 2 * u8::from(Peril::LeanWagons.applies_at(self.peril));

        (self.pupils, self.fight) = (None, fight);
        let needs_map = self.edition != Edition::First && !self.is_single;
        self.phase = if needs_map { Phase::Map } else { Phase::Roads };
    }

    pub(super) fn unfold(&mut self, map: Map) -> Result<(), Error> {
        if !map.boss.is_boss() || !Land::ALL.iter().all(|land| map.lands.contains(land)) {
            return Err(Error::BadMap);
        }
        (self.map, self.phase) = (Some(map), Phase::Roads);
        Ok(())
    }

    pub(super) fn road_count(&self) -> usize {
        if (2..FIGHTS).contains(&self.number) {
            2
        } else {
            1
        }
    }

    pub(super) fn offer_roads(
        &mut self,
        roads: &[Road],
        events: &mut Vec<Event>,
    ) -> Result<(), Error> {
        let is_sound = |road: &Road| {
            (1..=4).contains(&road.monsters.len())
                && road.boss().is_some() == (self.stage() == FIGHTS)
                && !road.monsters[1..].iter().copied().any(Kind::is_boss)
                && road
                    .monsters
                    .iter()
                    .all(|kind| kind.side() == Side::Monsters)
        };
        if roads.len() != self.road_count() || !roads.iter().all(is_sound) {
            return Err(Error::BadRoads);
        }
        if !roads.iter().all(|road| self.fits_edition(road)) {
            return Err(Error::UnfitRoads);
        }
        if !roads
            .iter()
            .flat_map(Road::prizes)
            .all(|reward| self.fight.can_take(reward))
        {
            return Err(Error::BadReward);
        }
        match roads {
            [left, right] => self.phase = Phase::ChooseRoad([left.clone(), right.clone()]),
            _ => self.take_road(&roads[0], events),
        }
        Ok(())
    }

    fn fits_edition(&self, road: &Road) -> bool {
        let keeps_to = |map: Map| {
            road.land == map.land_of(self.number) && road.boss().is_none_or(|boss| boss == map.boss)
        };
        match (self.edition, road.objective) {
            (Edition::First, objective) => objective.is_none() && road.bonus.is_none(),
            (Edition::Second, None) => false,
            (Edition::Second, Some(objective)) => {
                road.goal.is_none()
                    && (objective == Objective::Boss) == road.boss().is_some()
                    && self.map.is_none_or(keeps_to)
            }
        }
    }

    pub(super) fn take_road(&mut self, road: &Road, events: &mut Vec<Event>) {
        (self.road, self.phase) = (road.clone(), Phase::Begin);
        events.push(Event::RoadTaken(road.clone()));
    }

    pub(super) fn end_fight(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        let is_met = match (self.road.goal, self.road.objective) {
            (Some(goal), _) => goal.is_met(&self.fight.feats),
            (_, None | Some(Objective::Boss)) => false,
            (_, Some(_)) => self.fight.meets_objective(),
        };
        let chapter = Chapter {
            road: self.road.clone(),
            outcome,
            rounds: self.fight.round,
            feats: self.fight.feats,
            met_goal: outcome == Outcome::Won && is_met,
            received: Vec::new(),
            has_picked: false,
        };
        self.chapters.push(chapter.clone());
        events.push(Event::FightEnded(chapter));
        if outcome != Outcome::Won || self.is_single || self.number == FIGHTS {
            self.phase = Phase::Over;
            events.push(Event::QuestEnded {
                level: self.level,
                is_single: self.is_single,
                is_won: self.is_won(),
                score: self.score(),
            });
            return;
        }
        self.fight.revive();
        self.unclaimed = self.road.prizes().filter(|_| is_met).collect();
        self.unclaimed.reverse();
        self.hand_out(events);
    }

    pub(super) fn pick(&mut self, reward: Reward, events: &mut Vec<Event>) {
        if let Some(chapter) = self.chapters.last_mut() {
            chapter.has_picked = true;
        }
        self.unclaimed.push(reward);
        self.hand_out(events);
    }

    /// Hands out the unclaimed rewards until one needs the player, and then goes on.
    pub(super) fn hand_out(&mut self, events: &mut Vec<Event>) {
        while let Some(reward) = self.unclaimed.pop() {
            let ways = self.fight.ways_to_take(reward);
            if ways.len() > 1 {
                self.phase = Phase::ChooseHero(ways);
                return;
            }
            for way in ways {
                self.fight.take(way, self.restock());
                events.push(Event::Rewarded(way));
                if let Some(chapter) = self.chapters.last_mut() {
                    chapter.received.push(way);
                }
            }
        }
        match self
            .chapters
            .last()
            .is_some_and(|chapter| chapter.has_picked)
        {
            false => self.phase = Phase::Rewards,
            true => (self.number, self.phase) = (self.number + 1, Phase::Roads),
        }
    }
}
