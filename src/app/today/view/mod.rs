mod card;

use std::cell::{Cell, OnceCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::card::ChallengeCard;
use super::calendar;
use super::date::Date;
use super::model::{Challenge, Days, TodayModel};
use crate::ui::{BoundView, ModelProperty, ViewExt, header};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::TodayView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/today.ui")]
    pub struct TodayView {
        /// What the view shows. It is set once.
        #[property(type = Option<TodayModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<TodayModel>,
        #[template_child]
        pub(super) breakpoints: TemplateChild<adw::BreakpointBin>,
        #[template_child]
        pub(super) narrow: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) low: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) roomy: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) header: TemplateChild<adw::HeaderBar>,
        #[template_child]
        pub(super) primary_menu: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) cards: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) longest: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) month_name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) earlier: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) later: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) days: TemplateChild<gtk::Grid>,
        /// The day that takes the calendar's focus. Its month is on show.
        pub(super) cursor: Cell<Option<Date>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TodayView {
        const NAME: &str = "ParlorTodayView";
        type Type = super::TodayView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for TodayView {}
    impl WidgetImpl for TodayView {}
    impl BinImpl for TodayView {}
}

glib::wrapper! {
    /// The chosen day's games, and a calendar of the days played.
    pub struct TodayView(ObjectSubclass<imp::TodayView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for TodayView {
    type Model = TodayModel;

    fn model_cell(&self) -> &OnceCell<TodayModel> {
        &self.imp().model
    }

    fn setup(&self) {
        let imp = self.imp();
        header::slim_down_at(&imp.header, &imp.narrow);
        for challenge in self.model().challenges().iter::<Challenge>().flatten() {
            imp.cards.append(&ChallengeCard::new(&challenge));
        }
        self.watch(&*imp.breakpoints, &["current-breakpoint"], |view, bin| {
            let (imp, applies) = (view.imp(), |breakpoint: &adw::Breakpoint| {
                bin.current_breakpoint().as_ref() == Some(breakpoint)
            });
            view.set_compact_style(applies(&imp.narrow) || applies(&imp.low));
            view.set_size_class("roomy", applies(&imp.roomy));
            view.set_size_class(
                "wide",
                bin.current_breakpoint().is_none() || applies(&imp.roomy),
            );
        });
        imp.longest
            .watch(self.model(), &["longest"], |label, model| {
                label.set_visible(!model.longest().is_empty())
            });
        for (button, months) in [(&imp.earlier, -1), (&imp.later, 1)] {
            button.connect_clicked(glib::clone!(
                #[weak(rename_to = view)]
                self,
                move |_| {
                    view.move_cursor(|cursor| Some(cursor.plus_months(months)));
                }
            ));
        }
        let keys = gtk::EventControllerKey::new();
        keys.connect_key_pressed(glib::clone!(
            #[weak(rename_to = view)]
            self,
            #[upgrade_or]
            glib::Propagation::Proceed,
            move |_, key, _, _| {
                view.move_cursor(|cursor| calendar::step(cursor, key, view.direction()))
                    .into()
            }
        ));
        imp.days.add_controller(keys);
        self.model().connect_changed(self, |view| {
            if let Some(days) = view.model().days() {
                view.show_calendar(days.chosen, &days);
            }
        });
        self.on_standing_keys(|view| view.model().full_standing());
    }
}

impl TodayView {
    pub fn new(model: &TodayModel) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view
    }

    pub fn set_menu(&self, primary: &gio::Menu) {
        header::set_menu(&self.imp().primary_menu, primary);
    }

    pub fn focus_next_game(&self) {
        let cards: Vec<ChallengeCard> = self
            .imp()
            .cards
            .child_widgets()
            .into_iter()
            .filter_map(|card| card.downcast().ok())
            .collect();
        if let Some(card) = cards
            .iter()
            .find(|card| !card.model().finished())
            .or(cards.first())
        {
            card.take_focus();
        }
    }

    /// Tells whether `step` gave a day to go to. The cursor stops at the present day.
    fn move_cursor(&self, step: impl Fn(Date) -> Option<Date>) -> bool {
        let (cursor, days) = (self.imp().cursor.get(), self.model().days());
        let Some((next, days)) = cursor.and_then(step).zip(days) else {
            return false;
        };
        if cursor != Some(next.min(days.today)) {
            self.show_calendar(next.min(days.today), &days);
        }
        true
    }

    fn show_calendar(&self, cursor: Date, days: &Days) {
        let imp = self.imp();
        imp.cursor.set(Some(cursor));
        imp.month_name.set_label(&cursor.month_in_words());
        imp.later
            .set_sensitive(cursor.first_of_month() < days.today.first_of_month());
        calendar::fill(&imp.days, cursor, days);
    }
}
