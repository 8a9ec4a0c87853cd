use std::cell::{Cell, OnceCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::panel::CoachPanel;
use super::review::ReviewDialog;
use super::sheets::SheetsView;
use super::tray::DiceTray;
use crate::games::qwixx::model::{Panel, QwixxModel, ReviewModel, Stage};
use crate::games::qwixx::rules::{Choice, Step};
use crate::ui::widgets::VerdictCard;
use crate::ui::{BoundView, GameView, ModelProperty, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::QwixxView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/qwixx/page.ui")]
    pub struct QwixxView {
        /// What the view shows. It is set once.
        #[property(type = Option<QwixxModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<QwixxModel>,
        #[template_child]
        pub(super) breakpoints: TemplateChild<adw::BreakpointBin>,
        #[template_child]
        pub(super) phone: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) low: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) layouts: TemplateChild<adw::MultiLayoutView>,
        #[template_child]
        pub(super) sheets: TemplateChild<SheetsView>,
        #[template_child]
        pub(super) tray: TemplateChild<DiceTray>,
        #[template_child]
        pub(super) panel: TemplateChild<CoachPanel>,
        #[template_child]
        pub(super) narrow_sheets: TemplateChild<adw::LayoutSlot>,
        #[template_child]
        pub(super) controls: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) turn_buttons: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) roll: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) pass_white: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) pass_color: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) hint: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) new_game: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) again: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) learn: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) verdict: TemplateChild<VerdictCard>,
        /// The person who was asked last, whose tab need not be chosen again.
        pub(super) followed: Cell<Option<usize>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for QwixxView {
        const NAME: &str = "ParlorQwixxView";
        type Type = super::QwixxView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for QwixxView {}
    impl WidgetImpl for QwixxView {}
    impl BinImpl for QwixxView {}
}

