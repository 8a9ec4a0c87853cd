/// Declares a view, one to a module: an `adw::Bin` filled by a Blueprint template, with a `model`
/// property for the template to bind to. The module supplies `fn setup(&self)`, which runs once
/// the model is there, whether it came from `new` or from a parent's binding.
///
/// The fields are the template's objects by ID; those under `state` are plain Rust. Both are
/// reached through `self.imp()`. The GType is the name with "Parlor" in front.
macro_rules! view {
    (
        $(#[$doc:meta])*
        pub struct $name:ident($model:ty, $template:literal) {
            $($child:ident: $child_kind:ty,)*
        }
        $(state {
            $($(#[$state_doc:meta])* $field:ident: $field_kind:ty,)*
        })?
    ) => {
        mod imp {
            use adw::subclass::prelude::*;

            #[allow(unused_imports)]
            use super::*;

            #[derive(Default)]
            pub struct $name {
                pub(super) model: std::cell::OnceCell<$model>,
                $(pub(in crate::view) $child: TemplateChild<$child_kind>,)*
                $($($(#[$state_doc])* pub(in crate::view) $field: $field_kind,)*)?
            }

            impl CompositeTemplate for $name {
                fn bind_template(class: &mut Self::Class) {
                    let path = $crate::view::resource_path(concat!("ui/", $template, ".ui"));
                    class.set_template_from_resource(&path);
                    $(
                        <$child_kind as glib::types::StaticTypeExt>::ensure_type();
                        // SAFETY: the offset is that of a `TemplateChild` field of this type.
                        unsafe {
                            let offset = gtk::offset_of!(Self => $child);
                            class.bind_template_child_with_offset(stringify!($child), false, offset);
                        }
                    )*
                }

                fn check_template_children(_: &Self::Type) {}
            }

            #[glib::object_subclass]
            impl ObjectSubclass for $name {
                const NAME: &str = concat!("Parlor", stringify!($name));
                type Type = super::$name;
                type ParentType = adw::Bin;

                fn class_init(class: &mut Self::Class) {
                    <$model as glib::types::StaticTypeExt>::ensure_type();
                    class.bind_template();
                }

                fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
                    view.init_template();
                }
            }

            impl ObjectImpl for $name {
                fn properties() -> &'static [glib::ParamSpec] {
                    static ALL: std::sync::OnceLock<[glib::ParamSpec; 1]> = std::sync::OnceLock::new();
                    ALL.get_or_init(|| [glib::ParamSpecObject::builder::<$model>("model").build()])
                }

                fn property(&self, _: usize, _: &glib::ParamSpec) -> glib::Value {
                    glib::value::ToValue::to_value(&self.model.get())
                }

                fn set_property(&self, _: usize, value: &glib::Value, _: &glib::ParamSpec) {
                    if value.get::<$model>().is_ok_and(|model| self.model.set(model).is_ok()) {
                        self.obj().setup();
                    }
                }
            }

            impl WidgetImpl for $name {}
            impl BinImpl for $name {}
        }

        glib::wrapper! {
            $(#[$doc])*
            pub struct $name(ObjectSubclass<imp::$name>)
                @extends adw::Bin, gtk::Widget,
                @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
        }

        // A view that sits in another's template gets its model by a binding instead.
        #[allow(dead_code)]
        impl $name {
            pub fn new(model: &$model) -> Self {
                let view: Self = glib::Object::new();
                glib::object::ObjectExt::set_property(&view, "model", model);
                view
            }

            pub fn model(&self) -> &$model {
                let imp = glib::subclass::prelude::ObjectSubclassIsExt::imp(self);
                imp.model.get().expect("a view gets its model before it is used")
            }
        }
    };
}
