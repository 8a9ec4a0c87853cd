use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::house::HouseRows;
use crate::engine::MAX_STAKE;
use crate::games::craps::coach::lab::{
    Experiment, MAX_ROLLS, MAX_ROLLS_PER_HOUR, MAX_SESSIONS, Trip,
};
use crate::games::craps::rules::House;
use crate::i18n::numbers::{decimal, parse_decimal, whole};
use crate::ui::dialogs::{Form, Problem};

template! {
    /// The table, the bank, the length of a session and the goal.
    pub struct TripForm(adw::Bin) from "/io/github/parlor_games/Parlor/ui/craps/trip.ui" {
        bank: adw::EntryRow,
        hours: adw::EntryRow,
        unit: adw::EntryRow,
        goal: adw::EntryRow,
        loss_limit: adw::EntryRow,
        rolls_per_hour: adw::EntryRow,
        rolls: adw::EntryRow,
        sessions: adw::EntryRow,
        stops: adw::SwitchRow,
        more: adw::ExpanderRow,
    } with {
        house: OnceCell<HouseRows>,
        /// The trip as it was, with the house rules that were last chosen.
        trip: RefCell<Trip>,
        /// Set while the hours or the rolls are filled in from the other.
        is_converting: Cell<bool>,
    }
}

impl TripForm {
    pub fn new(form: &Form, trip: &Trip) -> Self {
        let this: Self = glib::Object::new();
        let (imp, asked) = (this.imp(), trip.asked);
        imp.trip.replace(trip.clone());
        for (row, value) in [
            (&imp.bank, Some(asked.bank)),
            (&imp.unit, Some(asked.unit)),
            (&imp.goal, asked.goal),
            (&imp.loss_limit, asked.loss_limit),
            (&imp.rolls_per_hour, Some(trip.rolls_per_hour)),
            (&imp.rolls, Some(asked.rolls)),
            (&imp.sessions, Some(asked.sessions)),
        ] {
            row.set_text(&value.map(whole).unwrap_or_default());
        }
        imp.stops.set_active(asked.stops_at_goal);
        this.convert(Self::fill_in_hours);
        for (row, fill_in) in [
            (&imp.rolls, Self::fill_in_hours as fn(&Self)),
            (&imp.hours, Self::fill_in_rolls),
            (&imp.rolls_per_hour, Self::fill_in_rolls),
        ] {
            row.connect_changed(glib::clone!(
                #[weak]
                this,
                move |_| this.convert(fill_in)
            ));
        }
        let house = imp.house.get_or_init(|| HouseRows::new(form, asked.house));
        house.connect_changed(glib::clone!(
            #[weak]
            this,
            move || this.follow_house()
        ));
        form.append(&this);
        this
    }

    pub fn read(&self) -> Result<Trip, Problem> {
        let imp = self.imp();
        let (house, mut trip) = (self.house()?, imp.trip.borrow().clone());
        let (bank, unit) = (
            Form::whole(&imp.bank, 0..=MAX_STAKE)?,
            Form::whole(&imp.unit, 1..=house.maximum)?,
        );
        let goal = optional(&imp.goal)?;
        // A field that is wrong has to be on show to take the focus.
        let was_open = imp.more.is_expanded();
        imp.more.set_expanded(true);
        trip.rolls_per_hour = self.rolls_per_hour()?;
        self.rolls_from_hours()?;
        trip.asked = Experiment {
            house,
            bank,
            unit,
            goal,
            rolls: Form::whole(&imp.rolls, 1..=MAX_ROLLS)?,
            sessions: Form::whole(&imp.sessions, 1..=MAX_SESSIONS)?,
            stops_at_goal: imp.stops.is_active(),
            loss_limit: optional(&imp.loss_limit)?,
            seed: trip.asked.seed,
        };
        imp.more.set_expanded(was_open);
        Ok(trip)
    }

    fn house(&self) -> Result<House, Problem> {
        self.imp().house.get().expect("`new` sets it").read()
    }

    /// A unit that was the usual one for the table becomes the usual one for the new table.
    fn follow_house(&self) {
        let (imp, Ok(house)) = (self.imp(), self.house()) else {
            return;
        };
        let before = std::mem::replace(&mut imp.trip.borrow_mut().asked.house, house);
        if imp.unit.text() == whole(Experiment::unit_for(&before)) {
            imp.unit.set_text(&whole(Experiment::unit_for(&house)));
        }
    }

    fn rolls_per_hour(&self) -> Result<u64, Problem> {
        Form::whole(&self.imp().rolls_per_hour, 1..=MAX_ROLLS_PER_HOUR)
    }

    fn rolls_from_hours(&self) -> Result<u64, Problem> {
        let row = &self.imp().hours;
        let hours = parse_decimal(&row.text()).map_err(|error| Problem::in_row(row, error))?;
        match (hours * self.rolls_per_hour()? as f64).round() as u64 {
            rolls @ 1..=MAX_ROLLS => Ok(rolls),
            _ => Err(Problem::in_row(
                row,
                tr!("A session has from 1 to {most} rolls", most = MAX_ROLLS),
            )),
        }
    }

    fn convert(&self, fill_in: fn(&Self)) {
        if !self.imp().is_converting.replace(true) {
            fill_in(self);
            self.imp().is_converting.set(false);
        }
    }

    fn fill_in_rolls(&self) {
        if let Ok(rolls) = self.rolls_from_hours() {
            self.imp().rolls.set_text(&whole(rolls));
        }
    }

    /// With as few decimals as give the same rolls again.
    fn fill_in_hours(&self) {
        let imp = self.imp();
        let (Ok(rolls), Ok(pace)) = (
            Form::whole(&imp.rolls, 1..=MAX_ROLLS),
            self.rolls_per_hour(),
        ) else {
            return;
        };
        for places in 0..=4 {
            imp.hours
                .set_text(&decimal(rolls as f64 / pace as f64, places));
            if self.rolls_from_hours().is_ok_and(|same| same == rolls) {
                break;
            }
        }
    }
}

fn optional(row: &adw::EntryRow) -> Result<Option<u64>, Problem> {
    (!row.text().trim().is_empty())
        .then(|| Form::whole(row, 1..=MAX_STAKE))
        .transpose()
}
