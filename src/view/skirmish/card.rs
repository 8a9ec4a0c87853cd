use adw::subclass::prelude::*;

use super::paint::token::Look;
use super::parts;
use crate::model::skirmish::CreatureModel;
use crate::view::widgets::Canvas;

view! {
    /// A creature's picture beside its figures.
    pub struct CreatureCard(CreatureModel, "skirmish/card") {
        picture: Canvas,
    }
}

impl CreatureCard {
    fn setup(&self) {
        parts::show_token(&self.imp().picture, self.model(), Look::portrait);
    }
}
