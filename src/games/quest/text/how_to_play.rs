use super::names::{self, explained};
use super::objectives;
use crate::engine::Section;
use crate::games::heroes::rules::Arms;
use crate::games::heroes::text::{arms_action, arms_name};
use crate::games::quest::rules::{Edition, Gift, Kind, Land, Objective};

fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().collect::<Vec<_>>().join("\n\n")
}

pub fn sections() -> Vec<Section> {
    vec![
        Section::new(
            tr!("Guard the Wagons"),
            tr!(
                "Three heroes guard the wagons, which hold 7 supplies. Each blow on a wagon costs one supply, whatever its damage. Monsters show what they are about to do, no attack misses, and you have one turn to spoil their plans. Most fights last five rounds. The quest is lost when the supplies or the heroes run out."
            ),
        ),
        Section::new(
            tr!("A Round"),
            tr!(
                "Play the heroes in any order. Each may move along rows and columns, through allies but not enemies, and then act once. Everything can be undone until End Turn. Then fire burns, the land’s hazard strikes, and the attacks land in the order of their numbers on whatever is there, monsters included. Last, new monsters arrive on the marked squares. Whoever stands on one takes 1 damage and keeps that monster out."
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
                "A quest has six fights. Supplies and wounds carry over, and a fallen hero returns with 1 hit point. After a fight you pick a reward and then a road. Meeting a road’s objective earns its prize, and a rough road has more monsters and two prizes. The last fight has a boss, which must be felled within 10 rounds. Its second attack stays where it was announced, however the boss is pushed. It takes at most 6 damage in a round, and changes its attacks at half its hit points."
            ),
        ),
        Section::new(
            trc!("quest rules", "Objectives and Hazards"),
            lines(
                [Objective::Guard, Objective::Escort, Objective::Nests, Objective::Rescue]
                    .map(|objective| explained(objectives::name(objective), objectives::task(objective)))
                    .into_iter()
                    .chain([tr!("An escort, nests or a rescue ends the fight once it is met, and costs 2 supplies if it fails.")])
                    .chain(Land::ALL.map(|land| explained(names::land(land), objectives::hazard_of(land)))),
            ),
        ),
        Section::new(
            tr!("The Score, Companies and Perils"),
            tr!(
                "A fight won scores 100, an objective 50 and a felled monster 5. Winning the quest adds 500, with 200 for each peril, 100 for each supply and 10 for each hit point that is left. Feats open four more companies, which New Quest shows. A win on Normal or Hard opens the first of eight perils, each of which adds a rule. A quest with hints opens these too, but sets no best."
            ),
        ),

Section::new(
            trc!("quest rules", "Weapons"),
            lines(Arms::ALL.map(|arms| explained(arms_name(arms), arms_action(arms)))),
        ),
        Section::new(
            trc!("quest rules", "Monsters"),
            lines(Kind::MONSTERS.map(|kind| names::introduction(kind, Edition::Second))),
        ),
        Section::new(
            trc!("quest rules", "Gifts and Skills"), lines(Gift::ALL.map(names::explained_gift)),
        ),
    ]
}
