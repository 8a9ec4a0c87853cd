//! The dialog that reviews a game.

mod charts;

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::engine::Player;
use crate::games::qwixx::coach::{Review, SoloReview};
use crate::games::qwixx::model::ReviewModel;
use crate::games::qwixx::rules::MAX_PLAYERS;
use crate::games::qwixx::text::analysis;
use crate::i18n::numbers::{decimal, percent, signed, signed_decimal, whole};
use crate::i18n::translate::list;
use crate::ui::paint::Color;
use crate::ui::widgets::Canvas;
use crate::ui::{BoundView, ModelProperty, ViewExt, mistakes};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::ReviewDialog, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/qwixx/review.ui")]
    pub struct ReviewDialog {
        /// What the view shows. It is set once.
        #[property(type = Option<ReviewModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<ReviewModel>,
        #[template_child]
        pub(super) groups: TemplateChild<adw::PreferencesPage>,
        #[template_child]
        pub(super) luck: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) chart_group: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) chart: TemplateChild<Canvas>,
        #[template_child]
        pub(super) legend: TemplateChild<adw::WrapBox>,
        #[template_child]
        pub(super) figures: TemplateChild<gtk::SizeGroup>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ReviewDialog {
        const NAME: &str = "ParlorQwixxReviewDialog";
        type Type = super::ReviewDialog;
        type ParentType = adw::Dialog;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("mistake.retry", None, |dialog, _, _| {
                let model = BoundView::model(dialog);
                if let Some(review) = model.review() {
                    mistakes::learn(dialog, model.record(), &analysis(model.game(), review), 0);
                }
            });
        }

        fn instance_init(dialog: &glib::subclass::InitializingObject<Self>) {
            dialog.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for ReviewDialog {}
    impl WidgetImpl for ReviewDialog {}

    impl AdwDialogImpl for ReviewDialog {
        fn closed(&self) {
            BoundView::model(&*self.obj()).cancel();
        }
    }
}

glib::wrapper! {
    pub struct ReviewDialog(ObjectSubclass<imp::ReviewDialog>)
        @extends adw::Dialog, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::ShortcutManager;
}

impl BoundView for ReviewDialog {
    type Model = ReviewModel;

    fn model_cell(&self) -> &OnceCell<ReviewModel> {
        &self.imp().model
    }

    fn setup(&self) {
        self.watch(self.model(), &["phase"], |dialog, model| {
            if let Some(review) = model.review() {
                dialog.show_review(review);
            }
        });
    }
}

impl ReviewDialog {
    pub fn new(model: &ReviewModel) -> Self {
        let dialog: Self = glib::Object::new();
        dialog.set_property("model", model);
        dialog
    }

    fn show_review(&self, review: &Review) {
        let model = self.model();
        match &review.solo {
            Some(solo) => {
                self.show_luck(solo);
                self.show_spread(solo);
            }
            None => {
                let chances = Vec::from_iter(review.course.iter().map(|(_, chances)| *chances));
                self.show_chances(&chances, model.game().players());
            }
        }
        let list = mistakes::list(model.record(), analysis(model.game(), review));
        self.imp().groups.add(&list);
    }

    fn show_luck(&self, solo: &SoloReview) {
        let (group, start, lucky, end) = (
            &self.imp().luck,
            solo.start,
            solo.start + solo.luck,
            solo.end,
        );
        let range = (lucky.min(end).min(0.0), start.max(lucky));
        let coach = if solo.is_exact {
            tr!("Perfect play")
        } else {
            tr!("The Hard computer")
        };
        let (result, score) = match solo.spread.is_empty() {
            true => (tr!("Expected from here"), decimal(end, 1)),
            false => (tr!("Your score"), whole(end as i32)),
        };
        for (title, subtitle, figure, span, color) in [
            (
                coach,
                tr!("What it scores on average, over all dice"),
                decimal(start, 1),
                (0.0, start),
                0x9a9996,
            ),
            (
                // Translators: the part of a score that is due to the dice.
                tr!("Luck"),
                tr!("What your dice did"),
                signed_decimal(solo.luck, 1),
                (start, lucky),
                0xe5a50a,
            ),
            (
                tr!("Mistakes"),
                tr!(
                    "What your choices cost, on average over all the dice that could have followed"
                ),
                decimal(-solo.lost, 1),
                (lucky, end),
                0xe01b24,
            ),
            (result, String::new(), score, (0.0, end), 0x3584e4),
        ] {
            let (row, bar) = (plain_row(&title, &subtitle), small_picture(96, 16));
            bar.paint(move |cr, area, ink| {
                charts::draw_step(cr, area, span, range, Color::hex(color), ink)
            });
            row.add_suffix(&bar);
            row.add_suffix(&self.figure_label(&figure));
            group.add(&row);
        }
        if let Some(par) = self.model().par() {
            // Translators: the result of the computer in the same game, as in golf.
            let row = plain_row(&tr!("Par"), &explain_par(solo, par));
            row.add_suffix(&self.figure_label(&whole(par)));
            group.add(&row);
        }
        if !solo.is_exact {
            group.set_description(Some(&tr!("On a mixed sheet, these figures are estimates")));
        }
        group.set_visible(true);
    }

