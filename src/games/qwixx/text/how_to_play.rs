use super::guide;
use crate::engine::Section;

fn official() -> Vec<Section> {
    vec![
        Section::new(
            tr!("Your Sheet"),
            tr!(
                "Cross off as many numbers as you can in four rows. Crosses go from left to right: you may skip boxes, but you can never go back to them.\n\nEach cross in a row is worth more than the one before: 1 cross scores 1, 2 score 3, 3 score 6, and so on up to 78 for 12."
            ),
        ),
        Section::new(
            tr!("A Turn"),
            tr!(
                "One player rolls two white dice and four colored ones. First, everyone may cross the sum of the white dice in any one row, or pass.\n\nThen the player who rolled may add one white die to one colored die, and cross that sum in the row of that color. If they cross nothing in either step, they take a penalty of 5 points."
            ),
        ),
        Section::new(
            tr!("Locking a Row"),
            tr!(
                "The last box of a row needs five crosses before it. Crossing it also crosses the lock, which counts as one more cross. The row then closes for everyone, and its die leaves the game.\n\nEveryone decides on the white dice at the same time, so several players can lock a row on the same roll."
            ),
        ),
        Section::new(
            tr!("The End"),
            tr!(
                "The game ends as soon as two rows are locked or someone takes a fourth penalty. The highest score wins, and equal scores share the win."
            ),
        ),
        Section::new(
            tr!("Mixed Sheets"),
            tr!(
                "On Mixed Numbers, each row has its numbers in an order of its own. On Mixed Colors, a colored die crosses boxes of its color in whichever row. A lock there closes its row and takes away the die of its color, whose boxes in other rows stay open to the white dice."
            ),
        ),
    ]
}

pub fn pad_sections() -> Vec<Section> {
    let pad = Section::new(
        tr!("The Score Pad"),
        tr!(
            "Roll real dice, and let the pad keep the sheets. Choose a box or a penalty to cross it, and choose it again to erase it. A locked row shows on every sheet, but stays open for those who cross there on the same roll. When the game has ended and every mark is made, choose Finish Game."
        ),
    );
    [pad].into_iter().chain(official()).collect()
}

pub fn sections() -> Vec<Section> {
    let on_screen = [
        Section::new(
            tr!("Playing Well"),
            [
                guide::costs(),
                guide::cheap_crosses(),
                guide::dear_crosses(),
                guide::locks(),
            ]
            .join("\n\n"),
        ),
        Section::new(
            tr!("Shortcuts on the Sheet"),
            tr!(
                "The boxes that the colored dice will offer are dotted, and choosing one passes on white and crosses it. Choose a penalty box to pass on both. A step with nothing to cross passes by itself, unless that costs a penalty, and Roll ends a turn that has its cross. Practice has none of these shortcuts."
            ),
        ),
        Section::new(
            // Translators: the name of the simple rules of Qwixx.
            tr!("Practice"),
            tr!(
                "Practice is a simpler game for one player. There are no locks: the last box just closes its row, and needs five crosses only if you choose that option. The game ends on the fourth penalty, or when all four rows are closed."
            ),
        ),
        Section::new(
            tr!("The Coach"),
            tr!(
                "When you play alone, Hint shows how many points each choice gives up on average: exactly on the classic sheet, and as an estimate on the mixed ones. With several players, it shows what the Hard computer would do. Either way it says why. Afterward, Learn From Your Mistakes lets you try your costliest turns again."
            ),
        ),
    ];
    official().into_iter().chain(on_screen).collect()
}
