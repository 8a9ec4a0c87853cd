//! The page of the strategy lab.

mod card;
mod charts;
pub mod pictures;

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::card::LabCard;
use crate::games::craps::model::lab::{LabModel, SystemModel};
use crate::ui::header::set_menu;
use crate::ui::widgets::{allow_wide_children, panel_toggle};
use crate::ui::{BoundView, GameView, ModelProperty, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::LabView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/craps/lab.ui")]
    pub struct LabView {
        /// What the view shows. It is set once.
        #[property(type = Option<LabModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<LabModel>,
        #[template_child]
        pub(super) breakpoints: TemplateChild<adw::BreakpointBin>,
        #[template_child]
        pub(super) low: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) settings: TemplateChild<adw::WrapBox>,
        #[template_child]
        pub(super) split: TemplateChild<adw::OverlaySplitView>,
        #[template_child]
        pub(super) systems: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) results: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) setting: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LabView {
        const NAME: &str = "ParlorLabView";
        type Type = super::LabView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for LabView {}
    impl WidgetImpl for LabView {}
    impl BinImpl for LabView {}
}

glib::wrapper! {
    /// The systems in a side panel, and a card of results for each chosen one.
    pub struct LabView(ObjectSubclass<imp::LabView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for LabView {
    type Model = LabModel;

    fn model_cell(&self) -> &OnceCell<LabModel> {
        &self.imp().model
    }

    fn setup(&self) {
        allow_wide_children(&self.imp().settings);
        let (imp, model) = (self.imp(), self.model());
        self.watch(&*imp.breakpoints, &["current-breakpoint"], |view, bin| {
            let imp = view.imp();
            imp.results
                .set_size_class("sideways", bin.current_breakpoint() == Some(imp.low.get()));
        });
        imp.systems.bind_model(Some(model.systems()), |system| {
            system_row(system.downcast_ref().expect("the list holds systems")).upcast()
        });
        // Cancel goes at the end of a run, and the cards at the start of one.
        self.watch(model, &["running"], |view, _| {
            view.soon(Self::recover_focus)
        });
        imp.results.bind_model(Some(model.results()), |result| {
            let card = LabCard::new(result.downcast_ref().expect("the list holds results"));
            gtk::ListBoxRow::builder()
                .child(&card)
                .activatable(false)
                .focusable(false)
                .build()
                .upcast()
        });
    }
}

impl LabView {
    pub fn new(model: &LabModel) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view
    }

    fn recover_focus(&self) {
        let focus = self.root().and_then(|root| root.focus());
        if focus.is_none_or(|focus| !focus.is_mapped()) {
            self.model().page_state().hand_back();
        }
    }
}

fn system_row(system: &SystemModel) -> adw::ActionRow {
    let key = system.key().to_variant();
    let row = adw::ActionRow::builder()
        .use_markup(false)
        .activatable(true)
        .action_name("game.choose")
        .action_target(&key)
        .build();
    row.set_title(&system.name());
    row.set_subtitle(&system.summary());
    // The row takes the click, so that the mark follows the model alone.
    let mark = gtk::CheckButton::builder()
        .can_target(false)
        .can_focus(false)
        .valign(gtk::Align::Center)
        .build();
    mark.set_accessible_name(&system.name());
    system
        .bind_property("chosen", &mark, "active")
        .sync_create()
        .build();
    row.watch(system, &["chosen"], |row, system| {
        row.override_accessible_name(&match system.chosen() {
            true => tr!("{system}, chosen", system = system.name()),
            false => system.name(),
        })
    });
    row.add_prefix(&mark);

    let menu = gio::Menu::new();
    let change = if system.own() {
        tr!("_Edit…")
    } else {
        tr!("_Edit a Copy…")
    };
    let items = [
        (change, "game.edit"),
        (tr!("_Follow at the Table…"), "game.follow"),
        (tr!("E_xport…"), "game.export"),
    ];
    for (label, action) in items
        .into_iter()
        .chain(system.own().then(|| (tr!("_Delete"), "game.delete")))
    {
        let item = gio::MenuItem::new(Some(&label), None);
        item.set_action_and_target_value(Some(action), Some(&key));
        menu.append_item(&item);
    }
    let more = gtk::MenuButton::builder()
        .icon_name("view-more-symbolic")
        .tooltip_text(tr!("More for {system}", system = system.name()))
        .valign(gtk::Align::Center)
        .css_classes(["flat"])
        .build();
    set_menu(&more, &menu);
    row.add_suffix(&more);
    row
}

impl GameView for LabView {
    type Model = LabModel;

    fn for_model(model: &LabModel) -> Self {
        Self::new(model)
    }

    fn next_action(&self) -> Option<gtk::Widget> {
        let focus = self.root().and_then(|root| root.focus());
        let is_in_place = self.holds_focus() && focus.is_some_and(|focus| focus.is_mapped());
        (!is_in_place).then(|| self.imp().setting.get().upcast())
    }

    fn toolbar(&self) -> Option<gtk::Widget> {
        Some(
            panel_toggle(
                &self.imp().split,
                &self.model().page_state(),
                &tr!("Systems"),
            )
            .upcast(),
        )
    }
}
