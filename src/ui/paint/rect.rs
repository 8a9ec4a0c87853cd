#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub const fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub const fn around((x, y): (f64, f64), width: f64, height: f64) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    pub fn center(self) -> (f64, f64) {
        self.at(0.5, 0.5)
    }

    /// The point at these shares of the width and the height.
    pub fn at(self, across: f64, down: f64) -> (f64, f64) {
        (self.x + self.width * across, self.y + self.height * down)
    }

    /// A part of this rectangle, all four measures being shares of it.
    pub fn part(self, across: f64, down: f64, width: f64, height: f64) -> Self {
        let (x, y) = self.at(across, down);
        Self::new(x, y, self.width * width, self.height * height)
    }

    pub fn inset(self, margin: f64) -> Self {
        Self::around(
            self.center(),
            self.width - 2.0 * margin,
            self.height - 2.0 * margin,
        )
    }

    pub fn shifted(self, across: f64, down: f64) -> Self {
        Self::new(self.x + across, self.y + down, self.width, self.height)
    }

    /// The largest centered rectangle inside this one that has the given shape.
    pub fn fit(self, width: f64, height: f64) -> Self {
        let scale = (self.width / width).min(self.height / height);
        Self::around(self.center(), width * scale, height * scale)
    }

    pub fn right(self) -> f64 {
        self.x + self.width
    }

    pub fn bottom(self) -> f64 {
        self.y + self.height
    }
}
