use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::card::CreatureCard;
use super::parts;
use crate::games::skirmish::model::{CampModel, CreatureModel};
use crate::ui::{BoundView, ModelProperty, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::RosterView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/skirmish/roster.ui")]
    pub struct RosterView {
        /// What the view shows. It is set once.
        #[property(type = Option<CampModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<CampModel>,
        #[template_child]
        pub(super) search: TemplateChild<gtk::SearchEntry>,
        #[template_child]
        pub(super) list: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) unseat: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) unseat_label: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) forget_lists: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) additions: TemplateChild<adw::WrapBox>,
        #[template_child]
        pub(super) create: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RosterView {
        const NAME: &str = "ParlorRosterView";
        type Type = super::RosterView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for RosterView {}
    impl WidgetImpl for RosterView {}
    impl BinImpl for RosterView {}
}

glib::wrapper! {
    /// The list of characters, from which one is chosen, edited or deleted.
    pub struct RosterView(ObjectSubclass<imp::RosterView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for RosterView {
    type Model = CampModel;

    fn model_cell(&self) -> &OnceCell<CampModel> {
        &self.imp().model
    }

    fn setup(&self) {
        self.list_members(true);
    }
}

impl RosterView {
    pub fn new(model: &CampModel) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view
    }

    pub fn in_dialog(&self, title: &str) -> adw::Dialog {
        let dialog = adw::Dialog::builder()
            .title(title)
            .content_width(440)
            .child(self)
            .build();
        let first_row = self
            .imp()
            .list
            .row_at_index(0)
            .map(Cast::upcast::<gtk::Widget>);
        dialog.set_focus(Some(
            &first_row.unwrap_or_else(|| self.imp().create.get().upcast()),
        ));
        dialog
    }

    pub fn offer_to_unseat(&self, hero: Option<&CreatureModel>) {
        if let Some(hero) = hero {
            self.imp()
                .unseat_label
                .set_label(&tr!("Remove {name} from the Party", name = hero.name()));
            self.imp().unseat.set_visible(true);
        }
    }

    pub fn offer_to_forget_lists(&self, has_lists: bool) {
        self.imp().forget_lists.set_visible(has_lists);
    }

    /// Leaves out the buttons that change the roster.
    pub fn offer_only_to_choose(&self) {
        self.imp().additions.set_visible(false);
        self.list_members(false);
    }

    fn list_members(&self, has_tools: bool) {
        let (imp, camp) = (self.imp(), self.model().clone());
        imp.list.bind_model(
            Some(&parts::searched(&camp.members(), &imp.search)),
            move |member| {
                let member: &CreatureModel =
                    member.downcast_ref().expect("the roster lists creatures");
                let is_seated = camp.slots().contains(&Some(member.clone()));
                row(member, is_seated, has_tools).upcast()
            },
        );
    }
}

fn row(member: &CreatureModel, is_seated: bool, has_tools: bool) -> gtk::ListBoxRow {
    let (name, content) = (
        member.name(),
        gtk::Box::new(gtk::Orientation::Horizontal, 0),
    );
    let card = CreatureCard::new(member);
    card.set_hexpand(true);
    content.append(&card);
    let tools = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .valign(gtk::Align::Center)
        .visible(has_tools)
        .build();
    for (icon, action, label) in [
        (
            "document-edit-symbolic",
            "roster.edit",
            tr!("Edit {name}", name = name),
        ),
        (
            "user-trash-symbolic",
            "roster.delete",
            tr!("Delete {name}", name = name),
        ),
    ] {
        let button = gtk::Button::builder()
            .icon_name(icon)
            .tooltip_text(&label)
            .has_frame(false)
            .build();
        button.set_accessible_name(&label);
        parts::aim_at(&button, action, member);
        tools.append(&button);
    }
    content.append(&tools);
    let row = gtk::ListBoxRow::builder().child(&content).build();
    if is_seated {
        let mark = gtk::Image::builder()
            .icon_name("parlor-shield-symbolic")
            .tooltip_text(tr!("In the party"))
            .build();
        mark.add_css_class("accent");
        mark.set_accessible_name(&tr!("In the party"));
        content.insert_child_after(&mark, Some(&card));
    }
    row.set_accessible_name(&if is_seated {
        tr!("{name}, in the party", name = name)
    } else {
        name
    });
    row.set_accessible_description(&member.figures());
    parts::aim_at(&row, "roster.choose", member);
    row
}
