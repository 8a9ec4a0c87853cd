use std::rc::Rc;

use adw::prelude::*;

use crate::engine::MAX_STAKE;
use crate::games::craps::coach::system::{
    Amount, Climb, Count, Decision, Growth, Reset, Rule, Selection,
};
use crate::games::craps::rules::{Bet, POINTS, Spot};
use crate::games::craps::text::{rule_choices as words, systems};
use crate::i18n::numbers::parse_whole;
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
        label: fn(T) -> String,
    ) -> Self {
        let mut values: Vec<_> = values.into_iter().collect();
        let place = values.iter().take_while(|value| **value != chosen).count();
        if place == values.len() {
            values.push(chosen);
        }
        Form::offer(&row, values.iter().cloned().map(label), place);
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
        let multiples = [1, 2, 3, 5, 10].map(Amount::Odds);
        let this = Rc::new(Self {
            units: ui.get("units"),
            bet: Choice::new(ui.get("bet"), bets_on_offer(), rule.bet, systems::selection),
            odds: Choice::new(
                ui.get("odds"),
                [Amount::FullOdds].into_iter().chain(multiples),
                odds,
                words::odds,
            ),
            point: Choice::new(
                ui.get("point"),
                none_or([true, false]),
                rule.point,
                words::when,
            ),
            unless: Choice::new(
                ui.get("unless"),
                none_or(POINTS),
                rule.unless_point,
                words::skipped_point,
            ),
            count: Choice::new(
                ui.get("count"),
                none_or(counts_on_offer()),
                rule.fewer_than,
                words::skipped_count,
            ),
            climb: Choice::new(
                ui.get("climb"),
                none_or([Decision::Win, Decision::Loss]),
                climb.map(|climb| climb.on),
                words::change,
            ),
            watched: Choice::new(
                ui.get("watched"),
                bets_to_watch(),
                climb.map(|climb| climb.of.clone()).unwrap_or_default(),
                words::watched,
            ),
            growth: Choice::new(
                ui.get("growth"),
                [Growth::Stay, Growth::Add, Growth::Double],
                climb.map_or(Growth::Add, |climb| climb.then),
                words::growth,
            ),
            reset: Choice::new(
                ui.get("reset"),
                [Reset::Win, Reset::Loss, Reset::SevenOut],
                climb.map_or(Reset::SevenOut, |climb| climb.reset),
                words::reset,
            ),
            ui,
        });
        // Ungrouped, as commas and spaces part the amounts.
        let steps: Vec<_> = steps.iter().map(u32::to_string).collect();
        this.units.set_text(&steps.join(" "));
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
        let climbs = !is_odds && self.climb.get().is_some();
        for row in [&self.watched.row, &self.growth.row, &self.reset.row] {
            row.set_visible(climbs);
        }
        self.units.set_title(&match climbs {
            true => tr!("Units in Order, Like 1 2 4"),
            false => tr!("Amount in Units"),
        });
        if let Ok(rule) = self.read() {
            self.widget().set_title(&systems::rule(&rule));
            self.widget().set_subtitle(&systems::conditions(&rule));
        }
    }
}

fn none_or<T>(values: impl IntoIterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    [None].into_iter().chain(values.into_iter().map(Some))
}

/// Odds are offered by kind, as they follow their bet to whichever number it gets.
fn bets_on_offer() -> Vec<Selection> {
    let selection = |spot: Spot| match spot.is_odds() {
        true => Selection::Kind(spot.bet()),
        false => Selection::of(spot),
    };
    let open_to_bets = Spot::all().filter(|spot| !spot.has_traveled());
    let mut bets: Vec<_> = open_to_bets.map(selection).collect();
    bets.dedup();
    bets
}

fn counts_on_offer() -> impl Iterator<Item = Count> {
    let kinds = [Bet::Come, Bet::DontCome, Bet::Place].map(Selection::Kind);
    kinds
        .into_iter()
        .flat_map(|of| (1..=4).map(move |count| Count { count, of }))
}

/// The empty list stands for the rule's own bet.
fn bets_to_watch() -> impl Iterator<Item = Vec<Selection>> {
    use Bet::*;
    let others = [Pass, DontPass, Come, DontCome, Place, Hard, Field];
    [Vec::new()]
        .into_iter()
        .chain(others.map(|bet| vec![Selection::Kind(bet)]))
}
