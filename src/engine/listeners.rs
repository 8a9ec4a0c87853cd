use super::Game;

type Listener<G> = Box<dyn Fn(&[<G as Game>::Event])>;

/// Any number of listeners, each of which hears the events of every move, in order.
pub struct Listeners<G: Game>(Vec<Listener<G>>);

impl<G: Game> Default for Listeners<G> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<G: Game> Listeners<G> {
    pub fn add(&mut self, listener: impl Fn(&[G::Event]) + 'static) {
        self.0.push(Box::new(listener));
    }

    pub fn tell(&self, events: &[G::Event]) {
        for listener in &self.0 {
            listener(events);
        }
    }
}
