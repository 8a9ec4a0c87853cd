use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use cairo::Context;

use super::plate::{self, Plate};
use super::{card, scenery};
use crate::games::forty_two::model::{FortyTwoModel, Seat, SideInfo, StakeChoice};
use crate::games::forty_two::rules::{Card, Deck, Hand, Holder, names};
use crate::games::forty_two::text::{self as words, aloud};
use crate::i18n::numbers::whole;
use crate::i18n::translate::list;
use crate::ui::paint::Rect;
use crate::ui::widgets::{Canvas, Figure, PieceLayout, Pose, motion};
use crate::ui::{BoundView, ModelProperty, ViewExt, signals};

/// A card of 100 by 150 with room for its shadow, which is also the padding between cards.
const SLOT: Rect = Rect::new(0.0, 0.0, 112.0, 162.0);
/// The tags overlap the cards' lower edge, to save height, and reach down to here.
const TAGS_BOTTOM: f64 = 172.0;
const BUST_POSE: Pose = Pose {
    degrees: 7.0,
    scale: 0.78,
    ..Pose::REST
};

/// The card on a place, and whether it is the bust card.
type Shown = Option<(Card, bool)>;

/// How much space the page has.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Room {
    #[default]
    Ample,
    /// An upright phone.
    Narrow,
    /// A phone held sideways.
    Low,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::FortyTwoHand, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/forty-two/hand.ui")]
    pub struct FortyTwoHand {
        /// What the view shows. It is set once.
        #[property(type = Option<FortyTwoModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<FortyTwoModel>,
        #[template_child]
        pub(super) cards: TemplateChild<PieceLayout>,
        #[template_child]
        pub(super) titles: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) round: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) plates: TemplateChild<adw::WrapBox>,
        #[template_child]
        pub(super) choices: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) podium: TemplateChild<Canvas>,
        #[template_child]
        pub(super) deck_and_chances: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) chances: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) deck: TemplateChild<Canvas>,
        #[template_child]
        pub(super) deck_well: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) deck_heading: TemplateChild<gtk::Label>,
        pub(super) tags: RefCell<Vec<gtk::Label>>,
        pub(super) room: Cell<Room>,
        pub(super) slots: RefCell<Vec<(Canvas, Shown)>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FortyTwoHand {
        const NAME: &str = "ParlorFortyTwoHand";
        type Type = super::FortyTwoHand;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for FortyTwoHand {}
    impl WidgetImpl for FortyTwoHand {}
    impl BinImpl for FortyTwoHand {}
}

