use gtk::gdk;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    pub red: f64,
    pub green: f64,
    pub blue: f64,
    pub alpha: f64,
}

impl Color {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0x000000);
    pub const IVORY: Self = Self::hex(0xfbf8f0);
    pub const INK: Self = Self::hex(0x241f31);
    pub const GOLD: Self = Self::hex(0xf9d96b);
    pub const RED: Self = Self::hex(0xc9242f);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self {
            red: red as f64 / 255.0,
            green: green as f64 / 255.0,
            blue: blue as f64 / 255.0,
            alpha: 1.0,
        }
    }

    pub const fn faded(self, opacity: f64) -> Self {
        Self {
            alpha: self.alpha * opacity,
            ..self
        }
    }

    pub fn mixed(self, other: Self, share: f64) -> Self {
        let mix = |own: f64, others: f64| own + (others - own) * share;
        Self {
            red: mix(self.red, other.red),
            green: mix(self.green, other.green),
            blue: mix(self.blue, other.blue),
            alpha: self.alpha,
        }
    }

    pub fn darker(self, share: f64) -> Self {
        self.mixed(Self::BLACK, share)
    }

    pub fn lighter(self, share: f64) -> Self {
        self.mixed(Self::WHITE, share)
    }
}

impl From<gdk::RGBA> for Color {
    fn from(color: gdk::RGBA) -> Self {
        Self {
            red: color.red().into(),
            green: color.green().into(),
            blue: color.blue().into(),
            alpha: color.alpha().into(),
        }
    }
}
