//! Hint's advice and its reasons, and the habits that it names.

use super::board::{hit_points, losses, supplies};
use super::{Narrator, names};
use crate::engine;
use crate::games::quest::coach::{Habit, Harm, Motive, Prospect, Reason, Remedy, Source, Victim};
use crate::games::quest::rules::{Cost, Fight, Quest};

/// The next step, why it is taken, and what the whole turn that it belongs to would cost.
pub fn hint(quest: &Quest, step: String, prospect: Prospect) -> String {
    let price = match prospect.cost {
        cost if cost == Cost::default() => tr!("The whole plan loses nothing."),
        cost if prospect.blocks => tr!(
            "The whole plan keeps a monster out, and costs {losses}.",
            losses = losses(cost)
        ),
        cost => tr!("The whole plan costs {losses}.", losses = losses(cost)),
    };
    let reason = Narrator(quest.party()).reason(quest.fight(), prospect.reason);
    tr!("Hint: {advice}", advice = [step, reason, price].join(" "))
}

impl Narrator<'_> {
    /// The fight is as it stands before the deeds in question.
    pub fn reason(self, fight: &Fight, reason: Reason) -> String {
        let name = |who| self.name(fight, who);
        match reason {
            Reason::Wins => tr!("The fight can be won before the monsters strike."),
            Reason::KeepsObjective => tr!("The objective need not fail in this round."),
            Reason::Averts { hero, harm, remedy } => self.remedy(fight, &name(hero), harm, remedy),
            Reason::Invites(harm) => self.invitation(fight, harm),
            // Translators: in Hint's reasons, {hero} and {monster} are names.
            Reason::Frees { hero } => tr!("{hero} can break the cage open.", hero = name(hero)),
            Reason::Fells { hero, who } => tr!(
                "{hero} can fell {monster}.",
                hero = name(hero),
                monster = self.own_name(fight, who)
            ),
            Reason::Wounds { hero, who, damage } => trn!(
                "{hero} can do {n} damage to {monster}.",
                "{hero} can do {n} damage to {monster}.",
                damage,
                hero = name(hero),
                monster = self.own_name(fight, who)
            ),
            Reason::ClearsWay { hero } if fight.captive().is_some() => tr!(
                "{hero} can help the captive nearer to a wagon.",
                hero = name(hero)
            ),
            Reason::ClearsWay { hero } => tr!(
                "{hero} can clear the road for the wagon.",
                hero = name(hero)
            ),
            Reason::Blocks { hero, at } => tr!(
                "{hero} can block the arrival on {square}.",
                hero = name(hero),
                square = names::square(at)
            ),
            Reason::Cheaper => tr!("Less harm gets through that way."),
            Reason::Approaches { hero } => {
                tr!("{hero} can get nearer to the enemy.", hero = name(hero))
            }
            Reason::Close => tr!("The choice is close, and only prepares what follows."),
            Reason::NothingLeft => tr!("Hint finds nothing more to gain in this round."),
        }
    }

    fn victim(self, fight: &Fight, victim: Victim) -> String {
        match victim {
            // Translators: this stands for {victim} in Hint's reasons.
            Victim::Wagon(at) => tr!("the wagon on {square}", square = names::square(at)),
            Victim::Creature(who) => self.name(fight, who),
        }
    }

    fn remedy(self, fight: &Fight, hero: &str, harm: Harm, remedy: Remedy) -> String {
        let victim = self.victim(fight, harm.victim);
        let monster = match harm.source {
            Source::Monster(who) => self.own_name(fight, who),
            Source::Hazard => return tr!("The hazard need not strike {victim}.", victim = victim),
            Source::Fire => return tr!("The fire need not burn {victim}.", victim = victim),
            Source::Arrival => {
                return tr!(
                    "An arriving monster need not hurt {victim}.",
                    victim = victim
                );
            }
            Source::Party => return self.invitation(fight, harm),
        };
        match remedy {
            Remedy::Felling => tr!(
                "{hero} can fell {monster}, which would harm {victim}.",
                hero = hero,
                monster = monster,
                victim = victim
            ),
            Remedy::Disarming => tr!(
                "{hero} can disarm {monster}, which would harm {victim}.",
                hero = hero,
                monster = monster,
                victim = victim
            ),
            Remedy::Turning(other) => tr!(
                "{hero} can make {monster} hit {other} and not {victim}.",
                hero = hero,
                monster = monster,
                other = self.own_name(fight, other),
                victim = victim
            ),
            Remedy::Dodging => tr!(
                "{hero} can get out of the way of {monster}.",
                hero = hero,
                monster = monster
            ),
            Remedy::Shielding => tr!(
                "{hero} can shield {victim} from {monster}.",
                hero = hero,
                victim = victim,
                monster = monster
            ),
            Remedy::Intercepting => tr!(
                "{hero} can take the blow of {monster} in place of {victim}.",
                hero = hero,
                monster = monster,
                victim = victim
            ),
            Remedy::Other => tr!(
                "{hero} can keep {monster} from harming {victim}.",
                hero = hero,
                monster = monster,
                victim = victim
            ),
        }
    }

    fn invitation(self, fight: &Fight, harm: Harm) -> String {
        let victim = self.victim(fight, harm.victim);
        match harm.source {
            Source::Monster(who) => tr!(
                "{monster} only harms {victim} because of the party’s own moves.",
                monster = self.own_name(fight, who),
                victim = victim
            ),
            Source::Party => tr!("The party’s own action harms {victim}.", victim = victim),
            Source::Hazard | Source::Fire | Source::Arrival => {
                self.remedy(fight, "", harm, Remedy::Other)
            }
        }
    }
}

