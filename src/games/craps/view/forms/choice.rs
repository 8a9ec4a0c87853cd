use adw::prelude::*;

use crate::ui::dialogs::Form;

/// A row with a list of values to choose from.
pub struct Choice<T> {
    row: adw::ComboRow,
    values: Vec<T>,
}

impl<T: Clone + PartialEq> Choice<T> {
    /// A value from a file that the list lacks is added to it, so that editing loses nothing.
    pub fn new(
        row: &adw::ComboRow,
        values: impl IntoIterator<Item = T>,
        chosen: T,
        label: fn(T) -> String,
    ) -> Self {
        let mut values: Vec<_> = values.into_iter().collect();
        let place = values.iter().take_while(|value| **value != chosen).count();
        if place == values.len() {
            values.push(chosen);
        }
        Form::offer(row, values.iter().cloned().map(label), place);
        Self {
            row: row.clone(),
            values,
        }
    }

    pub fn get(&self) -> T {
        self.values[self.row.selected() as usize].clone()
    }

    pub fn set(&self, chosen: &T) {
        if let Some(place) = self.values.iter().position(|value| value == chosen) {
            self.row.set_selected(place as u32);
        }
    }
}
