//! GObject signals from a model to its views, for what is a moment rather than a state.
//! A handler does not keep its view alive, and is disconnected when the view goes.

use glib::prelude::*;
use glib::subclass::Signal;
use glib::{BoxedAnyObject, Value};

pub fn plain(name: &str) -> Signal {
    Signal::builder(name).build()
}

/// A signal that carries a Rust value.
pub fn with_value(name: &str) -> Signal {
    Signal::builder(name)
        .param_types([BoxedAnyObject::static_type()])
        .build()
}

pub fn emit_with_value<T: 'static>(model: &impl ObjectType, name: &str, value: T) {
    model.emit_by_name::<()>(name, &[&BoxedAnyObject::new(value)]);
}

pub fn connect<V: ObjectType>(
    model: &impl ObjectType,
    name: &str,
    view: &V,
    handler: impl Fn(&V) + 'static,
) {
    connect_to_values(model, name, view, move |view, _| handler(view));
}

pub fn connect_with_value<V: ObjectType, T: 'static>(
    model: &impl ObjectType,
    name: &str,
    view: &V,
    handler: impl Fn(&V, &T) + 'static,
) {
    connect_to_values(model, name, view, move |view, values| {
        if let Ok(value) = values[1].get::<BoxedAnyObject>() {
            handler(view, &value.borrow());
        }
    });
}

pub(super) fn connect_to_values<V: ObjectType>(
    model: &impl ObjectType,
    name: &str,
    view: &V,
    handler: impl Fn(&V, &[Value]) + 'static,
) {
    let weak = view.downgrade();
    let closure = glib::RustClosure::new_local(move |values| {
        handler(&weak.upgrade()?, values);
        None
    });
    view.watch_closure(&closure);
    model.connect_closure(name, false, closure);
}
