use std::cell::{Cell, OnceCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use strum::VariantArray;

use super::choice::Choice;
use crate::engine::MAX_STAKE;
use crate::games::craps::coach::system::{
    Amount, Climb, Count, Decision, Growth, Reset, Rule, Selection,
};
use crate::games::craps::rules::{Bet, Group, POINTS, Spot};
use crate::games::craps::text::rule_choices as words;
use crate::games::craps::text::rule_sentences::{self, Stakes};
use crate::i18n::numbers::parse_whole;
use crate::ui::dialogs::Problem;

struct Choices {
    bet: Choice<Selection>,
    odds: Choice<Amount>,
    point: Choice<Option<bool>>,
    unless: Choice<Option<u8>>,
    count: Choice<Option<Count>>,
    climb: Choice<Option<Decision>>,
    watched: Choice<Vec<Selection>>,
    growth: Choice<Growth>,
    retreat: Choice<(Option<Reset>, Option<u8>)>,
}

template! {
    /// One rule. Its title is the rule as a sentence, and follows the choices under it.
    pub struct RuleRow(adw::ExpanderRow) from "/io/github/parlor_games/Parlor/ui/craps/rule.ui" {
        remove: gtk::Button,
        units: adw::EntryRow,
        bet: adw::ComboRow,
        odds: adw::ComboRow,
        point: adw::ComboRow,
        unless: adw::ComboRow,
        count: adw::ComboRow,
        climb: adw::ComboRow,
        watched: adw::ComboRow,
        growth: adw::ComboRow,
        retreat: adw::ComboRow,
    } with {
        choices: OnceCell<Choices>,
        stakes: Cell<Stakes>,
    }
}

impl RuleRow {
    pub fn new(rule: &Rule, stakes: Stakes) -> Self {
        let this: Self = glib::Object::new();
        let imp = this.imp();
        let steps = match &rule.amount {
            Amount::Units(steps) => &steps[..],
            _ => &[1],
        };
        // Ungrouped, as commas and spaces part the amounts.
        imp.units
            .set_text(&Vec::from_iter(steps.iter().map(u32::to_string)).join(" "));
        imp.choices.get_or_init(|| this.offer_choices(rule));
        imp.units.connect_changed(glib::clone!(
            #[weak]
            this,
            move |_| {
                this.climb_through_several_amounts();
                this.follow_choices();
            }
        ));
        for row in [
            &imp.bet,
            &imp.odds,
            &imp.point,
            &imp.unless,
            &imp.count,
            &imp.climb,
            &imp.watched,
            &imp.growth,
            &imp.retreat,
        ] {
            row.connect_selected_notify(glib::clone!(
                #[weak]
                this,
                move |_| this.follow_choices()
            ));
        }
        imp.bet.connect_selected_notify(glib::clone!(
            #[weak]
            this,
            // Most players have Place bets up only while there is a point.
            move |_| this
                .choices()
                .point
                .set(&this.is_for_place_bets().then_some(true))
        ));
        this.set_stakes(stakes);
        this
    }

    fn offer_choices(&self, rule: &Rule) -> Choices {
        let (imp, climb) = (self.imp(), rule.climb.as_ref());
        let odds = match &rule.amount {
            Amount::Units(_) => Amount::FullOdds,
            odds => odds.clone(),
        };
        let multiples = [1, 2, 3, 5, 10].map(Amount::Odds);
        let resets = Reset::VARIANTS.iter().map(|reset| (Some(*reset), None));
        let retreats = resets.chain([Some(1), Some(2), None].map(|back| (None, back)));
        Choices {
            bet: Choice::new(&imp.bet, bets_on_offer(), rule.bet, words::bet),
            odds: Choice::new(
                &imp.odds,
                [Amount::FullOdds].into_iter().chain(multiples),
                odds,
                words::odds,
            ),
            point: Choice::new(&imp.point, none_or([true, false]), rule.point, words::when),
            unless: Choice::new(
                &imp.unless,
                none_or(POINTS),
                rule.unless_point,
                words::skipped_point,
            ),
            count: Choice::new(
                &imp.count,
                none_or(counts_on_offer()),
                rule.fewer_than,
                words::skipped_count,
            ),
            climb: Choice::new(
                &imp.climb,
                none_or([Decision::Win, Decision::Loss]),
                climb.map(|climb| climb.on),
                words::change,
            ),
            watched: Choice::new(
                &imp.watched,
                bets_to_watch(),
                climb.map(|climb| climb.of.clone()).unwrap_or_default(),
                words::watched,
            ),
            growth: Choice::new(
                &imp.growth,
                Growth::VARIANTS.iter().copied(),
                climb.map_or(Growth::Add, |climb| climb.then),
                words::growth,
            ),
            retreat: Choice::new(
                &imp.retreat,
                retreats,
                climb.map_or((Some(Reset::SevenOut), None), |climb| {
                    (climb.reset, climb.back)
                }),
                words::retreat,
            ),
        }
    }

    fn choices(&self) -> &Choices {
        self.imp().choices.get().expect("`new` sets them")
    }

    pub fn set_stakes(&self, stakes: Stakes) {
        self.imp().stakes.set(stakes);
        self.follow_choices();
    }

    pub fn remove_button(&self) -> &gtk::Button {
        &self.imp().remove
    }

    pub fn read(&self) -> Result<Rule, Problem> {
        let choices = self.choices();
        let (bet, (reset, back)) = (choices.bet.get(), choices.retreat.get());
        let climb = |on| Climb {
            on,
            of: choices.watched.get(),
            then: choices.growth.get(),
            reset,
            back,
        };
        Ok(Rule {
            bet,
            amount: if bet.is_odds() {
                choices.odds.get()
            } else {
                Amount::Units(self.steps()?)
            },
            point: choices.point.get(),
            unless_point: choices.unless.get(),
            fewer_than: choices.count.get(),
            climb: choices.climb.get().filter(|_| !bet.is_odds()).map(climb),
        })
    }

    fn steps(&self) -> Result<Vec<u32>, Problem> {
        let units = &self.imp().units;
        let text = units.text();
        let mut words: Vec<_> = text
            .split(|mark: char| mark.is_whitespace() || ",;、，،".contains(mark))
            .filter(|word| !word.is_empty())
            .collect();
        if words.is_empty() {
            words.push("");
        }
        let step = |word| {
            parse_whole(word, 0..=MAX_STAKE)
                .map(|units| units as u32)
                .map_err(|error| Problem::in_row(units, error))
        };
        words.into_iter().map(step).collect()
    }

    fn is_for_place_bets(&self) -> bool {
        self.choices()
            .bet
            .get()
            .spots()
            .iter()
            .all(|spot| spot.bet() == Bet::Place)
    }

    /// Whoever types several amounts means a ladder, most often one that counts the wins.
    fn climb_through_several_amounts(&self) {
        let choices = self.choices();
        if choices.climb.get().is_some() || !self.steps().is_ok_and(|steps| steps.len() > 1) {
            return;
        }
        choices.climb.set(&Some(Decision::Win));
        choices.growth.set(&Growth::Stay);
        if self.is_for_place_bets() {
            choices.watched.set(&vec![Selection::Kind(Bet::Place)]);
        } else {
            choices.retreat.set(&(Some(Reset::Loss), None));
        }
    }

    fn follow_choices(&self) {
        let (imp, choices) = (self.imp(), self.choices());
        let is_odds = choices.bet.get().is_odds();
        imp.odds.set_visible(is_odds);
        imp.units.set_visible(!is_odds);
        imp.climb.set_visible(!is_odds);
        for row in [&imp.watched, &imp.growth, &imp.retreat] {
            row.set_visible(!is_odds && choices.climb.get().is_some());
        }
        if let Ok(rule) = self.read() {
            self.set_title(&rule_sentences::heading(&rule, imp.stakes.get()));
            self.set_subtitle(&rule_sentences::details(&rule, imp.stakes.get()));
        }
    }
}

fn none_or<T>(values: impl IntoIterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    [None].into_iter().chain(values.into_iter().map(Some))
}

/// The bets of most systems come first. Odds are offered by kind, as they follow their bet to
/// whichever number it gets.
fn bets_on_offer() -> Vec<Selection> {
    let selection = |spot: Spot| match spot.is_odds() {
        true => Selection::Kind(spot.bet()),
        false => Selection::of(spot),
    };
    let mut bets = Vec::from([Bet::Pass, Bet::Field].map(Selection::Kind));
    bets.extend(Group::VARIANTS.iter().copied().map(Selection::Group));
    for bet in Spot::all()
        .filter(|spot| !spot.has_traveled())
        .map(selection)
    {
        if !bets.contains(&bet) {
            bets.push(bet);
        }
    }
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
    let kinds = [Place, Pass, DontPass, Come, DontCome, Hard, Field].map(Selection::Kind);
    let groups = [Group::Inside, Group::Outside].map(Selection::Group);
    [Vec::new()]
        .into_iter()
        .chain(kinds.into_iter().chain(groups).map(|bets| vec![bets]))
}
