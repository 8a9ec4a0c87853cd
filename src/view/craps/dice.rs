use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::model::craps::CrapsModel;
use crate::view::ViewExt;
use crate::view::paint::die::Look;
use crate::view::widgets::Die;
use crate::words::craps::play;

view! {
    /// The pair of dice.
    pub struct CrapsDice(CrapsModel, "craps/dice") {
        pair: gtk::Box,
    }
}

impl CrapsDice {
    fn setup(&self) {
        for (index, property) in ["first-die", "second-die"].into_iter().enumerate() {
            let (die, stage) = (Die::new(Look::RED), self.model().stage());
            die.watch(self.model(), &[property], move |die, model| {
                let face = model.property::<u32>(property) as u8;
                die.show_face(face);
                die.set_accessible_name(&play::die(face));
            });
            self.model().thrown().connect(&die, move |die, dice| {
                die.tumble(&stage, dice.faces()[index])
            });
            self.imp().pair.append(&die);
        }
    }
}
