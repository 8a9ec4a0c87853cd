//! The rules of each mode, as told to a player.

use crate::engine::Section;

pub fn free_play() -> Vec<Section> {
    vec![aim(), hand(), free_round(), deck()]
}

pub fn matches() -> Vec<Section> {
    vec![aim(), hand(), match_rounds(), stakes(), deck()]
}

fn aim() -> Section {
    Section::new(
        tr!("The Aim"),
        tr!(
            "Bet that your hand comes closer to 42 than the house’s. The deck has 28 cards, from 8 to ace in four suits. Aces score 11, court cards 10, and the others their number."
        ),
    )
}

fn hand() -> Section {
    Section::new(
        tr!("A Hand"),
        tr!(
            "Cards are dealt by themselves until the hand reaches 42. A card that would take it past 42 is the bust card: it is shown but does not count, and the hand ends there."
        ),
    )
}

fn free_round() -> Section {
    Section::new(
        tr!("A Round"),
        tr!(
            "Each player bets and deals once. Then the house deals. A higher result than the house’s gains the bet, a lower one loses it, and an equal one is a draw. A player with no points left is removed.\n\nYou can change or cancel a bet until you deal. Up to 20 players can join, also during a round."
        ),
    )
}

fn match_rounds() -> Section {
    Section::new(
        tr!("A Match"),
        tr!(
            "Two to six players start with 1,000 points each, and play 5, 10 or 20 rounds. In turn, each bets from 10 to 500 and is dealt a hand. Then the house deals: a higher result than the house’s gains the bet, a lower one loses it, and an equal one is a draw. The next player begins the next round.\n\nA player with no points left is out. The match ends after the last round, or when fewer than two have points. The most points win, and ties share."
        ),
    )
}

fn stakes() -> Section {
    Section::new(
        tr!("Choosing a Stake"),
        tr!(
            "The cards play themselves, so the skill is in the stake. Bet little while you lead, and enough to pass the leader while you trail. Those who bet later in a round know more. Hint estimates your chance to win the match for several stakes. No computer sees the cards to come."
        ),
    )
}

fn deck() -> Section {
    Section::new(
        tr!("The Deck"),
        tr!(
            "All hands of a round share one freshly shuffled deck. If it runs out, a new one takes its place. The cards that are left are no secret, and betting on them is fair play. Once you have dealt, you get your exact chances."
        ),
    )
}
