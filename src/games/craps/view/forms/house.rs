use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::engine::MAX_STAKE;
use crate::games::craps::rules::{House, OddsLimit};
use crate::games::craps::text::spots;
use crate::i18n::numbers::whole;
use crate::ui::ViewExt;
use crate::ui::dialogs::{Form, Problem};

template! {
    /// A choice of presets, and rows for the player's own house rules.
    pub struct HouseRows(adw::Bin) from "/io/github/parlor_games/Parlor/ui/craps/house.ui" {
        preset: adw::ComboRow,
        minimum: adw::EntryRow,
        maximum: adw::EntryRow,
        odds: adw::ComboRow,
        triple: adw::SwitchRow,
    }
}

impl HouseRows {
    pub fn new(form: &Form, house: House) -> Self {
        let this: Self = glib::Object::new();
        let imp = this.imp();
        let names = [
            tr!("A learner’s table"),
            tr!("Minimum 15, 3-4-5× odds"),
            tr!("Minimum 5, 10× odds, triple 12"),
            tr!("My own rules"),
        ];
        let preset = House::PRESETS.iter().take_while(|preset| **preset != house);
        Form::offer(&imp.preset, names, preset.count());
        imp.minimum.set_text(&whole(house.minimum));
        imp.maximum.set_text(&whole(house.maximum));
        let odds = OddsLimit::ALL
            .iter()
            .take_while(|limit| **limit != house.odds);
        Form::offer(
            &imp.odds,
            OddsLimit::ALL.map(spots::odds_limit),
            odds.count(),
        );
        imp.triple.set_active(house.field_12 == 3);
        this.watch(&*imp.preset, &["selected"], |this, _| {
            let (imp, is_own) = (this.imp(), this.preset().is_none());
            imp.minimum.set_visible(is_own);
            imp.maximum.set_visible(is_own);
            imp.odds.set_visible(is_own);
            imp.triple.set_visible(is_own);
        });
        form.append(&this);
        this
    }

    /// The preset or the minimum is another.
    pub fn connect_changed(&self, handler: impl Fn() + Clone + 'static) {
        let (imp, also) = (self.imp(), handler.clone());
        imp.preset.connect_selected_notify(move |_| handler());
        imp.minimum.connect_changed(move |_| also());
    }

    fn preset(&self) -> Option<House> {
        House::PRESETS
            .get(self.imp().preset.selected() as usize)
            .copied()
    }

    pub fn read(&self) -> Result<House, Problem> {
        if let Some(preset) = self.preset() {
            return Ok(preset);
        }
        let imp = self.imp();
        let minimum = Form::whole(&imp.minimum, 1..=MAX_STAKE)?;
        Ok(House {
            minimum,
            maximum: Form::whole(&imp.maximum, minimum..=MAX_STAKE)?,
            odds: OddsLimit::ALL[imp.odds.selected() as usize],
            field_12: if imp.triple.is_active() { 3 } else { 2 },
        })
    }
}
