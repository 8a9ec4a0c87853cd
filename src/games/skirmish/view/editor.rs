//! The form in which a character is made or changed.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::card::CreatureCard;
use super::paint::token::{self, Look};
use super::parts;
use crate::engine::{Chance, Name};
use crate::games::heroes::rules::{Character, Weapon};
use crate::games::heroes::text::{avatar_name, figures_in_quest, hero_name, weapon_in_quest};
use crate::games::skirmish::model::CreatureModel;
use crate::games::skirmish::text::advice::weapon_summary;
use crate::ui::ViewExt;
use crate::ui::dialogs::{Form, Problem};
use crate::ui::widgets::Canvas;

/// A new character has points left, so that every slider can move both ways.
const FIRST_STATS: [i32; 3] = [3; 3];

template! {
    /// The widgets that an [`Editor`] fills in and reads.
    pub struct CharacterFields(gtk::Box) from "/io/github/parlor_games/Parlor/ui/skirmish/editor.ui" {
        preview: adw::Bin,
        name: adw::EntryRow,
        weapon: adw::ComboRow,
        avatars: gtk::FlowBox,
        stats: adw::PreferencesGroup,
        roll: gtk::Button,
        strength: gtk::Scale,
        dexterity: gtk::Scale,
        constitution: gtk::Scale,
        quest: adw::ActionRow,
    }
}

pub struct Editor {
    fields: CharacterFields,
    name: adw::EntryRow,
    stats: [gtk::Scale; 3],
    weapon: adw::ComboRow,
    weapons: Vec<Weapon>,
    avatar: Cell<&'static str>,
}

impl Editor {
    /// Edits a character, or makes a new one, and hands over the result if it is confirmed.
    pub fn present(
        parent: &impl IsA<gtk::Widget>,
        original: Option<Character>,
        weapons: Vec<Weapon>,
        taken_names: Vec<String>,
        accept: impl Fn(Character) + 'static,
    ) {
        let form = match original {
            Some(_) => Form::new(&tr!("Edit Character"), &tr!("_Apply")),
            None => Form::new(&tr!("Create Character"), &tr!("C_reate")),
        };
        let editor = Self::new(original.as_ref(), weapons);
        form.append(&editor.fields);
        form.dialog().set_content_width(480);
        form.dialog().set_focus(Some(&editor.name));
        form.present(parent, move || {
            let typed = Form::name(&editor.name)?;
            // A ready-made hero keeps the name that is translated, unless it was changed.
            let kept = original.as_ref().map(|original| original.name.clone());
            let kept = kept.filter(|name| hero_name(name) == typed.as_str());
            if kept.is_none() && taken_names.contains(&hero_name(&typed)) {
                let reason = tr!("Another character has this name");
                return Err(Problem::in_row(&editor.name, reason));
            }
            accept(editor.character(kept.unwrap_or(typed)));
            Ok(())
        });
    }

    fn new(original: Option<&Character>, mut weapons: Vec<Weapon>) -> Rc<Self> {
        let own_weapon = original.map(|character| &character.weapon);
        weapons.extend(own_weapon.filter(|own| !weapons.contains(own)).cloned());
        let any_avatar =
            Character::AVATARS[Chance::unpredictable().below(Character::AVATARS.len())];
        let fields: CharacterFields = glib::Object::new();
        let imp = fields.imp();
        let editor = Rc::new(Self {
            name: imp.name.get(),
            stats: [
                imp.strength.get(),
                imp.dexterity.get(),
                imp.constitution.get(),
            ],
            weapon: imp.weapon.get(),
            weapons,
            avatar: original.map_or(any_avatar, Character::portrait).into(),
            fields,
        });
        editor.weapon.set_model(Some(&gtk::StringList::from_iter(
            editor.weapons.iter().map(weapon_summary),
        )));
        editor.weapon.set_selected(
            editor
                .weapons
                .iter()
                .position(|weapon| Some(weapon) == own_weapon)
                .unwrap_or(0) as u32,
        );
        editor.name.set_text(
            &original
                .map(|character| hero_name(&character.name))
                .unwrap_or_default(),
        );
        editor.set_stats(original.map_or(FIRST_STATS, |character| {
            [character.str, character.dex, character.con]
        }));
        editor.offer_avatars();
        editor.follow_fields();
        editor.show();
        editor
    }

