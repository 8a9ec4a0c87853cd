use crate::engine::Section;

pub fn sections() -> Vec<Section> {
    vec![
        Section::new(
            tr!("The Fight"),
            tr!(
                "Your party of up to four heroes meets a band of monsters on a square grid. A creature with no hit points (HP) left falls unconscious and leaves the board, and the last side standing wins. Heroes start every fight at full health.\n\nEveryone starts on a random square and rolls for initiative, which sets the order of turns for the whole fight."
            ),
        ),
        Section::new(
            tr!("Heroes"),
            tr!(
                "A hero has up to 15 points in strength (STR), dexterity (DEX) and constitution (CON), and at most 10 in each. A stat’s modifier is the stat minus 5.\n\nThe STR modifier adds to damage and to disarming. The DEX modifier adds to initiative, to attacks and to an armor class (AC) of 15. The CON modifier adds to 50 HP."
            ),
        ),
        Section::new(
            tr!("A Turn"),
            tr!(
                "Take up to five steps and one action, in any order. A step goes to any free square of the eight around you, even between two creatures. An action needs an enemy on one of those squares.\n\nChoose a square in reach to walk there, or a creature for its figures and your chances against it."
            ),
        ),
        Section::new(
            tr!("Attacking"),
            tr!(
                "Roll a twenty-sided die, and add your DEX modifier and your weapon’s bonus. You hit if that reaches the target’s AC. A 20 on the die always hits, and a 1 never does.\n\nA hit deals your weapon’s dice plus your STR modifier, and at least 1. Every monster fights with one six-sided die."
            ),
        ),
        Section::new(
            tr!("Disarming"),
            tr!(
                "You and the target each roll a twenty-sided die and add your STR modifiers. If your total is higher, the target can move but not act on its next two turns. Disarming it again restarts the count."
            ),
        ),
        Section::new(
            tr!("Tactics"),
            tr!(
                "A wounded monster hits as hard as a fresh one, so gang up on one at a time. Against a single strong enemy, let your strongest hero keep it disarmed while the others attack."
            ),
        ),
    ]
}
