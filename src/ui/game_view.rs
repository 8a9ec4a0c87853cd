use adw::prelude::*;

/// A game's table and controls, which the shared frame surrounds.
pub trait GameView: IsA<gtk::Widget> {
    type Model;

    fn for_model(model: &Self::Model) -> Self;

    /// What should take the focus whenever the player is next; `None` leaves the focus alone.
    /// Space activates it, so it must never cost a penalty or a turn.
    fn next_action(&self) -> Option<gtk::Widget>;

    /// A control of the game's own for the header bar.
    fn toolbar(&self) -> Option<gtk::Widget> {
        None
    }
}
