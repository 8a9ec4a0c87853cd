use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::plate::show_fortune;
use crate::games::forty_two::model::Seat;
use crate::ui::paint::face;
use crate::ui::widgets::Canvas;
use crate::ui::{BoundView, ModelProperty, ViewExt};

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
        pub(super) face: TemplateChild<Canvas>,
        #[template_child]
        pub(super) total: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) detail: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) latest: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SeatRow {
        const NAME: &str = "ParlorFortyTwoSeatRow";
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
}

glib::wrapper! {
    /// A player in the summary.
    pub struct SeatRow(ObjectSubclass<imp::SeatRow>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for SeatRow {
    type Model = Seat;

    fn model_cell(&self) -> &OnceCell<Seat> {
        &self.imp().model
    }

    fn setup(&self) {
        self.imp()
            .face
            .watch(self.model(), &["is-computer", "detail"], |canvas, seat| {
                if let Some(computer) = seat.player().filter(|player| !player.is_person()) {
                    let level = computer.computer.map_or(0, |level| level as u32);
                    canvas.paint_variant(level, move |cr, area, _| face::draw(cr, area, &computer));
                }
            });
        self.watch(self.model(), &["fortune"], |row, seat| {
            show_fortune(row, seat.fortune())
        });
    }
}

/// Keeps the totals below their heading, and gives the small print of all rows the same widths,
/// so that they all wrap or none does.
pub struct Columns([gtk::SizeGroup; 3]);

impl Columns {
    pub fn new(total_heading: &gtk::Label) -> Self {
        let groups = [gtk::SizeGroupMode::Horizontal; 3].map(gtk::SizeGroup::new);
        groups[0].add_widget(total_heading);
        Self(groups)
    }
}

impl SeatRow {
    pub fn in_list_row(
        seat: &Seat,
        Columns([totals, details, results]): &Columns,
    ) -> gtk::ListBoxRow {
        let view: Self = glib::Object::new();
        view.set_property("model", seat);
        totals.add_widget(&*view.imp().total);
        details.add_widget(&*view.imp().detail);
        results.add_widget(&*view.imp().latest);
        let row = gtk::ListBoxRow::builder()
            .child(&view)
            .focus_on_click(false)
            .build();
        row.watch(
            seat,
            &["selected", "is-next", "description"],
            |row, seat| {
                row.set_css_class("next", seat.is_next());
                row.set_css_class("shown", seat.selected());
                row.set_accessible_name(&seat.description());
            },
        );
        row
    }
}
