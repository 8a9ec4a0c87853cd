use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::paint::Layout;
use super::sheet::SheetView;
use crate::games::qwixx::model::{QwixxModel, SheetModel};
use crate::games::qwixx::rules::Square;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::SheetsView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/qwixx/sheets.ui")]
    pub struct SheetsView {
        /// What the view shows. It is set once.
        #[property(type = Option<QwixxModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<QwixxModel>,
        #[template_child]
        pub(super) tabs: TemplateChild<adw::ToggleGroup>,
        #[template_child]
        pub(super) proportions: TemplateChild<gtk::Picture>,
        #[template_child]
        pub(super) frame: TemplateChild<gtk::AspectFrame>,
        #[template_child]
        pub(super) grid: TemplateChild<gtk::Grid>,
        pub(super) sheets: RefCell<Vec<SheetView>>,
        pub(super) layout: Cell<Layout>,
        pub(super) one_at_a_time: Cell<bool>,
        /// The person who was asked last, whose tab need not be chosen again.
        pub(super) followed: Cell<Option<usize>>,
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
    impl ObjectImpl for SheetsView {}
    impl WidgetImpl for SheetsView {}
    impl BinImpl for SheetsView {}

    impl SheetsView {
        fn model(&self) -> Option<QwixxModel> {
            self.model.get().cloned()
        }

        fn set_model(&self, model: Option<QwixxModel>) {
            if model.is_some_and(|model| self.model.set(model).is_ok()) {
                self.obj().setup();
            }
        }
    }
}

glib::wrapper! {
    /// Everyone's sheets, side by side or one at a time under tabs.
    pub struct SheetsView(ObjectSubclass<imp::SheetsView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl SheetsView {
    pub fn model(&self) -> &QwixxModel {
        self.imp()
            .model
            .get()
            .expect("the model is bound before the view is used")
    }

    pub fn button(&self, seat: usize, square: Square) -> Option<gtk::Button> {
        Some(self.imp().sheets.borrow().get(seat)?.button(square))
    }

    pub fn arrange(&self, layout: Layout, one_at_a_time: bool) {
        self.imp().layout.set(layout);
        self.imp().one_at_a_time.set(one_at_a_time);
        self.place_sheets();
    }

    fn setup(&self) {
        self.imp().tabs.connect_active_notify(glib::clone!(
            #[weak(rename_to = view)]
            self,
            move |_| view.show_chosen()
        ));
        self.model().connect_seated(self, |view| view.seat());
        self.model().connect_shown(self, |view| view.follow_asked());
        self.seat();
    }

    fn seat(&self) {
        let (imp, models) = (self.imp(), self.model().sheets());
        for old in imp
            .sheets
            .replace(models.iter().map(SheetView::new).collect())
        {
            imp.grid.remove(&old);
        }
        imp.tabs.remove_all();
        models.iter().for_each(|sheet| imp.tabs.add(tab(sheet)));
        imp.tabs.set_active(
            models
                .iter()
                .position(|sheet| !sheet.is_computer())
                .unwrap_or(0) as u32,
        );
        self.place_sheets();
    }

    fn follow_asked(&self) {
        let asked = self.model().asked();
        if self.imp().followed.replace(asked) != asked
            && let Some(seat) = asked
        {
            self.imp().tabs.set_active(seat as u32);
        }
    }

    fn show_chosen(&self) {
        let imp = self.imp();
        for (seat, sheet) in (0..).zip(imp.sheets.borrow().iter()) {
            sheet.set_visible(!imp.one_at_a_time.get() || seat == imp.tabs.active());
        }
    }

    fn place_sheets(&self) {
        let imp = self.imp();
        let (sheets, layout) = (imp.sheets.borrow().clone(), imp.layout.get());
        let is_person: Vec<_> = sheets
            .iter()
            .map(|sheet| !sheet.model().is_computer())
            .collect();
        let places = match imp.one_at_a_time.get() {
            true => vec![Place::full(0, 0); sheets.len()],
            false => places(&is_person),
        };
        for (sheet, place) in sheets.iter().zip(&places) {
            if sheet.parent().is_some() {
                imp.grid.remove(sheet);
            }
            imp.grid
                .attach(sheet, place.column, place.row, place.span, place.span);
            sheet.arrange(
                if place.is_full() {
                    layout
                } else {
                    Layout::Small
                },
                !sheet.model().is_computer()
                    && is_person.iter().filter(|is_person| **is_person).count() > 1,
            );
        }
        let reach = |start: fn(&Place) -> i32| {
            f64::from(
                places
                    .iter()
                    .map(|place| start(place) + place.span)
                    .max()
                    .unwrap_or(1),
            )
        };
        let whole = layout.whole();
        imp.frame.set_ratio(
            (whole.width * reach(|place| place.column) / (whole.height * reach(|place| place.row)))
                as f32,
        );
        let blank = gtk::gdk::Paintable::new_empty(whole.width as i32, whole.height as i32);
        imp.proportions.set_paintable(Some(&blank));
        imp.tabs
            .set_visible(imp.one_at_a_time.get() && sheets.len() > 1);
        self.show_chosen();
    }
}

fn tab(sheet: &SheetModel) -> adw::Toggle {
    let name = gtk::Label::builder()
        .label(sheet.name())
        .css_classes(["caption"]);
    let score = gtk::Label::builder()
        .css_classes(["heading", "numeric"])
        .build();
    sheet
        .bind_property("score", &score, "label")
        .sync_create()
        .build();
    let lines = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .valign(gtk::Align::Center)
        .build();
    lines.append(&name.ellipsize(gtk::pango::EllipsizeMode::Middle).build());
    let trophy = gtk::Image::builder()
        .icon_name("parlor-trophy-symbolic")
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    sheet
        .bind_property("winner", &trophy, "visible")
        .sync_create()
        .build();
    let standing = gtk::Box::builder()
        .spacing(3)
        .halign(gtk::Align::Center)
        .build();
    standing.append(&trophy);
    standing.append(&score);
    lines.append(&standing);
    adw::Toggle::builder()
        .label(sheet.name())
        .child(&lines)
        .build()
}

/// A sheet's place in a grid whose cells have the shape of a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Place {
    column: i32,
    row: i32,
    span: i32,
}

impl Place {
    fn full(column: i32, row: i32) -> Self {
        Self {
            column,
            row,
            span: 4,
        }
    }

    fn is_full(self) -> bool {
        self == Self::full(self.column, self.row)
    }
}

/// Two sheets lie one above the other. More lie in pairs, below that of a lone person.
fn places(is_person: &[bool]) -> Vec<Place> {
    let count = is_person.len() as i32;
    let people: Vec<_> = (0..count)
        .filter(|seat| is_person[*seat as usize])
        .collect();
    let in_pairs = |index: i32, count: i32, top: i32| {
        let is_alone = index + 1 == count && index % 2 == 0;
        Place {
            column: if is_alone { 1 } else { index % 2 * 2 },
            row: top + index / 2 * 2,
            span: 2,
        }
    };
    let place = |seat: i32| match people[..] {
        _ if count <= 2 => Place::full(0, seat * 4),
        [person] if seat == person => Place::full(0, 0),
        [person] => in_pairs(seat - i32::from(seat > person), count - 1, 4),
        _ => in_pairs(seat, count, 0),
    };
    (0..count).map(place).collect()
}
