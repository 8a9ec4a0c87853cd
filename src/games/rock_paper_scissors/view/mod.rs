//! The Rock Paper Scissors page.

mod hands;
mod panel;
pub mod pictures;
mod rung_row;
mod strip;

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::panel::HabitsPanel;
use crate::games::rock_paper_scissors::model::{Phase, RockPaperScissorsModel};
use crate::ui::widgets::{LogView, PieceLayout, panel_toggle};
use crate::ui::{BoundView, GameView, ModelProperty, Part, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::RockPaperScissorsView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/rock-paper-scissors/page.ui")]
    pub struct RockPaperScissorsView {
        /// What the view shows. It is set once.
        #[property(type = Option<RockPaperScissorsModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<RockPaperScissorsModel>,
        #[template_child]
        pub(super) breakpoints: TemplateChild<adw::BreakpointBin>,
        #[template_child]
        pub(super) split: TemplateChild<adw::OverlaySplitView>,
        #[template_child]
        pub(super) panel: TemplateChild<HabitsPanel>,
        #[template_child]
        pub(super) layouts: TemplateChild<adw::MultiLayoutView>,
        #[template_child]
        pub(super) surface: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) score: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) hands: TemplateChild<PieceLayout>,
        #[template_child]
        pub(super) strip: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) verdict: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) rock: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) paper: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) scissors: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) gestures: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) next_rival: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) rematch: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) log: TemplateChild<LogView>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RockPaperScissorsView {
        const NAME: &str = "ParlorRockPaperScissorsView";
        type Type = super::RockPaperScissorsView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for RockPaperScissorsView {}
    impl WidgetImpl for RockPaperScissorsView {}
    impl BinImpl for RockPaperScissorsView {}
}

glib::wrapper! {
    pub struct RockPaperScissorsView(ObjectSubclass<imp::RockPaperScissorsView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for RockPaperScissorsView {
    type Model = RockPaperScissorsModel;

    fn model_cell(&self) -> &OnceCell<RockPaperScissorsModel> {
        &self.imp().model
    }

    fn setup(&self) {
        // Deferred, so that the frame announces the page's title first.
        self.connect_map(|view| {
            view.soon(|view| {
                let model = view.model();
                model
                    .page_state()
                    .announce_as(Part::Outcome, &model.opponent_line());
            })
        });
        let (imp, model) = (self.imp(), self.model());
        // Each count stays above its hand, and pictures are not mirrored.
        imp.score.set_direction(gtk::TextDirection::Ltr);
        imp.gestures.keep_usable_while_busy();
        imp.rematch.watch(model, &["can-climb"], |rematch, model| {
            rematch.set_css_class("suggested-action", !model.can_climb());
        });
        imp.layouts.connect_layout_notify(ViewExt::forget_sizes);
        hands::lay(&imp.hands, model);
        strip::lay(&imp.strip, model);
        imp.log
            .show_lines(&model.log(), &tr!("Rounds"), &tr!("No rounds yet"));
        self.watch(&*imp.breakpoints, &["current-breakpoint"], |view, _| {
            view.arrange()
        });
        self.watch(model, &["phase"], |view, _| view.arrange());
    }
}

impl RockPaperScissorsView {
    pub fn new(model: &RockPaperScissorsModel) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view
    }

    fn arrange(&self) {
        let imp = self.imp();
        let is_narrow = imp.breakpoints.current_breakpoint().is_some();
        imp.surface.set_compact_style(is_narrow);
        let shows_ending =
            self.model().phase() == Phase::Over && self.model().page_state().playable();
        // The ending says who won, and on a phone it needs the log's room.
        imp.verdict.set_visible(!shows_ending);
        imp.log.set_visible(!is_narrow || !shows_ending);
    }
}

impl GameView for RockPaperScissorsView {
    type Model = RockPaperScissorsModel;

    fn for_model(model: &RockPaperScissorsModel) -> Self {
        Self::new(model)
    }

    fn next_action(&self) -> Option<gtk::Widget> {
        let imp = self.imp();
        if self.model().phase() == Phase::Over {
            let offer = if self.model().can_climb() {
                &imp.next_rival
            } else {
                &imp.rematch
            };
            return Some(offer.get().upcast());
        }
        let last = self
            .model()
            .round()
            .map_or(0, |round| round.player as usize);
        (self.model().is_ladder() || !imp.panel.holds_focus())
            .then(|| [&imp.rock, &imp.paper, &imp.scissors][last].get().upcast())
    }

    fn toolbar(&self) -> Option<gtk::Widget> {
        Some(
            panel_toggle(
                &self.imp().split,
                &self.model().page_state(),
                &tr!("Opponent and Habits"),
            )
            .upcast(),
        )
    }
}
