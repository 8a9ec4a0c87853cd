//! The Craps page.

mod bet_list;
pub mod chip;
mod dice;
pub mod forms;
mod geometry;
pub mod lab;
mod layout;
mod odds_panel;
pub mod pictures;
mod piles;
mod player_bar;
mod print;
mod spot_input;
mod sweep;

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::bet_list::CrapsBetList;
use self::dice::CrapsDice;
use self::layout::CrapsLayout;
use self::odds_panel::CrapsOddsPanel;
use self::player_bar::CrapsPlayerBar;
use self::spot_input::find_spot;
use crate::games::craps::model::{CrapsModel, TableKind};
use crate::games::craps::rules::Spot;
use crate::ui::paint::art;
use crate::ui::widgets::{Canvas, panel_toggle};
use crate::ui::{BoundView, GameView, ModelProperty, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::CrapsView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/craps/page.ui")]
    pub struct CrapsView {
        /// What the view shows. It is set once.
        #[property(type = Option<CrapsModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<CrapsModel>,
        #[template_child]
        pub(super) phases: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) welcome_picture: TemplateChild<Canvas>,
        #[template_child]
        pub(super) classic_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) split: TemplateChild<adw::OverlaySplitView>,
        #[template_child]
        pub(super) small_dice: TemplateChild<CrapsDice>,
        #[template_child]
        pub(super) tables: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) layout: TemplateChild<CrapsLayout>,
        #[template_child]
        pub(super) bet_list: TemplateChild<CrapsBetList>,
        #[template_child]
        pub(super) controls: TemplateChild<CrapsPlayerBar>,
        #[template_child]
        pub(super) odds_panel: TemplateChild<CrapsOddsPanel>,
        #[template_child]
        pub(super) surface: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) onward: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) onward_label: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) layouts: TemplateChild<adw::MultiLayoutView>,
        #[template_child]
        pub(super) welcome: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) phone: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) low: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) low_and_wide: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) breakpoints: TemplateChild<adw::BreakpointBin>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CrapsView {
        const NAME: &str = "ParlorCrapsView";
        type Type = super::CrapsView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for CrapsView {}
    impl WidgetImpl for CrapsView {}
    impl BinImpl for CrapsView {}
}

glib::wrapper! {
    pub struct CrapsView(ObjectSubclass<imp::CrapsView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for CrapsView {
    type Model = CrapsModel;

    fn model_cell(&self) -> &OnceCell<CrapsModel> {
        &self.imp().model
    }

    fn setup(&self) {
        // A part that moves to another layout takes the new font at once, but keeps its old sizes.
        self.imp()
            .layouts
            .connect_layout_notify(ViewExt::forget_sizes);
        self.imp()
            .welcome_picture
            .paint(|cr, area, _| art::draw_tile(cr, "craps", area));
        self.watch(
            &self.model().page_state(),
            &["started"],
            |view, page_state| {
                view.imp()
                    .phases
                    .set_visible_child_name(if page_state.started() {
                        "playing"
                    } else {
                        "welcome"
                    });
            },
        );
        // A panel that slides over the table takes the focus, which would land on its log.
        self.watch(&*self.imp().split, &["show-sidebar"], |view, split| {
            if split.is_collapsed() && split.shows_sidebar() {
                view.imp().odds_panel.soon(CrapsOddsPanel::focus_advice);
            }
        });
        self.watch(self.model(), &["onward"], |view, model| {
            view.imp().onward.override_accessible_name(&model.onward())
        });
        self.watch(self.model(), &["table"], |view, _| view.arrange());
        self.watch(
            &*self.imp().breakpoints,
            &["current-breakpoint"],
            |view, _| view.arrange(),
        );
    }
}

impl CrapsView {
    pub fn new(model: &CrapsModel) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view
    }

    pub fn focus_bet(&self) {
        self.imp().controls.focus_bet();
    }

    /// Where the list has no row for the spot, the focus goes to its first row.
    pub fn focus_spot(&self, spot: Spot) {
        let tables = &*self.imp().tables;
        if let Some(widget) = find_spot(tables, &self.model().spots()[spot.index()]) {
            widget.grab_focus();
        } else if !tables.holds_focus() {
            tables.child_focus(gtk::DirectionType::TabForward);
        }
    }

    fn arrange(&self) {
        let imp = self.imp();
        let current = imp.breakpoints.current_breakpoint();
        let [is_phone, is_low, is_low_and_wide] =
            [&imp.phone, &imp.low, &imp.low_and_wide].map(|one| current.as_ref() == Some(one));
        let is_casino = self.model().table() == TableKind::Casino;
        imp.surface.set_compact_style(is_phone);
        let is_narrow = is_phone || is_low || is_low_and_wide;
        imp.controls.set_narrow(is_narrow);
        imp.onward_label.set_visible(!is_narrow);
        imp.welcome
            .set_size_class("sideways", is_low || is_low_and_wide);
        imp.tables
            .set_visible_child_name(if is_casino && (is_phone || is_low) {
                "list"
            } else {
                "layout"
            });
    }
}

impl GameView for CrapsView {
    type Model = CrapsModel;

    fn for_model(model: &CrapsModel) -> Self {
        Self::new(model)
    }

    fn next_action(&self) -> Option<gtk::Widget> {
        let imp = self.imp();
        if !self.model().page_state().started() {
            return Some(imp.classic_button.get().upcast());
        }
        if self.model().is_step_new() && self.model().is_step_only_read() {
            return Some(imp.onward.get().upcast());
        }
        if self.model().is_step_new() {
            let suggested = self.model().spots().iter().find(|spot| spot.suggested());
            let spot = suggested.and_then(|spot| find_spot(&*imp.tables, spot));
            return spot.or_else(|| Some(imp.controls.next_action()));
        }
        // A row of the list goes when its bet closes.
        let focus = self.root().and_then(|root| root.focus());
        // Someone who is betting by keyboard keeps their place on the table.
        let is_betting = self.model().table() == TableKind::Casino
            && !self.model().over()
            && imp.tables.holds_focus()
            && focus.is_some_and(|focus| focus.is_mapped());
        (!is_betting).then(|| imp.controls.next_action())
    }

    fn toolbar(&self) -> Option<gtk::Widget> {
        let button = panel_toggle(
            &self.imp().split,
            &self.model().page_state(),
            &tr!("Odds and History"),
        );
        self.model()
            .page_state()
            .bind_property("started", &button, "visible")
            .sync_create()
            .build();
        Some(button.upcast())
    }
}
