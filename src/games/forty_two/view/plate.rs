use std::cell::RefCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::chooser::select;
use crate::games::forty_two::model::{Fortune, FortyTwoModel, Seat};
use crate::ui::ViewExt;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::Plate)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/forty-two/plate.ui")]
    pub struct Plate {
        /// The player whom it stands for.
        #[property(get, set)]
        pub(super) seat: RefCell<Option<Seat>>,
        #[template_child]
        pub(super) button: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) gain: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Plate {
        const NAME: &str = "ParlorFortyTwoPlate";
        type Type = super::Plate;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            Seat::ensure_type();
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Plate {}
    impl WidgetImpl for Plate {}
    impl BinImpl for Plate {}
}

glib::wrapper! {
    /// A player's place on the felt: the total of their hand, and then what it won or lost.
    pub struct Plate(ObjectSubclass<imp::Plate>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Plate {
    /// Where room is short, a plate shows only once its player has a hand.
    pub fn new(model: &FortyTwoModel, seat: &Seat, is_compact: bool) -> Self {
        let plate: Self = glib::Object::new();
        plate.set_property("seat", seat);
        plate.watch(seat, &[], move |plate, seat| {
            let (button, gain) = (&plate.imp().button, &plate.imp().gain);
            plate.set_visible(!is_compact || seat.has_hand());
            gain.set_visible(seat.fortune() != Fortune::Open);
            show_fortune(&**button, seat.fortune());
            button.set_css_class("shown", seat.selected());
            button.set_css_class("next", seat.is_next());
            button.override_accessible_name(&seat.description());
        });
        plate.imp().button.connect_clicked(glib::clone!(
            #[weak]
            model,
            #[weak]
            seat,
            move |button| select(button, &model, &seat)
        ));
        plate
    }
}

/// Lets the style sheet color a result. Its words or its sign say the same.
pub fn show_fortune(widget: &impl IsA<gtk::Widget>, fortune: Fortune) {
    for (class, kind) in [
        ("won", Fortune::Won),
        ("drew", Fortune::Drew),
        ("lost", Fortune::Lost),
    ] {
        widget.set_css_class(class, fortune == kind);
    }
}
