//! What the lessons say.

use crate::games::craps::coach::lesson::{Course, Lesson, Line, Step, Task, six};
use crate::games::craps::coach::{EVEN_STAKE, dealer, edge};
use crate::games::craps::rules::{Bet, Craps, Spot};
use crate::i18n::numbers::percent;

pub fn title(lesson: Lesson) -> String {
    match lesson {
        Lesson::Pass => tr!("The Pass Line and Odds"),
        Lesson::Place => tr!("Place Bets"),
        Lesson::Come => tr!("Come Bets"),
        Lesson::DontPass => tr!("The Don’t Side"),
        Lesson::Visit => tr!("A First Visit"),
    }
}

pub fn summary(lesson: Lesson) -> String {
    match lesson {
        Lesson::Pass => tr!("All that you need to play well"),
        Lesson::Place => tr!("Pick a number, press it, call it off"),
        Lesson::Come => tr!("A point of your own, in the middle of a round"),
        Lesson::DontPass => tr!("Betting against the dice"),
        Lesson::Visit => tr!("What to do and say at a real table"),
    }
}

pub fn step(course: &Course, game: &Craps) -> String {
    let text = match course.step(game) {
        Step::Closed(Line::Come) => {
            tr!("Come bets are made while there is a point. Roll until there is one.")
        }
        Step::Closed(Line::Pass | Line::DontPass) => {
            tr!("The lines are closed while there is a point. Roll until the round is over.")
        }
        Step::Bet(line) => first_bet(line),
        Step::RollForNumber(line) => first_roll(line),
        Step::TakeOdds(line, number) => odds(line, number),
        Step::NoChipsForOdds(number) => tr!(
            "No chips are left for odds. Keep rolling until {number} or a 7 decides your bet.",
            number = number
        ),
        Step::RollToDecide(Line::Pass | Line::Come, point) => {
            tr!(
                "Keep rolling. Both bets win if {point} comes before a 7.",
                point = point
            )
        }
        Step::RollToDecide(Line::DontPass, point) => {
            tr!(
                "Keep rolling. Both bets win if a 7 comes before {point}.",
                point = point
            )
        }
        Step::Scripted(task) if task.needs_six() && game.stake(six()) == 0 => {
            // Translators: {step} is the whole text of a lesson's step.
            tr!(
                "{step} (The 6 is empty now, so bet on Place 6 first.)",
                step = scripted(task, game)
            )
        }
        Step::Scripted(task) => scripted(task, game),
        Step::Finished(lesson) => closing(lesson, game),
    };
    match course.count(game) {
        Some((step, count)) => tr!(
            "Step {step} of {count}. {text}",
            step = step,
            count = count,
            text = text
        ),
        None => text,
    }
}

fn first_bet(line: Line) -> String {
    match line {
        Line::Pass => {
            tr!("Each round begins with a bet on Pass, the basic bet of craps. Bet on it now.")
        }
        Line::Come => {
            tr!("Come is a Pass bet that begins in the middle of a round. Bet on Come now.")
        }
        Line::DontPass => {
            tr!(
                "Don’t Pass is the opposite of Pass, except that a come-out 12 is a tie. Bet on it now."
            )
        }
    }
}

fn first_roll(line: Line) -> String {
    match line {
        Line::Pass => tr!(
            "Roll. This first roll is the come-out: 7 or 11 wins, and 2, 3 or 12 loses. Any other total becomes the point."
        ),
        Line::Come => tr!(
            "Roll. For your Come bet, 7 or 11 wins, and 2, 3 or 12 loses. With any other total, it moves to that number."
        ),
        Line::DontPass => tr!(
            "Roll. For you, 2 or 3 wins, 7 or 11 loses, and 12 is a tie. Any other total becomes the point."
        ),
    }
}

fn odds(line: Line, point: u8) -> String {
    match line {
        Line::Pass => tr!(
            "The point is {point}. Now add Pass Odds, a second bet on the point that the house pays fairly. Full Odds bets the most allowed.",
            point = point
        ),
        Line::Come => tr!(
            "Your bet is on the {number}, and stays until it is decided. Add Come Odds there. They are off during a come-out.",
            number = point
        ),
        Line::DontPass => tr!(
            "A 7 is likelier than {point}, so you are now the favorite. Add Don’t Pass Odds: they pay less than you put up, but fairly.",
            point = point
        ),
    }
}

