use std::rc::Rc;

use adw::prelude::*;

use crate::engine::MAX_STAKE;
use crate::games::craps::coach::system::{
    Amount, Climb, Count, Decision, Growth, Reset, Rule, Selection,
};
use crate::games::craps::rules::{Bet, POINTS, Spot};
use crate::games::craps::text::systems;
use crate::i18n::numbers::{parse_whole, whole};
use crate::i18n::translate::list;
use crate::ui::Ui;
use crate::ui::dialogs::{Form, Problem};

/// A row with a list of values to choose from.
struct Choice<T> {
    row: adw::ComboRow,
    values: Vec<T>,
}

impl<T: Clone + PartialEq> Choice<T> {
    /// A value from a file that the list lacks is added to it, so that editing loses nothing.
    fn new(
        row: adw::ComboRow,
        values: impl IntoIterator<Item = T>,
        chosen: T,
        label: impl Fn(&T) -> String,
    ) -> Self {
        let mut values: Vec<_> = values.into_iter().collect();
        let place = values.iter().take_while(|value| **value != chosen).count();
        if place == values.len() {
            values.push(chosen);
        }
        Form::offer(&row, values.iter().map(label), place);
        Self { row, values }
    }

    fn get(&self) -> T {
        self.values[self.row.selected() as usize].clone()
    }
}

/// One rule. Its title is the rule as a sentence, and follows the choices under it.
pub struct RuleRow {
    ui: Ui,
    units: adw::EntryRow,
    bet: Choice<Selection>,
    odds: Choice<Amount>,
    point: Choice<Option<bool>>,
    unless: Choice<Option<u8>>,
    count: Choice<Option<Count>>,
    climb: Choice<Option<Decision>>,
    watched: Choice<Vec<Selection>>,
    growth: Choice<Growth>,
    reset: Choice<Reset>,
}

impl RuleRow {
    pub fn new(rule: &Rule) -> Rc<Self> {
        let (ui, climb) = (Ui::load("craps/rule"), rule.climb.as_ref());
        let (steps, odds) = match &rule.amount {
            Amount::Units(steps) => (steps.clone(), Amount::FullOdds),
            odds => (vec![1], odds.clone()),
        };
        let mut bets: Vec<_> = Spot::all()
            .filter(|spot| !spot.has_traveled())
            .map(|spot| {
                if spot.flat().is_some() {
                    Selection::Kind(spot.bet())
                } else {
                    Selection::of(spot)
                }
            })
            .collect();
        bets.dedup();
        let counts = [Bet::Come, Bet::DontCome, Bet::Place]
            .into_iter()
            .flat_map(|bet| {
                (1..=4).map(move |count| {
                    Some(Count {
                        count,
                        of: Selection::Kind(bet),
                    })
                })
            });
        let watched = [
            Bet::Pass,
            Bet::DontPass,
            Bet::Come,
            Bet::DontCome,
            Bet::Place,
            Bet::Hard,
            Bet::Field,
        ]
        .map(|bet| vec![Selection::Kind(bet)]);
        let this = Rc::new(Self {
            units: ui.get("units"),
            bet: Choice::new(ui.get("bet"), bets, rule.bet, |bet| {
                systems::selection(*bet)
            }),
            odds: Choice::new(
                ui.get("odds"),
                [Amount::FullOdds]
                    .into_iter()
                    .chain([1, 2, 3, 5, 10].map(Amount::Odds)),
                odds,
                |odds| match odds {
                    Amount::Odds(times) => tr!("{times}× the bet", times = times),
                    _ => tr!("Full Odds"),
                },
            ),
            point: Choice::new(
                ui.get("point"),
                [None, Some(true), Some(false)],
                rule.point,
                |point| match point {
                    None => tr!("Whenever it can be bet"),
                    Some(true) => tr!("While there is a point"),
                    Some(false) => tr!("While there is no point"),
                },
            ),
            unless: Choice::new(
                ui.get("unless"),
                [None].into_iter().chain(POINTS.map(Some)),
                rule.unless_point,
                |point| point.map_or_else(|| tr!("No exception"), whole),
            ),
            count: Choice::new(
                ui.get("count"),
                [None].into_iter().chain(counts),
                rule.fewer_than,
                |limit| match limit {
                    None => tr!("No limit"),
                    Some(limit) => tr!(
                        "{bet}: fewer than {count}",
                        bet = systems::selection(limit.of),
                        count = limit.count
                    ),
                },
            ),
            climb: Choice::new(
                ui.get("climb"),
                [None, Some(Decision::Win), Some(Decision::Loss)],
                climb.map(|climb| climb.on),
                |on| match on {
                    None => tr!("Never"),
                    Some(Decision::Win) => tr!("After a win"),
                    Some(Decision::Loss) => tr!("After a loss"),
                },
            ),
            watched: Choice::new(
                ui.get("watched"),
                [Vec::new()].into_iter().chain(watched),
                climb.map(|climb| climb.of.clone()).unwrap_or_default(),
                |bets| {
                    if bets.is_empty() {
                        tr!("This bet")
                    } else {
                        list(bets.iter().copied().map(systems::selection))
                    }
                },
            ),
            growth: Choice::new(
                ui.get("growth"),
                [Growth::Stay, Growth::Add, Growth::Double],
                climb.map_or(Growth::Add, |climb| climb.then),
                |growth| match growth {
                    Growth::Stay => tr!("Stay there"),
                    Growth::Add => tr!("Add a unit"),
                    Growth::Double => tr!("Double it"),
                },
            ),
            reset: Choice::new(
                ui.get("reset"),
                [Reset::Win, Reset::Loss, Reset::SevenOut],
                climb.map_or(Reset::SevenOut, |climb| climb.reset),
                |reset| match reset {
                    Reset::Win => tr!("After a win"),
                    Reset::Loss => tr!("After a loss"),
                    Reset::SevenOut => tr!("After a seven-out"),
                },
            ),
            ui,
        });
        this.units.set_text(
            &steps
                .iter()
                .map(u32::to_string)
                .collect::<Vec<_>>()
                .join(" "),
        );
        this.units.connect_changed(glib::clone!(
            #[weak]
            this,
            move |_| this.follow_choices()
        ));
        for id in [
            "bet", "odds", "point", "unless", "count", "climb", "watched", "growth", "reset",
        ] {
            this.ui
                .get::<adw::ComboRow>(id)
                .connect_selected_notify(glib::clone!(
                    #[weak]
                    this,
                    move |_| this.follow_choices()
                ));
        }
        this.follow_choices();
        this
    }

