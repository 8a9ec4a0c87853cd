use adw::prelude::*;

use crate::testing::app::TestApp;

/// The words in `PARLOR_TOUR`, such as `phone dark language=de`.
pub struct Variant(String);

impl Variant {
    pub fn chosen() -> Option<Self> {
        std::env::var("PARLOR_TOUR").ok().map(Self)
    }

    pub fn has(&self, word: &str) -> bool {
        self.0.split(' ').any(|given| given == word)
    }

    pub fn language(&self) -> Option<&str> {
        let mut words = self.0.split(' ');
        words.find_map(|word| word.strip_prefix("language="))
    }

    /// What has to be set before GTK starts.
    pub fn environment(&self) -> Vec<(&'static str, String)> {
        let switches = [
            ("dark", "ADW_DEBUG_COLOR_SCHEME", "prefer-dark"),
            ("contrast", "ADW_DEBUG_HIGH_CONTRAST", "1"),
            ("scale-2", "GDK_SCALE", "2"),
            ("screen-reader", "GTK_A11Y", "atspi"),
        ];
        let chosen = switches.into_iter().filter(|switch| self.has(switch.0));
        let always = [
            ("LANGUAGE", self.language().unwrap_or("en")),
            ("LC_ALL", "en_US.UTF-8"),
            ("GSK_DEBUG", "full-redraw"),
        ];
        chosen
            .map(|(_, name, value)| (name, value))
            .chain(always)
            .map(|(name, value)| (name, value.to_owned()))
            .collect()
    }

    pub fn apply(&self, app: &mut TestApp) {
        let look = app.window().settings();
        // GNOME's default font, and its Large Text.
        look.set_gtk_font_name(Some("Cantarell 11"));
        look.set_gtk_xft_dpi(1024 * if self.has("large-text") { 120 } else { 96 });
        look.set_gtk_decoration_layout(Some(":close"));
        look.set_gtk_enable_animations(false);
        if self.has("right-to-left") {
            gtk::Widget::set_default_direction(gtk::TextDirection::Rtl);
            crate::i18n::numbers::set_right_to_left(true);
        }
        let settings = &app.shell.context.settings;
        let sizes = [
            ("phone", [360, 600]),
            ("sideways", [720, 360]),
            ("full-screen", [1920, 1080]),
        ];
        if let Some((_, size)) = sizes.into_iter().find(|(word, _)| self.has(word)) {
            // Without a compositor, the window has a border of five pixels.
            for (key, side) in ["window-width", "window-height"].into_iter().zip(size) {
                settings.set_int(key, side + 10).unwrap();
            }
        }
        app.restart();
        // Without a window manager, a right-to-left window opens to the left of the screen.
        app.xdotool(&[
            "search",
            "--onlyvisible",
            "--name",
            "Parlor",
            "windowmove",
            "0",
            "0",
        ]);
    }
}
