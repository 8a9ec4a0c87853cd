//! Choosing whose hand is on show.

use adw::prelude::*;

use crate::games::forty_two::model::{FortyTwoModel, Seat};
use crate::ui::ViewExt;

/// Shows a seat's hand. A past game's table has no actions, yet can be looked through all the same.
pub fn select(widget: &impl IsA<gtk::Widget>, model: &FortyTwoModel, seat: &Seat) {
    if let Some(place) = model.seats().find(seat)
        && widget
            .activate_action("game.select", Some(&place.to_variant()))
            .is_err()
    {
        model.select(seat.holder().clone());
    }
}

/// The drop-down in the header bar. Its choices go to the actions of `page`.
pub fn hand_chooser(page: &impl IsA<gtk::Widget>, model: &FortyTwoModel) -> gtk::DropDown {
    let chooser = gtk::DropDown::new(Some(model.seats()), Some(Seat::this_expression("name")));
    chooser.set_factory(Some(&name_factory(1, 14)));
    chooser.set_list_factory(Some(&name_factory(22, 28)));
    chooser.set_tooltip_text(Some(&tr!("Whose Hand to Show")));
    chooser.set_accessible_name(&tr!("Whose Hand to Show"));
    chooser.set_focus_on_click(false);
    chooser.set_selected(model.selected());
    model.connect_hand_changed(
        &chooser,
        glib::clone!(
            #[weak]
            model,
            move |chooser, _| chooser.set_selected(model.selected())
        ),
    );
    let page: &gtk::Widget = page.as_ref();
    chooser.connect_selected_item_notify(glib::clone!(
        #[weak]
        page,
        #[weak]
        model,
        move |chooser| {
            if let Some(seat) = chooser.selected_item().and_downcast::<Seat>()
                && *seat.holder() != model.holder()
                && !model.is_seating()
            {
                select(&page, &model, &seat);
            }
        }
    ));
    chooser
}

/// Takes widths in characters. Long names are shortened, so that they never widen the window.
fn name_factory(least_width: i32, most_width: i32) -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_setup(move |_, item| {
        let Some(item) = item.downcast_ref::<gtk::ListItem>() else {
            return;
        };
        let label = gtk::Label::builder()
            .xalign(0.0)
            .width_chars(least_width)
            .max_width_chars(most_width)
            .ellipsize(gtk::pango::EllipsizeMode::End)
            .build();
        item.property_expression("item")
            .chain_property::<Seat>("name")
            .bind(&label, "label", gtk::Widget::NONE);
        item.set_child(Some(&label));
    });
    factory
}