    pub fn widget(&self) -> adw::ExpanderRow {
        self.ui.get("row")
    }

    pub fn connect_removed(&self, handler: impl Fn() + 'static) {
        self.ui
            .get::<gtk::Button>("remove")
            .connect_clicked(move |_| handler());
    }

    pub fn read(&self) -> Result<Rule, Problem> {
        let bet = self.bet.get();
        let climb = |on| Climb {
            on,
            of: self.watched.get(),
            then: self.growth.get(),
            reset: self.reset.get(),
        };
        Ok(Rule {
            bet,
            amount: if bet.is_odds() {
                self.odds.get()
            } else {
                Amount::Units(self.steps()?)
            },
            point: self.point.get(),
            unless_point: self.unless.get(),
            fewer_than: self.count.get(),
            climb: self.climb.get().filter(|_| !bet.is_odds()).map(climb),
        })
    }

    fn steps(&self) -> Result<Vec<u32>, Problem> {
        let text = self.units.text();
        let mut words: Vec<_> = text
            .split([' ', ',', ';'])
            .filter(|word| !word.is_empty())
            .collect();
        if words.is_empty() {
            words.push("");
        }
        let step = |word| {
            parse_whole(word, 0..=MAX_STAKE)
                .map(|units| units as u32)
                .map_err(|error| Problem::in_row(&self.units, error))
        };
        words.into_iter().map(step).collect()
    }

    fn follow_choices(&self) {
        let is_odds = self.bet.get().is_odds();
        self.odds.row.set_visible(is_odds);
        self.units.set_visible(!is_odds);
        self.climb.row.set_visible(!is_odds);
        for row in [&self.watched.row, &self.growth.row, &self.reset.row] {
            row.set_visible(!is_odds && self.climb.get().is_some());
        }
        if let Ok(rule) = self.read() {
            self.widget().set_title(&systems::rule(&rule));
            self.widget().set_subtitle(&systems::conditions(&rule));
        }
    }
}
