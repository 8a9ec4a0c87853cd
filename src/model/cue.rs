use std::cell::RefCell;
use std::rc::Rc;

type Handler<T> = Rc<dyn Fn(&T)>;

/// A typed signal from a model to its views, for what is a moment rather than a state.
pub struct Cue<T = ()>(RefCell<Vec<Handler<T>>>);

impl<T> Default for Cue<T> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<T> Cue<T> {
    /// Calls the handler for as long as the view lives, without keeping it alive.
    pub fn connect<V>(&self, view: &V, handler: impl Fn(&V, &T) + 'static)
    where
        V: glib::object::ObjectType,
    {
        let view = glib::object::ObjectExt::downgrade(view);
        self.0.borrow_mut().push(Rc::new(move |value| {
            if let Some(view) = view.upgrade() {
                handler(&view, value);
            }
        }));
    }

    pub(super) fn emit(&self, value: &T) {
        let handlers = self.0.borrow().clone();
        handlers.iter().for_each(|handler| handler(value));
    }
}
