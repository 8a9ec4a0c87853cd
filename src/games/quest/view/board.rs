//! The board: layers of pictures, under a button for each square.

use std::cell::{Cell, OnceCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk::EventType::{ButtonPress, KeyPress, TouchBegin};

use super::paint::floor::{self, Ground};
use super::paint::token::{self, Health, Rank};
use super::paint::{SPAN, marks};
use super::stage::Stage;
use crate::games::quest::model::{BoardModel, Scene};
use crate::games::quest::rules::{Area, MAX_CREATURES, Square};
use crate::ui::widgets::{Canvas, PieceLayout};
use crate::ui::{PageState, ViewExt};

type Look = (&'static str, Rank);

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct BoardView {
        pub(super) stage: OnceCell<Stage>,
        pub(super) squares: OnceCell<Vec<gtk::Button>>,
        pub(super) has_just_moved: Cell<bool>,
        /// What was last painted, so that only changes are painted again.
        pub(super) floor: Cell<Option<Ground>>,
        pub(super) looks: [Cell<Option<Look>>; MAX_CREATURES],
        pub(super) healths: [Cell<Health>; MAX_CREATURES],
    }

    #[glib::object_subclass]
    impl ObjectSubclass for BoardView {
        const NAME: &str = "ParlorQuestBoard";
        type Type = super::BoardView;
        type ParentType = adw::Bin;
    }

    impl ObjectImpl for BoardView {}
    impl WidgetImpl for BoardView {}
    impl BinImpl for BoardView {}
}

glib::wrapper! {
    pub struct BoardView(ObjectSubclass<imp::BoardView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoardView {
    /// Called once.
    pub fn bind(&self, model: &BoardModel, page_state: &PageState) {
        let layout: PieceLayout = glib::Object::new();
        layout.set_design(SPAN, SPAN);
        layout.set_accessible_name(&trc!("quest", "Board"));
        layout.set_direction(gtk::TextDirection::Ltr);
        self.set_child(Some(&layout));
        self.imp()
            .stage
            .get_or_init(|| Stage::new(&layout, page_state));
        self.imp().squares.get_or_init(|| {
            Area::ALL
                .map(|square| add_square(&layout, square, model, page_state))
                .collect()
        });
        self.preview_first_taps(&layout, model, page_state);

        self.watch(model, &["scene"], |board, model| {
            board.stage().layout.set_visible(model.scene().is_some());
            if let Some(scene) = model.scene() {
                board.show_scene(scene);
            }
        });
        self.watch(model, &["square-names"], |board, model| {
            for (button, name) in board.squares().iter().zip(model.square_names()) {
                button.set_accessible_name(&name);
            }
        });
        self.watch(model, &["square-previews"], Self::show_previews);
        page_state.connect_moved(self, |board| board.imp().has_just_moved.set(true));
        self.on_input([KeyPress, ButtonPress, TouchBegin], |board| {
            board.imp().has_just_moved.set(false)
        });
        model.connect_staged(self, |board, moment| board.stage().play(moment));
        model.connect_visited(self, |board, square| {
            board.square(*square).grab_focus();
        });
    }

    /// This is on the squares' parent, since a button would see the touch too and be clicked.
    fn preview_first_taps(&self, layout: &PieceLayout, model: &BoardModel, page_state: &PageState) {
        let tap = gtk::GestureClick::builder()
            .touch_only(true)
            .propagation_phase(gtk::PropagationPhase::Capture)
            .build();
        let prompt = tr!("Tap again to confirm");
        tap.connect_pressed(glib::clone!(
            #[weak(rename_to = board)]
            self,
            #[weak]
            layout,
            #[weak]
            model,
            #[weak]
            page_state,
            move |tap, _, x, y| {
                let touched = layout.pick(x, y, gtk::PickFlags::DEFAULT);
                let is_touched =
                    |square: &Square| touched.as_ref() == Some(board.square(*square).upcast_ref());
                if let Some(square) = Area::ALL.into_iter().find(is_touched)
                    && page_state.playable()
                    && model.preview_by_tap(square)
                {
                    tap.set_state(gtk::EventSequenceState::Claimed);
                    page_state.say(prompt.clone());
                }
            }
        ));
        layout.add_controller(tap);
    }

    pub fn square(&self, square: Square) -> &gtk::Button {
        &self.squares()[square.index()]
    }

    fn squares(&self) -> &[gtk::Button] {
        self.imp().squares.get().map_or(&[], Vec::as_slice)
    }

    fn stage(&self) -> &Stage {
        self.imp()
            .stage
            .get()
            .expect("the board is bound before it is used")
    }

    /// Orca reads a new description of the focused square at once, ahead of a move's result.
    fn show_previews(&self, model: &BoardModel) {
        for (button, preview) in self.squares().iter().zip(model.square_previews()) {
            let is_muted = button.is_focus() && self.imp().has_just_moved.get();
            button.set_accessible_description(if is_muted { "" } else { &preview });
        }
    }

    fn show_scene(&self, scene: Scene) {
        let (stage, terrain) = (self.stage(), *scene.fight.terrain());
        let ground = Ground::of(&scene);
        if self.imp().floor.replace(Some(ground)) != Some(ground) {
            let painter = move |cr: &cairo::Context, within, _| floor::draw(cr, within, ground);
            // Within a fight a hazard changes one square, so the last picture can stand in.
            match scene.forecast.is_some() || scene.fight.round() == 0 {
                true => stage.floor.paint_afresh(painter),
                false => stage.floor.paint(painter),
            }
        }

        for square in Area::ALL {
            let has_hero = scene.fight.party_squares().has(square);
            self.square(square).set_usable_while_busy(has_hero);
        }
        stage.place_wagons(terrain.wagons);
        for who in 0..MAX_CREATURES {
            self.show_creature(&scene, who);
        }
        let same = scene.clone();
        stage
            .below
            .paint(move |cr, within, _| marks::draw_below(cr, within, &same));
        stage
            .above
            .paint(move |cr, within, _| marks::draw_above(cr, within, &scene));
    }

    fn show_creature(&self, scene: &Scene, who: usize) {
        let (imp, creature) = (self.imp(), scene.fight.creature(who));
        let [portrait, pips]: &[Canvas; 2] = &self.stage().tokens[who];
        self.stage()
            .place_token(who, creature.at, scene.fight.is_boss(who));
        if creature.at.is_none() {
            return;
        }
        let rank = Rank::in_scene(scene, who);

        let look = (scene.portrait(who), rank);
        let last = imp.looks[who].replace(Some(look));
        let painter = move |cr: &cairo::Context, within, _| token::draw(cr, within, look.0, look.1);
        match last {
            Some(last) if last == look => {}
            Some(last) if last.0 == look.0 => portrait.paint(painter),
            _ => portrait.paint_afresh(painter),
        }
        let health = Health::of(scene, who);
        if imp.healths[who].replace(health) != health {
            pips.paint_afresh(move |cr, within, _| token::draw_health(cr, within, health));
        }
    }
}

fn add_square(
    layout: &PieceLayout,
    square: Square,
    model: &BoardModel,
    page_state: &PageState,
) -> gtk::Button {
    let button = gtk::Button::builder().css_classes(["piece"]).build();
    if page_state.playable() {
        button.set_action_target_value(Some(&(square.index() as u32).to_variant()));
        button.set_action_name(Some("game.square"));
    }
    let (pointer, focus) = (
        gtk::EventControllerMotion::new(),
        gtk::EventControllerFocus::new(),
    );
    // Not on entering, which GTK also reports when a widget changes under a pointer that rests.
    let last = Cell::new((0.0, 0.0));
    pointer.connect_motion(glib::clone!(
        #[weak]
        model,
        move |_, x, y| {
            if last.replace((x, y)) != (x, y) {
                model.point_at(Some(square));
            }
        }
    ));
    focus.connect_enter(glib::clone!(
        #[weak]
        model,
        move |_| model.point_at(Some(square))
    ));
    let leave = glib::clone!(
        #[weak]
        model,
        move || model.stop_pointing_at(square)
    );
    let same = leave.clone();
    pointer.connect_leave(move |_| leave());
    focus.connect_leave(move |_| same());
    // A preview that was muted is due again once the focus has gone.
    button.watch(
        &focus,
        &["is-focus"],
        glib::clone!(
            #[weak]
            model,
            move |button, _| {
                button.soon(move |button| {
                    if let Some(preview) = model
                        .square_previews()
                        .get(square.index())
                        .filter(|_| !button.is_focus())
                    {
                        button.set_accessible_description(preview);
                    }
                })
            }
        ),
    );
    button.add_controller(pointer);
    button.add_controller(focus);
    layout.put(&button, Stage::place_of(square));
    button
}
