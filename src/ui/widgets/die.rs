use std::cell::Cell;
use std::f64::consts::PI;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::{Canvas, Pose, motion};
use crate::engine::Chance;
use crate::ui::PageState;
use crate::ui::paint::die::{self, Look};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Die {
        pub look: Cell<Look>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Die {
        const NAME: &str = "ParlorDie";
        type Type = super::Die;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    impl ObjectImpl for Die {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_child(Some(&Canvas::decoration()));
        }
    }

    impl WidgetImpl for Die {}
    impl BinImpl for Die {}
}

glib::wrapper! {
    /// A six-sided die that can tumble. Its owner gives it a size and an accessible name.
    pub struct Die(ObjectSubclass<imp::Die>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Die {
    pub fn new(look: Look) -> Self {
        let die: Self = glib::Object::new();
        die.imp().look.set(look);
        die
    }

    /// Face 0 shows the die's empty place.
    pub fn show_face(&self, face: u8) {
        self.draw(face, Pose::REST);
    }

    /// Bounces in and comes to rest on the face, in the time of the present event.
    pub fn tumble(&self, page_state: &PageState, face: u8) {
        // Only the path is random; the result was fixed before.
        let mut chance = Chance::unpredictable();
        let passing: [u8; 9] = std::array::from_fn(|_| chance.die(6));
        let [reach, spin, lift] = [(); 3].map(|()| 0.7 + chance.below(60) as f64 / 100.0);
        motion::animate(self, page_state, move |die, progress| {
            let left = (1.0 - progress).powi(2);
            let size = f64::from(die.width().min(die.height()));
            let bounce = (progress * PI * 3.0).sin().abs() * (1.0 - progress).powf(1.5);
            let pose = Pose {
                x: -left * size * 1.6 * reach,
                y: -bounce * size * 0.45 * lift,
                degrees: -left * 520.0 * spin,
                opacity: motion::phase(progress, 0.0, 0.08),
                ..Pose::REST
            };
            let turns_left = (left * 3.0).sqrt() * 5.0;
            let shown = if turns_left < 1.0 {
                face
            } else {
                passing[turns_left as usize]
            };
            die.draw(shown, pose);
        });
    }

    fn draw(&self, face: u8, pose: Pose) {
        let look = self.imp().look.get();
        if let Some(canvas) = self.child().and_downcast::<Canvas>() {
            canvas.paint_variant(face.into(), move |cr, area, _| {
                die::draw(cr, area, face, look)
            });
            canvas.set_pose(pose);
        }
    }
}