    fn show_spread(&self, solo: &SoloReview) {
        let (imp, spread, score) = (self.imp(), solo.spread.clone(), solo.end as i32);
        let (share, games) = (percent(solo.share_beaten(), 0), spread.len());
        let text = match solo.is_exact {
            true => trn!(
                "Perfect play scored less than you in {share} of {n} game with other dice",
                "Perfect play scored less than you in {share} of {n} games with other dice",
                games,
                share = share
            ),
            false => trn!(
                "The Hard computer scored less than you in {share} of {n} game with other dice",
                "The Hard computer scored less than you in {share} of {n} games with other dice",
                games,
                share = share
            ),
        };
        imp.chart_group.set_visible(games > 0);
        imp.chart_group.set_title(&tr!("How Your Score Compares"));
        imp.chart_group.set_description(Some(&text));
        imp.chart.set_accessible_name(&text);
        imp.chart.set_height_request(110);
        imp.chart
            .paint(move |cr, area, ink| charts::draw_spread(cr, area, &spread, score, ink));
    }

    fn show_chances(&self, chances: &[[f64; MAX_PLAYERS]], players: &[Player]) {
        let imp = self.imp();
        imp.chart_group.set_title(&tr!("Chance to Win"));
        imp.chart_group.set_description(Some(&tr!(
            "An estimate after each turn, as the Hard computer judges it"
        )));
        let course = |(seat, player): (usize, &Player)| {
            let chances = chances
                .iter()
                .step_by(5)
                .map(|chances| percent(chances[seat], 0));
            // Translators: {chances} is a list of percentages.
            tr!(
                "{name}, every five turns: {chances}.",
                name = player.name,
                chances = list(chances)
            )
        };
        let courses: Vec<_> = players.iter().enumerate().map(course).collect();
        imp.chart.set_accessible_name(&courses.join(" "));
        for (seat, player) in players.iter().enumerate() {
            let (entry, line) = (
                gtk::Box::new(gtk::Orientation::Horizontal, 6),
                small_picture(30, 10),
            );
            line.paint(move |cr, area, _| {
                charts::draw_line(cr, [area.at(0.05, 0.5), area.at(0.95, 0.5)], seat)
            });
            entry.append(&line);
            let name = gtk::Label::builder().label(player.name.as_str());
            entry.append(&name.ellipsize(gtk::pango::EllipsizeMode::Middle).build());
            imp.legend.append(&entry);
        }
        let (chances, count) = (chances.to_vec(), players.len());
        imp.chart
            .paint(move |cr, area, ink| charts::draw_chances(cr, area, &chances, count, ink));
    }

    /// The figures are equally wide, so that the pictures beside them line up.
    fn figure_label(&self, figure: &str) -> gtk::Label {
        let label = gtk::Label::builder()
            .label(figure)
            .xalign(1.0)
            .css_classes(["heading", "numeric"])
            .build();
        self.imp().figures.add_widget(&label);
        label
    }
}

/// Par made no mistakes, so its own luck is all that sets it apart from the mean.
fn explain_par(solo: &SoloReview, par: i32) -> String {
    let (luck, gap) = (f64::from(par) - solo.start, solo.end as i32 - par);
    tr!(
        // Translators: {luck}, {difference} and {gap} are numbers with a sign, such as −15.0.
        "The coach’s one game with your dice. The same dice suit two sheets differently, and its luck was {luck}. Against par, your luck made {difference} and your mistakes {mistakes}, which comes to {gap}.",
        luck = signed_decimal(luck, 1),
        difference = signed_decimal(solo.luck - luck, 1),
        mistakes = decimal(-solo.lost, 1),
        gap = signed(gap)
    )
}

fn plain_row(title: &str, subtitle: &str) -> adw::ActionRow {
    let row = adw::ActionRow::builder().use_markup(false).build();
    row.set_title(title);
    row.set_subtitle(subtitle);
    row
}

fn small_picture(width: i32, height: i32) -> Canvas {
    let canvas = Canvas::decoration();
    canvas.set_size_request(width, height);
    canvas.set_valign(gtk::Align::Center);
    canvas
}
