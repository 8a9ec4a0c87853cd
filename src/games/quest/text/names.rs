//! What things are called, and what they do.

use crate::games::heroes::rules::Character;
use crate::games::heroes::text::hero_name;
use crate::games::quest::rules::{
    Edition, Feats, Gift, Goal, Kind, Land, Level, Quest, Reward, Square,
};

use crate::i18n::numbers::grid_square;
use crate::i18n::translate::isolated;

pub fn square(square: Square) -> String {
    grid_square(square.x(), square.y())
}

/// Ready to go into a sentence.
pub fn hero(character: &Character) -> String {
    match character.name.as_str() {
        "Orrin" => trc!("hero", "Orrin"),
        "Linnet" => trc!("hero", "Linnet"),
        "Sable" => trc!("hero", "Sable"),
        "Tamsin" => trc!("hero", "Tamsin"),
        "Ulf" => trc!("hero", "Ulf"),
        "Marlow" => trc!("hero", "Marlow"),
        "Pip" => trc!("hero", "Pip"),
        "Corvin" => trc!("hero", "Corvin"),
        "Brother Ansel" => trc!("hero", "Brother Ansel"),
        "Mother Ione" => trc!("hero", "Mother Ione"),
        "Bram" => trc!("hero", "Bram"),
        _ => isolated(&hero_name(&character.name)),
    }
}

pub fn monster(kind: Kind) -> String {
    match kind {
        Kind::Rat => trc!("monster", "Cellar Rat"),
        Kind::Goblin => trc!("monster", "Goblin"),
        Kind::Acolyte => trc!("monster", "Acolyte"),
        Kind::Skeleton => trc!("monster", "Rattlebones"),
        Kind::Witch => trc!("monster", "Marsh Witch"),
        Kind::Hound => trc!("monster", "Ember Hound"),
        Kind::Brute => trc!("monster", "Toadstool Brute"),
        Kind::Devil => trc!("monster", "Bearded Devil"),
        Kind::Wyrmling => trc!("monster", "Gold Dragon Wyrmling"),
        Kind::Troll => trc!("monster", "Moss Troll"),
        Kind::Rakshasa => trc!("monster", "Rakshasa"),
        Kind::Dragon => trc!("monster", "Adult Black Dragon"),
        Kind::Nest => trc!("quest", "Nest"),
        Kind::Captive => trc!("quest", "Captive"),
    }
}

pub fn trick(kind: Kind, edition: Edition) -> String {
    let is_first = edition == Edition::First;
    match kind {
        Kind::Rat => tr!("Is quick, and bites."),
        Kind::Goblin => tr!("Pushes whoever it strikes."),
        Kind::Acolyte => tr!("While it stands, the other monsters do 1 more damage."),
        Kind::Skeleton => tr!("Shoots the first thing in a line."),
        Kind::Witch => tr!("Lobs a curse over anything in its way."),
        Kind::Hound => tr!("Charges along a line, even into a pit, and leaves fire behind."),
        Kind::Brute => tr!("Hits all four neighbors."),
        Kind::Devil => tr!("Pierces two squares in a line."),
        Kind::Wyrmling => tr!("Scorches the three squares in front."),
        Kind::Troll if is_first => {
            tr!("Sweeps the three squares in front, and heals 1 hit point each round.")
        }
        Kind::Rakshasa if is_first => tr!("Appears wherever it likes, and pierces two squares."),
        Kind::Dragon if is_first => tr!("Breathes along a whole line."),
        Kind::Troll => tr!(
            "Sweeps three squares, hurls a boulder that stays as a barricade, and heals 1 a round. At half its hit points it stops healing, and its boulders hit five squares."
        ),
        Kind::Rakshasa => tr!(
            "Appears anywhere and pierces two squares, while its phantom shoots along a line. At half its hit points it hits all four neighbors, and its phantom hits harder."
        ),
        Kind::Dragon => tr!(
            "Breathes along a whole line, and rains embers on five squares. At half its hit points its breath leaves fire, and its embers hit harder."
        ),
        Kind::Nest => tr!(
            "Hatches a monster beside it each round, until it is destroyed. It cannot be pushed."
        ),
        Kind::Captive => tr!(
            "Any blow opens her cage. Then she runs 2 steps toward a wagon after each round’s attacks, but never past a monster or onto fire or an arrival. She can be pushed and hurt."
        ),
    }
}

