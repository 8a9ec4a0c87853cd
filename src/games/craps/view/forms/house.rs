use adw::prelude::*;

use crate::engine::MAX_STAKE;
use crate::games::craps::rules::{House, OddsLimit};
use crate::games::craps::text::spots;
use crate::i18n::numbers::whole;
use crate::ui::dialogs::{Form, Problem};
use crate::ui::{Ui, ViewExt};

/// A choice of presets, and rows for the player's own house rules.
pub struct HouseRows {
    ui: Ui,
    group: gtk::Widget,
}

impl HouseRows {
    pub fn new(form: &Form, house: House) -> Self {
        let ui = Ui::load("craps/house");
        let (preset, group): (adw::ComboRow, gtk::Widget) = (ui.get("preset"), ui.get("group"));
        let names = [
            tr!("A learner’s table"),
            tr!("Minimum 15, 3-4-5× odds"),
            tr!("Minimum 5, 10× odds, triple 12"),
            tr!("My own rules"),
        ];
        Form::offer(
            &preset,
            names,
            House::PRESETS
                .iter()
                .take_while(|preset| **preset != house)
                .count(),
        );
        ui.get::<adw::EntryRow>("minimum")
            .set_text(&whole(house.minimum));
        ui.get::<adw::EntryRow>("maximum")
            .set_text(&whole(house.maximum));
        Form::offer(
            &ui.get("odds"),
            OddsLimit::ALL.map(spots::odds_limit),
            OddsLimit::ALL
                .iter()
                .take_while(|limit| **limit != house.odds)
                .count(),
        );
        ui.get::<adw::SwitchRow>("triple")
            .set_active(house.field_12 == 3);
        for id in ["minimum", "maximum", "odds", "triple"] {
            ui.get::<gtk::Widget>(id)
                .watch(&preset, &["selected"], |row, preset| {
                    row.set_visible(preset.selected() as usize == House::PRESETS.len())
                });
        }
        form.append(&group);
        Self { ui, group }
    }

    pub fn group(&self) -> &gtk::Widget {
        &self.group
    }

    pub fn read(&self) -> Result<House, Problem> {
        let selected = |id| self.ui.get::<adw::ComboRow>(id).selected() as usize;
        if let Some(preset) = House::PRESETS.get(selected("preset")) {
            return Ok(*preset);
        }
        let minimum = Form::whole(&self.ui.get("minimum"), 1..=MAX_STAKE)?;
        Ok(House {
            minimum,
            maximum: Form::whole(&self.ui.get("maximum"), minimum..=MAX_STAKE)?,
            odds: OddsLimit::ALL[selected("odds")],
            field_12: if self.ui.get::<adw::SwitchRow>("triple").is_active() {
                3
            } else {
                2
            },
        })
    }
}
