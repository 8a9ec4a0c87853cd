use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::paint::Format;
use super::sheet::SheetView;
use super::sheet_layout::SheetLayout;
use super::sheet_tab::SheetTab;
use crate::games::qwixx::model::SheetModel;
use crate::games::qwixx::rules::Square;
use crate::ui::{BoundView, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::SheetsView)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/qwixx/sheets.ui")]
    pub struct SheetsView {
        /// The `SheetModel`s to show. It is set once.
        #[property(get, set)]
        pub(super) seats: RefCell<Option<gio::ListModel>>,
        /// Whether the sheets take turns under tabs.
        #[property(get, set)]
        pub(super) tabbed: Cell<bool>,
        /// Whether a sheet under tabs has the format for a phone.
        #[property(get, set)]
        pub(super) compact: Cell<bool>,
        /// Whether the tabs stand beside the sheet, for a low window.
        #[property(get, set)]
        pub(super) low: Cell<bool>,
        #[template_child]
        pub(super) layout: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) tabs: TemplateChild<adw::ToggleGroup>,
        #[template_child]
        pub(super) sheet_layout: TemplateChild<SheetLayout>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SheetsView {
        const NAME: &str = "ParlorSheetsView";
        type Type = super::SheetsView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for SheetsView {
        fn constructed(&self) {
            self.parent_constructed();
            let view = self.obj();
            view.connect_seats_notify(super::SheetsView::follow_seats);
            view.connect_tabbed_notify(super::SheetsView::show_chosen);
            view.connect_compact_notify(super::SheetsView::show_chosen);
            view.connect_low_notify(super::SheetsView::place_tabs);
            view.watch(&*self.tabs, &["active"], |view, _| view.show_chosen());
        }

        fn dispose(&self) {
            self.obj().clear_tabs();
        }
    }

    impl WidgetImpl for SheetsView {}
    impl BinImpl for SheetsView {}
}

glib::wrapper! {
    /// Everyone's sheets, side by side or one at a time under tabs.
    pub struct SheetsView(ObjectSubclass<imp::SheetsView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl SheetsView {
    pub fn button(&self, seat: usize, square: Square) -> Option<gtk::Button> {
        Some(self.imp().sheet_layout.sheets().get(seat)?.button(square))
    }

    /// The sheet that has the focus, or else the first on show.
    pub fn present_sheet(&self) -> Option<SheetView> {
        let sheets = self.imp().sheet_layout.sheets();
        let focused = sheets.iter().find(|sheet| sheet.holds_focus());
        focused
            .or(sheets.iter().find(|sheet| sheet.get_visible()))
            .cloned()
    }

    /// The first box of the first sheet on show.
    pub fn first_button(&self) -> Option<gtk::Button> {
        let sheet = self
            .imp()
            .sheet_layout
            .sheets()
            .into_iter()
            .find(WidgetExt::get_visible)?;
        Some(sheet.button(sheet.model().layout().all_squares().next()?))
    }

    pub fn choose_tab(&self, seat: usize) {
        self.imp().tabs.set_active(seat as u32);
    }

    fn follow_seats(&self) {
        let Some(seats) = self.seats() else { return };
        seats.connect_items_changed(glib::clone!(
            #[weak(rename_to = view)]
            self,
            move |seats, _, _, _| view.seat(seats)
        ));
        self.seat(&seats);
    }

    fn seat(&self, seats: &gio::ListModel) {
        let (imp, models) = (
            self.imp(),
            seats.iter().flatten().collect::<Vec<SheetModel>>(),
        );
        let people: Vec<_> = (0..models.len())
            .filter(|seat| models[*seat].level().is_none())
            .collect();
        let sheet = |model| SheetView::new(model, people.len() > 1);
        imp.sheet_layout
            .set_sheets(models.iter().map(sheet).collect());
        self.clear_tabs();
        for model in &models {
            imp.tabs.add(
                adw::Toggle::builder()
                    .label(model.name())
                    .child(&SheetTab::new(model))
                    .build(),
            );
        }
        self.choose_tab(people.first().copied().unwrap_or(0));
        self.show_chosen();
    }

    /// libadwaita 1.9 never frees the child of a toggle that still has one.
    fn clear_tabs(&self) {
        let tabs = &self.imp().tabs;
        for toggle in (0..tabs.n_toggles()).filter_map(|place| tabs.toggle(place)) {
            toggle.set_child(gtk::Widget::NONE);
        }
        tabs.remove_all();
    }

    fn place_tabs(&self) {
        use gtk::Orientation::{Horizontal, Vertical};
        let (imp, is_low) = (self.imp(), self.low());
        imp.layout
            .set_orientation(if is_low { Horizontal } else { Vertical });
        imp.tabs
            .set_orientation(if is_low { Vertical } else { Horizontal });
        self.set_size_class("low", is_low);
    }

    fn show_chosen(&self) {
        let imp = self.imp();
        let format = if self.compact() {
            Format::Compact
        } else {
            Format::Wide
        };
        imp.tabs
            .set_visible(self.tabbed() && imp.tabs.n_toggles() > 1);
        imp.sheet_layout.show_single(
            self.tabbed()
                .then_some((imp.tabs.active() as usize, format)),
        );
    }
}
