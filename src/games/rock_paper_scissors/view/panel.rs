use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::rung_row::RungRow;
use crate::games::rock_paper_scissors::model::RockPaperScissorsModel;
use crate::games::rock_paper_scissors::rules::Opponent;
use crate::games::rock_paper_scissors::text as words;
use crate::i18n::translate::list;
use crate::ui::paint::chart;
use crate::ui::widgets::Canvas;
use crate::ui::{BoundView, ModelProperty, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::HabitsPanel, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/rock-paper-scissors/panel.ui")]
    pub struct HabitsPanel {
        /// What the view shows. It is set once.
        #[property(type = Option<RockPaperScissorsModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<RockPaperScissorsModel>,
        #[template_child]
        pub(super) opponent: TemplateChild<adw::ComboRow>,
        #[template_child]
        pub(super) cheat: TemplateChild<adw::SwitchRow>,
        #[template_child]
        pub(super) shares: TemplateChild<Canvas>,
        #[template_child]
        pub(super) rungs: TemplateChild<gtk::ListBox>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HabitsPanel {
        const NAME: &str = "ParlorHabitsPanel";
        type Type = super::HabitsPanel;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for HabitsPanel {}
    impl WidgetImpl for HabitsPanel {}
    impl BinImpl for HabitsPanel {}
}

glib::wrapper! {
    /// The choice of opponent or the ladder, and the player's own habits.
    pub struct HabitsPanel(ObjectSubclass<imp::HabitsPanel>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for HabitsPanel {
    type Model = RockPaperScissorsModel;

    fn model_cell(&self) -> &OnceCell<RockPaperScissorsModel> {
        &self.imp().model
    }

    fn setup(&self) {
        let (imp, model) = (self.imp(), self.model());
        let names = Opponent::ALL.map(words::opponent);
        imp.opponent
            .set_model(Some(&gtk::StringList::from_iter(names)));
        self.show_opponent();
        let choose = glib::clone!(
            #[weak(rename_to = panel)]
            self,
            move || panel.choose_opponent()
        );
        let choose_again = choose.clone();
        imp.opponent.connect_selected_notify(move |_| choose());
        imp.cheat.connect_active_notify(move |_| choose_again());
        imp.rungs.bind_model(Some(&model.rungs()), |rung| {
            RungRow::new(rung.downcast_ref().expect("the list holds rungs")).upcast()
        });
        self.keep_usable_while_busy();
        model.connect_changed(self, |panel| {
            panel.show_opponent();
            panel.show_habits();
        });
    }
}

impl HabitsPanel {
    fn show_opponent(&self) {
        let (imp, model) = (self.imp(), self.model());
        // Both rows change before either says so, or the first would be taken for a choice.
        let _together = (imp.opponent.freeze_notify(), imp.cheat.freeze_notify());
        imp.opponent.set_selected(model.opponent());
        let is_mixed = Opponent::ALL[model.opponent() as usize] == Opponent::Mixed;
        imp.cheat.set_visible(is_mixed);
        imp.cheat.set_active(if is_mixed {
            model.may_cheat()
        } else {
            imp.cheat.is_active()
        });
    }

    fn choose_opponent(&self) {
        let choice = (self.imp().opponent.selected(), self.imp().cheat.is_active());
        self.run_action("game.set-opponent", Some(&choice.to_variant()));
        self.show_opponent();
    }

    fn show_habits(&self) {
        let (imp, bars) = (self.imp(), self.model().shares());
        imp.shares
            .set_accessible_description(&self.model().habits_in_words());
        imp.shares
            .set_accessible_name(&list(bars.iter().map(|(label, _)| label)));
        imp.shares
            .paint(move |cr, area, ink| chart::draw_bars(cr, area, &bars, 1.0 / 3.0, ink));
    }
}
