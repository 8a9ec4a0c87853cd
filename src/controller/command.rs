use std::rc::Rc;

use adw::prelude::*;
use glib::variant::{FromVariant, StaticVariantType};

type Test<T> = Box<dyn Fn(&T) -> bool>;
type Handler<T> = Box<dyn Fn(&Rc<T>, Option<&glib::Variant>)>;

/// One GAction: its name, keys, label, enabled state and handler. The menus, the accelerators and
/// the shortcuts dialog are all made from these.
pub struct Command<T> {
    pub(super) name: &'static str,
    pub(super) label: String,
    pub(super) keys: Vec<&'static str>,
    pub(super) works_while_busy: bool,
    in_menu: bool,
    parameter: Option<glib::VariantType>,
    enabled: Test<T>,
    checked: Option<Test<T>>,
    handler: Handler<T>,
}

impl<T: 'static> Command<T> {
    /// A menu item, with its accelerator.
    pub fn new(
        name: &'static str,
        label: String,
        keys: &'static str,
        run: impl Fn(&Rc<T>) + 'static,
    ) -> Self {
        Self {
            label,
            keys: vec![keys],
            in_menu: true,
            ..Self::unlisted(name, run)
        }
    }

    /// An action for a button alone.
    pub fn unlisted(name: &'static str, run: impl Fn(&Rc<T>) + 'static) -> Self {
        Self {
            name,
            label: String::new(),
            keys: Vec::new(),
            works_while_busy: false,
            in_menu: false,
            parameter: None,
            enabled: Box::new(|_| true),
            checked: None,
            handler: Box::new(move |owner, _| run(owner)),
        }
    }

    /// An action that takes a value, such as the piece that was activated.
    pub fn with_target<V>(name: &'static str, run: impl Fn(&Rc<T>, V) + 'static) -> Self
    where
        V: FromVariant + StaticVariantType,
    {
        let handler = move |owner: &Rc<T>, target: Option<&glib::Variant>| {
            if let Some(value) = target.and_then(V::from_variant) {
                run(owner, value);
            }
        };
        Self {
            parameter: Some(V::static_variant_type().into_owned()),
            handler: Box::new(handler),
            ..Self::unlisted(name, |_| {})
        }
    }

    pub fn when(self, enabled: impl Fn(&T) -> bool + 'static) -> Self {
        Self {
            enabled: Box::new(enabled),
            ..self
        }
    }

    /// Makes it a toggle that shows this state.
    pub fn checked(self, checked: impl Fn(&T) -> bool + 'static) -> Self {
        Self {
            checked: Some(Box::new(checked)),
            ..self
        }
    }

    /// Stays enabled during animations, so that a piece keeps its focus. Moves are still ignored.
    pub fn even_while_busy(self) -> Self {
        Self {
            works_while_busy: true,
            ..self
        }
    }

    /// Keeps its keys and its place in the shortcuts dialog, but stays out of the menu.
    pub fn keys_only(self) -> Self {
        Self {
            in_menu: false,
            ..self
        }
    }

    pub fn also(mut self, keys: &'static str) -> Self {
        self.keys.push(keys);
        self
    }

    pub(super) fn shortcut(&self) -> Option<(String, &'static str)> {
        Some((self.label.clone(), self.keys.first()?))
    }
}

/// Commands that have become actions.
pub struct Actions<T>(Vec<(gio::SimpleAction, Rc<Command<T>>)>);

impl<T: 'static> Actions<T> {
    /// Adds the commands to `map`, and their menu items, in sections, to `menu`.
    pub fn install(
        owner: &Rc<T>,
        sections: Vec<Vec<Command<T>>>,
        (map, prefix): (&impl IsA<gio::ActionMap>, &str),
        menu: &gio::Menu,
    ) -> Self {
        let mut actions = Vec::new();
        for commands in sections {
            let section = gio::Menu::new();
            for command in commands.into_iter().map(Rc::new) {
                if command.in_menu {
                    section.append_item(&menu_item(
                        &command.label,
                        &format!("{prefix}.{}", command.name),
                        command.keys[0],
                    ));
                }
                let action = match command.checked {
                    Some(_) => {
                        gio::SimpleAction::new_stateful(command.name, None, &false.to_variant())
                    }
                    None => gio::SimpleAction::new(command.name, command.parameter.as_deref()),
                };
                let (owner, activated) = (Rc::downgrade(owner), command.clone());
                action.connect_activate(move |_, target| {
                    if let Some(owner) = owner.upgrade() {
                        (activated.handler)(&owner, target);
                    }
                });
                map.add_action(&action);
                actions.push((action, command));
            }
            menu.append_section(None, &section);
        }
        Self(actions)
    }

    pub fn refresh(&self, owner: &T, busy: bool) {
        for (action, command) in &self.0 {
            action.set_enabled((command.works_while_busy || !busy) && (command.enabled)(owner));
            if let Some(checked) = &command.checked {
                action.set_state(&checked(owner).to_variant());
            }
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&gio::SimpleAction, &Command<T>)> {
        self.0.iter().map(|(action, command)| (action, &**command))
    }
}

pub fn menu_item(label: &str, action: &str, keys: &str) -> gio::MenuItem {
    let item = gio::MenuItem::new(Some(label), Some(action));
    item.set_attribute_value("accel", Some(&keys.to_variant()));
    item
}
