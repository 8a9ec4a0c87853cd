//! The lab's answers to someone who is planning a trip.

use super::spots;
use crate::engine::MAX_STAKE;
use crate::games::craps::coach::lab::{Estimate, Results, Trip};
use crate::i18n::numbers::{NOTHING, decimal, percent, whole};

/// These two stand around a sentence's figure until it is known how the sentence is shown.
const MARKS: [char; 2] = ['\u{e000}', '\u{e001}'];

/// A sentence or two, around one figure.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    pub figure: String,
    marked: String,
}

impl Answer {
    fn new(figure: String, sentence: impl FnOnce(String) -> String) -> Self {
        Self {
            marked: sentence(format!("{}{figure}{}", MARKS[0], MARKS[1])),
            figure,
        }
    }

    pub fn without_figure(sentence: String) -> Self {
        Self::new(NOTHING.to_owned(), |_| sentence)
    }

    fn and(self, more: Option<String>) -> Self {
        let marked = Vec::from_iter([self.marked].into_iter().chain(more)).join(" ");
        Self { marked, ..self }
    }

    pub fn plain(&self) -> String {
        self.marked.replace(MARKS, "")
    }

    /// Pango markup, in which the figure stands out.
    pub fn markup(&self) -> String {
        glib::markup_escape_text(&self.marked)
            .replace(MARKS[0], "<span size='125%' weight='ultrabold'>")
            .replace(MARKS[1], "</span>")
    }
}

/// The trip in a line.
pub fn setting(trip: &Trip) -> String {
    let experiment = trip.experiment();
    let mut parts = vec![
        tr!("Bank {bank}", bank = experiment.bank),
        trn!(
            // Translators: for instance "3 hours (300 rolls)".
            "{time} ({n} roll)",
            "{time} ({n} rolls)",
            experiment.rolls,
            time = duration(trip, experiment.rolls as f64)
        ),
        // Translators: the chips in one unit of a betting system.
        tr!("Unit {unit}", unit = experiment.unit),
    ];
    let win_limit = experiment.goal.filter(|_| experiment.stops_at_goal);
    parts.extend(win_limit.map(|limit| tr!("Stop {amount} ahead", amount = limit)));
    parts.extend((experiment.loss_limit).map(|limit| tr!("Stop {amount} behind", amount = limit)));
    parts.extend(spots::house_rules(&experiment.house));
    parts.join(" · ")
}

fn duration(trip: &Trip, rolls: f64) -> String {
    let minutes = (60.0 * rolls / trip.rolls_per_hour as f64).round() as u64;
    let in_hours = trn!("{n} hour", "{n} hours", minutes / 60);
    let in_minutes = trn!("{n} minute", "{n} minutes", minutes % 60);
    match (minutes / 60, minutes % 60) {
        (0, _) => in_minutes,
        (_, 0) => in_hours,
        // Translators: for instance "1 hour 20 minutes".
        _ => tr!("{hours} {minutes}", hours = in_hours, minutes = in_minutes),
    }
}

/// A share is never rounded to all or none unless it is.
fn share(share: f64) -> String {
    match share {
        0.0 | 1.0 => percent(share, 0),
        0.01..=0.99 => percent(share, 0),
        _ => percent(share.clamp(0.001, 0.999), 1),
    }
}

pub fn cost(trip: &Trip, results: &Results) -> Answer {
    if results.rolls == 0 {
        return Answer::without_figure(tr!("The bank does not cover the system’s first bet."));
    }
    let hourly = trip.rolls_per_hour as f64 / 100.0;
    let cost = results.cost_per_100_rolls();
    let places = if cost < 100.0 { 2 } else { 1 };
    let margin = |scale: f64| match results.margin() {
        Some(margin) => format!("±{}", decimal(margin * scale, places)),
        // Translators: stands in brackets where a margin of error would.
        None => tr!("from one session"),
    };
    let answer = Answer::new(decimal(cost * hourly, places), |cost| {
        tr!(
            "An hour costs {cost} chips on average ({margin}).",
            cost = cost,
            margin = margin(hourly)
        )
    });
    answer.and((trip.rolls_per_hour != 100).then(|| {
        tr!(
            "100 rolls cost {cost} ({margin}).",
            cost = decimal(cost, places),
            margin = margin(1.0)
        )
    }))
}

pub fn lasting(trip: &Trip, results: &Results) -> Answer {
    let answer = Answer::new(share(1.0 - results.broke()), |share| {
        tr!("The bank lasts in {share} of the sessions.", share = share)
    });
    answer.and(results.rolls_until_broke().map(|rolls| {
        tr!(
            "When it does not, it is gone after {time} on average.",
            time = duration(trip, rolls)
        )
    }))
}

pub fn bank_needed(bank: Option<u64>) -> Answer {
    match bank {
        Some(bank) => Answer::new(whole(bank), |bank| {
            tr!("A bank of {bank} lasts nine sessions in ten.", bank = bank)
        }),
        None => Answer::without_figure(tr!(
            "No bank up to {most} lasts nine sessions in ten.",
            most = MAX_STAKE
        )),
    }
}

/// `in_the_end` is the chance with no limit on time, if that could be worked out.
pub fn goal(trip: &Trip, results: &Results, in_the_end: Option<Estimate>) -> Answer {
    let (goal, in_time) = (trip.goal(), share(results.reached()));
    let Some(Estimate { chance, margin }) = in_the_end else {
        let answer = Answer::new(in_time, |share| {
            tr!(
                "You get {goal} ahead in {share} of the sessions.",
                goal = goal,
                share = share
            )
        });
        return answer.and(Some(tr!(
            "Playing on until then, or until broke, could take weeks."
        )));
    };
    Answer::new(share(chance), |chance| {
        tr!(
            "You get {goal} ahead before going broke {chance} of the time (±{margin}) if you play on, and {share} within the session.",
            goal = goal,
            chance = chance,
            margin = percent(margin.max(0.01), 0),
            share = in_time
        )
    })
}

pub fn first_round(chips: u64) -> String {
    trn!(
        "Up to {n} chip in the first round",
        "Up to {n} chips in the first round",
        chips
    )
}
