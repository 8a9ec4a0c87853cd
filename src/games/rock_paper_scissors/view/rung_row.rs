use std::cell::RefCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::hands;
use crate::games::rock_paper_scissors::model::Rung;
use crate::games::rock_paper_scissors::rules::Gesture;
use crate::ui::ViewExt;
use crate::ui::paint::art;
use crate::ui::widgets::Canvas;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::RungRow)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/rock-paper-scissors/rung.ui")]
    pub struct RungRow {
        /// The rival whom it stands for.
        #[property(get, set)]
        pub(super) rung: RefCell<Option<Rung>>,
        #[template_child]
        pub(super) hand: TemplateChild<Canvas>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RungRow {
        const NAME: &str = "ParlorRungRow";
        type Type = super::RungRow;
        type ParentType = adw::ActionRow;

        fn class_init(class: &mut Self::Class) {
            Rung::ensure_type();
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for RungRow {}
    impl WidgetImpl for RungRow {}
    impl ListBoxRowImpl for RungRow {}
    impl PreferencesRowImpl for RungRow {}
    impl ActionRowImpl for RungRow {}
}

glib::wrapper! {
    /// A row of the ladder. Activating it challenges the rival.
    pub struct RungRow(ObjectSubclass<imp::RungRow>)
        @extends adw::ActionRow, adw::PreferencesRow, gtk::ListBoxRow, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Actionable;
}

impl RungRow {
    pub fn new(rung: &Rung) -> Self {
        let row: Self = glib::Object::new();
        row.set_rung(rung);
        row.set_action_target_value(Some(&(rung.rival() as u32).to_variant()));
        row.set_action_name(Some("game.challenge"));
        let picture = hands::art_of(Some(rung.rival()), Gesture::Scissors);
        row.imp()
            .hand
            .paint(move |cr, area, _| art::draw(cr, &picture, area));
        row.watch(rung, &["is-locked", "is-present"], |row, rung| {
            row.set_css_class("locked", rung.is_locked());
            row.set_css_class("present", rung.is_present());
        });
        row
    }
}
