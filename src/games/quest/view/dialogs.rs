//! The review of a fight.

use std::rc::Rc;

use adw::prelude::*;

use crate::games::quest::coach::Regret;
use crate::games::quest::text::board as words;
use crate::ui::Ui;

/// Lists the rounds in which Hint knew a cheaper turn, each with a button to try it again.
pub fn show_review(
    parent: &impl IsA<gtk::Widget>,
    regrets: Vec<Regret>,
    is_lost: bool,
    try_again: impl Fn(Regret) + 'static,
) {
    let (ui, try_again) = (Ui::load("quest/review"), Rc::new(try_again));
    let dialog: adw::Dialog = ui.get("dialog");
    ui.get::<gtk::Stack>("pages")
        .set_visible_child_name(match regrets.is_empty() {
            true if is_lost => "hopeless",
            true => "flawless",
            false => "rounds",
        });
    for regret in regrets {
        let row = adw::ActionRow::builder()
            .title(tr!("Round {round}", round = regret.start.round()))
            .subtitle(tr!(
                "Your turn cost: {paid}\nHint’s turn costs: {possible}",
                paid = words::losses(regret.paid),
                possible = words::losses(regret.possible)
            ))
            .build();
        let button = gtk::Button::builder()
            .label(trc!("quest review", "Try It"))
            .valign(gtk::Align::Center)
            // The row takes the focus and the Enter key for it.
            .focusable(false)
            .build();
        button.connect_clicked(glib::clone!(
            #[weak]
            dialog,
            #[strong]
            try_again,
            move |_| {
                dialog.force_close();
                try_again(regret.clone());
            }
        ));
        row.add_suffix(&button);
        row.set_activatable_widget(Some(&button));
        ui.get::<adw::PreferencesGroup>("rounds").add(&row);
    }
    dialog.present(Some(parent));
}
