use crate::engine::Section;

pub fn sections() -> Vec<Section> {
    vec![
        Section::new(
            tr!("A Round"),
            tr!(
                "You roll two dice and add them up. The first roll of a round is the come-out: 7 or 11 wins at once, and 2, 3 or 12 loses at once. Any other total becomes the point.\n\nThen you keep rolling. You win if the point comes up again, and you lose if a 7 comes first."
            ),
        ),
        Section::new(
            tr!("The Classic Table"),
            tr!(
                "There is one bet, Pass, which says that you will win the round. Set it before the come-out, or set it to 0 to play for nothing. A win returns it doubled. The session is over when you have no chips left."
            ),
        ),
        Section::new(
            tr!("The Casino Table"),
            tr!(
                "Pick a chip, then choose a spot to bet there. A new bet is at least the table’s minimum, in an amount that is paid in full. Choosing a bet that is up selects it, so that it can be pressed, reduced, called off or taken down; choosing it again adds a chip. Calls has what you would tell a dealer about several bets at once. Each spot tells how it wins, what it pays and what it costs in the long run.\n\nOn the keyboard, T goes to the table, the arrow keys move between the spots, Space bets, and E explains the bet. Page Up and Page Down change the chip, and Ctrl+R rolls.\n\nDon’t Pass bets against the round. Come and Don’t Come are the same two bets, made while there is a point: the next roll is their own come-out, and they then move to that number."
            ),
        ),
        Section::new(
            // Translators: the craps bet behind a line bet, not a probability.
            tr!("Odds"),
            tr!(
                "Once one of those four bets has its number, you can put odds behind it. They win and lose with it, and they are the only bet that the house pays fairly."
            ),
        ),
        Section::new(
            tr!("The Other Bets"),
            tr!(
                "Place, Buy, Big and Hard bets need their number before a 7, and Lay bets need a 7 first. All of these stay up after a win. Small, Tall and All need a set of totals before any 7, and Fire needs a shooter to make four or more different points. The rest are decided by the very next roll.\n\nPlace bets, Buy bets and Come odds are off while there is no point: they neither win nor lose, unless you call them working. Pass and Come bets cannot be taken down once they have a number. Payouts round down, and commission rounds up."
            ),
        ),
        Section::new(
            tr!("Good Bets and Poor Ones"),
            tr!(
                "The house edge is the share of a bet that you lose on average. It is lowest on the lines and their odds, and highest on the bets with big prizes in the middle of the table. No pattern of betting overcomes it."
            ),
        ),
    ]
}

pub fn lab_sections() -> Vec<Section> {
    vec![
        Section::new(
            tr!("The Strategy Lab"),
            tr!(
                "A betting system says what should be on the table before each roll. The lab plays up to four systems through thousands of sessions, all on the same dice and paid by the same rules as the Casino table.\n\nAmounts are in units, and you choose how many chips a unit is, so one system suits any table. A Place bet on the 6 or 8 gets a fifth more, so that it is paid in full."
            ),
        ),
        Section::new(
            tr!("Reading the Results"),
            tr!(
                "The cost is what the house expects to keep of the bets that were decided, so luck hardly moves it. A session is broke when nothing is on the table and the bank covers no bet that the system could begin with."
            ),
        ),
        Section::new(
            tr!("Reading the Charts"),
            tr!(
                "The first chart follows the chips through a session. Half of the sessions lie in its inner band and eight in ten in its outer band, and its line is the middle session: half do better, and half worse. The second chart shows how the sessions ended.\n\nA system can make small wins common and losses rare but large, or the other way round. It cannot change what its bets cost."
            ),
        ),
        Section::new(
            tr!("Your Own Systems"),
            tr!(
                "New System builds one rule by rule, and any system can be changed into one of your own. At the Casino table, Save Bets as a System starts from the bets that are up. Whatever no rule keeps is taken down, apart from line and Come bets."
            ),
        ),
    ]
}
