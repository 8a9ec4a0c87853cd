use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::games::forty_two::model::Seat;
use crate::ui::{Tone, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::SeatRow, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/forty-two/seat-row.ui")]
    pub struct SeatRow {
        /// What the view shows. It is set once.
        #[property(type = Option<Seat>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<Seat>,
        #[template_child]
        pub(super) bet: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) latest: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SeatRow {
        const NAME: &str = "ParlorSeatRow";
        type Type = super::SeatRow;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for SeatRow {}
    impl WidgetImpl for SeatRow {}
    impl BinImpl for SeatRow {}

    impl SeatRow {
        fn model(&self) -> Option<Seat> {
            self.model.get().cloned()
        }

        fn set_model(&self, model: Option<Seat>) {
            if model.is_some_and(|model| self.model.set(model).is_ok()) {
                self.obj().setup();
            }
        }
    }
}

glib::wrapper! {
    /// A player in the summary.
    pub struct SeatRow(ObjectSubclass<imp::SeatRow>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl SeatRow {
    pub fn new(model: &Seat) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view
    }

    pub fn model(&self) -> &Seat {
        self.imp()
            .model
            .get()
            .expect("the model is bound before the view is used")
    }

    pub fn in_list_row(seat: &Seat) -> gtk::ListBoxRow {
        let row = gtk::ListBoxRow::builder()
            .child(&Self::new(seat))
            .focus_on_click(false)
            .build();
        row.watch(seat, &[], |row, seat| {
            row.set_css_class("shown", seat.selected());
            let name = tr!(
                // Translators: {latest} is like "WIN +100", or empty.
                "{name}, points {points}, bet {bet}. {latest}",
                name = seat.name(),
                points = seat.points(),
                bet = seat.bet(),
                latest = seat.latest()
            );
            row.set_accessible_name(&name);
        });
        row
    }

    fn setup(&self) {
        self.watch(self.model(), &["bet", "latest"], |row, seat| {
            let (bet, latest) = (&row.imp().bet, &row.imp().latest);
            bet.set_label(&tr!("Bet {amount}", amount = seat.bet()));
            latest.set_css_class("success", seat.tone() == Tone::Good);
            latest.set_css_class("error", seat.tone() == Tone::Bad);
        });
    }
}
