use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::paint;
use super::paint::token::{self, Look};
use super::parts;
use crate::games::skirmish::model::{CampModel, CreatureModel};
use crate::ui::widgets::Canvas;
use crate::ui::{BoundView, ModelProperty, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::CampView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/skirmish/camp.ui")]
    pub struct CampView {
        /// What the view shows. It is set once.
        #[property(type = Option<CampModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<CampModel>,
        #[template_child]
        pub(super) breakpoints: TemplateChild<adw::BreakpointBin>,
        #[template_child]
        pub(super) layouts: TemplateChild<adw::MultiLayoutView>,
        #[template_child]
        pub(super) scene: TemplateChild<Canvas>,
        #[template_child]
        pub(super) first_pair: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) second_pair: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) start: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) quick_fight: TemplateChild<gtk::Button>,
        pub(super) slots: std::cell::RefCell<Vec<gtk::Button>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CampView {
        const NAME: &str = "ParlorCampView";
        type Type = super::CampView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for CampView {}
    impl WidgetImpl for CampView {}
    impl BinImpl for CampView {}
}

glib::wrapper! {
    /// The party around its fire, and what can be done between fights.
    pub struct CampView(ObjectSubclass<imp::CampView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for CampView {
    type Model = CampModel;

    fn model_cell(&self) -> &OnceCell<CampModel> {
        &self.imp().model
    }

    fn setup(&self) {
        let imp = self.imp();
        self.watch(&*imp.breakpoints, &["current-breakpoint"], |view, bin| {
            view.set_compact_style(bin.current_breakpoint().is_some());
        });
        imp.layouts.connect_layout_notify(ViewExt::forget_sizes);
        imp.scene.paint(|cr, area, _| paint::camp::draw(cr, area));
        for (slot, pair) in (0_u32..).zip([
            &imp.first_pair,
            &imp.first_pair,
            &imp.second_pair,
            &imp.second_pair,
        ]) {
            let button = gtk::Button::builder()
                .action_name("game.slot")
                .action_target(&slot.to_variant())
                .hexpand(true)
                .build();
            pair.append(&button);
            imp.slots.borrow_mut().push(button);
        }
        self.model()
            .connect_reseated(self, |view| view.show_party());
        self.show_party();
    }
}

impl CampView {
    pub fn next_action(&self) -> gtk::Button {
        if self.model().has_party() {
            self.imp().start.get()
        } else {
            self.imp().quick_fight.get()
        }
    }

    fn show_party(&self) {
        let imp = self.imp();
        for (number, (button, hero)) in
            (1_u8..).zip(imp.slots.borrow().iter().zip(self.model().slots()))
        {
            button.set_css_classes(&["slot"]);
            match hero {
                Some(hero) => show_hero(button, number, &hero),
                None => show_vacancy(button, number),
            }
        }
        for button in [&imp.start, &imp.quick_fight] {
            button.set_css_class("suggested-action", **button == self.next_action());
        }
    }
}

fn show_hero(button: &gtk::Button, number: u8, hero: &CreatureModel) {
    let lines = [
        (hero.subtitle(), "weapon"),
        (hero.defense(), "figures"),
        (hero.offense(), "more"),
    ];
    button.set_child(Some(&parts::portrait_card(
        &parts::token(hero, Look::portrait),
        &hero.name(),
        &lines,
    )));
    button.set_accessible_name(&tr!(
        "Party slot {number}: {name}",
        number = number,
        name = hero.name()
    ));
    button.set_accessible_description(&hero.figures());
}

fn show_vacancy(button: &gtk::Button, number: u8) {
    let picture = Canvas::decoration();
    picture.paint(token::draw_vacancy);
    let portrait_card = parts::portrait_card(&picture, &tr!("Add a Hero"), &[]);
    portrait_card.set_valign(gtk::Align::Center);
    button.set_child(Some(&portrait_card));
    button.add_css_class("vacant");
    button.set_accessible_name(&tr!("Party slot {number}: empty", number = number));
    button.set_accessible_description(&tr!("Add a Hero"));
}