pub fn gift(gift: Gift) -> String {
    match gift {
        Gift::Whetstone => trc!("gift", "Whetstone"),
        Gift::Boots => trc!("gift", "Swift Boots"),
        Gift::Heartstone => trc!("gift", "Heartstone"),
        Gift::Mail => trc!("gift", "Chain Mail"),
        Gift::Thorns => trc!("gift", "Thorns"),
        Gift::Anchor => trc!("gift", "Anchor"),
        Gift::Wings => trc!("gift", "Wings"),
        Gift::Torch => trc!("gift", "Torch"),
        Gift::Gauntlets => trc!("gift", "Gauntlets"),
        Gift::Ram => trc!("gift", "Ram’s Horn"),
        Gift::Fang => trc!("gift", "Wolf’s Fang"),
        Gift::Fury => trc!("gift", "Fury"),
        Gift::Gloves => trc!("gift", "Thief’s Gloves"),
        Gift::Charm => trc!("gift", "Lucky Charm"),
        Gift::Cloak => trc!("gift", "Cloak"),
        Gift::Whip => trc!("gift", "Whip"),
        Gift::Mask => trc!("gift", "Hunter’s Mask"),
        Gift::Shield => trc!("skill", "Shield"),
        Gift::Hook => trc!("skill", "Hook"),
        Gift::Leap => trc!("skill", "Leap"),
        Gift::Taunt => trc!("skill", "Taunt"),
        Gift::Barricade => trc!("skill", "Barricade"),
        Gift::Throw => trc!("skill", "Throw"),
    }
}

pub fn effect(gift: Gift) -> String {
    match gift {
        Gift::Whetstone => tr!("Does 1 more damage."),
        Gift::Boots => tr!("Has 2 more steps."),
        Gift::Heartstone => tr!("Has 3 more hit points."),
        Gift::Mail => tr!("Takes 1 less damage from each monster’s attack."),
        Gift::Thorns => tr!("A monster that hits this hero takes 2 damage."),
        Gift::Anchor => tr!(
            "Cannot be pushed, and takes no damage from collisions or from blocking an arrival."
        ),
        Gift::Wings => tr!("Moves over walls, wagons, pits and monsters."),
        Gift::Torch => tr!("Sets fire under each monster that it strikes, and never burns."),
        Gift::Gauntlets => tr!("The weapon also pushes whatever it strikes."),
        Gift::Ram => tr!("This hero’s collisions do 3 damage to monsters."),
        Gift::Fang => tr!("Heals 1 hit point on felling a monster."),
        Gift::Fury => tr!("Once a round, may act again after felling a monster."),
        Gift::Gloves => tr!("May disarm twice in a fight."),
        Gift::Charm => tr!("This hero’s blows and collisions never harm an ally or a wagon."),
        Gift::Cloak => tr!("May use the steps that are left after striking."),
        Gift::Whip => tr!("Disarms from any distance along a clear line."),
        Gift::Mask => tr!("Does 2 more damage to a monster that is unhurt."),
        Gift::Shield => tr!(
            "Instead of attacking, keeps this square or a neighboring hero, wagon or captive from all damage in this round."
        ),
        Gift::Hook => tr!(
            "Instead of attacking, pulls the first creature in a line up close, or into a pit on the way."
        ),
        Gift::Leap => tr!(
            "Instead of attacking, jumps 2 or 3 squares in a line, and pushes everything around the landing outward."
        ),
        Gift::Taunt => tr!(
            "Instead of attacking, does 1 damage to any monster in this row or column, and turns its attack this way."
        ),
        Gift::Barricade => tr!(
            "Instead of attacking, blocks a square up to 3 away in a line. It stops one attack or arrival."
        ),
        Gift::Throw => tr!(
            "Instead of attacking, throws a neighbor to the opposite side. A monster takes 1 damage."
        ),
    }
}

