//! The Forty-Two page.

mod card;
mod chooser;
pub mod forms;
mod hand;
pub mod pictures;
mod plate;
mod rounds;
mod scenery;
mod seat_row;
mod summary;

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::hand::{FortyTwoHand, Room};
pub use self::rounds::RoundsDialog;
use self::summary::FortyTwoSummary;
use crate::games::forty_two::coach::ROUND_STAKES;
use crate::games::forty_two::model::FortyTwoModel;
use crate::games::forty_two::rules::Holder;
use crate::i18n::numbers;
use crate::ui::{BoundView, GameView, ModelProperty, ViewExt};

/// The summary has two of these equal parts of the page, and the table the rest.
const PARTS: i32 = 7;
const TABLE_PARTS: i32 = 5;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::FortyTwoView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/forty-two/page.ui")]
    pub struct FortyTwoView {
        /// What the view shows. It is set once.
        #[property(type = Option<FortyTwoModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<FortyTwoModel>,
        #[template_child]
        pub(super) breakpoints: TemplateChild<adw::BreakpointBin>,
        #[template_child]
        pub(super) low: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) layouts: TemplateChild<adw::MultiLayoutView>,
        #[template_child]
        pub(super) grid: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) table: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) panel: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) surface: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) hand: TemplateChild<FortyTwoHand>,
        #[template_child]
        pub(super) summary: TemplateChild<FortyTwoSummary>,
        #[template_child]
        pub(super) bet: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) place_bet: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) deal: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) same_bets: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) next_player: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) add_player: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) stakes: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) rematch: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FortyTwoView {
        const NAME: &str = "ParlorFortyTwoView";
        type Type = super::FortyTwoView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for FortyTwoView {}
    impl WidgetImpl for FortyTwoView {}
    impl BinImpl for FortyTwoView {}
}

glib::wrapper! {
    pub struct FortyTwoView(ObjectSubclass<imp::FortyTwoView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for FortyTwoView {
    type Model = FortyTwoModel;

    fn model_cell(&self) -> &OnceCell<FortyTwoModel> {
        &self.imp().model
    }

    fn setup(&self) {
        let (imp, model) = (self.imp(), self.model());
        model
            .bind_property("bet-text", &*imp.bet, "text")
            .bidirectional()
            .sync_create()
            .build();
        imp.bet.connect_activate(glib::clone!(
            #[weak]
            model,
            move |bet| {
                let action = if model.is_match() {
                    "game.deal"
                } else {
                    "game.place-bet"
                };
                bet.run_action(action, None);
            }
        ));
        imp.bet.watch(model, &["can-bet"], |bet, model| {
            // GTK warns about a text field that is disabled while it has the focus.
            if let Some(window) = bet.root().filter(|_| bet.holds_focus() && !model.can_bet()) {
                window.set_focus(gtk::Widget::NONE);
            }
            bet.set_sensitive(model.can_bet());
        });
        imp.layouts.connect_layout_notify(ViewExt::forget_sizes);
        for stake in ROUND_STAKES {
            imp.stakes.append(&stake_button(stake));
        }
        self.watch(
            &*self.imp().breakpoints,
            &["current-breakpoint"],
            |view, breakpoints| {
                view.arrange(match breakpoints.current_breakpoint() {
                    None => Room::Ample,
                    Some(current) if current == *view.imp().low => Room::Low,
                    Some(_) => Room::Narrow,
                });
            },
        );
        self.model()
            .page_state()
            .connect_settled(self, |view| view.offer_next_action());
    }
}

impl FortyTwoView {
    pub fn new(model: &FortyTwoModel) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view
    }

    pub fn focus_bet(&self) {
        self.imp().bet.grab_focus();
    }

    fn arrange(&self, room: Room) {
        let imp = self.imp();
        let (is_narrow, is_compact) = (room == Room::Narrow, room != Room::Ample);
        let Some(layout) = imp.grid.layout_manager() else {
            return;
        };
        let shares = [
            (&*imp.table, 0, TABLE_PARTS),
            (&*imp.panel, TABLE_PARTS, PARTS - TABLE_PARTS),
        ];
        for (widget, start, span) in shares {
            let (rows, columns) = match is_narrow {
                true => ((start, span), (0, 1)),
                false => ((0, 1), (start, span)),
            };
            if let Ok(place) = layout
                .layout_child(widget)
                .downcast::<gtk::GridLayoutChild>()
            {
                place.set_row(rows.0);
                place.set_row_span(rows.1);
                place.set_column(columns.0);
                place.set_column_span(columns.1);
            }
        }
        imp.surface.set_compact_style(is_narrow);
        imp.stakes.set_visible(!is_compact);
        imp.summary.set_compact(is_compact);
        imp.hand.set_room(room);
    }

    /// Highlights the next action. The place beside Deal shows Same Bets, Next Player or Add Player.
    fn offer_next_action(&self) {
        let (imp, next) = (self.imp(), self.next_action());
        let is_next = |button: &gtk::Button| next.as_ref() == Some(button.upcast_ref());
        for button in [
            &imp.place_bet,
            &imp.deal,
            &imp.same_bets,
            &imp.next_player,
            &imp.add_player,
        ] {
            button.set_css_class("suggested-action", is_next(button));
        }
        imp.next_player.set_visible(is_next(&imp.next_player));
        imp.add_player.set_visible(is_next(&imp.add_player));
        imp.same_bets.set_visible(
            self.model().is_free_play() && !is_next(&imp.next_player) && !is_next(&imp.add_player),
        );
    }
}

impl GameView for FortyTwoView {
    type Model = FortyTwoModel;

    fn for_model(model: &FortyTwoModel) -> Self {
        Self::new(model)
    }

    fn next_action(&self) -> Option<gtk::Widget> {
        let imp = self.imp();
        if self.model().is_over() {
            return Some(imp.rematch.get().upcast());
        }
        let after_a_round = (self.model().holder() == Holder::House).then_some(&imp.same_bets);
        let in_order = after_a_round.into_iter().chain([
            &imp.deal,
            &imp.place_bet,
            &imp.next_player,
            &imp.add_player,
        ]);
        in_order
            .map(|button| button.get().upcast::<gtk::Widget>())
            .find(WidgetExt::get_sensitive)
    }

    fn toolbar(&self) -> Option<gtk::Widget> {
        Some(chooser::hand_chooser(self, self.model()).upcast())
    }
}

/// A chip that puts its amount in the bet field.
fn stake_button(stake: u64) -> gtk::Button {
    let button = gtk::Button::builder()
        .label(numbers::whole(stake))
        .css_classes(["circular", "stake-chip", "numeric"])
        .focus_on_click(false)
        .build();
    button.set_action_target_value(Some(&stake.to_variant()));
    button.set_action_name(Some("game.stake"));
    button.override_accessible_name(&tr!("Bet {amount}", amount = stake));
    button
}
