/// Sets a model's read-only properties, and then notifies those that really changed, which the
/// setters of `glib::Properties` do not check: `update!(self, bank = text, busy = false)`.
macro_rules! update {
    ($model:expr, $($property:ident = $value:expr),+ $(,)?) => {{
        let _together = glib::object::ObjectExt::freeze_notify(&*$model);
        $(
            let value = $value;
            let cell = &glib::subclass::prelude::ObjectSubclassIsExt::imp(&*$model).$property;
            if glib::property::PropertyGet::get(cell, |present| *present != value) {
                glib::property::PropertySet::set(cell, value);
                glib::object::ObjectExt::notify(&*$model, stringify!($property));
            }
        )+
    }};
}