fn scripted(task: Task, game: &Craps) -> String {
    let amount = dealer::step(game, six(), 1);
    match task {
        Task::PlaceSix => tr!(
            "A Place bet wins each time that its number comes before a 7. The 6 pays 7 to 6, so it is bet in sixes. Bet on Place 6."
        ),
        Task::RollForSix if game.is_off(six()) => tr!(
            "The bet is off for now: it neither wins nor loses. Place bets work once there is a point. Roll."
        ),
        Task::RollForSix => tr!("Roll until a 6 or a 7 comes. After a win, the bet stays up."),
        Task::Press => tr!(
            "To press a bet is to raise it. Press your 6 by 6 chips, which dealers call one unit, with the plus button or P."
        ),
        Task::CallOff if game.is_off(six()) => {
            tr!(
                "You can call a bet off, so that it sits out, or working. Your 6 is off now: use Turn On, or W."
            )
        }
        Task::CallOff => {
            tr!("A bet that is off sits out the rolls. Call your 6 off, with Call Off or W.")
        }
        Task::TakeDown => tr!(
            "Unlike Pass, a Place bet can come back to you at any time. Take your 6 down, with the button after Call Off or with Delete."
        ),
        Task::BuyIn => tr!(
            "A sign on the table gives its minimum. Between rolls, lay your cash on the felt and say “Change only, please.” Dealers take nothing from your hand."
        ),
        Task::OwnBets if game.point().is_some() => tr!(
            "You put down Pass, Don’t Pass, Come and the Field yourself, and odds behind your Pass bet. The round marker, or puck, says ON now, so Pass has to wait."
        ),
        Task::OwnBets => tr!(
            "You put down Pass, Don’t Pass, Come and the Field yourself, and odds behind your Pass bet. The round marker, or puck, says OFF, so bet on Pass now."
        ),
        Task::Shoot => tr!(
            "The dice go around the table, and stay with you until a seven-out. You may decline them. Take two in one hand, and hit the far wall. Roll until there is a point."
        ),
        Task::AskForSix => tr!(
            "Bets on the numbers, Come odds too, are the dealer’s to place. Set down enough chips and say “{amount} on the six, please.” You get change. Bet on Place 6.",
            amount = amount
        ),
        Task::Manners => tr!(
            "Bets in the table’s center go to the dealer with the stick. Bet only while the dice are in the middle, and pick up your winnings, or they play."
        ),
        Task::AskToPress => tr!(
            "When the 6 wins, say “Same bet” to keep the win, or “Press it one unit” to raise the bet. Press it now, with the plus button or P."
        ),
        Task::AskOff => tr!(
            "To sit out, say “My six is off”, and later “My six is working.” Make the call now, with its button or W."
        ),
        Task::AskDown => tr!(
            "Never touch chips that the dealer has placed. Say “Take down my six, please.” Do so now, with the button after Call Off or with Delete."
        ),
    }
}

fn closing(lesson: Lesson, game: &Craps) -> String {
    let cost = |bet, number| {
        let of = |spot| edge(spot, EVEN_STAKE, game.house(), None);
        percent(Spot::new(bet, number).map_or(0.0, of), 2)
    };
    match lesson {
        Lesson::Pass => tr!(
            "That is all you need. Pass with odds is one of the cheapest ways to play, and every other spot tells what it costs."
        ),
        Lesson::Place => tr!(
            "The house keeps {six} of a Place bet on the 6 or 8, but {four} on the 4 or 10. Inside, under Calls, bets the 5, 6, 8 and 9 at once.",
            six = cost(Bet::Place, Some(6)),
            four = cost(Bet::Place, Some(4))
        ),
        Lesson::Come => tr!(
            "Come costs just what Pass does, {edge}. But one 7 takes all the Come bets that have a number.",
            edge = cost(Bet::Come, None)
        ),
        Lesson::DontPass => tr!(
            "At {edge}, Don’t Pass costs a little less than Pass, and Don’t Come is its twin in mid-round. You win as the others lose, so cheer quietly.",
            edge = cost(Bet::DontPass, None)
        ),
        Lesson::Visit => tr!(
            "To leave, wait until your bets are decided, set your chips down and say “Color up, please” for larger ones. The cashier turns them into cash. It is usual to leave a chip or two “for the dealers.”"
        ),
    }
}