/// Why a road, a reward or a hero is advised.
pub fn motive(fight: &Fight, motive: Motive) -> String {
    let (left, lacking) = (supplies(fight.supplies()), hit_points(fight.wounds()));
    match motive {
        // Translators: {hp} is as in "5 hit points", and {supplies} as in "3 supplies".
        Motive::Wounds => tr!("The heroes lack {hp}.", hp = lacking),
        Motive::Supplies => tr!("The party is down to {supplies}.", supplies = left),
        Motive::Lasts => tr!(
            "A gift lasts, and the party has {supplies} and lacks {hp}.",
            supplies = left,
            hp = lacking
        ),
        Motive::Partner(gift) => tr!(
            "It goes well with this hero’s other gift, {gift}.",
            gift = names::gift(gift)
        ),
        Motive::Frailest => {
            tr!("Of those who can use it, this hero has the fewest hit points when unhurt.")
        }
        Motive::HitsHardest => tr!("Of those who can use it, this hero does the most damage."),
        Motive::Slowest => tr!("Of those who can use it, this hero is the slowest."),
        Motive::FewestGifts => tr!("Of those who can use it, this hero has the fewest gifts."),
        Motive::TwoPrizes => tr!(
            "It pays two prizes, and the party has {supplies} to risk.",
            supplies = left
        ),
        Motive::Smoother => tr!(
            "The other road is rough, and the party has {supplies} to risk.",
            supplies = left
        ),
        Motive::WeakerMonsters(own, other) => tr!(
            "The hit points of its kinds of monster add up to {own}, and on the other road to {other}.",
            own = own,
            other = other
        ),
        Motive::Close => tr!("The choice is close."),
    }
}

pub fn habit(habit: Habit) -> engine::Habit {
    let (name, advice) = match habit {
        Habit::Wagons => (
            tr!("Letting attacks reach the wagons"),
            tr!("Answer those first: fell the monster, push it or disarm it."),
        ),
        Habit::Heroes => (
            tr!("Letting heroes get hit"),
            tr!(
                "Wounds carry over to the next fight. Look for an attack from a square that nothing aims at."
            ),
        ),
        Habit::Ground => (
            tr!("Overlooking hazards, fire and arrivals"),
            tr!("They are marked on the board, and counted in what End Turn costs."),
        ),
        Habit::OwnSide => (
            tr!("Harming your own side"),
            tr!(
                "Blows and pushes spare neither heroes nor wagons. Look at the preview before you act."
            ),
        ),
        Habit::Objective => (
            tr!("Letting the objective slip"),
            tr!("Failing it costs 2 supplies, so it can be worth taking a blow to meet it."),
        ),
    };
    engine::Habit { name, advice }
}
