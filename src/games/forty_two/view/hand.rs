use std::cell::{OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use cairo::Context;

use super::card;
use crate::games::forty_two::model::FortyTwoModel;
use crate::games::forty_two::rules::{Card, Deck, Hand, names};
use crate::i18n::translate::list;
use crate::ui::ViewExt;
use crate::ui::paint::Rect;
use crate::ui::widgets::{Canvas, PieceLayout, Pose, motion};

/// A card of 100 by 150 with room for its shadow, which is also the padding between cards.
const SLOT: Rect = Rect::new(0.0, 0.0, 112.0, 162.0);
const BUST_POSE: Pose = Pose {
    degrees: 5.0,
    scale: 0.95,
    ..Pose::REST
};

/// The card on a place, and whether it is the bust card.
type Shown = Option<(Card, bool)>;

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
        pub(super) heading: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) knowledge: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) deck: TemplateChild<Canvas>,
        #[template_child]
        pub(super) deck_heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) odds_heading: TemplateChild<gtk::Label>,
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

    impl FortyTwoHand {
        fn model(&self) -> Option<FortyTwoModel> {
            self.model.get().cloned()
        }

        fn set_model(&self, model: Option<FortyTwoModel>) {
            if model.is_some_and(|model| self.model.set(model).is_ok()) {
                self.obj().setup();
            }
        }
    }
}

glib::wrapper! {
    /// The card panel: one hand, its odds and the deck.
    pub struct FortyTwoHand(ObjectSubclass<imp::FortyTwoHand>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl FortyTwoHand {
    pub fn model(&self) -> &FortyTwoModel {
        self.imp()
            .model
            .get()
            .expect("the model is bound before the view is used")
    }

    pub fn set_compact(&self, is_compact: bool) {
        let imp = self.imp();
        let [tight, roomy] = [gtk::Orientation::Horizontal, gtk::Orientation::Vertical];
        imp.heading
            .set_orientation(if is_compact { tight } else { roomy });
        imp.knowledge
            .set_orientation(if is_compact { roomy } else { tight });
        imp.knowledge.set_spacing(if is_compact { 4 } else { 12 });
        imp.deck_heading.set_visible(!is_compact);
        imp.odds_heading.set_visible(!is_compact);
    }

    fn setup(&self) {
        let board = &self.imp().cards;
        board.set_design(SLOT.width * Hand::MOST_CARDS as f64, SLOT.height);
        for index in 0..Hand::MOST_CARDS {
            let (place, outline, canvas) = (
                SLOT.shifted(SLOT.width * index as f64, 0.0),
                Canvas::decoration(),
                Canvas::image(),
            );
            outline.paint(|cr, area, _| card::draw_place(cr, face(area)));
            canvas.set_visible(false);
            board.put(&outline, place);
            board.put(&canvas, place);
            self.imp().slots.borrow_mut().push((canvas, None));
        }
        self.model()
            .connect_hand_changed(self, |view, is_dealt| view.show(*is_dealt));
        self.show(false);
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
            canvas.set_accessible_name(&if is_bust {
                names::name_as_bust(card)
            } else {
                names::name(card)
            });
            let rest = if is_bust { BUST_POSE } else { Pose::REST };
            canvas.set_pose(rest);
            if is_dealt {
                self.slide_in(canvas, index, rest);
            }
        }
        if !is_dealt {
            let (deck, canvas) = (self.model().deck(), &self.imp().deck);
            canvas.paint(move |cr, area, _| draw_deck(cr, area, deck));
            canvas.set_accessible_name(&tr!(
                "In the deck: {cards}",
                cards = list(deck.cards().map(names::name))
            ));
        }
    }

    /// From a shoe beyond the top right corner.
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

/// A row for each suit, or for each two where there is little height.
fn draw_deck(cr: &Context, area: Rect, deck: Deck) {
    let (columns, rows) = if area.height < 80.0 { (14, 2) } else { (7, 4) };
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
