use rayon::prelude::*;

use super::harm::Turn;
use super::yardsticks::{Player, brawler, play_out, soloist};
use super::{advice, best_turn};
use crate::engine::bench::{Benchmark, report, timed};
use crate::games::quest::rules::{
    Chapter, Company, Deed, FIGHTS, Fight, HEROES, Level, Objective, Outcome, Peril, Quest, Setup,
    Skill, Verb,
};

pub const LEVELS: Benchmark = Benchmark {
    name: "quest-levels",
    about: "Quests won by Hint and two simpler players, and what Hint's rounds are like",
    run: levels,
};
pub const PERILS: Benchmark = Benchmark {
    name: "quest-perils",
    about: "Hint's wins at each peril",
    run: perils,
};
pub const COMPANIES: Benchmark = Benchmark {
    name: "quest-parties",
    about: "Hint's wins on Hard with each company, its use of the skills, and the objectives that it loses",
    run: companies,
};
pub const HINT: Benchmark = Benchmark {
    name: "quest-hint",
    about: "The time of a hint, and of dealing a board",
    run: hint,
};

/// The game numbers that are played. The rules were tuned on others.
const SEEDS: std::ops::RangeInclusive<u32> = 2001..=2400;

struct Round {
    start: Fight,
    deeds: Vec<Deed>,
}

/// Some quests, played to their ends.
#[derive(Default)]
struct Sample {
    quests: Vec<Quest>,
    rounds: Vec<Round>,
}

/// A share in percent, with the margin of its 95% interval.
struct Share(usize, usize);

impl Share {
    fn of<T>(all: impl IntoIterator<Item = T>, counts: impl Fn(T) -> bool) -> Self {
        all.into_iter().fold(Self(0, 0), |Self(part, whole), item| {
            Self(part + usize::from(counts(item)), whole + 1)
        })
    }
}

impl std::fmt::Display for Share {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let share = self.0 as f64 / self.1 as f64;
        let margin = 1.96 * (share * (1.0 - share) / self.1 as f64).sqrt();
        write!(
            f,
            "{:5.1}% ±{:.1} of {}",
            100.0 * share,
            100.0 * margin,
            self.1
        )
    }
}

impl Sample {
    fn play(setup: &Setup, player: Player) -> Self {
        let play = |seed| {
            let mut rounds = Vec::new();
            let record = play_out(setup, seed, player, |start, deeds| {
                rounds.push(Round {
                    start: *start,
                    deeds: deeds.to_vec(),
                })
            });
            (record.game().clone(), rounds)
        };
        let (quests, rounds): (_, Vec<_>) = SEEDS.into_par_iter().map(play).unzip();
        Self {
            quests,
            rounds: rounds.into_iter().flatten().collect(),
        }
    }

    fn chapters(&self) -> impl Iterator<Item = &Chapter> {
        self.quests.iter().flat_map(Quest::chapters)
    }

    fn print_wins(&self, label: &str) {
        let lost_in = |fight| {
            self.quests
                .iter()
                .filter(|quest| !quest.is_won() && quest.number() == fight)
                .count()
        };
        println!(
            "{label:16} wins {}; lost in fight {:?}",
            Share::of(&self.quests, Quest::is_won),
            Vec::from_iter((1..=FIGHTS).map(lost_in))
        );
    }

    fn print_rounds(&self) {
        let is_safe = |Round { start, deeds }: &Round| {
            Turn::play(start, deeds).cost().supplies == 0 || start.safe_turn().is_some()
        };
        let aims = |round: &Round| {
            Vec::from_iter(
                round
                    .start
                    .attacks()
                    .map(|attack| attack.struck.meets(round.start.prey())),
            )
        };
        let is_idle = |round| aims(round).into_iter().filter(|hits| *hits).count() < 2;
        println!(
            "  rounds with a turn that loses no supplies {}",
            Share::of(&self.rounds, is_safe)
        );
        println!(
            "  rounds with fewer than two attacks on prey {}",
            Share::of(&self.rounds, is_idle)
        );
        println!(
            "  attacks that aim at no prey {}",
            Share::of(self.rounds.iter().flat_map(aims), |hits| !hits)
        );
        let mean_attacks = |is_counted: &dyn Fn(&Fight) -> bool| {
            let rounds = self.rounds.iter().filter(|round| is_counted(&round.start));
            let Share(attacks, rounds) = rounds.fold(Share(0, 0), |Share(sum, count), round| {
                Share(sum + aims(round).len(), count + 1)
            });
            attacks as f64 / rounds as f64
        };
        let by_round = (1..=5)
            .map(|round| mean_attacks(&|fight| fight.round() == round && fight.boss().is_none()));
        println!(
            "  mean attacks in rounds 1 to 5, without the boss's fight {:.1?}",
            Vec::from_iter(by_round)
        );
        let bosses = self
            .chapters()
            .filter(|chapter| chapter.road.boss().is_some());
        let mut lengths: Vec<_> = bosses.map(|chapter| chapter.rounds).collect();
        lengths.sort_unstable();
        println!(
            "  median last round of a boss {:?}",
            lengths.get(lengths.len() / 2)
        );
    }

