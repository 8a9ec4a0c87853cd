//! A view's `model` property. Blueprint binds it only after the view is built, so it cannot be
//! construct-only; it is set once instead.

use std::cell::OnceCell;

use glib::subclass::prelude::*;

/// A view that shows one model for as long as it lives.
pub trait BoundView {
    type Model: Clone;

    fn model_cell(&self) -> &OnceCell<Self::Model>;

    /// Connects the view to its model, which has just arrived.
    fn setup(&self);

    fn model(&self) -> &Self::Model {
        self.model_cell()
            .get()
            .expect("the model is bound before the view is used")
    }
}

type ModelOf<T> = <<T as ObjectSubclass>::Type as BoundView>::Model;

/// The getter and setter for `#[property(get = Self::model, set = Self::set_model)]`.
pub trait ModelProperty: ObjectSubclass<Type: BoundView> {
    fn model(&self) -> Option<ModelOf<Self>> {
        self.obj().model_cell().get().cloned()
    }

    fn set_model(&self, model: Option<ModelOf<Self>>) {
        let view = self.obj();
        if model.is_some_and(|model| view.model_cell().set(model).is_ok()) {
            view.setup();
        }
    }
}

impl<T: ObjectSubclass<Type: BoundView>> ModelProperty for T {}
