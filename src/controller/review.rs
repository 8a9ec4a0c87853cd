//! Stepping through a past game, on a table of its own that has no actions.

use adw::prelude::*;

use super::Controls;
use super::presenter::Presenter;
use crate::model::{Mirror, Stage};
use crate::rules::Game;
use crate::store::{AnyRecord, Record};
use crate::view::GameView;
use crate::view::pages::ReviewView;
use crate::words;

pub fn page<C: Controls>(record: Record<C::Game>) -> adw::NavigationPage {
    let title = words::title(C::Game::ID);
    let stage = Stage::new(false);
    let model = C::Model::new(&stage);
    let review = ReviewView::new(&stage);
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

    let presenter = Presenter::new(&model, &stage);
    let show = move |position: &gtk::Adjustment| {
        let count = position.value().round() as usize;
        presenter.show(Some(&record.truncated(count)));
        steps[0].set_enabled(count > 0);
        steps[1].set_enabled(count < record.moves().len());
    };
    show(position);
    position.connect_value_changed(show);
    let page = adw::NavigationPage::with_tag(&review, &title, "review");
    page.connect_shown(|page| {
        _ = page
            .child()
            .and_downcast::<ReviewView>()
            .inspect(ReviewView::focus_slider)
    });
    page
}
