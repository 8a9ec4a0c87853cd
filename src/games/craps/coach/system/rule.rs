//! One rule of a betting system, as it is written in a file.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use strum::VariantArray;

use crate::games::craps::rules::{Bet, Group, POINTS, Spot, Spots};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    pub bet: Selection,
    pub amount: Amount,
    /// Only while there is a point, or only while there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub point: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unless_point: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fewer_than: Option<Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub climb: Option<Climb>,
}

impl Rule {
    pub fn new(bet: Selection, amount: Amount) -> Self {
        Self {
            bet,
            amount,
            point: None,
            unless_point: None,
            fewer_than: None,
            climb: None,
        }
    }

    /// The spots that it puts chips on.
    pub fn spots(&self) -> Spots {
        self.bet
            .spots()
            .iter()
            .filter(|spot| !spot.has_traveled())
            .collect()
    }

    /// The chips that so many units put on all of its spots together.
    pub fn chips(&self, units: u32, unit: u64) -> u64 {
        let on = |spot| chips(spot, u64::from(units) * unit);
        self.spots().iter().map(on).fold(0, u64::saturating_add)
    }

    /// Whether one of its amounts, other than 0, is too small for a table with this minimum.
    pub fn goes_below(&self, minimum: u64, unit: u64) -> bool {
        let Amount::Units(steps) = &self.amount else {
            return false;
        };
        let mut limited = self
            .spots()
            .iter()
            .filter(|spot| spot.bet().has_table_limits());
        limited.any(|spot| {
            let is_short =
                |units: &u32| (1..minimum).contains(&chips(spot, u64::from(*units) * unit));
            steps.iter().any(is_short)
        })
    }

    pub fn check(&self) -> Result<(), RuleError> {
        match (&self.amount, self.bet.is_odds()) {
            _ if self.spots().is_empty() => Err(RuleError::Traveled),
            _ if self
                .unless_point
                .is_some_and(|point| !POINTS.contains(&point)) =>
            {
                Err(RuleError::NoSuchPoint)
            }
            (Amount::Units(_), true) | (Amount::Odds(_) | Amount::FullOdds, false) => {
                Err(RuleError::WrongKindOfAmount)
            }
            (Amount::Units(steps), _) if steps.len() > 1 && self.climb.is_none() => {
                Err(RuleError::LadderWithoutClimb)
            }
            (Amount::Units(steps), _) if steps.is_empty() => Err(RuleError::BadAmount),
            (_, true) if self.climb.is_some() => Err(RuleError::OddsCannotClimb),
            _ => Ok(()),
        }
    }
}

/// A Place bet on 6 or 8 is 6/5 of the amount given, so that it is paid in full.
pub fn chips(spot: Spot, amount: u64) -> u64 {
    match (spot.bet(), spot.number()) {
        (Bet::Place, Some(6 | 8)) => amount.saturating_add(amount / 5),
        _ => amount,
    }
}

/// One spot, such as `place-6`, every spot of a kind, such as `place`, or a group, such as `inside`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Selection {
    Kind(Bet),
    One(Spot),
    Group(Group),
}

impl Selection {
    pub fn of(spot: Spot) -> Self {
        if spot.number().is_some() {
            Self::One(spot)
        } else {
            Self::Kind(spot.bet())
        }
    }

    pub fn spots(self) -> Spots {
        match self {
            Self::Kind(bet) => Spot::all().filter(|spot| spot.bet() == bet).collect(),
            Self::One(spot) => Spots::from_iter([spot]),
            Self::Group(group) => group.spots(),
        }
    }

    pub fn is_odds(self) -> bool {
        self.spots().iter().any(Spot::is_odds)
    }
}

impl From<Selection> for String {
    fn from(selection: Selection) -> Self {
        match selection {
            Selection::Kind(bet) => bet.key(),
            Selection::One(spot) => spot.key(),
            Selection::Group(group) => group.key(),
        }
    }
}

impl TryFrom<String> for Selection {
    type Error = RuleError;

    fn try_from(key: String) -> Result<Self, RuleError> {
        let mut all = Bet::ALL
            .iter()
            .copied()
            .map(Self::Kind)
            .chain(Spot::all().map(Self::One))
            .chain(Group::VARIANTS.iter().copied().map(Self::Group));
        let wanted = key
            .trim()
            .to_lowercase()
            .replace([' ', '_'], "-")
            .replace(['\'', '’'], "");
        all.find(|selection| String::from(*selection) == wanted)
            .ok_or(RuleError::NoSuchBet(key))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
pub enum Amount {
    /// The steps of a ladder, or a single amount.
    Units(Vec<u32>),
    /// So many times the flat bet.
    Odds(u32),
    FullOdds,
}

impl From<Amount> for Value {
    fn from(amount: Amount) -> Self {
        match amount {
            Amount::Units(steps) if steps.len() == 1 => json!(steps[0]),
            Amount::Units(steps) => json!(steps),
            Amount::Odds(times) => json!(format!("{times}x")),
            Amount::FullOdds => json!("full"),
        }
    }
}

impl TryFrom<Value> for Amount {
    type Error = RuleError;

    fn try_from(value: Value) -> Result<Self, RuleError> {
        let whole = |value: &Value| {
            value
                .as_f64()
                .filter(|units| units.fract() == 0.0 && (0.0..=1e9).contains(units))
                .map(|units| units as u32)
        };
        match &value {
            Value::String(text) if text.eq_ignore_ascii_case("full") => Some(Self::FullOdds),
            Value::String(text) => text
                .strip_suffix(['x', 'X', '×'])
                .and_then(|times| times.parse().ok())
                .map(Self::Odds),
            Value::Array(steps) => steps
                .iter()
                .map(whole)
                .collect::<Option<_>>()
                .map(Self::Units),
            units => whole(units).map(|units| Self::Units(vec![units])),
        }
        .ok_or(RuleError::BadAmount)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Count {
    pub count: u32,
    pub of: Selection,
}

/// How a ladder of amounts is climbed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Climb {
    pub on: Decision,
    /// Whose wins and losses count. If none is named, those of the rule's own spot.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub of: Vec<Selection>,
    #[serde(default)]
    pub then: Growth,
    /// What sends it back to the first step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reset: Option<Reset>,
    /// How many steps it goes back on the other outcome than `on`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub back: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Decision {
    Win,
    Loss,
}

/// What follows the last step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Growth {
    #[default]
    Stay,
    Add,
    Double,
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Reset {
    Win,
    Loss,
    SevenOut,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RuleError {
    NoSuchBet(String),
    BadAmount,
    WrongKindOfAmount,
    LadderWithoutClimb,
    OddsCannotClimb,
    NoSuchPoint,
    Traveled,
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NoSuchBet(key) => tr!("There is no bet called “{name}”", name = key),
            Self::BadAmount => tr!("An amount is a whole number of units or a list of them, or for odds “full” or a multiple such as “2x”"),
            Self::WrongKindOfAmount => tr!("Odds are “full” or a multiple such as “2x”, and other bets are in units"),
            Self::LadderWithoutClimb => tr!("There are several amounts, but nothing moves the bet from one to the next"),
            Self::OddsCannotClimb => tr!("Odds follow their bet, and cannot climb by themselves"),
            Self::NoSuchPoint => tr!("The point can only be 4, 5, 6, 8, 9 or 10"),
            Self::Traveled => tr!("A bet gets to this number only by a roll of the dice"),
        })
    }
}
