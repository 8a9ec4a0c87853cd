//! Digits from the keypad, and from keyboards such as AZERTY whose top row needs Shift for them.

use adw::prelude::*;
use gtk::gdk::{Key, ModifierType};

use super::ViewExt;

/// Offers each such key press to `activate`, as the accelerator that it stands for ("<Control>1").
pub fn forward(window: &impl IsA<gtk::Widget>, activate: impl Fn(&str) -> bool + 'static) {
    let keys = gtk::EventControllerKey::new();
    keys.connect_key_pressed(move |keys, key, code, modifiers| {
        let modifiers = modifiers & gtk::accelerator_get_default_mod_mask();
        let Some(window) = keys.widget().filter(|window| {
            modifiers == ModifierType::CONTROL_MASK
                || modifiers.is_empty() && !window.is_user_typing()
        }) else {
            return glib::Propagation::Proceed;
        };
        other_digit(&window, key, code)
            .is_some_and(|digit| activate(&gtk::accelerator_name(digit, modifiers)))
            .into()
    });
    window.add_controller(keys);
}

/// The digit that a key press types, or stands for on this keyboard.
pub fn digit(widget: &gtk::Widget, key: Key, code: u32) -> Option<u32> {
    let key = other_digit(widget, key, code).unwrap_or(key);
    key.to_unicode()?.to_digit(10)
}

fn other_digit(widget: &gtk::Widget, key: Key, code: u32) -> Option<Key> {
    let on_same_key = widget.display().map_keycode(code).unwrap_or_default();
    digit_for(key, on_same_key.into_iter().map(|(_, key)| key))
}

/// The plain digit that a key stands for, unless it is that digit already.
fn digit_for(key: Key, on_same_key: impl IntoIterator<Item = Key>) -> Option<Key> {
    let is_digit = |key: &Key| (Key::_0..=Key::_9).contains(key);
    if (Key::KP_0..=Key::KP_9).contains(&key) {
        return Key::from_name(key.to_unicode()?.to_string());
    }
    on_same_key
        .into_iter()
        .find(is_digit)
        .filter(|_| !is_digit(&key))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_top_row_of_azerty_gives_its_digits_and_nothing_else_changes() {
        assert_eq!(
            digit_for(Key::eacute, [Key::eacute, Key::_2, Key::asciitilde]),
            Some(Key::_2)
        );
        assert_eq!(digit_for(Key::_2, [Key::_2, Key::at]), None);
        assert_eq!(digit_for(Key::KP_Down, [Key::KP_Down, Key::KP_2]), None);
    }
}
