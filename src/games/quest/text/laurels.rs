//! The words for what quests earn: companies, perils and bests.

use super::names;
use crate::engine::Marks;
use crate::games::quest::rules::{Company, Exploit, Laurels, Level, Peril, Quest};
use crate::i18n::translate::list;

pub fn company(company: Company) -> String {
    match company {
        Company::Wardens => trc!("company", "The Wardens"),
        Company::Outriders => trc!("company", "The Outriders"),
        Company::Reavers => trc!("company", "The Reavers"),
        Company::Tricksters => trc!("company", "The Tricksters"),
        Company::Pilgrims => trc!("company", "The Pilgrims"),
    }
}

/// How it plays.
pub fn way(company: Company) -> String {
    match company {
        Company::Wardens => {
            tr!("Sword, hammer and staff, with a shield for what they cannot stop.")
        }
        Company::Outriders => {
            tr!("Quick and frail. Two bows push from afar, and a hook pulls into pits.")
        }
        Company::Reavers => tr!("Two great axes and a leap, for felling many at once."),
        Company::Tricksters => {
            tr!("Frail, with two daggers and a taunt that turn monsters on each other.")
        }
        Company::Pilgrims => tr!("Two hammers and a staff push, and barricades close the way."),
    }
}

fn exploit(exploit: Exploit) -> String {
    let needed = exploit.needed();
    match exploit {
        Exploit::Plunges => trn!(
            "Drop {n} monster into a pit in one quest",
            "Drop {n} monsters into pits in one quest",
            needed
        ),
        Exploit::Victory => tr!("Win a quest on any level"),
        Exploit::Crossfire => trn!(
            "Make monsters hit each other {n} time in one quest",
            "Make monsters hit each other {n} times in one quest",
            needed
        ),
        Exploit::PerilousVictory => tr!("Win a quest at peril {number}", number = needed),
    }
}

/// A company's feat while it is closed, and then its best.
pub fn standing(laurels: &Laurels, company: Company) -> String {
    let standing = laurels.standing(company);
    let closed_by = company.exploit().filter(|_| !laurels.has_opened(company));
    match (closed_by.map(exploit), standing.level) {
        (Some(feat), _) if standing.progress > 0 => tr!(
            "To open: {feat} (best so far: {count})",
            feat = feat,
            count = standing.progress
        ),
        (Some(feat), _) => tr!("To open: {feat}", feat = feat),
        (None, None) => tr!("No win without hints yet"),
        (None, Some(level)) if standing.peril > 0 => tr!(
            "Best wins: {level}, and peril {peril}",
            level = names::level(level),
            peril = standing.peril
        ),
        (None, Some(level)) => tr!("Best win: {level}", level = names::level(level)),
    }
}

pub fn peril_number(peril: u8) -> String {
    tr!("Peril {number}", number = peril)
}

pub fn peril_rule(peril: Peril) -> String {
    match peril {
        Peril::Ambush => tr!("Each fight opens with one more monster."),
        Peril::NoRespite => {
            tr!("After the first round, monsters no longer hold back to leave you a way out.")
        }
        Peril::Veterans => tr!("One monster in three has 2 more hit points."),
        Peril::LeanWagons => tr!("The quest begins with 5 supplies."),
        Peril::Tyrant => tr!("The boss has 4 more hit points."),
        Peril::Greed => tr!("Monsters go for the wagons whenever they can."),
        Peril::Scarcity => tr!("The reward of supplies gives only 1 back."),
        Peril::Horde => tr!("More monsters arrive, so that one more is on the board."),
    }
}

/// The rules that a peril has, each on a line.
pub fn peril_rules(peril: u8) -> String {
    let rules = (1..=peril)
        .zip(Peril::ALL)
        .map(|(number, rule)| names::explained(peril_number(number), peril_rule(rule)));
    rules.collect::<Vec<_>>().join("\n")
}

/// The level, or the peril in its place.
pub fn difficulty(quest: &Quest) -> String {
    match quest.peril() {
        0 => names::level(quest.level()),
        peril => peril_number(peril),
    }
}

fn best(laurels: &Laurels, level: Level) -> Option<String> {
    Some(tr!(
        "Your best on this level is {score}.",
        score = laurels.best_score(level)?
    ))
}

pub fn score_to_beat(laurels: &Laurels, level: Level) -> String {
    best(laurels, level).unwrap_or_else(|| tr!("You have no score to beat on this level yet."))
}

/// How a whole quest that is over compares with the earlier ones.
pub fn ranking(past: &Laurels, quest: &Quest, marks: Marks) -> Option<String> {
    let level = quest.level();
    match (
        Laurels::of(quest, marks).best_score(level),
        past.best_score(level),
    ) {
        (Some(_), None) => Some(tr!("That is your score to beat on this level.")),
        (Some(score), Some(best)) if score > best => {
            Some(tr!("A new best! The old one was {score}.", score = best))
        }
        (None, best) if marks.hinted && best < Some(quest.score()) => {
            Some(tr!("A quest with hints sets no best."))
        }
        _ => best(past, level),
    }
}

/// What is open now and was not before, or else the next company to aim for.
pub fn earned(past: &Laurels, now: &Laurels) -> Vec<String> {
    let opened = Company::ALL
        .into_iter()
        .filter(|new| now.has_opened(*new) && !past.has_opened(*new));
    let (opened, mut lines) = (Vec::from_iter(opened.map(company)), Vec::new());
    if !opened.is_empty() {
        lines.push(tr!("Now open: {companies}", companies = list(opened)));
    }

    if now.open_peril() > past.open_peril() {
        let rule = peril_rule(Peril::ALL[usize::from(now.open_peril()) - 1]);
        // Translators: {rule} is a sentence.
        lines.push(tr!(
            "Peril {number} is open: {rule}",
            number = now.open_peril(),
            rule = rule
        ));
    }
    let next = Company::ALL.into_iter().find(|next| !now.has_opened(*next));
    if let Some(next) = next.filter(|_| lines.is_empty()) {
        lines.push([company(next), standing(now, next)].join(" · "));
    }
    lines
}
