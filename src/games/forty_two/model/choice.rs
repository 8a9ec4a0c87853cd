use std::cell::{Cell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

use crate::games::forty_two::coach::Estimate;
use crate::games::forty_two::text::matches;
use crate::i18n::numbers::percent;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::StakeChoice)]
    pub struct StakeChoice {
        /// The points to bet.
        #[property(get)]
        pub(super) stake: Cell<u64>,
        /// The estimated chance to win the match with it.
        #[property(get)]
        pub(super) chance: RefCell<String>,
        /// Both in a sentence, for a screen reader.
        #[property(get)]
        pub(super) description: RefCell<String>,
        /// Whether it is the stake that the hint advises.
        #[property(get)]
        pub(super) is_best: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StakeChoice {
        const NAME: &str = "ParlorFortyTwoStakeChoice";
        type Type = super::StakeChoice;
    }

    #[glib::derived_properties]
    impl ObjectImpl for StakeChoice {}
}

glib::wrapper! {
    /// One of the stakes that a hint compares.
    pub struct StakeChoice(ObjectSubclass<imp::StakeChoice>);
}

impl StakeChoice {
    pub(super) fn new(estimate: Estimate, is_best: bool) -> Self {
        let choice: Self = glib::Object::new();
        update!(
            &choice,
            stake = estimate.stake,
            chance = percent(estimate.chance, 0),
            description = matches::advice(estimate),
            is_best = is_best
        );
        choice
    }
}
