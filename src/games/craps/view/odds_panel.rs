use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use cairo::Context;

use crate::games::craps::coach::{Forecast, Grade};
use crate::games::craps::model::{CrapsModel, SpotAdvice};
use crate::games::craps::text::play;
use crate::i18n::numbers::{decimal, signed, whole};
use crate::i18n::translate::list;
use crate::ui::paint::{Brush, Color, Rect, chart};
use crate::ui::widgets::{Canvas, LogView};
use crate::ui::{BoundView, ModelProperty, ViewExt};

const GAIN: Color = Color::hex(0x26a269);
const LOSS: Color = Color::hex(0xe01b24);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::CrapsOddsPanel, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/craps/odds-panel.ui")]
    pub struct CrapsOddsPanel {
        /// What the view shows. It is set once.
        #[property(type = Option<CrapsModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<CrapsModel>,
        #[template_child]
        pub(super) advice: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) verdict: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) forecast: TemplateChild<Canvas>,
        #[template_child]
        pub(super) chart: TemplateChild<Canvas>,
        #[template_child]
        pub(super) chart_caption: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) rolls: TemplateChild<LogView>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CrapsOddsPanel {
        const NAME: &str = "ParlorCrapsOddsPanel";
        type Type = super::CrapsOddsPanel;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for CrapsOddsPanel {}
    impl WidgetImpl for CrapsOddsPanel {}
    impl BinImpl for CrapsOddsPanel {}
}

glib::wrapper! {
    /// The odds of the spot in view, of the next roll and of the session.
    pub struct CrapsOddsPanel(ObjectSubclass<imp::CrapsOddsPanel>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for CrapsOddsPanel {
    type Model = CrapsModel;

    fn model_cell(&self) -> &OnceCell<CrapsModel> {
        &self.imp().model
    }

    fn setup(&self) {
        let (imp, model) = (self.imp(), self.model());
        imp.rolls
            .show_lines(&model.rolls(), &tr!("Rolls"), &tr!("No rolls yet"));
        imp.verdict.watch(
            &model.advice(),
            &["edge-share"],
            |verdict, advice: &SpotAdvice| {
                let tone = match Grade::of(advice.edge_share()) {
                    Grade::Fair | Grade::Good => "success",
                    Grade::Costly => "warning",
                    Grade::Poor => "error",
                };
                verdict.set_css_classes(&["caption-heading", tone]);
            },
        );
        imp.advice.watch(
            &model.advice(),
            &["title", "description"],
            |card, advice| {
                card.set_accessible_name(&advice.title());
                card.set_accessible_description(&advice.description())
            },
        );
        imp.forecast
            .set_accessible_name(&tr!("If the Next Roll Is…"));
        model.connect_changed(self, |panel| panel.show_session());
    }
}

impl CrapsOddsPanel {
    pub fn focus_advice(&self) {
        self.imp().advice.grab_focus();
    }

    fn show_session(&self) {
        let (imp, ledger) = (self.imp(), self.model().ledger());
        let forecast = self.model().forecast();
        imp.forecast
            .set_accessible_description(&list(forecast.iter().map(|next| {
                tr!(
                    // Translators: a total of the dice, and the chips that it would win or lose.
                    "{total} gives {chips}",
                    total = next.total,
                    chips = span(next)
                )
            })));
        imp.forecast
            .paint(move |cr, area, ink| draw_forecast(cr, area, &forecast, ink));

        let (points, (gain, cost)) = (self.model().chart(), ledger.totals());
        imp.chart
            .paint(move |cr, area, ink| chart::draw_lines(cr, area, &points, ink));
        imp.chart
            .set_accessible_description(&play::session(ledger.rolls, (gain, cost)));
        imp.chart_caption.set_label(&tr!(
            "So far {actual}. On average, your bets give {expected} (dashed).",
            actual = signed(gain),
            expected = decimal(-cost, 1)
        ));
    }
}

fn span(next: &Forecast) -> String {
    match next.least == next.most {
        true => signed(next.most),
        false => tr!(
            // Translators: the least and the most chips that a roll can bring.
            "{least} or {most}",
            least = signed(next.least),
            most = signed(next.most)
        ),
    }
}

/// A row for each total: a dot for each way to roll it, and what it would bring.
fn draw_forecast(cr: &Context, area: Rect, forecast: &[Forecast], ink: Color) {
    const ROWS: usize = 6;
    for (index, next) in forecast.iter().enumerate() {
        // Totals that are equally likely stand side by side, with 7 across the bottom.
        let (side, row) = if index < ROWS {
            (0.0, index)
        } else {
            (0.51, forecast.len() - 1 - index)
        };
        let cell = area.part(
            side,
            row as f64 / ROWS as f64,
            if next.total == 7 { 1.0 } else { 0.49 },
            0.9 / ROWS as f64,
        );
        let tint = match next.least + next.most {
            0 => ink.faded(0.06),
            1.. => GAIN.faded(0.28),
            _ => LOSS.faded(0.22),
        };
        cr.rounded(cell, 5.0);
        cr.fill_with(tint);
        let middle = cell.center().1;
        cr.text(
            &whole(next.total),
            Rect::around((cell.x + 14.0, middle), 20.0, 13.0),
            ink,
        );
        for way in 0..next.ways {
            cr.circle((cell.x + 30.0 + f64::from(way) * 5.5, middle), 1.8);
        }
        cr.fill_with(ink.faded(0.55));
        let room = area.width * 0.49 - 62.0;
        let is_even = next.least == 0 && next.most == 0;
        let amount = Rect::around((cell.right() - 4.0 - room / 2.0, middle), room, 13.0);
        cr.text(
            &span(next),
            amount,
            ink.faded(if is_even { 0.55 } else { 1.0 }),
        );
    }
}
