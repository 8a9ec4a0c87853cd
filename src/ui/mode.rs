use std::rc::Rc;

use super::controller::CommonAction;
use super::{
    ActionEnum, AnyController, Command, Context, Controls, GameController, Heading, Shortcuts,
    review,
};
use crate::engine::{AnyRecord, Described, Section, Statistic, Tally};

/// One way to play a game, with its types erased. It has a page and a save of its own.
pub struct Mode {
    /// The name of its save and of the `app` action that shows it.
    pub key: &'static str,
    pub name: String,
    /// One line that says what it is.
    pub summary: String,
    pub open: fn(&Rc<Context>, Heading) -> Rc<dyn AnyController>,
    pub rules: fn() -> Vec<Section>,
    pub shortcuts: fn() -> Shortcuts,
    /// `None` for a mode that keeps no records.
    pub records: Option<RecordViews>,
}

/// What the app can show of a mode's records.
#[derive(Clone, Copy)]
pub struct RecordViews {
    pub review: fn(Box<dyn AnyRecord>, &Heading) -> Option<adw::NavigationPage>,
    pub standing: fn(&dyn AnyRecord) -> String,
    pub figures: fn(&Tally) -> Vec<Statistic>,
    pub common_shortcuts: fn() -> Shortcuts,
}

impl Mode {
    pub fn of<C: Controls>(name: String, summary: String) -> Self {
        Self {
            key: C::MODE,
            name,
            summary,
            open: |context, heading| GameController::<C>::resume(context, heading),
            rules: C::rules,
            shortcuts: || Command::shortcuts(&C::commands()),
            records: Some(RecordViews {
                review: |record, heading| Some(review::page::<C>(record.downcast()?, heading)),
                standing: |record| {
                    record
                        .downcast_ref::<C::Game>()
                        .map(|record| record.game().standing())
                        .unwrap_or_default()
                },
                figures: C::figures,
                common_shortcuts: || {
                    Command::<GameController<C>>::shortcuts(&CommonAction::commands())
                },
            }),
        }
    }
}
