//! Stepping through a past game, on a table of its own that has no actions.

mod view;

use adw::prelude::*;

use super::presenter::Presenter;
use super::{Controls, GameModel, GameView, Heading, PageState};
use crate::engine::{Position, Record};
use view::ReviewView;

pub fn page<C: Controls>(record: Record<C::Game>, heading: &Heading) -> adw::NavigationPage {
    let title = heading.full_title();
    let page_state = PageState::new(false);
    let model = C::Model::new(&page_state);
    let review = ReviewView::new(&page_state);
    review.fill(&title, record.seed(), &C::View::for_model(&model));

    let position = review.position();
    position.set_upper(record.moves().len() as f64);
    let group = gio::SimpleActionGroup::new();
    let steps = [("back", -1.0), ("forward", 1.0)].map(|(name, step)| {
        let action = gio::SimpleAction::new(name, None);
        action.connect_activate(glib::clone!(
            #[weak]
            position,
            move |_, _| position.set_value(position.value().round() + step)
        ));
        group.add_action(&action);
        action
    });
    review.insert_action_group("review", Some(&group));

    let presenter = Presenter::new(&model, &page_state);
    // The model reads the whole record once, so that any step after that is quick.
    presenter.show(Some(&Position::newly_opened(&record)));
    let show = move |position: &gtk::Adjustment| {
        let count = position.value().round() as usize;
        presenter.show(Some(&Position::within(&record, count)));
        steps[0].set_enabled(count > 0);
        steps[1].set_enabled(count < record.moves().len());
    };
    show(position);
    position.connect_value_changed(show);
    let page = adw::NavigationPage::with_tag(&review, &title, "review");
    page.connect_shown(|page| {
        if let Some(review) = page.child().and_downcast::<ReviewView>() {
            review.focus_slider();
        }
    });
    page
}