glib::wrapper! {
    /// The card panel: one hand, everyone's totals, and the deck and the odds or else the podium.
    pub struct FortyTwoHand(ObjectSubclass<imp::FortyTwoHand>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for FortyTwoHand {
    type Model = FortyTwoModel;

    fn model_cell(&self) -> &OnceCell<FortyTwoModel> {
        &self.imp().model
    }

    fn setup(&self) {
        let (imp, model) = (self.imp(), self.model());
        self.lay_cards();
        model.connect_hand_changed(self, |view, is_dealt| view.show(*is_dealt));
        self.show(false);
        imp.round
            .watch(model, &["is-match", "is-over"], |round, model| {
                round.set_visible(model.is_match() && !model.is_over());
            });
        imp.heading.watch(model, &["fortune"], |heading, model| {
            plate::show_fortune(heading, model.fortune());
        });
        imp.cards.watch(model, &["is-old-hand"], |cards, model| {
            cards.set_css_class("old-hand", model.is_old_hand());
        });
        imp.plates.keep_usable_while_busy();
        signals::connect(&model.seats(), "items-changed", self, Self::lay_plates);
        signals::connect(&model.choices(), "items-changed", self, Self::lay_choices);
        self.watch(model, &["is-over"], |view, _| view.lay_plates());
        self.watch(model, &["side-info", "has-cards"], |view, _| {
            view.show_chances()
        });
        imp.podium
            .watch(model, &["is-over", "podium-text"], |canvas, model| {
                let steps = model.podium();
                canvas.set_accessible_name(&model.podium_text());
                canvas.paint_afresh(move |cr, area, _| scenery::draw_podium(cr, area, &steps));
            });
    }
}

impl FortyTwoHand {
    pub fn set_room(&self, room: Room) {
        let imp = self.imp();
        let [across, down] = [gtk::Orientation::Horizontal, gtk::Orientation::Vertical];
        let is_compact = room != Room::Ample;
        imp.room.set(room);
        imp.deck_and_chances
            .set_orientation(if room == Room::Narrow { down } else { across });
        imp.titles
            .set_orientation(if room == Room::Low { across } else { down });
        // Where they are stacked, the deck is the first to scroll out of view.
        let before_chances = (room != Room::Narrow).then_some(&*imp.deck_well);
        imp.deck_and_chances
            .reorder_child_after(&*imp.chances, before_chances);
        imp.deck_and_chances
            .set_spacing(if is_compact { 4 } else { 12 });
        imp.chances.set_hexpand(room == Room::Low);
        // An upright phone has no height to spare, so there the heading goes beside the deck.
        let is_beside = room == Room::Narrow;
        imp.deck_well
            .set_orientation(if is_beside { across } else { down });
        imp.deck_well.set_spacing(if is_compact { 2 } else { 6 });
        imp.deck_heading
            .set_max_width_chars(if is_beside { 9 } else { -1 });
        // The page arranges itself once before it hands the model on.
        if imp.model.get().is_some() {
            self.lay_plates();
            self.show_chances();
        }
    }

    /// Once there are cards, their tags say what they count. An upright phone needs that room.
    fn show_chances(&self) {
        let (imp, model) = (self.imp(), self.model());
        let repeats_tags = model.side_info() == SideInfo::Values && model.has_cards();
        imp.chances
            .set_visible(imp.room.get() != Room::Narrow || !repeats_tags);
    }

    fn lay_cards(&self) {
        let (board, model) = (&self.imp().cards, self.model());
        let whole_board = Rect::new(0.0, 0.0, SLOT.width * Hand::MOST_CARDS as f64, SLOT.height);
        board.set_design(whole_board.width, TAGS_BOTTOM);
        let welcome = Canvas::decoration();
        welcome.paint(|cr, area, _| scenery::draw_welcome(cr, area));
        model
            .bind_property("has-cards", &welcome, "visible")
            .invert_boolean()
            .sync_create()
            .build();
        board.put(&welcome, whole_board);
        for index in 0..Hand::MOST_CARDS {
            let place = SLOT.shifted(SLOT.width * index as f64, 0.0);
            let (outline, canvas) = (Canvas::decoration(), Canvas::image());
            outline.paint(|cr, area, _| card::draw_place(cr, face(area)));
            model
                .bind_property("has-cards", &outline, "visible")
                .sync_create()
                .build();
            canvas.set_visible(false);
            board.put(&outline, place);
            board.put(&canvas, place);
            self.imp().slots.borrow_mut().push((canvas, None));
        }
        for index in 0..Hand::MOST_CARDS {
            let tag = new_tag();
            board.put(&tag, tag_place(index, false));
            self.imp().tags.borrow_mut().push(tag);
        }
    }

    fn lay_plates(&self) {
        let (imp, model) = (self.imp(), self.model());
        for plate in imp.plates.child_widgets() {
            imp.plates.remove(&plate);
        }
        let is_compact = imp.room.get() != Room::Ample;
        // On a phone the podium needs their room.
        imp.plates.set_visible(!is_compact || !model.is_over());
        let seats: Vec<Seat> = model.seats().iter().flatten().collect();
        for seat in seats.iter().filter(|seat| *seat.holder() != Holder::House) {
            imp.plates.append(&Plate::new(model, seat, is_compact));
        }
    }

    fn lay_choices(&self) {
        let row = &self.imp().choices;
        for button in row.child_widgets() {
            row.remove(&button);
        }
        for choice in self.model().choices().iter::<StakeChoice>().flatten() {
            let figure: Figure = glib::Object::builder()
                .property("caption", whole(choice.stake()))
                .property("value", choice.chance())
                .build();
            let button = gtk::Button::builder()
                .child(&figure)
                .css_classes(["stake-choice"])
                .build();
            button.set_action_target_value(Some(&choice.stake().to_variant()));
            button.set_action_name(Some("game.stake"));
            button.set_css_class("best", choice.is_best());
            button.override_accessible_name(&choice.description());
            row.append(&button);
        }
    }

    fn show(&self, is_dealt: bool) {
        let hand = self.model().hand();
        for (index, (canvas, shown)) in self.imp().slots.borrow_mut().iter_mut().enumerate() {
            let wanted = hand
                .cards()
                .get(index)
                .map(|card| (*card, hand.is_bust_card(index)));
            if std::mem::replace(shown, wanted) == wanted {
                continue;
            }
            canvas.set_visible(wanted.is_some());
            let Some((card, is_bust)) = wanted else {
                continue;
            };
            canvas.paint(move |cr, area, _| card::draw(cr, face(area), card, is_bust));
            canvas.set_accessible_name(&aloud::card(card, is_bust));
            let rest = if is_bust { BUST_POSE } else { Pose::REST };
            canvas.set_pose(rest);
            if is_dealt {
                self.slide_in(canvas, index, rest);
            }
        }
        if !is_dealt {
            self.show_tags(&hand);
            let (deck, canvas) = (self.model().deck(), &self.imp().deck);
            canvas.paint(move |cr, area, _| draw_deck(cr, area, deck));
            canvas.set_accessible_name(&tr!(
                "In the deck: {cards}",
                cards = list(deck.cards().map(names::name))
            ));
        }
    }

    fn show_tags(&self, hand: &Hand) {
        for (index, tag) in self.imp().tags.borrow().iter().enumerate() {
            let (card, is_bust) = (hand.cards().get(index), hand.is_bust_card(index));
            tag.set_visible(card.is_some());
            if let Some(card) = card {
                tag.set_label(&words::card_caption(*card, is_bust));
                tag.set_css_class("bust", is_bust);
                self.imp().cards.put(tag, tag_place(index, is_bust));
            }
        }
    }

    /// The card comes in from beyond the top right corner.
    fn slide_in(&self, canvas: &Canvas, index: usize, rest: Pose) {
        let scale = self.imp().cards.scale();
        let distance = SLOT.width * (Hand::MOST_CARDS - index) as f64 * scale;
        motion::animate(
            canvas,
            &self.model().page_state(),
            move |canvas, progress| {
                let left = 1.0 - motion::ease_out(progress);
                canvas.set_pose(Pose {
                    x: distance * left,
                    y: -SLOT.height * scale * left,
                    degrees: rest.degrees + 35.0 * left,
                    opacity: motion::phase(progress, 0.0, 0.2),
                    ..rest
                });
            },
        );
    }
}

fn face(slot: Rect) -> Rect {
    slot.inset(slot.width * 6.0 / SLOT.width)
}

/// The place for a card's tag. The bust card's sentence also takes the next place, which is empty.
/// After the last place there is none, so there it lies above the tag of the card before.
fn tag_place(index: usize, is_bust: bool) -> Rect {
    let (first, slots, bottom) = match is_bust {
        false => (index, 1.0, TAGS_BOTTOM),
        true if index + 1 < Hand::MOST_CARDS => (index, 2.0, TAGS_BOTTOM),
        true => (index - 1, 2.0, 0.7 * TAGS_BOTTOM),
    };
    Rect::new(SLOT.width * first as f64, 0.0, SLOT.width * slots, bottom)
}

/// The card's own name says the same, so a screen reader passes over it.
fn new_tag() -> gtk::Label {
    gtk::Label::builder()
        .accessible_role(gtk::AccessibleRole::Presentation)
        .css_classes(["card-tag", "numeric"])
        .halign(gtk::Align::Center)
        .valign(gtk::Align::End)
        .justify(gtk::Justification::Center)
        .wrap(true)
        .visible(false)
        .build()
}

/// A row for each suit, or for each two in a long, low strip.
fn draw_deck(cr: &Context, area: Rect, deck: Deck) {
    let (columns, rows) = if area.height < 80.0 && area.width > 4.0 * area.height {
        (14, 2)
    } else {
        (7, 4)
    };
    let area = if rows == 4 {
        area.fit(area.width.min(area.height * 2.9), area.height)
    } else {
        area
    };
    let (width, height) = (1.0 / f64::from(columns), 1.0 / f64::from(rows));
    for (index, card) in (0..).zip(Card::all()) {
        let tile = area.part(
            f64::from(index % columns) * width,
            f64::from(index / columns) * height,
            width,
            height,
        );
        card::draw_tile(cr, tile.inset(1.5), card, deck.contains(card));
    }
}
