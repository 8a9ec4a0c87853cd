//! Not playable yet: every setup is refused.

use super::{Chance, Game, GameId, Played, Tally};

#[derive(Clone, Debug, PartialEq)]
pub struct FortyTwo;

impl Game for FortyTwo {
    const ID: GameId = GameId::FortyTwo;
    type Setup = serde_json::Value;
    type Move = ();
    type Event = ();
    type Error = &'static str;
    fn new(_: &Self::Setup) -> Result<Self, Self::Error> {
        Err("not playable yet")
    }
    fn play(&mut self, (): (), _: &mut Chance) -> Result<Played<Self>, Self::Error> {
        Err("not playable yet")
    }
    fn legal_moves(&self) -> Vec<()> {
        Vec::new()
    }
    fn is_over(&self) -> bool {
        true
    }
    fn is_draw((): &()) -> bool {
        false
    }
    fn report(&self) -> serde_json::Value {
        serde_json::json!({})
    }
    fn tally((): &(), _: &mut Tally) {}
}