pub fn reward(party: &[Character], reward: Reward) -> String {
    match reward {
        Reward::Healing {} => trc!("reward", "Healing"),
        Reward::Supplies {} => trc!("reward", "Supplies"),
        Reward::Gift {
            hero: None,
            gift: which,
        } => gift(which),
        Reward::Gift {
            hero: Some(who),
            gift: which,
        } => {
            // Translators: as in "Whetstone for Sir Aldous".
            tr!(
                // Translators: a prize, and the hero who gets it.
                "{gift} for {hero}",
                gift = gift(which),
                hero = hero(&party[who])
            )
        }
    }
}

pub fn received(party: &[Character], which: Reward) -> String {
    tr!(
        "The party receives: {reward}.",
        reward = reward(party, which)
    )
}

pub fn reward_effect(quest: &Quest, reward: Reward) -> String {
    match reward {
        Reward::Healing {} => tr!("Every hero gets all hit points back."),
        Reward::Supplies {} => trn!(
            "The wagons get up to {n} supply back.",
            "The wagons get up to {n} supplies back.",
            quest.restock()
        ),
        Reward::Gift { gift, .. } => effect(gift),
    }
}

pub fn goal(goal: Goal) -> String {
    let needed = goal.needed();
    match goal {
        Goal::KeepSupplies => tr!("Lose no supplies"),
        Goal::NoDisarming => tr!("Win without disarming"),
        Goal::Pit => trn!(
            "Drop {n} monster into a pit",
            "Drop {n} monsters into pits",
            needed
        ),
        Goal::Crossfire => trn!(
            "Make monsters hit each other {n} time",
            "Make monsters hit each other {n} times",
            needed
        ),
        Goal::Block => trn!("Block {n} arrival", "Block {n} arrivals", needed),
        Goal::Slay => trn!("Defeat {n} monster", "Defeat {n} monsters", needed),
    }
}

pub fn goal_progress(which: Goal, feats: &Feats) -> String {
    match (which.needed(), which.is_met(feats)) {
        (0, true) => tr!("Side goal: {goal}", goal = goal(which)),
        (0, false) => tr!("Side goal missed: {goal}", goal = goal(which)),
        (_, true) => tr!("Side goal met: {goal}", goal = goal(which)),
        (_, false) => tr!(
            "Side goal: {goal} ({count} so far)",
            goal = goal(which),
            count = which.count(feats)
        ),
    }
}

pub fn land(land: Land) -> String {
    match land {
        Land::Greenwood => trc!("land", "The Greenwood"),
        Land::Fen => trc!("land", "The Sunken Fen"),
        Land::Cinders => trc!("land", "The Cinder Peaks"),
    }
}

pub fn level(level: Level) -> String {
    match level {
        Level::Easy => trc!("quest level", "Easy"),
        Level::Normal => trc!("quest level", "Normal"),
        Level::Hard => trc!("quest level", "Hard"),
    }
}

/// A thing's name, and a sentence about it.
pub fn explained(name: String, explanation: String) -> String {
    // Translators: as in "Goblin: Pushes whoever it strikes."
    trc!(
        "explanation",
        "{name}: {explanation}",
        name = name,
        explanation = explanation
    )
}

/// A monster's name and its trick.
pub fn introduction(kind: Kind, edition: Edition) -> String {
    explained(monster(kind), trick(kind, edition))
}

pub fn explained_gift(which: Gift) -> String {
    explained(gift(which), effect(which))
}
