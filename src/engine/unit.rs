use crate::i18n::numbers::decimal;

/// What a score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Points,
    Chips,
    Rounds,
    HitPoints,
}

impl Unit {
    pub fn amount(self, value: i64) -> String {
        match self {
            Self::Points => trn!("{n} point", "{n} points", value),
            Self::Chips => trn!("{n} chip", "{n} chips", value),
            Self::Rounds => trn!("{n} round", "{n} rounds", value),
            Self::HitPoints => trn!("{n} hit point", "{n} hit points", value),
        }
    }

    pub fn mean(self, value: f64) -> String {
        // Translators: a number with one decimal, and a unit such as "points".
        trc!(
            "mean",
            "{value} {unit}",
            value = decimal(value, 1),
            unit = self.name()
        )
    }

    pub fn name(self) -> String {
        match self {
            // Translators: these units head a column, and follow a number such as 61.5.
            Self::Points => trc!("unit", "points"),
            Self::Chips => trc!("unit", "chips"),
            Self::Rounds => trc!("unit", "rounds"),
            Self::HitPoints => trc!("unit", "hit points"),
        }
    }
}
