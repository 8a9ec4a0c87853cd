//! What quests earn: companies, perils and bests. It is rebuilt from the records, and stored nowhere.

use super::{Chapter, Company, Level, Peril, Quest, Setup, nearest_arms};
use crate::engine::Marks;

/// What opens a company. Each is done within one quest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exploit {
    Plunges,
    Victory,
    Crossfire,
    PerilousVictory,
}

impl Exploit {
    pub fn needed(self) -> u8 {
        match self {
            Self::Plunges => 10,
            Self::Victory => 1,
            Self::Crossfire => 15,
            Self::PerilousVictory => 2,
        }
    }

    fn count(self, quest: &Quest) -> u8 {
        let sum = |count: fn(&Chapter) -> u8| {
            quest.chapters.iter().map(count).fold(0, u8::saturating_add)
        };
        match self {
            Self::Plunges => sum(|fight| fight.feats.plunged),
            Self::Victory => quest.is_won().into(),
            Self::Crossfire => sum(|fight| fight.feats.crossfire),
            Self::PerilousVictory => u8::from(quest.is_won()) * quest.peril,
        }
    }
}

impl Company {
    /// `None` for the one that is open from the start.
    pub fn exploit(self) -> Option<Exploit> {
        match self {
            Self::Wardens => None,
            Self::Outriders => Some(Exploit::Plunges),
            Self::Reavers => Some(Exploit::Victory),
            Self::Tricksters => Some(Exploit::Crossfire),
            Self::Pilgrims => Some(Exploit::PerilousVictory),
        }
    }
}

/// How far one company has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// The most of its exploit that one quest has done.
    pub progress: u8,
    /// The highest level and peril that it has won without hints.
    pub level: Option<Level>,
    pub peril: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Laurels {
    companies: [Standing; Company::ALL.len()],
    open_peril: u8,
    scores: [Option<u32>; Level::ALL.len()],
}

impl Laurels {
    /// What one quest has earned so far. Hints open things, but set no best. A copy does neither.
    pub fn of(quest: &Quest, marks: Marks) -> Self {
        let mut laurels = Self::default();
        if quest.is_single || marks.copied.is_some() {
            return laurels;
        }
        for (standing, company) in laurels.companies.iter_mut().zip(Company::ALL) {
            standing.progress = company.exploit().map_or(0, |exploit| exploit.count(quest));
            if quest.is_won() && marks.is_unaided() && quest.company == Some(company) {
                (standing.level, standing.peril) = (Some(quest.level), quest.peril);
            }
        }
        if quest.is_won() && quest.level != Level::Easy {
            laurels.open_peril = Peril::LAST.min(quest.peril + 1);
        }
        if quest.outcome().is_some() && marks.is_unaided() {
            laurels.scores[quest.level as usize] = Some(quest.score());
        }
        laurels
    }

    pub fn with(mut self, other: Self) -> Self {
        for (own, other) in self.companies.iter_mut().zip(other.companies) {
            *own = Standing {
                progress: own.progress.max(other.progress),
                level: own.level.max(other.level),
                peril: own.peril.max(other.peril),
            };
        }
        for (own, other) in self.scores.iter_mut().zip(other.scores) {
            *own = other.max(*own);
        }
        self.open_peril = self.open_peril.max(other.open_peril);
        self
    }

    pub fn standing(&self, company: Company) -> Standing {
        self.companies[company as usize]
    }

    pub fn has_opened(&self, company: Company) -> bool {
        company
            .exploit()
            .is_none_or(|exploit| self.standing(company).progress >= exploit.needed())
    }

    /// The setup with nothing in it that is still closed, and with all that it needs to be saved.
    pub fn within_reach(&self, setup: Setup) -> Setup {
        let party = setup.party.clone().and_then(|party| party.try_into().ok());
        let company = setup
            .company
            .filter(|company| self.has_opened(*company))
            .unwrap_or_default();
        Setup {
            peril: setup.peril.min(self.open_peril),
            company: setup.party.is_none().then_some(company),
            arms: party.as_ref().map(nearest_arms),
            ..setup
        }
    }

    /// The highest peril that can be played.
    pub fn open_peril(&self) -> u8 {
        self.open_peril
    }

    pub fn best_score(&self, level: Level) -> Option<u32> {
        self.scores[level as usize]
    }
}
