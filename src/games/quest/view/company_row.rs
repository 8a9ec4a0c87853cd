use adw::prelude::*;
use adw::subclass::prelude::*;

use super::paint::pictures;
use crate::games::quest::model::QuestModel;
use crate::games::quest::rules::{Company, Laurels, Setup};
use crate::games::quest::text::laurels as words;
use crate::ui::ViewExt;
use crate::ui::widgets::Canvas;

template! {
    /// A company in the pattern for a new quest.
    pub struct CompanyRow(adw::ActionRow) from "/io/github/parlor_games/Parlor/ui/quest/company-row.ui" {
        picture: Canvas,
        check: gtk::CheckButton,
    }
}

/// A closed company has a lock in place of its button, and can still be read by keyboard.
pub fn add_company(
    group: &adw::PreferencesGroup,
    own: &gtk::CheckButton,
    company: Company,
    model: &QuestModel,
    usual: &Setup,
) -> gtk::CheckButton {
    let row = CompanyRow::default();
    let (check, picture, usual) = (
        row.imp().check.get(),
        row.imp().picture.get(),
        usual.clone(),
    );
    check.set_group(Some(own));
    row.set_title(&words::company(company));
    group.add(&row);
    let show = glib::clone!(
        #[weak]
        check,
        #[weak]
        picture,
        move |row: &CompanyRow, laurels: Laurels| {
            let is_open = laurels.has_opened(company);
            row.set_subtitle(&[words::way(company), words::standing(&laurels, company)].join("\n"));
            row.set_activatable_widget(is_open.then_some(&check));
            row.set_activatable(is_open);
            check.set_visible(is_open);
            if laurels.within_reach(usual.clone()).company == Some(company) {
                check.set_active(true);
            }
            picture
                .paint(move |cr, within, _| pictures::draw_company(cr, within, company, is_open));
        }
    );
    row.watch(model, &["laurels"], move |row, model| {
        show(row, model.laurels().0)
    });
    check
}
