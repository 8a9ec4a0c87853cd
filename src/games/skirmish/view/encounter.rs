use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::paint::token::Look;
use super::parts;
use crate::games::skirmish::model::{CreatureModel, EncounterModel};
use crate::games::skirmish::rules::SIZES;
use crate::ui::{BoundView, ModelProperty, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::EncounterView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/skirmish/encounter.ui")]
    pub struct EncounterView {
        /// What the view shows. It is set once.
        #[property(type = Option<EncounterModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<EncounterModel>,
        #[template_child]
        pub(super) band: TemplateChild<gtk::FlowBox>,
        #[template_child]
        pub(super) fair: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) search: TemplateChild<gtk::SearchEntry>,
        #[template_child]
        pub(super) bestiary: TemplateChild<gtk::ListView>,
        #[template_child]
        pub(super) no_match: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) forget: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) sizes: TemplateChild<adw::ToggleGroup>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for EncounterView {
        const NAME: &str = "ParlorEncounterView";
        type Type = super::EncounterView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for EncounterView {}
    impl WidgetImpl for EncounterView {}
    impl BinImpl for EncounterView {}
}

glib::wrapper! {
    /// The chosen monsters with the party's chance against them, above the monsters on offer.
    pub struct EncounterView(ObjectSubclass<imp::EncounterView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for EncounterView {
    type Model = EncounterModel;

    fn model_cell(&self) -> &OnceCell<EncounterModel> {
        &self.imp().model
    }

    fn setup(&self) {
        let (imp, model) = (self.imp(), self.model());
        imp.band.bind_model(Some(&model.band()), chosen);
        self.list_bestiary();
        model.connect_announced(self, |view, text| view.speak(text));
        for size in SIZES {
            imp.sizes.add(
                adw::Toggle::builder()
                    // Translators: the size of the grid, as in "10 × 10".
                    .label(tr!("{size} × {size}", size = size))
                    .build(),
            );
        }
        imp.sizes.connect_active_notify(|sizes| {
            let size = SIZES
                .get(sizes.active() as usize)
                .map(ToVariant::to_variant);
            if let Some(size) = size {
                sizes.run_action("encounter.size", Some(&size));
            }
        });
        self.keep_focus_in_band();
    }
}

impl EncounterView {
    pub fn new(model: &EncounterModel) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view
    }

    /// Lists the monsters whose name or type matches the search.
    fn list_bestiary(&self) {
        let (imp, filter) = (self.imp(), gtk::AnyFilter::new());
        let search = imp.search.get();
        for property in ["name", "subtitle"] {
            let kind = CreatureModel::static_type();
            let text = gtk::PropertyExpression::new(kind, gtk::Expression::NONE, property);
            let by_text = gtk::StringFilter::new(Some(text));
            search.bind_property("text", &by_text, "search").build();
            filter.append(by_text);
        }
        let matches = gtk::FilterListModel::new(Some(self.model().bestiary()), Some(filter));
        self.watch(&matches, &["n-items"], |view, matches| {
            view.imp().no_match.set_visible(matches.n_items() == 0);
        });
        let factory = gtk::SignalListItemFactory::new();
        factory.connect_bind(|_, item| {
            if let Some(item) = item.downcast_ref::<gtk::ListItem>()
                && let Some(kind) = item.item().and_downcast::<CreatureModel>()
            {
                // Its button takes the focus and the click.
                item.set_focusable(false);
                item.set_activatable(false);
                item.set_child(Some(&on_offer(&kind)));
            }
        });
        imp.bestiary.set_factory(Some(&factory));
        imp.bestiary
            .set_model(Some(&gtk::NoSelection::new(Some(matches))));
        // The button goes away with the loaded monsters.
        imp.forget.connect_clicked(move |_| {
            search.set_text("");
            search.grab_focus();
        });
    }

    /// Removing a monster replaces the buttons, so the focus goes to the one in the same place.
    fn keep_focus_in_band(&self) {
        let remove = gio::SimpleAction::new("remove", Some(glib::VariantTy::UINT32));
        remove.connect_activate(glib::clone!(
            #[weak(rename_to = view)]
            self,
            move |_, place| {
                let imp = view.imp();
                let id = place.and_then(glib::Variant::get::<u32>);
                let cell = view
                    .model()
                    .band()
                    .iter::<CreatureModel>()
                    .position(|kind| kind.ok().map(|kind| kind.id()) == id)
                    .unwrap_or(0) as i32;
                view.run_action("encounter.remove", place);
                let next = [cell, cell - 1]
                    .into_iter()
                    .find_map(|cell| imp.band.child_at_index(cell)?.child());
                next.unwrap_or_else(|| imp.fair.get().upcast()).grab_focus();
            }
        ));
        let group = gio::SimpleActionGroup::new();
        group.add_action(&remove);
        self.insert_action_group("band", Some(&group));
    }
}

fn describe(button: &gtk::Button, monster: &CreatureModel) {
    button.set_tooltip_text(Some(&format!("{}\n{}", monster.name(), monster.figures())));
    button.set_accessible_description(&monster.figures());
}

fn chosen(monster: &glib::Object) -> gtk::Widget {
    let monster: &CreatureModel = monster
        .downcast_ref()
        .expect("an encounter lists creatures");
    let button = parts::token(monster, Look::removable).in_button();
    describe(&button, monster);
    button.set_accessible_name(&tr!(
        // Translators: a button that removes one monster of a kind; {count} is how many there are.
        "Remove {name} (chosen: {count})",
        name = monster.name(),
        count = monster.badge()
    ));
    parts::aim_at(&button, "band.remove", monster);
    parts::in_flow_box(&button).upcast()
}

fn on_offer(kind: &CreatureModel) -> gtk::Button {
    let words = gtk::Box::new(gtk::Orientation::Vertical, 0);
    words.set_hexpand(true);
    words.set_valign(gtk::Align::Center);
    for (text, class) in [(kind.name(), "heading"), (kind.defense(), "caption")] {
        let label = gtk::Label::new(Some(text.as_str()));
        label.add_css_class(class);
        label.set_xalign(0.0);
        label.set_wrap(true);
        label.set_wrap_mode(gtk::pango::WrapMode::WordChar);
        words.append(&label);
    }
    let row = gtk::Box::new(gtk::Orientation::Horizontal, 10);
    row.append(&parts::token(kind, Look::portrait));
    row.append(&words);
    row.append(
        &gtk::Image::builder()
            .icon_name("list-add-symbolic")
            .accessible_role(gtk::AccessibleRole::Presentation)
            .build(),
    );
    let button = gtk::Button::builder().child(&row).has_frame(false).build();
    describe(&button, kind);
    button.set_accessible_name(&tr!("Add {name}", name = kind.name()));
    parts::aim_at(&button, "encounter.add", kind);
    button
}
