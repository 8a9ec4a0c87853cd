use adw::prelude::*;
use adw::subclass::prelude::*;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/skirmish/skipped.ui")]
    pub struct SkippedRowsDialog {
        #[template_child]
        pub(super) rows: TemplateChild<gtk::TextView>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SkippedRowsDialog {
        const NAME: &str = "ParlorSkippedRowsDialog";
        type Type = super::SkippedRowsDialog;
        type ParentType = adw::AlertDialog;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    impl ObjectImpl for SkippedRowsDialog {}
    impl WidgetImpl for SkippedRowsDialog {}
    impl AdwDialogImpl for SkippedRowsDialog {}
    impl AdwAlertDialogImpl for SkippedRowsDialog {}
}

glib::wrapper! {
    /// Lists the rows of a CSV file that could not be loaded.
    pub struct SkippedRowsDialog(ObjectSubclass<imp::SkippedRowsDialog>)
        @extends adw::AlertDialog, adw::Dialog, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::ShortcutManager;
}

impl SkippedRowsDialog {
    /// Takes one reason for each row.
    pub fn new(body: &str, reasons: &[String]) -> Self {
        let dialog: Self = glib::Object::new();
        let heading = trn!(
            "{n} Row Was Skipped",
            "{n} Rows Were Skipped",
            reasons.len()
        );
        dialog.set_heading(Some(&heading));
        dialog.set_body(body);
        dialog.imp().rows.buffer().set_text(&reasons.join("\n"));
        dialog
    }
}
