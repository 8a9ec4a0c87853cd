/// Declares a GObject, one to a module. Each field is a read-only property with a getter of its
/// name, and is a string, number, bool or object. The fields under `state` are plain Rust, reached through `self.imp()`. The GType is the
/// name with "Parlor" in front.
macro_rules! model {
    (
        $(#[$doc:meta])*
        pub struct $name:ident {
            $($(#[$property_doc:meta])* $property:ident: $kind:ty,)*
        }
        $(state {
            $($(#[$state_doc:meta])* $field:ident: $field_kind:ty,)*
        })?
    ) => {
        mod imp {
            #[allow(unused_imports)]
            use super::*;

            #[derive(Default)]
            pub struct $name {
                $(pub(in crate::model) $property: std::cell::RefCell<$kind>,)*
                $($($(#[$state_doc])* pub(in crate::model) $field: $field_kind,)*)?
            }

            #[glib::object_subclass]
            impl glib::subclass::types::ObjectSubclass for $name {
                const NAME: &str = concat!("Parlor", stringify!($name));
                type Type = super::$name;
            }

            impl glib::subclass::object::ObjectImpl for $name {
                fn properties() -> &'static [glib::ParamSpec] {
                    use glib::prelude::*;
                    static ALL: std::sync::OnceLock<Vec<glib::ParamSpec>> = std::sync::OnceLock::new();
                    ALL.get_or_init(|| vec![$({
                        let name = stringify!($property).replace('_', "-");
                        <$kind>::param_spec_builder()(&name).read_only().build()
                    }),*])
                }

                fn property(&self, id: usize, _: &glib::ParamSpec) -> glib::Value {
                    let getters: &[fn(&Self) -> glib::Value] =
                        &[$(|model| glib::value::ToValue::to_value(&*model.$property.borrow())),*];
                    getters[id - 1](self)
                }
            }
        }

        glib::wrapper! {
            $(#[$doc])*
            pub struct $name(ObjectSubclass<imp::$name>);
        }

        impl Default for $name {
            fn default() -> Self {
                glib::Object::new()
            }
        }

        // Some properties are read only by Blueprint, which the compiler cannot see.
        #[allow(dead_code)]
        impl $name {
            $(
                $(#[$property_doc])*
                pub fn $property(&self) -> $kind {
                    let imp = glib::subclass::prelude::ObjectSubclassIsExt::imp(self);
                    Clone::clone(&*imp.$property.borrow())
                }
            )*
        }
    };
}

/// Sets a model's properties, and then notifies those that really changed:
/// `update!(self, bank = text, busy = false)`.
macro_rules! update {
    ($model:expr, $($property:ident = $value:expr),+ $(,)?) => {{
        let _together = glib::object::ObjectExt::freeze_notify(&*$model);
        $(
            let value = $value;
            let cell = &glib::subclass::prelude::ObjectSubclassIsExt::imp(&*$model).$property;
            if *cell.borrow() != value {
                cell.replace(value);
                glib::object::ObjectExt::notify(&*$model, stringify!($property));
            }
        )+
    }};
}
