use std::cell::RefCell;
use std::rc::Rc;

use adw::prelude::*;
use glib::variant::{FromVariant, StaticVariantType};

use super::voice::STANDING_KEYS;

type Test<T> = Box<dyn Fn(&T) -> bool>;
type Handler<T> = Box<dyn Fn(&Rc<T>, Option<&glib::Variant>)>;

/// What each action does, and its accelerator.
pub type Shortcuts = Vec<(String, &'static str)>;

/// The actions of one group. A variant's name, in kebab case, is the name of its action.
pub trait ActionEnum<T>: Copy + Into<&'static str> + strum::VariantArray {
    fn command(self) -> Command<T>;

    fn commands() -> Vec<Command<T>> {
        Self::VARIANTS
            .iter()
            .map(|action| action.command().named((*action).into()))
            .collect()
    }
}

/// What the shared controller has to know about an action, beyond its handler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Other,
    /// The coach advises or plays, so the game can set no best.
    Hint,
    /// Another game takes the place of the present one.
    NewGame,
    /// It leads from one trial to another, and so also works once a turn is judged.
    Trial,
}

/// One GAction: its name, keys, label, enabled state and handler. The menus, the accelerators and
/// the shortcuts dialog are all made from these.
pub struct Command<T> {
    pub name: &'static str,
    pub(super) label: String,
    pub keys: Vec<&'static str>,
    pub(super) purpose: Purpose,
    works_while_busy: bool,
    starts_section: bool,
    shown: Test<T>,
    in_menu: Test<T>,
    parameter: Option<glib::VariantType>,
    enabled: Test<T>,
    checked: Option<Test<T>>,
    handler: Handler<T>,
}

impl<T> Command<T> {
    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    pub fn shortcuts(commands: &[Self]) -> Shortcuts {
        commands
            .iter()
            .filter_map(|command| Some((command.label.clone(), *command.keys.first()?)))
            .collect()
    }
}

impl<T: 'static> Command<T> {
    /// A menu item, with its accelerator.
    pub fn new(label: String, keys: &'static str, run: impl Fn(&Rc<T>) + 'static) -> Self {
        Self {
            label,
            keys: vec![keys],
            in_menu: Box::new(|_| true),
            ..Self::unlisted(run)
        }
    }

    /// The Hint item, which is the same in every game.
    pub fn hint(run: impl Fn(&Rc<T>) + 'static) -> Self {
        Self::new(tr!("_Hint"), "<Control>h", run).for_purpose(Purpose::Hint)
    }

    /// The keys that say how things stand, which are the same in every game.
    pub fn standing(run: impl Fn(&Rc<T>) + 'static) -> Self {
        Self::new(tr!("Say How Things Stand"), STANDING_KEYS[0], run)
            .also(STANDING_KEYS[1])
            .even_while_busy()
            .keys_only()
    }

    /// An action for a button alone.
    pub fn unlisted(run: impl Fn(&Rc<T>) + 'static) -> Self {
        Self {
            name: "",
            starts_section: false,
            shown: Box::new(|_| true),
            label: String::new(),
            keys: Vec::new(),
            purpose: Purpose::Other,
            works_while_busy: false,
            in_menu: Box::new(|_| false),
            parameter: None,
            enabled: Box::new(|_| true),
            checked: None,
            handler: Box::new(move |owner, _| run(owner)),
        }
    }

    /// An action that takes a value, such as the piece that was activated.
    pub fn with_target<V>(run: impl Fn(&Rc<T>, V) + 'static) -> Self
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
            ..Self::unlisted(|_| {})
        }
    }

    pub fn for_purpose(self, purpose: Purpose) -> Self {
        Self { purpose, ..self }
    }

    pub fn when(self, enabled: impl Fn(&T) -> bool + 'static) -> Self {
        Self {
            enabled: Box::new(enabled),
            ..self
        }
    }

    /// Adds a condition to those that it has.
    pub fn only_if(self, test: impl Fn(&T) -> bool + 'static) -> Self {
        Self {
            enabled: Box::new(move |owner| (self.enabled)(owner) && test(owner)),
            ..self
        }
    }

    /// Runs `first` before its handler.
    pub fn preceded_by(self, first: impl Fn(&T) + 'static) -> Self {
        Self {
            handler: Box::new(move |owner, target| {
                first(owner);
                (self.handler)(owner, target);
            }),
            ..self
        }
    }

    /// Gives it another handler.
    pub fn handled_by(self, run: impl Fn(&Rc<T>) + 'static) -> Self {
        Self {
            handler: Box::new(move |owner, _| run(owner)),
            ..self
        }
    }

    /// Keeps it out of the menu, and disabled, except on the screens that it belongs to.
    pub fn shown_when(self, shown: impl Fn(&T) -> bool + 'static) -> Self {
        Self {
            shown: Box::new(shown),
            ..self
        }
    }

    /// Adds a condition to those under which it is shown.
    pub fn only_shown_if(self, test: impl Fn(&T) -> bool + 'static) -> Self {
        Self {
            shown: Box::new(move |owner| (self.shown)(owner) && test(owner)),
            ..self
        }
    }

    /// Begins a section of the menu.
    pub fn in_new_section(self) -> Self {
        Self {
            starts_section: true,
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
        self.in_menu_when(|_| false)
    }

    /// Like `keys_only`, for as long as the test fails.
    pub fn in_menu_when(self, in_menu: impl Fn(&T) -> bool + 'static) -> Self {
        Self {
            in_menu: Box::new(in_menu),
            ..self
        }
    }

    pub fn also(mut self, keys: &'static str) -> Self {
        self.keys.push(keys);
        self
    }
}