glib::wrapper! {
    pub struct QwixxView(ObjectSubclass<imp::QwixxView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for QwixxView {
    type Model = QwixxModel;

    fn model_cell(&self) -> &OnceCell<QwixxModel> {
        &self.imp().model
    }

    fn setup(&self) {
        self.imp()
            .layouts
            .connect_layout_notify(ViewExt::forget_sizes);
        self.model().connect_shown(self, |view| {
            view.highlight_next();
            view.follow_asked();
        });
        self.watch(
            &*self.imp().breakpoints,
            &["current-breakpoint"],
            |view, _| view.arrange(),
        );
        self.watch(&self.model().outcome(), &["daily"], |view, outcome| {
            let (imp, state) = (view.imp(), view.model().page_state());
            imp.roll.set_visible(!state.in_trial());
            imp.again.set_visible(!outcome.daily());
            imp.new_game
                .set_visible(state.playable() && !state.in_trial() && !outcome.daily());
        });
        self.watch(self.model(), &["solo"], |view, _| view.arrange());
        self.watch(self.model(), &["panel"], |view, model| {
            if model.outcome().is_over() {
                view.arrange();
            }
        });
        self.watch(&self.model().outcome(), &["stage"], |view, _| {
            view.arrange()
        });
        self.watch(&*self.imp().controls, &["visible"], |view, _| {
            view.arrange()
        });
    }
}

impl QwixxView {
    pub fn new(model: &QwixxModel) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view
    }

    /// Goes round the boxes that can be crossed now, and tells whether there is any.
    pub fn focus_next_cross(&self) -> bool {
        let button = |cross: Choice| self.imp().sheets.button(cross.player, cross.square?);
        let buttons: Vec<_> = self
            .model()
            .crosses()
            .into_iter()
            .filter_map(button)
            .collect();
        let next = buttons
            .iter()
            .skip_while(|button| !button.is_focus())
            .nth(1);
        next.or(buttons.first()).is_some_and(WidgetExt::grab_focus)
    }

    fn follow_asked(&self) {
        let asked = self.model().asked();
        if self.imp().followed.replace(asked) != asked
            && let Some(seat) = asked
        {
            self.imp().sheets.choose_tab(seat);
        }
    }

    /// Roll or a pass stands out only when there is nothing better to do, such as a free cross.
    fn highlight_next(&self) {
        let suggestion = self.model().suggestion();
        let pass = suggestion.filter(|choice| choice.square.is_none());
        self.imp()
            .roll
            .set_css_class("suggested-action", suggestion.is_none());
        for (button, step) in [
            (&self.imp().pass_white, Step::White),
            (&self.imp().pass_color, Step::Color),
        ] {
            button.set_css_class(
                "suggested-action",
                pass.is_some_and(|pass| pass.step == step),
            );
        }
    }

    fn arrange(&self) {
        let imp = self.imp();
        let breakpoint = imp.breakpoints.current_breakpoint();
        let (is_narrow, is_solo) = (breakpoint.is_some(), self.model().solo());
        // An ending needs width, so it lies under the sheets, and takes the room of the dice.
        let stage = self.model().outcome().stage();
        let has_ending = stage != Stage::Playing && imp.controls.get_visible();
        let is_low = breakpoint.as_ref() == Some(&imp.low);
        let name = match is_narrow {
            true if is_low => "sideways",
            true => "narrow",
            false if is_solo || has_ending => "stacked",
            false => "contest",
        };
        let is_phone = breakpoint.as_ref() == Some(&imp.phone);
        // Moving a widget to another layout takes the focus from it.
        if self.holds_focus() {
            self.soon(|view| {
                if let Some(next) = view.next_action() {
                    next.grab_focus();
                }
            });
        }
        imp.layouts.set_layout_name(name);
        imp.layouts.set_compact_style(is_phone || is_low);
        // Beside the tabs, the squarer format has the larger boxes.
        imp.sheets.set_compact(is_phone || is_low && !is_solo);
        imp.sheets.set_low(is_low);
        imp.sheets.set_tabbed(is_narrow);
        imp.tray.arrange(name != "contest");
        let direction = if name == "contest" {
            gtk::Orientation::Vertical
        } else {
            gtk::Orientation::Horizontal
        };
        imp.turn_buttons.set_orientation(direction);
        imp.tray
            .set_visible(!has_ending || is_solo && !is_narrow || stage == Stage::Judged && !is_low);
        // A past game's caption says what the log would.
        let gives_way = is_narrow && (has_ending || !imp.controls.get_visible());
        let has_log = !gives_way || self.model().panel() == Panel::Solving;
        imp.panel.set_visible(has_log);
        imp.narrow_sheets.set_vexpand(!has_log);
    }
}

impl GameView for QwixxView {
    type Model = QwixxModel;

    fn for_model(model: &QwixxModel) -> Self {
        Self::new(model)
    }

    /// A past game has no actions, so its review opens from here.
    fn toolbar(&self) -> Option<gtk::Widget> {
        let model = Some(self.model().clone()).filter(|model| !model.page_state().playable())?;
        let button = gtk::Button::builder()
            .icon_name("parlor-statistics-symbolic")
            .tooltip_text(tr!("Review Game"))
            .build();
        button.connect_clicked(move |button| {
            if let Some(record) = model.past_record() {
                ReviewDialog::new(&ReviewModel::new(record)).present(Some(button));
            }
        });
        Some(button.upcast())
    }

    fn next_action(&self) -> Option<gtk::Widget> {
        let (imp, model) = (self.imp(), self.model());
        // In a trial, the focus ring on a box would give the answer away.
        if model.page_state().in_trial() && model.panel() == Panel::Task {
            return Some(imp.panel.task());
        }
        let button = match model.suggestion() {
            Some(choice) => match (choice.square, choice.step) {
                (Some(square), _) => imp.sheets.button(choice.player, square)?,
                (None, Step::White) => imp.pass_white.get(),
                (None, Step::Color) if imp.roll.is_sensitive() => imp.roll.get(),
                (None, Step::Color) => imp.pass_color.get(),
            },
            None if model.outcome().stage() == Stage::Judged => imp.verdict.next_button().clone(),
            None if model.outcome().is_over() && model.solo() => imp.learn.get(),
            None if model.outcome().is_over() => imp.again.get(),
            None if imp.roll.is_sensitive() => imp.roll.get(),
            // All that is left is a penalty, which takes a key of its own.
            None => imp.hint.get(),
        };
        Some(button.upcast())
    }
}
