use adw::subclass::prelude::*;

use crate::ui::widgets::LogView;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/forty-two/rounds.ui")]
    pub struct RoundsDialog {
        #[template_child]
        pub(super) rounds: TemplateChild<LogView>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RoundsDialog {
        const NAME: &str = "ParlorFortyTwoRoundsDialog";
        type Type = super::RoundsDialog;
        type ParentType = adw::Dialog;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    impl ObjectImpl for RoundsDialog {}
    impl WidgetImpl for RoundsDialog {}
    impl AdwDialogImpl for RoundsDialog {}
}

glib::wrapper! {
    /// The history of rounds, for which a small window has no room beside the table.
    pub struct RoundsDialog(ObjectSubclass<imp::RoundsDialog>)
        @extends adw::Dialog, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::ShortcutManager;
}

impl RoundsDialog {
    pub fn new(rounds: &gio::ListModel) -> Self {
        let dialog: Self = glib::Object::new();
        dialog
            .imp()
            .rounds
            .show_lines(rounds, &tr!("Rounds"), &tr!("No rounds yet"));
        dialog
    }
}
