use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::chip;
use crate::games::craps::model::{CrapsModel, Phase};
use crate::games::craps::rules::names::group_name;
use crate::games::craps::rules::{Group, House};
use crate::i18n::numbers;
use crate::ui::header::set_menu;
use crate::ui::widgets::Canvas;
use crate::ui::{BoundView, ModelProperty, ViewExt, menu_item};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::CrapsPlayerBar, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/craps/player-bar.ui")]
    pub struct CrapsPlayerBar {
        /// What the view shows. It is set once.
        #[property(type = Option<CrapsModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<CrapsModel>,
        #[template_child]
        pub(super) bet: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) rack: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) again: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) roll: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) casino_roll: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) start: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) calls: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) calls_label: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CrapsPlayerBar {
        const NAME: &str = "ParlorCrapsPlayerBar";
        type Type = super::CrapsPlayerBar;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for CrapsPlayerBar {}
    impl WidgetImpl for CrapsPlayerBar {}
    impl BinImpl for CrapsPlayerBar {}
}

glib::wrapper! {
    /// The player's side of the table: the bet or the chips, and the next action.
    pub struct CrapsPlayerBar(ObjectSubclass<imp::CrapsPlayerBar>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for CrapsPlayerBar {
    type Model = CrapsModel;

    fn model_cell(&self) -> &OnceCell<CrapsModel> {
        &self.imp().model
    }

    fn setup(&self) {
        let imp = self.imp();
        for value in chip::values() {
            imp.rack.append(&self.chip_button(value));
        }
        imp.calls.set_create_popup_func(glib::clone!(
            #[weak(rename_to = model)]
            self.model(),
            move |button| set_menu(button, &calls_menu(&model))
        ));
        imp.bet
            .connect_activate(|bet| bet.run_action("game.place-bet", None));
        self.model()
            .bind_property("bet-text", &*imp.bet, "text")
            .bidirectional()
            .build();
        // Also when the round changes, so that a new one starts from a valid amount.
        self.watch(self.model(), &["offer", "can-bet"], |view, model| {
            view.imp().bet.set_text(&numbers::whole(model.offer()))
        });
        self.watch(self.model(), &["decided"], |view, model| {
            view.imp()
                .again
                .set_css_class("suggested-action", model.decided());
            view.imp()
                .roll
                .set_css_class("suggested-action", !model.decided());
        });
    }
}

impl CrapsPlayerBar {
    pub fn focus_bet(&self) {
        self.imp().bet.grab_focus();
    }

    /// Without room for its name, the menu of calls is an arrow.
    pub fn set_narrow(&self, is_narrow: bool) {
        self.imp().calls_label.set_visible(!is_narrow);
    }

    pub fn next_action(&self) -> gtk::Widget {
        let imp = self.imp();
        match self.model().phase() {
            Phase::Ended => &imp.start,
            Phase::Casino => &imp.casino_roll,
            Phase::Classic if self.model().decided() => &imp.again,
            Phase::Classic => &imp.roll,
        }
        .get()
        .upcast()
    }

    fn chip_button(&self, value: u64) -> gtk::Button {
        let canvas = Canvas::decoration();

        canvas.paint(move |cr, area, _| chip::draw_pile(cr, area, value));
        let button = canvas.in_button();
        button.add_css_class("chip");
        button.set_focus_on_click(false);
        button.set_action_target_value(Some(&value.to_variant()));
        button.set_action_name(Some("game.choose-chip"));
        button.watch(self.model(), &["chip"], move |button, model| {
            button.set_css_class("chosen", model.chip() == value);
            button.set_accessible_name(&match model.chip() == value {
                true => tr!("Chip worth {value}, chosen", value = value),
                false => tr!("Chip worth {value}", value = value),
            });
        });
        button
    }
}

/// It is made afresh for each use, since its amounts depend on the table and the chip.
fn calls_menu(model: &CrapsModel) -> gio::Menu {
    let group = |group, action, keys| {
        // Translators: what a player tells the dealer, as in "66 Inside".
        let label = tr!(
            // Translators: what a craps player tells the dealer, as in "66 Inside".
            "{amount} {numbers}",
            amount = model.group_price(group),
            numbers = group_name(group)
        );
        menu_item(&label, action, keys)
    };
    let bets = vec![
        group(Group::Inside, "game.inside", "i"),
        group(Group::Outside, "game.outside", "u"),
        group(Group::Across, "game.across", "a"),
    ];
    let calls = vec![
        menu_item(&tr!("All Bets Off"), "game.all-off", "<Shift>o"),
        menu_item(&tr!("All Bets Working"), "game.all-working", "<Shift>w"),
    ];
    let mut options = vec![menu_item(
        &tr!("Keep Winning Line Bets Up"),
        "game.keep-line",
        "k",
    )];
    if model.house() == House::LEARNERS {
        options.push(menu_item(
            &tr!("Hop and Long Shots"),
            "game.extra-bets",
            "m",
        ));
    }
    let menu = gio::Menu::new();
    for items in [bets, calls, options] {
        let section = gio::Menu::new();
        items.iter().for_each(|item| section.append_item(item));
        menu.append_section(None, &section);
    }
    menu
}
