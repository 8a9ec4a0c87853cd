//! The row of one seat in the seating form.

use std::cell::RefCell;

use adw::prelude::*;

use crate::engine::{Level, Name, Player};
use crate::ui::ViewExt;
use crate::ui::paint::face;
use crate::ui::widgets::Canvas;

pub(super) struct Seat {
    pub row: adw::PreferencesRow,
    pub remove: gtk::Button,
    pub sitter: Sitter,
}

pub(super) enum Sitter {
    Person(adw::EntryRow),
    Computer {
        player: RefCell<Player>,
        face: Canvas,
        level: gtk::DropDown,
    },
}

/// A field that is empty for someone who has given no name. Its title then stands in for one.
pub fn name_row(name: Option<&Name>) -> adw::EntryRow {
    let text = name
        .filter(|name| !name.is_placeholder())
        .map_or("", Name::as_str);
    let row = adw::EntryRow::builder().use_markup(false).text(text);
    row.input_purpose(gtk::InputPurpose::Name)
        .activates_default(true)
        .build()
}

impl Seat {
    pub fn new(player: &Player) -> Self {
        let remove = gtk::Button::builder()
            .icon_name("list-remove-symbolic")
            .tooltip_text(tr!("Remove Player"))
            .valign(gtk::Align::Center)
            .css_classes(["flat"])
            .build();
        let Some(chosen) = player.computer else {
            let row = name_row(Some(&player.name));
            row.add_suffix(&remove);
            return Self {
                row: row.clone().upcast(),
                remove,
                sitter: Sitter::Person(row),
            };
        };
        let levels = gtk::StringList::from_iter(Level::ALL.map(Level::name));
        let level = gtk::DropDown::builder()
            .model(&levels)
            .selected(chosen as u32);
        let (level, face) = (
            level.valign(gtk::Align::Center).build(),
            Canvas::decoration(),
        );
        face.set_size_request(32, 32);
        let row = adw::ActionRow::builder()
            .use_markup(false)
            .focusable(false)
            .build();
        row.add_prefix(&face);
        row.add_suffix(&level);
        row.add_suffix(&remove);
        let sitter = Sitter::Computer {
            player: player.clone().into(),
            face,
            level,
        };
        let seat = Self {
            row: row.upcast(),
            remove,
            sitter,
        };
        seat.show_computer(player.clone());
        seat
    }

    pub fn show_computer(&self, computer: Player) {
        if let Sitter::Computer {
            player,
            face,
            level,
        } = &self.sitter
        {
            self.row.set_title(computer.name.as_str());
            level.override_accessible_name(&tr!(
                "Level of {name}, a computer",
                name = computer.name
            ));
            player.replace(computer.clone());
            face.paint(move |cr, area, _| face::draw(cr, area, &computer));
        }
    }

    /// `None` while the field is empty, or holds no name.
    pub fn player(&self) -> Option<Player> {
        match &self.sitter {
            Sitter::Person(row) => Name::typed(&row.text()).ok().map(Player::person),
            Sitter::Computer { player, .. } => Some(player.borrow().clone()),
        }
    }

    pub fn field(&self) -> Option<&adw::EntryRow> {
        match &self.sitter {
            Sitter::Person(row) => Some(row),
            Sitter::Computer { .. } => None,
        }
    }

    pub fn is_vacant(&self) -> bool {
        self.field().is_some_and(|row| row.text().trim().is_empty())
    }
}
