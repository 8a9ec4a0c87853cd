use super::names::{self, explained};
use crate::engine::Section;
use crate::games::heroes::rules::Arms;
use crate::games::heroes::text::{arms_action, arms_name};
use crate::games::quest::rules::{Gift, Kind};

fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().collect::<Vec<_>>().join("\n")
}

pub fn sections() -> Vec<Section> {
    vec![
        Section::new(
            tr!("Guard the Wagons"),
            tr!(
                "Three heroes guard three wagons, which hold 7 supplies. Each blow on a wagon costs one supply, whatever its damage. Monsters show what they are about to do, no attack misses, and you have one turn to spoil their plans. A fight is won after five rounds, or as soon as no monster is left or on its way. The quest is lost when the supplies or the heroes run out."
            ),
        ),
        Section::new(
            tr!("A Round"),
            tr!(
                "Play the heroes in any order. Each may move along rows and columns, through allies but not enemies, and then act once. Everything can be undone until End Turn. Then fire burns, and the attacks land in the order of their numbers on whatever is there, monsters included. Last, new monsters arrive on the marked squares. Whoever stands on one takes 1 damage and keeps that monster out."
            ),
        ),
        Section::new(
            tr!("Pushing and Disarming"),
            tr!(
                "A push moves a creature one square, and its attack moves with it. Pushed into something solid or the edge, it takes 1 damage, and so does what it hits. Pushed into a pit, it is out, unless it is a boss. Once a fight, each hero may disarm a neighbor instead of attacking, which cancels its attack."
            ),
        ),
        Section::new(
            tr!("The Journey"),
            tr!(
                "A quest has six fights. Supplies and wounds carry over, and a fallen hero returns with 1 hit point. After a fight you pick a reward and then a road, whose side goal earns a further gift. The last fight has a boss, which must be felled within 8 rounds."
            ),
        ),
        Section::new(
            tr!("The Score"),
            tr!(
                "A fight won scores 100, a side goal 50 and a felled monster 5. Winning the quest adds 500, with 100 for each supply and 10 for each hit point that is left. A quest with hints sets no best."
            ),
        ),
        Section::new(
            trc!("quest rules", "Weapons"),
            lines(Arms::ALL.map(|arms| explained(arms_name(arms), arms_action(arms)))),
        ),
        Section::new(
            trc!("quest rules", "Monsters"),
            lines(Kind::ALL.map(names::introduction)),
        ),
        Section::new(
            trc!("quest rules", "Gifts"),
            lines(Gift::ALL.map(|gift| explained(names::gift(gift), names::effect(gift)))),
        ),
    ]
}