    /// A signal handler that runs `react` and then refreshes the preview.
    fn reaction<W>(self: &Rc<Self>, react: impl Fn(&Self, &W) + 'static) -> impl Fn(&W) + 'static {
        let editor = Rc::downgrade(self);
        move |widget| {
            if let Some(editor) = editor.upgrade() {
                react(&editor, widget);
                editor.show();
            }
        }
    }

    fn follow_fields(self: &Rc<Self>) {
        self.name.connect_changed(self.reaction(|_, _| {}));
        self.weapon
            .connect_selected_notify(self.reaction(|_, _| {}));
        for stat in &self.stats {
            stat.connect_value_changed(self.reaction(|editor, stat: &gtk::Scale| {
                let excess = (-editor.points_left()).max(0);
                if excess > 0 {
                    stat.set_value(stat.value().round() - f64::from(excess));
                    let reason = tr!("No points are left; lower another stat first");
                    stat.speak(&reason);
                }
            }));
        }
        let roll = self.reaction(|editor, _| {
            editor.set_stats(Character::random_stats(&mut Chance::unpredictable()))
        });
        self.fields.imp().roll.connect_clicked(roll);
    }

    fn offer_avatars(self: &Rc<Self>) {
        let (gallery, mut first) = (&self.fields.imp().avatars, None);
        for id in Character::AVATARS {
            let picture = Canvas::decoration();
            picture.paint(move |cr, area, _| token::draw(cr, area, &Look::of_avatar(id)));
            let button = gtk::ToggleButton::builder()
                .child(&picture)
                .tooltip_text(avatar_name(id))
                .has_frame(false)
                .build();
            button.set_accessible_name(&avatar_name(id));
            button.set_group(first.as_ref());
            button.set_active(id == self.avatar.get());
            button.connect_clicked(self.reaction(move |editor, _| editor.avatar.set(id)));
            gallery.append(&parts::in_flow_box(&button));
            first.get_or_insert(button);
        }
    }

    fn set_stats(&self, values: [i32; 3]) {
        // From zero, so that the total is never too high on the way.
        self.stats.iter().for_each(|stat| stat.set_value(0.0));
        self.stats
            .iter()
            .zip(values)
            .for_each(|(stat, value)| stat.set_value(value.into()));
    }

    fn values(&self) -> [i32; 3] {
        self.stats
            .each_ref()
            .map(|stat| stat.value().round() as i32)
    }

    fn points_left(&self) -> i32 {
        Character::POINTS - self.values().iter().sum::<i32>()
    }

    fn character(&self, name: Name) -> Character {
        let [str, dex, con] = self.values();
        let weapon = self
            .weapons
            .get(self.weapon.selected() as usize)
            .unwrap_or(&self.weapons[0]);
        Character {
            name,
            str,
            dex,
            con,
            avatar: Some(self.avatar.get().to_owned()),
            weapon: weapon.clone(),
        }
    }

    fn show(&self) {
        let left = self.points_left().max(0);
        self.fields.imp().stats.set_description(Some(&match left {
            0 => tr!("No points are left; lower one stat to raise another"),
            _ => trn!("{n} point left", "{n} points left", left),
        }));
        if let Ok(name) = Name::new(&self.name.text()).or_else(|_| Name::new(&tr!("New Hero"))) {
            let character = self.character(name);
            let quest = &self.fields.imp().quest;
            quest.set_title(&tr!(
                "In a quest: {weapon}",
                weapon = weapon_in_quest(&character.weapon)
            ));
            quest.set_subtitle(&figures_in_quest(&character));
            let card = CreatureCard::new(&CreatureModel::new(0, &character));
            self.fields.imp().preview.set_child(Some(&card));
        }
    }
}
