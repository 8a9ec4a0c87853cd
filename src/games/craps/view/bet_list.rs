use std::cell::{Cell, OnceCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::piles;
use super::spot_input::{make_spot, show_state};
use crate::games::craps::model::{CrapsModel, SpotModel};
use crate::games::craps::rules::names::bet_name;
use crate::games::craps::rules::{Bet, Spot};
use crate::games::craps::text::spots;
use crate::ui::{BoundView, ModelProperty, ViewExt};

/// Whether a bet is in a group.
type Belongs = fn(Bet) -> bool;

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
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) in_play: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) groups: TemplateChild<gtk::ListBox>,
        /// How far the end of the list was from the top of the view when a group's bet was tapped.
        pub(super) anchor: Cell<Option<f64>>,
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
}

glib::wrapper! {
    /// The Casino table's bets as a list, for a phone: those in play, and then the others in groups.
    pub struct CrapsBetList(ObjectSubclass<imp::CrapsBetList>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for CrapsBetList {
    type Model = CrapsModel;

    fn model_cell(&self) -> &OnceCell<CrapsModel> {
        &self.imp().model
    }

    fn setup(&self) {
        // Most windows are never this narrow, so the rows wait until they are needed.
        self.connect_map(|view| {
            if view.imp().groups.first_child().is_none() {
                view.fill();
            }
        });
        // A new row above must not move the one under the finger.
        self.watch(
            &self.imp().scroller.vadjustment(),
            &["upper"],
            |view, scroll| {
                if let Some(anchor) = view.imp().anchor.take() {
                    scroll.set_value(scroll.upper() - anchor);
                }
            },
        );
        self.model().connect_thrown(self, |view, _| {
            view.imp().scroller.vadjustment().set_value(0.0)
        });
    }
}

impl CrapsBetList {
    fn fill(&self) {
        let imp = self.imp();
        imp.in_play
            .bind_model(Some(self.model().in_play()), move |spot| {
                let spot: &SpotModel = spot.downcast_ref().expect("the list holds spots");
                let row = row(spot);
                spot.bind_property("odds", &row, "subtitle")
                    .sync_create()
                    .build();
                row.upcast()
            });
        imp.in_play
            .watch(self.model().in_play(), &["n-items"], |list, spots| {
                list.set_visible(spots.n_items() > 0)
            });
        let groups: [(String, Belongs); 8] = [
            (tr!("Line Bets and Odds"), is_line_or_odds),
            (bet_name(Bet::Place), |bet| bet == Bet::Place),
            (bet_name(Bet::Buy), |bet| bet == Bet::Buy),
            (bet_name(Bet::Lay), |bet| bet == Bet::Lay),
            (tr!("Big and Hard"), |bet| {
                matches!(bet, Bet::Big | Bet::Hard)
            }),
            (tr!("Bets on One Roll"), |bet| {
                use Bet::*;
                matches!(
                    bet,
                    Field | AnySeven | AnyCraps | Single | Horn | CAndE | World
                )
            }),
            (bet_name(Bet::Hop), |bet| bet == Bet::Hop),
            (tr!("Long Shots"), Bet::is_long_shot),
        ];
        for (title, belongs) in groups {
            let group = self.group(&title, belongs);
            if Bet::ALL.iter().any(|bet| belongs(*bet) && bet.is_extra()) {
                self.model()
                    .bind_property("has-extras", &group, "visible")
                    .sync_create()
                    .build();
            }
            imp.groups.append(&group);
        }
    }

    fn group(&self, title: &str, belongs: Belongs) -> adw::ExpanderRow {
        let (group, is_filled) = (
            adw::ExpanderRow::builder()
                .use_markup(false)
                .title(title)
                .build(),
            Cell::new(false),
        );
        group.connect_expanded_notify(glib::clone!(
            #[weak(rename_to = view)]
            self,
            move |group| {
                if !is_filled.replace(true) {
                    for spot in
                        Spot::all().filter(|spot| belongs(spot.bet()) && !spot.has_traveled())
                    {
                        group.add_row(&view.offer(spot));
                    }
                }
            }
        ));
        group.set_expanded(belongs(Bet::Pass));
        group
    }

    fn offer(&self, spot: Spot) -> adw::ActionRow {
        let model = &self.model().spots()[spot.index()];
        let row = row(model);
        row.watch(self.model(), &["house-rules"], move |row, table| {
            row.set_subtitle(&spots::summary(spot, &table.house()))
        });
        row.watch(model, &["open"], move |row, model| {
            row.set_visible(model.open() || !is_line_or_odds(spot.bet()))
        });
        row.connect_activated(glib::clone!(
            #[weak(rename_to = view)]
            self,
            move |_| {
                let scroll = view.imp().scroller.vadjustment();
                view.imp().anchor.set(Some(scroll.upper() - scroll.value()));
                view.after_frames(3, |view| view.imp().anchor.set(None));
            }
        ));
        row
    }
}

fn is_line_or_odds(bet: Bet) -> bool {
    bet.is_line() || bet.is_odds()
}

fn row(spot: &SpotModel) -> adw::ActionRow {
    let row = adw::ActionRow::builder()
        .use_markup(false)
        .activatable(true)
        .build();
    row.set_title(&spot.name());
    make_spot(&row, spot);
    let (tag, pile) = (piles::result_tag(spot), piles::pile_of(spot));
    tag.set_size_request(46, 22);
    tag.set_valign(gtk::Align::Center);
    pile.set_size_request(46, 46);
    let explain = gtk::Button::builder()
        .icon_name("help-about-symbolic")
        .tooltip_text(tr!("Explain {spot}", spot = spot.name()))
        .valign(gtk::Align::Center)
        .focusable(false)
        .css_classes(["flat", "circular"])
        .action_name("game.explain")
        .action_target(&spot.key().to_variant())
        .build();
    row.add_suffix(&tag);
    row.add_suffix(&pile);
    row.add_suffix(&explain);
    // The row's name and description say it all, and Orca would read its parts again at every change.
    // On the keyboard, E and F9 do the button's job.
    for part in row.with_descendants() {
        if part.is::<gtk::Label>() || part.is::<gtk::Button>() {
            part.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }
    show_state(&row, spot);
    row
}
