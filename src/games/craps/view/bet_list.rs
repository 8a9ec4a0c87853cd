use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::{layout, piles};
use crate::games::craps::model::{CrapsModel, SpotModel};
use crate::games::craps::rules::Bet;
use crate::ui::ViewExt;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::CrapsBetList, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/craps/bet-list.ui")]
    pub struct CrapsBetList {
        /// What the view shows. It is set once.
        #[property(type = Option<CrapsModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<CrapsModel>,
        #[template_child]
        pub(super) lines: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) numbers: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) one_roll: TemplateChild<gtk::ListBox>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CrapsBetList {
        const NAME: &str = "ParlorCrapsBetList";
        type Type = super::CrapsBetList;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for CrapsBetList {}
    impl WidgetImpl for CrapsBetList {}
    impl BinImpl for CrapsBetList {}

    impl CrapsBetList {
        fn model(&self) -> Option<CrapsModel> {
            self.model.get().cloned()
        }

        fn set_model(&self, model: Option<CrapsModel>) {
            if model.is_some_and(|model| self.model.set(model).is_ok()) {
                self.obj().setup();
            }
        }
    }
}

glib::wrapper! {
    /// The Casino table's bets as a list, for a phone.
    pub struct CrapsBetList(ObjectSubclass<imp::CrapsBetList>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl CrapsBetList {
    pub fn model(&self) -> &CrapsModel {
        self.imp()
            .model
            .get()
            .expect("the model is bound before the view is used")
    }

    fn setup(&self) {
        // Most windows are never this narrow, so the rows wait until they are needed.
        self.connect_map(|view| {
            if view.imp().lines.first_child().is_none() {
                view.model()
                    .spots()
                    .iter()
                    .for_each(|spot| view.list_for(spot).append(&row(spot)));
            }
        });
    }

    fn list_for(&self, spot: &SpotModel) -> &gtk::ListBox {
        let spot = spot.spot();
        match spot.flat().unwrap_or(spot).bet() {
            Bet::Pass | Bet::DontPass | Bet::Come | Bet::DontCome => &self.imp().lines,
            bet if bet.stays_up_after_a_win() => &self.imp().numbers,
            _ => &self.imp().one_roll,
        }
    }
}

fn row(spot: &SpotModel) -> adw::ActionRow {
    let row = adw::ActionRow::builder()
        .use_markup(false)
        .activatable(true)
        .build();
    row.set_title(&spot.name());
    row.set_subtitle(&spot.summary());
    layout::make_spot(&row, spot);
    let button = |icon, action, label: String| {
        let button = gtk::Button::builder()
            .icon_name(icon)
            .tooltip_text(label)
            .valign(gtk::Align::Center);
        let button = button
            .focus_on_click(false)
            .css_classes(["flat", "circular"])
            .build();
        button.set_action_target_value(Some(&spot.key().to_variant()));
        button.set_action_name(Some(action));
        button
    };
    let take_down = button(
        "list-remove-symbolic",
        "game.take-down",
        tr!("Take Down {spot}", spot = spot.name()),
    );
    spot.bind_property("removable", &take_down, "visible")
        .sync_create()
        .build();
    let pile = piles::pile_of(spot);
    pile.set_size_request(46, 46);
    row.add_suffix(&take_down);
    row.add_suffix(&pile);
    row.add_suffix(&button(
        "help-about-symbolic",
        "game.explain",
        tr!("Explain {spot}", spot = spot.name()),
    ));
    row.watch(spot, &["label", "present", "open"], |row, spot| {
        let is_closed = !spot.open() && spot.stake() == 0;
        row.override_accessible_name(&spot.label());
        row.set_visible(spot.present() && !(is_closed && spot.spot().flat().is_some()));
        row.set_css_class("closed", is_closed);
    });
    row
}
