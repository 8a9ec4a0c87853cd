use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::spot_input::{make_spot, show_state};
use super::{CrapsDice, geometry, piles, print, sweep};
use crate::games::craps::model::{CrapsModel, SpotModel, TableKind};
use crate::games::craps::rules::{Bet, BetResult, Call, Resolution, Spot, Table};
use crate::ui::paint::Rect;
use crate::ui::widgets::{Canvas, PieceLayout, Pose, motion};
use crate::ui::{BoundView, ModelProperty, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::CrapsLayout, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/craps/layout.ui")]
    pub struct CrapsLayout {
        /// What the view shows. It is set once.
        #[property(type = Option<CrapsModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<CrapsModel>,

        #[template_child]
        pub(super) classic: TemplateChild<PieceLayout>,
        #[template_child]
        pub(super) casino: TemplateChild<PieceLayout>,
        pub(super) is_casino_laid: Cell<bool>,
        pub(super) piles: RefCell<HashMap<(Table, Spot), Canvas>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CrapsLayout {
        const NAME: &str = "ParlorCrapsLayout";
        type Type = super::CrapsLayout;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for CrapsLayout {}
    impl WidgetImpl for CrapsLayout {}
    impl BinImpl for CrapsLayout {}
}

glib::wrapper! {
    /// The drawn table, with a button for each spot. Each table has its own board.
    pub struct CrapsLayout(ObjectSubclass<imp::CrapsLayout>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for CrapsLayout {
    type Model = CrapsModel;

    fn model_cell(&self) -> &OnceCell<CrapsModel> {
        &self.imp().model
    }

    fn setup(&self) {
        self.lay(Table::Classic);
        self.watch(self.model(), &["table"], |view, _| {
            if view.table() == Table::Casino && !view.imp().is_casino_laid.replace(true) {
                view.lay(Table::Casino);
            }
        });
        self.model().connect_resolving(self, |view, roll| {
            let kept = view.model().line_kept_after(roll);
            for result in &roll.results {
                view.sweep(result, kept.iter().any(|(spot, _)| *spot == result.spot));
            }
        });
    }
}

impl CrapsLayout {
    fn table(&self) -> Table {
        if self.model().table() == TableKind::Casino {
            Table::Casino
        } else {
            Table::Classic
        }
    }

    fn board(&self, table: Table) -> &PieceLayout {
        if table == Table::Casino {
            &self.imp().casino
        } else {
            &self.imp().classic
        }
    }

    fn lay(&self, table: Table) {
        let (board, lines) = (self.board(table), Canvas::decoration());
        board.watch(self.model(), &["has-extras"], move |board, model| {
            let has_extras = model.has_extras();
            let design = match table == Table::Casino && !has_extras {
                true => geometry::design_without_extras(),
                false => geometry::design(table),
            };
            board.set_design(design.width, design.height);
            board.put(&lines, design);
            lines.paint(move |cr, area, _| {
                cr.scale(area.width / design.width, area.height / design.height);
                print::draw_lines(cr, table, has_extras);
            });
        });
        let spots = || {
            self.model()
                .spots()
                .iter()
                .filter_map(|spot| Some((spot, geometry::spot(table, spot.spot())?)))
        };
        for (spot, place) in spots() {
            board.put(&spot_button(self.model(), spot), place);
            match (table, spot.spot().bet()) {
                (Table::Casino, Bet::Pass) => board.put(&arm_button(spot), geometry::PASS_ARM),
                (Table::Casino, Bet::DontPass) => {
                    board.put(&arm_button(spot), geometry::DONT_PASS_ARM)
                }
                _ => {}
            }
        }
        if table == Table::Casino {
            board.put(&self.sign(), geometry::SIGN);
            board.put(&self.more_bets(), geometry::MORE_BETS);
        }
        self.lay_puck(table);
        for (spot, _) in spots() {
            let pile = piles::pile_of(spot);
            board.put(&pile, geometry::pile(table, spot.spot()));
            self.imp()
                .piles
                .borrow_mut()
                .insert((table, spot.spot()), pile);
        }
        for (spot, _) in spots() {
            let pile = geometry::pile(table, spot.spot());
            board.put(
                &piles::result_tag(spot),
                Rect::around((pile.center().0, (pile.y - 7.0).max(12.0)), 54.0, 24.0),
            );
        }
        if table == Table::Classic {
            board.put(&CrapsDice::new(self.model()), geometry::CLASSIC_DICE);
        }
    }

    fn sign(&self) -> Canvas {
        let sign = Canvas::image();
        sign.watch(self.model(), &["house-rules"], |sign, model| {
            let rules = model.house_rules();
            sign.set_accessible_name(&rules);
            sign.paint(move |cr, area, _| print::draw_sign(cr, area, &rules));
        });
        sign
    }

    /// On the keyboard, the Calls menu does its job, since the focus would be lost as it goes.
    fn more_bets(&self) -> gtk::Button {
        let (canvas, label) = (Canvas::decoration(), tr!("Add Hop and Long Shots"));
        let button = canvas.in_button();
        button.set_accessible_name(&label);
        button.set_focusable(false);
        button.set_action_name(Some("game.extra-bets"));
        canvas.paint(move |cr, area, _| print::draw_more_bets(cr, area, &label));
        button.watch(self.model(), &["has-extras"], |button, model| {
            button.set_visible(!model.has_extras() && model.page_state().playable())
        });
        button
    }

    fn lay_puck(&self, table: Table) {
        let puck = Canvas::image();
        puck.set_can_target(false);
        self.board(table).put(&puck, geometry::puck(table, None));
        puck.watch(self.model(), &["point-number"], move |puck, model| {
            let point = Some(model.point_number() as u8).filter(|point| *point > 0);
            if let Some(board) = puck.parent().and_downcast::<PieceLayout>() {
                board.put(puck, geometry::puck(table, point));
            }
            puck.set_pose(Pose::REST);
            puck.paint(move |cr, area, _| piles::draw_puck(cr, area, point.is_some()));
            puck.set_accessible_name(&match point {
                Some(point) => tr!("Puck, on {point}", point = point),
                None => tr!("Puck, off"),
            });
        });
        let page_state = self.model().page_state();
        self.model()
            .connect_resolving(&puck, move |puck, roll: &Resolution| {
                let next = match roll.call {
                    Call::PointSet => Some(roll.dice.total()),
                    Call::PointMade | Call::SevenOut => None,
                    _ => return,
                };
                let (from, to) = (
                    geometry::puck(table, roll.point),
                    geometry::puck(table, next),
                );
                motion::animate(puck, &page_state, move |puck, progress| {
                    puck.set_pose(sweep::slide(puck, from, to, progress))
                });
            });
    }

    fn sweep(&self, result: &BetResult, is_kept: bool) {
        let table = self.table();
        let pile = self
            .imp()
            .piles
            .borrow()
            .get(&(table, result.spot))
            .cloned();
        if let Some(pile) = pile {
            sweep::sweep(
                self.board(table),
                table,
                &pile,
                result,
                is_kept,
                &self.model().page_state(),
            );
        }
    }
}

fn spot_button(table: &CrapsModel, model: &SpotModel) -> gtk::Button {
    let canvas = Canvas::decoration();
    let print = glib::clone!(
        #[weak]
        table,
        #[weak]
        model,
        move |canvas: &Canvas| {
            let printing = print::Printing {
                house: table.house(),
                collected: model.collected(),
                has_chips: model.has_chips(),
            };
            let spot = model.spot();
            canvas.paint(move |cr, area, _| print::draw_spot(cr, area, spot, printing));
        }
    );
    let reprint = print.clone();
    canvas.watch(model, &["collected-bits", "has-chips"], move |canvas, _| {
        print(canvas)
    });
    canvas.watch(table, &["house-rules"], move |canvas, _| reprint(canvas));
    let button = canvas.in_button();
    make_spot(&button, model);
    show_state(&button, model);
    if model.spot().bet().is_extra() {
        table
            .bind_property("has-extras", &button, "visible")
            .sync_create()
            .build();
    } else {
        model
            .bind_property("present", &button, "visible")
            .sync_create()
            .build();
    }
    button
}

/// A second place for the pointer to reach a line. The keyboard and screen readers need only one.
fn arm_button(model: &SpotModel) -> gtk::Button {
    let button = gtk::Button::builder().accessible_role(gtk::AccessibleRole::Presentation);
    let button = button.focusable(false).css_classes(["piece"]).build();
    make_spot(&button, model);
    button
}
