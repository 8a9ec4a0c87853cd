use std::cell::{Cell, OnceCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::course::Course;
use crate::ui::widgets::{Canvas, Title};
use crate::ui::{BoundView, GameView, ModelProperty, PageState, ViewExt, header};

/// On a narrow screen, the tables of the games that have a coach get by with this.
const HEIGHT_BESIDE_COURSE: i32 = 300;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::PlaybackView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/playback.ui")]
    pub struct PlaybackView {
        /// Whether the coach goes over this game.
        #[property(get, set)]
        analyzed: Cell<bool>,
        /// What the view shows. It is set once.
        #[property(type = Option<PageState>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<PageState>,
        #[template_child]
        pub(super) narrow: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) header: TemplateChild<adw::HeaderBar>,
        #[template_child]
        pub(super) title: TemplateChild<Title>,
        #[template_child]
        pub(super) banner: TemplateChild<adw::Banner>,
        #[template_child]
        pub(super) toolbar: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) table: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) step: TemplateChild<gtk::Adjustment>,
        #[template_child]
        pub(super) counter: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) short_counter: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) slider: TemplateChild<gtk::Scale>,
        #[template_child]
        pub(super) stacked: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) line: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) chart: TemplateChild<Canvas>,
        #[template_child]
        pub(super) measure: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlaybackView {
        const NAME: &str = "ParlorPlaybackView";
        type Type = super::PlaybackView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PlaybackView {}
    impl WidgetImpl for PlaybackView {}
    impl BinImpl for PlaybackView {}
}

glib::wrapper! {
    /// A past game's table, with controls to step through its moves.
    pub struct PlaybackView(ObjectSubclass<imp::PlaybackView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for PlaybackView {
    type Model = PageState;

    fn model_cell(&self) -> &OnceCell<PageState> {
        &self.imp().model
    }

    fn setup(&self) {
        header::slim_down_at(&self.imp().header, &self.imp().narrow);
        self.watch(self.step(), &["value", "upper"], |view, step| {
            let (shown, steps) = (step.value().round() as u64, step.upper() as u64);
            let counter = tr!("Step {number} of {total}", number = shown, total = steps);
            view.imp().counter.set_label(&counter);
            // Translators: “Step 3 of 12”, on a narrow screen.
            let short = tr!("{number}/{total}", number = shown, total = steps);
            view.imp().short_counter.set_label(&short);
            view.imp()
                .slider
                .update_property(&[gtk::accessible::Property::ValueText(&counter)]);
        });
    }
}

impl PlaybackView {
    pub fn new(model: &PageState) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view
    }

    pub fn fill(&self, title: &str, seed: u32, view: &impl GameView) {
        self.imp()
            .title
            .watch(self.model(), &["game-number"], move |title, state| {
                title.set_subtitle(match state.game_number().is_empty() {
                    // Translators: under a game's name, while it is stepped through in the history.
                    true => tr!("Past game"),
                    // Translators: under a game's name, while it is stepped through in the history.
                    false => tr!("Past game no. {number}", number = seed.to_string()),
                });
            });
        self.imp().title.set_title(title);
        self.imp().table.set_child(Some(view));
        self.imp().toolbar.set_child(view.toolbar().as_ref());
    }

    /// Call this before the page is shown, if the coach goes over the game.
    pub fn make_room_for_course(&self) {
        let imp = self.imp();
        self.set_property("analyzed", true);
        imp.measure.set_label(&tr!("Going over the game…"));
        imp.narrow.add_setter(
            &*imp.line,
            "orientation",
            Some(&gtk::Orientation::Vertical.to_value()),
        );
        for breakpoint in [&imp.stacked, &imp.narrow] {
            breakpoint.add_setter(
                &*imp.table,
                "height-request",
                Some(&HEIGHT_BESIDE_COURSE.to_value()),
            );
        }
    }

    pub fn show_course(&self, course: Course) {
        let (imp, is_mirrored) = (self.imp(), self.direction() == gtk::TextDirection::Rtl);
        imp.slider.set_accessible_description(&trn!(
            "{n} mistake. M goes to it.",
            "{n} mistakes. M goes to the next, and Shift+M to the one before.",
            course.mistakes.len()
        ));
        for step in &course.mistakes {
            imp.slider
                .add_mark(*step as f64, gtk::PositionType::Top, None);
        }
        imp.chart
            .paint(move |cr, area, ink| course.draw(cr, area, is_mirrored, ink));
    }

    pub fn show_stand(&self, text: &str) {
        self.imp().measure.set_label(text);
    }

    pub fn warn(&self, text: &str) {
        self.imp().banner.set_title(text);
        self.imp().banner.set_revealed(!text.is_empty());
    }

    pub fn focus_slider(&self) {
        self.imp().slider.grab_focus();
    }

    /// The step on show, from 1.
    pub fn step(&self) -> &gtk::Adjustment {
        &self.imp().step
    }
}
