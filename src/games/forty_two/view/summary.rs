use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::chooser::select;
use super::seat_row::{Columns, SeatRow};
use crate::games::forty_two::model::FortyTwoModel;
use crate::ui::widgets::LogView;
use crate::ui::{BoundView, ModelProperty, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::FortyTwoSummary, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/forty-two/summary.ui")]
    pub struct FortyTwoSummary {
        /// What the view shows. It is set once.
        #[property(type = Option<FortyTwoModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<FortyTwoModel>,
        #[template_child]
        pub(super) players: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) header: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) total_heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) history: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) rounds: TemplateChild<LogView>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FortyTwoSummary {
        const NAME: &str = "ParlorFortyTwoSummary";
        type Type = super::FortyTwoSummary;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for FortyTwoSummary {}
    impl WidgetImpl for FortyTwoSummary {}
    impl BinImpl for FortyTwoSummary {}
}

glib::wrapper! {
    /// Every player's points, bet, total and latest result, above the history of rounds.
    pub struct FortyTwoSummary(ObjectSubclass<imp::FortyTwoSummary>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for FortyTwoSummary {
    type Model = FortyTwoModel;

    fn model_cell(&self) -> &OnceCell<FortyTwoModel> {
        &self.imp().model
    }

    fn setup(&self) {
        let (imp, model) = (self.imp(), self.model());
        imp.rounds
            .show_lines(&model.rounds(), &tr!("Rounds"), &tr!("No rounds yet"));
        imp.players.keep_usable_while_busy();
        let columns = Columns::new(&imp.total_heading);
        imp.players
            .bind_model(Some(&model.standings()), move |seat| {
                let seat = seat.downcast_ref().expect("the list holds seats");
                SeatRow::in_list_row(seat, &columns).upcast()
            });
        imp.players.connect_row_activated(glib::clone!(
            #[weak]
            model,
            move |list, row| {
                if let Some(row) = row.child().and_downcast::<SeatRow>() {
                    select(list, &model, row.model());
                }
            }
        ));
    }
}

impl FortyTwoSummary {
    pub fn set_compact(&self, is_compact: bool) {
        self.imp().history.set_visible(!is_compact);
        self.imp().header.set_visible(!is_compact);
    }
}
