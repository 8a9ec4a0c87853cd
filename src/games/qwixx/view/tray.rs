use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::paint::{DICE, die_look};
use crate::games::qwixx::model::QwixxModel;
use crate::games::qwixx::rules::{Dice, Faces};
use crate::games::qwixx::text::die_state;
use crate::i18n::numbers::whole;
use crate::ui::paint::{Brush, Color, Rect};
use crate::ui::widgets::{Canvas, Die, PieceLayout};
use crate::ui::{BoundView, ModelProperty, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::DiceTray, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/qwixx/tray.ui")]
    pub struct DiceTray {
        /// What the view shows. It is set once.
        #[property(type = Option<QwixxModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<QwixxModel>,
        #[template_child]
        pub(super) board: TemplateChild<PieceLayout>,
        pub(super) pieces: OnceCell<([Die; 6], Canvas)>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DiceTray {
        const NAME: &str = "ParlorDiceTray";
        type Type = super::DiceTray;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for DiceTray {}
    impl WidgetImpl for DiceTray {}
    impl BinImpl for DiceTray {}
}

glib::wrapper! {
    /// The six dice, and the sum of the white ones.
    pub struct DiceTray(ObjectSubclass<imp::DiceTray>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for DiceTray {
    type Model = QwixxModel;

    fn model_cell(&self) -> &OnceCell<QwixxModel> {
        &self.imp().model
    }

    fn setup(&self) {
        self.arrange(true);
        self.show(self.model().faces());
        self.model()
            .connect_shown(self, |tray| tray.show(tray.model().faces()));
        self.model()
            .connect_rolling(self, |tray, dice| tray.tumble(*dice));
    }
}

impl DiceTray {
    /// Lays the dice in one line, or the white ones above the rest.
    pub fn arrange(&self, in_one_line: bool) {
        let (board, (dice, sum)) = (&self.imp().board, self.pieces());
        let (white, colored) = if in_one_line {
            (0.0, (3.1, 0.0))
        } else {
            (0.55, (0.0, 1.0))
        };
        board.set_design(100.0 * (colored.0 + 4.0), 100.0 * (colored.1 + 1.0));
        let place = |x: f64, y: f64| Rect::new(100.0 * x, 100.0 * y, 100.0, 100.0);
        for (index, die) in dice.iter().enumerate() {
            let along = index as f64;
            board.put(
                die,
                if index < 2 {
                    place(white + along, 0.0)
                } else {
                    place(colored.0 + along - 2.0, colored.1)
                },
            );
        }
        board.put(sum, place(white + 2.0, 0.0));
    }

    fn pieces(&self) -> &([Die; 6], Canvas) {
        self.imp().pieces.get_or_init(|| {
            (
                DICE.map(|row| Die::new(die_look(row))),
                Canvas::decoration(),
            )
        })
    }

    fn show(&self, faces: Faces) {
        let (dice, sum) = self.pieces();
        for ((die, row), face) in dice.iter().zip(DICE).zip(faces) {
            die.show_face(face.unwrap_or(0));
            die.set_accessible_name(&die_state(row, face));
        }
        let text = faces[0]
            .zip(faces[1])
            .map(|(first, second)| format!("= {}", whole(first + second)));
        sum.paint(move |cr, area, _| {
            cr.text(
                text.as_deref().unwrap_or_default(),
                area.part(0.02, 0.26, 0.86, 0.44),
                Color::WHITE,
            );
        });
    }

    fn tumble(&self, dice: Dice) {
        self.show(Faces::default());
        let page_state = self.model().page_state();
        for (die, face) in self.pieces().0.iter().zip(dice.faces()) {
            if let Some(face) = face {
                die.tumble(&page_state, face);
            }
        }
    }
}