/// Commands that have become actions, and the menu that lists them.
pub struct Actions<T> {
    actions: Vec<(gio::SimpleAction, Rc<Command<T>>)>,
    prefix: &'static str,
    menu: gio::Menu,
    /// For each action, whether the menu has it now.
    listed: RefCell<Vec<bool>>,
}

impl<T: 'static> Actions<T> {
    /// Adds the commands to `map`, which widgets know by `prefix`.
    pub fn install(
        owner: &Rc<T>,
        commands: Vec<Command<T>>,
        (map, prefix): (&impl IsA<gio::ActionMap>, &'static str),
    ) -> Self {
        let install = |command: Command<T>| {
            let action = match command.checked {
                Some(_) => gio::SimpleAction::new_stateful(command.name, None, &false.to_variant()),
                None => gio::SimpleAction::new(command.name, command.parameter.as_deref()),
            };
            let command = Rc::new(command);
            let (owner, activated) = (Rc::downgrade(owner), command.clone());
            action.connect_activate(move |_, target| {
                if let Some(owner) = owner.upgrade() {
                    (activated.handler)(&owner, target);
                }
            });
            map.add_action(&action);
            (action, command)
        };
        Self {
            actions: commands.into_iter().map(install).collect(),
            prefix,
            menu: gio::Menu::new(),
            listed: RefCell::default(),
        }
    }

    /// It is filled by `refresh`.
    pub fn menu(&self) -> &gio::Menu {
        &self.menu
    }

    /// Keeps its sections at the top of another menu. As one section, they would lose their separators.
    pub fn list_at_top_of(&self, other: &gio::Menu) {
        let other = other.clone();
        self.menu
            .connect_items_changed(move |menu, place, removed, added| {
                for _ in 0..removed {
                    other.remove(place);
                }
                for place in place..place + added {
                    other.insert_item(place, &gio::MenuItem::from_model(menu, place));
                }
            });
    }

    pub fn refresh(&self, owner: &T, busy: bool) {
        let mut listed = Vec::new();
        for (action, command) in &self.actions {
            let is_shown = (command.shown)(owner);
            action.set_enabled(
                is_shown && (command.works_while_busy || !busy) && (command.enabled)(owner),
            );
            if let Some(checked) = &command.checked {
                action.set_state(&checked(owner).to_variant());
            }
            listed.push(is_shown && (command.in_menu)(owner));
        }
        if self.listed.replace(listed.clone()) != listed {
            self.fill_menu(&listed);
        }
    }

    fn fill_menu(&self, listed: &[bool]) {
        let mut sections = vec![gio::Menu::new()];
        for ((_, command), is_listed) in self.actions.iter().zip(listed) {
            if command.starts_section {
                sections.push(gio::Menu::new());
            }
            if let Some(section) = sections.last().filter(|_| *is_listed) {
                let action = format!("{}.{}", self.prefix, command.name);
                section.append_item(&menu_item(&command.label, &action, command.keys[0]));
            }
        }
        self.menu.remove_all();
        for section in sections.iter().filter(|section| section.n_items() > 0) {
            self.menu.append_section(None, section);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&gio::SimpleAction, &Command<T>)> {
        self.actions
            .iter()
            .map(|(action, command)| (action, &**command))
    }
}

pub fn menu_item(label: &str, action: &str, keys: &str) -> gio::MenuItem {
    let item = gio::MenuItem::new(Some(label), Some(action));
    item.set_attribute_value("accel", Some(&keys.to_variant()));
    item
}
