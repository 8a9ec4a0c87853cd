use crate::config;

pub fn about() -> adw::AboutDialog {
    let versions = tr!(
        "Built with Rust {rust}. Running on GTK {gtk} and libadwaita {libadwaita}.",
        rust = config::RUSTC_VERSION,
        gtk = format!(
            "{}.{}.{}",
            gtk::major_version(),
            gtk::minor_version(),
            gtk::micro_version()
        ),
        libadwaita = format!(
            "{}.{}.{}",
            adw::major_version(),
            adw::minor_version(),
            adw::micro_version()
        ),
    );
    let qwixx = tr!(
        "Qwixx is a trademark of its publisher. This is an unofficial implementation, with its own art and rules text."
    );
    let monsters = tr!(
        "The figures of six monsters derive from the System Reference Document 5.1 by Wizards of the Coast LLC, which is licensed under the Creative Commons Attribution 4.0 International License."
    );
    let summary = tr!("Six tabletop games, with the odds in plain sight");
    let dialog = adw::AboutDialog::builder()
        .application_name(tr!("Parlor"))
        .application_icon(config::APP_ID)
        .developer_name(tr!("The Parlor Developers"))
        .developers([tr!("The Parlor Developers")])
        .version(config::VERSION)
        .comments(glib::markup_escape_text(
            &[summary, versions, qwixx.clone()].join("\n\n"),
        ))
        .license_type(gtk::License::Gpl30)
        // Translators: say here who or what made the translation.
        .translator_credits(tr!("translator-credits"))
        .build();
    for (title, notice) in [
        ("Qwixx", qwixx),
        ("System Reference Document 5.1", monsters),
    ] {
        dialog.add_legal_section(
            title,
            None,
            gtk::License::Custom,
            Some(&glib::markup_escape_text(&notice)),
        );
    }
    dialog
}
