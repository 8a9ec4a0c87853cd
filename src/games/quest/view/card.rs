//! The button of a hero, a road or a reward.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::paint::pictures;
use crate::games::quest::model::{CardModel, Picture};
use crate::ui::ViewExt;
use crate::ui::widgets::Canvas;

/// How much room a card has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// A small picture beside the words.
    #[default]
    Row,
    /// Like a row, but even a road's wide picture is beside the words.
    Strip,
    /// A large picture above them.
    Poster,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::Card)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/quest/card.ui")]
    pub struct Card {
        /// What the card shows.
        #[property(get, set)]
        model: RefCell<CardModel>,
        pub(super) format: Cell<Format>,
        #[template_child]
        pub(super) layout: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) picture: TemplateChild<Canvas>,
        #[template_child]
        pub(super) note: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) gifts: TemplateChild<Canvas>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Card {
        const NAME: &str = "ParlorQuestCard";
        type Type = super::Card;
        type ParentType = gtk::Button;

        fn class_init(class: &mut Self::Class) {
            CardModel::ensure_type();
            class.bind_template();
        }

        fn instance_init(card: &glib::subclass::InitializingObject<Self>) {
            card.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Card {}
    impl WidgetImpl for Card {}
    impl ButtonImpl for Card {}
}

glib::wrapper! {
    pub struct Card(ObjectSubclass<imp::Card>)
        @extends gtk::Button, gtk::Widget,
        @implements gtk::Accessible, gtk::Actionable, gtk::Buildable, gtk::ConstraintTarget;
}

impl Card {
    /// The action gets the card's place as its target.
    pub fn new(model: &CardModel, action: Option<&str>, place: u32) -> Self {
        let card: Self = glib::Object::builder().property("model", model).build();
        card.set_action_target_value(Some(&place.to_variant()));
        card.set_action_name(action);
        card.watch(model, &["picture"], |card, model| {
            let picture = model.picture();
            card.imp()
                .picture
                .paint(move |cr, within, _| pictures::draw(cr, within, &picture));
            card.lay_out();
        });
        card.watch(model, &["gifts"], |card, model| {
            let (canvas, gifts) = (&card.imp().gifts, model.gifts().0);
            card.imp().note.set_hexpand(gifts.is_empty());
            canvas.set_visible(!gifts.is_empty());
            canvas.paint(move |cr, within, _| pictures::draw_gifts(cr, within, &gifts));
        });
        card.watch(model, &["spoken", "marked", "note"], |card, model| {
            card.override_accessible_name(&model.spoken());
            card.set_css_class("marked", model.marked());
            card.imp().note.set_visible(!model.note().is_empty());
        });
        card
    }

    pub fn set_format(&self, format: Format) {
        self.imp().format.set(format);
        self.lay_out();
    }

    fn lay_out(&self) {
        let imp = self.imp();
        let (orientation, width, height) = match (imp.format.get(), self.model().picture()) {
            (Format::Poster, _) => (gtk::Orientation::Vertical, 140, 140),
            (Format::Row, Picture::Road(_)) => (gtk::Orientation::Vertical, 60, 60),
            (Format::Strip, Picture::Road(_)) => (gtk::Orientation::Horizontal, 130, 80),
            (Format::Row | Format::Strip, _) => (gtk::Orientation::Horizontal, 56, 56),
        };
        imp.layout.set_orientation(orientation);
        imp.picture.set_size_request(width, height);
    }
}
