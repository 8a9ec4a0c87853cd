//! The boilerplate of a widget that is a Blueprint template and has no properties of its own.

/// Declares such a widget, as `#[derive(gtk::CompositeTemplate)]` in a module `imp`, which checks each
/// child's name and type. The template's class is the widget's name after "Parlor". Fields that are
/// not children follow `with`.
macro_rules! template {
    ($(#[$doc:meta])* $vis:vis struct $name:ident(adw::Bin) $($rest:tt)*) => {
        template!(@declare [$(#[$doc])* $vis] $name [adw::Bin] [] [BinImpl] $($rest)*);
    };
    ($(#[$doc:meta])* $vis:vis struct $name:ident(gtk::Box) $($rest:tt)*) => {
        template!(@declare [$(#[$doc])* $vis] $name [gtk::Box] [gtk::Orientable] [BoxImpl] $($rest)*);
    };
    ($(#[$doc:meta])* $vis:vis struct $name:ident(gtk::Popover) $($rest:tt)*) => {
        template!(@declare [$(#[$doc])* $vis] $name [gtk::Popover] [gtk::Native, gtk::ShortcutManager]
            [PopoverImpl] $($rest)*);
    };
    ($(#[$doc:meta])* $vis:vis struct $name:ident(adw::NavigationPage) $($rest:tt)*) => {
        template!(@declare [$(#[$doc])* $vis] $name [adw::NavigationPage] [] [NavigationPageImpl] $($rest)*);
    };
    ($(#[$doc:meta])* $vis:vis struct $name:ident(adw::PreferencesGroup) $($rest:tt)*) => {
        template!(@declare [$(#[$doc])* $vis] $name [adw::PreferencesGroup] [] [PreferencesGroupImpl] $($rest)*);
    };
    ($(#[$doc:meta])* $vis:vis struct $name:ident(adw::Dialog) $($rest:tt)*) => {
        template!(@declare [$(#[$doc])* $vis] $name [adw::Dialog] [gtk::ShortcutManager] [AdwDialogImpl] $($rest)*);
    };
    ($(#[$doc:meta])* $vis:vis struct $name:ident(adw::AlertDialog) $($rest:tt)*) => {
        template!(@declare [$(#[$doc])* $vis] $name [adw::AlertDialog, adw::Dialog] [gtk::ShortcutManager]
            [AdwDialogImpl, AdwAlertDialogImpl] $($rest)*);
    };
    ($(#[$doc:meta])* $vis:vis struct $name:ident(adw::PreferencesDialog) $($rest:tt)*) => {
        template!(@declare [$(#[$doc])* $vis] $name [adw::PreferencesDialog, adw::Dialog] [gtk::ShortcutManager]
            [AdwDialogImpl, PreferencesDialogImpl] $($rest)*);
    };
    ($(#[$doc:meta])* $vis:vis struct $name:ident(adw::ActionRow) $($rest:tt)*) => {
        template!(@declare [$(#[$doc])* $vis] $name [adw::ActionRow, adw::PreferencesRow, gtk::ListBoxRow]
            [gtk::Actionable] [ListBoxRowImpl, PreferencesRowImpl, ActionRowImpl] $($rest)*);
    };
    ($(#[$doc:meta])* $vis:vis struct $name:ident(adw::ComboRow) $($rest:tt)*) => {
        template!(@declare [$(#[$doc])* $vis] $name [adw::ComboRow, adw::ActionRow, adw::PreferencesRow, gtk::ListBoxRow]
            [gtk::Actionable] [ListBoxRowImpl, PreferencesRowImpl, ActionRowImpl, ComboRowImpl] $($rest)*);
    };
    ($(#[$doc:meta])* $vis:vis struct $name:ident(adw::ExpanderRow) $($rest:tt)*) => {
        template!(@declare [$(#[$doc])* $vis] $name [adw::ExpanderRow, adw::PreferencesRow, gtk::ListBoxRow]
            [gtk::Actionable] [ListBoxRowImpl, PreferencesRowImpl, ExpanderRowImpl] $($rest)*);
    };
    (
        @declare [$(#[$doc:meta])* $vis:vis] $name:ident
        [$parent:ty $(, $ancestor:ty)*] [$($interface:ty),*] [$($behavior:ident),+]
        from $resource:tt { $($child:ident: $kind:ty,)* }
        $(with { $($(#[$field_doc:meta])* $field:ident: $field_kind:ty,)* })?
    ) => {
        mod imp {
            use adw::subclass::prelude::*;

            #[allow(unused_imports, reason = "the children's types may all be GTK's")]
            use super::*;

            #[derive(Default, gtk::CompositeTemplate)]
            #[template(resource = $resource)]
            pub struct $name {
                $(#[template_child] pub(super) $child: TemplateChild<$kind>,)*
                $($($(#[$field_doc])* pub(super) $field: $field_kind,)*)?
            }

            #[glib::object_subclass]
            impl ObjectSubclass for $name {
                const NAME: &str = concat!("Parlor", stringify!($name));
                type Type = super::$name;
                type ParentType = $parent;

                fn class_init(class: &mut Self::Class) {
                    class.bind_template();
                }

                fn instance_init(widget: &glib::subclass::InitializingObject<Self>) {
                    widget.init_template();
                }
            }

            impl ObjectImpl for $name {}
            impl WidgetImpl for $name {}
            $(impl $behavior for $name {})+
        }

        glib::wrapper! {
            $(#[$doc])*
            $vis struct $name(ObjectSubclass<imp::$name>)
                @extends $parent, $($ancestor,)* gtk::Widget,
                @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget $(, $interface)*;
        }

        impl Default for $name {
            fn default() -> Self {
                glib::Object::new()
            }
        }
    };
}
