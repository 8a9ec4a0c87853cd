use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::games::qwixx::model::{Advice, QwixxModel, RatedChoice};
use crate::i18n::numbers::decimal;
use crate::ui::widgets::LogView;
use crate::ui::{BoundView, ModelProperty};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::CoachPanel, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/qwixx/panel.ui")]
    pub struct CoachPanel {
        /// What the view shows. It is set once.
        #[property(type = Option<QwixxModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<QwixxModel>,
        #[template_child]
        pub(super) log: TemplateChild<LogView>,
        #[template_child]
        pub(super) choices: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) task: TemplateChild<adw::Bin>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CoachPanel {
        const NAME: &str = "ParlorCoachPanel";
        type Type = super::CoachPanel;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for CoachPanel {}
    impl WidgetImpl for CoachPanel {}
    impl BinImpl for CoachPanel {}
}

glib::wrapper! {
    /// The log, which gives way to a hint, a task and to the solver's progress.
    pub struct CoachPanel(ObjectSubclass<imp::CoachPanel>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for CoachPanel {
    type Model = QwixxModel;

    fn model_cell(&self) -> &OnceCell<QwixxModel> {
        &self.imp().model
    }

    fn setup(&self) {
        let placeholder = tr!("Rolls and crosses are listed here");
        self.imp()
            .log
            .show_lines(&self.model().log_lines(), &tr!("Game log"), &placeholder);
        self.imp()
            .task
            .set_focusable(self.model().page_state().in_trial());
        self.model().connect_shown(self, |panel| {
            panel.show_hint();
        });
    }
}

impl CoachPanel {
    pub fn task(&self) -> gtk::Widget {
        self.imp().task.get().upcast()
    }

    fn show_hint(&self) {
        let choices = &self.imp().choices;
        while let Some(old) = choices.first_child() {
            choices.remove(&old);
        }
        self.model()
            .hint()
            .iter()
            .for_each(|rated| choices.append(&row(rated)));
    }
}

fn row(rated: &RatedChoice) -> gtk::Box {
    let row = gtk::Box::new(gtk::Orientation::Horizontal, 8);
    row.add_css_class(if rated.advice == Advice::Best {
        "best"
    } else {
        "worse"
    });
    let name = gtk::Label::builder()
        .label(&rated.name)
        .xalign(0.0)
        .hexpand(true);
    row.append(
        &name
            .wrap(true)
            .wrap_mode(gtk::pango::WrapMode::WordChar)
            .build(),
    );
    for figure in [
        rated.advice.label(),
        rated.mean.map(|mean| decimal(mean, 1)).unwrap_or_default(),
    ] {
        row.append(
            &gtk::Label::builder()
                .label(figure)
                .width_chars(5)
                .xalign(1.0)
                .css_classes(["numeric"])
                .build(),
        );
    }
    row
}