    fn print_objectives(&self) {
        for objective in [
            Objective::Guard,
            Objective::Escort,
            Objective::Nests,
            Objective::Rescue,
        ] {
            let fights = || {
                self.chapters()
                    .filter(|chapter| chapter.road.objective() == objective)
            };
            println!(
                "  {:6} failed {}; quest lost there {}; ended in round 1 to 5 {:?}",
                format!("{objective:?}"),
                Share::of(fights(), |chapter| !chapter.met_goal),
                Share::of(fights(), |chapter| chapter.outcome != Outcome::Won),
                [1, 2, 3, 4, 5]
                    .map(|round| fights().filter(|chapter| chapter.rounds == round).count()),
            );
        }
    }

    fn print_skills(&self) {
        for skill in Skill::ALL {
            let knows = |fight: &Fight, hero| {
                fight.hero(hero).skill == Some(skill) && fight.creature(hero).at.is_some()
            };
            let rounds = self
                .rounds
                .iter()
                .filter(|round| (0..HEROES).any(|hero| knows(&round.start, hero)));
            let uses = |round: &Round| {
                round
                    .deeds
                    .iter()
                    .any(|deed| deed.verb == Verb::Skill && knows(&round.start, deed.hero))
            };
            println!(
                "  {:9} used in {}",
                format!("{skill:?}"),
                Share::of(rounds, uses)
            );
        }
    }
}

fn levels() {
    let players: [(&str, Player); 3] = [
        ("Hint", best_turn),
        ("soloist", soloist),
        ("brawler", brawler),
    ];
    for level in Level::ALL {
        for (name, player) in players {
            let sample = Sample::play(
                &Setup {
                    level,
                    ..Setup::latest()
                },
                player,
            );
            sample.print_wins(&format!("{level:?} {name}"));
            if name == "Hint" && level == Level::Normal {
                sample.print_rounds();
                sample.print_objectives();
                sample.print_skills();
            }
        }
    }
}

fn perils() {
    for peril in 1..=Peril::LAST {
        Sample::play(
            &Setup {
                peril,
                ..Setup::latest()
            },
            best_turn,
        )
        .print_wins(&format!("Peril {peril}"));
    }
}

fn companies() {
    let mut all = Sample::default();
    for company in Company::ALL {
        let sample = Sample::play(
            &Setup {
                level: Level::Hard,
                company: Some(company),
                ..Setup::latest()
            },
            best_turn,
        );
        sample.print_wins(&format!("{company:?}"));
        all.quests.extend(sample.quests);
        all.rounds.extend(sample.rounds);
    }
    all.print_objectives();
    all.print_skills();
}

fn hint() {
    let (mut hints, mut deals) = (Vec::new(), Vec::new());
    for (seed, company) in SEEDS.take(200).zip(Company::ALL.into_iter().cycle()) {
        let (level, peril) = [(Level::Hard, 0), (Level::Normal, Peril::LAST)][seed as usize % 2];
        let setup = Setup {
            level,
            peril,
            company: Some(company),
            ..Setup::latest()
        };
        let mut record = crate::engine::Record::new(seed, setup).expect("the setup is sound");
        while let (Some(mv), time) = timed(|| advice(record.game())) {
            let is_dealt = record.game().forced_move().is_some();
            let (played, dealing) = timed(|| record.play(mv));
            played.expect("Hint keeps to the rules");
            if is_dealt {
                deals.push(dealing)
            } else {
                hints.push(time)
            }
        }
    }
    report("A hint", hints);
    report("Dealing a board or a round", deals);
}
