use std::cell::RefCell;

use glib::prelude::*;
use glib::subclass::prelude::*;

use crate::games::craps::text::trip::Answer;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::AnswerModel)]
    pub struct AnswerModel {
        /// The sentences, with their figure standing out.
        #[property(get)]
        pub(super) markup: RefCell<String>,
        /// The same for a screen reader. It is empty until the answer is known.
        #[property(get)]
        pub(super) plain: RefCell<String>,
        /// The figure alone.
        #[property(get)]
        pub(super) figure: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for AnswerModel {
        const NAME: &str = "ParlorAnswerModel";
        type Type = super::AnswerModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for AnswerModel {}
}

glib::wrapper! {
    /// One of the lab's answers about one system.
    pub struct AnswerModel(ObjectSubclass<imp::AnswerModel>);
}

impl Default for AnswerModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl AnswerModel {
    pub(super) fn wait(&self) {
        let waiting = Answer::without_figure(tr!("Working it out…"));
        update!(self, markup = waiting.markup(), figure = waiting.figure);
    }

    pub(super) fn show(&self, answer: &Answer) {
        update!(
            self,
            markup = answer.markup(),
            plain = answer.plain(),
            figure = answer.figure.clone()
        );
    }
}
