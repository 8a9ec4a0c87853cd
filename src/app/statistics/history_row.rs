//! The rows of the history.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::past_game::PastGame;
use crate::app::modes;
use crate::ui::ViewExt;
use crate::ui::paint::art;
use crate::ui::widgets::{Canvas, Felt};

template! {
    /// One past game.
    pub struct HistoryRow(gtk::Box) from "/io/github/parlor_games/Parlor/ui/history-row.ui" {
        felt: Felt,
        picture: Canvas,
        title: gtk::Label,
        standing: gtk::Label,
        caption: gtk::Label,
        export: gtk::Button,
        delete: gtk::Button,
    }
}

pub fn factory() -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_setup(|_, item| {
        if let Some(item) = item.downcast_ref() {
            build(item);
        }
    });
    factory
}

fn build(item: &gtk::ListItem) {
    let row = HistoryRow::default();
    item.set_child(Some(&row));
    let fill = move |item: &gtk::ListItem| {
        let Some(game) = item.item().and_downcast::<PastGame>() else {
            return;
        };
        let imp::HistoryRow {
            felt,
            picture,
            title,
            standing,
            caption,
            export,
            delete,
        } = row.imp();
        let key = modes::get(game.digest().mode).game.key;
        // Setting it repaints the cloth, and every row is filled again when one above is deleted.
        if felt.game() != key {
            felt.set_game(key);
            picture.paint(move |cr, area, _| art::draw_tile(cr, key, area));
        }

        title.set_label(&game.title());
        standing.set_label(&game.summary().standing());
        standing.set_css_class("warning", game.summary().is_damaged);
        caption.set_label(&game.details());
        item.set_accessible_label(&format!("{} · {}", title.label(), standing.label()));
        item.set_accessible_description(&caption.label());
        delete.set_visible(game.deletable());
        for (button, action) in [(export, "history.export"), (delete, "history.delete")] {
            button.set_action_target_value(Some(&item.position().to_variant()));
            button.set_action_name(Some(action));
        }
    };
    item.connect_item_notify(fill.clone());
    item.connect_position_notify(fill);
}
